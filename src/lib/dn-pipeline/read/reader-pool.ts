import { availableParallelism } from "node:os";
import { notFound } from "@/lib/errors";
import type { Listing } from "./files/listing";
import type { PagePlace } from "./files/page";
import { createLane } from "./lane";
import { findModels } from "./ocr/models";
import type { PageRequest, Reader, SourceFile } from "./reader";

/** Far above any real page, even on a machine that is busy with other work. */
const PAGE_TIME_LIMIT_MS = 300_000;
/** Memory, not cores, limits the processes that hold the models. Spare cores become their threads. */
const MOST_PROCESSES = 2;
const MOST_THREADS = 4;
const LISTINGS_KEPT = 64;

export function createReader({
  pageTimeLimitMs = PAGE_TIME_LIMIT_MS,
}: { pageTimeLimitMs?: number } = {}): Reader {
  const processes = Math.min(MOST_PROCESSES, availableParallelism());
  const threads = Math.min(MOST_THREADS, Math.floor(availableParallelism() / processes));
  const quick = createLane(MOST_PROCESSES, pageTimeLimitMs);
  const ocr = createLane(processes, pageTimeLimitMs);
  const models = findModels();
  const listings = new Map<string, Promise<Listing>>();

  function listingOf(file: SourceFile): Promise<Listing> {
    const listing = listings.get(file.path) ?? quick.run("list", file, file.name);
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

  return {
    parallelPages: processes,
    open: async (file) => (await listingOf(file)).contents,
    async readPage(request) {
      const place = await placeOf(request);
      const digital =
        place.document.extension === "pdf" && (await quick.run("readText", place, subjectOf(request)));
      if (digital) return digital;
      const modelsFolder = await models.folder();
      const { page, modelFault } = await ocr.run(
        "readPicture",
        { place, modelsFolder, threads },
        subjectOf(request),
      );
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
