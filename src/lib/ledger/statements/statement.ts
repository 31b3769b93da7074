import Big from "big.js";
import type { InvoiceType } from "../invoices/invoice-terms";
import { sumBy } from "../model/amounts";
import type { Day, Decimal } from "../model/types";

/** An adjustment is anything else that moves the balance, such as a settlement discount, interest or a refund. */
export type EntryType = InvoiceType | "payment" | "adjustment";

export interface StatementEntry {
  type: EntryType;
  number: string | null;
  /** What a second reader made of the number on a scan, where the two differ. */
  secondNumber?: string;
  date: Day | null;
  /** With VAT. It is positive, but for an adjustment that lowers the balance. */
  amount: Decimal;
  /** The part of `amount` that is not yet settled. Null where that is all of it. */
  outstanding: Decimal | null;
}

/** A supplier's list of what it has billed and been paid. It changes nothing that is owed. */
export interface Statement {
  supplierId: string;
  date: Day;
  /** The first day that it covers, where it says so. */
  from: Day | null;
  currency: string;
  /** Null on an open-item statement, which lists what is unpaid and brings nothing forward. */
  broughtForward: Decimal | null;
  /** Null where a person filed it without one. */
  balance: Decimal | null;
  entries: StatementEntry[];
}

export const lowersBalance = (type: EntryType | null): boolean =>
  type === "credit_note" || type === "payment";

/** The balance that the entries come to. */
export function balanceOf({ broughtForward, entries }: Pick<Statement, "broughtForward" | "entries">): Big {
  return sumBy(entries, ({ type, amount, outstanding }) =>
    new Big(outstanding ?? amount).times(lowersBalance(type) ? -1 : 1),
  ).plus(broughtForward ?? 0);
}
