import { eachDayOfInterval } from "date-fns/eachDayOfInterval";
import { isWeekend } from "date-fns/isWeekend";
import { parseISO } from "date-fns/parseISO";
import { dayOf, daysAfter, lastDayOf, monthOf, type Day, type Month } from "@/lib/ledger/pure";

/** Every month has at least this many days from Monday to Friday. */
const WORKING_DAYS = 20;

export const monthBefore = (day: Day): Month => monthOf(daysAfter(`${monthOf(day)}-01`, -1));

/**
 * Numbers a month's last 20 working days from 1. Counting back from its end gives running hire the same cost
 * in every month.
 */
export function workingDay(month: Month, number: number): Day {
  const days = eachDayOfInterval({ start: parseISO(`${month}-01`), end: parseISO(lastDayOf(month)) });
  return dayOf(days.filter((day) => !isWeekend(day)).at(number - WORKING_DAYS - 1)!);
}
