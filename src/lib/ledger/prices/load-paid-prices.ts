import { where, type Store } from "@/lib/store";
import { INVOICES } from "../invoices/invoice-table";
import type { Day } from "../model/types";
import { bodiesOf, ORDERS } from "../storage/tables";
import { paidPrices, type PaidPrice } from "./last-price";

const LATEST_DOCUMENTS = 200;

/** The prices on a supplier's latest invoices and orders, for goods that came on `day`. */
export async function loadPaidPrices(store: Store, supplierId: string, day: Day): Promise<PaidPrice[]> {
  const query = { filter: where`supplierId = ${supplierId}`, sort: "-date,-number", limit: LATEST_DOCUMENTS };
  const [invoices, orders] = await Promise.all([store.list(INVOICES, query), store.list(ORDERS, query)]);
  return paidPrices(bodiesOf(invoices), bodiesOf(orders), day);
}
