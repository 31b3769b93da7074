import {
  allFindings,
  asNote,
  BATCHES,
  CANDIDATES,
  FILES,
  findingsOf,
  fullOrderNumber,
  isNote,
  kindNamed,
  PAGES,
  type Batch,
  type Candidate,
  type DocumentStatus,
  type Finding,
  type InvoiceCandidate,
  type MemberSetAside,
  type NoteCandidate,
  type Page,
  type PrintedKind,
  type Reason,
  type StoredFile,
} from "@/lib/dn-pipeline";
import { groupBy } from "@/lib/ledger/pure";
import { where, type Store } from "@/lib/store";
import { notFound } from "@/lib/errors";
import { loadInvoiceOutcomes, type InvoiceOutcome } from "./invoice-outcomes";
import { loadStatuses } from "../documents/statuses";

export interface CandidateView {
  id: string;
  kind: PrintedKind;
  /** The stage, which programs rely on. Screens show `outcome`. */
  status: NoteCandidate["stage"];
  outcome: DocumentStatus;
  revision: number;
  reasons: Reason[];
  /** The open findings' messages, for a clerk. */
  messages: string[];
  pageIds: string[];
  siteId: string | null;
  supplier: string | null;
  number: string | null;
  date: string | null;
  po: string | null;
  /** The job that stands in place of an order, by its name. */
  job?: string;
  /** A delivery note's. `quantity` is the printed quantity, in the note's own unit. */
  lines: {
    code: string | null;
    description: string;
    quantity: string | null;
    unit: string | null;
    orderLine: number | null;
  }[];
}

export interface FileView extends Pick<StoredFile, "id" | "name" | "sizeBytes" | "error"> {
  status: StoredFile["stage"];
  mimeType: string | null;
  /** Whether its bytes were kept, so that it can be downloaded or tried again. */
  stored: boolean;
  /** Members of a message or an archive that could not be opened. */
  skipped: { name: string; code: string; message: string }[];
  /** All that is part of no note: members by their name, and pages by their number. */
  setAside: (
    { name: string; why: MemberSetAside } | { page: number; why: NonNullable<PageView["setAside"]> }
  )[];
  pages: PageView[];
}

export interface PageView extends Pick<Page, "id" | "number" | "rotation" | "generation"> {
  status: Page["stage"];
  candidateId: string | null;
  setAside: Exclude<Page["setAside"], ""> | null;
  error: string | null;
}

export interface BatchView extends Pick<
  Batch,
  "id" | "title" | "channel" | "origin" | "senderId" | "senderName" | "created"
> {
  status: Batch["stage"];
  error: string | null;
  progress: { pages: number; pagesDone: number };
  files: FileView[];
  /** The batch's candidates of every kind, without superseded ones. */
  candidates: CandidateView[];
  /** Those of them that are invoices or credit notes, with their figures. */
  invoices: InvoiceOutcome[];
}

/** A batch with its files and their pages. */
export type BatchOutline = Omit<BatchView, "candidates" | "invoices">;

export const byPosition = <Row extends { position: number }>(rows: Row[]): Row[] =>
  rows.toSorted((one, other) => one.position - other.position);

function byBatch<Row extends { batch: string; position: number }>(rows: Row[]): (id: string) => Row[] {
  const groups = groupBy(byPosition(rows), ({ batch }) => batch);
  return (id) => groups.get(id) ?? [];
}

function openFindings(candidate: Candidate): Finding[] {
  const { assessment, stage } = candidate;
  if (!assessment || stage !== "needs_review") return [];
  if (isNote(candidate)) return findingsOf(asNote(candidate).assessment!);
  return allFindings(assessment).filter(({ accepted }) => !accepted);
}

function candidateView(candidate: Candidate, outcome: DocumentStatus): CandidateView {
  const { id, stage, revision, reasons, pageIds } = candidate;
  const note = isNote(candidate) ? asNote(candidate) : null;
  const job = note?.extracted?.job?.value;
  return {
    id,
    kind: kindNamed(candidate.kind).name,
    status: stage,
    outcome,
    revision,
    reasons,
    messages: openFindings(candidate).map((one) => one.message),
    pageIds,
    siteId: candidate.site || null,
    supplier: candidate.supplierName || null,
    number: candidate.number || null,
    date: candidate.date || null,
    po: fullOrderNumber(candidate.orderNumber || null, note?.extracted ?? null),
    ...(job && job.id === candidate.site && !candidate.order && { job: job.name }),
    lines: (note?.assessment?.lines ?? []).map(({ code, description, quantity, unit, orderLine }) => ({
      code,
      description,
      quantity,
      unit,
      orderLine,
    })),
  };
}

function pageView({ id, number, rotation, generation, stage, candidate, setAside, error }: Page): PageView {
  const place = { candidateId: candidate || null, setAside: setAside || null };
  return { id, number, rotation, generation, status: stage, ...place, error: error || null };
}

export function batchOutline(batch: Batch, files: StoredFile[], pages: Page[]): BatchOutline {
  const { id, title, channel, origin, senderId, senderName, created, stage, error } = batch;
  return {
    ...{ id, title, channel, origin, senderId, senderName, created },
    status: stage,
    error: error || null,
    progress: { pages: pages.length, pagesDone: pages.filter((page) => page.stage !== "pending").length },
    files: files.map((file) => ({
      id: file.id,
      name: file.name,
      sizeBytes: file.sizeBytes,
      status: file.stage,
      error: file.error,
      mimeType: file.contents?.mimeType ?? null,
      stored: file.original !== "",
      skipped: file.contents?.skipped ?? [],
      setAside: [
        ...(file.contents?.setAside ?? []),
        ...pages.flatMap((page) =>
          page.file === file.id && page.setAside ? { page: page.number, why: page.setAside } : [],
        ),
      ],
      pages: pages.filter((page) => page.file === file.id).map(pageView),
    })),
  };
}

/**
 * The status of each batch and of its files, pages and candidates, in the order of `batchIds`. Only `invoices` and
 * the findings' messages hold prices.
 */
export async function describeBatches(store: Store, batchIds: string[]): Promise<BatchView[]> {
  // Read the batches before their contents, so that a batch reported as ready shows all of its finished work.
  const batches = new Map((await store.allAmong(BATCHES, "id", batchIds)).map((batch) => [batch.id, batch]));
  const [filesOf, pagesOf, candidatesOf] = await Promise.all([
    store.allAmong(FILES, "batch", batchIds).then(byBatch),
    store.allAmong(PAGES, "batch", batchIds).then(byBatch),
    store.allAmong(CANDIDATES, "batch", batchIds, where`stage != "superseded"`).then(byBatch),
  ]);
  const statusOf = await loadStatuses(store, batchIds.flatMap(candidatesOf));
  const invoicesOf = (id: string): InvoiceCandidate[] =>
    candidatesOf(id).filter(({ kind }) => kind === "invoice") as InvoiceCandidate[];
  const outcomeOf = await loadInvoiceOutcomes(store, batchIds.flatMap(invoicesOf));
  return batchIds.map((id) => {
    const batch = batches.get(id);
    if (!batch) throw notFound("batch");
    return {
      ...batchOutline(batch, filesOf(id), pagesOf(id)),
      candidates: candidatesOf(id).map((candidate) => candidateView(candidate, statusOf(candidate))),
      invoices: invoicesOf(id).map(outcomeOf),
    };
  });
}

export async function describeBatch(store: Store, batchId: string): Promise<BatchView> {
  const [view] = await describeBatches(store, [batchId]);
  return view!;
}
