import { GoodsinError, isGoodsinError, messageOf } from "@/lib/errors";
import type { Actor, Store, Transaction } from "@/lib/store";
import { isRetryable } from "@/lib/store/pure";
import { evaluate } from "../kinds/evaluate";
import { kindNamed } from "../kinds/registry";
import type { Candidate } from "../model/records";
import { recordPromotionFailure } from "../promote/failure";
import { leaveForReview } from "../promote/leave-for-review";
import { addPromotion } from "../promote/promote";
import { changeCandidate, expectOpen } from "./change-candidate";

const refusal = (code: string, message: string, details?: unknown): GoodsinError =>
  new GoodsinError(code, message, { status: 409, details });

/** A refusal is returned, not thrown, so that the fresh findings behind it are stored. */
async function buildPosting(
  store: Store,
  tx: Transaction,
  candidate: Candidate,
  actor: Actor,
  etag: string,
): Promise<string | GoodsinError> {
  const kind = kindNamed(candidate.kind);
  const winner = candidate.stage === "posted" && (await kind.postedId(store, candidate.id));
  if (winner) return winner;
  expectOpen(candidate);
  if (candidate.stage === "pending")
    return refusal("note_pending", `This ${kind.noun} is still being read. Post it in a moment.`);

  const evaluation = await evaluate(store, candidate);
  if (kind.etagOf(evaluation) !== etag) {
    leaveForReview(tx, evaluation);
    return refusal("note_changed", `This ${kind.noun} has changed since you saw it. Look again, then post.`);
  }
  const blockers = kind.blockersOf(evaluation);
  if (blockers)
    return refusal("note_blocked", blockers[0]?.message ?? `This ${kind.noun} is not complete.`, blockers);

  await kind.teach?.(store, tx, evaluation, actor);
  return addPromotion(store, tx, evaluation, actor);
}

/**
 * Posts a candidate of any kind as the clerk saw it: `etag` is its kind's `etagOf` what was on their screen. Returns the
 * posted document's id, also where someone else posted this candidate first.
 */
export async function postCandidate(
  store: Store,
  actor: Actor,
  candidateId: string,
  etag: string,
): Promise<string> {
  let outcome: string | GoodsinError;
  try {
    outcome = await changeCandidate(store, candidateId, (tx, candidate) =>
      buildPosting(store, tx, candidate, actor, etag),
    );
  } catch (error) {
    if (isGoodsinError(error, "batch_locked"))
      throw new GoodsinError(
        "promotion_in_progress",
        "Someone else is posting here. Try again in a moment.",
        {
          status: 409,
          retryable: true,
        },
      );
    if (isRetryable(error) || isGoodsinError(error, "note_closed", "not_found")) throw error;
    await recordPromotionFailure(
      store,
      (build) => changeCandidate(store, candidateId, build),
      candidateId,
      error,
      actor,
    );
    throw new GoodsinError("promotion_failed", `It was not posted. ${messageOf(error)}`, {
      cause: error,
      status: 500,
    });
  }
  if (isGoodsinError(outcome)) throw outcome;
  return outcome;
}
