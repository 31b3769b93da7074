import { z } from "zod";
import { BATCHES, REASONS, type Reason } from "@/lib/dn-pipeline";
import { loadMasterData } from "@/lib/ledger";
import { where, type Actor, type Store } from "@/lib/store";
import { LISTED_NOTES, type ListedNote } from "../search/listed-notes";
import { othersPresent } from "./others-present";
import { STATUS_FILTERS } from "../documents/statuses";

const ROWS_PER_PAGE = 50;
const MAX_REJECTED_ROWS = 500;

const choice = z.string().max(50).optional().catch(undefined);

/** The queue's filter as it appears in a URL. An invalid value is ignored. */
export const queueFilterSchema = z.object({
  supplier: choice,
  site: choice,
  reason: choice,
  show: z.literal("rejected").optional().catch(undefined),
  page: z.coerce.number().int().min(1).catch(1),
});

export type QueueFilter = z.output<typeof queueFilterSchema>;

export interface QueueRow extends Pick<
  ListedNote,
  | "id"
  | "kind"
  | "isCreditNote"
  | "supplierName"
  | "number"
  | "date"
  | "orderNumber"
  | "reasons"
  | "urgent"
  | "created"
> {
  siteName: string;
  rejection: { by: string; reason: string } | null;
  openBy: string[];
}

export interface Facet {
  value: string;
  label: string;
  count: number;
}

export interface Queue {
  rows: QueueRow[];
  matching: number;
  page: number;
  pageCount: number;
  /** Where "Start" leads: the first note that no one else has open. */
  firstId: string | null;
  batchesWorking: number;
  facets: Record<FacetName, Facet[]>;
}

type FacetName = "supplier" | "site" | "reason";

const FACETS: Record<FacetName, (note: ListedNote) => string[]> = {
  supplier: (note) => [note.supplier],
  site: (note) => [note.site],
  reason: (note) => note.reasons,
};

function matches(note: ListedNote, filter: QueueFilter): boolean {
  return (Object.keys(FACETS) as FacetName[]).every((name) => {
    const wanted = filter[name];
    return !wanted || FACETS[name](note).includes(wanted);
  });
}

/** Second copies that differ come first, since what is owed may be wrong. Then the oldest. */
async function notesToReview(store: Store): Promise<ListedNote[]> {
  const notes = await store.all(LISTED_NOTES, where`stage = "needs_review"`);
  return notes.sort(
    (one, other) =>
      Number(other.urgent) - Number(one.urgent) ||
      one.created.localeCompare(other.created) ||
      one.position - other.position,
  );
}

function rejectedNotes(store: Store): Promise<ListedNote[]> {
  return store.list(LISTED_NOTES, {
    filter: STATUS_FILTERS.rejected,
    sort: "-decidedAt",
    limit: MAX_REJECTED_ROWS,
  });
}

/** Each value's count is what choosing it would show, given the other filters. */
function facetOf(
  name: FacetName,
  notes: ListedNote[],
  filter: QueueFilter,
  labelOf: (value: string) => string | undefined,
): Facet[] {
  const chosen = filter[name];
  const counts = new Map(chosen ? [[chosen, 0]] : []);
  for (const note of notes)
    if (matches(note, { ...filter, [name]: undefined }))
      for (const value of FACETS[name](note)) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts]
    .map(([value, count]) => ({ value, count, label: labelOf(value) ?? "Unknown" }))
    .sort((one, other) => other.count - one.count || one.label.localeCompare(other.label));
}

export async function loadQueue(store: Store, actor: Actor, filter: QueueFilter): Promise<Queue> {
  const [notes, { suppliers, sites }, present, batchesWorking] = await Promise.all([
    filter.show ? rejectedNotes(store) : notesToReview(store),
    loadMasterData(store),
    othersPresent(store, actor),
    store.count(BATCHES, where`stage = "working"`),
  ]);
  const names = new Map([...suppliers, ...sites].map(({ id, name }) => [id, name]));
  const matching = notes.filter((note) => matches(note, filter));
  const pageCount = Math.max(1, Math.ceil(matching.length / ROWS_PER_PAGE));
  const page = Math.min(filter.page, pageCount);

  const rows = matching.slice((page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE).map((note): QueueRow => {
    const { id, kind, isCreditNote, supplierName, number, date, orderNumber, reasons, urgent, created } =
      note;
    return {
      ...{ id, kind, isCreditNote, supplierName, number, date, orderNumber, reasons, urgent, created },
      siteName: names.get(note.site) ?? "",
      rejection: note.stage === "rejected" ? { by: note.decidedBy, reason: note.decisionReason } : null,
      openBy: present.get(id) ?? [],
    };
  });
  return {
    ...{ rows, page, pageCount, batchesWorking },
    matching: matching.length,
    firstId: (matching.find((note) => !present.has(note.id)) ?? matching[0])?.id ?? null,
    facets: {
      supplier: facetOf("supplier", notes, filter, (id) => names.get(id)),
      site: facetOf("site", notes, filter, (id) => names.get(id)),
      reason: facetOf("reason", notes, filter, (reason) => REASONS[reason as Reason]),
    },
  };
}

/** A note's position in the review queue. */
export interface QueuePosition {
  /** The names of the other clerks who have the note open. */
  openBy: string[];
  /** Counted from 1. Null where the note is not waiting, or the filter leaves it out. */
  place: number | null;
  waiting: number;
  /** `nextId` and `previousId` wrap around the queue, and skip notes that other clerks have open. */
  nextId: string | null;
  previousId: string | null;
}

export async function loadQueuePosition(
  store: Store,
  actor: Actor,
  candidateId: string,
  filter: QueueFilter,
): Promise<QueuePosition> {
  const [notes, present] = await Promise.all([notesToReview(store), othersPresent(store, actor)]);
  // Find the note in the unfiltered queue: after an edit it may no longer match the filter.
  const at = notes.findIndex((note) => note.id === candidateId);
  const free = [...notes.slice(at + 1), ...notes.slice(0, Math.max(at, 0))].filter(
    (note) => matches(note, filter) && !present.has(note.id),
  );
  const matching = notes.filter((note) => matches(note, filter));
  return {
    openBy: present.get(candidateId) ?? [],
    place: matching.findIndex((note) => note.id === candidateId) + 1 || null,
    waiting: matching.length,
    nextId: free[0]?.id ?? null,
    previousId: free.at(-1)?.id ?? null,
  };
}
