/** The days that a hire firm charges for. */
import { daysAfter, daysBetween, lastDayOf, monthOf } from "../model/days";
import type { Day, Hire, HireTerms } from "../model/types";

export const DAYS_IN_WEEK = 7;
export const DAYS_IN_MONTH = 30;

export const STANDARD_TERMS: HireTerms = { weekdays: [1, 2, 3, 4, 5], holidays: [], minimumDays: 0 };

const weekdayOf = (day: Day): number => new Date(day).getUTCDay();

/** Counts every month as 30 days, so that a calendar month and "the 16th to the 15th" each cost a month's rate. */
function inThirtieths(day: Day): number {
  const [year, month, date] = day.split("-").map(Number) as [number, number, number];
  return (year * 12 + month) * DAYS_IN_MONTH + (day === lastDayOf(monthOf(day)) ? DAYS_IN_MONTH : date);
}

/** How many days are charged from one day to another, counting both. A monthly rate has no weekends or holidays. */
export function chargedDays({ per, terms }: Pick<Hire, "per" | "terms">, from: Day, to: Day): number {
  if (to < from) return 0;
  if (per === "month") return inThirtieths(to) - inThirtieths(daysAfter(from, -1));
  const { weekdays, holidays } = terms;
  const [length, first] = [daysBetween(from, to) + 1, weekdayOf(from)];
  const inOddDays = weekdays.filter(
    (weekday) => (weekday - first + DAYS_IN_WEEK) % DAYS_IN_WEEK < length % DAYS_IN_WEEK,
  );
  const free = holidays.filter((day) => day >= from && day <= to && weekdays.includes(weekdayOf(day)));
  return Math.floor(length / DAYS_IN_WEEK) * weekdays.length + inOddDays.length - free.length;
}

/** The last day that is charged for: the off-hire, or the end of the minimum period where that is later. */
export function chargedUntil(hire: Hire, offHired: Day): Day {
  let last = offHired;
  while (chargedDays(hire, hire.from, last) < hire.terms.minimumDays) last = daysAfter(last, 1);
  return last;
}
