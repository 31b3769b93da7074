/** Invoices that count by a month's end and are still to be exported. What they cleared is in neither journal nor accounts. */
import { allOf, where, type Store } from "@/lib/store";
import { MAX_EXPORT_INVOICES, TO_EXPORT, UNKNOWN } from "../exports/plan-export";
import { INVOICES } from "../invoices/invoice-table";
import { isZero, totalsByCurrency } from "../model/amounts";
import { lastDayOf, type Month } from "../model/days";
import type { Decimal } from "../model/types";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";

export interface UnexportedInvoices {
  count: number;
  /** What they had taken out of the accrual by the month's end. Null where there are too many to add up. */
  cleared: { currency: string; amount: Decimal }[] | null;
}

/** With `areUnknown`, those that may be in the accounts already, which no export takes either. */
export async function unexportedInvoices(
  store: Store,
  month: Month,
  areUnknown = false,
): Promise<UnexportedInvoices> {
  const last = lastDayOf(month);
  const filter = allOf(areUnknown ? UNKNOWN : TO_EXPORT, where`body.ledgerDate <= ${last}`);
  const count = await store.count(INVOICES, filter);
  if (count > MAX_EXPORT_INVOICES) return { count, cleared: null };

  const shares = bodiesOf(await store.all(INVOICES, filter))
    .flatMap(({ currency, lines }) =>
      lines.flatMap(({ status, cleared }) => cleared.map((share) => ({ ...share, currency, status }))),
    )
    .filter(({ ledgerDate }) => ledgerDate <= last);
  // A share is in its note's currency, which only an accepted line's can differ from.
  const noteIds = shares.filter(({ status }) => status === "accepted").map(({ noteId }) => noteId);
  const notes = bodiesOf(await store.allAmong(NOTE_HISTORIES, "id", noteIds));
  const currencies = new Map(notes.map(({ id, currency }) => [id, currency]));
  const cleared = totalsByCurrency(
    shares.map(({ noteId, currency, amount }) => ({ currency: currencies.get(noteId) ?? currency, amount })),
    ({ amount }) => amount,
  );
  return { count, cleared: cleared.filter(({ amount }) => !isZero(amount)) };
}
