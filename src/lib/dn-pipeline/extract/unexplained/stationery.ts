import { distance } from "fastest-levenshtein";
import { findDates } from "../../layout/text/dates";
import { fold, hasDigit } from "../../layout/text/fold";
import type { Doubt } from "../../model/fields";
import type { Lesson } from "../../model/lessons";
import { bestOf } from "../../model/statistics";

type Stationery = Extract<Lesson, { kind: "stationery" }>;

/** How many notes a person must post before a banner, a figure or a warning in small print counts as stationery. */
export const PASSES_IF_RISKY = 3;
/** The share of its letters that a reader may get wrong in text that is still the same. */
const MISREAD_SHARE = 0.08;
const WEEKDAY = /\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?,? *$/i;

/** Whether a figure could be a count of these goods. One that is far larger, or a fraction of whole things, cannot. */
export function mayBePartOf(values: number[], quantities: number[]): boolean {
  return values.some((value) =>
    quantities.some(
      (quantity) => value <= 2 * quantity && (Number.isInteger(2 * value) || !Number.isInteger(quantity)),
    ),
  );
}

/** Text as stationery is compared: its words, without the numbers and dates that change from note to note. */
export function stationeryKey(text: string): string {
  return findDates(text)
    .reduceRight(
      (rest, { start, end }) => `${rest.slice(0, start).replace(WEEKDAY, "")} ${rest.slice(end)}`,
      text,
    )
    .split(/\s+/)
    .map(fold)
    .filter((word) => !hasDigit(word))
    .join("");
}

export function findStationery(
  text: string,
  lessons: Lesson[],
  mayBeMisread: boolean,
): Stationery | undefined {
  const key = stationeryKey(text);
  const slips = mayBeMisread ? Math.round(key.length * MISREAD_SHARE) : 0;
  const known = lessons
    .filter((lesson) => lesson.kind === "stationery")
    .filter((lesson) => distance(stationeryKey(lesson.text), key) <= slips);
  return bestOf(known, ({ passes }) => passes);
}

/** What a person teaches by posting a note with these texts as it was read. `lessons` are the supplier's. */
export function stationeryLessons(
  passed: NonNullable<Doubt["stationery"]>[],
  supplierId: string,
  lessons: Lesson[],
): Lesson[] {
  const byKey = new Map<string, Stationery>();
  for (const stationery of passed) {
    const known = findStationery(stationery.text, lessons, stationery.mayBeMisread);
    // Where its figures must stay the same, the latest ones count: a supplier's tariff goes up.
    const text =
      known && stationeryKey(known.text) !== stationeryKey(stationery.text) ? known.text : stationery.text;
    byKey.set(stationeryKey(text), {
      supplierId,
      kind: "stationery",
      text,
      passes: (known?.passes ?? 0) + 1,
    });
  }
  return [...byKey.values()];
}
