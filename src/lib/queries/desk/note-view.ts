import {
  asNote,
  BATCHES,
  deliveryNote,
  etagOf,
  EVENTS,
  expectKind,
  findingsOf,
  hasNoOrder,
  isOpen,
  loadPages,
  NOTE_CANDIDATES,
  type Batch,
  type DocumentStatus,
  type Finding,
  type HeaderField,
  type NoteCandidate,
  type NoteEvaluation,
  type NoteHeader,
  type NoteLine,
  type PageWithReading,
  type PrintedKind,
} from "@/lib/dn-pipeline";
import {
  ledgerDay,
  loadMasterData,
  loadOrder,
  postedFrom,
  sitesOfOrder,
  type Day,
  type MasterData,
  type Order,
  type PostedReceipt,
} from "@/lib/ledger";
import { where, type Actor, type Store } from "@/lib/store";
import { loadSiteReports, type SiteReport } from "../documents/site-reports";
import { loadStatuses } from "../documents/statuses";
import {
  deskFindings,
  lineKeysOf,
  extractedLineViews,
  type DeskFinding,
  type ExtractedLineView,
} from "./highlights";
import { regionOf, pageImageOf, type PageRegion, type PageImage } from "./page-views";
import {
  findReturnedReceipt,
  loadPostedDuplicate,
  loadSameDayNotes,
  listWaitingDuplicates,
  type PostedDuplicate,
  type SameDayNotes,
  type RelatedNote,
} from "./related-notes";

/** All that the desk shows of one candidate. It holds prices. */
export interface NoteView extends Pick<
  NoteCandidate,
  "id" | "stage" | "revision" | "typed" | "decidedBy" | "decisionReason" | "copyOf" | "created"
> {
  batch: Pick<Batch, "id" | "title" | "channel" | "senderName" | "site" | "origin">;
  status: DocumentStatus;
  kind: PrintedKind;
  /**
   * `header` and `etag` are null until the candidate's first check. Posting sends `etag` back, to prove what
   * the clerk saw.
   */
  header: NoteHeader | null;
  etag: string | null;
  regions: Record<HeaderField, PageRegion | null>;
  pageImages: PageImage[];
  siteReports: SiteReport[];
  extractedLines: ExtractedLineView[];
  /** The lines as last checked, by line key. */
  lines: Record<string, NoteLine>;
  findings: DeskFinding[];
  order: Order | null;
  /** The names of the order's sites. */
  orderSite: string | null;
  /** It has no order, by a person's word or because a job stands in its order's place. */
  hasNoOrder: boolean;
  /** The ledger date that the note would get, where the month of its own date is closed. */
  countsLateOn: Day | null;
  repeat: PostedDuplicate | null;
  sameDay: SameDayNotes | null;
  waitingDuplicates: RelatedNote[];
  returnsTo: PostedReceipt | null;
  /** The name of the person who last changed the note. */
  changedBy: string | null;
  /** The error of the last posting, if it failed and nothing has happened to the note since. */
  failure: string | null;
  /** The id of the receipt that this candidate became, or of the candidate that took its pages. */
  resultId: string | null;
  /** How its receipt has changed since it was posted. `lines` stay as they were then. */
  laterChanges: string[];
}

/** The records that a view needs besides its candidate. An edit has already loaded them. */
interface ViewInputs extends Pick<NoteView, "order" | "changedBy" | "failure"> {
  batch: Batch;
  pages: PageWithReading[];
  masterData: MasterData;
  successorId: string | null;
}

async function loadViewInputs(store: Store, candidate: NoteCandidate): Promise<ViewInputs> {
  const [batch, pages, order, masterData, events] = await Promise.all([
    store.get(BATCHES, candidate.batch, "batch"),
    loadPages(store, candidate.pageIds),
    candidate.order ? loadOrder(store, candidate.order) : null,
    loadMasterData(store),
    store.list(EVENTS, { filter: where`candidate = ${candidate.id}`, sort: "-@rowid", limit: 3 }),
  ]);
  // Skip `needs_review` events, since one always follows a worker's failed posting.
  const latest = events.find(({ kind }) => kind !== "needs_review");
  const superseding = events.find(({ kind }) => kind === "superseded");
  return {
    ...{ batch, pages, order, masterData },
    changedBy: events.find(({ actorName }) => actorName)?.actorName ?? null,
    failure: latest?.kind === "promotion_failed" ? latest.reason : null,
    successorId: (superseding?.details?.successorId as string | null) ?? null,
  };
}

async function viewOf(store: Store, candidate: NoteCandidate, inputs: ViewInputs): Promise<NoteView> {
  const { batch, pages, order, masterData, changedBy, failure, successorId } = inputs;
  const { id, stage, revision, typed, decidedBy, decisionReason, copyOf, created, assessment, extracted } =
    candidate;
  const open = assessment && stage !== "posted" ? findingsOf(assessment) : [];
  const has = (...reasons: Finding["reason"][]): boolean =>
    open.some(({ reason }) => reasons.includes(reason));

  const [repeat, sameDay, waitingDuplicates, returnsTo, posted, siteReports, statusOf] = await Promise.all([
    loadPostedDuplicate(store, open),
    has("missing_number", "duplicate") ? loadSameDayNotes(store, candidate) : null,
    has("missing_page", "duplicate") ? listWaitingDuplicates(store, candidate) : [],
    extracted?.kind === "returns_note" ? findReturnedReceipt(store, candidate) : null,
    stage === "posted" ? postedFrom(store, id) : null,
    loadSiteReports(store, [candidate], batch),
    loadStatuses(store, [candidate]),
  ]);
  const keys = lineKeysOf(candidate);
  const date = isOpen(candidate) ? assessment?.header.date : null;
  const countsOn = date ? ledgerDay(date, masterData.closedThrough) : null;
  const siteIds = order ? sitesOfOrder(order) : [];
  const { title, channel, senderName, site, origin } = batch;
  return {
    ...{ id, stage, revision, typed, decidedBy, decisionReason, copyOf, created },
    ...{ order, repeat, sameDay, waitingDuplicates, returnsTo, changedBy, failure },
    orderSite:
      masterData.sites
        .filter((one) => siteIds.includes(one.id))
        .map(({ name }) => name)
        .join(", ") || null,
    hasNoOrder: !!extracted && hasNoOrder({ typed, extracted }),
    status: statusOf(candidate),
    countsLateOn: countsOn === date ? null : countsOn,
    batch: { id: batch.id, title, channel, senderName, site, origin },
    kind: extracted?.kind ?? "delivery_note",
    header: assessment?.header ?? null,
    etag: assessment && etagOf(assessment, candidate.revision),
    regions: {
      supplier: regionOf(pages, extracted?.supplier),
      number: regionOf(pages, extracted?.number),
      date: regionOf(pages, extracted?.date),
      order: regionOf(pages, extracted?.order ?? extracted?.job),
    },
    pageImages: pages.map(pageImageOf),
    siteReports,
    extractedLines: extractedLineViews(candidate, pages),
    lines: Object.fromEntries((assessment?.lines ?? []).map((line, at) => [keys[at], line])),
    findings: deskFindings(candidate, pages, keys),
    resultId: posted?.id ?? successorId,
    laterChanges: posted?.laterChanges ?? [],
  };
}

export async function loadNoteView(store: Store, candidateId: string): Promise<NoteView> {
  const candidate = await store.get(NOTE_CANDIDATES, candidateId, "note");
  expectKind(candidate, deliveryNote);
  return viewOf(store, candidate, await loadViewInputs(store, candidate));
}

/** Builds the view from an edit's result, without reading the candidate back. */
export function viewAfterEdit(store: Store, evaluation: NoteEvaluation, actor: Actor): Promise<NoteView> {
  const { candidate, source, input } = evaluation;
  const { batch, pages } = source;
  const history = { changedBy: actor.name, failure: null, successorId: null };
  const inputs = {
    batch,
    pages,
    order: input.order,
    masterData: input.referenceData.masterData,
    ...history,
  };
  return viewOf(store, asNote({ ...candidate, ...evaluation.fields }), inputs);
}
