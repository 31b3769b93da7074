/** Candidates as lists show them, read from database views that omit the large JSON fields. */
import { z } from "zod";
import { stagesOf, type Reason } from "@/lib/dn-pipeline/pure";
import {
  allOf,
  among,
  defineCollection,
  stored,
  withAllFields,
  type Filter,
  type RowOf,
  type Store,
} from "@/lib/store";

const listed = {
  kind: z.string(),
  stage: z.enum(stagesOf("candidate")),
  position: z.number(),
  supplier: z.string(),
  supplierName: z.string(),
  number: z.string(),
  date: z.string(),
  orderNumber: z.string(),
  /** Where it was posted, and where it is since any move. */
  site: z.string(),
  job: z.string(),
  reasons: stored<Reason[]>(),
  urgent: z.boolean(),
  copyOf: z.string(),
  decidedBy: z.string(),
  decisionReason: z.string(),
  created: z.string(),
  isReversed: z.boolean(),
  /** A credit note is of the kind `invoice`. One with no number yet is not told apart. */
  isCreditNote: z.boolean(),
};

export const LISTED_NOTES = withAllFields(defineCollection("dn_listed_notes", listed));

const withText = { ...listed, text: z.string() };
export const NOTES_WITH_TEXT = withAllFields(defineCollection("dn_worded_notes", withText));
/** The same rows, found through the full-text index. migrations/schema/search.ts says how to query it. */
export const NOTE_MATCHES = withAllFields(defineCollection("dn_note_matches", withText));

export type ListedNote = RowOf<typeof LISTED_NOTES>;
export type NoteWithText = RowOf<typeof NOTES_WITH_TEXT>;

const NOTE_MOVES = defineCollection("dn_note_moves", { site: z.string(), job: z.string() });

/** More would make a filter too long for the store. */
const MAX_INDEXED_SITES = 10;

export type OnJobs = (siteIds: string[]) => Filter;

/** Gives the filter for the notes on some jobs. Only `site` has an index, so `job` is asked only where it must be. */
export async function loadJobFilter(store: Store): Promise<OnJobs> {
  const all = await store.all(NOTE_MOVES);
  return (siteIds) => {
    const moves = all.filter(({ site, job }) => siteIds.includes(site) || siteIds.includes(job));
    if (moves.length === 0) return among("site", siteIds);
    const postedAt = [...new Set([...siteIds, ...moves.map(({ site }) => site)])];
    return allOf(postedAt.length <= MAX_INDEXED_SITES && among("site", postedAt), among("job", siteIds));
  };
}
