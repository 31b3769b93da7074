import Big from "big.js";
import { money, type Decimal } from "@/lib/ledger/pure";
import { defineCheck } from "../../../check/define-check";
import { lineName, READING_TRIGGERS } from "../../../check/common-checks";
import type { Trigger } from "../../../model/triggers";
import type { InvoiceCheckInput, InvoiceHeader, InvoiceRow } from "../assessment";

export const defineInvoiceCheck = defineCheck<InvoiceCheckInput>;

/** What can change any of an invoice's figures. The supplier's lessons bear on how they are read. */
export const FIGURE_TRIGGERS: Trigger[] = [...READING_TRIGGERS, "supplier", "lines", "totals"];

export const nounOf = ({ type }: Pick<InvoiceHeader, "type">): string =>
  type === "credit_note" ? "credit note" : "invoice";

/** A weekly invoice has many lines that are worded alike, so the name has the ticket too. */
export const rowName = (row: InvoiceRow, at: number): string =>
  `${lineName(row, at)}${row.noteNumber ? ` on ${row.noteNumber}` : ""}`;

/** Such as "10.00 more". */
export function byHowMuch(stated: Big | Decimal, expected: Big | Decimal): string {
  const difference = new Big(stated).minus(expected);
  return `${money(difference.abs())} ${difference.gt(0) ? "more" : "less"}`;
}
