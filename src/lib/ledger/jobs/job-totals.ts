/** Adds a job's figures up by currency, cost code and month. */
import type { Store } from "@/lib/store";
import { fromPennies, toPennies } from "../model/amounts";
import { daysAfter, lastDayOf, monthOf, type Month } from "../model/days";
import type { Day, Decimal, Placement } from "../model/types";
import { compareText, partyNames } from "../reports/scan";
import type { JobCost } from "./job-cost";
import { loadJobs, type JobLedger, type JobQuery } from "./load-jobs";

const FIGURES = ["budget", "committed", "cost", "invoiced", "estimated"] as const;
type Figure = (typeof FIGURES)[number];
type Sums = Record<Figure | "unpricedLines", number>;

/** `estimated` is the part of `cost` that was bought with no order, and that no invoice has priced yet. */
export interface JobFigures extends Record<Figure, Decimal> {
  /** The budget, less what is committed and the cost. Null where the job has no budget in this currency, and for costs with no code, which may belong under any. */
  remaining: Decimal | null;
  /** How many lines have no price yet. The cost is short by them. */
  unpricedLines: number;
}

export interface CostCodeTotal extends JobFigures {
  costCode: string | null;
  /** As its budget names it. */
  name: string;
}

export interface JobRow extends JobFigures {
  /** These two are null for overheads. */
  siteId: string | null;
  site: string | null;
  name: string;
  currency: string;
  costCodes: CostCodeTotal[];
  /** The cost so far at the end of each month, from its first cost to its last. */
  months: { month: Month; cost: Decimal }[];
}

export const estimatedIn = ({ isUnordered, cost, invoiced }: JobCost): number =>
  isUnordered ? cost - invoiced : 0;

const noSums = (): Sums => ({
  budget: 0,
  committed: 0,
  cost: 0,
  invoiced: 0,
  estimated: 0,
  unpricedLines: 0,
});

function entryIn<Key, Value>(map: Map<Key, Value>, key: Key, blank: () => Value): Value {
  return map.get(key) ?? map.set(key, blank()).get(key)!;
}

/** One job in one currency. */
interface Tally {
  codes: Map<string | null, Sums & { name: string }>;
  days: Map<Day, number>;
  hasBudget: boolean;
}

const noTally = (): Tally => ({ codes: new Map(), days: new Map(), hasBudget: false });
const noCurrencies = (): Map<string, Tally> => new Map();
const noCode = (): Sums & { name: string } => ({ ...noSums(), name: "" });

function figuresOf(all: Sums[], hasBudget: boolean): JobFigures {
  const total = (figure: keyof Sums): number => all.reduce((sum, each) => sum + each[figure], 0);
  return {
    ...(Object.fromEntries(FIGURES.map((figure) => [figure, fromPennies(total(figure))])) as Record<
      Figure,
      Decimal
    >),
    unpricedLines: total("unpricedLines"),
    remaining: hasBudget ? fromPennies(total("budget") - total("committed") - total("cost")) : null,
  };
}

function runningCost(days: Map<Day, number>): JobRow["months"] {
  const byMonth = new Map<Month, number>();
  for (const [day, cost] of days)
    if (cost) byMonth.set(monthOf(day), cost + (byMonth.get(monthOf(day)) ?? 0));
  const known = [...byMonth.keys()].sort();
  const months: JobRow["months"] = [];
  let cost = 0;
  for (
    let month = known[0];
    month;
    month = month === known.at(-1) ? undefined : monthOf(daysAfter(lastDayOf(month), 1))
  )
    months.push({ month, cost: fromPennies((cost += byMonth.get(month) ?? 0)) });
  return months;
}

/** A row for each job and currency. A job with no figures has one in the base currency. */
export function totalsOf({
  masterData,
  siteIds,
  isOneJob,
  costs,
  commitments,
  budgets,
}: JobLedger): JobRow[] {
  const names = partyNames(masterData);
  const jobs = new Map<string | null, Map<string, Tally>>();
  const tallyOf = ({ siteId, currency }: Pick<Placement, "siteId"> & { currency: string }): Tally =>
    entryIn(entryIn(jobs, siteId, noCurrencies), currency, noTally);

  for (const each of costs) {
    const { codes, days } = tallyOf(each);
    const sums = entryIn(codes, each.costCode, noCode);
    sums.cost += each.cost;
    sums.invoiced += each.invoiced;
    sums.estimated += estimatedIn(each);
    if (each.isUnpriced) sums.unpricedLines++;
    days.set(each.day, each.cost + (days.get(each.day) ?? 0));
  }
  for (const each of commitments)
    entryIn(tallyOf(each).codes, each.costCode, noCode).committed += each.committed;
  for (const { id, lines } of budgets)
    for (const { costCode, name, currency, amount } of lines) {
      const tally = Object.assign(tallyOf({ siteId: names.siteId(id), currency }), { hasBudget: true });
      const sums = entryIn(tally.codes, costCode, noCode);
      sums.budget += toPennies(amount);
      sums.name ||= name;
    }

  const siteNames = new Map<string | null, string>(masterData.sites.map(({ id, name }) => [id, name]));
  const isUsed = (sums: Sums & { name: string }): boolean =>
    !!sums.name || sums.unpricedLines > 0 || FIGURES.some((figure) => sums[figure]);
  return siteIds.flatMap((siteId) => {
    const used = [...(jobs.get(siteId) ?? [])].filter(
      ([, { codes, hasBudget }]) => hasBudget || [...codes.values()].some(isUsed),
    );
    // Overheads are listed among the jobs only where there are some.
    if (used.length === 0 && (siteId || isOneJob)) used.push([masterData.settings.baseCurrency, noTally()]);
    return used
      .sort(([a], [b]) => compareText(a, b))
      .map(([currency, { codes, days, hasBudget }]) => ({
        ...{ siteId, site: names.site(siteId), name: siteNames.get(siteId) ?? "Overheads", currency },
        ...figuresOf([...codes.values()], hasBudget),
        costCodes: [...codes]
          .filter(([, sums]) => isUsed(sums))
          .sort(([a], [b]) => (a && b ? a.localeCompare(b, "en", { numeric: true }) : a ? -1 : 1))
          .map(([costCode, sums]) => ({
            costCode,
            name: sums.name,
            ...figuresOf([sums], hasBudget && (costCode !== null || sums.budget !== 0)),
          })),
        months: runningCost(days),
      }));
  });
}

export const jobRows = async (store: Store, query: JobQuery = {}): Promise<JobRow[]> =>
  totalsOf(await loadJobs(store, query));
