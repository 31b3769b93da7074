import { documentStatus, ENTERED_AS, IS_NOTE, type Decided, type DocumentStatus } from "@/lib/dn-pipeline";
import { allOf, anyOf, where, type Filter, type Store } from "@/lib/store";
import { LISTED_NOTES } from "../search/listed-notes";

const IS_TURNED_AWAY = where`stage = "rejected" && copyOf = ""`;
const ENTERED_PATTERNS = Object.values(ENTERED_AS).map((start) => `${start}%`);

/** For each status that can be searched for, the listed notes that have it. */
export const STATUS_FILTERS = {
  needs_review: where`stage = "needs_review"`,
  posted: allOf(IS_NOTE, where`stage = "posted" && isReversed = false`),
  reversed: allOf(IS_NOTE, where`stage = "posted" && isReversed = true`),
  withdrawn: where`kind != "" && kind != "delivery_note" && stage = "posted" && isReversed = true`,
  copy: where`stage = "rejected" && copyOf != ""`,
  entered: anyOf(
    where`kind != "" && kind != "delivery_note" && stage = "posted" && isReversed = false`,
    allOf(IS_TURNED_AWAY, anyOf(...ENTERED_PATTERNS.map((start) => where`decisionReason ~ ${start}`))),
  ),
  rejected: allOf(IS_TURNED_AWAY, ...ENTERED_PATTERNS.map((start) => where`decisionReason !~ ${start}`)),
} satisfies Partial<Record<DocumentStatus, Filter>>;

/** Returns a function that gives the status of any of these candidates. */
export async function loadStatuses<Note extends Decided & { id: string }>(
  store: Store,
  notes: Note[],
): Promise<(note: Note) => DocumentStatus> {
  const postedIds = notes.filter(({ stage }) => stage === "posted").map(({ id }) => id);
  const rows = await store.allAmong(LISTED_NOTES, "id", postedIds, where`isReversed = true`);
  const reversedIds = new Set(rows.map(({ id }) => id));
  return (note) => documentStatus(note, reversedIds.has(note.id));
}
