import { isGoodsinError, messageOf } from "@/lib/errors";
import { settleEstimates, settleHires, settleHolds } from "@/lib/ledger";
import {
  batchScope,
  Transaction,
  TRIGGERS,
  TRIGGERS_SCOPE,
  withLease,
  writeUnder,
  type Lease,
  type Store,
} from "@/lib/store";
import type { Evaluation } from "../kinds/document-kind";
import { evaluate } from "../kinds/evaluate";
import { kindNamed } from "../kinds/registry";
import { loadCandidateInput } from "../model/candidates";
import { BATCHES, CANDIDATES } from "../model/records";
import { sameJson } from "../model/same-json";
import { giveKind, kindDueTo } from "../promote/give-kind";
import { attachesItselfTo, postOrHold, postsUnattended } from "../promote/post-or-hold";
import type { FaultCounts } from "./fault-counts";
import { loadAffected, type TriggerRecord, type Waiting } from "./load-affected";
import { shorten } from "@/lib/text";

/** Few enough to delete in one transaction. */
const TRIGGERS_PER_PASS = 900;

/** Whether storing this evaluation would change anything about a candidate that waits. */
function hasChanged(evaluation: Evaluation): boolean {
  const { candidate, fields } = evaluation;
  const same =
    sameJson(fields.assessment, candidate.assessment) && sameJson(fields.extracted, candidate.extracted);
  const settles = postsUnattended(evaluation) || attachesItselfTo(evaluation) !== undefined;
  return !same || (settles && !candidate.reasons.includes("promotion_failed"));
}

function giveDueKind(lease: Lease, id: string): Promise<void> {
  return writeUnder(lease, async (tx) => {
    const candidate = await lease.store.get(CANDIDATES, id, "note");
    const kind = candidate.stage === "needs_review" && kindDueTo(candidate);
    if (kind) await giveKind(lease.store, tx, candidate, kind, null);
  });
}

/** Evaluates without the lease first, since most triggers leave most notes unchanged. */
async function recheck(store: Store, { id, batch }: Waiting, causes: TriggerRecord[]): Promise<void> {
  const named = [...new Set(causes.map((change) => change.trigger))];
  const triggers = named.every((trigger) => trigger !== "held") ? named : undefined;
  const seen = await store.get(CANDIDATES, id, "note");
  if (seen.stage !== "needs_review") return;
  if (!kindDueTo(seen) && !hasChanged(await evaluate(store, seen, triggers))) return;
  await withLease(store, batchScope(batch), async (lease) => {
    if (kindDueTo(seen)) await giveDueKind(lease, id);
    const candidate = await store.get(CANDIDATES, id, "note");
    if (candidate.stage !== "needs_review") return;
    // Everything is run again, since money never posts on a result that was kept from earlier.
    await postOrHold(lease, kindNamed(candidate.kind).extract(await loadCandidateInput(store, candidate)));
  });
}

/** A note whose recheck has had all its tries goes on waiting for a person, and its batch shows the fault. */
async function recheckWithinLimit(
  store: Store,
  counts: FaultCounts,
  waiting: Waiting,
  causes: TriggerRecord[],
): Promise<void> {
  const last = counts.exhausted(waiting.id, "recheck");
  if (last) {
    const tx = new Transaction();
    const error = `A note could not be checked again after a change. ${shorten(messageOf(last.error), 800)}`;
    tx.update(BATCHES, waiting.batch, { error });
    await withLease(store, batchScope(waiting.batch), (lease) => lease.commitAndRelease(tx));
  } else
    await recheck(store, waiting, causes).catch((error: unknown) => {
      counts.add(waiting.id, "recheck", error);
      throw error;
    });
  counts.clear(waiting.id);
}

/** Returns the faults that kept some of the changes from being applied. */
async function applyOldest(lease: Lease, counts: FaultCounts, stop: AbortSignal): Promise<unknown[]> {
  const { store } = lease;
  const changes = await store.list(TRIGGERS, { sort: "created", limit: TRIGGERS_PER_PASS });
  const applied = new Set(changes);
  const faults: unknown[] = [];
  const attempt = (work: Promise<void>, causes: TriggerRecord[]): Promise<void> =>
    work.catch((error: unknown) => {
      for (const change of causes) applied.delete(change);
      faults.push(error);
    });

  const amendments = changes.filter((change) => change.trigger === "directory");
  if (amendments.length > 0) await attempt(settleHires(store), amendments);
  const postings = changes.filter((change) => change.trigger === "postings");
  await attempt(settleHolds(store, ...postings.map((change) => change.affects)), postings);
  const withoutOrder = postings.filter(({ affects }) => affects.identity && !affects.order);
  const supplierIds = withoutOrder.map(({ affects }) => affects.identity!.split(":")[0]!);
  await attempt(settleEstimates(store, amendments[0] ? undefined : supplierIds), [
    ...amendments,
    ...withoutOrder,
  ]);
  for (const { waiting, causes } of await loadAffected(store, changes)) {
    stop.throwIfAborted();
    lease.signal.throwIfAborted();
    await attempt(recheckWithinLimit(store, counts, waiting, causes), causes);
  }

  const tx = new Transaction();
  for (const { id } of applied) tx.delete(TRIGGERS, id);
  await lease.commitAndRelease(tx);
  return faults;
}

/**
 * Releases the invoice holds, and rechecks the waiting notes, that changes outside their batches may
 * affect. A trigger stays until all of its notes have had it. Returns false where a lease kept one back.
 */
export async function applyTriggers(store: Store, counts: FaultCounts, stop: AbortSignal): Promise<boolean> {
  const faults = await withLease(store, TRIGGERS_SCOPE, (lease) => applyOldest(lease, counts, stop)).catch(
    (error: unknown) => [error],
  );
  const failure = faults.find((fault) => !isGoodsinError(fault, "batch_locked", "lease_lost"));
  if (failure) throw failure;
  return faults.length === 0;
}
