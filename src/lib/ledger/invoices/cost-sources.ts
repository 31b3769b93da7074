import type { Store } from "@/lib/store";
import type { FullMasterData } from "../master-data/load";
import { loadOrders } from "../orders/load-orders";
import type { NoteHistory } from "../receipts/note-history";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";
import type { Invoice } from "./invoice";
import { quotedOrderId, type CostSources } from "./split-costs";

/** Reads all that `splitCosts` needs for these invoices. */
export async function loadCostSources(
  store: Store,
  masterData: FullMasterData,
  invoices: Invoice[],
  loadNotes = async (ids: string[]): Promise<NoteHistory[]> =>
    bodiesOf(await store.allAmong(NOTE_HISTORIES, "id", ids)),
): Promise<CostSources> {
  const lines = invoices.flatMap((invoice) => invoice.lines);
  const noteIds = lines.flatMap(({ noteIds, cleared }) => [
    ...noteIds,
    ...cleared.map(({ noteId }) => noteId),
  ]);
  const notes = await loadNotes(noteIds);
  const quoted = invoices.flatMap((invoice) =>
    invoice.lines.flatMap((line) => quotedOrderId(masterData, invoice, line) ?? []),
  );
  return {
    notes: new Map(notes.map((note) => [note.id, note])),
    orders: await loadOrders(store, [...quoted, ...notes.flatMap(({ orderId }) => orderId ?? [])]),
    headings: masterData,
    sites: masterData.sites,
  };
}
