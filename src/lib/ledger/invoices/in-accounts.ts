/** Whether an invoice is in the firm's accounts program, and what may change once it is. */
import { isDeepStrictEqual } from "node:util";
import { GoodsinError } from "@/lib/errors";
import { money } from "../model/amounts";
import { invoiceName, invoiceTotal, type Invoice } from "./invoice";
import type { AccountsMark } from "./invoice-terms";

type Marked = Pick<Invoice, "accounts" | "source" | "enteredBy">;

/** A file may have come from the accounts, and an invoice of store format 11 may have been keyed there. */
export const markOf = ({ accounts, source, enteredBy }: Marked): AccountsMark =>
  accounts ?? (source === "file" || enteredBy === undefined ? "unknown" : "to_export");

export const isToExport = (invoice: Invoice): boolean =>
  !invoice.withdrawn && !invoice.exported && ["to_export", "in_full"].includes(markOf(invoice));

/** One that replaces a withdrawn invoice may be in the accounts, if that one was or may have been. */
export function inheritDoubt(invoice: Invoice, replaced: Invoice): void {
  if (["unknown", "in_accounts"].includes(markOf(replaced))) invoice.accounts = "unknown";
}

function figuresOf(invoice: Invoice): unknown {
  const { type, number, date, ledgerDate, dueDate, currency, vat, withdrawn } = invoice;
  return [type, number, date, ledgerDate, dueDate, currency, vat, withdrawn, money(invoiceTotal(invoice))];
}

const codingsOf = ({ lines }: Invoice): unknown => lines.map(({ coding, noteIds }) => [coding, noteIds]);

/**
 * Every edit of an invoice passes through this. An exported one keeps its figures. Its lines may still be coded or
 * find their notes, since a dispute must be settled, and it is then flagged for a clerk to follow in the accounts.
 */
export function guardExported(before: Invoice, after: Invoice): void {
  if (!before.exported || !after.exported) return;
  if (!isDeepStrictEqual(figuresOf(before), figuresOf(after)))
    throw new GoodsinError(
      "invoice_exported",
      `The ${invoiceName(before)} went to your accounts in export ${before.exported.number}. Delete it there and take it back here first, or ask for a credit note.`,
      { status: 409 },
    );
  if (!isDeepStrictEqual(codingsOf(before), codingsOf(after))) after.exported.isRecoded = true;
}
