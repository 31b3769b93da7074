import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { notFound } from "@/lib/errors";
import type { ListedDocument } from "../model/file-contents";
import type { PageReading } from "../model/page-reading";
import type { PageLocation } from "./files/page";
import { createProcessPool } from "./process-pool";
import { findModels } from "./ocr/models";
import type { OcrResult } from "./ocr/read-picture";
import { requireOcrRuntime } from "./ocr/runtime";
import type { PageRequest, Reader, ReadPage, SourceFile } from "./reader";
import type { OpenedFile } from "./reader-process";
import { readerVersion } from "./reader-version";

/** Far above any real page, even on a machine that is busy with other work. */
const PAGE_TIME_LIMIT_MS = 300_000;
/** Memory, not cores, limits the processes that hold the models. Spare cores become their threads. */
const MAX_PROCESSES = 2;
const MAX_THREADS = 4;
const MAX_CACHED_LISTINGS = 64;
/** A document of more pages than this is a stack of notes, which may queue only a few pages at a time. */
const MAX_NOTE_PAGES = 3;

export function createReader({
  pageTimeLimitMs = PAGE_TIME_LIMIT_MS,
}: { pageTimeLimitMs?: number } = {}): Reader {
  const processes = Math.min(MAX_PROCESSES, availableParallelism());
  const threads = Math.min(MAX_THREADS, Math.floor(availableParallelism() / processes));
  const filePool = createProcessPool(MAX_PROCESSES, pageTimeLimitMs);
  const ocrPool = createProcessPool(processes, pageTimeLimitMs);
  // One more than the OCR processes, so that each finds its next page waiting, and a photo never queues
  // behind a whole stack.
  const parallelPages = processes + 1;
  const stackPages = pLimit(parallelPages);
  const models = findModels();
  const listings = new Map<string, Promise<OpenedFile>>();
  let speedWarning: string | null = null;

  function listingOf(file: SourceFile): Promise<OpenedFile> {
    const listing = listings.get(file.path) ?? filePool.run("open", file, file.name);
    listings.delete(file.path);
    listings.set(file.path, listing);
    if (listings.size > MAX_CACHED_LISTINGS) listings.delete(listings.keys().next().value!);
    listing.catch(() => listings.delete(file.path));
    return listing;
  }

  async function documentsOf({ file, stored }: PageRequest): Promise<ListedDocument[]> {
    if (stored?.[0]?.route) return stored;
    const { contents, inFormat11 } = await listingOf(file);
    return stored?.length === inFormat11.length ? inFormat11 : contents.documents;
  }

  async function locatePage(request: PageRequest): Promise<PageLocation> {
    const { file, document, index, rotation } = request;
    const listed = (await documentsOf(request))[document];
    if (!listed || !(index >= 0 && index < listed.pageCount)) throw notFound(`page in ${file.name}`);
    return { document: { ...listed, file, route: listed.route! }, index, rotation };
  }

  const subjectOf = ({ index, file }: PageRequest): string => `Page ${index + 1} of ${file.name}`;

  async function readText(request: PageRequest, place: PageLocation): Promise<ReadPage | null> {
    const { onlyPage } = await listingOf(request.file);
    if (onlyPage !== undefined && request.rotation === undefined) return onlyPage;
    return filePool.run("readText", place, subjectOf(request));
  }

  async function readWords(request: PageRequest, place: PageLocation): Promise<ReadPage> {
    if (place.document.extension === "xml") return filePool.run("readDrawn", place, subjectOf(request));
    return (
      (place.document.extension === "pdf" && (await readWithoutOcr(request, place))) ||
      readScan(request, place)
    );
  }

  /** A digital PDF's blank page has no text layer, and is no reason to download the models. */
  async function readWithoutOcr(request: PageRequest, place: PageLocation): Promise<ReadPage | null> {
    const digital = await readText(request, place);
    return digital || !models.needsDownload()
      ? digital
      : filePool.run("readIfBlank", place, subjectOf(request));
  }

  async function readScan(request: PageRequest, place: PageLocation): Promise<ReadPage> {
    await requireOcrRuntime();
    const modelsFolder = await models.folder();
    const ocr = (): Promise<ReadPage> => runOcr(request, place, modelsFolder);
    const lacksModels = (await models.warning()) !== null;
    const isUpToDate = (earlier: PageReading): boolean =>
      earlier.readerVersion === readerVersion() && (earlier.source === "two_readers" || lacksModels);
    return request.insteadOfOcr?.(ocr, isUpToDate) ?? ocr();
  }

  async function runOcr(
    request: PageRequest,
    place: PageLocation,
    modelsFolder: string | null,
  ): Promise<ReadPage> {
    const read = (): Promise<OcrResult> =>
      ocrPool.run("readPicture", { place, modelsFolder, threads }, subjectOf(request));
    const { page, modelFault, fastFault } = await (place.document.pageCount > MAX_NOTE_PAGES
      ? stackPages(read)
      : read());
    if (modelsFolder && modelFault !== undefined) await models.recordSelfTest(modelFault);
    if (fastFault)
      speedWarning = `Scans are read more slowly, since the quick recogniser could not be made (${fastFault}).`;
    return { ...page, reading: { ...page.reading, readerVersion: readerVersion() } };
  }

  return {
    parallelPages,
    open: async (file) => (await listingOf(file)).contents,
    async readPage(request) {
      const place = await locatePage(request);
      const page = await readWords(request, place);
      const { file, xml, extension } = place.document;
      if (!xml || place.index > 0) return page;
      const document = await filePool.run("readXml", { file, route: xml.route }, subjectOf(request));
      return { ...page, reading: { ...page.reading, xml: { document, isDrawn: extension === "xml" } } };
    },
    drawPage: async (request) => filePool.run("draw", await locatePage(request), subjectOf(request)),
    async cutDocument(pages) {
      if (!pages[0]) throw notFound("page");
      const places = pages.map(async (page) => ({
        ...(await locatePage(page)),
        partPicture: page.partPicture,
      }));
      return filePool.run("cut", await Promise.all(places), pages[0].file.name);
    },
    checkPhoto: (file) => filePool.run("checkPhoto", file, file.name),
    modelWarning: models.warning,
    speedWarning: () => speedWarning,
    async close() {
      await Promise.all([filePool.close(), ocrPool.close()]);
    },
  };
}
