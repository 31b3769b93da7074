// The entry of a reader's process. Each task loads its libraries only when it is first asked for.
import sharp from "sharp";
import { isGoodsinError } from "@/lib/errors";
import { limitMemory } from "@/lib/memory-limit";
import { contentOfFile } from "./files/content";
import { contentAt } from "./files/document";
import { listDocuments, type Listing } from "./files/listing";
import { type PagePlace, pictureOf, withPageOfPdf } from "./files/page";
import { isBareScan, renderPdfPage } from "./files/pdf";
import { MAX_READER_MEMORY_BYTES } from "./limits";
import type { EngineSettings } from "./ocr/engine";
import { readPicture } from "./ocr/read-picture";
import { judgePhoto } from "./photo/judge-photo";
import { jpegOf, turned } from "./picture/raster";
import { lowerPriority } from "./priority";
import type { ReadPage, SourceFile } from "./reader";

const DRAWING_DPI = 150;

export interface Opened extends Listing {
  /** What `readText` gives, where the file is a PDF of one page: it is parsed once, and asked for once. */
  onlyPage?: ReadPage | null;
}

async function readText(place: PagePlace): Promise<ReadPage | null> {
  const { readTextLayer } = await import("./text-layer/read-text-layer");
  const content = await contentAt(place.document);
  return withPageOfPdf(place, "text", async (page) =>
    (await isBareScan(page, content)) ? null : readTextLayer(page, place.rotation),
  );
}

const tasks = {
  async open(file: SourceFile): Promise<Opened> {
    const listing = await listDocuments(contentOfFile(file));
    const { extension, documents } = listing.contents;
    if (extension !== "pdf" || documents[0]!.pageCount > 1) return listing;
    const place = { document: { ...documents[0]!, file, route: [] }, index: 0 };
    // A page that cannot be read is no reason to refuse its file. It fails when it is asked for.
    return { ...listing, onlyPage: await readText(place).catch(() => undefined) };
  },

  readText,

  async readPicture({ place, ...settings }: { place: PagePlace } & EngineSettings) {
    lowerPriority();
    return readPicture(await pictureOf(place), settings, place.rotation);
  },

  async draw(place: PagePlace) {
    if (place.document.extension !== "pdf") {
      return jpegOf(await turned(await pictureOf(place), place.rotation ?? 0));
    }
    return jpegOf(
      await withPageOfPdf(place, "picture", (page) => renderPdfPage(page, DRAWING_DPI, place.rotation)),
    );
  },

  judge: (file: SourceFile) => judgePhoto(contentOfFile(file)),

  async cut(pages: PagePlace[]) {
    const { cutDocument } = await import("./files/cut");
    return cutDocument(pages);
  },
} satisfies Record<string, (input: never) => Promise<unknown>>;

export type Tasks = typeof tasks;
export type Outcome = { output: unknown } | { refusal: { code: string; message: string } };

export default async function run({ name, input }: { name: keyof Tasks; input: never }): Promise<Outcome> {
  try {
    return { output: await tasks[name](input) };
  } catch (error) {
    if (isGoodsinError(error)) return { refusal: { code: error.code, message: error.message } };
    throw error;
  }
}

limitMemory(MAX_READER_MEMORY_BYTES);
// Pages are read side by side already, and a cached file could not be deleted on Windows.
sharp.concurrency(1);
sharp.cache(false);
// Standard output is shared with the command, whose JSON a library's chatter would spoil.
console.log = console.info = console.warn = (): void => undefined;
// Ctrl-C reaches every process of the terminal. The parent decides what becomes of a page being read.
process.on("SIGINT", () => undefined);
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
