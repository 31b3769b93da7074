/** A posted note with its documents and its history, as each role may see them. */
import { notFound } from "@/lib/errors";
import {
  BATCHES,
  CANDIDATE_SUMMARIES,
  EVENTS,
  historyOf,
  type Batch,
  type CandidateSummary,
  type ReviewEvent,
} from "@/lib/dn-pipeline";
import {
  CHANGES,
  getNote,
  groupBy,
  identityOf,
  isReceiving,
  type NoteDetails,
  type NoteEntry,
  type NoteHistory,
} from "@/lib/ledger";
import { isOffice, maySeeSite, type Person } from "@/lib/people/pure";
import { where, type Store } from "@/lib/store";
import { maySeeDocument } from "../documents/access";
import { loadSiteReports, type SiteReport } from "../documents/site-reports";

export type DocumentPages = Pick<CandidateSummary, "id" | "pageIds">;

export interface ReceiptDocument extends DocumentPages {
  kind: "original" | "copy" | "return" | "page";
  /** The number of the posted note that the document belongs to. */
  number: string;
}

export interface ReceiptView {
  /** Includes prices for every role. The page must hide them from site staff. */
  note: NoteDetails;
  /** The documents that this person may see. */
  documents: ReceiptDocument[];
  /** `batch` and `events` say how the note arrived and was reviewed. They are empty for site staff. */
  batch: Batch | null;
  events: ReviewEvent[];
  /** From the note's own documents, and from any copy that waits or was rejected. Empty for site staff. */
  siteReports: SiteReport[];
  /**
   * The ledger entries, each with the time at which it was recorded. Site staff get only changes to the goods
   * received.
   */
  entries: (NoteEntry & { at: string })[];
}

/** Each note's original, and then its second copies and returns notes. */
export async function listReceiptDocuments(
  store: Store,
  notes: Pick<NoteHistory, "id" | "number" | "candidateId" | "entries">[],
): Promise<ReceiptDocument[]> {
  function sourcesOf({ candidateId, entries }: (typeof notes)[number]): Map<string, ReceiptDocument["kind"]> {
    const sources = new Map<string, ReceiptDocument["kind"]>(candidateId ? [[candidateId, "original"]] : []);
    for (const { candidateId: id, kind, movements } of entries.filter(isReceiving)) {
      const onlyAdds = movements.every(({ line }) => line > entries[0].movements.length);
      if (id) sources.set(id, kind === "return" ? kind : onlyAdds ? "page" : "copy");
    }
    return sources;
  }
  const found = await Promise.all([
    store.allAmong(
      CANDIDATE_SUMMARIES,
      "id",
      notes.flatMap((note) => [...sourcesOf(note).keys()]),
    ),
    store.allAmong(
      CANDIDATE_SUMMARIES,
      "copyOf",
      notes.map(({ id }) => id),
    ),
  ]);
  const pages = new Map(found.flat().map(({ id, pageIds }) => [id, pageIds]));
  const copies = groupBy(found[1], ({ copyOf }) => copyOf);
  return notes.flatMap((note) => {
    const sources = sourcesOf(note);
    for (const { id } of copies.get(note.id) ?? []) sources.set(id, sources.get(id) ?? "copy");
    return [...sources]
      .map(([id, kind]) => ({ id, kind, number: note.number, pageIds: pages.get(id) ?? [] }))
      .filter(({ pageIds }) => pageIds.length > 0);
  });
}

async function reportsAbout(
  store: Store,
  note: NoteDetails,
  documents: DocumentPages[],
): Promise<SiteReport[]> {
  const found = await Promise.all([
    store.allAmong(
      CANDIDATE_SUMMARIES,
      "id",
      documents.map(({ id }) => id),
    ),
    store.all(CANDIDATE_SUMMARIES, where`identity = ${identityOf(note)} && stage != "superseded"`),
  ]);
  return loadSiteReports(store, found.flat());
}

export async function loadReceiptView(store: Store, person: Person, noteId: string): Promise<ReceiptView> {
  const note = await getNote(store, noteId);
  if (![note, ...note.lines].some(({ siteId }) => maySeeSite(person, siteId)))
    throw notFound("delivery note");
  const office = isOffice(person);
  const candidate =
    office && note.candidateId ? await store.find(CANDIDATE_SUMMARIES, note.candidateId) : null;
  const documents = await listReceiptDocuments(store, [note]);
  const copyIds = office ? documents.filter(({ kind }) => kind === "copy").map(({ id }) => id) : [];
  const [seen, changes, batch, events, attachments, siteReports] = await Promise.all([
    Promise.all(documents.map(({ id }) => maySeeDocument(store, person, id))),
    store.allAmong(
      CHANGES,
      "id",
      note.entries.map(({ changeId }) => changeId),
    ),
    candidate && store.find(BATCHES, candidate.batch),
    candidate ? historyOf(store, candidate.id) : [],
    store.allAmong(EVENTS, "candidate", copyIds, where`kind = "attached_as_copy"`),
    office ? reportsAbout(store, note, documents) : [],
  ]);
  const times = new Map(changes.map(({ id, created }) => [id, created]));
  return {
    note,
    documents: documents.filter((_, at) => seen[at]),
    batch,
    events: [...events, ...attachments],
    siteReports,
    entries: note.entries
      .filter(
        (entry) => office || (isReceiving(entry) && entry.kind !== "price" && entry.kind !== "estimate"),
      )
      .map((entry) => ({ ...entry, at: times.get(entry.changeId) ?? "" })),
  };
}
