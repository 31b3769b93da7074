/** The order dates that documents are judged against. */
import type { LedgerChange } from "../storage/change";
import { orderDateOf } from "../model/date-rule";
import type { Day } from "../model/types";
import { loadOrders } from "./load-orders";
import { ownOrderIds } from "./quoted-orders";

interface Quoting {
  supplierId: string;
  lines: { orderNumber: string | null }[];
}

/** Loads the orders that these invoices quote. The function gives the date of an invoice's latest dated order. */
export async function loadOrderDates(
  { store, masterData }: LedgerChange,
  invoices: Quoting[],
): Promise<(invoice: Quoting) => Day | null> {
  const quoted = (invoice: Quoting): string[] => [...ownOrderIds(masterData, invoice)];
  const orders = await loadOrders(store, new Set(invoices.flatMap(quoted)));
  return (invoice) =>
    quoted(invoice)
      .flatMap((id) => orderDateOf(orders.get(id)) ?? [])
      .sort()
      .at(-1) ?? null;
}

/** The date of the latest dated order that an invoice quotes. */
export async function loadOrderDate(change: LedgerChange, invoice: Quoting): Promise<Day | null> {
  return (await loadOrderDates(change, [invoice]))(invoice);
}
