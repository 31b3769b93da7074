import { GoodsinError, notFound } from "@/lib/errors";
import {
  addedLines,
  loadReversed,
  reversalOf,
  reversedFrom,
  type NoteHistory,
  type NoteHistoryLine,
} from "@/lib/ledger";
import { batchScope, commitAtOnce, newId, Transaction, type Actor, type Store } from "@/lib/store";
import type { TypedLine, TypedNote } from "../kinds/delivery-note/typed";
import { addCandidate } from "../model/candidates";
import { recordEvent } from "../model/events";
import { BATCHES, CANDIDATES } from "../model/records";
import { loadPages } from "../model/source-pages";
import { copyPages, idOfCopy, linesOnCopies } from "./copy-pages";

export interface KeyNoteRequest {
  reason: string;
  /** Starts from this candidate's pages and typing: the way to post a reversed note or a withdrawn invoice again. */
  fromCandidateId?: string;
  /** Starts from this reversed opening receipt, which has no candidate. */
  fromNoteId?: string;
}

function asTyped({ orderId }: NoteHistory, lines: NoteHistoryLine[]): TypedLine[] {
  return lines.map(({ code, description, printedQuantity: quantity, unit, orderLine, unitPrice }) => ({
    ...{ source: null, addedId: `added-${newId()}`, code, description, quantity, unit },
    ...(orderLine ? { orderLine, orderId: orderId ?? undefined } : { unitPrice: unitPrice ?? undefined }),
  }));
}

/** The lines that corrections added to a reversed note, which are on none of its own pages. */
async function linesAddedSince(store: Store, candidateId: string): Promise<TypedLine[]> {
  const note = await reversedFrom(store, candidateId);
  return note ? asTyped(note, addedLines(note)) : [];
}

async function typedFromReceipt(store: Store, noteId: string): Promise<TypedNote> {
  const note = await loadReversed(store, noteId);
  if (!note) throw notFound("reversed note");
  const { supplierId, number, date, orderId, siteId, currency } = note;
  return {
    ...{ supplierId, number, date, orderId, lines: asTyped(note, note.lines) },
    // A person's reversal took the receipt out of what the opening balances count.
    ...(orderId
      ? { notYetCounted: !reversalOf(note)!.isReimport }
      : { siteId: siteId ?? undefined, currency }),
  };
}

/** Begins a note, or a posted document afresh, at the desk, in a batch of its own. It is pending until a worker has checked it. */
export async function keyNote(
  store: Store,
  actor: Actor,
  { reason, fromCandidateId, fromNoteId }: KeyNoteRequest,
): Promise<string> {
  if (!reason.trim()) throw new GoodsinError("reason_required", "Say why this note is keyed by hand.");
  const earlier = fromCandidateId ? await store.get(CANDIDATES, fromCandidateId, "note") : null;
  const receipt = fromNoteId ? await typedFromReceipt(store, fromNoteId) : null;
  const number = (earlier ?? receipt)?.number;
  const note = { id: newId(), batch: newId() };

  const tx = new Transaction();
  tx.create(BATCHES, {
    id: note.batch,
    stage: "working",
    channel: "keyed",
    title: earlier || receipt ? `${number} again` : "Keyed by hand",
    senderId: actor.id,
    senderName: actor.name,
    origin: { detail: reason.trim().slice(0, 1000), fromCandidateId, fromNoteId },
  });
  const lines = earlier && [
    ...linesOnCopies(earlier.typed.lines, note.id),
    ...(await linesAddedSince(store, earlier.id)),
  ];
  const typed = lines ? { ...earlier.typed, lines, accepted: {}, startsAfresh: undefined } : (receipt ?? {});
  const pageIds = earlier?.pageIds.map((pageId) => idOfCopy(pageId, note.id)) ?? [];
  addCandidate(tx, { ...note, kind: earlier?.kind ?? "delivery_note", typed, pageIds, edited: true }, []);
  if (earlier) await copyPages(store, tx, await loadPages(store, earlier.pageIds), note);
  recordEvent(tx, note, "keyed", { actor, reason });
  await commitAtOnce(store, batchScope(note.batch), null, tx);
  return note.id;
}
