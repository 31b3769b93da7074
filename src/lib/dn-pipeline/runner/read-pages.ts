import pLimit from "p-limit";
import { isGoodsinError, messageOf } from "@/lib/errors";
import { derivedId, isRetryable, Transaction, type Fields } from "@/lib/store";
import type { ReadPage } from "../read/reader";
import { PAGES_WITH_READING, type PageWithReading } from "../model/records";
import { mayHoldSeveralNotes, splitSheet } from "../assemble/split-sheet";
import { withLayout } from "../layout/stored-layout";
import { loadReferenceData } from "../model/reference-data";
import { boxOfPart, cropReading, type SheetPart } from "../model/sheet-part";
import { moveTo } from "../model/states";
import { untilAborted, type BatchRun } from "./batch-run";
import { reuseOcr } from "./reuse-ocr";

/**
 * After this many pages the batch goes to the back of the queue, so that a photo does not wait behind a long
 * stack.
 */
const PAGES_PER_RUN = 12;

/** The parts of a sheet with several notes. A page that a note already holds is never cut again. */
async function partsOf(
  { store, batch }: BatchRun,
  page: PageWithReading,
  read: ReadPage,
): Promise<SheetPart[]> {
  if (page.part) return [page.part];
  if (page.candidate || batch.documentOf(page)?.xml || !mayHoldSeveralNotes(read.reading)) return [];
  const parts = splitSheet(read.reading, await loadReferenceData(store));
  return parts.map((part) => ({ ...part, rotation: read.rotation }));
}

/** A part keeps the picture of its whole sheet, which is cropped when it is shown. */
function readFields({ reading, rotation, picture }: ReadPage, part?: SheetPart): Fields<PageWithReading> {
  return {
    reading: part ? withLayout(cropReading(reading, boxOfPart(part, reading, rotation))) : reading,
    part,
    rotation,
    picture: picture ? new File([picture as Uint8Array<ArrayBuffer>], "page.jpg") : "",
    error: "",
  };
}

/** A failed re-read keeps the last good result. */
function failedFields(page: PageWithReading, error: unknown): Fields<PageWithReading> {
  return {
    ...moveTo("page", page.stage, page.reading ? "read" : "failed"),
    error: messageOf(error).slice(0, 1000),
  };
}

async function readPage(run: BatchRun, page: PageWithReading): Promise<void> {
  const { reader, originals, readings, lease, batch, signal } = run;
  signal.throwIfAborted();
  const { document, index } = page;
  const rotation = page.turnedByClerk ? page.rotation : undefined;
  const file = batch.fileOf(page);
  const insteadOfOcr = reuseOcr(run, page);
  const reading = readings.of(page, () =>
    originals.use(file, (source) =>
      reader.readPage({
        file: source,
        stored: file.contents?.documents,
        document,
        index,
        rotation,
        insteadOfOcr,
      }),
    ),
  );
  const save = (
    fields: Fields<PageWithReading>,
    furtherParts: Fields<PageWithReading>[] = [],
  ): Promise<void> => {
    const tx = new Transaction();
    tx.update(PAGES_WITH_READING, page.id, fields);
    for (const [at, part] of furtherParts.entries()) {
      const place = { id: derivedId("part", page.id, at), position: page.position + at + 1 };
      tx.create(PAGES_WITH_READING, { ...page, ...fields, ...part, ...place });
    }
    return lease.commit(tx);
  };

  let result: ReadPage | undefined;
  try {
    result = await untilAborted(run, reading);
    const read = result;
    const [first, ...further] = await partsOf(run, page, read);
    await save(
      { ...moveTo("page", page.stage, "read"), ...readFields(read, first) },
      further.map((part) => readFields(read, part)),
    );
  } catch (error) {
    signal.throwIfAborted();
    if (!result) readings.forget(page.id);
    // Without onnxruntime the page stays pending, and its batch shows the cause.
    if (isRetryable(error) || isGoodsinError(error, "ocr_unavailable")) throw error;
    await save(failedFields(page, error));
  }
  readings.forget(page.id);
}

/** Reads the batch's next few pages. A page that fails does not stop the others. */
export async function readPages(run: BatchRun): Promise<void> {
  const { reader, batch } = run;
  const due = batch.pages.filter(({ stage }) => stage === "pending").slice(0, PAGES_PER_RUN);
  const pages = await batch.withReadings(due.map((page) => page.id));
  const limit = pLimit(reader.parallelPages);
  const outcomes = await Promise.allSettled(pages.map((page) => limit(() => readPage(run, page))));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}
