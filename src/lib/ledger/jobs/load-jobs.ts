/** Every cost, commitment and budget of some jobs, each on its job and under its cost code. */
import Big from "big.js";
import { notFound } from "@/lib/errors";
import type { Store } from "@/lib/store";
import { loadMasterData, type FullMasterData } from "../master-data/load";
import { amountOf, groupBy, toPennies } from "../model/amounts";
import { today } from "../model/days";
import { equivalentIds, idsOf } from "../model/merged";
import {
  NO_CURRENCY,
  OVERHEADS,
  type CostOrigin,
  type Day,
  type Decimal,
  type Placement,
  type SupplierDetails,
} from "../model/types";
import { priceOn } from "../orders/prices";
import { hireCosts, type HireCost } from "../reports/hire";
import { partyNames, type PartyNames, type ReportQuery } from "../reports/scan";
import { ledgerAsOf } from "../storage/history";
import { readConsistent } from "../storage/ledger-state";
import { bodiesOf } from "../storage/tables";
import { BUDGETS, type JobBudget } from "./budgets";
import { costCodeOf } from "./cost-code";
import type { JobCost, JobOrder } from "./job-cost";
import { readAsOf, readCurrent, type JobSources } from "./read-sources";

/** `siteId` may be `OVERHEADS`. */
export type JobQuery = Pick<ReportQuery, "asOf" | "siteId">;

/** What an order line has still to deliver, in pennies. */
export interface Commitment extends CostOrigin {
  supplierId: string;
  currency: string;
  committed: number;
}

export interface JobLedger {
  /** The store and the master data that it was read from, which for a closed month are those of its close. */
  ledger: Store;
  masterData: FullMasterData;
  /** The jobs that it covers. Null is overheads. */
  siteIds: (string | null)[];
  isOneJob: boolean;
  /** These two have the ids that their sites have now, and their cost codes filled in. */
  costs: JobCost[];
  commitments: Commitment[];
  /** A site that was merged into another keeps its own budget, and the two are added up. */
  budgets: JobBudget[];
}

/** The hires that have begun, by order and line. */
async function hiresByOrderLine(
  store: Store,
  { orders, hiredOn }: JobSources,
  asOf?: Day,
): Promise<Map<string, HireCost[]>> {
  const orderIds = [...new Set(hiredOn)].filter((id) =>
    orders.get(id)?.lines.some(({ expected }) => expected),
  );
  const hires = orderIds.length > 0 ? await hireCosts(store, { asOf, orderIds }) : [];
  return groupBy(hires, ({ orderId, orderLine }) => `${orderId}/${orderLine}`);
}

/** Gives what invoices have drawn on an order line. A cost on another job is left out, as this job's page never reads it. */
function drawnCounter(costs: JobCost[], names: PartyNames): (origin: Omit<CostOrigin, "costCode">) => number {
  const keyOf = ({ orderId, orderLine, siteId }: Omit<CostOrigin, "costCode">): string =>
    `${orderId}/${orderLine}/${names.siteId(siteId)}`;
  const drawn = groupBy(
    costs.filter(({ drawsOnOrder }) => drawsOnOrder),
    keyOf,
  );
  if (drawn.size === 0) return () => 0;
  return (origin) =>
    Math.max(
      0,
      (drawn.get(keyOf(origin)) ?? []).reduce((sum, { cost }) => sum + cost, 0),
    );
}

type Part = Placement & { committed: Big | Decimal };

async function commitmentsOf(
  store: Store,
  sources: JobSources,
  names: PartyNames,
  asOf?: Day,
): Promise<Commitment[]> {
  const drawnOn = drawnCounter(sources.costs, names);
  const [hires, day] = [await hiresByOrderLine(store, sources, asOf), asOf ?? today()];
  const commitments: Commitment[] = [];
  for (const { id: orderId, supplierId, currency, date, lines, received } of sources.orders.values()) {
    if (asOf && date && date > asOf) continue;
    for (const agreed of lines) {
      const { line: orderLine, expected } = agreed;
      const left = expected && new Big(expected).minus(received?.[orderLine] ?? 0);
      if (!left || left.lte(0)) continue;
      // Hire goes on costing the job that has the plant, which after a move is not its order's.
      const parts: Part[] = (hires.size > 0 && hires.get(`${orderId}/${orderLine}`)) || [
        { siteId: agreed.siteId, costCode: null, committed: amountOf(left, priceOn(agreed, day)) },
      ];
      for (const onJob of groupBy(parts, ({ siteId }) => names.siteId(siteId) ?? "").values()) {
        let drawn = drawnOn({ orderId, orderLine, siteId: onJob[0].siteId });
        for (const { siteId, costCode, committed: amount } of onJob) {
          const worth = toPennies(amount);
          const committed = worth - Math.min(Math.max(worth, 0), drawn);
          drawn -= worth - committed;
          if (committed)
            commitments.push({ orderId, orderLine, siteId, costCode, supplierId, currency, committed });
        }
      }
    }
  }
  return commitments;
}

/** Gives a function that puts a part on its site of today and under its cost code, and says whether that site is wanted. */
function placer(
  masterData: FullMasterData,
  { orders }: JobSources,
  wanted: Set<string | null>,
): (part: JobCost | Commitment) => boolean {
  const names = partyNames(masterData);
  const suppliers = new Map(masterData.suppliers.flatMap((each) => idsOf(each).map((id) => [id, each])));
  // A job can have tens of thousands of parts, and those of one document come together.
  let last: Pick<Commitment, "orderId" | "supplierId" | "siteId"> | undefined;
  let order: JobOrder | undefined, supplier: SupplierDetails | undefined, siteId: string | null;
  return (part) => {
    if (
      last?.orderId !== part.orderId ||
      last.supplierId !== part.supplierId ||
      last.siteId !== part.siteId
    ) {
      last = { orderId: part.orderId, supplierId: part.supplierId, siteId: part.siteId };
      [order, supplier, siteId] = [
        orders.get(part.orderId ?? ""),
        suppliers.get(part.supplierId),
        names.siteId(part.siteId),
      ];
    }
    part.siteId = siteId;
    part.costCode = costCodeOf(
      part,
      order?.lines.find(({ line }) => line === part.orderLine)?.costCode,
      supplier,
    );
    // A note with neither an order nor a price has no currency yet.
    if (part.currency === NO_CURRENCY) part.currency = masterData.settings.baseCurrency;
    return wanted.has(siteId);
  };
}

export async function loadJobs(store: Store, { asOf, siteId }: JobQuery = {}): Promise<JobLedger> {
  const ledger = await ledgerAsOf(store, asOf);
  return readConsistent(ledger, async () => {
    const masterData = await loadMasterData(ledger);
    const names = partyNames(masterData);
    if (siteId && siteId !== OVERHEADS && !names.siteId(siteId)) throw notFound("job");
    const siteIds = siteId ? [names.siteId(siteId)] : [...masterData.sites.map(({ id }) => id), null];
    const jobIds = siteId ? equivalentIds(masterData.sites, siteId) : undefined;
    const [sources, budgets] = await Promise.all([
      asOf ? readAsOf(ledger, masterData, asOf) : readCurrent(ledger, masterData, jobIds),
      jobIds ? ledger.allAmong(BUDGETS, "id", jobIds) : ledger.all(BUDGETS),
    ]);

    const place = placer(masterData, sources, new Set(siteIds));
    const commitments = (await commitmentsOf(store, sources, names, asOf)).filter(place);
    return {
      ledger,
      masterData,
      siteIds,
      isOneJob: !!siteId,
      costs: sources.costs.filter(place),
      commitments,
      budgets: bodiesOf(budgets),
    };
  });
}
