import { BATCHES, documentStatus, FILES, PAGES } from "@/lib/dn-pipeline";
import { INVOICES } from "@/lib/ledger";
import { isOffice, type Person } from "@/lib/people/pure";
import { where, type Store } from "@/lib/store";
import { expectMayOpenBatch, visibleReceiptIds, withoutHiddenOriginals } from "../documents/access";
import { LISTED_NOTES, type ListedNote } from "../search/listed-notes";
import { partOfBatch, type BatchDocument, type BatchPart, type PartQuery } from "./batch-part";
import { batchOutline, byPosition } from "./batch-view";

export interface VisiblePart extends BatchPart {
  /** These two are by the ids of the part's documents. A receipt is here only where this person may open it. */
  receiptIds: Record<string, string>;
  heldLines: Record<string, number>;
}

function batchDocument(note: ListedNote): BatchDocument {
  const { id, kind, isCreditNote, reasons } = note;
  return {
    ...{ id, kind, isCreditNote, reasons },
    outcome: documentStatus(note, note.isReversed),
    supplier: note.supplierName || null,
    number: note.number || null,
    date: note.date || null,
    po: note.orderNumber || null,
  };
}

async function countHeldLines(store: Store, candidateIds: string[]): Promise<VisiblePart["heldLines"]> {
  const invoices = await store.allAmong(INVOICES, "candidateId", candidateIds, where`isWithdrawn = false`);
  return Object.fromEntries(
    invoices.map(({ body }) => [
      body.candidateId,
      body.lines.filter(({ status }) => status === "held").length,
    ]),
  );
}

/** It reads no candidate's large columns, since a page asks for it again and again while the batch is read. */
export async function loadBatchPart(
  store: Store,
  person: Person,
  batchId: string,
  query: PartQuery,
): Promise<VisiblePart> {
  await expectMayOpenBatch(store, person, batchId);
  // The batch comes before its contents, so that one reported as ready shows all of its finished work.
  const batch = await store.get(BATCHES, batchId, "batch");
  const [files, pages, notes] = await Promise.all([
    store.all(FILES, where`batch = ${batchId}`).then(byPosition),
    store.all(PAGES, where`batch = ${batchId}`).then(byPosition),
    store.all(LISTED_NOTES, where`batch = ${batchId} && stage != "superseded"`).then(byPosition),
  ]);
  const outline = batchOutline(batch, files, pages);
  if (!isOffice(person)) outline.files = withoutHiddenOriginals(outline.files, notes);
  const part = partOfBatch(outline, notes.map(batchDocument), query);

  const shown = [...part.files.flatMap(({ documents }) => documents), ...part.keyed];
  const idsOf = (...outcomes: BatchDocument["outcome"][]): string[] =>
    shown.flatMap(({ id, outcome }) => (outcomes.includes(outcome) ? id : []));
  const [receiptIds, heldLines] = await Promise.all([
    visibleReceiptIds(store, person, idsOf("posted", "reversed")),
    isOffice(person) ? countHeldLines(store, idsOf("entered")) : {},
  ]);
  return { ...part, heldLines, receiptIds: Object.fromEntries(receiptIds) };
}
