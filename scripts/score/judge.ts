/** Compares what became of each note with its right answer. It shares no rule with the pipeline that it judges. */
import type { Answer, AnsweredFile, AnswerLine } from "./recording";

export const HEADER_FIELDS = ["supplier", "number", "date", "po"] as const;
export type HeaderField = (typeof HEADER_FIELDS)[number];

/** What goodsin made of one note. */
export interface Outcome extends Pick<Answer, HeaderField | "pages" | "lines"> {
  posted: boolean;
  findings: { reason: string; message: string }[];
}

export interface JudgedNote {
  file: string;
  /** The file and the pages, such as `files/0042.pdf p1,2`. */
  place: string;
  answer: Answer;
  /** Null where the note was lost, or merged into another. */
  outcome: Outcome | null;
  isLost: boolean;
  isSplitRight: boolean;
  /** False for an invoice or an unreadable page, whose fields have no right answer. */
  hasFields: boolean;
  wrongFields: HeaderField[];
  rightLineCount: number;
  missedLines: AnswerLine[];
  falseLines: AnswerLine[];
  /** Its pages, header and lines are all right. */
  isWhole: boolean;
  missedReasons: string[];
  falseReasons: string[];
  wrongPost: "review was due" | "misread" | "posted twice" | null;
}

export interface Judgement {
  notes: JudgedNote[];
  /** The places of posted notes that their file does not hold. */
  strayPosts: string[];
}

const FIELDLESS_REASONS = ["not_a_delivery_note", "unreadable"];
/** The reasons that answers give. Any other, such as `low_confidence`, is neither true nor false. */
const ANSWERED_REASONS = new Set([
  ...FIELDLESS_REASONS,
  ...["duplicate", "unknown_supplier", "unknown_order", "unmatched_line", "over_delivery"],
  ...["missing_page", "missing_number", "missing_date", "handwritten_change"],
]);
export const MIN_SUPPLIER_LIKENESS = 0.7;
const MIN_DESCRIPTION_LIKENESS = 0.5;

export const keyOf = (text: string | null): string =>
  (text ?? "")
    .normalize("NFKD")
    .replace(/[^a-z\d]/gi, "")
    .toUpperCase();

/** What is left of each list once every wanted item has taken the first found one that equals it. */
export function unpaired<T, U>(wanted: T[], found: U[], equal: (wanted: T, found: U) => boolean): [T[], U[]] {
  const missed: T[] = [];
  let spare = found;
  for (const item of wanted) {
    const at = spare.findIndex((other) => equal(item, other));
    if (at < 0) missed.push(item);
    else spare = spare.toSpliced(at, 1);
  }
  return [missed, spare];
}

/** From 0 to 1: the share of both texts' pairs of letters that they have in common (Dice's coefficient). */
export function likeness(one: string | null, other: string | null): number {
  const bigrams = (text: string | null): string[] =>
    [...keyOf(text).matchAll(/(?=(..))/g)].map((match) => match[1]!);
  const [own, others] = [bigrams(one), bigrams(other)];
  const count = own.length + others.length;
  return count && (count - unpaired(own, others, Object.is).flat().length) / count;
}

function isFieldRight(field: HeaderField, answer: Answer, outcome: Outcome): boolean {
  const [right, read] = [keyOf(answer[field]), keyOf(outcome[field])];
  if (!right || !read || right === read) return right === read;
  // A note may print an order's number without its prefix, and goodsin reports the number on file.
  if (field === "po") return right.replace(/^\D+/, "") === read.replace(/^\D+/, "");
  const isFreelySpelt = field === "supplier" && answer.reasons.includes("unknown_supplier");
  return isFreelySpelt && likeness(right, read) >= MIN_SUPPLIER_LIKENESS;
}

function isLineRight(right: AnswerLine, read: AnswerLine): boolean {
  if ((right.quantity ?? null) !== read.quantity || (right.orderLine ?? null) !== read.orderLine)
    return false;
  const hasSameCode = keyOf(right.code) !== "" && keyOf(right.code) === keyOf(read.code);
  return (
    read.orderLine !== null ||
    hasSameCode ||
    likeness(right.description, read.description) >= MIN_DESCRIPTION_LIKENESS
  );
}

const sharedPages = (answer: Answer, { pages }: Outcome): number =>
  answer.pages.filter((page) => pages.includes(page)).length;

/** The outcome that has most of the answer's pages. Between two notes on one sheet, the number decides. */
function closestOutcome(answer: Answer, outcomes: Outcome[]): Outcome | null {
  const closeness = (outcome: Outcome): number =>
    sharedPages(answer, outcome) + (keyOf(outcome.number) === keyOf(answer.number) ? 0.5 : 0);
  const touching = outcomes.filter((outcome) => sharedPages(answer, outcome) > 0);
  return touching.sort((one, other) => closeness(other) - closeness(one))[0] ?? null;
}

function judgeNote(file: AnsweredFile, answer: Answer, outcome: Outcome | null, isLost: boolean): JudgedNote {
  // A blank back or a page of terms may go with any note.
  const pages = outcome?.pages.filter((page) => file.notes.some((note) => note.pages.includes(page))) ?? [];
  const isSplitRight = unpaired(answer.pages, pages, Object.is).flat().length === 0;
  const hasFields = !FIELDLESS_REASONS.some((reason) => answer.reasons.includes(reason));
  const wrongFields = HEADER_FIELDS.filter((field) => !outcome || !isFieldRight(field, answer, outcome));

  const delivers = (line: AnswerLine): boolean => line.quantity !== 0;
  const rightLines = answer.lines.filter(delivers);
  const [missedLines, falseLines] = unpaired(rightLines, outcome?.lines.filter(delivers) ?? [], isLineRight);
  const isWhole = isSplitRight && [...wrongFields, ...missedLines, ...falseLines].length === 0;

  const shown = [...new Set(outcome?.findings.map(({ reason }) => reason))];
  const [missedReasons, otherReasons] = unpaired(answer.reasons, shown, Object.is);
  const fault = answer.expect === "review" ? "review was due" : isWhole ? null : "misread";
  return {
    file: file.file,
    place: `${file.file} p${answer.pages}`,
    ...{ answer, outcome, isLost, isSplitRight, hasFields, wrongFields, missedLines, falseLines, isWhole },
    rightLineCount: rightLines.length - missedLines.length,
    missedReasons,
    falseReasons: hasFields ? otherReasons.filter((reason) => ANSWERED_REASONS.has(reason)) : [],
    wrongPost: outcome?.posted ? fault : null,
  };
}

/** `outcomes` holds a list for each of the files. */
export function judge(files: AnsweredFile[], outcomes: Outcome[][]): Judgement {
  const notes: JudgedNote[] = [];
  const strayPosts: string[] = [];
  for (const [at, file] of files.entries()) {
    let unclaimed = outcomes[at]!;
    for (const answer of file.notes) {
      const outcome = closestOutcome(answer, unclaimed);
      unclaimed = unclaimed.filter((other) => other !== outcome);
      notes.push(judgeNote(file, answer, outcome, !closestOutcome(answer, outcomes[at]!)));
    }
    for (const { posted, pages } of unclaimed) if (posted) strayPosts.push(`${file.file} p${pages}`);
  }

  const postedGroups = new Set<string>();
  for (const note of notes) {
    const { copyGroup } = note.answer;
    if (!copyGroup || !note.outcome?.posted || note.wrongPost) continue;
    if (postedGroups.has(copyGroup)) note.wrongPost = "posted twice";
    postedGroups.add(copyGroup);
  }
  return { notes, strayPosts };
}
