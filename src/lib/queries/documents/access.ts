/** Access rules for batches, files and pages. Whatever site staff may not see is reported as not found. */
import { notFound } from "@/lib/errors";
import {
  BATCHES,
  CANDIDATE_SUMMARIES,
  FILES,
  isNote,
  loadPages,
  NOTE_CANDIDATES,
  PAGES,
  possiblePrices,
  sentFileId,
  type Page,
  type StoredFile,
} from "@/lib/dn-pipeline";
import { loadMasterData, loadOrder } from "@/lib/ledger";
import { isOffice, maySeeSite, type Person } from "@/lib/people/pure";
import { where, type Store } from "@/lib/store";
import { mayApproverSee } from "../approvals/approver-documents";
import { describeBatch, type BatchView, type CandidateView, type FileView } from "../batches/batch-view";
import { withoutFigures } from "../batches/invoice-outcomes";
import { receiptIdsOf } from "../receipts/receipt-ids";
import { LISTED_NOTES } from "../search/listed-notes";

/** The sender of a batch may see its notes, prices included, having already seen them. */
async function mayOpenBatch(store: Store, person: Person, batchId: string): Promise<boolean> {
  if (person.role !== "site") return isOffice(person);
  return (await store.find(BATCHES, batchId))?.senderId === person.id;
}

/** A clerk who joins notes across batches brings another sender's file into this one. */
async function maySeeFiles(
  store: Store,
  person: Person,
  batchId: string,
  fileIds: string[],
): Promise<boolean> {
  if (isOffice(person)) return true;
  if (!(await mayOpenBatch(store, person, batchId))) return false;
  const files = await store.allAmong(FILES, "id", fileIds);
  return files.every(({ id, position }) => id === sentFileId(batchId, position));
}

async function isKnownToHaveNoPrice(store: Store, candidateId: string): Promise<boolean> {
  const {
    extracted,
    assessment,
    pageIds,
    order: orderId,
  } = await store.get(NOTE_CANDIDATES, candidateId, "note");
  if (!extracted || !assessment) return false;
  const [pages, order, masterData] = await Promise.all([
    loadPages(store, pageIds),
    orderId ? loadOrder(store, orderId) : null,
    loadMasterData(store),
  ]);
  const readings = pages.map(({ reading }) => reading);
  return possiblePrices({ readings, extracted, assessment, order, masterData }).length === 0;
}

/** Site staff never see an invoice or a statement, even one that they sent. */
async function areAllNotes(store: Store, pages: Pick<Page, "candidate">[]): Promise<boolean> {
  const ids = pages.flatMap(({ candidate }) => candidate || []);
  return (await store.allAmong(CANDIDATE_SUMMARIES, "id", ids)).every(isNote);
}

/** Whether this person may see a document's pages. Site staff may see their own sites' notes that show no price. */
export async function maySeeDocument(store: Store, person: Person, candidateId: string): Promise<boolean> {
  if (isOffice(person)) return true;
  if (person.role === "approver") return mayApproverSee(store, person, candidateId);
  const note = await store.find(CANDIDATE_SUMMARIES, candidateId);
  if (!note || !isNote(note)) return false;
  const fileIds = (await store.allAmong(PAGES, "id", note.pageIds)).map(({ file }) => file);
  if (await maySeeFiles(store, person, note.batch, fileIds)) return true;
  // Only a posted note's pages are sure to be fully read and to belong to it, so only they can be checked for
  // prices.
  if (note.stage !== "posted") return false;
  const { job } = await store.get(LISTED_NOTES, candidateId, "note");
  return maySeeSite(person, job || null) && isKnownToHaveNoPrice(store, candidateId);
}

export interface VisibleBatch extends BatchView {
  /** `receiptId` is the id of the posted receipt, where this person may open it. */
  candidates: (CandidateView & { receiptId: string | null })[];
}

export async function expectMayOpenBatch(store: Store, person: Person, batchId: string): Promise<void> {
  if (!(await mayOpenBatch(store, person, batchId))) throw notFound("batch");
}

/** The receipts that these posted candidates became, where this person may open them. */
export async function visibleReceiptIds(
  store: Store,
  person: Person,
  postedIds: string[],
): Promise<Map<string, string>> {
  if (isOffice(person)) return receiptIdsOf(store, postedIds);
  const notes = await store.allAmong(LISTED_NOTES, "id", postedIds);
  return receiptIdsOf(
    store,
    notes.flatMap(({ id, job }) => (maySeeSite(person, job || null) ? id : [])),
  );
}

/** Site staff are not offered a file that holds an invoice or a statement. */
export function withoutHiddenOriginals(
  files: FileView[],
  candidates: { id: string; kind: string }[],
): FileView[] {
  const hiddenIds = new Set(candidates.filter((candidate) => !isNote(candidate)).map(({ id }) => id));
  return files.map((file) => ({
    ...file,
    stored: file.stored && !file.pages.some(({ candidateId }) => hiddenIds.has(candidateId ?? "")),
  }));
}

export async function getVisibleBatch(store: Store, person: Person, batchId: string): Promise<VisibleBatch> {
  await expectMayOpenBatch(store, person, batchId);
  const batch = await describeBatch(store, batchId);
  const postedIds = batch.candidates.flatMap(({ id, status }) => (status === "posted" ? id : []));
  const receiptIds = await visibleReceiptIds(store, person, postedIds);
  const candidates = batch.candidates.map((note) => ({
    ...note,
    // A finding's message may name an amount, so site staff get only the reason codes.
    messages: isOffice(person) ? note.messages : [],
    receiptId: receiptIds.get(note.id) ?? null,
  }));
  if (isOffice(person)) return { ...batch, candidates };
  const files = withoutHiddenOriginals(batch.files, candidates);
  return { ...batch, files, candidates, invoices: batch.invoices.map(withoutFigures) };
}

/** Only the office and the sender may open an original file, since it may hold other sites' notes. */
export async function getVisibleFile(store: Store, person: Person, fileId: string): Promise<StoredFile> {
  const file = await store.get(FILES, fileId, "file");
  if (isOffice(person)) return file;
  const isOwn = await maySeeFiles(store, person, file.batch, [fileId]);
  if (isOwn && (await areAllNotes(store, await store.all(PAGES, where`file = ${fileId}`)))) return file;
  throw notFound("file");
}

export async function getVisiblePage(store: Store, person: Person, pageId: string): Promise<Page> {
  const page = await store.get(PAGES, pageId, "page");
  if (isOffice(person)) return page;
  const isOwn =
    (await maySeeFiles(store, person, page.batch, [page.file])) && (await areAllNotes(store, [page]));
  if (isOwn || (await maySeeDocument(store, person, page.candidate))) return page;
  throw notFound("page");
}
