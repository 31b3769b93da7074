import { recordTrigger, type Transaction } from "@/lib/store";
import type { Evaluation } from "../kinds/document-kind";

/** Where a waiting candidate has a new identity, has those with either one checked again for being its duplicates. */
export function recordIdentityChange(
  tx: Transaction,
  { candidate, fields: { identity = "" } }: Evaluation,
): void {
  if (candidate.stage !== "needs_review" || identity === candidate.identity) return;
  for (const affected of [candidate.identity, identity])
    if (affected) recordTrigger(tx, "postings", { identity: affected });
}
