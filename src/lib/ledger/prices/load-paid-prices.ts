import { where, type Store } from "@/lib/store";
import type { Invoice } from "../invoices/invoice";
import { INVOICES } from "../invoices/invoice-table";
import type { Day } from "../model/types";
import { bodiesOf, ORDERS } from "../storage/tables";
import { paidPrices, type PaidPrice } from "./last-price";

const LATEST_DOCUMENTS = 200;

/** The prices on a supplier's latest invoices and orders, for goods that came on `day`. `unsaved` replace what is stored. */
export async function loadPaidPrices(
  store: Store,
  supplierId: string,
  day: Day,
  unsaved: Invoice[] = [],
): Promise<PaidPrice[]> {
  const query = { filter: where`supplierId = ${supplierId}`, sort: "-date,-number", limit: LATEST_DOCUMENTS };
  const [invoices, orders] = await Promise.all([store.list(INVOICES, query), store.list(ORDERS, query)]);
  const own = [...bodiesOf(invoices), ...unsaved].filter((invoice) => invoice.supplierId === supplierId);
  const latest = [...new Map(own.map((invoice) => [invoice.id, invoice])).values()];
  // Of two on one day, the higher number is the later.
  return paidPrices(
    latest.sort((a, b) => b.number.localeCompare(a.number)),
    bodiesOf(orders),
    day,
  );
}
