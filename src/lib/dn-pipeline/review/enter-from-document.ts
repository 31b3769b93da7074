/**
 * A returns note, a second copy, an invoice or a credit note that waits for review is entered in the ledger, and
 * filed so that it leaves the queue. Both are one transaction, under the ledger's lease and the batch's.
 */
import { GoodsinError } from "@/lib/errors";
import { INVOICES, NOTE_HISTORIES, type Alongside, type LedgerChange, type NoteHistory } from "@/lib/ledger";
import { batchScope, withSecondScope, type Actor, type Store, type Transaction } from "@/lib/store";
import { differencesFrom } from "../kinds/delivery-note/findings";
import { checkEnteredByHand } from "../kinds/invoice/entered-by-hand";
import { ENTERED_AS } from "../model/document-status";
import { CANDIDATES, type Candidate } from "../model/records";
import { isOpen } from "../model/states";
import { changeCandidate } from "./change-candidate";
import { closeCandidate } from "../promote/close-candidate";

/** Files the document if one of the note's entries was made from it. */
function fileOnNote(tx: Transaction, actor: Actor, candidate: Candidate, note: NoteHistory): void {
  const entry = note.entries.find(({ candidateId }) => candidateId === candidate.id);
  if (!entry) return;
  const kind = entry.kind === "return" ? "return" : "correction";
  const isCopy = kind === "correction" && differencesFrom(candidate, note.id) !== null;
  const reason = `${isCopy ? "A second copy. " : ""}${ENTERED_AS[kind]} ${note.number}.`;
  closeCandidate(tx, candidate, actor, reason, isCopy ? note.id : "");
}

async function fileAsEntered(
  tx: Transaction,
  actor: Actor,
  candidate: Candidate,
  change: LedgerChange,
): Promise<void> {
  const invoice = change
    .bodiesIn(INVOICES)
    .find(({ candidateId, withdrawn }) => candidateId === candidate.id && !withdrawn);
  if (invoice) {
    await checkEnteredByHand(change, candidate, invoice);
    return closeCandidate(tx, candidate, actor, `${ENTERED_AS.invoice} ${invoice.number}.`);
  }
  for (const note of change.bodiesIn(NOTE_HISTORIES)) fileOnNote(tx, actor, candidate, note);
}

async function openCandidate(store: Store, candidateId: string): Promise<Candidate> {
  const candidate = await store.get(CANDIDATES, candidateId, "note");
  if (isOpen(candidate)) return candidate;
  const message = `This document has been dealt with already, so nothing more was recorded. ${candidate.decisionReason}`;
  throw new GoodsinError("note_closed", message.trim(), { status: 409 });
}

/** `enter` must pass `filing` on to its change of the ledger. With no `candidateId` there is nothing to file. */
export async function enterFromDocument<T>(
  store: Store,
  actor: Actor,
  candidateId: string | null | undefined,
  enter: (filing?: Alongside) => Promise<T>,
): Promise<T> {
  if (!candidateId) return enter();
  const { batch } = await openCandidate(store, candidateId);
  return withSecondScope(store, batchScope(batch), (join) =>
    enter((change) =>
      join(change.tx, async (tx) =>
        fileAsEntered(tx, actor, await openCandidate(store, candidateId), change),
      ),
    ),
  );
}

/** Files a document that is entered on a note and still waits, as one does after it is reopened. */
export function closeEntered(store: Store, actor: Actor, candidateId: string, noteId: string): Promise<void> {
  return changeCandidate(store, candidateId, async (tx, candidate) => {
    const { body } = await store.get(NOTE_HISTORIES, noteId, "delivery note");
    if (isOpen(candidate)) fileOnNote(tx, actor, candidate, body);
  });
}
