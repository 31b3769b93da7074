import { isRetryable, recordTrigger, writeUnder, type Lease } from "@/lib/store";
import type { Evaluation, Extraction } from "../kinds/document-kind";
import { kindNamed } from "../kinds/registry";
import { loadReferenceData } from "../model/reference-data";
import { addCopy } from "./close-candidate";
import { recordPromotionFailure } from "./failure";
import { recordIdentityChange } from "./identity-change";
import { leaveForReview } from "./leave-for-review";
import { addPromotion } from "./promote";

/** Once a person has edited a candidate, only a person posts it. */
export const postsUnattended = ({ candidate, isProven }: Evaluation): boolean =>
  isProven && !candidate.edited;

export const attachesItselfTo = ({ candidate, copyOf }: Evaluation): string | undefined =>
  candidate.edited ? undefined : copyOf;

/** Posts the candidate if the evidence allows, attaches a plain copy, and otherwise leaves it waiting with its reasons. */
export async function postOrHold(lease: Lease, first: Extraction): Promise<void> {
  const { store } = lease;
  const { candidate, source } = first;
  const kind = kindNamed(candidate.kind);
  let promoting = false;
  let isRetry = false;
  try {
    await writeUnder(lease, async (tx) => {
      const extraction = isRetry
        ? kind.extract({ candidate, source, referenceData: await loadReferenceData(store) })
        : first;
      isRetry = true;
      const evaluation = await kind.check(store, extraction);
      recordIdentityChange(tx, evaluation);
      const noteId = attachesItselfTo(evaluation);
      promoting = postsUnattended(evaluation) || noteId !== undefined;
      if (noteId) return addCopy(store, tx, evaluation, { noteId, differences: [] }, null);
      if (promoting) return void (await addPromotion(store, tx, evaluation, null));
      leaveForReview(tx, evaluation);
      // A trigger applied during this check skipped the candidate, which was not yet waiting, so ask for a
      // recheck.
      recordTrigger(tx, "held", { id: candidate.id });
    });
  } catch (error) {
    if (!promoting || isRetryable(error)) throw error;
    await recordPromotionFailure(store, (build) => writeUnder(lease, build), candidate.id, error, null);
  }
}
