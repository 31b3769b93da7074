/** A note's pages as the desk draws them. Every box is in fractions of its page, from 0 to 1. */
import {
  CANDIDATE_SUMMARIES,
  loadPages,
  PAGES,
  PAGES_WITH_READING,
  type Box,
  type CandidateSummary,
  type Page,
  type PageWithReading,
} from "@/lib/dn-pipeline";
import { where, type Store } from "@/lib/store";

/** How many pages on each side of a note can be regrouped with it. */
const NEARBY_PAGE_RANGE = 10;
const A4_ASPECT = 210 / 297;

export interface PageRegion extends Box {
  pageId: string;
}

export interface PageImage extends Pick<Page, "id" | "number" | "generation" | "stage" | "error"> {
  /** Width over height. */
  aspect: number;
}

export interface PageWord extends Box {
  text: string;
}

export function pageImageOf({ id, number, generation, stage, error, reading }: PageWithReading): PageImage {
  return {
    id,
    number,
    generation,
    stage,
    error,
    aspect: reading ? reading.width / reading.height : A4_ASPECT,
  };
}

export async function loadPageImages(store: Store, candidateId: string | null): Promise<PageImage[]> {
  const candidate = candidateId ? await store.find(CANDIDATE_SUMMARIES, candidateId) : null;
  return (await loadPages(store, candidate?.pageIds ?? [])).map(pageImageOf);
}

function relativeBox(box: Box, page: { width: number; height: number }): Box {
  const share = (length: number, whole: number): number => Number((length / whole).toFixed(4));
  return {
    x: share(box.x, page.width),
    y: share(box.y, page.height),
    width: share(box.width, page.width),
    height: share(box.height, page.height),
  };
}

export function regionOf(
  pages: PageWithReading[],
  found?: { page?: number; box?: Box } | null,
): PageRegion | null {
  const page = pages[found?.page ?? -1];
  return page?.reading && found?.box ? { pageId: page.id, ...relativeBox(found.box, page.reading) } : null;
}

export async function loadPageWords(store: Store, pageId: string): Promise<PageWord[]> {
  const { reading } = await store.get(PAGES_WITH_READING, pageId, "page");
  return reading?.words.map(({ text, box }) => ({ text, ...relativeBox(box, reading) })) ?? [];
}

export type NearbyPage = Pick<Page, "id" | "number" | "generation" | "stage" | "rotation" | "setAside">;
export type NearbyNote = Pick<
  CandidateSummary,
  "id" | "stage" | "revision" | "supplierName" | "number" | "pageIds"
>;

export interface NearbyPages {
  notes: NearbyNote[];
  /** The pages of these notes, and the pages set aside among them. */
  pages: NearbyPage[];
}

/** A note and the notes around it in its batch, each with all of its pages, for the regrouping dialog. */
export async function loadNearbyPages(store: Store, candidateId: string): Promise<NearbyPages> {
  const { batch } = await store.get(CANDIDATE_SUMMARIES, candidateId, "note");
  const all = await store.all(PAGES, where`batch = ${batch} && setAside != "moved"`);
  all.sort((one, other) => one.position - other.position);
  const own = all.flatMap((page, at) => (page.candidate === candidateId ? at : []));
  const near = all.filter((_, at) => own.some((place) => Math.abs(place - at) <= NEARBY_PAGE_RANGE));
  const noteIds = new Set(near.flatMap((page) => page.candidate || []));
  const notes = await store.allAmong(CANDIDATE_SUMMARIES, "id", noteIds);
  return {
    notes: notes
      .sort((one, other) => one.position - other.position)
      .map(({ id, stage, revision, supplierName, number, pageIds }) => ({
        ...{ id, stage, revision, supplierName, number, pageIds },
      })),
    pages: all
      .filter((page) => noteIds.has(page.candidate) || (page.setAside && near.includes(page)))
      .map(({ id, number, generation, stage, rotation, setAside }) => ({
        ...{ id, number, generation, stage, rotation, setAside },
      })),
  };
}
