import { z } from "zod";
import { loadMasterData } from "@/lib/ledger";
import {
  defineCollection,
  stored,
  withAllFields,
  type Affected,
  type RowOf,
  type Store,
  type TRIGGERS,
} from "@/lib/store";
import { affectedByOrders } from "./affected-by-orders";

const KEYS = ["id", "supplier", "order", "identity"] as const;

const WAITING = withAllFields(
  defineCollection("dn_waiting_notes", {
    batch: z.string(),
    created: z.string(),
    kind: z.string(),
    edited: z.boolean(),
    supplier: z.string(),
    order: z.string(),
    orderNumber: z.string(),
    identity: z.string(),
    printedNumbers: stored<string[] | null>(),
  }),
);
export type Waiting = RowOf<typeof WAITING>;
export type TriggerRecord = RowOf<typeof TRIGGERS>;

const hasKey = (affects: Affected): boolean => KEYS.some((key) => affects[key]);

async function testOf(store: Store, affects: Affected): Promise<(waiting: Waiting) => boolean> {
  if (affects.orders) return affectedByOrders(affects.orders, await loadMasterData(store));
  if (!hasKey(affects)) return () => true;
  return (waiting) => KEYS.some((key) => affects[key] && affects[key] === waiting[key]);
}

async function loadWaiting(store: Store, changes: Affected[]): Promise<Waiting[]> {
  if (!changes.every(hasKey)) return store.all(WAITING);
  const byKey = KEYS.map((key) =>
    store.allAmong(
      WAITING,
      key,
      changes.flatMap((affects) => affects[key] || []),
    ),
  );
  return [...new Map((await Promise.all(byKey)).flat().map((waiting) => [waiting.id, waiting])).values()];
}

/**
 * The waiting candidates that the changes affect, each with those that do. Oldest first, so that where an order has
 * room for only one of two notes, the earlier posts.
 */
export async function loadAffected(
  store: Store,
  changes: TriggerRecord[],
): Promise<{ waiting: Waiting; causes: TriggerRecord[] }[]> {
  const tests = await Promise.all(changes.map(({ affects }) => testOf(store, affects)));
  const found = await loadWaiting(
    store,
    changes.map(({ affects }) => affects),
  );
  return found
    .sort((one, other) => one.created.localeCompare(other.created))
    .map((waiting) => ({ waiting, causes: changes.filter((_, at) => tests[at]!(waiting)) }))
    .filter(({ causes }) => causes.length > 0);
}
