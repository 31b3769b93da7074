/** Selectors over a note's state: which findings are shown, where, and which input resolves each. */
import { isOpen } from "@/lib/dn-pipeline/pure";
import type { DeskFinding } from "@/lib/queries";
import type { DeskState } from "../state/desk-session";

const isPostedAlready = ({ reason, repeats }: DeskFinding): boolean =>
  reason === "duplicate" && Boolean(repeats);

/**
 * An unreadable page blocks too: its findings about missing fields stay hidden until the clerk agrees to key
 * it.
 */
export const blocksPosting = ({ cure, reason }: DeskFinding): boolean =>
  cure !== "look" || reason === "unreadable";

const DOUBTS_ABOUT_MONEY: DeskFinding["reason"][] = [
  "unexplained_text",
  "other_customer",
  "unusual_quantity",
  "high_value",
  "before_opening",
  "reversed_before",
  "rejected_before",
];

/** Enter stops on the question and gives no answer, or pressing it twice would post a note marked CANCELLED. */
export const stopsOnQuestion = ({ reason }: DeskFinding): boolean => DOUBTS_ABOUT_MONEY.includes(reason);

/** The finding only doubts how a value was read, so Enter in its field confirms it. */
export const isReadingDoubt = ({ reason }: DeskFinding): boolean =>
  reason === "low_confidence" || reason === "ambiguous";

/**
 * The findings to show, with unsaved acceptances applied. For a duplicate of a posted note, only its
 * differences are shown.
 */
export function shownFindings({ view, typed }: DeskState): DeskFinding[] {
  if (!isOpen(view)) return [];
  const distinct = [...new Map(view.findings.map((finding) => [finding.key, finding])).values()];
  const findings = distinct.map((finding) => ({
    ...finding,
    accepted: finding.cure !== "mend" && typed.accepted?.[finding.key] !== undefined,
  }));
  // An invoice's other findings stay in sight, since a plain copy with new bank details is a common fraud.
  const repeat = view.handledAs === "delivery_note" && findings.find(isPostedAlready);
  if (!repeat) return findings;
  if (repeat.repeats?.differences.length === 0) return [repeat];
  return findings.filter(
    (finding) => finding === repeat || (finding.reason === "handwritten_change" && finding.lineKey),
  );
}

export const openFindings = (state: DeskState): DeskFinding[] =>
  shownFindings(state).filter(({ accepted }) => !accepted);

const postedNoteRepeated = (state: DeskState): DeskFinding["repeats"] =>
  state.view.handledAs === "delivery_note" ? openFindings(state).find(isPostedAlready)?.repeats : undefined;

/** The id of the posted note that this one duplicates. */
export const postedOriginalId = (state: DeskState): string | undefined => postedNoteRepeated(state)?.noteId;

export const isIdenticalDuplicate = (state: DeskState): boolean =>
  postedNoteRepeated(state)?.differences.length === 0;

/** The section of the form in which a finding is shown: "top", "lines", a header field, a total or a line's key. */
export function sectionOf({ repeats, field, total, lineKey, reason }: DeskFinding): string {
  if (repeats) return "top";
  if (lineKey) return lineKey;
  return field ?? total ?? (reason === "no_lines" || reason === "row_not_understood" ? "lines" : "top");
}

/** The input that resolves a finding. Null where one of the finding's own buttons does. */
export function resolvingInput(
  finding: DeskFinding,
): "field" | "quantity" | "match" | "price" | "currency" | null {
  const { reason, lineKey, field, accepted } = finding;
  if (accepted) return null;
  if (reason === "no_price") return lineKey ? "price" : "currency";
  if (reason === "unmatched_line") return "match";
  const isAboutValue =
    isReadingDoubt(finding) ||
    ["handwritten_change", "row_not_understood", "impossible_quantity"].includes(reason) ||
    ["unknown_supplier", "unknown_order", "missing_number", "missing_date", "implausible_date"].includes(
      reason,
    );
  if (!isAboutValue) return null;
  return lineKey ? "quantity" : field ? "field" : null;
}
