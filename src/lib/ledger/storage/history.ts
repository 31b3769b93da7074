/** Reads the ledger as it stood earlier. No revision is ever changed or deleted, so neither is what these give. */
import { where, type Store } from "@/lib/store";
import { loadMasterData, type FullMasterData } from "../master-data/load";
import { monthOf, type Month } from "../model/days";
import type { Day } from "../model/types";

const HISTORY_VIEWS = Object.fromEntries(
  [
    "dn_settings",
    "dn_suppliers",
    "dn_sites",
    "dn_budgets",
    "dn_orders",
    "dn_accounts",
    "dn_account_bundles",
    "dn_invoices",
  ].map((view) => [view, `${view}_history`]),
);

/**
 * The store with settings, suppliers, sites, orders, notes and invoices as they were at a revision. A posting
 * has no revision, so notes that posted later are there too, as they were posted.
 */
export function ledgerAt(store: Store, revision: number): Store {
  const filter = where`revision <= ${revision} && replacedAt > ${revision}`;
  return store.redirected({ views: HISTORY_VIEWS, filter });
}

/** The revision of the close that froze a month, or null while the month is open. */
export function closingRevision({ closes }: FullMasterData, month: Month): number | null {
  return closes.find((close) => close.month >= month)?.revision ?? null;
}

/** What a report as of a day reads: for a day in a closed month, the ledger as its close left it. */
export async function ledgerAsOf(store: Store, day: Day | undefined): Promise<Store> {
  const revision = day && closingRevision(await loadMasterData(store), monthOf(day));
  return revision ? ledgerAt(store, revision) : store;
}
