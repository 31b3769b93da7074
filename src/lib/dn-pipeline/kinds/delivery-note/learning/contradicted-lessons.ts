/** Which of a supplier's lessons a correction of a posted note puts in doubt. */
import Big from "big.js";
import {
  isZero,
  itemWording,
  movedBy,
  taughtMatches,
  wordingKey,
  type NoteHistory,
  type NoteHistoryLine,
  type Order,
} from "@/lib/ledger/pure";
import type { Lesson } from "../../../model/lessons";
import type { ExtractedLine } from "../fields";
import { inOrderUnit, taughtUnit } from "../matching/line-unit";

export interface CorrectedNote {
  /** With the correction in it. */
  note: NoteHistory;
  changeId: string;
  order: Order | null;
  /** The rows that were read, some of which a lesson may have kept off the note. */
  rows: ExtractedLine[];
  isMisread: boolean;
  /** Whether posting this note taught the lesson. */
  taught(lesson: Lesson): boolean;
  /** Whether its pages are read differently without the lesson. */
  wasReadWith(lesson: Lesson): boolean;
}

const READING_KINDS: Lesson["kind"][] = [
  "name",
  "detail",
  "title",
  "day_order",
  "label",
  "layout",
  "stationery",
];

const isAboutQuantities = (lesson: Lesson): boolean =>
  lesson.kind === "stationery" || (lesson.kind === "label" && lesson.field === "quantity");

const hasWording = (row: Pick<NoteHistoryLine, "code" | "description">, wording: string): boolean =>
  wordingKey(itemWording(row)) === wordingKey(wording);

/** Whether a posted line shows if the lesson was used on it. A way of reading, or a row left out, leaves no trace there. */
export const isAboutLines = ({ kind }: Lesson): boolean =>
  kind !== "no_goods" && kind !== "accessories" && !READING_KINDS.includes(kind);

/** Whether the lesson gives this line its order line, its conversion or its price. */
export function appliesTo(lesson: Lesson, line: NoteHistoryLine, order: Order | null): boolean {
  if (lesson.kind === "extra") return hasWording(line, lesson.wording);
  const orderLine = order?.lines.find((each) => each.line === line.orderLine);
  if (!order || !orderLine) return false;
  const item = { ...line, quantity: line.printedQuantity };
  if (lesson.kind === "unit") return taughtUnit(item, order, orderLine, [lesson]) !== undefined;
  const matches = taughtMatches([lesson], lesson.supplierId);
  return (
    matches.byWording(item, orderLine) ||
    matches.byCode(item, orderLine) ||
    matches.byPair(item, orderLine) ||
    matches.takesBarMarks(orderLine)
  );
}

/** Whether a lesson that applies to a line would post it otherwise than it now stands. */
function disagrees(lesson: Lesson, position: number, { note, order }: CorrectedNote): boolean {
  const line = note.lines[position - 1]!;
  const accepted = new Big(line.receivedQuantity).minus(
    movedBy(note, position, ({ kind }) => kind === "return"),
  );
  // Goods are moved to another order line by correcting them to nothing and adding them again.
  if (isZero(accepted)) return true;
  if (lesson.kind === "extra")
    return line.orderLine !== null || !new Big(line.unitPrice ?? 0).eq(lesson.unitPrice);
  if (lesson.kind !== "unit") return false;
  const item = { ...line, quantity: line.printedQuantity, countsAs: lesson.countsAs };
  const orderLine = order!.lines.find((each) => each.line === line.orderLine)!;
  return !accepted.plus(line.rejectedQuantity).eq(inOrderUnit(line.printedQuantity, item, orderLine)!);
}

/**
 * A short delivery cannot be told from a wrong conversion, nor a reversal's cause from its reason. So a lesson
 * in doubt is given up: that costs one question, and the answer teaches it again.
 */
export function contradictedLessons(lessons: Lesson[], corrected: CorrectedNote): Lesson[] {
  const { note, changeId, order, rows, isMisread, taught, wasReadWith } = corrected;
  const entries = note.entries.filter((entry) => entry.changeId === changeId);
  const misled = (lesson: Lesson): boolean =>
    isMisread && READING_KINDS.includes(lesson.kind) && wasReadWith(lesson);
  const droppedRow = (lesson: Lesson): boolean =>
    lesson.kind === "no_goods" && rows.some((row) => hasWording(row, lesson.wording));

  if (entries.some(({ kind }) => kind === "reversal"))
    return lessons.filter(
      (lesson) =>
        taught(lesson) ||
        note.lines.some((line) => appliesTo(lesson, line, order)) ||
        droppedRow(lesson) ||
        misled(lesson),
    );

  const changed = entries
    .filter(({ kind }) => kind === "correction" || kind === "match" || kind === "price")
    .flatMap(({ movements }) => movements.map(({ line }) => line));
  const aboutLines = lessons.filter((lesson) =>
    changed.some((at) => appliesTo(lesson, note.lines[at - 1]!, order) && disagrees(lesson, at, corrected)),
  );
  if (!entries.some(({ kind }) => kind === "correction")) return aboutLines;

  const addsLine = changed.some((at) => at > note.entries[0].movements.length);
  // Where a conversion accounts for the new figure, the page was read rightly.
  const doubtsReading = addsLine || !aboutLines.some(({ kind }) => kind === "unit");
  return lessons.filter(
    (lesson) =>
      aboutLines.includes(lesson) ||
      (addsLine && droppedRow(lesson)) ||
      (isAboutQuantities(lesson) && ((doubtsReading && taught(lesson)) || misled(lesson))),
  );
}
