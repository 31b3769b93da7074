import type { Override } from "@/lib/ledger";
import type { HeaderField } from "./fields";
import type { Reason } from "./reasons";

/** One reason why a note waits for a person. */
export interface Finding {
  /** Names this finding with the values that it is about, so that an acceptance lapses when they change. */
  key: string;
  reason: Reason;
  /** In a clerk's words, with the figures. */
  message: string;
  field?: HeaderField;
  /** The figure among an invoice's totals that it is about. */
  total?: "net" | "tax" | "gross" | "vatBands" | "currency";
  /** Its place in the document's lines. */
  line?: number;
  /**
   * What lets a person post: `look` nothing more, `accept` an acceptance, `explain` an acceptance with
   * a reason, `mend` a change to the note. Any finding at all stops an unattended post.
   */
  cure: "look" | "accept" | "explain" | "mend";
  accepted: boolean;
  /** The posted document that this one repeats, and how this copy differs from it. */
  repeats?: { noteId: string; differences: string[] };
  /** By order line, the quantity that a reversed note's returns and corrections add to this one's. */
  carried?: Record<number, string>;
  /** The job that the paper names, which a person may post it to instead. */
  job?: { id: string; name: string };
}

export type CheckResult =
  | { withheld: false; findings: Finding[] }
  /** The check's input is missing, so it has no result. */
  | { withheld: true; needs: string };

/** What the checks found. Each kind of document adds the values that they were run on. */
export interface Assessment {
  /** By the check's name. */
  results: Record<string, CheckResult>;
}

/** Every finding, accepted or not, in the order of the checks. */
export function allFindings(assessment: Assessment): Finding[] {
  return Object.values(assessment.results).flatMap((result) => (result.withheld ? [] : result.findings));
}

/** Whether a person must still mend or accept it. */
export const isInTheWay = ({ accepted, cure }: Finding): boolean => !accepted && cure !== "look";

/**
 * The findings that stop a document from posting, or null where it may. Unattended, it needs no finding at all. A
 * person needs nothing left to mend or to accept. For both, no check may be withheld.
 */
export function blockersAmong(assessment: Assessment, by: "goodsin" | "person"): Finding[] | null {
  const blockers = allFindings(assessment).filter((finding) => by === "goodsin" || isInTheWay(finding));
  const isIncomplete = Object.values(assessment.results).some((result) => result.withheld);
  return blockers.length > 0 || isIncomplete ? blockers : null;
}

/** Why a candidate waits, from its open findings. */
export function reasonsOf(open: Finding[], edited: boolean): Reason[] {
  const reasons = [...new Set(open.map((finding) => finding.reason))];
  return reasons.length === 0 && edited ? ["edited"] : reasons;
}

/** The findings' part of an ETag. Accepting a sender for good takes its finding away, which changes no figure. */
export function shownFindingKeys(assessment: Assessment): string[] {
  return allFindings(assessment)
    .filter(({ reason, accepted }) => !(accepted && reason === "untrusted_sender"))
    .map((finding) => finding.key)
    .sort();
}

/** What a person passed in order to post a document, for the auditor's pack. */
export function overridesOf(
  assessment: Assessment,
  { accepted }: { accepted?: Record<string, string> },
): Override[] {
  return allFindings(assessment).map(({ key, message }) => ({ what: message, why: accepted?.[key] ?? "" }));
}
