/** What a supplier's own invoice says beyond its goods and prices. */
import type { CostOrigin, Day, Decimal } from "../model/types";

export type InvoiceType = "invoice" | "credit_note";

export const INVOICE_TYPES: Record<InvoiceType, string> = { invoice: "Invoice", credit_note: "Credit note" };

/** The part of an invoice that is taxed at one rate, which is a percentage. */
export interface VatBand {
  rate: Decimal;
  net: Decimal;
  tax: Decimal;
}

/** The supplier's own figures, with the signs of the invoice's lines. Under the reverse charge each `tax` is 0. */
export interface InvoiceVat {
  bands: VatBand[];
  isReverseCharge: boolean;
}

/** Where the supplier asks to be paid, in letters and digits alone. */
export interface BankDetails {
  iban: string | null;
  sortCode: string | null;
  accountNumber: string | null;
}

/** Both days are charged. */
export interface HirePeriod {
  from: Day;
  to: Day;
}

/** Where a person, or a standing rule, put a line that is no goods on any order. */
export interface Coding {
  account: string | null;
  /** Null for an overhead. */
  siteId: string | null;
  costCode: string | null;
}

export interface Cost extends Coding {
  amount: Decimal;
}

/** Part of what a passed line adds to a job's cost beyond the goods that it cleared: a variance or a charge. */
export interface ExtraCost extends CostOrigin {
  /** Its place on the invoice, from 1. */
  line: number;
  day: Day;
  amount: Decimal;
}

/** `unknown` may be in the accounts already. `in_full` is to be exported though lines are on hold. */
export type AccountsMark = "unknown" | "to_export" | "in_full" | "in_accounts";

export interface ExportRecord {
  number: number;
  /** Where the accounts have its net. */
  costs: Cost[];
  /** Its lines were coded, or found other notes, since. */
  isRecoded?: true;
}
