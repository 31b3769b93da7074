import type { Store } from "@/lib/store";
import type { FullMasterData } from "../master-data/load";
import { SiteIndex } from "../master-data/parties";
import { groupBy } from "../model/amounts";
import { loadOrders } from "../orders/load-orders";
import type { NoteHistory } from "../receipts/note-history";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";
import type { Invoice } from "./invoice";
import { orderKey, quotedOrderId, type CostSources } from "./split-costs";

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
  for (const [key, [order, another]] of groupBy(masterData.orders, ({ number }) => orderKey("", number)))
    if (!another) orderIds.set(key, order.id);
  const quoted = invoices.flatMap(({ supplierId, lines }) =>
    lines.flatMap(
      ({ orderNumber }) => (orderNumber && quotedOrderId(orderIds, supplierId, orderNumber)) || [],
    ),
  );
  return {
    notes: new Map(notes.map((note) => [note.id, note])),
    orders: await loadOrders(store, [...quoted, ...notes.flatMap(({ orderId }) => orderId ?? [])]),
    orderIds,
    sites: new SiteIndex(masterData.sites),
  };
}
