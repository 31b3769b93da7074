import { invoiceIdsOn, INVOICES, type NoteDetails } from "@/lib/ledger";
import { where, type Store } from "@/lib/store";

/** The numbers of the invoices that bill a note, and have an approval that a change to the note may cancel. */
export async function approvedInvoicesOf(store: Store, note: NoteDetails): Promise<string[]> {
  const [passed, held] = await Promise.all([
    store.allAmong(INVOICES, "id", invoiceIdsOn(note)),
    store.all(INVOICES, where`supplierId = ${note.supplierId} && waiting = true`),
  ]);
  const approved = [...passed, ...held]
    .map(({ body }) => body)
    .filter(
      ({ exported, approval, lines }) =>
        !exported &&
        approval?.shares.some((share) => share.approved) &&
        lines.some(({ noteIds }) => noteIds.includes(note.id)),
    );
  return [...new Set(approved.map(({ number }) => number))];
}
