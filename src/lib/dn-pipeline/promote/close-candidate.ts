import { recordTrigger, type Actor, type Store, type Transaction } from "@/lib/store";
import type { Evaluation } from "../kinds/document-kind";
import { kindNamed } from "../kinds/registry";
import type { Finding } from "../model/assessment";
import { recordEvent } from "../model/events";
import { CANDIDATES, type Candidate } from "../model/records";
import { moveTo } from "../model/states";
import { saveSearchText } from "./search-text";

/** Takes a waiting candidate out of the queue with nothing posted. `actor` is null where goodsin acts alone. */
export function closeCandidate(
  tx: Transaction,
  candidate: Candidate,
  actor: Actor | null,
  reason: string,
  copyOf = "",
): void {
  tx.update(CANDIDATES, candidate.id, {
    ...moveTo("candidate", candidate.stage, "rejected"),
    revision: candidate.revision + 1,
    copyOf,
    decidedBy: actor?.name ?? "",
    decidedAt: new Date().toISOString(),
    decisionReason: reason.slice(0, 1000),
  });
  recordEvent(tx, candidate, copyOf ? "attached_as_copy" : "rejected", { actor, reason });
  if (candidate.identity) recordTrigger(tx, "postings", { identity: candidate.identity });
}

/** Files a candidate as a second copy of the posted document that it repeats. Nothing more is owed. */
export async function addCopy(
  store: Store,
  tx: Transaction,
  evaluation: Evaluation,
  { noteId, differences }: NonNullable<Finding["repeats"]>,
  actor: Actor | null,
): Promise<void> {
  const { candidate, fields } = evaluation;
  await kindNamed(candidate.kind).attachCopy?.(store, tx, evaluation, noteId, actor);
  saveSearchText(tx, evaluation);
  // A copy that attaches itself passes through review within this one transaction.
  const stage = actor ? candidate.stage : "needs_review";
  tx.update(CANDIDATES, candidate.id, { ...fields, ...moveTo("candidate", candidate.stage, stage) });
  closeCandidate(tx, { ...candidate, stage }, actor, ["A second copy.", ...differences].join(" "), noteId);
}
