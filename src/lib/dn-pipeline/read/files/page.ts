import type { PDFPageProxy } from "pdfjs-dist";
import type { Rotation } from "../../model/file-contents";
import type { Raster } from "../picture/raster";
import { openXml } from "../xml/open-xml";
import { openDocument, documentCacheKey, type DocumentLocation } from "./document";
import { loadImage } from "./image";
import { hasBrokenImage, renderPdfPage, withPdfPage, type PdfUse } from "./pdf";
import { damagedFile } from "./refusals";
import { extractScannedImage, fitToPage } from "./scanned-image";

export interface PageLocation {
  document: DocumentLocation;
  index: number;
  rotation?: Rotation;
}

/** Enough for six-point print. More costs time and reads no better. */
const READING_DPI = 200;
const READING_PIXELS = { least: 1_800_000, most: 5_000_000 };
/** pdf-lib holds a whole file in memory, and pdf.js only the page in hand. */
const MAX_PARSED_BYTES = 32 * 1024 * 1024;

export async function withPdfPageAt<T>(
  place: PageLocation,
  use: PdfUse,
  take: (page: PDFPageProxy) => Promise<T>,
): Promise<T> {
  return withPdfPage(
    await openDocument(place.document),
    documentCacheKey(place.document),
    place.index,
    use,
    take,
  );
}

/** Null where pdf.js must decode the page. It also judges whether a page that fails here is damaged. */
async function quicklyDecoded(page: PDFPageProxy, document: DocumentLocation): Promise<Raster | null> {
  const content = await openDocument(document);
  // Loading pdf-lib takes half a second, which a file with no JPEG in it would not win back.
  if (content.sizeBytes > MAX_PARSED_BYTES || !content.read().includes("DCTDecode")) return null;
  const { decodeScannedJpeg } = await import("./scanned-jpeg");
  return decodeScannedJpeg(page, document).catch(() => null);
}

/** The page as a raster, without the clerk's rotation, at a size that suits OCR. */
export async function rasterisePage(place: PageLocation): Promise<Raster> {
  const { document, index } = place;
  if (document.extension === "xml") {
    const { rasteriseDrawnPage } = await import("../xml/drawn-page");
    return rasteriseDrawnPage((await openXml(document)).pages[index]!);
  }
  if (document.extension === "pdf") {
    return withPdfPageAt(place, "picture", async (page) => {
      const scan = (await quicklyDecoded(page, document)) ?? (await extractScannedImage(page));
      const picture = await (scan ? fitToPage(scan, page, READING_DPI) : renderPdfPage(page, READING_DPI));
      if (hasBrokenImage(page)) throw damagedFile(`Page ${index + 1} of ${document.file.name}`);
      return picture;
    });
  }
  return loadImage(await openDocument(document), document, index, READING_PIXELS);
}
