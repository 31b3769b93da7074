import type { InvoiceType } from "@/lib/ledger";
import { choose, featuresOf, type FeatureOf, type Proposal } from "../../../../extract/chooser";
import {
  endsProse,
  isOtherFigure,
  numberField,
  unlabelledNumbers,
  type PrintedNumber,
} from "../../../../extract/header/document-number";
import { referenceIn, referenceText } from "../../../../extract/header/references";
import { INVOICE_NUMBER_WEIGHTING } from "../../../../extract/weights";
import { hasMeaning } from "../../../../layout/labels";
import { refersToEarlier } from "../../../../layout/qualifiers";
import { keyOf, textOf } from "../../../../layout/tokens";
import type { Label, PageLayout } from "../../../../layout/types";
import type { Field } from "../../../../model/fields";
import type { Head } from "./head";
import { ownInvoiceWords } from "./header-words";

type NumberFeature = FeatureOf<typeof INVOICE_NUMBER_WEIGHTING>;

const PREFIXES: Record<InvoiceType, RegExp> = {
  invoice: /^(s?inv?|si|re|rg|fa|fac|fv|ft)\W?\d{3}/i,
  credit_note: /^(s?cn|s?cr|crn|sc|gs|av|nc|rinv)\W?\d{2}/i,
};

const namesInvoice = (label: Label): boolean => hasMeaning(label, "invoiceTitle", "invoiceNumber");
const namesCredit = (label: Label): boolean => hasMeaning(label, "creditTitle", "creditNumber");

/** What a label says of its value. Null where that is not the document's number. */
function labelFeature(label: Label, type: InvoiceType): NumberFeature | null {
  const { side, cost } = label.value!;
  if (side !== "inline" && endsProse(label)) return null;
  const isNumbered =
    hasMeaning(label, "numbered", "invoiceNumber", "creditNumber") || /:$|#/.test(textOf(label.tokens));
  if (type === "invoice" ? namesInvoice(label) : namesCredit(label))
    return isNumbered ? "ownLabel" : side === "inline" ? "afterTitle" : cost < 3 ? "byTitle" : null;
  if (namesInvoice(label) || namesCredit(label)) return isNumbered ? "otherTypeLabel" : null;
  if (hasMeaning(label, "otherReference", "noteNumber", "deliveryTitle", "buyerOrder", "anyOrder"))
    return null;
  if (hasMeaning(label, "anyNumber")) return label.leads ? "bareLabel" : "vagueLabel";
  return label.leads && hasMeaning(label, "ownReference", "anyReference") ? "vagueLabel" : null;
}

function labelled(layout: PageLayout, type: InvoiceType): (PrintedNumber & Proposal<NumberFeature>)[] {
  return layout.labels.flatMap((label) => {
    const feature = label.value && labelFeature(label, type);
    const tokens = feature ? referenceIn(label.value!.tokens) : [];
    if (!feature || !tokens.length) return [];
    const isWhole = tokens.at(-1) === label.value!.tokens.at(-1);
    // "3 Maltkiln Court" under a title is an address.
    if (feature === "byTitle" && (!isWhole || isOtherFigure(textOf(tokens)))) return [];
    if (feature !== "ownLabel" && feature !== "afterTitle" && keyOf(tokens).length < (isWhole ? 2 : 4))
      return [];
    const context = featuresOf({
      inSentence:
        !label.leads &&
        label.cell.tokens.indexOf(label.tokens[0]!) > 1 &&
        /^\p{Ll}/u.test(label.tokens[0]!.text),
      earlierDocument: refersToEarlier(label, layout),
    });
    return [{ layout, label, tokens, features: [feature, ...context] }];
  });
}

/** "Our invoice 48213 of 3 May", opening a cell. On a credit note that is the invoice which it credits. */
function announced(layout: PageLayout, type: InvoiceType): (PrintedNumber & Proposal<NumberFeature>)[] {
  return layout.cells.flatMap((cell) => {
    const match = type === "invoice" ? ownInvoiceWords().match(cell.tokens, 0, layout.scanned) : null;
    const after = match ? cell.tokens.slice(match.length) : [];
    const tokens = /\d{3}/.test(after[0]?.text ?? "") ? referenceIn(after) : [];
    return tokens.length ? { layout, tokens, features: ["byTitle" as const] } : [];
  });
}

/** The document's own number. `guessed` is true where no label or title identifies it. */
export function findInvoiceNumber(
  layouts: PageLayout[],
  type: InvoiceType,
  head: Head,
): { field: Field<string>; guessed: boolean } | null {
  const proposals = layouts
    .flatMap((layout) => [
      ...labelled(layout, type),
      ...announced(layout, type),
      ...unlabelledNumbers(layout, type),
    ])
    .map((proposal) => {
      const own: NumberFeature[] = proposal.features;
      const context = featuresOf({
        typePrefix:
          !own.includes("ownLabel") &&
          !own.includes("afterTitle") &&
          PREFIXES[type].test(textOf(proposal.tokens)),
        outsideHead: !head.has(proposal.tokens[0]!),
      });
      return { ...proposal, features: [...own, ...context] };
    });
  const choice = choose(proposals, INVOICE_NUMBER_WEIGHTING);
  if (!choice) return null;
  // Some programs print "Invoice no" on their credit notes too.
  const isOnlyNumber = choice.winner.features.join() === "otherTypeLabel" && !choice.close.length;
  const field = numberField(choice, layouts);
  // The layout takes an underscore for a ruled line.
  const { text } = choice.winner.tokens.at(-1)!.word;
  if (/^[^\W_]+(_[^\W_]+)+$/.test(text)) field.value = text;
  return { field, guessed: !choice.isSure && !isOnlyNumber };
}

/** The invoice that a credit note names. */
export function findCreditedInvoice(layouts: PageLayout[], own: string | undefined): Field<string> | null {
  for (const isWanted of [(label: Label) => hasMeaning(label, "earlierInvoice"), namesInvoice])
    for (const layout of layouts)
      for (const label of layout.labels.filter(isWanted)) {
        const tokens = referenceIn(label.value?.tokens ?? []);
        if (tokens.length && referenceText(tokens) !== own)
          return numberField({ winner: { layout, tokens, label }, isSure: true, close: [] }, layouts);
      }
  return null;
}
