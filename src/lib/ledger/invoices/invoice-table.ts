/** How invoices are stored, and the columns by which they are found. */
import Big from "big.js";
import { z } from "zod";
import { defineCollection, stored, withAllFields } from "@/lib/store";
import { awaitsApproval } from "../approval/approval";
import { disputeOf, invoiceBlockers } from "../exports/invoice-blockers";
import { invoiceCostColumns } from "../jobs/stored-costs";
import { money, sumBy } from "../model/amounts";
import { latest } from "../model/days";
import { referenceKey } from "../model/identity";
import type { Day, Decimal } from "../model/types";
import { defineRevisionedTable, type RevisionedTable } from "../storage/tables";
import { mayHaveGoodsElsewhere } from "./charge-or-goods";
import { isToExport, markOf } from "./in-accounts";
import {
  invoiceGross,
  invoiceTotal,
  isCredit,
  isDiscount,
  pastHold,
  quotedIdentities,
  quotedNumbers,
  savedOn,
  typeByTotal,
  waitingLines,
  quotesNoNote,
  type Hold,
  type Invoice,
  type InvoiceLine,
  type LineReference,
  type SetOff,
} from "./invoice";

/** Format 11 paired one credit with one bill, and each held the other's amount as its `offset`. */
interface Format11Line extends InvoiceLine {
  offset: (LineReference & { amount: Decimal }) | null;
  formerHold?: Hold & { creditedOn?: Day };
}

function upgradeLine(invoice: Invoice, { offset, formerHold: former, ...line }: Format11Line): InvoiceLine {
  const { creditedOn = invoice.ledgerDate, ...formerHold } = former ?? {};
  const paired = offset && isCredit(line) ? { invoiceId: offset.invoiceId, line: offset.line } : null;
  const passed = {
    quantity: sumBy(line.cleared, ({ quantity }) => quantity).toFixed(),
    amount: money(new Big(line.amount).plus(offset?.amount ?? 0)),
    from: creditedOn,
  };
  return {
    ...line,
    ...(former && { formerHold: formerHold as Hold }),
    decision: paired ? null : line.decision,
    passed: line.status === "cleared" ? passed : null,
    against: paired,
    setOffs: offset ? [upgradeOffset(line, offset, creditedOn)] : [],
    varianceMoved: paired ? money(new Big(line.amount).neg()) : (offset?.amount ?? "0"),
  };
}

/** What was set off is the credit's amount, on both sides. */
function upgradeOffset(
  line: InvoiceLine,
  offset: LineReference & { amount: Decimal },
  ledgerDate: Day,
): SetOff {
  const amount = isCredit(line) ? money(new Big(line.amount).neg()) : offset.amount;
  return { ...offset, amount, ledgerDate, isPassed: line.status !== "dismissed" };
}

const body = stored<Invoice>().transform((invoice) => ({
  ...invoice,
  // Format 11 stored no type.
  type: invoice.type ?? typeByTotal(invoiceTotal(invoice)),
  lines: invoice.lines.map((line) => ("offset" in line ? upgradeLine(invoice, line as Format11Line) : line)),
}));

/** How an invoice's `awaits` column names a note. */
export const awaitedKey = (identity: string): string => `|${identity.slice(identity.indexOf(":") + 1)}|`;

/** How it names an order, whose next delivery a line may take. */
export const awaitedOrderKey = (orderNumber: string): string => `|#${referenceKey(orderNumber)}|`;

/** How it names the invoice that a held credit note is for. */
export const awaitedInvoiceKey = (number: string): string => `|=${referenceKey(number)}|`;

/** It has a line that may take a note with no order. */
export const NOTE_WITHOUT_ORDER = "|+|";

/** It has a held credit that quotes no note, which a bill that quotes none may cancel. */
export const CREDIT_WITHOUT_NOTE = "|-|";

export const awaitedKeysIn = (awaits: string): string[] => awaits.match(/\|[^|]*\|/g) ?? [];

function keysAwaitedBy(invoice: Invoice): string[] {
  const unnumbered = waitingLines(invoice).filter((line) => !line.noteNumber && !line.assigned);
  const hasCredit = unnumbered.some((line) => isCredit(line) && !line.isDifference && !isDiscount(line));
  return [
    // A note's history names the invoices that have cleared it. These keys find the others that quote it.
    ...invoice.lines.flatMap((line) =>
      line.cleared[0] ? [] : quotedIdentities(invoice, line).map(awaitedKey),
    ),
    ...unnumbered.flatMap(({ orderNumber }) => (orderNumber ? awaitedOrderKey(orderNumber) : [])),
    ...(hasCredit ? [CREDIT_WITHOUT_NOTE] : []),
    ...(unnumbered.some(quotesNoNote) ? [NOTE_WITHOUT_ORDER] : []),
    ...(invoice.creditedInvoice && waitingLines(invoice)[0]
      ? [awaitedInvoiceKey(invoice.creditedInvoice)]
      : []),
  ];
}

function accountsColumn(invoice: Invoice): string {
  if (invoice.exported) return invoice.exported.isRecoded ? "recoded" : "exported";
  return invoice.withdrawn ? "withdrawn" : markOf(invoice);
}

function columnsOf(invoice: Invoice): Record<string, string | number | boolean> {
  return {
    supplierId: invoice.supplierId,
    number: invoice.number,
    date: invoice.date,
    waiting: waitingLines(invoice).length > 0,
    lacksGoods: invoice.lines.some(
      (line) => mayHaveGoodsElsewhere(invoice, line) && (line.noteIds[0] || !quotedNumbers(line)[0]),
    ),
    hasSaved: !invoice.withdrawn && invoice.lines.some((line) => savedOn(line).gt(0)),
    candidateId: invoice.candidateId ?? "",
    isWithdrawn: !!invoice.withdrawn,
    hasBank: !!invoice.bank && !invoice.withdrawn,
    accounts: accountsColumn(invoice),
    isReady: isToExport(invoice) && [...invoiceBlockers(invoice)].length === 0,
    isPayable: !!invoice.vat && !invoice.withdrawn && !disputeOf(invoice) && !awaitsApproval(invoice),
    awaitsApproval: awaitsApproval(invoice),
    approverIds: invoice.approval?.shares.flatMap(({ approved }) => approved?.by?.id ?? []).join() ?? "",
    approvalRevision: invoice.approval?.events.at(-1)?.revision ?? 0,
    currency: invoice.currency,
    gross: money(invoiceGross(invoice) ?? "0"),
    dueDate: invoice.dueDate ?? "",
    releasedOn: latest("", ...invoice.lines.flatMap((line) => pastHold(invoice, line)?.releasedOn ?? [])),
    awaits: [...new Set(keysAwaitedBy(invoice))].join(""),
    ...invoiceCostColumns(invoice),
  };
}

export const INVOICES: RevisionedTable<Invoice> = {
  ...defineRevisionedTable<Invoice>("dn_invoices", "dn_invoice_revisions", columnsOf),
  ...withAllFields(defineCollection("dn_invoices", { body })),
};

export const INVOICE_HEADINGS = defineCollection("dn_invoice_headings", {
  supplierId: z.string(),
  date: z.string(),
  awaits: z.string(),
});
