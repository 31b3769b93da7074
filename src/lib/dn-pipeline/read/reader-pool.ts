import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { notFound } from "@/lib/errors";
import type { PagePlace } from "./files/page";
import { createLane } from "./lane";
import { findModels } from "./ocr/models";
import type { PictureRead } from "./ocr/read-picture";
import type { PageRequest, Reader, ReadPage, SourceFile } from "./reader";
import type { Opened } from "./reader-process";

/** Far above any real page, even on a machine that is busy with other work. */
const PAGE_TIME_LIMIT_MS = 300_000;
/** Memory, not cores, limits the processes that hold the models. Spare cores become their threads. */
const MOST_PROCESSES = 2;
const MOST_THREADS = 4;
const LISTINGS_KEPT = 64;
/** A document of more pages than this is a stack. */
const MOST_PAGES_OF_A_NOTE = 3;

export function createReader({
  pageTimeLimitMs = PAGE_TIME_LIMIT_MS,
}: { pageTimeLimitMs?: number } = {}): Reader {
  const processes = Math.min(MOST_PROCESSES, availableParallelism());
  const threads = Math.min(MOST_THREADS, Math.floor(availableParallelism() / processes));
  const quick = createLane(MOST_PROCESSES, pageTimeLimitMs);
  const ocr = createLane(processes, pageTimeLimitMs);
  // One more than are read, so that a process finds its next page waiting, and a photo finds no more than that.
  const parallelPages = processes + 1;
  const stackPages = pLimit(parallelPages);
  const models = findModels();
  const listings = new Map<string, Promise<Opened>>();

  function listingOf(file: SourceFile): Promise<Opened> {
    const listing = listings.get(file.path) ?? quick.run("open", file, file.name);
    listings.delete(file.path);
    listings.set(file.path, listing);
    if (listings.size > LISTINGS_KEPT) listings.delete(listings.keys().next().value!);
    listing.catch(() => listings.delete(file.path));
    return listing;
  }

  async function placeOf({ file, document, index, rotation }: PageRequest): Promise<PagePlace> {
    const { contents, routes } = await listingOf(file);
    const listed = contents.documents[document];
    if (!listed || !(index >= 0 && index < listed.pageCount)) throw notFound(`page in ${file.name}`);
    return { document: { ...listed, file, route: routes[document]! }, index, rotation };
  }

  const subjectOf = ({ index, file }: PageRequest): string => `Page ${index + 1} of ${file.name}`;

  async function readText(request: PageRequest, place: PagePlace): Promise<ReadPage | null> {
    const { onlyPage } = await listingOf(request.file);
    if (onlyPage !== undefined && request.rotation === undefined) return onlyPage;
    return quick.run("readText", place, subjectOf(request));
  }

  return {
    parallelPages,
    open: async (file) => (await listingOf(file)).contents,
    async readPage(request) {
      const place = await placeOf(request);
      const digital = place.document.extension === "pdf" && (await readText(request, place));
      if (digital) return digital;
      const modelsFolder = await models.folder();
      const read = (): Promise<PictureRead> =>
        ocr.run("readPicture", { place, modelsFolder, threads }, subjectOf(request));
      const { page, modelFault } = await (place.document.pageCount > MOST_PAGES_OF_A_NOTE
        ? stackPages(read)
        : read());
      if (modelsFolder && modelFault !== undefined) await models.tested(modelFault);
      return page;
    },
    drawPage: async (request) => quick.run("draw", await placeOf(request), subjectOf(request)),
    async cutDocument(pages) {
      if (!pages[0]) throw notFound("page");
      return quick.run("cut", await Promise.all(pages.map(placeOf)), pages[0].file.name);
    },
    judgePhoto: (file) => quick.run("judge", file, file.name),
    weakness: models.weakness,
    async close() {
      await Promise.all([quick.close(), ocr.close()]);
    },
  };
}
