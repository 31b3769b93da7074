/** Enters an invoice or a credit note that has its own lines, whether it was read or keyed. */
import { counted } from "@/lib/counted";
import { money } from "../model/amounts";
import { invalid } from "../model/inputs";
import { currentParty } from "../model/merged";
import type { LedgerChange } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import { matchAndSave } from "./holds";
import { invoiceName, invoiceTotal, type Invoice } from "./invoice";
import { invoiceFrom, type InvoiceDocument } from "./invoice-document";
import { findEnteredInvoice, newInvoiceId } from "./invoice-identity";
import { suppliersFreedBy } from "./match-invoices";
import { setAgainst } from "./set-against";

/** Puts a document in a unit of work, not yet matched. */
export async function stageInvoice(
  work: UnitOfWork,
  document: InvoiceDocument,
  id: string,
): Promise<Invoice> {
  const { store, actor, masterData } = work.change;
  const invoice = invoiceFrom(document, id, actor, masterData);
  const { supplierId, type, creditedInvoice: number } = invoice;
  const billed =
    type === "credit_note" &&
    number &&
    (await findEnteredInvoice(store, masterData.suppliers, { supplierId, type: "invoice", number }));
  if (billed) setAgainst(invoice, billed);
  work.invoices.add(invoice);
  return invoice;
}

/** The document under today's id of its supplier, who may have been merged since it was read. */
export function withCurrentSupplier(
  { masterData }: LedgerChange,
  document: InvoiceDocument,
): InvoiceDocument {
  const supplier = currentParty(masterData.suppliers, document.supplierId);
  if (!supplier) throw invalid("supplierId", "Choose a supplier who is on file.");
  return { ...document, supplierId: supplier.id };
}

/**
 * Stores and matches a document, and records that as the change's audit. Throws `invoice_exists` for a repeat.
 * A change takes one document, and its caller has judged the dates.
 */
export async function addInvoice(
  change: LedgerChange,
  given: InvoiceDocument,
  beforeMatching?: (invoice: Invoice) => void,
): Promise<Invoice> {
  const document = withCurrentSupplier(change, given);
  const { id, replacesWithdrawn } = await newInvoiceId(change.store, change.masterData.suppliers, document);
  const work = new UnitOfWork(change);
  const invoice = await stageInvoice(work, document, id);
  beforeMatching?.(invoice);
  await matchAndSave(work, replacesWithdrawn ? [invoice.supplierId] : await suppliersFreedBy(work, invoice));
  const total = `${invoice.currency} ${money(invoiceTotal(invoice))}`;
  const summary = `Entered ${invoiceName(invoice)} for ${total}, with ${counted(document.lines.length, "line")}`;
  change.record({ kind: "invoice", subject: id, summary });
  return invoice;
}
