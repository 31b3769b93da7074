import type { PDFPageProxy } from "pdfjs-dist";
import type { Raster } from "../picture/raster";
import type { Rotation } from "../reader";
import { contentAt, type DocumentPlace, keyOf } from "./document";
import { loadImage } from "./image";
import { hasBrokenImage, type PdfUse, renderPdfPage, withPdfPage } from "./pdf";
import { damagedFile } from "./refusals";
import { scannedImageOf } from "./scanned-image";

export interface PagePlace {
  document: DocumentPlace;
  index: number;
  rotation?: Rotation;
}

/** Enough for six-point print. More costs time and reads no better. */
const READING_DPI = 200;
const READING_PIXELS = { least: 1_800_000, most: 5_000_000 };

export async function withPageOfPdf<T>(
  place: PagePlace,
  use: PdfUse,
  take: (page: PDFPageProxy) => Promise<T>,
): Promise<T> {
  return withPdfPage(await contentAt(place.document), keyOf(place.document), place.index, use, take);
}

/** The stored page, unturned, at a size fit for reading. */
export async function pictureOf(place: PagePlace): Promise<Raster> {
  const { document, index } = place;
  if (document.extension === "pdf") {
    return withPageOfPdf(place, "picture", async (page) => {
      const picture = (await scannedImageOf(page, READING_DPI)) ?? (await renderPdfPage(page, READING_DPI));
      if (hasBrokenImage(page)) throw damagedFile(`Page ${index + 1} of ${document.file.name}`);
      return picture;
    });
  }
  return loadImage(await contentAt(document), document, index, READING_PIXELS);
}
