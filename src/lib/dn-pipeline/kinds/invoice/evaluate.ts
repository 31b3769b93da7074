import { messageOf } from "@/lib/errors";
import { MAX_INVOICE_LINES } from "@/lib/ledger";
import type { Store } from "@/lib/store";
import { blockersAmong } from "../../model/assessment";
import type { CandidateInput } from "../../model/candidates";
import { forInvoices } from "../../model/reference-data";
import { sameJson } from "../../model/same-json";
import { isExtractionFresh, type Trigger } from "../../model/triggers";
import type { Evaluation, Extraction } from "../document-kind";
import { assessInvoice } from "./assess";
import type { InvoiceAssessment, InvoiceCheckInput } from "./assessment";
import { plainCopyOf } from "./decision";
import { extractInvoice } from "./extract/extract-invoice";
import { loadInvoiceFacts, loadPostedQuantities, loadQuotedOrders, loadUsualCurrency } from "./facts";
import type { ExtractedInvoice } from "./fields";
import { invoiceFields, type InvoiceCandidate } from "./records";
import { resolveTotals } from "./totals";
import { withPostedTickets } from "./posted-tickets";
import { resolveInvoiceHeader, resolveInvoiceLines, supplierOf } from "./values";

export interface InvoiceExtraction extends Extraction {
  extracted: ExtractedInvoice;
}

export interface InvoiceEvaluation extends Evaluation {
  input: InvoiceCheckInput;
  assessment: InvoiceAssessment;
}

function extractOrDoubt({ candidate, source, referenceData }: CandidateInput): ExtractedInvoice {
  const { supplierId } = (candidate as InvoiceCandidate).typed;
  try {
    const extracted = extractInvoice(source, forInvoices(referenceData), { supplierId });
    // One line too many is enough for the checks to refuse it, and the record stays small enough to store.
    return { ...extracted, lines: extracted.lines.slice(0, MAX_INVOICE_LINES + 1) };
  } catch (error) {
    const message = `The pages could not be understood (${messageOf(error)}). Key the invoice from its picture.`;
    return { ...extractInvoice({ pages: [] }, referenceData), doubts: [{ reason: "unreadable", message }] };
  }
}

export function extractInvoiceCandidate(input: CandidateInput, triggers?: Trigger[]): InvoiceExtraction {
  const { extracted: stored } = input.candidate as InvoiceCandidate;
  // Every entry needs the ledger's lease, so a process enters one invoice at a time.
  return {
    ...input,
    extracted: (isExtractionFresh(triggers) && stored) || extractOrDoubt(input),
    contentionKey: "ledger",
  };
}

/** Loads the ledger's facts, and has `assessInvoice` run the checks on them. */
export async function checkInvoice(
  store: Store,
  extraction: Omit<InvoiceExtraction, "contentionKey">,
  triggers?: Trigger[],
): Promise<InvoiceEvaluation> {
  const { candidate, source, referenceData } = extraction;
  const { masterData } = referenceData;
  const { typed, pageIds, assessment: previous } = candidate as InvoiceCandidate;
  const supplierId = supplierOf(extraction.extracted, typed, masterData)?.id ?? null;
  const postedQuantities = supplierId
    ? await loadPostedQuantities(store, supplierId, extraction.extracted)
    : {};
  const extracted = withPostedTickets(extraction.extracted, postedQuantities);
  const lines = resolveInvoiceLines(extracted, typed, pageIds);
  const orders = await loadQuotedOrders(store, masterData, supplierId, lines);
  const currency =
    typed.currency ??
    extracted.currency?.value ??
    orders[0]?.currency ??
    (await loadUsualCurrency(store, masterData, supplierId));
  const header = resolveInvoiceHeader(extracted, typed, masterData, currency);
  const values = { header, lines, totals: resolveTotals(extracted, typed, lines) };
  const facts = {
    postedQuantities,
    ...(await loadInvoiceFacts(store, { ...extraction, extracted }, values, orders)),
  };
  const input = { ...values, ...facts, extracted, typed, pageIds, referenceData };

  // A new extraction is new input to every check.
  const since =
    triggers && previous && sameJson(extracted, candidate.extracted) ? { previous, triggers } : undefined;
  const assessment = assessInvoice(input, since);
  const added = lines.filter(({ extractedIndex }) => extractedIndex === null);
  return {
    ...{ candidate, source, input, assessment },
    fields: invoiceFields(extracted, assessment, orders, candidate.edited),
    searchWords: [
      header.supplierName,
      header.number,
      header.date,
      ...added.map((row) => row.description),
    ].flatMap((text) => text || []),
    isProven: blockersAmong(assessment, "goodsin") === null,
    copyOf: plainCopyOf(assessment, facts),
  };
}
