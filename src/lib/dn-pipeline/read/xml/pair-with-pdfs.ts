// Finds the PDF that shows an e-invoice, among those that came in the same file. The two are then one document.
import { parse } from "node:path";
import { findTitle } from "../../extract/header/title";
import { indexPrint, type Print } from "../../extract/xml/print";
import { layOutPage } from "../../layout/page-layout";
import type { PrintedKind } from "../../model/fields";
import type { ListedDocument } from "../../model/file-contents";
import { sameJson } from "../../model/same-json";
import { documentCacheKey, openDocument } from "../files/document";
import { withPdfPage } from "../files/pdf";
import type { SourceFile } from "../reader";

interface PdfFace {
  pdf: ListedDocument;
  /** Null where it has no title, or no text of its own. */
  title: PrintedKind | null;
  print: Print;
}

/** Any two signs are enough. One alone may be chance, or a timesheet that quotes the invoice. */
const MIN_SIGNS = 2;

const isDrawnInvoice = ({ extension, xml }: ListedDocument): boolean =>
  extension === "xml" && xml?.kind !== "delivery_note";

/** A PDF with one e-invoice attached shows that invoice, as Factur-X does. It may carry it twice, or in two syntaxes. */
export function withOwnXml([pdf, ...attached]: ListedDocument[], attachmentCount: number): ListedDocument[] {
  const invoices = attached.filter(isDrawnInvoice);
  const xml = invoices[0]?.xml;
  const isSame = (other: ListedDocument): boolean =>
    sameJson({ ...other.xml, route: [] }, { ...xml, route: [] });
  if (!xml || !invoices.every(isSame)) return [pdf!, ...attached];
  const hasAttachments = attachmentCount > invoices.length;
  return [{ ...pdf!, xml, hasAttachments }, ...attached.filter((each) => !invoices.includes(each))];
}

/** The first page has the title and the number, and the last the total. */
async function faceOf(file: SourceFile, pdf: ListedDocument): Promise<PdfFace> {
  const { readTextLayer } = await import("../text-layer/read-text-layer");
  const address = { file, route: pdf.route! };
  const layouts = [];
  for (const index of new Set([0, pdf.pageCount - 1])) {
    const content = await openDocument(address);
    // A page that cannot be read is no reason to refuse its file. It fails when it is asked for.
    const page = await withPdfPage(content, documentCacheKey(address), index, "text", readTextLayer).catch(
      () => null,
    );
    if (page) layouts.push(layOutPage(page.reading, index));
  }
  const { kind, titled } = findTitle(layouts.slice(0, 1));
  return { pdf, title: titled ? kind : null, print: indexPrint(layouts) };
}

/** The number counts for a little more, so that it decides between invoices of one amount. */
function signsOf(drawn: ListedDocument, { pdf, title, print }: PdfFace): number {
  const { kind, number, gross } = drawn.xml!;
  const hasNumber = number !== null && print.findReference(number) !== undefined;
  // A negative invoice is a credit note that is titled as an invoice.
  const isNegativeInvoice = title === "invoice" && Number(gross) < 0 && hasNumber;
  if (title && title !== kind && !isNegativeInvoice) return 0;
  const hasTotal = gross !== null && print.findFigures(gross).length > 0;
  const isNamedAlike = parse(pdf.name).name.toLowerCase() === parse(drawn.name).name.toLowerCase();
  return 1.5 * Number(hasNumber) + Number(hasTotal) + Number(isNamedAlike) + Number(title !== null);
}

/** Gives each e-invoice's PDF its XML, and leaves out the pages that would have been drawn for it. */
export async function pairWithPdfs(file: SourceFile, documents: ListedDocument[]): Promise<ListedDocument[]> {
  // XML that a PDF here carries already is only a copy.
  const carried = new Set(
    documents.filter(({ extension }) => extension === "pdf").map(({ xml }) => xml?.number),
  );
  const invoices = documents.filter((each) => isDrawnInvoice(each) && !carried.has(each.xml!.number));
  if (invoices.length === 0) return documents;
  const pairs: { drawn: ListedDocument; pdf: ListedDocument; signs: number }[] = [];
  for (const pdf of documents.filter(
    ({ extension, xml, unlessNote }) => extension === "pdf" && !xml && !unlessNote,
  )) {
    const face = await faceOf(file, pdf);
    for (const drawn of invoices) {
      const signs = signsOf(drawn, face);
      if (signs >= MIN_SIGNS) pairs.push({ drawn, pdf, signs });
    }
  }
  const replaced = new Map<ListedDocument, ListedDocument[]>();
  for (const { drawn, pdf } of pairs.sort((one, other) => other.signs - one.signs)) {
    if (replaced.has(drawn) || replaced.has(pdf)) continue;
    replaced.set(drawn, []).set(pdf, [{ ...pdf, xml: drawn.xml }]);
  }
  return documents.flatMap((document) => replaced.get(document) ?? document);
}
