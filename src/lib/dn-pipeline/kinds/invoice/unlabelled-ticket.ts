/** A ticket under a label that goodsin does not know is told by the supplier's own notes. */
import Big from "big.js";
import { referenceKey, type Decimal } from "@/lib/ledger/pure";
import { shapeOf } from "../../layout/text/fold";
import type { InvoiceFacts } from "./assessment";
import type { ExtractedInvoice } from "./fields";

type Posted = InvoiceFacts["postedQuantities"];

/** One supplier's tickets of a few months lie within this share of one another. */
const NUMBER_SPREAD = 0.1;

/** A misread number does not lead to a posted note with this very quantity on it. */
export const isOnNote = (posted: Posted, number: string | null, quantity: Decimal | null): boolean =>
  quantity !== null && (posted[referenceKey(number ?? "")] ?? []).some((each) => new Big(each).eq(quantity));

/** Gives the lines the one posted note that the invoice names, where that note has one of their quantities. */
export function withPostedTicket(extracted: ExtractedInvoice, posted: Posted): ExtractedInvoice {
  const { lines, otherReferences = [] } = extracted;
  const [ticket, another] = otherReferences.filter(({ value }) => posted[referenceKey(value)]);
  if (
    !ticket ||
    another ||
    !lines.some(({ quantity }) => isOnNote(posted, ticket.value, quantity?.value ?? null))
  )
    return extracted;
  return { ...extracted, otherReferences: [], lines: lines.map((line) => ({ ...line, noteNumber: ticket })) };
}

/** Whether two references have the same letters, and numbers of one length that lie close together. */
export function isOfSameSeries(one: string, other: string): boolean {
  const keys = [one, other].map(referenceKey);
  const [shape, otherShape] = keys.map(shapeOf);
  const numbers = keys.map((key) => Number(key.replace(/\D/g, "")));
  return shape === otherShape && Math.min(...numbers) >= (1 - NUMBER_SPREAD) * Math.max(...numbers);
}
