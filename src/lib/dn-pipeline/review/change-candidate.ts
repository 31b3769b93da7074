import { GoodsinError } from "@/lib/errors";
import { batchScope, where, writeAsPerson, type Store, type Transaction } from "@/lib/store";
import type { DocumentKind } from "../kinds/document-kind";
import { kindNamed } from "../kinds/registry";
import { EVENTS } from "../model/events";
import { BATCHES, CANDIDATE_HEADINGS, CANDIDATES, type Candidate } from "../model/records";
import { isNote } from "../model/document-status";
import { isOpen } from "../model/states";

/** A person's write to one candidate. `change` sees its latest state, and may run more than once. */
export async function changeCandidate<T>(
  store: Store,
  candidateId: string,
  change: (tx: Transaction, candidate: Candidate) => Promise<T>,
): Promise<T> {
  const { batch } = await store.get(CANDIDATE_HEADINGS, candidateId, "note");
  return writeAsPerson(store, batchScope(batch), async (tx) =>
    change(tx, await store.get(CANDIDATES, candidateId, "note")),
  );
}

/** What the second clerk is told: who was first, and what stands now, to merge their typing into. */
export interface EditConflict {
  by: string;
  revision: number;
  typed: Candidate["typed"];
}

export async function expectRevision(store: Store, candidate: Candidate, revision: number): Promise<void> {
  if (candidate.revision === revision) return;
  const filter = where`candidate = ${candidate.id} && actorName != ""`;
  const by = (await store.first(EVENTS, { filter, sort: "-@rowid" }))?.actorName ?? "Someone else";
  const details: EditConflict = { by, revision: candidate.revision, typed: candidate.typed };
  const { noun } = kindNamed(candidate.kind);
  throw new GoodsinError("edit_conflict", `${by} changed this ${noun} while you had it open.`, {
    status: 409,
    details,
  });
}

/** A screen for one kind of document may still be open after the document was given another kind. */
export function expectKind(candidate: Candidate, { name }: Pick<DocumentKind, "name">): void {
  if (kindNamed(candidate.kind).name === name) return;
  throw new GoodsinError(
    "other_kind",
    "This is a different kind of document now. Open it again from Review.",
    {
      status: 409,
    },
  );
}

export function expectOpen(candidate: Candidate): void {
  if (isOpen(candidate)) return;
  const { noun } = kindNamed(candidate.kind);
  const by = candidate.decidedBy || "goodsin";
  const message = {
    posted: isNote(candidate)
      ? `This note was posted by ${by}. Only a correction can change it.`
      : `This ${noun} was entered by ${by}, and can no longer be edited.`,
    rejected: `This ${noun} was rejected by ${by}. Reopen it to change it.`,
  }[candidate.stage as string];
  throw new GoodsinError("note_closed", message ?? `This ${noun}'s pages now belong to another ${noun}.`, {
    status: 409,
    details: { stage: candidate.stage },
  });
}

/** Goes in every transaction that leaves something pending, so that a worker comes for it. */
export function markBatchWorking(tx: Transaction, batchId: string): void {
  tx.update(BATCHES, batchId, { stage: "working" });
}
