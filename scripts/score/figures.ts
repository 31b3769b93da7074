import { groupBy } from "@/lib/ledger/model/amounts";
import { HEADER_FIELDS, type JudgedNote, type Judgement } from "./judge";

export const SHARES = ["split", "header", "lines", "whole", "touchless", "reasons"] as const;

/** As `docs/figures.md` defines them. A share is null where the set has no such note. */
export interface Figures extends Record<(typeof SHARES)[number], number | null> {
  notes: number;
  /** Each one's place and fault. */
  wrongPosts: string[];
  lost: string[];
}

export const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);
const shareOf = <T>(items: T[], holds: (item: T) => boolean): number | null =>
  ratio(items.filter(holds).length, items.length);
const total = (notes: JudgedNote[], count: (note: JudgedNote) => number): number =>
  notes.reduce((sum, note) => sum + count(note), 0);

/** The notes that should post, with the copies of each delivery together. */
export function deliveriesOf(notes: JudgedNote[]): JudgedNote[][] {
  const due = notes.filter(({ answer }) => answer.expect === "post");
  return [...groupBy(due, (note) => note.answer.copyGroup ?? `note ${due.indexOf(note)}`).values()];
}

export const hasRightReasons = ({ missedReasons, falseReasons }: JudgedNote): boolean =>
  missedReasons.length === 0 && falseReasons.length <= 1;

export function figuresOf({ notes, strayPosts }: Judgement): Figures {
  const withFields = notes.filter((note) => note.hasFields);
  const fieldCount = withFields.length * HEADER_FIELDS.length;
  const rightLines = total(withFields, (note) => note.rightLineCount);
  const wrongLines = total(withFields, (note) => note.missedLines.length + note.falseLines.length);
  const dueForReview = notes.filter(({ answer }) => answer.expect === "review");
  return {
    notes: notes.length,
    split: shareOf(notes, (note) => note.isSplitRight),
    header: ratio(fieldCount - total(withFields, (note) => note.wrongFields.length), fieldCount),
    lines: ratio(rightLines, rightLines + wrongLines / 2),
    whole: shareOf(withFields, (note) => note.isWhole),
    touchless: shareOf(deliveriesOf(notes), (copies) =>
      copies.some(({ outcome, wrongPost }) => outcome?.posted && !wrongPost),
    ),
    reasons: shareOf(dueForReview, hasRightReasons),
    wrongPosts: [
      ...notes.flatMap(({ place, wrongPost }) => (wrongPost ? `${place}: ${wrongPost}` : [])),
      ...strayPosts.map((place) => `${place}: no such note`),
    ],
    lost: notes.filter((note) => note.isLost).map((note) => note.place),
  };
}

export function rounded(figures: Figures, decimals: number): Figures {
  const shares = SHARES.map((name) => [name, figures[name] && Number(figures[name].toFixed(decimals))]);
  return { ...figures, ...Object.fromEntries(shares) };
}
