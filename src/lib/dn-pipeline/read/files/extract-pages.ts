import type { PDFDocument, PDFName, PDFPage, PDFRawStream } from "@cantoo/pdf-lib";
import { encodeJpeg } from "../picture/sharp";
import type { NoteDocument, PartPicture } from "../reader";
import { cacheLast } from "./cache-last";
import { openDocument, documentCacheKey } from "./document";
import { PDF } from "./file-source";
import { rasterisePage, type PageLocation } from "./page";

const pdfLib = await import("@cantoo/pdf-lib");

const A4_LONG_SIDE_POINTS = 842;

const cachedSourcePdf = cacheLast<PDFDocument | null>();

export async function cutDocument(pages: (PageLocation & PartPicture)[]): Promise<NoteDocument> {
  const firstDocument = pages[0]?.document;
  const inOrder = pages.every(
    ({ document, index, partPicture }, at) =>
      !partPicture && index === at && documentCacheKey(document) === documentCacheKey(firstDocument!),
  );
  if (firstDocument?.pageCount === pages.length && inOrder && !firstDocument.hasAttachments) {
    return {
      bytes: (await openDocument(firstDocument)).read(),
      mimeType: firstDocument.mimeType,
      extension: firstDocument.extension,
    };
  }
  // With no dates in it, the same pages always give the same bytes.
  const cut = await pdfLib.PDFDocument.create({ updateMetadata: false });
  for (const page of pages) {
    // A crop box would only hide the sheet's other notes, and leave them in the file.
    if (page.partPicture) {
      await addPicture(cut, page.partPicture);
      continue;
    }
    const copied = page.document.extension === "pdf" && (await copyPage(cut, page));
    if (!copied) await addPicture(cut, await encodeJpeg(await rasterisePage(page)), page.rotation);
  }
  return { bytes: await cut.save(), ...PDF };
}

/** Copies a PDF page into `cut`. Returns false for a PDF that pdf.js can render but pdf-lib cannot parse. */
async function copyPage(cut: PDFDocument, { document, index, rotation = 0 }: PageLocation): Promise<boolean> {
  const source = await cachedSourcePdf(documentCacheKey(document), async () => {
    const bytes = (await openDocument(document)).read();
    return pdfLib.PDFDocument.load(bytes, {
      password: "",
      updateMetadata: false,
      parseSpeed: Infinity,
    }).catch(() => null);
  });
  if (source?.getPageCount() !== document.pageCount) return false;
  dropForeignReferences(source.getPage(index));
  const [page] = await cut.copyPages(source, [index]);
  page!.setRotation(pdfLib.degrees((page!.getRotation().angle + rotation) % 360));
  cut.addPage(page);
  return true;
}

/**
 * Drops a page's links, pinned files and unused images. pdf-lib copies all that a page refers to, which would include other
 * notes' pages.
 */
function dropForeignReferences({ node }: PDFPage): void {
  const { PDFArray, PDFDict, PDFName, PDFRawStream, decodePDFRawStream } = pdfLib;
  for (const reference of node.Annots()?.asArray() ?? []) {
    const annotation = node.context.lookupMaybe(reference, PDFDict);
    for (const key of ["P", "Dest", "A", "FS"]) annotation?.delete(PDFName.of(key));
  }
  const resources = node.Resources()?.clone();
  const images = resources?.lookupMaybe(PDFName.XObject, PDFDict)?.clone();
  if (!resources || !images) return;
  const contents = node.Contents();
  const streams =
    contents instanceof PDFArray ? contents.asArray().map((part) => node.context.lookup(part)) : [contents];
  const instructions = streams
    .map((stream) =>
      stream instanceof PDFRawStream
        ? Buffer.from(decodePDFRawStream(stream).decode()).toString("latin1")
        : "",
    )
    .join(" ");
  const used = new Set(instructions.match(/\/[^\s/<>[\]()]+/g));
  // A form XObject with no resources of its own uses the page's, so a page that draws a form keeps all its
  // images.
  const isPicture = (name: PDFName): boolean =>
    (images.lookup(name) as PDFRawStream | undefined)?.dict?.get(PDFName.of("Subtype")) ===
    PDFName.of("Image");
  if (!images.keys().every((name) => isPicture(name) || !used.has(name.asString()))) return;
  for (const name of images.keys()) if (!used.has(name.asString())) images.delete(name);
  resources.set(PDFName.XObject, images);
  node.set(PDFName.Resources, resources);
}

async function addPicture(cut: PDFDocument, jpeg: Uint8Array, rotation = 0): Promise<void> {
  const image = await cut.embedJpg(new Uint8Array(jpeg));
  const size = image.scaleToFit(A4_LONG_SIDE_POINTS, A4_LONG_SIDE_POINTS);
  const page = cut.addPage([size.width, size.height]);
  page.drawImage(image, size);
  page.setRotation(pdfLib.degrees(rotation));
}
