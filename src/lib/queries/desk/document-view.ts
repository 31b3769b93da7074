/** What the desk shows of a candidate of any kind. */
import {
  BATCHES,
  EVENTS,
  isOpen,
  kindNamed,
  KINDS,
  loadPages,
  type Batch,
  type Candidate,
  type DocumentStatus,
  type HeaderField,
  type InvoiceEvaluation,
  type NoteEvaluation,
  type PageWithReading,
} from "@/lib/dn-pipeline";
import { ledgerDay, loadMasterData, type Day, type MasterData } from "@/lib/ledger";
import { where, type Actor, type Store } from "@/lib/store";
import type { DeskFinding } from "./highlights";
import type { PageImage, PageRegion } from "./page-views";
import type { RelatedNote } from "./related-notes";

export interface DocumentView extends Pick<
  Candidate,
  "id" | "stage" | "revision" | "decidedBy" | "decisionReason" | "copyOf" | "created"
> {
  batch: Pick<Batch, "id" | "title" | "channel" | "senderName" | "site" | "origin">;
  status: DocumentStatus;
  /** The kinds that a clerk may say it really is. */
  otherKinds: { name: string; noun: string }[];
  /** Null until the candidate's first check. Posting sends it back, to prove what the clerk saw. */
  etag: string | null;
  regions: Partial<Record<HeaderField, PageRegion | null>>;
  pageImages: PageImage[];
  findings: DeskFinding[];
  /** The ledger date that it would get, where the month of its own date is closed. */
  countsLateOn: Day | null;
  waitingDuplicates: RelatedNote[];
  /** The name of the person who last changed it. */
  changedBy: string | null;
  /** The error of the last posting, if it failed and nothing has happened to the candidate since. */
  failure: string | null;
  /** The id of the receipt or the invoice that this candidate became, or of the candidate that took its pages. */
  resultId: string | null;
}

type LatestEvents = Pick<DocumentView, "changedBy" | "failure"> & { successorId: string | null };

async function loadLatestEvents(store: Store, candidateId: string): Promise<LatestEvents> {
  const filter = where`candidate = ${candidateId}`;
  const events = await store.list(EVENTS, { filter, sort: "-@rowid", limit: 3 });
  // Skip `needs_review` events, since one always follows a worker's failed posting.
  const latest = events.find(({ kind }) => kind !== "needs_review");
  const superseding = events.find(({ kind }) => kind === "superseded");
  return {
    changedBy: events.find(({ actorName }) => actorName)?.actorName ?? null,
    failure: latest?.kind === "promotion_failed" ? latest.reason : null,
    successorId: (superseding?.details?.successorId as string | null) ?? null,
  };
}

/** The records that a view needs besides its candidate. An edit has already loaded them. */
export interface ViewInputs extends LatestEvents {
  batch: Batch;
  pages: PageWithReading[];
  masterData: MasterData;
}

export async function loadViewInputs(store: Store, candidate: Candidate): Promise<ViewInputs> {
  const [batch, pages, masterData, events] = await Promise.all([
    store.get(BATCHES, candidate.batch, "batch"),
    loadPages(store, candidate.pageIds),
    loadMasterData(store),
    loadLatestEvents(store, candidate.id),
  ]);
  return { batch, pages, masterData, ...events };
}

export function inputsAfterEdit(
  { source, input }: NoteEvaluation | InvoiceEvaluation,
  actor: Actor,
): ViewInputs {
  const { masterData } = input.referenceData;
  return {
    batch: source.batch,
    pages: source.pages,
    masterData,
    changedBy: actor.name,
    failure: null,
    successorId: null,
  };
}

/** The part of a view that follows from the candidate's own columns. */
export function candidateHeading(
  candidate: Candidate,
  batch: Batch,
  { closedThrough }: MasterData,
): Pick<
  DocumentView,
  (keyof DocumentView & keyof Omit<Candidate, "batch">) | "batch" | "otherKinds" | "countsLateOn"
> {
  const { id, stage, revision, decidedBy, decisionReason, copyOf, created, date } = candidate;
  const { title, channel, senderName, site, origin } = batch;
  const countsOn = isOpen(candidate) && date ? ledgerDay(date, closedThrough) : null;
  const otherKinds = KINDS.filter((kind) => kind !== kindNamed(candidate.kind));
  return {
    ...{ id, stage, revision, decidedBy, decisionReason, copyOf, created },
    batch: { id: batch.id, title, channel, senderName, site, origin },
    otherKinds: otherKinds.map(({ name, noun }) => ({ name, noun })),
    countsLateOn: countsOn === date ? null : countsOn,
  };
}
