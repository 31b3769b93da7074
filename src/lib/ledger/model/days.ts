import { addDays } from "date-fns/addDays";
import { endOfMonth } from "date-fns/endOfMonth";
import { lightFormat } from "date-fns/lightFormat";
import { parseISO } from "date-fns/parseISO";
import type { Day } from "./types";

/** A calendar month as YYYY-MM. */
export type Month = string;

export const dayOf = (date: Date): Day => lightFormat(date, "yyyy-MM-dd");
export const today = (): Day => dayOf(new Date());
export const daysAfter = (day: Day, days: number): Day => dayOf(addDays(parseISO(day), days));
export const monthOf = (day: Day): Month => day.slice(0, 7);
export const lastDayOf = (month: Month): Day => dayOf(endOfMonth(parseISO(`${month}-01`)));

/** As accounts programs import a date: 30/11/2026. */
export const dayFirst = (day: Day): string => day.split("-").reverse().join("/");

export function latest(first: Day, ...others: Day[]): Day {
  return others.reduce((last, day) => (day > last ? day : last), first);
}

/** The day on which something counts: its own, or the first open one where its month is closed. */
export function ledgerDay(day: Day, closedThrough: Day | null): Day {
  return closedThrough && day <= closedThrough ? daysAfter(closedThrough, 1) : day;
}

const DAY_MS = 86_400_000;

export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;
