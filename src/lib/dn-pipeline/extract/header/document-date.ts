/** What the finders of a note's date and of an invoice's have in common. */
import type { Day } from "@/lib/ledger";
import { hasMeaning } from "../../layout/labels";
import { letterHeightOf } from "../../layout/rows";
import { findDates, type PrintedDate } from "../../layout/text/dates";
import { levelBoxOf, textOf, tokensBetween } from "../../layout/tokens";
import type { Label, PageCell, PageLayout, Token } from "../../layout/types";
import { cellBelow } from "../../layout/value-positions";
import type { Field } from "../../model/fields";
import { centreY, overlaps, overlapX, rightOf } from "../../model/geometry";
import type { Choice } from "../chooser";
import type { Convention } from "../conventions";
import { isCredible, secondReading, toField } from "../field";

export interface DateOnPage {
  layout: PageLayout;
  cell: PageCell;
  tokens: Token[];
  label: Label | undefined;
  date: PrintedDate;
}

export const dayOf = (date: PrintedDate, dayFirst: boolean): Day =>
  (dayFirst ? (date.dayFirst ?? date.monthFirst) : (date.monthFirst ?? date.dayFirst))!;

export function datesOn(layout: PageLayout): DateOnPage[] {
  const owners = new Map(
    layout.labels.flatMap((label) => (label.value?.tokens ?? []).map((token) => [token, label] as const)),
  );
  return layout.cells.flatMap((cell) => {
    // A sentence may break in the middle of a date.
    const runOn =
      cell.tokens.length > 8 ? (cellBelow(cell.at, cell.row, layout, 1)?.tokens.slice(0, 2) ?? []) : [];
    const words = [...cell.tokens, ...runOn];
    const dates = findDates(textOf(words)).filter((date) => date.start < textOf(cell.tokens).length);
    return dates.map((date) => {
      const tokens = tokensBetween(words, date.start, date.end);
      const label = owners.get(tokens.at(-1)!) ?? owners.get(tokens[0]!);
      return { layout, cell, tokens, label, date };
    });
  });
}

/** The chosen date among `all` the document's, with its evidence. `rivals` are further days that it may be. */
export function dateField(
  { winner, close }: Choice<DateOnPage>,
  all: DateOnPage[],
  dayFirst: Convention<boolean>,
  rivals: Day[] = [],
): Field<Day> {
  const usualDay = (date: PrintedDate): Day => dayOf(date, dayFirst.value);
  const value = usualDay(winner.date);
  const seconds = findDates(asDigits(secondReading(winner.tokens) ?? "")).map(usualDay);
  const repeated = all.some((other) => other !== winner && usualDay(other.date) === value);
  const isSpeltOut = all.some((other) => !other.date.inFigures && other.date.dayFirst === value);
  const alternatives = all
    .filter(
      (other) =>
        close.includes(other) ||
        (other.layout === winner.layout && overlaps(levelBoxOf(other.tokens), levelBoxOf(winner.tokens))),
    )
    .map((other) => usualDay(other.date));
  if (!dayFirst.sure && !isSpeltOut) alternatives.push(dayOf(winner.date, !dayFirst.value));
  // A misread date may well be another date on the page, so being repeated does not outweigh a second reader.
  alternatives.push(...seconds.filter((day) => isCredible(day, value, winner.tokens)));
  return toField({
    ...winner,
    value,
    label: winner.label?.tokens,
    agreed: seconds.includes(value),
    support: repeated ? ["repeated"] : [],
    alternatives: [...alternatives, ...rivals],
  });
}

/** A second reader does not tell O from 0 or l from 1, nor a comma from a point. */
function asDigits(text: string): string {
  return text
    .replace(/(?<!\p{L})[OoIl](?!\p{L})/gu, (letter) => (/o/i.test(letter) ? "0" : "1"))
    .replace(/(?<=\d),(?=\d)/g, ".");
}

/** Whether a few plain words stand before a date, or just above it. "Leeds, 3 November" has a place, and no label. */
export function hasUnknownLabel(tokens: Token[], cell: PageCell, layout: PageLayout): boolean {
  const isCaption = (words: Token[]): boolean =>
    words.length <= 3 &&
    /^\D*(\p{L}{4}|\p{L}\/\p{L})\D*$/u.test(textOf(words)) &&
    !/,$|day$/i.test(textOf(words)) &&
    letterHeightOf(words) < 1.25 * layout.size &&
    !layout.labels.some((label) => words.includes(label.tokens[0]!) && hasMeaning(label, "deliveryTitle"));
  const before = cell.tokens.slice(0, cell.tokens.indexOf(tokens[0]!));
  if (before.length) return isCaption(before);
  const { cells } = layout.rows[cell.row]!;
  const left = cells[cells.indexOf(cell) - 1];
  const above = layout.rows[cell.row - 1]?.cells.find(
    (other) => cellBelow(other.at, other.row, layout, 1) === cell,
  );
  const isNear = left !== undefined && cell.at.x - rightOf(left.at) < 10 * layout.size;
  return (isNear && isCaption(left.tokens)) || (above !== undefined && isCaption(above.tokens));
}

export function followsOrder(label: Label, layout: PageLayout): boolean {
  const previous = layout.labels[layout.labels.indexOf(label) - 1];
  return previous?.cell.row === label.cell.row && hasMeaning(previous, "buyerOrder", "anyOrder");
}

export function isByStamp(cell: PageCell, layout: PageLayout, inTable: Set<Token>): boolean {
  return layout.labels.some((label) => {
    const isNear =
      Math.abs(centreY(cell.at) - centreY(label.at)) < 4 * layout.size &&
      overlapX(cell.at, label.at) > -3 * layout.size;
    return (
      isNear &&
      hasMeaning(label, "stamp") &&
      !inTable.has(label.tokens[0]!) &&
      !/\p{Ll}/u.test(textOf(label.tokens))
    );
  });
}
