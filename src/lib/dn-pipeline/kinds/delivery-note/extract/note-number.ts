import { hasMeaning } from "../../../layout/labels";
import { opensWith } from "../../../layout/markers";
import { findDates } from "../../../layout/text/dates";
import { fold } from "../../../layout/text/fold";
import { keyOf, textOf } from "../../../layout/tokens";
import type { Label, PageLayout, Token } from "../../../layout/types";
import type { PrintedKind, Field } from "../../../model/fields";
import { qualifierOf, refersToEarlier } from "../../../layout/qualifiers";
import { choose, featuresOf, type FeatureOf, type Proposal } from "../../../extract/chooser";
import { NUMBER_WEIGHTING } from "../../../extract/weights";
import { toField } from "../../../extract/field";
import { isSalesOrder, referenceIn, referenceText } from "../../../extract/header/references";
import {
  endsProse,
  isOtherFigure,
  numberField,
  unlabelledNumbers,
  type PrintedNumber,
} from "../../../extract/header/document-number";
import { TITLE_LABELS } from "../../../extract/header/title";

type NumberFeature = FeatureOf<typeof NUMBER_WEIGHTING>;

type NumberProposal = Proposal<NumberFeature> & PrintedNumber;

/** The labels that leave no doubt of what kind of number follows. */
const GOOD_LABELS: NumberFeature[] = [
  "taughtLabel",
  "noteLabel",
  "afterTitle",
  "titleWordLabel",
  "shipmentLabel",
];
const NOTE_PREFIX = /^(dn|del|gdn|ls|bl|ddt|alb|pb)\W?\d{3}|\w[-/](dn|out)[-/]\d{3}/i;
const CARRIERS_LABEL =
  /^(consignment|waybill|billoflading|frachtbrief|vrachtbrief|lettredevoiture|cartadeporte)/;

interface NumberSearch {
  kind: PrintedKind;
  /** A counter prints its collection notes on the form of its delivery notes. */
  isCollection: boolean;
  inTable: Set<Token>;
  /** The buyer's order, as printed. */
  order: string | undefined;
  /** Folded labels that a clerk has shown to hold the number. */
  taught: string[];
  /** Whether it is printed as the number of this supplier's posted notes was. */
  isUsual: (number: Field<string>) => boolean;
}

/** The document's own number. `guessed` is true where no label or title identifies it. */
export function findNoteNumber(
  layouts: PageLayout[],
  search: NumberSearch,
): { field: Field<string>; guessed: boolean } | null {
  const proposals = layouts
    .flatMap((layout) => [...labelled(layout, search), ...unlabelledNumbers(layout, search.kind)])
    .map((proposal) => withContext(proposal, layouts, search));
  const choice = choose(proposals, NUMBER_WEIGHTING);
  if (!choice) return null;

  return { field: numberField(choice, layouts), guessed: !choice.isSure };
}

/** Adds the features that come of the value's shape and of the rest of the note. */
function withContext(proposal: NumberProposal, layouts: PageLayout[], search: NumberSearch): NumberProposal {
  const { layout, tokens, label, features } = proposal;
  const has = (...wanted: NumberFeature[]): boolean => wanted.some((each) => features.includes(each));
  const isNamed = has(...GOOD_LABELS);
  const isWeak = !isNamed && !has("bareLabel");
  const isInTable = search.inTable.has(tokens[0]!);
  const isTitle = label !== undefined && hasMeaning(label, "deliveryTitle");
  const isQualified = has("noteLabel", "shipmentLabel") && qualifierOf(label!, layout).length > 0;
  const usualPlace =
    (!isNamed || isQualified) &&
    search.isUsual(
      toField({ value: referenceText(tokens), layout, tokens, label: label?.tokens, agreed: false }),
    );
  const context = featuresOf<NumberFeature>({
    usualPlace,
    notePrefix: isWeak && NOTE_PREFIX.test(textOf(tokens)),
    emptyLabelElsewhere: isWeak && !usualPlace && layouts.some(hasEmptyLabel),
    underTable:
      has("bareLabel") &&
      layout.rows.slice(0, label!.cell.row).some((row) => search.inTable.has(row.tokens[0]!)),
    salesOrderPrefix: !isNamed && !usualPlace && isSalesOrder(tokens),
    isBuyersOrder: !has("taughtLabel", "noteLabel") && keyOf(tokens) === fold(search.order ?? ""),
    amongGoods: isInTable && !has("taughtLabel") && (!has("noteLabel") || label!.value!.side === "inline"),
    qualifiedLabel: isQualified && !isTitle,
    qualifiedTitle: isQualified && isTitle,
    countsLoads: has("noteLabel", "shipmentLabel") && !isTitle && /^[1-9]\d?$/.test(keyOf(tokens)),
    earlierDocument: label !== undefined && refersToEarlier(label, layout),
  });
  return { ...proposal, features: [...features, ...context] };
}

/**
 * Whether a label such as "Note no" has no value. A reference elsewhere on the page is then probably not the
 * note's number.
 */
function hasEmptyLabel({ labels }: PageLayout): boolean {
  return labels.some(
    (label) =>
      hasMeaning(label, "numbered") &&
      hasMeaning(label, "noteNumber", "deliveryTitle") &&
      label.leads &&
      !referenceIn(label.value?.tokens ?? []).length,
  );
}

function labelled(layout: PageLayout, search: NumberSearch): NumberProposal[] {
  return layout.labels.flatMap((label) => {
    const feature = label.value && labelFeature(label, layout, search);
    const reference = feature ? referenceIn(label.value!.tokens) : [];
    if (!feature || !reference.length) return [];
    const rest = label.value!.tokens.slice(label.value!.tokens.indexOf(reference.at(-1)!) + 1);
    const isWhole = !rest.length || opensWith(rest, "page") || findDates(textOf(rest)).length > 0;
    // "3 Maltkiln Court" under a title is an address, not note number 3.
    if (!GOOD_LABELS.includes(feature) && keyOf(reference).length < (isWhole ? 2 : 4)) return [];
    if (feature === "byTitle" && (!isWhole || reference.length > 2 || isOtherFigure(textOf(reference))))
      return [];
    const isPrefixOfValue =
      /^\p{Lu}{2}$/u.test(textOf(label.tokens)) &&
      label.value!.side === "inline" &&
      hasMeaning(label, "noteNumber") &&
      layout.labels.some((other) => other.value?.tokens[0] === label.tokens[0]);
    return isPrefixOfValue ? [] : [{ layout, label, tokens: reference, features: [feature] }];
  });
}

/** What a label says of its value. Null where that is not the document's number. */
function labelFeature(
  label: Label,
  layout: PageLayout,
  { kind, isCollection, inTable, taught }: NumberSearch,
): NumberFeature | null {
  const key = keyOf(label.tokens);
  if (taught.includes(key)) return "taughtLabel";
  if (label.value!.side !== "inline" && endsProse(label)) return null;
  const isNumbered =
    hasMeaning(label, "numbered") || /(no|nr|number|nummer)$/.test(key) || textOf(label.tokens).endsWith(":");
  if (hasMeaning(label, TITLE_LABELS[kind])) {
    if (isNumbered) return CARRIERS_LABEL.test(key) ? "shipmentLabel" : "noteLabel";
    return label.value!.side === "inline" ? "afterTitle" : label.value!.cost < 3 ? "byTitle" : null;
  }
  if (isCollection && hasMeaning(label, "deliveryTitle") && isNumbered) return "vagueLabel";
  if (kind === "delivery_note" && hasMeaning(label, "invoiceTitle") && isNumbered)
    return isPackingSlip(layout) ? "invoiceLabel" : "vagueLabel";
  if (inTable.has(label.tokens[0]!) && !hasMeaning(label, "noteNumber")) return null;
  if (hasMeaning(label, "noteNumber") && kind === "returns_note") return "vagueLabel";
  if (hasMeaning(label, "noteNumber") && kind === "delivery_note")
    return /^(shipment|despatch|dispatch|receipt|weigh|manifest|waybill)(?!bridge)/.test(key)
      ? "shipmentLabel"
      : "noteLabel";
  if (hasMeaning(label, "otherReference")) return null;
  if (hasMeaning(label, "anyNumber")) {
    if (label.leads) return "bareLabel";
    return repeatsTitleWord(label, layout, kind) ? "titleWordLabel" : "vagueLabel";
  }
  return label.leads && hasMeaning(label, "ownReference", "anyReference") ? "vagueLabel" : null;
}

function isPackingSlip({ labels }: PageLayout): boolean {
  return labels.some((label) => hasMeaning(label, "deliveryTitle") && keyOf(label.tokens).startsWith("pack"));
}

function repeatsTitleWord(label: Label, layout: PageLayout, kind: PrintedKind): boolean {
  const qualifier = qualifierOf(label, layout);
  return (
    qualifier.length === 1 &&
    layout.labels.some(
      (title) => hasMeaning(title, TITLE_LABELS[kind]) && title.tokens.at(-1)!.key === qualifier[0]!.key,
    )
  );
}

/** The delivery note that an invoice or a returns note refers to. */
export function findReferredNote(layouts: PageLayout[], own: string | undefined): Field<string> | null {
  for (const layout of layouts)
    for (const label of layout.labels) {
      const tokens = hasMeaning(label, "deliveryTitle", "noteNumber")
        ? referenceIn(label.value?.tokens ?? [])
        : [];
      if (tokens.length && referenceText(tokens) !== own)
        return toField({ value: referenceText(tokens), layout, tokens, label: label.tokens, agreed: false });
    }
  return null;
}
