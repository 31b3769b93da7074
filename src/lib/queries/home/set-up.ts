/** How far a firm's set-up has come, judged by what is on file. */
import { IS_NOTE } from "@/lib/dn-pipeline";
import { loadMasterData } from "@/lib/ledger";
import { loadSkippedSteps } from "@/lib/people";
import { allOf, where, type Store } from "@/lib/store";
import { LISTED_NOTES } from "../search/listed-notes";

export const SET_UP_STEPS = ["firm", "suppliers", "jobs", "orders", "accounts", "note"] as const;
export type SetUpStep = (typeof SET_UP_STEPS)[number];

export interface SetUpProgress {
  steps: Record<SetUpStep, "done" | "later" | "to_do">;
  /** Whether Home reminds administrators of the steps that are still to do. */
  isReminded: boolean;
}

export async function loadSetUpProgress(store: Store): Promise<SetUpProgress> {
  const [{ settings, suppliers, sites, orders }, skipped, note] = await Promise.all([
    loadMasterData(store),
    loadSkippedSteps(store),
    store.first(LISTED_NOTES, { filter: allOf(IS_NOTE, where`stage = "posted" || stage = "needs_review"`) }),
  ]);
  const hasCostAccounts =
    !!settings.costAccount || (suppliers[0] && suppliers.every(({ account }) => account));
  const isDone: Record<SetUpStep, boolean> = {
    firm: settings.firmNames.length > 0,
    // An orders file adds suppliers by their names alone.
    suppliers: suppliers.some(({ vatNumber }) => vatNumber),
    jobs: sites.length > 0,
    orders: orders.length > 0,
    accounts: !!settings.accrualAccount && !!hasCostAccounts,
    note: note !== null,
  };
  const steps = Object.fromEntries(
    SET_UP_STEPS.map((step) => [step, isDone[step] ? "done" : skipped?.includes(step) ? "later" : "to_do"]),
  ) as SetUpProgress["steps"];
  return { steps, isReminded: skipped !== null && Object.values(steps).includes("to_do") };
}
