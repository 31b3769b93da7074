import { where, type Store } from "@/lib/store";
import type { ListedDocument } from "./file-contents";
import {
  BATCHES,
  FILES,
  PAGES,
  PAGES_WITH_READING,
  type Batch,
  type Candidate,
  type Page,
  type PageWithReading,
  type StoredFile,
} from "./records";

/** How far to look for a note's neighbours, past blank backs and pages of terms. */
const NEIGHBOUR_REACH = 8;

/** All that a candidate's own batch holds about it. */
export interface SourcePages {
  batch: Batch;
  /** In the note's order. */
  pages: PageWithReading[];
  /** The files that hold the pages. */
  files: StoredFile[];
  bordering: Page[];
}

/** A file's pages from one number to another, in order. */
export type PagesBetween = (fileId: string, from: number, to: number) => Page[] | Promise<Page[]>;

/** The nearest page on each side in its file that is, or may be, part of a note. */
export async function findBordering(pages: Page[], between: PagesBetween): Promise<Page[]> {
  const own = new Set(pages.map((page) => page.id));
  const bordering = new Map<string, Page>();
  for (const file of new Set(pages.map((page) => page.file))) {
    const numbers = pages.filter((page) => page.file === file).map((page) => page.number);
    const [from, to] = [Math.min(...numbers) - NEIGHBOUR_REACH, Math.max(...numbers) + NEIGHBOUR_REACH];
    const inUse = (await between(file, from, to)).filter((page) => !page.setAside);
    for (const [at, page] of inUse.entries())
      if (!own.has(page.id) && [inUse[at - 1], inUse[at + 1]].some((next) => next && own.has(next.id)))
        bordering.set(page.id, page);
  }
  return [...bordering.values()];
}

export function borderingPages(store: Store, pages: Page[]): Promise<Page[]> {
  return findBordering(pages, (file, from, to) =>
    store.list(PAGES, {
      filter: where`file = ${file} && number >= ${from} && number <= ${to}`,
      sort: "position",
    }),
  );
}

export async function loadPages(store: Store, pageIds: string[]): Promise<PageWithReading[]> {
  const pages = await store.allAmong(PAGES_WITH_READING, "id", pageIds);
  return pages.sort((one, other) => pageIds.indexOf(one.id) - pageIds.indexOf(other.id));
}

export async function loadSourcePages(store: Store, candidate: Candidate): Promise<SourcePages> {
  const [batch, pages] = await Promise.all([
    store.get(BATCHES, candidate.batch, "batch"),
    loadPages(store, candidate.pageIds),
  ]);
  const fileIds = pages.map((page) => page.file);
  const [files, bordering] = await Promise.all([
    store.allAmong(FILES, "id", fileIds),
    borderingPages(store, pages),
  ]);
  return { batch, pages, files, bordering };
}

/** The document that a page is in: its file, or a member of that. */
export function documentOf(file: StoredFile | undefined, page: Page): ListedDocument | undefined {
  return file?.contents?.documents[page.document];
}

/** The true name and type of the document that a page came in: its file, or a member of that. */
export function sourceOf(
  file: StoredFile | undefined,
  page: Page,
): { name: string; mimeType: string } | null {
  const document = documentOf(file, page);
  if (!file || !document) return null;
  const isMember = page.document > 0 || document.mimeType !== file.contents?.mimeType;
  return { name: isMember ? document.name : file.name, mimeType: document.mimeType };
}
