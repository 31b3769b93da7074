import { z } from "zod";
import { defineCollection } from "@/lib/store/collection";
import { where } from "@/lib/store/filter";
import type { Lease } from "@/lib/store/lease";
import type { Store } from "@/lib/store/store";
import { isPassing } from "@/lib/store/store-errors";
import { writeUnder } from "@/lib/store/writing";
import { evaluate, sameJson, type Evaluation } from "../candidates/evaluate";
import { borderingPages } from "../candidates/page-faults";
import { holdForReview } from "../candidates/saving";
import type { Trigger, Verdict } from "../check/assessment";
import { decide } from "../check/verdict";
import { isCurrent } from "../generation";
import { recordPromotionFailure } from "../promote/failure";
import { addPromotion } from "../promote/promote";
import { CANDIDATES, PAGES, type Candidate } from "../records";
import type { Turn } from "./turn";

const CANDIDATE_WORK = defineCollection("dn_batch_notes", { generation: z.number() });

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
export async function postOrHold(
  lease: Lease,
  candidate: Candidate,
  triggers?: Trigger[],
): Promise<"posted" | "held"> {
  const { store } = lease;
  let promoting = false;
  try {
    return await writeUnder(lease, async (tx) => {
      let evaluation = await evaluate(store, candidate, triggers);
      // Money never posts on a result that was kept from earlier.
      if (triggers && unattended(evaluation).post) evaluation = await evaluate(store, candidate);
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

async function awaitsReading(store: Store, candidate: Candidate): Promise<boolean> {
  const pages = await store.allAmong(PAGES, "id", candidate.pageIds);
  return [...pages, ...(await borderingPages(store, pages))].some((page) => page.stage === "pending");
}

/** Checks each pending candidate whose pages, and their neighbours, have been read. */
export async function checkCandidates({ store, lease, batchId, signal }: Turn): Promise<void> {
  const filter = where`batch = ${batchId} && stage = "pending"`;
  const queued = await store.list(CANDIDATE_WORK, { filter, sort: "position" });
  const stillReading = queued.length > 0 && (await store.count(PAGES, filter)) > 0;
  const failures: unknown[] = [];

  for (const work of queued) {
    signal.throwIfAborted();
    const candidate = await store.get(CANDIDATES, work.id, "note");
    if (!isCurrent(work, candidate) || (stillReading && (await awaitsReading(store, candidate)))) continue;
    try {
      if ((await postOrHold(lease, candidate)) === "posted") continue;
      // A trigger that was applied during this check passed the candidate by, as it was not yet waiting.
      const held = await store.get(CANDIDATES, work.id, "note");
      if (isNews(await evaluate(store, held))) await postOrHold(lease, held);
    } catch (error) {
      if (isPassing(error)) throw error;
      failures.push(error);
    }
  }
  // Only now, so that one bad candidate does not stop the rest.
  if (failures.length) throw failures[0];
}
