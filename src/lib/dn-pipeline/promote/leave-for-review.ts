import type { Transaction } from "@/lib/store";
import { printedNumbers } from "../extract/header/printed-numbers";
import type { Evaluation } from "../kinds/document-kind";
import { recordEvent } from "../model/events";
import { CANDIDATES, type Candidate } from "../model/records";
import { moveTo } from "../model/states";
import { saveSearchText } from "./search-text";

/** Leaves the candidate waiting for a person, with its reasons. */
export function leaveForReview(tx: Transaction, evaluation: Evaluation, more: Partial<Candidate> = {}): void {
  const { candidate, source } = evaluation;
  const move = moveTo("candidate", candidate.stage, "needs_review");
  const fields = { ...evaluation.fields, ...move, ...more };
  saveSearchText(tx, evaluation, printedNumbers(source.pages.map(({ reading }) => reading)));
  tx.update(CANDIDATES, candidate.id, fields);
  if (candidate.stage === "pending")
    recordEvent(tx, candidate, "needs_review", { details: { reasons: fields.reasons } });
}
