/** What an invoice line claims of some hires, in the days that they are counted in. */
import Big from "big.js";
import type { BilledLine } from "../invoices/invoice";
import type { HirePeriod } from "../invoices/invoice-terms";
import { amountOf, isZero, PENNY, sumBy } from "../model/amounts";
import { latest } from "../model/days";
import type { Day, Hire } from "../model/types";
import { chargedDays, chargedUntil } from "./calendar";
import { dayRate, daysInUnit, daysOfOne, endOf, hireUnitIn, itemsOut } from "./hire";

export interface BilledDays {
  /** Never negative. */
  days: Big;
  /** `items` is null where the line bills whatever was out on each day. */
  period?: HirePeriod & { items: Big | null };
}

/** What was on hire within a period, with the days that a minimum period adds. */
export function daysOut(hire: Hire, from: Day, to: Day): Big {
  const until = (last: Day): Big => daysOfOne(hire, latest(from, hire.from), last < to ? last : to);
  return sumBy(hire.returns, ({ day, items }) => until(chargedUntil(hire, day)).times(items)).plus(
    until(to).times(itemsOut(hire)),
  );
}

/** The last day that is charged for, or null while anything is out. */
export function lastCharged(hire: Hire): Day | null {
  const end = endOf(hire);
  return end && chargedUntil(hire, end);
}

/** A printed quantity may count items, weeks or both. So the amount decides where it can, and else the nearest reading. */
function inPeriod(
  line: BilledLine,
  { from, to }: HirePeriod,
  hires: Hire[],
  worth: Big,
  isWorth: (days: Big) => boolean,
): BilledDays {
  const hire = hires[0]!;
  const minimums = hires.flatMap((each) =>
    each.returns.flatMap(({ day }) => (day <= to ? chargedUntil(each, day) : [])),
  );
  for (const last of [to, latest(to, ...minimums)]) {
    const out = sumBy(hires, (each) => daysOut(each, from, last));
    if (isWorth(out)) return { days: out, period: { from, to: last, items: null } };
  }

  const one = daysOfOne(hire, from, to);
  const worthOfOne = one.times(dayRate(hire) ?? 0);
  if (isZero(worthOfOne)) return { days: one, period: { from, to, items: new Big(1) } };
  const [byWorth, printed] = [worth.div(worthOfOne), new Big(line.quantity).abs()];
  const byTime = printed
    .times(daysInUnit(hire, hireUnitIn(line.unit ?? "") ?? hire.per))
    .div(chargedDays(hire, from, to));
  const [items = new Big(1)] = [
    byTime.round(),
    printed.round(),
    ...(isWorth(one.times(byWorth.round())) ? [byWorth.round()] : []),
  ]
    .filter((each) => each.gt(0))
    .sort((a, b) => a.minus(byWorth).abs().cmp(b.minus(byWorth).abs()));
  return { days: one.times(items), period: { from, to, items } };
}

/** The hires are those of one order line, so they have the same rates and terms. */
export function billedDays(line: BilledLine, hires: Hire[]): BilledDays {
  const hire = hires[0]!;
  const [rate, printed] = [dayRate(hire), new Big(line.quantity).abs()];
  const worth = amountOf(printed, line.unitPrice);
  const isWorth = (days: Big): boolean => days.gt(0) && amountOf(days, rate).minus(worth).abs().lte(PENNY);
  const isCredit = line.quantity.startsWith("-");
  const whole = rate ? worth.div(rate).round() : new Big(0);
  // A credit's period may be that of the invoice that it puts right.
  if (isCredit && isWorth(whole))
    return { days: whole, period: line.period && { ...line.period, items: null } };
  if (line.period) return inPeriod(line, line.period, hires, worth, isWorth);

  const unit = hireUnitIn(line.unit ?? "") ?? (rate && new Big(rate).eq(line.unitPrice) ? "day" : hire.per);
  const stated = printed.times(daysInUnit(hire, unit));
  const ended = sumBy(hires, (each) =>
    lastCharged(each) ? daysOut(each, each.from, lastCharged(each)!) : "0",
  );
  // Three days of seven are printed as 0.43 weeks.
  return { days: [stated.round(), ended].find(isWorth) ?? stated };
}
