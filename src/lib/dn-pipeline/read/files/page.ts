import type { PDFPageProxy } from "pdfjs-dist";
import type { Rotation } from "../../model/file-contents";
import type { Raster } from "../picture/raster";
import { openXml } from "../xml/open-xml";
import { openDocument, documentCacheKey, type DocumentLocation } from "./document";
import { loadImage } from "./image";
import { hasBrokenImage, renderPdfPage, withPdfPage, type PdfUse } from "./pdf";
import { damagedFile } from "./refusals";
import { extractScannedImage } from "./scanned-image";

export interface PageLocation {
  document: DocumentLocation;
  index: number;
  rotation?: Rotation;
}

/** Enough for six-point print. More costs time and reads no better. */
const READING_DPI = 200;
const READING_PIXELS = { least: 1_800_000, most: 5_000_000 };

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

/** The page as a raster, without the clerk's rotation, at a size that suits OCR. */
export async function rasterisePage(place: PageLocation): Promise<Raster> {
  const { document, index } = place;
  if (document.extension === "xml") {
    const { rasteriseDrawnPage } = await import("../xml/drawn-page");
    return rasteriseDrawnPage((await openXml(document)).pages[index]!);
  }
  if (document.extension === "pdf") {
    return withPdfPageAt(place, "picture", async (page) => {
      const picture =
        (await extractScannedImage(page, READING_DPI)) ?? (await renderPdfPage(page, READING_DPI));
      if (hasBrokenImage(page)) throw damagedFile(`Page ${index + 1} of ${document.file.name}`);
      return picture;
    });
  }
  return loadImage(await openDocument(document), document, index, READING_PIXELS);
}
