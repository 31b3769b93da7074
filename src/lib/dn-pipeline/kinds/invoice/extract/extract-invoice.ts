import { sumBy } from "@/lib/ledger/pure";
import { layoutsOf } from "../../../layout/stored-layout";
import type { PageReading } from "../../../model/page-reading";
import type { ReferenceData } from "../../../model/reference-data";
import type { ExtractedInvoice } from "../fields";
import { accountForInvoice } from "./header/account-for-invoice";
import { findInvoiceSupplier, readInvoiceHeader } from "./header/read-header";
import { toInvoiceLines } from "./lines/invoice-lines";
import { readLines } from "./lines/read-lines";
import { signedAmount } from "./lines/vat-rates";

/**
 * Reads one invoice or credit note from the words of its pages. A page with no reading failed to read.
 * `known.supplierId` is the supplier that a clerk picked, whose orders then apply.
 */
export function extractInvoice(
  { pages }: { pages: { reading: PageReading | null }[] },
  referenceData: ReferenceData,
  known: { supplierId?: string } = {},
): ExtractedInvoice {
  const layouts = layoutsOf(pages.map(({ reading }) => reading));
  const supplier = findInvoiceSupplier(layouts, referenceData, known.supplierId);
  const printed = readLines(layouts, referenceData, supplier.onFile?.id ?? null);
  const { inTable } = printed;
  const { fields, foot, references } = readInvoiceHeader(layouts, referenceData, supplier, {
    tokens: inTable,
    amounts: printed.lines.map(signedAmount),
  });
  const totals = {
    type: fields.type,
    net: fields.net?.value ?? null,
    gross: fields.gross?.value ?? null,
    amongTotals: sumBy(foot.linesAmongTotals, ({ net }) => net.value).toFixed(),
    vatCodes: foot.vatCodes,
  };
  // The lines' own rates help to find the bands, and the bands then explain the other lines' rates.
  const vatBands = foot.vatBandsOf(
    [...toInvoiceLines(printed, { ...totals, vatBands: [] }).lines, ...foot.linesAmongTotals].map(
      ({ net, vatRate }) => ({ net: net.value, vatRate }),
    ),
  );
  const table = toInvoiceLines(printed, { ...totals, vatBands });
  const { note = null, order = null, job = null } = printed.references;
  const lines = [
    ...table.lines,
    ...foot.linesAmongTotals.map((line) => ({ ...line, noteNumber: note, order, jobReference: job })),
  ].map((line) => ({ ...line, jobReference: line.jobReference ?? references.jobReference }));
  const invoice = { ...fields, vatBands, lines, doubts: [...fields.doubts, ...table.doubts] };
  const read = { invoice, supplier, foot, inTable, pageCount: pages.length };
  return { ...invoice, doubts: [...invoice.doubts, ...accountForInvoice(layouts, referenceData, read)] };
}
