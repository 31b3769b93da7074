import type { Store } from "@/lib/store";
import type { FullMasterData } from "../master-data/load";
import { SiteIndex } from "../master-data/parties";
import { loadOrders } from "../orders/load-orders";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";
import type { Invoice } from "./invoice";
import { orderKey, type CostSources } from "./split-costs";
import type { NoteHistory } from "../receipts/note-history";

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
  const orderIds = new Map(
    masterData.orders.map(({ id, supplierId, number }) => [orderKey(supplierId, number), id]),
  );
  const quoted = invoices.flatMap(({ supplierId, lines }) =>
    lines.flatMap(({ orderNumber }) => orderIds.get(orderKey(supplierId, orderNumber ?? "")) ?? []),
  );
  return {
    notes: new Map(notes.map((note) => [note.id, note])),
    orders: await loadOrders(store, [...quoted, ...notes.flatMap(({ orderId }) => orderId ?? [])]),
    orderIds,
    sites: new SiteIndex(masterData.sites),
  };
}
