import { z } from "zod";
import { derivedId, type Store } from "@/lib/store";
import type { Month } from "../model/days";
import * as field from "../model/inputs";
import { orNone } from "../model/inputs";
import type { Day, Decimal } from "../model/types";
import type { AccruedAgain } from "../receipts/accrued-again";
import type { UnpricedRow } from "../reports/accruals";
import type { ExceptionRow } from "../reports/invoices";
import { defineRevisionedTable } from "../storage/tables";

/**
 * Each figure has the sign of its effect, so those before `closing` add up to it. `late` is what, of
 * receipts and corrections, belongs to months closed before. `booked` is what the journal leaves out.
 */
export const MOVEMENT_FIGURES = [
  "opening",
  "received",
  "returned",
  "corrected",
  "invoiced",
  "invoicedElsewhere",
  "writtenOff",
  "closing",
  "late",
  "booked",
] as const;

export type MovementFigure = (typeof MOVEMENT_FIGURES)[number];

/** How one currency's accrual moved in a month. */
export type AccrualMovement = { currency: string } & Record<MovementFigure, Decimal>;

/** The clerk's figure for what is unpriced or not yet posted. It is in its month's journal only. */
export const estimateSchema = z.object({
  description: field.name,
  amount: field.signedMoney,
  currency: field.currency,
  siteId: orNone(field.id),
  supplierId: orNone(field.id),
  account: orNone(field.text),
});

export type Estimate = z.output<typeof estimateSchema>;

/** What the journal debits. A code that was missing at the close is looked up when the journal is made. */
export interface JournalCharge {
  supplierId: string | null;
  siteId: string | null;
  account: string | null;
  department: string | null;
  currency: string;
  amount: Decimal;
  /** An estimate's description. */
  estimate: string | null;
}

export interface UnpostedNote {
  candidateId: string;
  supplier: string;
  number: string;
  date: string;
  po: string;
}

/** The pipeline's notes that are not yet posted, and may belong on or before a day. */
export type FindUnpostedNotes = (store: Store, last: Day) => Promise<UnpostedNote[]>;

export interface OverrideRow {
  at: string;
  by: string;
  what: string;
  why: string;
  /** A question in review that was answered with no reason. Absent in a pack of store format 11. */
  isAnswer?: true;
}

/** A month as it stands, or as it stood at its close. */
export interface MonthFigures {
  movement: AccrualMovement[];
  charges: JournalCharge[];
  accrualAccount: string | null;
  unpriced: UnpricedRow[];
  /** Absent in a pack of store format 11. */
  accruedAgain?: AccruedAgain[];
  waiting: UnpostedNote[];
  holds: ExceptionRow[];
  overrides: OverrideRow[];
}

export interface JournalLine {
  account: string;
  department: string | null;
  description: string;
  /** In the base currency. A debit is positive. */
  amount: Decimal;
}

export interface Journal {
  month: Month;
  /** Its month is open, so it may yet change. */
  draft: boolean;
  currency: string;
  date: Day;
  reversalDate: Day;
  /** The costs. Each layout adds the credit to `accrualAccount` that balances them. */
  lines: JournalLine[];
  accrualAccount: string;
  total: Decimal;
  /** What the lines of each currency come to in the base currency. */
  currencies: { currency: string; inBase: Decimal }[];
  xeroTaxRate: string;
  xeroTrackingName: string;
}

export interface MonthEndPack extends MonthFigures {
  closedBy: string;
  closedOn: Day;
  estimates: Estimate[];
  /** Absent where a code or a rate was missing at the close, and in a pack of store format 11. */
  journal?: Journal;
}

export interface MonthView extends MonthFigures {
  month: Month;
  rates: Record<string, Decimal>;
  closed: { by: string; on: Day } | null;
  /** It was closed, or was frozen by the first close, which was of a later month. */
  isFrozen: boolean;
  estimates: Estimate[];
  /** The journal, where the close stored it. */
  journal?: Journal;
  /** Why it cannot be closed now, or null where it can. */
  cannotClose: string | null;
}

export interface MonthRecord {
  id: string;
  month: Month;
  /** What one unit of each currency is worth in the base currency. */
  rates: Record<string, Decimal>;
  pack: MonthEndPack | null;
}

export const MONTHS = defineRevisionedTable<MonthRecord>("dn_months", "dn_month_revisions");

export async function loadMonth(store: Store, month: Month): Promise<MonthRecord> {
  const id = derivedId("month", field.parseInput(field.month, month));
  return (await store.find(MONTHS, id))?.body ?? { id, month, rates: {}, pack: null };
}
