/** The other notes that a clerk must see to judge this one. */
import {
  CANDIDATE_SUMMARIES,
  IS_NOTE,
  isNote,
  type CandidateSummary,
  type Finding,
  type NoteCandidate,
} from "@/lib/dn-pipeline";
import { findPosted, listNotes, loadPosted, noteIdentity, postedOn, type PostedReceipt } from "@/lib/ledger";
import { allOf, anyOf, containsText, where, type Filter, type Store } from "@/lib/store";
import { loadPageImages, type PageImage } from "./page-views";

const MAX_LISTED = 30;
const MAX_PAGE_OWNERS = 6;
const SUFFIXES = [..."BCDEFGHJKLMNPQRSTUVWXYZ"];

export type RelatedNote = Pick<
  CandidateSummary,
  "id" | "supplierName" | "number" | "date" | "pageIds" | "reasons" | "created" | "position"
>;

export interface PostedDuplicate {
  posted: PostedReceipt;
  pageImages: PageImage[];
}

export interface SameDayNotes {
  posted: PostedReceipt[];
  waiting: RelatedNote[];
  /** A number for this note that its supplier has not used. */
  freeNumber: string | null;
}

async function otherWaiting(store: Store, candidateId: string, filter: Filter): Promise<RelatedNote[]> {
  const notes = await store.list(CANDIDATE_SUMMARIES, {
    filter: allOf(where`stage = "needs_review" && id != ${candidateId}`, filter),
    sort: "-created",
    limit: MAX_LISTED,
  });
  return notes.map(({ id, supplierName, number, date, pageIds, reasons, created, position }) => ({
    ...{ id, supplierName, number, date, pageIds, reasons, created, position },
  }));
}

/** Other waiting notes with the same supplier and number: copies of this note, or its other pages. */
export async function listWaitingDuplicates(
  store: Store,
  { id, identity }: CandidateSummary,
): Promise<RelatedNote[]> {
  return identity ? otherWaiting(store, id, where`identity = ${identity}`) : [];
}

export async function loadPostedDuplicate(
  store: Store,
  findings: Finding[],
): Promise<PostedDuplicate | null> {
  const noteId = findings.find((finding) => finding.repeats)?.repeats?.noteId;
  const posted = noteId && (await loadPosted(store, noteId));
  if (!posted) return null;
  return { posted, pageImages: await loadPageImages(store, posted.candidateId) };
}

/** The posted note that a returns note names. */
export async function findReturnedReceipt(
  store: Store,
  { supplier, extracted }: NoteCandidate,
): Promise<PostedReceipt | null> {
  if (!supplier || !extracted?.refersTo) return null;
  return (await findPosted(store, noteIdentity(supplier, extracted.refersTo.value))).posted;
}

/**
 * An unused note number. Its suffix is a letter, since a digit could collide with a number that the supplier
 * issues later.
 */
async function freeNumberFor(
  store: Store,
  { supplier, number, date }: NoteCandidate,
): Promise<string | null> {
  const stem = number || `NONE-${date}`;
  for (const suffix of number ? SUFFIXES : ["A", ...SUFFIXES]) {
    const filter = where`identity = ${noteIdentity(supplier, stem + suffix)} && stage != "superseded"`;
    if (!(await store.first(CANDIDATE_SUMMARIES, { filter }))) return `${stem}-${suffix}`;
  }
  return null;
}

/** The supplier's other notes of the same day. Null until the supplier and the date are known. */
export async function loadSameDayNotes(store: Store, candidate: NoteCandidate): Promise<SameDayNotes | null> {
  const { id, supplier, date } = candidate;
  if (!supplier || !date) return null;
  const [posted, waiting, freeNumber] = await Promise.all([
    postedOn(store, supplier, date),
    otherWaiting(store, id, allOf(IS_NOTE, where`supplier = ${supplier} && date = ${date}`)),
    freeNumberFor(store, candidate),
  ]);
  return { posted, waiting, freeNumber };
}

/** Waiting notes that may be the rest of this one, likeliest first. */
export async function listJoinCandidates(store: Store, candidateId: string): Promise<RelatedNote[]> {
  const { identity, supplier, kind } = await store.get(CANDIDATE_SUMMARIES, candidateId, "note");
  // A page with no title is taken for a note's, so that may be the rest of a document of any kind.
  const isOfItsKind = !isNote({ kind }) && anyOf(IS_NOTE, where`kind = ${kind}`);
  const lacksPage = containsText("reasons", "missing_page");
  const likeliestFirst = [
    anyOf(identity && where`identity = ${identity}`),
    allOf(lacksPage, where`supplier = ${supplier}`),
    where`number = "" && supplier = ${supplier}`,
    allOf(anyOf(lacksPage, where`number = ""`), where`supplier = ""`),
    lacksPage,
  ];
  const found = await Promise.all(
    likeliestFirst.map((filter) => otherWaiting(store, candidateId, allOf(filter, isOfItsKind))),
  );
  const distinct = new Map(found.flat().map((note) => [note.id, note]));
  return [...distinct.values()].filter((note) => note.pageIds.length > 0).slice(0, MAX_LISTED);
}

/** The posted notes that a return may belong to: those on its order first, and then the supplier's latest. */
export async function listReturnableReceipts(store: Store, candidateId: string): Promise<PostedReceipt[]> {
  const { supplier, order } = await store.get(CANDIDATE_SUMMARIES, candidateId, "note");
  const latest = (filter: Filter): Promise<CandidateSummary[]> =>
    store.list(CANDIDATE_SUMMARIES, {
      filter: allOf(IS_NOTE, where`stage = "posted"`, filter),
      sort: "-date",
      limit: MAX_LISTED,
    });
  const found = await Promise.all([
    order ? latest(where`order = ${order}`) : [],
    latest(where`supplier = ${supplier}`),
  ]);
  const identities = [...new Set(found.flat().map((note) => note.identity))].slice(0, MAX_LISTED);
  const lookups = await Promise.all(identities.map((identity) => findPosted(store, identity)));
  return lookups.flatMap(({ posted }) => posted ?? []);
}

/** The posted notes that a late page may belong to: those with a number, or else the likeliest. */
export async function listReceiptsForPage(
  store: Store,
  candidateId: string,
  search: string,
): Promise<PostedReceipt[]> {
  const { supplier, number } = await store.get(CANDIDATE_SUMMARIES, candidateId, "note");
  const supplierId = supplier || undefined;
  const queries = search
    ? [{ search }]
    : [...(number ? [{ supplierId, search: number }] : []), { supplierId }];
  const found = await Promise.all(
    queries.map((query) => listNotes(store, { ...query, limit: MAX_PAGE_OWNERS })),
  );
  const ids = new Set(found.flat().flatMap(({ id, status }) => (status === "reversed" ? [] : id)));
  return (await Promise.all([...ids].map((id) => loadPosted(store, id)))).filter((note) => note !== null);
}
