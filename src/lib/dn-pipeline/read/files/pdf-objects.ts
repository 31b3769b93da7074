// A PDF's objects as pdf-lib parses them, for what pdf.js does not hand over. Import it only when it is needed.
import type { PDFDocument, PDFPageLeaf } from "@cantoo/pdf-lib";
import { cacheLast } from "./cache-last";
import { documentCacheKey, openDocument, type DocumentAddress } from "./document";

export const pdfLib = await import("@cantoo/pdf-lib");

const cachedPdf = cacheLast<PDFDocument | null>();

/** Null for a PDF that pdf-lib cannot parse, though pdf.js may render it. */
export function parsePdf(document: DocumentAddress): Promise<PDFDocument | null> {
  return cachedPdf(documentCacheKey(document), async () => {
    const bytes = (await openDocument(document)).read();
    const options = { password: "", updateMetadata: false, parseSpeed: Infinity };
    return pdfLib.PDFDocument.load(bytes, options).catch(() => null);
  });
}

/** The text of a page's content streams. */
export function instructionsOf(page: PDFPageLeaf): string {
  const { PDFArray, PDFRawStream, decodePDFRawStream } = pdfLib;
  const contents = page.Contents();
  const streams =
    contents instanceof PDFArray ? contents.asArray().map((part) => page.context.lookup(part)) : [contents];
  return streams
    .map((stream) =>
      stream instanceof PDFRawStream
        ? Buffer.from(decodePDFRawStream(stream).decode()).toString("latin1")
        : "",
    )
    .join(" ");
}
