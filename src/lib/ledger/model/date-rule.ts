/** The one rule that judges the date of a document, whether it was read, typed or imported. */
import { addMonths } from "date-fns/addMonths";
import { parseISO } from "date-fns/parseISO";
import { dayOf, today } from "./days";
import { requireConfirmed } from "./inputs";
import type { AgreedLine, Day, Order } from "./types";

const TEN_YEARS_IN_MONTHS = 120;
const FIVE_YEARS_IN_MONTHS = 60;

export interface DateContext {
  /** The day on which the document came in, so that a verdict does not change while it waits. A date that is typed or imported has none. */
  arrivedOn?: Day;
  orderDate: Day | null;
  /** Opening balances predate goodsin, and often the date that their order was given in it. */
  isOpeningBalance?: boolean;
}

const monthsAfter = (day: Day, months: number): Day => dayOf(addMonths(parseISO(day), months));

/** Null where nobody gave the order a date, and it only carries the day on which it was loaded. */
export function orderDateOf(order: Pick<Order, "date" | "isDated"> | null | undefined): Day | null {
  return (order?.isDated && order.date) || null;
}

/** Why a date is implausible, as a sentence, or null where it is plausible. */
export function dateDoubt(day: Day, { arrivedOn, orderDate, isOpeningBalance }: DateContext): string | null {
  const [judgedOn, thatDay] = arrivedOn ? [arrivedOn, "the day it came in"] : [today(), "today"];
  if (day > monthsAfter(judgedOn, 1)) return `${day} is over a month after ${thatDay}.`;
  if (isOpeningBalance)
    return day < monthsAfter(judgedOn, -TEN_YEARS_IN_MONTHS) ? `${day} is over ten years ago.` : null;
  if (orderDate)
    return day < monthsAfter(orderDate, -1)
      ? `${day} is over a month before its order of ${orderDate}.`
      : null;
  return day < monthsAfter(judgedOn, -12) ? `${day} is over a year before ${thatDay}.` : null;
}

function confirmDoubts(doubts: string[], confirmed: string | undefined): void {
  requireConfirmed(doubts.join(" "), confirmed, { about: "date" });
}

/** For dates typed in a form today. An implausible one must be confirmed, together with the form's `otherDoubts`. */
export function confirmDates(
  days: (Day | null)[],
  orderDate: Day | null,
  confirmed: string | undefined,
  otherDoubts: string[] = [],
): void {
  const doubts = [...new Set(days)].flatMap((day) => (day && dateDoubt(day, { orderDate })) ?? []);
  if (otherDoubts.length > 0) requireConfirmed([...doubts, ...otherDoubts].join(" "), confirmed);
  else confirmDoubts(doubts, confirmed);
}

export function priceDateDoubt(day: Day): string | null {
  if (day > monthsAfter(today(), FIVE_YEARS_IN_MONTHS)) return `${day} is over five years from now.`;
  return day < monthsAfter(today(), -TEN_YEARS_IN_MONTHS) ? `${day} is over ten years ago.` : null;
}

/** A price may be agreed years ahead. A new date that is further off than that must be confirmed. */
export function confirmPriceDates(
  before: AgreedLine["prices"],
  after: AgreedLine["prices"],
  confirmed: string | undefined,
): void {
  const added = after.filter(({ from }) => !before.some((price) => price.from === from));
  const doubts = added.flatMap(({ from }) => (from && priceDateDoubt(from)) ?? []);
  confirmDoubts(doubts, confirmed);
}
