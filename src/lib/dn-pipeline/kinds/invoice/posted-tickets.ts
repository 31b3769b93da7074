/** Where the page does not say which ticket a line has, the supplier's posted notes may. */
import Big from "big.js";
import { groupBy, referenceKey, type Decimal } from "@/lib/ledger/pure";
import type { InvoiceFacts } from "./assessment";
import type { ExtractedInvoice } from "./fields";
import { isOfSameSeries } from "./ticket-series";

type Posted = InvoiceFacts["postedQuantities"];

/** A misread number does not lead to a posted note with this very quantity on it. */
export const isOnNote = (posted: Posted, number: string | null, quantity: Decimal | null): boolean =>
  quantity !== null && (posted[referenceKey(number ?? "")] ?? []).some((each) => new Big(each).eq(quantity));

/** The posted notes, each without the quantities that these lines bill on it. */
export function leftUnbilled(
  posted: Posted,
  lines: { noteNumber: string | null; quantity: Decimal | null }[],
): Posted {
  const left = structuredClone(posted);
  for (const { noteNumber, quantity } of lines) {
    const quantities = left[referenceKey(noteNumber ?? "")] ?? [];
    const at = quantities.findIndex((each) => new Big(each).eq(quantity ?? 1));
    if (at >= 0) quantities.splice(at, 1);
  }
  return left;
}

export const withPostedTickets = (extracted: ExtractedInvoice, posted: Posted): ExtractedInvoice =>
  withPossibleNotes(withUnlabelledTicket(extracted, posted), posted);

/** Gives the lines the one posted note that the invoice names, where that note has one of their quantities. */
function withUnlabelledTicket(extracted: ExtractedInvoice, posted: Posted): ExtractedInvoice {
  const { lines, otherReferences = [] } = extracted;
  const ticket = otherReferences.find(({ value }) => posted[referenceKey(value)]);
  if (
    !ticket ||
    // A second ticket may not be posted yet.
    otherReferences.some(
      (other) =>
        other !== ticket && (posted[referenceKey(other.value)] ?? isOfSameSeries(other.value, ticket.value)),
    ) ||
    !lines.some(({ quantity }) => isOnNote(posted, ticket.value, quantity?.value ?? null))
  )
    return extracted;
  return { ...extracted, otherReferences: [], lines: lines.map((line) => ({ ...line, noteNumber: ticket })) };
}

/** Gives a line the one of its possible notes that has its quantity unbilled, unless another line fits it too. */
function withPossibleNotes(extracted: ExtractedInvoice, posted: Posted): ExtractedInvoice {
  const left = leftUnbilled(
    posted,
    extracted.lines.map(({ noteNumber, quantity }) => ({
      noteNumber: noteNumber?.value ?? null,
      quantity: quantity?.value ?? null,
    })),
  );
  const claims = extracted.lines.flatMap((line) => {
    const { possibleNotes = [], noteNumber, quantity } = line;
    // A note that is not posted may have any quantity.
    if (noteNumber || !quantity || possibleNotes.some(({ value }) => !posted[referenceKey(value)])) return [];
    const [note, another] = possibleNotes.filter(({ value }) => isOnNote(left, value, quantity.value));
    return note && !another
      ? { line, note, key: `${referenceKey(note.value)} ${Number(quantity.value)}` }
      : [];
  });
  const notes = new Map(
    [...groupBy(claims, ({ key }) => key).values()].flatMap(([{ line, note }, rival]) =>
      rival ? [] : [[line, note] as const],
    ),
  );
  if (notes.size === 0) return extracted;
  const lines = extracted.lines.map((line) => ({ ...line, noteNumber: notes.get(line) ?? line.noteNumber }));
  return { ...extracted, lines };
}
