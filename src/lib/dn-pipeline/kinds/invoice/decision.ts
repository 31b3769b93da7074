/** Whether an invoice is entered, attached as a copy or left to a person, and as what. */
import type { InvoiceDocument } from "@/lib/ledger";
import { allFindings } from "../../model/assessment";
import type { Reason } from "../../model/reasons";
import type { InvoiceAssessment, InvoiceFacts, InvoiceValues } from "./assessment";
import { balancedBands } from "./totals";
import { priceOfOne } from "./values";

/**
 * The invoice as the ledger takes it, whatever its checks found. Null while a value is missing. Where its sums are
 * wrong, its printed net and VAT stand, and the ledger holds what the lines differ by.
 */
export function documentOf(
  { header, lines, totals }: InvoiceValues,
  candidateId: string,
): InvoiceDocument | null {
  const { supplierId, type, number, date, dueDate, currency, bank, creditedInvoice } = header;
  const { net, tax, vatBands, isReverseCharge } = totals;
  if (!supplierId || !number || !date || !net || !tax || lines.length === 0) return null;
  return {
    ...{ supplierId, type, number, date, dueDate, currency, bank, creditedInvoice, net, candidateId },
    source: "read",
    vat: { bands: balancedBands(vatBands, net, isReverseCharge ? "0" : tax), isReverseCharge },
    lines: lines.map((row) => ({ ...row, net: row.net ?? "0.00", unitPrice: priceOfOne(row) })),
  };
}

/** Figures that equal those which were entered are read rightly, and a person has judged their sums and date. */
const SETTLED_BY_ORIGINAL: Reason[] = ["low_confidence", "ambiguous", "wrong_sums", "implausible_date"];

/** The id of the entered invoice that this is a plain copy of. */
export function plainCopyOf(
  assessment: InvoiceAssessment,
  { entered }: Pick<InvoiceFacts, "entered">,
): string | undefined {
  // An invoice that has no VAT yet takes this copy's, which must then be as sure as for an entry.
  const settled = entered?.vat ? SETTLED_BY_ORIGINAL : ["implausible_date"];
  const isPlain = allFindings(assessment).every(({ reason, repeats }) =>
    reason === "duplicate" ? repeats?.differences.length === 0 : settled.includes(reason),
  );
  return isPlain ? entered?.id : undefined;
}
