import { sumBy } from "@/lib/ledger/pure";
import { layoutsOf } from "../../../layout/stored-layout";
import type { PageLayout } from "../../../layout/types";
import type { PageReading } from "../../../model/page-reading";
import type { ReferenceData } from "../../../model/reference-data";
import { xmlOf } from "../../../model/xml-document";
import type { ExtractedInvoice } from "../fields";
import { accountForInvoice } from "./header/account-for-invoice";
import { findInvoiceSupplier, readInvoiceHeader } from "./header/read-header";
import { toInvoiceLines } from "./lines/invoice-lines";
import { otherReferences } from "./lines/other-references";
import { readLines } from "./lines/read-lines";
import { signedAmount } from "./lines/vat-rates";
import { invoiceFromXml } from "./xml/invoice-from-xml";

/**
 * Reads one invoice or credit note from its XML, or from the words of its pages. A page with no reading failed to read.
 * `known.supplierId` is the supplier that a clerk picked, whose orders then apply.
 */
export function extractInvoice(
  { pages }: { pages: { reading: PageReading | null }[] },
  referenceData: ReferenceData,
  known: { supplierId?: string } = {},
): ExtractedInvoice {
  const readings = pages.map(({ reading }) => reading);
  const layouts = layoutsOf(readings);
  const readPrint = (supplierId?: string): ExtractedInvoice =>
    invoiceFromPrint(layouts, pages.length, referenceData, supplierId);
  const { document, isDrawn } = xmlOf(readings) ?? {};
  return document?.type === "invoice"
    ? invoiceFromXml(document, layouts, referenceData, known.supplierId, isDrawn ? null : readPrint)
    : readPrint(known.supplierId);
}

function invoiceFromPrint(
  layouts: PageLayout[],
  pageCount: number,
  referenceData: ReferenceData,
  supplierId?: string,
): ExtractedInvoice {
  const supplier = findInvoiceSupplier(layouts, referenceData, supplierId);
  const printed = readLines(layouts, referenceData, supplier.onFile?.id ?? null);
  const { inTable } = printed;
  const {
    fields,
    foot,
    job: labelledJob,
  } = readInvoiceHeader(layouts, supplier, {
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
  ].map((line) => ({ ...line, jobReference: line.jobReference ?? labelledJob }));
  const invoice = { ...fields, vatBands, lines, doubts: [...fields.doubts, ...table.doubts] };
  const read = { invoice, supplier, foot, inTable, pageCount };
  return {
    ...invoice,
    areNotesUnlabelled: printed.areNotesUnlabelled,
    otherReferences: otherReferences(printed, invoice),
    doubts: [...invoice.doubts, ...accountForInvoice(layouts, referenceData, read)],
  };
}
