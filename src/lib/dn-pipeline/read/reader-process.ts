// The entry of a reader's process. Each task loads its libraries only when it is first asked for.
import sharp from "sharp";
import { isGoodsinError } from "@/lib/errors";
import { limitMemory } from "@/lib/memory-limit";
import { withLayout } from "../layout/stored-layout";
import { openDocument, type DocumentAddress } from "./files/document";
import { sourceFromFile } from "./files/file-source";
import { listDocuments, type DocumentListing } from "./files/listing";
import { rasterisePage, withPdfPageAt, type PageLocation } from "./files/page";
import { isImageOnlyPage, renderPdfPage } from "./files/pdf";
import { MAX_READER_MEMORY_BYTES } from "./limits";
import type { OcrSettings } from "./ocr/engine";
import { readIfBlank, readPicture } from "./ocr/read-picture";
import { checkPhoto } from "./photo/check-photo";
import { encodeJpeg, rotateRaster } from "./picture/sharp";
import { lowerPriority } from "./priority";
import type { PartPicture, ReadPage, SourceFile } from "./reader";
import { openXml } from "./xml/open-xml";

const DRAWING_DPI = 150;

export interface OpenedFile extends DocumentListing {
  /**
   * The result of `readText` for a PDF of one page, returned with the listing so that the file is parsed only
   * once.
   */
  onlyPage?: ReadPage | null;
}

const laidOut = (page: ReadPage): ReadPage => ({ ...page, reading: withLayout(page.reading) });

async function readText(place: PageLocation): Promise<ReadPage | null> {
  const { readTextLayer } = await import("./text-layer/read-text-layer");
  const content = await openDocument(place.document);
  const read = await withPdfPageAt(place, "text", async (page) =>
    (await isImageOnlyPage(page, content)) ? null : readTextLayer(page, place.rotation),
  );
  return read && laidOut(read);
}

const tasks = {
  async open(file: SourceFile): Promise<OpenedFile> {
    const listing = await listDocuments(file);
    const { extension, documents } = listing.contents;
    if (extension !== "pdf" || documents.length > 1 || documents[0]!.pageCount > 1) return listing;
    const place = { document: { ...documents[0]!, file, route: [] }, index: 0 };
    // A page that cannot be read is no reason to refuse its file. It fails when it is asked for.
    return { ...listing, onlyPage: await readText(place).catch(() => undefined) };
  },

  readText,

  /** A drawn page is upright, so a clerk's rotation does not apply. */
  async readDrawn({ document, index }: PageLocation): Promise<ReadPage> {
    const { readDrawnPage } = await import("./xml/drawn-page");
    return laidOut({
      reading: readDrawnPage((await openXml(document)).pages[index]!),
      rotation: 0,
      picture: null,
    });
  },

  readXml: async (address: DocumentAddress) => (await openXml(address)).document,

  async readIfBlank(place: PageLocation): Promise<ReadPage | null> {
    const blank = await readIfBlank(await rasterisePage(place), place.rotation);
    return blank && laidOut(blank);
  },

  async readPicture({ place, ...settings }: { place: PageLocation } & OcrSettings) {
    lowerPriority();
    const read = await readPicture(await rasterisePage(place), settings, place.rotation);
    return { ...read, page: laidOut(read.page) };
  },

  async draw(place: PageLocation) {
    if (place.document.extension !== "pdf") {
      return encodeJpeg(await rotateRaster(await rasterisePage(place), place.rotation ?? 0));
    }
    return encodeJpeg(
      await withPdfPageAt(place, "picture", (page) => renderPdfPage(page, DRAWING_DPI, place.rotation)),
    );
  },

  checkPhoto: (file: SourceFile) => checkPhoto(sourceFromFile(file)),

  async cut(pages: (PageLocation & PartPicture)[]) {
    const { cutDocument } = await import("./files/extract-pages");
    return cutDocument(pages);
  },
} satisfies Record<string, (input: never) => Promise<unknown>>;

export type ReaderTasks = typeof tasks;
export type TaskResult = { output: unknown } | { refusal: { code: string; message: string } };

export default async function run({
  name,
  input,
}: {
  name: keyof ReaderTasks;
  input: never;
}): Promise<TaskResult> {
  try {
    return { output: await tasks[name](input) };
  } catch (error) {
    if (isGoodsinError(error)) return { refusal: { code: error.code, message: error.message } };
    throw error;
  }
}

limitMemory(MAX_READER_MEMORY_BYTES);
// Pages already run in parallel processes, and a file in sharp's cache could not be deleted on Windows.
sharp.concurrency(1);
sharp.cache(false);
// Standard output is shared with the command, whose JSON a library's chatter would spoil.
console.log = console.info = console.warn = (): void => undefined;
// Ctrl-C reaches every process of the terminal. The parent decides what becomes of a page being read.
process.on("SIGINT", () => undefined);
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
