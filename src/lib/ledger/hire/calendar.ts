/** The days that a hire firm charges for. */
import { daysAfter, daysBetween } from "../model/days";
import type { Day, HireTerms } from "../model/types";

const DAYS_IN_WEEK = 7;

export const STANDARD_TERMS: HireTerms = { weekdays: [1, 2, 3, 4, 5], holidays: [], minimumDays: 0 };

const weekdayOf = (day: Day): number => new Date(day).getUTCDay();

/** How many days are charged from one day to another, counting both. */
export function chargedDays({ weekdays, holidays }: HireTerms, from: Day, to: Day): number {
  if (to < from) return 0;
  const [length, first] = [daysBetween(from, to) + 1, weekdayOf(from)];
  const inOddDays = weekdays.filter(
    (weekday) => (weekday - first + DAYS_IN_WEEK) % DAYS_IN_WEEK < length % DAYS_IN_WEEK,
  );
  const free = holidays.filter((day) => day >= from && day <= to && weekdays.includes(weekdayOf(day)));
  return Math.floor(length / DAYS_IN_WEEK) * weekdays.length + inOddDays.length - free.length;
}

/** The last day that is charged for: the off-hire, or the end of the minimum period where that is later. */
export function chargedUntil(terms: HireTerms, from: Day, offHired: Day): Day {
  let last = offHired;
  while (chargedDays(terms, from, last) < terms.minimumDays) last = daysAfter(last, 1);
  return last;
}
