/** Enters an invoice or a credit note that has its own lines, whether it was read or keyed. */
import { counted } from "@/lib/counted";
import { groupBy, money } from "../model/amounts";
import { referenceKey } from "../model/identity";
import { invalid } from "../model/inputs";
import { currentParty } from "../model/merged";
import type { LedgerChange } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import { matchAndSave } from "./holds";
import { invoiceName, invoiceTotal, isCredit, quotedNumbers, type Invoice } from "./invoice";
import { invoiceFrom, type InvoiceDocument } from "./invoice-document";
import { findEnteredInvoice, newInvoiceId } from "./invoice-identity";
import { quotesOnlyOrder } from "./order-deliveries";
import { suppliersFreedBy } from "./match-invoices";
import { lineWordingKey, linesOf, referenceTo } from "./positions";

/** Sets each credit against its line on the invoice that the credit note names, where just one line can be meant. */
function setAgainst(creditNote: Invoice, billed: Invoice): void {
  const bills = groupBy(
    linesOf(billed).filter(({ line }) => !isCredit(line)),
    ({ line }) => lineWordingKey(line),
  );
  for (const credit of creditNote.lines.filter(isCredit)) {
    const note = referenceKey(credit.noteNumber ?? "");
    const [bill, another] = (bills.get(lineWordingKey(credit)) ?? []).filter(
      ({ line }) => !note || note === referenceKey(line.noteNumber ?? ""),
    );
    if (!bill || another) continue;
    const noteNumbers = quotedNumbers(bill.line);
    credit.against = referenceTo(bill);
    if (!note && noteNumbers.length > 0 && !quotesOnlyOrder(bill.line))
      credit.assigned = { ...bill.line.assigned, noteNumbers };
  }
}

/** Puts a document in a unit of work, not yet matched. */
export async function stageInvoice(
  work: UnitOfWork,
  document: InvoiceDocument,
  id: string,
): Promise<Invoice> {
  const { store, actor, masterData } = work.change;
  const invoice = invoiceFrom(document, id, actor, masterData);
  const { supplierId, type, creditedInvoice: number, currency } = invoice;
  const billed =
    type === "credit_note" &&
    number &&
    (await findEnteredInvoice(store, masterData.suppliers, { supplierId, type: "invoice", number }));
  if (billed && billed.currency === currency) setAgainst(invoice, billed);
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
