import { z } from "zod";
import { isGoodsinError } from "@/lib/errors";
import { settleHolds } from "@/lib/ledger/invoices/holds";
import { defineCollection, type RowOf } from "@/lib/store/collection";
import { where } from "@/lib/store/filter";
import { withLease } from "@/lib/store/lease";
import { batchScope } from "@/lib/store/scope";
import type { Store } from "@/lib/store/store";
import { sendTransaction, Transaction } from "@/lib/store/transaction";
import { TRIGGERS, type Affected } from "@/lib/store/triggers";
import { evaluate } from "../candidates/evaluate";
import type { Trigger } from "../check/assessment";
import { CANDIDATES } from "../records";
import { isNews, postOrHold } from "./check-candidates";

const TRIGGERS_PER_PASS = 200;
const KEYS = ["supplier", "order", "identity"] as const;
const IS_WAITING = where`stage = "needs_review"`;

const WAITING = defineCollection("dn_batch_notes", {
  batch: z.string(),
  created: z.string(),
  supplier: z.string(),
  order: z.string(),
  identity: z.string(),
});
type Waiting = RowOf<typeof WAITING>;

const affectsAll = (affects: Affected): boolean => KEYS.every((key) => !affects[key]);
const touches = (affects: Affected, waiting: Waiting): boolean =>
  affectsAll(affects) || KEYS.some((key) => affects[key] && affects[key] === waiting[key]);

/** Oldest first, so that of two cured notes that an order cannot both take, the earlier posts. */
async function loadAffected(store: Store, changes: Affected[]): Promise<Waiting[]> {
  const byKey = (key: (typeof KEYS)[number]): Promise<Waiting[]> =>
    store.allAmong(
      WAITING,
      key,
      changes.flatMap((affects) => affects[key] || []),
      IS_WAITING,
    );
  const found = changes.some(affectsAll)
    ? await store.all(WAITING, IS_WAITING)
    : (await Promise.all(KEYS.map(byKey))).flat();
  const distinct = [...new Map(found.map((waiting) => [waiting.id, waiting])).values()];
  return distinct.sort((one, other) => one.created.localeCompare(other.created));
}

/** Looks first without the lease, since most changes change nothing for most notes. */
async function recheck(store: Store, { id, batch }: Waiting, triggers: Trigger[]): Promise<void> {
  const seen = await store.get(CANDIDATES, id, "note");
  if (seen.stage !== "needs_review" || !isNews(await evaluate(store, seen, triggers))) return;
  await withLease(store, batchScope(batch), async (lease) => {
    const candidate = await store.get(CANDIDATES, id, "note");
    if (candidate.stage === "needs_review") await postOrHold(lease, candidate, triggers);
  });
}

/**
 * Rechecks the waiting notes that changes outside their batches may have cured or spoiled. A trigger
 * stays until all of its notes have had it. Returns how many triggers it found.
 */
export async function applyTriggers(store: Store, stop: AbortSignal): Promise<number> {
  const changes = await store.list(TRIGGERS, { sort: "created", limit: TRIGGERS_PER_PASS });
  if (changes.length === 0) return 0;
  const applied = new Set(changes);
  const failures: unknown[] = [];
  const attempt = (work: Promise<void>, causes: typeof changes): Promise<void> =>
    work.catch((error: unknown) => {
      for (const change of causes) applied.delete(change);
      if (!isGoodsinError(error, "batch_locked", "lease_lost")) failures.push(error);
    });

  for (const waiting of await loadAffected(
    store,
    changes.map((change) => change.affects),
  )) {
    stop.throwIfAborted();
    const causes = changes.filter((change) => touches(change.affects, waiting));
    await attempt(recheck(store, waiting, [...new Set(causes.map((change) => change.trigger))]), causes);
  }

  const postings = changes.filter((change) => change.trigger === "postings");
  await attempt(settleHolds(store, ...postings.map((change) => change.affects)), postings);

  const tx = new Transaction();
  for (const { id } of applied) tx.delete(TRIGGERS, id);
  // A refusal means that another worker deleted one first. Applying the rest again is harmless.
  if (applied.size) await sendTransaction(store.connection, tx.writes, {});
  if (failures.length) throw failures[0];
  return changes.length;
}
