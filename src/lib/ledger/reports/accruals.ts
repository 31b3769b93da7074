/** Received and not invoiced. */
import Big from "big.js";
import { allOf, where, type Filter, type Store } from "@/lib/store";
import { awaitsPrice, balancesOf, isEstimate, openLines, type NoteHistory } from "../receipts/note-history";
import { amountOf, groupBy, isZero, money, sumBy, upTo } from "../model/amounts";
import { daysAfter, daysBetween, today } from "../model/days";
import { ledgerAsOf } from "../storage/history";
import type { Day, Decimal, ReceiptLine } from "../model/types";
import {
  activeBetween,
  bySupplierAndNote,
  compareText,
  noteColumns,
  scanAccrued,
  type PartyNames,
  type NoteColumns,
  type ReportQuery,
} from "./scan";

export const AGE_BANDS = ["0-30", "31-60", "61-90", "over 90"] as const;
const BAND_DAYS = 30;

export interface AccrualRow extends NoteColumns {
  date: Day;
  /** It came after its own month was closed. */
  late: boolean;
  ageDays: number;
  age: (typeof AGE_BANDS)[number];
  orderLine: number | null;
  quantity: Decimal;
  unit: string | null;
  unitPrice: Decimal | null;
  amount: Decimal;
  /** It came with no order, and `unitPrice` is the last price paid. */
  estimate: boolean;
  /** Of `amount`, what a held invoice has put in the accounts already. The journal leaves it out. */
  booked: Decimal;
}

export function accrualsOf(
  note: NoteHistory,
  names: PartyNames,
  asOf?: Day,
  agedOn = asOf ?? today(),
): AccrualRow[] {
  const ageDays = Math.max(0, daysBetween(note.date, agedOn));
  const age = AGE_BANDS[Math.max(0, Math.ceil(ageDays / BAND_DAYS) - 1)] ?? "over 90";
  const rows: AccrualRow[] = [];
  for (const [line, { open, amount, booked, last }] of balancesOf(note, asOf)) {
    if (isZero(open) && isZero(amount)) continue;
    const inAccounts = upTo(booked, open);
    const unitPrice = last.unitPrice ?? note.lines[line - 1]!.estimate ?? null;
    // An estimate may have changed since the day, so its share is taken of the amount.
    const bookedAmount = (): Big =>
      last.unitPrice ? amountOf(inAccounts, last.unitPrice) : amount.times(inAccounts).div(open);
    rows.push(
      Object.assign(noteColumns(note, line, names), {
        date: note.date,
        late: note.entries[0].late,
        ageDays,
        age,
        orderLine: last.orderLine,
        quantity: open.toFixed(),
        unit: last.unit,
        unitPrice,
        amount: money(amount),
        estimate: isEstimate(note, { ...last, unitPrice }),
        booked: isZero(inAccounts) ? "0.00" : money(inAccounts.eq(open) ? amount : bookedAmount()),
      }),
    );
  }
  return rows;
}

function openAt({ asOf, supplierId }: ReportQuery): Filter {
  const open = asOf ? activeBetween(daysAfter(asOf, 1), asOf) : where`settledOn = ""`;
  return allOf(open, supplierId && where`supplierId = ${supplierId}`);
}

const oldestFirst = (a: NoteColumns & { date: Day }, b: typeof a): number =>
  compareText(a.date, b.date) || bySupplierAndNote(a, b);

/** A row for each line that is received and not invoiced, at the end of `asOf` or as things stand. */
export async function accrualRows(store: Store, query: ReportQuery = {}): Promise<AccrualRow[]> {
  const agedOn = query.asOf ?? today();
  const rows = await scanAccrued(await ledgerAsOf(store, query.asOf), openAt(query), query, (note, names) =>
    accrualsOf(note, names, query.asOf, agedOn).filter((row) => !query.siteId || row.siteId === query.siteId),
  );
  return rows.sort(oldestFirst);
}

export interface AccrualTotal {
  /** The id of the site or supplier, or the age band, or the currency. Empty for no site. */
  key: string;
  label: string;
  currency: string;
  lines: number;
  amount: Decimal;
  booked: Decimal;
}

/** Within each currency, the largest first; ages in their own order. */
export function accrualTotals(
  rows: AccrualRow[],
  by: "site" | "supplier" | "age" | "currency",
): AccrualTotal[] {
  const keyOf = (row: AccrualRow): string =>
    (by === "site" ? row.siteId : by === "supplier" ? row.supplierId : row[by]) ?? "";
  const totals = [...groupBy(rows, (row) => `${row.currency}/${keyOf(row)}`).values()].map((group) => ({
    key: keyOf(group[0]),
    label: group[0][by] ?? "No site",
    currency: group[0].currency,
    lines: group.length,
    amount: money(sumBy(group, (row) => row.amount)),
    booked: money(sumBy(group, (row) => row.booked)),
  }));
  return totals.sort(
    (a, b) =>
      compareText(a.currency, b.currency) ||
      (by === "age" ? compareText(a.key, b.key) : new Big(b.amount).cmp(a.amount)),
  );
}

export interface UnpricedRow extends NoteColumns {
  date: Day;
  lineKind: ReceiptLine["kind"];
  /** As printed. */
  quantity: Decimal;
  unit: string | null;
}

export function unpricedOf(note: NoteHistory, names: PartyNames): UnpricedRow[] {
  return openLines(note)
    .filter((line) => awaitsPrice(note, line))
    .map((line) => {
      const { kind: lineKind, printedQuantity: quantity, unit } = note.lines[line - 1]!;
      return { ...noteColumns(note, line, names), date: note.date, lineKind, quantity, unit };
    });
}

/** Unmatched and unpriced lines, and hire that is not in the register, that are still to be billed. They are in no accrual. */
export async function unpricedRows(store: Store, query: ReportQuery = {}): Promise<UnpricedRow[]> {
  const rows = await scanAccrued(await ledgerAsOf(store, query.asOf), openAt(query), query, (note, names) =>
    query.asOf && note.entries[0].ledgerDate > query.asOf ? [] : unpricedOf(note, names),
  );
  return rows.filter((row) => !query.siteId || row.siteId === query.siteId).sort(oldestFirst);
}
