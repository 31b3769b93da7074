/** What differs between a note's view and an invoice's, for the parts of the desk that serve both. */
import type { DeskView } from "@/lib/queries";

const NOTE = { noun: "note", post: "Post", posting: "Posting", posted: "posted" };
const INVOICE = { noun: "invoice", post: "Enter", posting: "Entering", posted: "entered" };

export function wordsFor(view: DeskView): typeof NOTE {
  if (view.handledAs === "delivery_note") return NOTE;
  return view.header?.type === "credit_note" ? { ...INVOICE, noun: "credit note" } : INVOICE;
}

export const orderIdOf = (view: DeskView): string | null =>
  (view.handledAs === "delivery_note" && view.order?.id) || null;
