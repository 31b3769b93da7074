import { withheld, type Check } from "../../check/define-check";
import { checkFailure, stillValid, runChecks, type Rerun } from "../../check/run-checks";
import { knownSupplier, trustedSender, wholePages } from "../../check/common-checks";
import { editTriggers, type Trigger } from "../../model/triggers";
import type { NoteAssessment, CheckInput, NoteLine } from "./assessment";
import { callOffs } from "./checks/call-offs";
import { contextOf, MATCHING_TRIGGERS, type CheckContext } from "./checks/context";
import { documentKind, lineCount, pageDoubts, typingInPlace } from "./checks/document";
import { hasDate, hasNumber, headerEvidence, knownOrder, plausibleDate } from "./checks/header-fields";
import { matchedLines, quantityEvidence, wordingEvidence } from "./checks/note-lines";
import { hireLines } from "./checks/hire";
import { damageReport, deliverySite } from "./checks/origin";
import { noteValue, openingBalances, orderBalances, prices } from "./checks/receiving";
import { sameNumber, samePage, similarNumber } from "./checks/repeats";
import { earlierAdjustments } from "./checks/reposting";
import { units } from "./checks/units";
import { hasNoOrder } from "./header";
import { resolveLines } from "./lines";
import type { TypedNote } from "./typed";

/** In the order in which a clerk should meet their findings. */
export const CHECKS: Record<string, Check<CheckContext>> = {
  documentKind,
  sameNumber,
  samePage,
  similarNumber,
  earlierAdjustments,
  wholePages,
  trustedSender: trustedSender("note"),
  knownSupplier,
  hasNumber,
  hasDate,
  plausibleDate,
  knownOrder,
  headerEvidence,
  deliverySite,
  openingBalances,
  damageReport,
  lineCount,
  typingInPlace,
  pageDoubts,
  quantityEvidence,
  wordingEvidence,
  matchedLines,
  units,
  orderBalances,
  callOffs,
  hireLines,
  prices,
  noteValue,
};

/** For a note whose lines could not be worked out. */
const CHECKS_WITHOUT_LINES = Object.fromEntries(
  Object.entries(CHECKS).map(([name, check]) => [
    name,
    check.triggers.includes("lines") ? { ...check, run: () => withheld("the lines") } : check,
  ]),
);

/** Matches the lines to the order, and runs the checks. With `rerun`, only what its triggers invalidate runs. */
export function assessNote(input: CheckInput, rerun?: Rerun<NoteAssessment>): NoteAssessment {
  const { header } = input;
  // The site that sent a note with no order may be its job, and its lines rest on that.
  const since = hasNoOrder(input) && rerun?.triggers.includes("origin") ? undefined : rerun;
  let lines: NoteLine[];
  try {
    lines = stillValid(since, MATCHING_TRIGGERS)?.lines ?? resolveLines(input);
  } catch (error) {
    const others = runChecks(CHECKS_WITHOUT_LINES, contextOf(input, []));
    return { header, lines: [], results: { lines: checkFailure("lines", error), ...others } };
  }
  return { header, lines, results: runChecks(CHECKS, contextOf(input, lines), since) };
}

const EDIT_TRIGGERS: Record<keyof TypedNote, Trigger> = {
  supplierId: "supplier",
  number: "number",
  date: "date",
  orderId: "order",
  siteId: "order",
  jobId: "order",
  currency: "order",
  notYetCounted: "date",
  startsAfresh: "lines",
  hireKind: "lines",
  accessoriesInRate: "lines",
  lines: "lines",
  accepted: "acceptance",
};

export const triggersOfEdit = editTriggers<TypedNote>(EDIT_TRIGGERS);
