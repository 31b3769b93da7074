/** The supplier's own document, for an invoice that was imported or ticked before it came. */
import type { LedgerChange } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import { invoiceName, invoiceTotal } from "./invoice";
import { storedVat, type InvoiceDocument } from "./invoice-document";
import { putVat } from "./typed-vat";

/** Adds only what the invoice lacks. `terms` must be of a document with the same net. */
export async function attachDocument(
  change: LedgerChange,
  invoiceId: string,
  candidateId: string,
  terms: Pick<InvoiceDocument, "vat" | "dueDate" | "bank"> | null,
): Promise<void> {
  const work = new UnitOfWork(change);
  const invoice = await work.invoices.get(invoiceId);
  invoice.candidateId ??= candidateId;
  const vat = !invoice.vat && terms?.vat;
  if (vat) {
    putVat(invoice, storedVat(vat, invoice.type, invoiceTotal(invoice)));
    invoice.dueDate ??= terms.dueDate ?? undefined;
    invoice.bank ??= terms.bank ?? undefined;
  }
  const summary = `Attached the document of ${invoiceName(invoice)}${vat ? ", and took its VAT from it" : ""}`;
  if (work.save()) change.record({ kind: "invoice_document", subject: invoiceId, summary });
}

/** The invoice keeps its VAT, which may have gone to the accounts. */
export async function detachDocument(
  change: LedgerChange,
  invoiceId: string,
  candidateId: string,
): Promise<void> {
  const work = new UnitOfWork(change);
  const invoice = await work.invoices.get(invoiceId);
  if (invoice.candidateId === candidateId) invoice.candidateId = null;
  const summary = `Removed the document from ${invoiceName(invoice)}`;
  if (work.save()) change.record({ kind: "invoice_document", subject: invoiceId, summary });
}
