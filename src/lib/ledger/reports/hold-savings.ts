/** What holds have saved: what was billed too much, and was then credited or dismissed. */
import type Big from "big.js";
import { allOf, where, type Store } from "@/lib/store";
import { savedOn } from "../invoices/invoice";
import { INVOICES } from "../invoices/invoice-table";
import { sumBy, totalsByCurrency } from "../model/amounts";
import type { Day, Decimal } from "../model/types";

/** Without VAT, for each currency, on the invoices that are dated from a day on. */
export async function savedByHolds(
  store: Store,
  from?: Day,
): Promise<{ currency: string; amount: Decimal }[]> {
  const saved: { currency: string; amount: Big }[] = [];
  const filter = allOf(from && where`date >= ${from}`, where`hasSaved = true`);
  for await (const page of store.pages(INVOICES, filter))
    for (const { body } of page) saved.push({ currency: body.currency, amount: sumBy(body.lines, savedOn) });
  return totalsByCurrency(saved, ({ amount }) => amount);
}
