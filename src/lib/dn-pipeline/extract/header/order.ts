import type { OrderHeading } from "@/lib/ledger";
import { hasMeaning } from "../../layout/labels";
import { findDates } from "../../layout/text/dates";
import { countLetters, fold, foldLookAlikes, hasDigit, shapeOf } from "../../layout/text/fold";
import { keyOf, textOf } from "../../layout/tokens";
import type { Label, PageLayout, Token } from "../../layout/types";
import type { OrderField } from "../../model/fields";
import { choose, featuresOf, type FeatureOf, type Proposal } from "../chooser";
import { ORDER_WEIGHTING } from "../weights";
import { secondReading, toField } from "../field";
import { orderNumberIn } from "./job-references";
import { orderTail, withoutPadding, type MasterDataIndex } from "./master-data-index";
import { isSalesOrder, referenceIn, referenceText } from "./references";

/** Tokens that match the number of an order on file. */
export interface OrderMention {
  order: OrderHeading;
  layout: PageLayout;
  tokens: Token[];
  label: Label | undefined;
}

type OrderFeature = FeatureOf<typeof ORDER_WEIGHTING>;

interface OrderProposal extends Proposal<OrderFeature>, Omit<OrderMention, "order"> {
  /** Absent where the tokens are no order with the note's supplier. */
  order?: OrderHeading;
}

const MAX_PARTS = 5;
/** Fewer figures than this match an order by chance too easily. */
const MIN_FIGURES = 3;

function labelFeatures(label: Label | undefined): OrderFeature[] {
  if (!label || hasMeaning(label, "ownReference")) return [];
  if (hasMeaning(label, "buyerOrder")) return ["buyerLabel"];
  if (hasMeaning(label, "anyOrder")) return ["orderLabel"];
  return hasMeaning(label, "anyReference") ? ["referenceLabel"] : [];
}

export function findOrderMentions(layouts: PageLayout[], index: MasterDataIndex): OrderMention[] {
  const mentions: OrderMention[] = [];
  for (const layout of layouts) {
    const owners = new Map(
      layout.labels.flatMap((label) => (label.value?.tokens ?? []).map((token) => [token, label] as const)),
    );
    for (const cell of layout.cells)
      for (let from = 0; from < cell.tokens.length; from++)
        for (let end = Math.min(cell.tokens.length, from + MAX_PARTS); end > from; end--) {
          const tokens = cell.tokens.slice(from, end);
          if (!tokens[0]!.key || !tokens.at(-1)!.key || !tokens.some((token) => hasDigit(token.key)))
            continue;
          const label = owners.get(tokens.at(-1)!);
          const orders = ordersMatching(textOf(tokens), label, index);
          if (!orders.length || isPartOfLonger(tokens, label)) continue;
          mentions.push(...orders.map((order) => ({ order, layout, tokens, label })));
          from = end - 1;
          break;
        }
  }
  return mentions;
}

/** "PO 26" within "PO 26 0536" is not order PO-26. */
function isPartOfLonger(tokens: Token[], label: Label | undefined): boolean {
  const whole = referenceIn(label?.value?.tokens ?? []);
  const figures = (parts: Token[]): number => parts.filter((part) => hasDigit(part.text)).length;
  return (
    whole.includes(tokens.at(-1)!) &&
    whole.every((part) => part.key) &&
    figures(whole) > figures(tokens) &&
    keyOf(tokens).length < 7
  );
}

/** The orders on file that this text may name. `isLabelled` says that it stands where an order is expected. */
export function ordersMatching(
  text: string,
  label: Label | undefined,
  index: MasterDataIndex,
  isLabelled = labelFeatures(label).length > 0,
): OrderHeading[] {
  const key = fold(text);
  if (key.length < 2 || !hasDigit(key)) return [];
  // Bare figures match by chance too easily, unless a label says that they are an order.
  const isDistinctive = ({ number }: OrderHeading): boolean =>
    isLabelled ||
    (countLetters(number) > 0 && countLetters(key) > 0 && key.length >= 5) ||
    (!label && key.length >= 7);
  const alike = (index.orders.get(foldLookAlikes(key)) ?? []).filter(isDistinctive);
  const exact = alike.filter((order) => fold(order.number) === key);
  const respelt = isLabelled ? [withOtherPrefix(key, index), withOtherPadding(key, index)] : [];
  const found = [exact, alike, ...respelt].find((orders) => orders.length);
  if (found) return findDates(text).length && !(isLabelled && found === exact) ? [] : found;
  const number = isLabelled && orderNumberIn(text, index);
  const within = number ? ordersMatching(number, label, index, true) : [];
  if (within.length) return within;
  // An order among other references in one word: "S104/PO-26-0117".
  const parts = text.split(/[/,;]/);
  return parts.length > 1
    ? parts.flatMap((part) => ordersMatching(part, isLabelled ? undefined : label, index))
    : [];
}

/** The orders that a reference names, where it is surely an order's number and was not read from a picture. */
export function ordersNumbered(text: string, index: MasterDataIndex): OrderHeading[] {
  const key = fold(text);
  const exact = (index.orders.get(foldLookAlikes(key)) ?? []).filter((order) => fold(order.number) === key);
  const found = [exact, withOtherPrefix(key, index), withOtherPadding(key, index)].find(
    (orders) => orders.length,
  );
  const number = !found && orderNumberIn(text, index);
  return found ?? (number ? ordersNumbered(number, index) : []);
}

/** Orders whose number is printed without its letters, or with "PO" where it has none. */
function withOtherPrefix(key: string, index: MasterDataIndex): OrderHeading[] {
  const tail = orderTail(key);
  const prefix = key.slice(0, key.length - tail.length);
  const orders = tail.length >= MIN_FIGURES ? (index.ordersByTail.get(tail) ?? []) : [];
  return orders.filter((order) => !prefix || (fold(order.number) === tail && /^(po|no|nr)$/.test(prefix)));
}

/** Orders whose number has more or fewer leading zeros than is printed, with or without its letters. */
function withOtherPadding(key: string, index: MasterDataIndex): OrderHeading[] {
  const unpadded = withoutPadding(key);
  if (orderTail(unpadded).length < MIN_FIGURES) return [];
  return index.ordersUnpadded.get(unpadded) ?? withOtherPrefix(unpadded, index);
}

/** What the labels of orders hold, where that is none of the supplier's orders on file. */
function notOnFile(layout: PageLayout, onFile: OrderProposal[], inTable: Set<Token>): OrderProposal[] {
  const tableRows = layout.rows.flatMap((row, at) => (inTable.has(row.tokens[0]!) ? [at] : []));
  return layout.labels.flatMap((label) => {
    const features = labelFeatures(label);
    const tokens = features.length ? referenceIn(label.value?.tokens ?? []) : [];
    const isBuyers = features.includes("buyerLabel");
    if (keyOf(tokens).length < 2 || onFile.some((each) => each.label === label)) return [];
    if (!isBuyers && isSalesOrder(tokens)) return [];
    const isAmongLines = label.cell.row > tableRows[0]! && label.cell.row < tableRows.at(-1)!;
    const sharesRow = onFile.some(
      (each) => each.layout === layout && each.label?.cell.row === label.cell.row,
    );
    const headsLines = isAmongLines && label.leads && !sharesRow && !features.includes("referenceLabel");
    // A bare "Order" over some lines is, as a rule, the supplier's own number.
    const namesBuyersOrder = isBuyers || /^o\/n/i.test(label.tokens[0]!.text);
    const isBetterLabelled =
      isBuyers &&
      /order|po|bestell|command|pedido|ordine/.test(keyOf(label.tokens)) &&
      onFile.every((each) => !each.features.includes("buyerLabel"));
    const repeatsLabel =
      isBuyers && onFile.some((each) => keyOf(each.label?.tokens ?? []) === keyOf(label.tokens));
    const furtherOrder =
      onFile.length > 0 && ((headsLines && namesBuyersOrder) || isBetterLabelled || repeatsLabel);
    if (!furtherOrder && !isBuyers && inTable.has(label.tokens[0]!)) return [];
    const orderPrefix = !furtherOrder && /^p[o0]\d/.test(keyOf(tokens));
    return [{ layout, label, tokens, features: [...features, ...featuresOf({ furtherOrder, orderPrefix })] }];
  });
}

/** Words that have the letters and the pattern of an order on file, and other figures: "PO-7001, PO-7999". */
function ofSamePattern(layout: PageLayout, onFile: OrderProposal[]): OrderProposal[] {
  const patternOf = (token: Token): string => shapeOf(referenceText([token]));
  const known = onFile.flatMap(({ order, tokens }) =>
    tokens.filter(({ key }) => key === fold(order!.number)),
  );
  const patterns = known.map(patternOf).filter((each) => /\p{L}{2}.*000/u.test(each));
  const isKnown = (token: Token): boolean =>
    known.some(({ key }) => foldLookAlikes(key) === foldLookAlikes(token.key));
  return layout.rows
    .flatMap((row) => row.tokens)
    .filter((token) => patterns.includes(patternOf(token)) && !isKnown(token))
    .map((token) => ({
      layout,
      tokens: [token],
      label: undefined,
      features: ["furtherOrder", "orderLabel"],
    }));
}

/** The buyer's order: one on file with this supplier wherever it is printed, else what the best label holds. */
export function findOrder(
  layouts: PageLayout[],
  index: MasterDataIndex,
  supplierId: string | null,
  inTable: Set<Token>,
): OrderField | null {
  const mentions = findOrderMentions(layouts, index);
  const onFile = mentions
    .filter((mention) => mention.order.supplierId === supplierId)
    .map((mention): OrderProposal => ({ ...mention, features: ["onFile", ...labelFeatures(mention.label)] }));
  const choice = choose(
    [
      ...onFile,
      ...layouts.flatMap((layout) => [
        ...notOnFile(layout, onFile, inTable),
        ...ofSamePattern(layout, onFile),
      ]),
    ],
    ORDER_WEIGHTING,
  );
  if (!choice || !onFile.length) return unknownOrder(choice?.winner, mentions, layouts);

  // The clerk is offered an order that can be posted against, whichever is labelled best.
  const contenders = [choice.winner, ...choice.close];
  const found = contenders.find((each) => each.order)!;
  const second = secondReading(found.tokens);
  const seconds =
    second === null
      ? []
      : ordersMatching(second, found.label, index).filter((order) => order.supplierId === supplierId);
  return toField({
    ...found,
    value: valueOf(found.order!),
    label: found.label?.tokens,
    agreed: second !== null && foldLookAlikes(fold(second)).includes(foldLookAlikes(keyOf(found.tokens))),
    support:
      onFile.filter((each) => each.order === found.order).length > 1 ? ["on_file", "repeated"] : ["on_file"],
    alternatives: [
      ...contenders.map(({ order, tokens }) =>
        order ? valueOf(order) : { id: null, number: referenceText(tokens) },
      ),
      ...seconds.map(valueOf),
    ],
  });
}

function valueOf({ id, number }: OrderHeading): OrderField["value"] {
  return { id, number };
}

/** What to show where the note names no order with its supplier. */
function unknownOrder(
  labelled: OrderProposal | undefined,
  mentions: OrderMention[],
  layouts: PageLayout[],
): OrderField | null {
  const otherSuppliers = mentions.find((mention) => !labelled || mention.label === labelled.label);
  if (otherSuppliers)
    return toField({
      ...otherSuppliers,
      value: valueOf(otherSuppliers.order),
      label: otherSuppliers.label?.tokens,
      agreed: false,
    });
  const shown = labelled ?? unlabelledOrder(layouts);
  if (!shown) return null;
  const isPrefixed =
    labelled && /^P[O0]$/.test(textOf(labelled.label!.tokens)) && labelled.label!.value?.side === "inline";
  const tokens = isPrefixed ? [...labelled.label!.tokens, ...shown.tokens] : shown.tokens;
  return toField({
    value: { id: null, number: referenceText(tokens).replace(/^P0(?=[-/ ]|\d{4})/, "PO") },
    layout: shown.layout,
    tokens,
    label: labelled?.label?.tokens,
    agreed: fold(secondReading(tokens) ?? "") === keyOf(tokens),
  });
}

function unlabelledOrder(layouts: PageLayout[]): { layout: PageLayout; tokens: Token[] } | undefined {
  for (const layout of layouts) {
    const token = layout.rows
      .flatMap((row) => row.tokens)
      .find((each) => /^P[O0][-/]?\d[\d/-]{3,}/.test(each.text));
    if (token) return { layout, tokens: [token] };
  }
  return undefined;
}
