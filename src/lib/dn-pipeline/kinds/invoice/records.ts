import type { Order } from "@/lib/ledger";
import type { Collection } from "@/lib/store";
import { digest } from "../../check/digest";
import { allFindings, reasonsOf, shownFindingKeys, type Finding } from "../../model/assessment";
import { CANDIDATES, type Candidate } from "../../model/records";
import type { Evaluation } from "../document-kind";
import { INVOICE_CHECKS } from "./assess";
import type { InvoiceAssessment } from "./assessment";
import type { ExtractedInvoice } from "./fields";
import type { TypedInvoice } from "./typed";

/** A candidate, with the shapes that an invoice or a credit note stores in it. */
export interface InvoiceCandidate extends Candidate {
  typed: TypedInvoice;
  extracted: ExtractedInvoice | null;
  assessment: InvoiceAssessment | null;
}

export const INVOICE_CANDIDATES = CANDIDATES as Collection<InvoiceCandidate>;

/** Every finding, accepted or not. The store does not keep the order of JSON keys, so this gives the checks' order. */
export function invoiceFindings({ results }: InvoiceAssessment): Finding[] {
  const inOrder = Object.keys(INVOICE_CHECKS).flatMap((name) =>
    results[name] ? [[name, results[name]]] : [],
  );
  return allFindings({ results: Object.fromEntries(inOrder) });
}

/** A hash of the figures and findings on a clerk's screen. Entering is refused if it no longer matches. */
export function invoiceEtag(assessment: InvoiceAssessment, revision: number): string {
  const { header, totals, lines } = assessment;
  const { type, supplierId, number, date, dueDate, currency } = header;
  return digest(
    revision,
    [type, supplierId, number, date, dueDate, currency, totals.net, totals.tax],
    totals.vatBands.map(({ rate, net, tax }) => [rate, net, tax]),
    lines.map(({ quantity, net, noteNumber, orderNumber }) => [quantity, net, noteNumber, orderNumber]),
    shownFindingKeys(assessment),
  );
}

/** What a check stores in an invoice's candidate. It has no site, so that site staff never find it. */
export function invoiceFields(
  extracted: ExtractedInvoice,
  assessment: InvoiceAssessment,
  [order, another]: Order[],
  edited: boolean,
): Evaluation["fields"] {
  const { header } = assessment;
  const short = (text: string | null | undefined): string => text?.slice(0, 500) ?? "";
  const open = allFindings(assessment).filter(({ accepted }) => !accepted);
  const onlyOrder = another ? undefined : order;
  return {
    ...{ extracted, assessment, site: "" },
    supplier: header.supplierId ?? "",
    supplierName: short(header.supplierName),
    number: short(header.number),
    date: header.date ?? "",
    order: onlyOrder?.id ?? "",
    orderNumber: short(onlyOrder?.number),
    identity: short(header.identity),
    reasons: reasonsOf(open, edited),
    urgent: open.some(({ reason, repeats }) => reason === "duplicate" && !!repeats?.differences.length),
  };
}
