/** A supplier's payment terms are stored in words, as "30 days" or "30 days from month end". */
import { daysAfter, lastDayOf, monthOf } from "../model/days";
import type { Day } from "../model/types";

const MAX_DAYS = 365;
const FROM_MONTH_END = " from month end";

/** The words beside the number, without their spaces. Xero's and Sage's own are among them. */
const FROM_INVOICE = /^(nett?)?(days?)?(nett?)?((from|after)((the)?(date(of)?)?(invoice|bill)(date)?)?)?$/;
const FROM_END_OF_MONTH =
  /^(nett?)?(days?)?(nett?)?(from|after)?(the)?(eom|monthend|endof(the)?(invoice|bill)?month|billmonth)$/;
/** The 20th of the following month is 20 days from month end. The 30th is not, in February. */
const DAY_OF_NEXT_MONTH = /^(st|nd|rd|th)?(of)?(the)?(following|next)month$/;
const SHORTEST_MONTH = 28;

/** Terms in their stored words, or null where the text says anything else. */
export function readTerms(text: string): string | null {
  const [number, another] = text.match(/-?\d+/g) ?? [];
  const days = Number(number);
  if (another || !(days >= 0 && days <= MAX_DAYS)) return null;
  const words = text.toLowerCase().replace(/[\d\s_.,]/g, "");
  const period = `${days} ${days === 1 ? "day" : "days"}`;
  if (FROM_INVOICE.test(words)) return period;
  const isNextMonth = DAY_OF_NEXT_MONTH.test(words) && days <= SHORTEST_MONTH;
  return isNextMonth || FROM_END_OF_MONTH.test(words) ? period + FROM_MONTH_END : null;
}

/** The day that an invoice prints, or else the one that its supplier's terms give. */
export function dueDateOf({ date, dueDate }: { date: Day; dueDate?: Day }, terms: string | null): Day | null {
  if (dueDate || !terms) return dueDate ?? null;
  return daysAfter(terms.endsWith(FROM_MONTH_END) ? lastDayOf(monthOf(date)) : date, parseInt(terms));
}
