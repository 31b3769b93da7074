import type { Day } from "@/lib/ledger";
import { findDates } from "../../layout/text/dates";
import { countLetters, hasDigit } from "../../layout/text/fold";
import { levelBoxOf, textOf } from "../../layout/tokens";
import type { PageLayout, Token } from "../../layout/types";
import type { Doubt, Field } from "../../model/fields";
import { overlapX, rightOf } from "../../model/geometry";
import type { Lesson } from "../../model/lessons";

const MAX_TRIES = 8;

/** Tries lessons on one document's pages, and keeps those that make it read as a person posted it. */
export class LessonSearch<Read extends { doubts: Doubt[] }> {
  readonly learnt: Lesson[] = [];
  /** The document as it reads with all that is learnt so far. */
  read: Read;

  constructor(private readonly readWith: (lessons: Lesson[]) => Read) {
    this.read = readWith([]);
  }

  /**
   * Keeps the first lesson that puts a value right, or that leaves fewer doubts where it was right already.
   * `isRight` is told which lesson is being tried.
   */
  learn(isRight: (read: Read, tried?: Lesson) => boolean, tries: () => Lesson[]): void {
    const [wasRight, doubts] = [isRight(this.read), this.read.doubts.length];
    if (wasRight && doubts === 0) return;
    for (const lesson of tries().slice(0, MAX_TRIES)) {
      const after = this.readWith([...this.learnt, lesson]);
      if (!isRight(after, lesson) || (wasRight && after.doubts.length >= doubts)) continue;
      this.learnt.push(lesson);
      this.read = after;
      return;
    }
  }
}

export const isSurely = <T>(field: Field<T> | null, holds: (value: T) => boolean): boolean =>
  field !== null && holds(field.value) && !field.alternatives.length;

export function labelLessons(
  supplierId: string,
  layouts: PageLayout[],
  field: Extract<Lesson, { kind: "label" }>["field"],
  holds: (tokens: Token[]) => boolean,
): Lesson[] {
  return layouts
    .flatMap((layout) => labelsOf(layout, holds))
    .map((label) => ({ supplierId, kind: "label", field, label }));
}

/** The labels that this day stands by, and then each order of day and month. */
export function dateLessons(supplierId: string, layouts: PageLayout[], day: Day): Lesson[] {
  const holds = (tokens: Token[]): boolean =>
    findDates(textOf(tokens)).some(
      (date) => date.start === 0 && [date.dayFirst, date.monthFirst].includes(day),
    );
  return [
    ...labelLessons(supplierId, layouts, "date", holds),
    ...[true, false].map((dayFirst): Lesson => ({ supplierId, kind: "day_order", dayFirst })),
  ];
}

/** The words just before and just above each place that holds a value. */
function labelsOf(layout: PageLayout, holds: (tokens: Token[]) => boolean): string[] {
  const found = layout.cells.flatMap((cell) =>
    cell.tokens.flatMap((first, from) => {
      if (![1, 2, 3, 4].some((length) => holds(cell.tokens.slice(from, from + length)))) return [];
      const beside = layout.rows[cell.row]!.cells.findLast((other) => rightOf(other.at) <= cell.at.x);
      const above = layout.rows
        .slice(Math.max(0, cell.row - 2), cell.row)
        .flatMap((row) => row.cells)
        .findLast((other) => overlapX(other.at, levelBoxOf([first])) > 0);
      return from ? [cell.tokens.slice(0, from)] : [beside?.tokens ?? [], above?.tokens ?? []];
    }),
  );
  const words = found.map((tokens) =>
    textOf(tokens.slice(tokens.findLastIndex((token) => /\d\d/.test(token.text)) + 1)).replace(/\s*:$/, ""),
  );
  return [
    ...new Set(
      words.filter(
        (label) =>
          countLetters(label) >= 2 && label.split(" ").length <= 5 && !hasDigit(label.replace(/m[23]/, "")),
      ),
    ),
  ];
}
