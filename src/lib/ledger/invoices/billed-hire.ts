/** Which days of its hires the lines of a position have cleared so far, and what that leaves for others. */
import Big from "big.js";
import { daysOut, lastCharged, type BilledDays } from "../hire/billed-days";
import { daysOfOne } from "../hire/hire";
import { isZero, sumBy, upTo } from "../model/amounts";
import { daysAfter, latest } from "../model/days";
import type { Day, Decimal, Hire } from "../model/types";
import { targetKey, type Allocation, type MatchTarget } from "./three-way-match";

/** A hire may be billed this far ahead. */
const MAX_DAYS_AHEAD = 366;
const ZERO = new Big(0);

type Period = NonNullable<BilledDays["period"]>;

interface HireDay {
  day: Day;
  /** What one item counts for on the day, and what all that were out do. */
  one: Big;
  out: Big;
  billed: Big;
  billedOn: string[];
}

/** What some bills may clear of one hire. */
export interface HireRoom {
  open: Big;
  /** What other lines have cleared of the same days. */
  billed: Big;
  /** The days that these bills ask too much of, because those other lines have them. */
  twice: HireDay[];
}

const covers = (period: Period | undefined, day: Day): boolean =>
  !period || (period.from <= day && day <= period.to);

/** Hands out what some periods ask for on each day, so that two hires do not both serve one item. */
class Demand {
  private readonly served = new Map<Day, Big>();

  constructor(private readonly periods: (Period | undefined)[]) {}

  /** Null where they ask for whatever is out. */
  wanted({ day, one }: HireDay): Big | null {
    const items = this.periods.filter((period) => covers(period, day)).map((period) => period?.items);
    if (items.some((each) => !each)) return null;
    return sumBy(items, (each) => one.times(each!)).minus(this.served.get(day) ?? 0);
  }

  take(each: HireDay, most?: Big): Big {
    const free = each.out.minus(each.billed);
    const taken = upTo(upTo(this.wanted(each) ?? free, free), most ?? free);
    this.served.set(each.day, taken.plus(this.served.get(each.day) ?? 0));
    return taken.gt(0) ? taken : ZERO;
  }
}

export class BilledHire {
  private readonly hires = new Map<string, { days: HireDay[]; surplus: Big }>();
  private readonly horizon: Day;

  /** `lastDay` is the latest ledger date among the lines, and `periods` all that they name. */
  constructor(
    lastDay: Day,
    periods: (Period | undefined)[],
    private readonly clearedByHand: (target: MatchTarget) => Big,
  ) {
    const limit = daysAfter(lastDay, MAX_DAYS_AHEAD);
    this.horizon = latest(
      lastDay,
      ...periods.flatMap((period) => (period ? [period.to, limit].sort()[0]! : [])),
    );
  }

  private of(target: MatchTarget): { days: HireDay[]; surplus: Big } {
    const known = this.hires.get(targetKey(target));
    if (known) return known;
    const hire: Hire = target.terms.hire!;
    const days: HireDay[] = [];
    for (
      let day = hire.from, last = lastCharged(hire) ?? this.horizon;
      day <= last;
      day = daysAfter(day, 1)
    ) {
      const one = daysOfOne(hire, day, day);
      if (one.gt(0)) days.push({ day, one, out: daysOut(hire, day, day), billed: ZERO, billedOn: [] });
    }
    this.hires.set(targetKey(target), { days, surplus: ZERO });
    return this.hires.get(targetKey(target))!;
  }

  /**
   * A bill takes the earliest free days of its period, or those that it is `keptTo`, and returns them. A credit gives
   * back its own period's, and then the latest.
   */
  add(
    allocations: Allocation[],
    invoiceNumber: string,
    period?: Period,
    keptTo?: Record<Day, Decimal>,
  ): Record<Day, Decimal> {
    const demand = new Demand([period]);
    const taken: Record<Day, Decimal> = {};
    for (const { target, quantity } of allocations) {
      const hire = this.of(target);
      // What was accepted for days that turn out not to have been hired is the first to be credited.
      const repaid = upTo(quantity, hire.surplus.neg());
      let left = quantity.minus(repaid);
      const own = hire.days.filter(({ day }) => covers(period, day));
      for (const each of left.gt(0) ? own : [...hire.days, ...own].toReversed()) {
        if (isZero(left)) break;
        const most = keptTo ? upTo(left, new Big(keptTo[each.day] ?? 0).minus(taken[each.day] ?? 0)) : left;
        const moved = left.gt(0) ? demand.take(each, most) : upTo(left, each.billed.neg());
        if (moved.gt(0)) {
          each.billedOn.push(invoiceNumber);
          taken[each.day] = moved.plus(taken[each.day] ?? 0).toFixed();
        }
        each.billed = each.billed.plus(moved);
        left = left.minus(moved);
      }
      hire.surplus = hire.surplus.plus(repaid).plus(left);
    }
    return taken;
  }

  /** A bill with no period may have whatever has been hired by `day`, and so may credits, which give no periods. */
  roomsFor(targets: MatchTarget[], periods: (Period | undefined)[], day: Day): HireRoom[] {
    const isWhole = periods.length === 0 || periods.includes(undefined);
    const demand = new Demand(isWhole ? [undefined] : periods);
    return targets.map((target) => {
      const { days, surplus } = this.of(target);
      const hasEnded = !!lastCharged(target.terms.hire!);
      const own = days.filter((each) =>
        isWhole
          ? hasEnded || each.day <= day || each.billed.gt(0)
          : periods.some((period) => covers(period, each.day)),
      );
      const open = sumBy(own, (each) => demand.take(each));
      const twice = own.filter((each) => each.billed.gt(0) && (demand.wanted(each)?.gt(0) ?? true));
      // What was written off, or accepted for days that were not hired, comes off the hire as a whole.
      const left = sumBy(isWhole ? own : days, (each) => each.out.minus(each.billed))
        .minus(surplus)
        .minus(this.clearedByHand(target));
      const short = open.gt(left) ? open.minus(left) : ZERO;
      return { open: open.minus(short), billed: sumBy(own, (each) => each.billed).plus(short), twice };
    });
  }
}
