import type { HirePeriod } from "@/lib/ledger";
import { dayOf } from "../../../../extract/header/document-date";
import { findDates } from "../../../../layout/text/dates";
import { fold } from "../../../../layout/text/fold";
import { rowWords } from "./line-words";

/** What may stand between a period's two dates: a dash, or a word or two such as "to" and "off hire". */
const BETWEEN = /^[\s:,/-]*(\p{L}{1,5}[\s:.-]*){0,2}$/u;
const DAYS_IN_WEEK = [5, 7, 6];

/** The first two dates of the text that make a period: "On hire 02/11/2026 to 30/11/2026". */
export function periodIn(text: string, isDayFirst: boolean): HirePeriod | null {
  const dates = findDates(text);
  for (const [at, second] of dates.slice(1).entries()) {
    const first = dates[at]!;
    const [from, to] = [first, second].map((date) => dayOf(date, isDayFirst));
    if (from! <= to! && BETWEEN.test(text.slice(first.end, second.start))) return { from: from!, to: to! };
  }
  return null;
}

/** The weeks and days that a text counts: "4w 1d", "3 weeks and 2 days". */
export function weeksAndDaysIn(text: string): { weeks?: number; days?: number } {
  const counted: { weeks?: number; days?: number } = {};
  for (const [, figure, word] of text.matchAll(/(?<![\d/.,-])(\d{1,3}(?:[.,]\d{1,2})?) ?(\p{L}+)/gu))
    for (const marker of rowWords().get(fold(word!)))
      if (marker === "weeks" || marker === "days") counted[marker] ??= Number(figure!.replace(",", "."));
  return counted;
}

/** What a rate is multiplied by, whether it is for a week or a day. Suppliers differ on the days in a week. */
export function durationsOf({ weeks = 0, days = 0 }: { weeks?: number; days?: number }): number[] {
  if (!weeks && !days) return [];
  return [...new Set(DAYS_IN_WEEK.flatMap((length) => [weeks + days / length, weeks * length + days]))];
}
