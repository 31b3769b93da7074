/** A posted note with its paper and its history, as each role may see them. */
import { notFound } from "@/lib/errors";
import { isReceiving, type Entry } from "@/lib/ledger/account";
import { getNote, type NoteDetails } from "@/lib/ledger/notes";
import { CHANGES } from "@/lib/ledger/tables";
import { isOffice, maySeeSite, type Person } from "@/lib/people/roles";
import { where } from "@/lib/store/filter";
import type { Store } from "@/lib/store/store";
import { maySeePaper } from "../entitlement";
import { historyOf, type ReviewEvent } from "../events";
import { BATCHES, CANDIDATE_SUMMARIES, type Batch, type CandidateSummary } from "../records";

export type Paper = Pick<CandidateSummary, "id" | "pageIds">;

export interface ReceiptView {
  /** With prices, whoever asks. */
  note: NoteDetails;
  /** Null where there is none, or this person may not see it. */
  paper: Paper | null;
  /** Second copies, and the documents that returns and corrections were made from. */
  laterPapers: (Paper & { kind: "copy" | "return" })[];
  /** The batch that it came in, and what happened before it was posted. For the office only. */
  batch: Batch | null;
  events: ReviewEvent[];
  /** For site staff only what changed the goods received. `at` is when it was recorded. */
  entries: (Entry & { at: string })[];
}

async function laterPapersOf(store: Store, note: NoteDetails): Promise<ReceiptView["laterPapers"]> {
  const sources = new Map(
    note.entries
      .filter(isReceiving)
      .flatMap(({ candidateId, kind }) => (candidateId ? [[candidateId, kind]] : [])),
  );
  const [copies, entered] = await Promise.all([
    store.all(CANDIDATE_SUMMARIES, where`copyOf = ${note.id}`),
    store.allAmong(CANDIDATE_SUMMARIES, "id", sources.keys()),
  ]);
  return [...copies, ...entered.filter(({ copyOf }) => copyOf !== note.id)]
    .sort((a, b) => a.created.localeCompare(b.created))
    .map(({ id, pageIds }) => ({ id, pageIds, kind: sources.get(id) === "return" ? "return" : "copy" }));
}

export async function receiptFor(store: Store, person: Person, noteId: string): Promise<ReceiptView> {
  const note = await getNote(store, noteId);
  if (!maySeeSite(person, note.siteId)) throw notFound("delivery note");
  const office = isOffice(person);
  const candidate = note.candidateId ? await store.find(CANDIDATE_SUMMARIES, note.candidateId) : null;
  const [later, changes, batch, events] = await Promise.all([
    laterPapersOf(store, note),
    store.allAmong(
      CHANGES,
      "id",
      note.entries.map(({ changeId }) => changeId),
    ),
    office && candidate ? store.find(BATCHES, candidate.batch) : null,
    office && candidate ? historyOf(store, candidate.id) : [],
  ]);
  const seen = await Promise.all(later.map(({ id }) => maySeePaper(store, person, id)));
  const times = new Map(changes.map(({ id, created }) => [id, created]));
  const hasPaper = candidate?.pageIds.length && (await maySeePaper(store, person, candidate.id));
  return {
    note,
    paper: hasPaper ? { id: candidate.id, pageIds: candidate.pageIds } : null,
    laterPapers: later.filter((_, at) => seen[at]),
    batch,
    events,
    entries: note.entries
      .filter((entry) => office || (isReceiving(entry) && entry.kind !== "price"))
      .map((entry) => ({ ...entry, at: times.get(entry.changeId) ?? "" })),
  };
}
