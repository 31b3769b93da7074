/** The ledger's totals as they stand. The store adds the large ones up from its indexes, and reads no note. */
import Big from "big.js";
import { z } from "zod";
import { allOf, anyOf, defineCollection, where, withAllFields, type Store } from "@/lib/store";
import { loadMasterData } from "../master-data/load";
import { dueDateOf } from "../master-data/payment-terms";
import { HAS_OPEN_HIRE, hireAccruer, loadHireNotes } from "../hire/load-hires";
import { accruedOn } from "../receipts/note-history";
import { money, totalsByCurrency } from "../model/amounts";
import { daysAfter, today } from "../model/days";
import type { Day, Decimal } from "../model/types";
import { compareText } from "./scan";

export const DUE_WITHIN_DAYS = 30;
const LONGEST_MONTH = 31;

export interface CurrencyAmount {
  currency: string;
  amount: Decimal;
}

const PAYABLE = withAllFields(
  defineCollection("dn_payable_invoices", {
    supplierId: z.string(),
    number: z.string(),
    date: z.string(),
    dueDate: z.string(),
    currency: z.string(),
    gross: z.string(),
  }),
);

/** A row's id is its currency. */
async function totalsIn(store: Store, view: string): Promise<CurrencyAmount[]> {
  const rows = await store.list(defineCollection(view, { pennies: z.string() }));
  return rows.map(({ id, pennies }) => ({ currency: id, amount: money(new Big(pennies).div(100)) }));
}

/** What hires have cost since their notes were last stored. */
async function hireNotStored(store: Store): Promise<CurrencyAmount[]> {
  const accrue = await hireAccruer(store, await loadMasterData(store), {});
  return (await loadHireNotes(store, HAS_OPEN_HIRE)).map((note) => {
    const stored = accruedOn(note);
    return { currency: note.currency, amount: money(accruedOn(accrue(note)).minus(stored)) };
  });
}

/** What `accrualRows` comes to. */
export async function accruedTotals(store: Store): Promise<CurrencyAmount[]> {
  const parts = await Promise.all([totalsIn(store, "dn_accrued_totals"), hireNotStored(store)]);
  return totalsByCurrency(parts.flat(), ({ amount }) => amount);
}

/** With VAT, the invoices that are to be exported and that nothing about themselves stops. */
export const readyTotals = (store: Store): Promise<CurrencyAmount[]> => totalsIn(store, "dn_ready_totals");

export interface DueRow {
  invoiceId: string;
  invoice: string;
  supplier: string;
  date: Day;
  dueDate: Day;
  currency: string;
  /** With VAT. A credit note's is negative. */
  amount: Decimal;
}

/** The passed invoices that fall due from a day on, soonest first. goodsin does not know which of them are paid. */
export async function dueRows(
  store: Store,
  from = today(),
  to = daysAfter(from, DUE_WITHIN_DAYS),
): Promise<DueRow[]> {
  const suppliers = new Map((await loadMasterData(store)).suppliers.map((each) => [each.id, each]));
  const longest = Math.max(0, ...[...suppliers.values()].map(({ terms }) => parseInt(terms ?? "0")));
  const earliest = daysAfter(from, -longest - LONGEST_MONTH);
  const filter = anyOf(
    where`dueDate >= ${from} && dueDate <= ${to}`,
    allOf(where`dueDate = ""`, where`date >= ${earliest} && date <= ${to}`),
  );
  return (await store.all(PAYABLE, filter))
    .flatMap(({ id, supplierId, number, date, currency, gross, dueDate: printed }) => {
      const { name: supplier, terms } = suppliers.get(supplierId)!;
      const dueDate = dueDateOf({ date, dueDate: printed || undefined }, terms) ?? "";
      const row = { invoiceId: id, invoice: number, supplier, date, dueDate, currency, amount: gross };
      return dueDate >= from && dueDate <= to ? [row] : [];
    })
    .sort((a, b) => compareText(a.dueDate, b.dueDate) || compareText(a.supplier, b.supplier));
}

/** Those that have just fallen due, latest first. Older ones are taken to be paid. */
export async function fallenDueRows(store: Store, day = today()): Promise<DueRow[]> {
  const rows = await dueRows(store, daysAfter(day, -DUE_WITHIN_DAYS), daysAfter(day, -1));
  return rows.sort((a, b) => compareText(b.dueDate, a.dueDate));
}
