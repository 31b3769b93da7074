import { defineCollection, stored, withAllFields, type Store } from "@/lib/store";
import type { Month } from "../model/days";
import type { MasterData, Merge, SiteDetails, SupplierDetails, Decimal } from "../model/types";
import { loadLedgerState, readConsistent, type LedgerState } from "../storage/ledger-state";
import { bodiesOf, SETTINGS, SITES, SUPPLIERS } from "../storage/tables";
import { loadOrderHeadings } from "./order-headings";
import { NO_TERMS } from "./parties";
import { DEFAULT_SETTINGS, type FirmSettings } from "./settings";
import { z } from "zod";

export type MergedAway<T> = T & { merge: Merge };

const isMergedAway = <T extends { merge?: Merge }>(party: T): party is MergedAway<T> => !!party.merge;

export interface FullMasterData extends MasterData {
  /** By name. */
  suppliers: SupplierDetails[];
  /** By code. */
  sites: SiteDetails[];
  mergedSuppliers: MergedAway<SupplierDetails>[];
  mergedSites: MergedAway<SiteDetails>[];
  settings: FirmSettings;
  /** The closed months, oldest first, each with the ledger's revision at its close. */
  closes: { month: Month; revision: number }[];
}

const MONTH_HEADINGS = withAllFields(
  defineCollection("dn_month_headings", {
    month: z.string(),
    rates: stored<Record<string, Decimal>>(),
    closedAt: z.number(),
  }),
);

async function readMasterData(store: Store, state: LedgerState): Promise<FullMasterData> {
  const [saved, suppliers, sites, orders, months] = await Promise.all([
    store.first(SETTINGS, {}),
    store.all(SUPPLIERS),
    store.all(SITES),
    loadOrderHeadings(store),
    store.all(MONTH_HEADINGS),
  ]);
  months.sort((a, b) => a.month.localeCompare(b.month));
  const rates = Object.fromEntries(months.flatMap((month) => Object.entries(month.rates)));
  const allSuppliers = bodiesOf(suppliers)
    .map((supplier) => ({ ...NO_TERMS, ...supplier }))
    .sort((a, b) => a.name.localeCompare(b.name));
  // A site of store format 11 has no aliases.
  const allSites = bodiesOf(sites)
    .map((site) => ({ ...site, aliases: site.aliases ?? [] }))
    .sort((a, b) => a.code.localeCompare(b.code));
  const { id, ...settings } = { ...DEFAULT_SETTINGS, id: "", ...saved?.body };
  const { firmNames, baseCurrency, overDeliveryPercent, overDeliveryCap, alwaysReviewAbove } = settings;
  return {
    version: state.edition,
    closedThrough: state.closedThrough || null,
    firmNames,
    suppliers: allSuppliers.filter(({ merge }) => !merge),
    sites: allSites.filter(({ merge }) => !merge),
    mergedSuppliers: allSuppliers.filter(isMergedAway),
    mergedSites: allSites.filter(isMergedAway),
    orders,
    rules: { overDeliveryPercent, overDeliveryCap, alwaysReviewAbove, baseCurrency, rates },
    settings,
    closes: months.flatMap(({ month, closedAt }) => (closedAt ? { month, revision: closedAt } : [])),
  };
}

/** Each month's rates. */
export async function loadRates(store: Store): Promise<Map<Month, Record<string, Decimal>>> {
  return new Map((await store.all(MONTH_HEADINGS)).map(({ month, rates }) => [month, rates]));
}

const loaded = new WeakMap<Store, { mark: string; masterData: Promise<FullMasterData> }>();

/** One cheap request, and the same object, until the master data version changes. Never change what it returns. */
export async function loadMasterData(store: Store): Promise<FullMasterData> {
  const { editionMark } = await loadLedgerState(store);
  const known = loaded.get(store);
  if (known?.mark === editionMark) return known.masterData;

  const masterData = readConsistent(store, (state) => readMasterData(store, state), "edition");
  loaded.set(store, { mark: editionMark, masterData });
  masterData.catch(() => loaded.delete(store));
  return masterData;
}
