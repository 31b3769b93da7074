/** What holds have saved: what was billed too much, and was then credited or dismissed. */
import { where, type Store } from "@/lib/store";
import { savedOn } from "../invoices/invoice";
import { money, sumBy, totalsByCurrency } from "../model/amounts";
import { daysAfter, today } from "../model/days";
import type { Day, Decimal } from "../model/types";
import { scanInvoices, type InvoiceColumns } from "./invoices";

export interface SavingRow extends InvoiceColumns {
  /** Without VAT. */
  amount: Decimal;
}

const aYearAgo = (): Day => daysAfter(today(), -365);

/** A row for each invoice that is dated from a day on, and on which something was saved. */
export function savingRows(store: Store, from = aYearAgo()): Promise<SavingRow[]> {
  return scanInvoices(store, {}, where`hasSaved = true && date >= ${from}`, ({ lines }, columns) => [
    { ...columns, amount: money(sumBy(lines, savedOn)) },
  ]);
}

export async function savedByHolds(
  store: Store,
  from?: Day,
): Promise<{ currency: string; amount: Decimal }[]> {
  return totalsByCurrency(await savingRows(store, from), ({ amount }) => amount);
}
