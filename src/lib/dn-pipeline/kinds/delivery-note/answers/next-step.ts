/** Works a note at the desk as a clerk would who has its right values. */
import { measureOf } from "@/lib/ledger/pure";
import { allFindings, type Finding } from "../../../model/assessment";
import type { Reason } from "../../../model/reasons";
import { sameJson } from "../../../model/same-json";
import type { CheckInput, NoteAssessment } from "../assessment";
import { contextOf, type CheckContext } from "../checks/context";
import type { TypedNote } from "../typed";
import type { NoteAnswer } from "./answer";
import { answeredHeader } from "./answer-header";
import { answeredLines } from "./answer-lines";

/** The header, the lines, a match that those changed and the doubts take a step each. The rest is to spare. */
export const MAX_ANSWER_STEPS = 8;

const ACCEPTANCE = "Answered from a file";

/** With the doubts that extraction raises. All other reasons are decisions, which an answer does not make. */
const READING_REASONS: Reason[] = [
  "low_confidence",
  "ambiguous",
  "not_a_delivery_note",
  "unread_page",
  "doubtful_grouping",
  "typing_astray",
];

function isSettled({ reason, cure, line }: Finding, { extracted, rows }: CheckContext): boolean {
  // An answer does not say whose goods they were.
  if (cure === "mend" || reason === "other_customer") return false;
  if (reason === "unit_mismatch") {
    const row = rows[line ?? -1];
    // An answer repeats the printed figure, so it cannot say whether 200 are screws or boxes.
    return (
      Boolean(row?.line.unit) &&
      [row?.line.unit, row?.orderLine?.unit].some((unit) => unit && !measureOf(unit))
    );
  }
  // A high value asks only that a person has seen the note.
  if (reason === "high_value") return true;
  // On a job, goods with no order are priced by their invoice.
  if (reason === "no_price") return cure === "look";
  return READING_REASONS.includes(reason) || extracted.doubts.some((doubt) => doubt.reason === reason);
}

/** What to type next, or else whether the note may now be posted. It throws where the answer names what is not on file. */
export function nextStep(
  answer: NoteAnswer,
  input: CheckInput,
  assessment: NoteAssessment,
): TypedNote | "post" | "wait" {
  const { typed, referenceData, extracted } = input;
  const withHeader = { ...typed, ...answeredHeader(answer, referenceData.masterData, extracted.order) };
  if (!sameJson(withHeader, typed)) return withHeader;

  const context = contextOf(input, assessment.lines);
  const lines = answeredLines(context, answer.lines);
  if (lines) return { ...typed, lines };

  const open = allFindings(assessment).filter(({ accepted }) => !accepted);
  const settled = open.filter((finding) => isSettled(finding, context));
  const accepted = Object.fromEntries(
    settled.flatMap(({ key, cure }) => (cure === "look" ? [] : [[key, ACCEPTANCE]])),
  );
  if (Object.keys(accepted).length) return { ...typed, accepted: { ...typed.accepted, ...accepted } };
  return open.length === settled.length ? "post" : "wait";
}
