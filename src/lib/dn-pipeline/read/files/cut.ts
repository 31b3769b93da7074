import type { PDFDocument, PDFName, PDFPage, PDFRawStream } from "@cantoo/pdf-lib";
import { jpegOf, type Raster } from "../picture/raster";
import type { NoteDocument } from "../reader";
import { PDF } from "./content";
import { contentAt, keyOf } from "./document";
import { type PagePlace, pictureOf } from "./page";
import { keepLatest } from "./recent";

const pdfLib = await import("@cantoo/pdf-lib");

const A4_LONG_SIDE_POINTS = 842;

const latestSource = keepLatest<PDFDocument | null>();

export async function cutDocument(pages: PagePlace[]): Promise<NoteDocument> {
  const whole = pages[0]?.document;
  const inOrder = pages.every(({ document, index }, at) => index === at && keyOf(document) === keyOf(whole!));
  if (whole?.pageCount === pages.length && inOrder) {
    return { bytes: (await contentAt(whole)).read(), mimeType: whole.mimeType, extension: whole.extension };
  }
  // With no dates in it, the same pages always give the same bytes.
  const cut = await pdfLib.PDFDocument.create({ updateMetadata: false });
  for (const page of pages) {
    const copied = page.document.extension === "pdf" && (await copyPage(cut, page));
    if (!copied) await addPicture(cut, await pictureOf(page), page.rotation);
  }
  return { bytes: await cut.save(), ...PDF };
}

/** False for a PDF that pdf.js can draw but pdf-lib cannot take apart. */
async function copyPage(cut: PDFDocument, { document, index, rotation = 0 }: PagePlace): Promise<boolean> {
  const source = await latestSource(keyOf(document), async () => {
    const bytes = (await contentAt(document)).read();
    return pdfLib.PDFDocument.load(bytes, {
      password: "",
      updateMetadata: false,
      parseSpeed: Infinity,
    }).catch(() => null);
  });
  if (source?.getPageCount() !== document.pageCount) return false;
  detach(source.getPage(index));
  const [page] = await cut.copyPages(source, [index]);
  page!.setRotation(pdfLib.degrees((page!.getRotation().angle + rotation) % 360));
  cut.addPage(page);
  return true;
}

/** Copying follows every reference, and would bring along other notes' pages and pictures unseen. */
function detach({ node }: PDFPage): void {
  const { PDFArray, PDFDict, PDFName, PDFRawStream, decodePDFRawStream } = pdfLib;
  for (const reference of node.Annots()?.asArray() ?? []) {
    const annotation = node.context.lookupMaybe(reference, PDFDict);
    for (const key of ["P", "Dest", "A"]) annotation?.delete(PDFName.of(key));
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
  // A form with no resources of its own draws from its page's, so then nothing can be spared.
  const isPicture = (name: PDFName): boolean =>
    (images.lookup(name) as PDFRawStream | undefined)?.dict?.get(PDFName.of("Subtype")) ===
    PDFName.of("Image");
  if (!images.keys().every((name) => isPicture(name) || !used.has(name.asString()))) return;
  for (const name of images.keys()) if (!used.has(name.asString())) images.delete(name);
  resources.set(PDFName.XObject, images);
  node.set(PDFName.Resources, resources);
}

async function addPicture(cut: PDFDocument, picture: Raster, rotation = 0): Promise<void> {
  const image = await cut.embedJpg(new Uint8Array(await jpegOf(picture)));
  const size = image.scaleToFit(A4_LONG_SIDE_POINTS, A4_LONG_SIDE_POINTS);
  const page = cut.addPage([size.width, size.height]);
  page.drawImage(image, size);
  page.setRotation(pdfLib.degrees(rotation));
}
