/** Finds the ticket, the order and the job in some words. */
import type { OrderHeading } from "@/lib/ledger";
import { secondReading, toField } from "../../../../extract/field";
import type { MasterDataIndex } from "../../../../extract/header/master-data-index";
import { ordersMatching } from "../../../../extract/header/order";
import { referenceIn, referenceText } from "../../../../extract/header/references";
import { vocabulary } from "../../../../layout/languages/vocabulary";
import { findDates } from "../../../../layout/text/dates";
import { fold, hasDigit, shapeOf } from "../../../../layout/text/fold";
import { keyOf, textOf, tokensBetween } from "../../../../layout/tokens";
import type { PageLayout, Token } from "../../../../layout/types";
import type { Field, OrderField } from "../../../../model/fields";
import { isOfSameSeries } from "../../ticket-series";
import { rowWords, type RowMarker } from "./line-words";

export interface References {
  note?: Field<string>;
  order?: OrderField;
  job?: string;
}

export interface FoundReferences extends References {
  /** The references and their labels. */
  tokens: Token[];
  /** References that no label explains. */
  unlabelled: Token[];
  /** Whether a ticket's label has no number after it. */
  lacksNote: boolean;
}

/** What the firm has on file that a reference may name. */
export interface OnFile {
  index: MasterDataIndex;
  supplierId: string | null;
  /** Folded. */
  siteCodes: Set<string>;
}

const MAX_ORDER_PARTS = 4;
/** A ticket that carries its own label: "DN180762". A pipe's "DN1200" has fewer figures. */
const PREFIXED_NOTE = /^(dn|tkt|ls|bl|ddt|alb|pod)\d{5,}$/;
const MONEY = /^[£€$]?-?[\d.,]*\d[.,]\d\d$/;

const digitCount = (text: string): number => text.replace(/\D/g, "").length;

/** Whether a word has the look of a document's number, and is no amount, size or date. */
export function isReferenceLike(token: Token): boolean {
  const text = referenceText([token]);
  return (
    digitCount(text) >= 4 &&
    /^[\p{Lu}\d]+([-/.][\p{Lu}\d]+)*$/u.test(text) &&
    !MONEY.test(text) &&
    !/\d(X\d|MM$|KG$)|^(19|20)\d\d$/.test(text) &&
    !findDates(text).length
  );
}

export function datedTokens(tokens: Token[]): Token[] {
  return findDates(textOf(tokens)).flatMap(({ start, end }) => tokensBetween(tokens, start, end));
}

/** The one reference that the words open with. A figure after a space is not part of it. */
export function leadingReference(words: readonly Token[]): Token[] {
  const parts = referenceIn(words);
  const first = parts.findIndex(({ text }) => hasDigit(text));
  const isJoined = (at: number): boolean =>
    parts[at]!.glued ||
    /[-/]$/.test(parts[at - 1]!.text) ||
    (/^\//.test(parts[at]!.text) && parts[at]!.key !== "");
  const end = parts.findIndex((_, at) => at > first && !isJoined(at));
  const own = end < 0 ? parts : parts.slice(0, end);
  return digitCount(textOf(own)) >= 3 && !MONEY.test(referenceText(own)) ? own : [];
}

export function toNote(layout: PageLayout, tokens: Token[], label?: Token[]): Field<string> {
  const value = referenceText(tokens);
  const agreed = fold(secondReading(tokens) ?? "") === fold(value);
  // "48213/48377" is two tickets.
  const [, one = "", other = ""] = /(\d{4,})[-/&+,](\d{4,})$/.exec(value) ?? [];
  const alternatives = one && isOfSameSeries(one, other) ? [one, other] : [];
  return toField({ value, layout, tokens, label, agreed, alternatives });
}

function ordersNamed(text: string, { index, supplierId }: OnFile): OrderHeading[] {
  // With a label of an order, it is not cut into parts.
  const whole = ordersMatching(text, undefined, index, true).filter(
    ({ number }) => digitCount(text) <= digitCount(number) + 2,
  );
  return whole.filter((order) => order.supplierId === supplierId);
}

/** The supplier's order that the words open with, and the job that is printed with it: "5101/J2401". */
export function orderAt(
  layout: PageLayout,
  words: Token[],
  onFile: OnFile,
): (References & { tokens: Token[] }) | null {
  for (let length = Math.min(words.length, MAX_ORDER_PARTS); length > 0; length--) {
    const tokens = words.slice(0, length);
    if (!tokens[0]!.key || !hasDigit(tokens.at(-1)!.text)) continue;
    const text = referenceText(tokens);
    const cuts = [...text.matchAll(/[^\p{L}\p{N}]+/gu)].flatMap(({ index, 0: joint }) => {
      const [left, right] = [text.slice(0, index), text.slice(index + joint.length)];
      const isJob = (part: string): boolean =>
        onFile.siteCodes.has(fold(part)) || (length === 1 && joint === "/" && /^\p{L}.*\d/u.test(part));
      return [...(isJob(right) ? [[left, right]] : []), ...(isJob(left) ? [[right, left]] : [])];
    });
    const exact = ordersNamed(text, onFile).some(({ number }) => fold(number) === fold(text));
    for (const [number, job] of exact ? [[text]] : [...cuts, [text]]) {
      const [order, ...others] = ordersNamed(number!, onFile);
      if (!order || (length > 1 && !job && !fold(order.number).endsWith(fold(number!)))) continue;
      const field = toField({
        ...{ layout, tokens, value: { id: order.id, number: order.number } },
        agreed: fold(secondReading(tokens) ?? "").includes(fold(number!)),
        support: ["on_file"],
        alternatives: others.map(({ id, number }) => ({ id, number })),
      });
      return { order: field, ...(job && { job }), tokens };
    }
  }
  return null;
}

/** What stands where an order is expected: an order on file, a job in its place, or an order that is not on file. */
export function expectedOrder(
  layout: PageLayout,
  words: Token[],
  onFile: OnFile,
): References & { tokens: Token[] } {
  const known = orderAt(
    layout,
    words.slice(
      Math.max(
        0,
        words.findIndex(({ key }) => key),
      ),
    ),
    onFile,
  );
  const site = words.slice(0, MAX_ORDER_PARTS).find(({ key }) => onFile.siteCodes.has(key));
  if (known) return { ...(site && !known.tokens.includes(site) && { job: referenceText([site]) }), ...known };
  const tokens = leadingReference(words);
  if (site && (!tokens.length || tokens.includes(site)))
    return { job: referenceText([site]), tokens: [site] };
  if (!tokens.length) return { tokens };
  const parts = referenceText(tokens).split("/");
  const job = parts.find((part) => onFile.siteCodes.has(fold(part)));
  const number = parts.filter((part) => part !== job).join("/");
  const agreed = fold(secondReading(tokens) ?? "") === keyOf(tokens);
  return {
    order: toField({ value: { id: null, number }, layout, tokens, agreed }),
    ...(job && { job }),
    tokens,
  };
}

function labelAt(
  tokens: Token[],
  from: number,
  scanned: boolean,
): { marker: RowMarker; length: number; isBuyers: boolean } | null {
  const own = rowWords().match(tokens, from, scanned);
  const general = vocabulary().labels.match(tokens, from, scanned);
  const isBuyers = general?.meanings.includes("buyerOrder") === true;
  const marker = own?.meanings.find((each) => ["note", "order", "job", "otherReference"].includes(each));
  if (own && marker && own.length >= (general?.length ?? 0)) return { marker, length: own.length, isBuyers };
  const { meanings = [], length = 0 } = general ?? {};
  if (meanings.includes("noteNumber") || meanings.includes("deliveryTitle"))
    return { marker: "note", length, isBuyers };
  if (isBuyers) return { marker: "order", length, isBuyers };
  return meanings.includes("otherReference") || meanings.includes("productCode")
    ? { marker: "otherReference", length, isBuyers }
    : null;
}

/** The references that running words name by a label, and the supplier's orders on file wherever they stand. */
export function referencesIn(
  layoutOf: (token: Token) => PageLayout,
  words: Token[],
  onFile: OnFile,
): FoundReferences {
  const found: FoundReferences = { tokens: [], unlabelled: [], lacksNote: false };
  const addNote = (tokens: Token[], label?: Token[]): void => {
    const note = toNote(layoutOf(tokens[0]!), tokens, label);
    if (!found.note) found.note = note;
    else if (fold(note.value) !== fold(found.note.value)) found.note.alternatives.push(note.value);
  };
  const addOrder = ({ order, job }: References): void => {
    if (order && found.order && order.value.number !== found.order.value.number)
      found.order.alternatives.push(order.value);
    found.order ??= order;
    found.job ??= job;
  };
  const dated = new Set(datedTokens(words));
  for (let at = 0; at < words.length; at++) {
    const token = words[at]!;
    if (!token.key || dated.has(token)) continue;
    const layout = layoutOf(token);
    const take = (tokens: Token[]): void => {
      const end = words.indexOf(tokens.at(-1)!, at) + 1;
      found.tokens.push(...words.slice(at, end));
      at = end - 1;
    };
    const label = hasDigit(token.text) ? null : labelAt(words, at, layout.scanned);
    const after = label ? words.slice(at + label.length, at + label.length + 8) : [];
    const value = leadingReference(after);
    const mayBeOrder = hasDigit(token.text) || /^\p{Lu}{1,4}$/u.test(token.text);
    const order = mayBeOrder ? orderAt(layout, words.slice(at, at + MAX_ORDER_PARTS), onFile) : null;
    if (order && digitCount(order.order!.value.number) >= 3 && keyOf(order.tokens).length >= 4) {
      addOrder(order);
      take(order.tokens);
    } else if (label?.marker === "note") {
      // "DN 300" is a pipe's size, and "Delivery 1200" may be an hour.
      const isShortLabel =
        label.length === 1 && /^(dn|delivery|bl|ls|bon|wb)$/.test(token.key) && !token.text.endsWith(":");
      if (value.length && digitCount(textOf(value)) >= (isShortLabel && at > 0 ? 5 : 3)) {
        addNote(value, words.slice(at, at + label.length));
        take(value);
        // "Tickets 4471, 4472 and 4480"
        for (
          let next = at + 1;
          words[next] && /^(,|&|\+|and|und|et|y|e|en)?$/i.test(words[next]!.text.replace(/.*\d.*/, ""));
          next++
        )
          if (isReferenceLike(words[next]!) && shapeOf(words[next]!.key) === shapeOf(keyOf(value)))
            addNote([words[next]!]);
      } else if (
        at === 0 &&
        !isShortLabel &&
        after.some(({ text }) => hasDigit(text) && !dated.has(after.find((each) => each.text === text)!))
      )
        found.lacksNote = true;
    } else if (label?.marker === "order") {
      const expected = expectedOrder(layout, after, onFile);
      if (!expected.tokens.length || after.indexOf(expected.tokens[0]!) > 2) continue;
      // A bare "Order" that is not on file is, as a rule, the supplier's own number.
      if (label.isBuyers || expected.order?.value.id !== null) addOrder(expected);
      take(expected.tokens);
    } else if (label && value.length) {
      if (label.marker === "job") found.job ??= referenceText(value);
      if (label.marker === "job") take(value);
      else at = words.indexOf(value.at(-1)!, at);
    } else if (PREFIXED_NOTE.test(token.key)) {
      addNote([token]);
      take([token]);
    } else if (onFile.siteCodes.has(token.key) && /\p{L}.*\d\d/u.test(token.key)) {
      found.job ??= referenceText([token]);
      take([token]);
    } else if (isReferenceLike(token)) found.unlabelled.push(token);
  }
  return found;
}
