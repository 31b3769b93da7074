import { GoodsinError } from "@/lib/errors";
import { recordTrigger, type Actor, type Store } from "@/lib/store";
import { kindNamed } from "../kinds/registry";
import { addCopy, closeCandidate } from "../promote/close-candidate";
import { giveKind, kindDueTo } from "../promote/give-kind";
import { evaluate } from "../kinds/evaluate";
import { allFindings } from "../model/assessment";
import { recordEvent } from "../model/events";
import { leaveForReview } from "../promote/leave-for-review";
import { changeCandidate, expectRevision } from "./change-candidate";

export async function rejectCandidate(
  store: Store,
  actor: Actor,
  candidateId: string,
  { revision, reason }: { revision: number; reason: string },
): Promise<void> {
  if (!reason.trim()) throw new GoodsinError("reason_required", "Say why the note is rejected.");
  await changeCandidate(store, candidateId, async (tx, candidate) => {
    if (candidate.stage === "rejected") return;
    await expectRevision(store, candidate, revision);
    closeCandidate(tx, candidate, actor, reason.trim());
  });
}

/** Files a repeat as a second copy of the posted document that it repeats. Nothing more is owed. */
export function attachAsCopy(
  store: Store,
  actor: Actor,
  candidateId: string,
  { revision }: { revision: number },
): Promise<void> {
  return changeCandidate(store, candidateId, async (tx, candidate) => {
    if (candidate.copyOf) return;
    await expectRevision(store, candidate, revision);
    const evaluation = await evaluate(store, candidate);
    const repeats = allFindings(evaluation.fields.assessment!).find((finding) => finding.repeats)?.repeats;
    const { noun } = kindNamed(candidate.kind);
    if (!repeats)
      throw new GoodsinError("not_a_repeat", `This ${noun} is not a copy of a posted ${noun}.`, {
        status: 409,
      });
    await addCopy(store, tx, evaluation, repeats, actor);
  });
}

export function reopenCandidate(store: Store, actor: Actor, candidateId: string): Promise<void> {
  return changeCandidate(store, candidateId, async (tx, candidate) => {
    if (candidate.stage === "needs_review" || candidate.stage === "pending") return;
    // A person has judged it once, so a person judges it again.
    const fields = { edited: true, revision: candidate.revision + 1 };
    const undecided = { copyOf: "", decidedBy: "", decidedAt: "", decisionReason: "" };
    if (candidate.copyOf) await kindNamed(candidate.kind).detachCopy?.(store, tx, candidate, actor);
    const kind = kindDueTo(candidate);
    if (kind) await giveKind(store, tx, candidate, kind, actor, undecided);
    else leaveForReview(tx, await evaluate(store, { ...candidate, ...fields }), { ...fields, ...undecided });
    recordEvent(tx, candidate, "reopened", { actor });
    if (candidate.identity) recordTrigger(tx, "postings", { identity: candidate.identity });
  });
}
