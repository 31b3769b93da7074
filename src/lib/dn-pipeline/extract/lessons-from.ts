import type { Day, Decimal } from "@/lib/ledger/model";
import type { PageReading } from "../read/reading";
import { extractNote } from "./extract-note";
import type { ExtractedNote, Field, Knowledge, Lesson } from "./extracted";
import { indexDirectory, nameKey } from "./header/directory-index";
import { printedSupplier } from "./header/printed-supplier";
import { right as rightEdge, overlapX } from "./layout/geometry";
import { toSheet, type Sheet } from "./layout/sheet";
import { keyOf, placeOf, textOf, type Token } from "./layout/tokens";
import { splitFigure } from "./lines/figure";
import { findHeadings } from "./lines/heading";
import { findDates } from "./text/dates";
import { countLetters, fold, hasDigit } from "./text/fold";
import { readNumber } from "./text/numbers";

/** A note as a clerk posted it. */
export interface RightValues {
  supplierId: string;
  number: string;
  date: Day;
  orderNumber: string | null;
  /** By extracted line; null where the clerk removed it. */
  quantities: (Decimal | null)[];
}

type Taught = Extract<Lesson, { kind: "label" }>["field"];

const MOST_TRIES = 8;

/** What a clerk's values teach about a supplier's notes: only lessons with which these very pages are read rightly. */
export function lessonsFrom(
  pages: (PageReading | null)[],
  knowledge: Knowledge,
  right: RightValues,
): Lesson[] {
  const { supplierId } = right;
  const sheets = pages.flatMap((reading, page) => (reading ? [toSheet(reading, page)] : []));
  const learnt: Lesson[] = [];
  const readWith = (...more: Lesson[]): ExtractedNote =>
    extractNote(pages, { ...knowledge, lessons: [...knowledge.lessons, ...learnt, ...more] }, { supplierId });
  const labels = (field: Taught, holds: (tokens: Token[]) => boolean): Lesson[] =>
    sheets
      .flatMap((sheet) => labelsOf(sheet, holds))
      .map((label) => ({ supplierId, kind: "label", field, label }));
  const isSure = <T>(field: Field<T> | null, holds: (value: T) => boolean): boolean =>
    field !== null && holds(field.value) && !field.alternatives.length;
  let before = readWith();
  const learn = (isRight: (note: ExtractedNote) => boolean, tries: () => Lesson[]): void => {
    const doubts = before.doubts.length;
    if (isRight(before) && doubts === 0) return;
    const lesson = tries()
      .slice(0, MOST_TRIES)
      .find((each) => {
        const after = readWith(each);
        return isRight(after) && (!isRight(before) || after.doubts.length < doubts);
      });
    if (!lesson) return;
    learnt.push(lesson);
    before = readWith();
  };

  learn(
    (note) => isSure(note.supplier, ({ id }) => id === supplierId),
    () => newName(sheets, knowledge).map((name) => ({ supplierId, kind: "name", name })),
  );
  learn(
    (note) => isSure(note.number, (number) => fold(number) === fold(right.number)),
    () => labels("number", (tokens) => keyOf(tokens) === fold(right.number)),
  );
  learn(
    (note) => isSure(note.date, (day) => day === right.date),
    () => [
      ...labels("date", (tokens) =>
        findDates(textOf(tokens)).some(
          (date) => date.start === 0 && [date.dayFirst, date.monthFirst].includes(right.date),
        ),
      ),
      ...[true, false].map((dayFirst): Lesson => ({ supplierId, kind: "day_order", dayFirst })),
    ],
  );
  const order = fold(right.orderNumber ?? "");
  if (order)
    learn(
      (note) => isSure(note.order, ({ number }) => fold(number) === order),
      () => labels("order", (tokens) => keyOf(tokens).length > 2 && order.endsWith(keyOf(tokens))),
    );
  const quantities = right.quantities.filter((quantity) => quantity !== null).map(Number);
  const isQuantity = (tokens: Token[]): boolean =>
    readNumber(splitFigure(textOf(tokens))?.text ?? "").some((value) => Number(value) === quantities[0]);
  if (quantities.length)
    learn(
      ({ lines }) =>
        lines.length === quantities.length &&
        lines.every((line, at) => isSure(line.quantity, (value) => Number(value) === quantities[at])),
      () => {
        const headings = sheets
          .flatMap((sheet) => findHeadings(sheet, []))
          .flatMap((heading) => heading.columns);
        const named = headings
          .filter((column) => column.tokens.length)
          .map((column): Lesson => ({
            supplierId,
            kind: "label",
            field: "quantity",
            label: textOf(column.tokens),
          }));
        return [...labels("quantity", isQuantity).slice(0, 2), ...named.toReversed()];
      },
    );
  return learnt;
}

/** The name at the head of the note, unless it is on file for anyone already. */
function newName(sheets: Sheet[], knowledge: Knowledge): string[] {
  const index = indexDirectory(knowledge.directory);
  const name = printedSupplier(sheets, index)?.value.name;
  const isTaken = (key: string): boolean =>
    index.byName.has(key) ||
    knowledge.lessons.some((lesson) => lesson.kind === "name" && nameKey(lesson.name) === key);
  return name && !isTaken(nameKey(name)) ? [name] : [];
}

/** The words just before and just above each place that holds a value. */
function labelsOf(sheet: Sheet, holds: (tokens: Token[]) => boolean): string[] {
  const found = sheet.cells.flatMap((cell) =>
    cell.tokens.flatMap((first, from) => {
      if (![1, 2, 3, 4].some((length) => holds(cell.tokens.slice(from, from + length)))) return [];
      const beside = sheet.rows[cell.row]!.cells.findLast((other) => rightEdge(other.at) <= cell.at.x);
      const above = sheet.rows
        .slice(Math.max(0, cell.row - 2), cell.row)
        .flatMap((row) => row.cells)
        .findLast((other) => overlapX(other.at, placeOf([first])) > 0);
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
