/** An invoice's lines and findings, each with its region on the page. */
import {
  invoiceFindings,
  resolveInvoiceLines,
  type InvoiceCandidate,
  type InvoiceRow,
  type PageWithReading,
} from "@/lib/dn-pipeline";
import { doubtBehind, type DeskFinding } from "./highlights";
import { regionOf, type PageRegion } from "./page-views";

export interface InvoiceLineView extends InvoiceRow {
  region: PageRegion | null;
  fieldRegions: Partial<Record<keyof InvoiceRow, PageRegion | null>>;
}

/** The lines as they now stand. Those that a clerk removed are among them, so that they can be put back. */
export function invoiceLineViews(
  { extracted, typed, pageIds }: InvoiceCandidate,
  pages: PageWithReading[],
): InvoiceLineView[] {
  if (!extracted) return [];
  const lines = typed.lines?.map((line) => ({ ...line, removed: line.source === null && line.removed }));
  return resolveInvoiceLines(extracted, { lines }, pageIds).map((row) => {
    const read = extracted.lines[row.extractedIndex ?? -1];
    const fieldRegions = {
      quantity: regionOf(pages, read?.quantity),
      unitPrice: regionOf(pages, read?.unitPrice),
      net: regionOf(pages, read?.net),
      noteNumber: regionOf(pages, read?.noteNumber),
      orderNumber: regionOf(pages, read?.order),
    };
    return { ...row, region: regionOf(pages, read), fieldRegions };
  });
}

export function invoiceDeskFindings(
  { assessment, extracted }: InvoiceCandidate,
  pages: PageWithReading[],
): DeskFinding[] {
  if (!assessment || !extracted) return [];
  return invoiceFindings(assessment).map((finding, _, findings) => {
    const { field, total, line, reason } = finding;
    const row = assessment.lines[line ?? -1];
    const index = row?.extractedIndex ?? undefined;
    const name = reason === "bank_changed" ? "bank" : total === "vatBands" ? "tax" : (total ?? field);
    const value = name && name !== "order" ? extracted[name] : null;
    const doubt = doubtBehind(finding, findings, extracted.doubts, index);
    const alternatives = reason === "ambiguous" && field && value ? value.alternatives : [];
    return {
      ...finding,
      lineKey: row?.key ?? null,
      region: regionOf(pages, doubt) ?? regionOf(pages, value ?? extracted.lines[index ?? -1]),
      alternatives: alternatives.filter((reading) => typeof reading === "string"),
    };
  });
}
