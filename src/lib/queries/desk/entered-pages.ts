import { INVOICE_CANDIDATES, loadPages } from "@/lib/dn-pipeline";
import type { Invoice } from "@/lib/ledger";
import type { Store } from "@/lib/store";
import { pageImageOf, regionOf, type PageImage, type PageRegion } from "./page-views";

export interface EnteredPages {
  pageImages: PageImage[];
  /** Where each of the invoice's lines is printed. Empty unless the lines were read from these pages. */
  lineRegions: (PageRegion | null)[];
}

/** The document of an entered invoice. */
export async function loadEnteredPages(store: Store, { candidateId }: Invoice): Promise<EnteredPages> {
  const candidate = candidateId ? await store.find(INVOICE_CANDIDATES, candidateId) : null;
  const pages = await loadPages(store, candidate?.pageIds ?? []);
  const rows = (candidate?.stage === "posted" && candidate.assessment?.lines) || [];
  return {
    pageImages: pages.map(pageImageOf),
    lineRegions: rows.map((row) => regionOf(pages, candidate?.extracted?.lines[row.extractedIndex ?? -1])),
  };
}
