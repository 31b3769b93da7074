/**
 * What one hire comes to.
 *
 * Hire is counted in days of one item at the order line's first rate, so a day at a rate that is a tenth higher
 * counts as 1.1. One quantity at one price then serves the accrual and the match, as it does for goods.
 */
import Big from "big.js";
import { sameUnit } from "../items/units";
import { isZero, priceText, sumBy } from "../model/amounts";
import { daysAfter, latest } from "../model/days";
import type { Day, Decimal, Hire, HireUnit, OrderLine, Supplier } from "../model/types";
import { chargedDays, chargedUntil, DAYS_IN_MONTH, DAYS_IN_WEEK, STANDARD_TERMS } from "./calendar";

/** A seventh has no exact decimal. Rounded up this finely, it still gives every penny right. */
const RATE_DECIMALS = 10;

const divide = (amount: Decimal, by: Decimal | number): Big =>
  new Big(amount).div(by).round(RATE_DECIMALS, Big.roundUp);

/** Each unit as it follows a rate: "215 a week". */
export const HIRE_UNITS: Record<HireUnit, string> = {
  week: "a week",
  day: "a day",
  month: "a month",
  hour: "an hour",
};

/** The one unit of time that a text names: "wk", "each/day". */
export function hireUnitIn(text: string): HireUnit | undefined {
  const words = text.split(/[^\p{L}]+/u);
  const [unit, other] = (Object.keys(HIRE_UNITS) as HireUnit[]).filter((each) =>
    words.some((word) => sameUnit(word, each)),
  );
  return other ? undefined : unit;
}

/** The facts of a hire that a note or a person gives. */
export type HireStart = Pick<Hire, "per" | "from" | "items" | "contract">;

export function startHire(
  start: HireStart,
  { prices }: Pick<OrderLine, "prices">,
  supplier: Supplier | undefined,
  closedThrough: Day | null,
): Hire {
  const terms = supplier?.hireTerms ?? STANDARD_TERMS;
  return { ...start, returns: [], prices, terms, fixedThrough: closedThrough };
}

/** How many are on hire after the end of a day, or after every off-hire so far. */
export function itemsOut({ items, returns }: Hire, day?: Day): Big {
  const returned = returns.filter((each) => !day || each.day <= day);
  return new Big(items).minus(sumBy(returned, (each) => each.items));
}

export const isRunning = (hire: Hire): boolean => itemsOut(hire).gt(0);

/** The day on which the last item was off-hired, or null while any is out. */
export const endOf = (hire: Hire): Day | null =>
  isRunning(hire) ? null : latest(hire.from, ...hire.returns.map(({ day }) => day));

/** The days that a billed unit counts for. An hour, or a month of hire by the week, is taken for the hire's own unit. */
export function daysInUnit({ per, terms }: Hire, billed: HireUnit): number {
  const unit = billed === "week" || billed === "day" ? billed : per;
  if (unit === "week") return per === "month" ? DAYS_IN_WEEK : terms.weekdays.length;
  return unit === "month" ? DAYS_IN_MONTH : 1;
}

const firstRate = ({ per, prices }: Hire): Decimal | null =>
  per === "hour" ? null : (prices.find(({ unitPrice }) => !isZero(unitPrice ?? "0"))?.unitPrice ?? null);

/** The price of one item for one day, at the first rate. */
export function dayRate(hire: Hire): Decimal | null {
  const rate = firstRate(hire);
  return rate && priceText(divide(rate, daysInUnit(hire, hire.per)));
}

/** What one item counts for from one day to another, whether or not it was out. */
export function daysOfOne(hire: Hire, from: Day, to: Day): Big {
  const base = firstRate(hire);
  if (!base) return new Big(chargedDays(hire, from, to));
  return sumBy(hire.prices.entries(), ([at, price]) => {
    const next = hire.prices[at + 1]?.from;
    const last = next && next <= to ? daysAfter(next, -1) : to;
    const days = chargedDays(hire, latest(from, price.from ?? ""), last);
    return divide(price.unitPrice ?? "0", base).times(days);
  });
}

/** What the hire counts for by the end of a day. What a minimum period adds counts on the day of the off-hire. */
export function daysHired(hire: Hire, day: Day): Big {
  const { from, returns } = hire;
  const returned = sumBy(
    returns.filter((each) => each.day <= day),
    (each) => daysOfOne(hire, from, chargedUntil(hire, each.day)).times(each.items),
  );
  return daysOfOne(hire, from, day).times(itemsOut(hire, day)).plus(returned);
}
