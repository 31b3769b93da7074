/** A waiting document that a clerk enters by ticking notes or keying lines, and so not through the desk. */
import { GoodsinError } from "@/lib/errors";
import { INVOICES, type Invoice, type LedgerChange } from "@/lib/ledger";
import { allFindings, isInTheWay } from "../../model/assessment";
import { loadCandidateInput } from "../../model/candidates";
import { DOUBTS_ABOUT_DEBT } from "../../model/reasons";
import type { Candidate } from "../../model/records";
import { checkInvoice, extractInvoiceCandidate } from "./evaluate";
import type { InvoiceCandidate } from "./records";

/**
 * Refuses the invoice while its pages leave a doubt about the debt. They are checked as an invoice of the supplier
 * whom it is entered for, whatever they wait as. It keeps their bank details, for the next to be compared with.
 */
export async function checkEnteredByHand(
  change: LedgerChange,
  candidate: Candidate,
  invoice: Invoice,
): Promise<void> {
  const own = candidate.kind === "invoice" ? (candidate as InvoiceCandidate).typed : {};
  const typed = { ...own, supplierId: invoice.supplierId };
  const input = await loadCandidateInput(change.store, { ...candidate, typed });
  const { assessment } = await checkInvoice(change.store, extractInvoiceCandidate(input));
  const doubts = allFindings(assessment).filter(({ reason }) => DOUBTS_ABOUT_DEBT.includes(reason));
  const open = doubts.find(isInTheWay);
  if (open) {
    const message = `Nothing was entered. ${open.message} Settle this first at the review desk, with the document as an invoice of this supplier's.`;
    throw new GoodsinError("needs_review", message, { status: 409, details: { reason: open.reason } });
  }
  const { bank } = assessment.header;
  if (bank) change.put(INVOICES, { ...invoice, bank });
  const overrides = doubts.map(({ key, message }) => ({ what: message, why: typed.accepted?.[key] ?? "" }));
  change.recordOverrides(overrides, invoice.ledgerDate);
}
