import { setImmediate } from "node:timers/promises";
import { messageOf } from "@/lib/errors";
import { commitInChunks, newId, type WriteGroup } from "@/lib/store";
import { assemblePages } from "../assemble/assemble-pages";
import type { Grouping, UngroupedPage, PageGroup } from "../assemble/grouping";
import { summarisePage, type PageSummary } from "../assemble/page-summary";
import { kindNamed } from "../kinds/registry";
import { addCandidate } from "../model/candidates";
import type { ListedDocument } from "../model/file-contents";
import { MAX_NOTE_PAGES } from "../model/limits";
import type { PageReading } from "../model/page-reading";
import { PAGES, type Page } from "../model/records";
import { loadReferenceData, type ReferenceData } from "../model/reference-data";
import type { BatchRun } from "./batch-run";

/**
 * Once this many pages of a long stack are read, its first notes are assembled without waiting for the rest.
 */
const EARLY_RUN_PAGES = 36;
/** The pages still to come may continue the last group, or show that the last two are one. */
const GROUPS_HELD_BACK = 2;

function standsAlone(document?: ListedDocument): boolean {
  return document?.pageCount === 1 && document.mimeType.startsWith("image/");
}

function toUngrouped(
  page: Page,
  document: ListedDocument | undefined,
  reading: PageReading | null,
): UngroupedPage {
  return {
    id: page.id,
    fileId: page.file,
    document: page.document,
    index: page.index,
    standsAlone: standsAlone(document),
    isCutInDoubt: page.part?.isSure === false,
    unlessNote: document?.unlessNote,
    xml: document?.xml,
    isDrawn: document?.extension === "xml",
    reading,
  };
}

async function group(pages: UngroupedPage[], referenceData: ReferenceData): Promise<Grouping> {
  try {
    const summaries: PageSummary[] = [];
    // Yield after each page, so that requests and the lease's heartbeat are not blocked.
    for (const page of pages) summaries.push(await setImmediate(summarisePage(page, referenceData)));
    return assemblePages(summaries);
  } catch (error) {
    const doubt = `The pages could not be sorted into notes (${messageOf(error)}).`;
    return { groups: pages.map(({ id }) => ({ pageIds: [id], doubt })), setAside: [] };
  }
}

function withinLimit(whole: PageGroup): PageGroup[] {
  const { pageIds, kind } = whole;
  if (pageIds.length <= MAX_NOTE_PAGES) return [whole];
  const tooLong = `A note can have at most ${MAX_NOTE_PAGES} pages, so this one was cut into parts.`;
  return Array.from({ length: Math.ceil(pageIds.length / MAX_NOTE_PAGES) }, (_, part) => ({
    pageIds: pageIds.slice(part * MAX_NOTE_PAGES, (part + 1) * MAX_NOTE_PAGES),
    doubt: tooLong,
    kind,
  }));
}

/** Groups the pages that belong to no note yet into pending candidates. */
export async function assembleCandidates(run: BatchRun): Promise<void> {
  const { store, lease, batch } = run;
  const ungrouped = batch.ungroupedPages;
  if (ungrouped.length === 0) return;
  const firstUnread = ungrouped.findIndex((page) => page.stage === "pending");
  const isEarly = firstUnread >= 0;
  if (isEarly && firstUnread < EARLY_RUN_PAGES) return;

  // Photos of one note come in any order, so they wait for the whole batch.
  const due = isEarly
    ? ungrouped.slice(0, firstUnread).filter((page) => !standsAlone(batch.documentOf(page)))
    : ungrouped;
  const dueIds = due.map((page) => page.id);
  const pages = new Map((await batch.withReadings(dueIds)).map((page) => [page.id, page]));
  run.freshReferenceData = await loadReferenceData(store);
  const { groups, setAside } = await group(
    due.map((page) => toUngrouped(page, batch.documentOf(page), pages.get(page.id)?.reading ?? null)),
    run.freshReferenceData,
  );

  const writes: WriteGroup[] = [];
  const settled = (isEarly ? groups.slice(0, -GROUPS_HELD_BACK) : groups).flatMap(withinLimit);
  for (const { pageIds, doubt, kind } of settled) {
    const own = pageIds.flatMap((id) => pages.get(id) ?? []);
    const fields = { batch: batch.record.id, kind: kindNamed(kind).name, groupingDoubt: doubt ?? "" };
    writes.push((tx) => addCandidate(tx, { ...fields, id: newId() }, own));
  }
  const lastSettled = Math.max(...settled.flatMap(({ pageIds }) => pageIds.map((id) => dueIds.indexOf(id))));
  for (const { pageId, why } of setAside) {
    if (isEarly && dueIds.indexOf(pageId) > lastSettled) continue;
    writes.push((tx) => tx.update(PAGES, pageId, { setAside: why }));
  }
  await commitInChunks(lease, writes);
}
