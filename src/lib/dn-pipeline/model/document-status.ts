/** What has become of a document, as every screen says it. A stage alone does not tell. */
import type { CandidateSummary } from "./records";

export const DOCUMENT_STATUSES = {
  pending: "Being checked",
  needs_review: "Needs review",
  posted: "Posted",
  reversed: "Reversed",
  withdrawn: "Withdrawn",
  copy: "Filed as a copy",
  entered: "Entered in the books",
  rejected: "Rejected",
  superseded: "Regrouped",
} as const;

export type DocumentStatus = keyof typeof DOCUMENT_STATUSES;

/** How the reason begins with which an entered document leaves the queue. Stored reasons have these very words. */
export const ENTERED_AS = {
  return: "Entered as a return on note",
  correction: "Entered as a correction of note",
  invoice: "Entered under Invoices as",
} as const;

/** Format 11 stored no kind. */
export const isNote = ({ kind }: Pick<CandidateSummary, "kind">): boolean =>
  kind === "" || kind === "delivery_note";

export type Decided = Pick<CandidateSummary, "kind" | "stage" | "copyOf" | "decisionReason">;

/** `isReversed` is also true of an invoice that was withdrawn. */
export function documentStatus(
  { kind, stage, copyOf, decisionReason }: Decided,
  isReversed: boolean,
): DocumentStatus {
  if (stage === "posted" && !isNote({ kind })) return isReversed ? "withdrawn" : "entered";
  if (stage === "posted") return isReversed ? "reversed" : "posted";
  if (stage !== "rejected") return stage;
  if (copyOf) return "copy";
  return Object.values(ENTERED_AS).some((start) => decisionReason.startsWith(start)) ? "entered" : "rejected";
}
