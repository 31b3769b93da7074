/** Bytes that are sent twice go through OCR once. The second file still has pages and an outcome of its own. */
import { where, type Store } from "@/lib/store";
import type { PageReading } from "../model/page-reading";
import { PAGES_WITH_READING, type Page } from "../model/records";
import type { PageRequest, ReadPage } from "../read/reader";
import type { BatchRun } from "./batch-run";

const JPEG_END = Buffer.from([0xff, 0xd9]);

/** What is stored for the same page of another file, unless it was cut into parts or turned by a clerk. */
async function findStored(
  store: Store,
  original: string,
  { document, index }: Page,
  isUpToDate: (earlier: PageReading) => boolean,
): Promise<ReadPage | null> {
  const twin = await store.first(PAGES_WITH_READING, {
    filter: where`file.original = ${original} && document = ${document} && index = ${index} && stage = "read" && turnedByClerk = false`,
    sort: "-@rowid",
  });
  if (!twin?.reading || twin.part || !isUpToDate(twin.reading)) return null;
  const picture = await store
    .download(PAGES_WITH_READING, twin.id, twin.picture)
    .then(async (reply) => Buffer.from(await reply.arrayBuffer()))
    .catch(() => null);
  // A picture that is missing or cut short is made again by reading the page.
  const isWhole = picture?.subarray(-JPEG_END.length).equals(JPEG_END);
  return isWhole ? { reading: twin.reading, rotation: twin.rotation, picture } : null;
}

/** Undefined for a page that a person has asked to have read again. */
export function reuseOcr({ store, batch, readings }: BatchRun, page: Page): PageRequest["insteadOfOcr"] {
  if (page.generation > 1) return undefined;
  const { original } = batch.fileOf(page);
  return (ocr, isUpToDate) =>
    readings.shareOcr(
      page,
      [original, page.document, page.index].join(),
      async () => (await findStored(store, original, page, isUpToDate)) ?? ocr(),
    );
}
