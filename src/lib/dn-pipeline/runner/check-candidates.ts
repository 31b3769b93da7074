import type { Lease } from "@/lib/store/lease";
import { isPassing } from "@/lib/store/store-errors";
import { writeUnder } from "@/lib/store/writing";
import {
  checkAgainstLedger,
  sameJson,
  understand,
  type Evaluation,
  type Understanding,
} from "../candidates/evaluate";
import { holdForReview } from "../candidates/saving";
import type { Trigger, Verdict } from "../check/assessment";
import { decide } from "../check/verdict";
import { loadKnowledge } from "../knowledge";
import { recordPromotionFailure } from "../promote/failure";
import { addPromotion } from "../promote/promote";
import type { Turn } from "./turn";

/** Once a person has edited a candidate, only a person posts it. */
function unattended({ candidate, input, assessment }: Evaluation): Verdict {
  return candidate.edited ? { post: false, blocking: [] } : decide(input, assessment, "goodsin");
}

/** Whether storing this evaluation would change anything about a candidate that waits. */
export function isNews(evaluation: Evaluation): boolean {
  const { candidate, input, assessment } = evaluation;
  const same = sameJson(assessment, candidate.assessment) && sameJson(input.extracted, candidate.extracted);
  return !same || (unattended(evaluation).post && !candidate.reasons.includes("promotion_failed"));
}

/** Posts the candidate if the evidence allows, and otherwise leaves it waiting with its reasons. */
export async function postOrHold(lease: Lease, note: Understanding): Promise<"posted" | "held"> {
  const { store } = lease;
  const { candidate } = note;
  let promoting = false;
  let isRetry = false;
  try {
    return await writeUnder(lease, async (tx) => {
      const understood = isRetry ? understand(candidate, note.paper, await loadKnowledge(store)) : note;
      isRetry = true;
      const evaluation = await checkAgainstLedger(store, understood);
      const verdict = unattended(evaluation);
      promoting = verdict.post;
      if (verdict.post) await addPromotion(store, tx, evaluation, verdict.receipt, null);
      else holdForReview(tx, evaluation);
      return verdict.post ? "posted" : "held";
    });
  } catch (error) {
    if (!promoting || isPassing(error)) throw error;
    await recordPromotionFailure(store, (build) => writeUnder(lease, build), candidate.id, error, null);
    return "held";
  }
}

async function checkCandidate({ store, lease, batch, orderTurns }: Turn, id: string): Promise<void> {
  const paper = await batch.paperOf(batch.candidate(id));
  if ([...paper.pages, ...paper.bordering].some((page) => page.stage === "pending")) return;
  const understandNow = async (): Promise<Understanding> =>
    understand(batch.candidate(id), paper, await loadKnowledge(store));

  const note = await understandNow();
  if ((await orderTurns.acquire(note.header.orderId ?? id, () => postOrHold(lease, note))) === "posted")
    return;
  // A trigger that was applied during this check passed the candidate by, as it was not yet waiting.
  const held = await understandNow();
  if (isNews(await checkAgainstLedger(store, held))) await postOrHold(lease, held);
}

/** Checks each pending candidate whose pages, and their neighbours, have been read. */
export async function checkCandidates(turn: Turn): Promise<void> {
  const failures: unknown[] = [];
  for (const { id } of turn.batch.pendingCandidates) {
    turn.signal.throwIfAborted();
    await checkCandidate(turn, id).catch((error: unknown) => {
      if (isPassing(error)) throw error;
      failures.push(error);
    });
  }
  // Only now, so that one bad candidate does not stop the rest.
  if (failures.length) throw failures[0];
}
