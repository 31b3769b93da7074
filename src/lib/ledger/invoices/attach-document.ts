/** The supplier's own document, for an invoice that was imported or ticked before it came. */
import type { LedgerChange } from "../storage/change";
import { invoiceName, invoiceTotal } from "./invoice";
import { storedVat, type InvoiceDocument } from "./invoice-document";
import { INVOICES } from "./invoice-table";
import { getInvoice } from "./load-invoices";

/** Adds only what the invoice lacks. `terms` must be of a document with the same net. */
export async function attachDocument(
  change: LedgerChange,
  invoiceId: string,
  candidateId: string,
  terms: Pick<InvoiceDocument, "vat" | "dueDate" | "bank"> | null,
): Promise<void> {
  const invoice = await getInvoice(change.store, invoiceId);
  const vat = !invoice.vat && terms?.vat && storedVat(terms.vat, invoice.type, invoiceTotal(invoice));
  const [band, another] = vat ? vat.bands : [];
  change.put(INVOICES, {
    ...(terms?.dueDate && { dueDate: terms.dueDate }),
    ...(terms?.bank && { bank: terms.bank }),
    ...invoice,
    ...(vat && { vat }),
    candidateId: invoice.candidateId ?? candidateId,
    lines: band && !another ? invoice.lines.map((line) => ({ ...line, vatRate: band.rate })) : invoice.lines,
  });
  const summary = `Gave ${invoiceName(invoice)} its document${vat ? " and its VAT" : ""}`;
  change.record({ kind: "invoice_document", subject: invoiceId, summary });
}

/** The invoice keeps its VAT, which may have gone to the accounts. */
export async function detachDocument(
  change: LedgerChange,
  invoiceId: string,
  candidateId: string,
): Promise<void> {
  const invoice = await getInvoice(change.store, invoiceId);
  if (invoice.candidateId !== candidateId) return;
  change.put(INVOICES, { ...invoice, candidateId: null });
  change.record({
    kind: "invoice_document",
    subject: invoiceId,
    summary: `Took its document off ${invoiceName(invoice)}`,
  });
}
