import pRetry from "p-retry";
import { isGoodsinError } from "../errors";
import { commitInChunks, commitLeadingChunks, type WriteGroup } from "./chunks";
import { commitAtOnce, Lease, readScopeState, withLease } from "./lease";
import { LEDGER_SCOPE, type Scope } from "./scope";
import type { Store } from "./store";
import { locked } from "./store-errors";
import { Transaction } from "./transaction";

/** Who did something, for the record. */
export interface Actor {
  id: string;
  name: string;
}

/** Reads what it needs, then adds its writes. It runs again after a race, so it has no other effect. */
export type Build<T> = (tx: Transaction) => Promise<T>;

const RACES = ["batch_locked", "lease_lost", "write_conflict"];
const RACE_RETRIES = { retries: 8, minTimeout: 5, maxTimeout: 250, randomize: true };
const ONE_TRANSACTION_TRIES = 3;
/** Long enough for a large import to finish, or for a dead owner's lease to expire. */
const LEDGER_WAIT_MS = 120_000;

async function buildAndCommit<T>(build: Build<T>, commit: (tx: Transaction) => Promise<void>): Promise<T> {
  const tx = new Transaction();
  try {
    const result = await build(tx);
    if (tx.writes.length) await commit(tx);
    return result;
  } finally {
    await tx.joined?.release();
  }
}

/** A person's write to a batch, or to the list of people. It does not wait for a worker: it takes the lease over. */
export async function writeAsPerson<T>(store: Store, scope: Scope, build: Build<T>): Promise<T> {
  const attempt = async (number: number): Promise<T> => {
    // A worker that commits faster than we can read would win for ever, so at last stop it first.
    if (number > ONE_TRANSACTION_TRIES)
      return withLease(store, scope, (lease) => buildAndCommit(build, (tx) => lease.commit(tx)), "person");
    const seen = await readScopeState(store, scope);
    return buildAndCommit(build, (tx) => commitAtOnce(store, scope, seen, tx));
  };
  try {
    return await pRetry(attempt, {
      ...RACE_RETRIES,
      shouldRetry: ({ error }) => isGoodsinError(error, ...RACES),
    });
  } catch (error) {
    throw isGoodsinError(error, ...RACES) ? locked() : error;
  }
}

/**
 * For a person's write that spans two scopes. `work` commits under the first. It calls `join` to take this scope's
 * lease over, and to add writes under that lease to its own transaction.
 */
export async function withSecondScope<T>(
  store: Store,
  scope: Scope,
  work: (join: (tx: Transaction, build: Build<void>) => Promise<void>) => Promise<T>,
): Promise<T> {
  let lease: Lease | undefined;
  try {
    return await work(async (tx, build) => {
      await lease?.release();
      lease = await pRetry(() => Lease.acquire(store, scope, "person"), {
        ...RACE_RETRIES,
        shouldRetry: ({ error }) => isGoodsinError(error, "batch_locked"),
      });
      const business = new Transaction();
      await build(business);
      lease.releaseWithin(tx, business);
    });
  } finally {
    await lease?.release();
  }
}

function retryOnConflict<T>(attempt: () => Promise<T>): Promise<T> {
  return pRetry(attempt, {
    ...RACE_RETRIES,
    shouldRetry: ({ error }) => isGoodsinError(error, "write_conflict"),
  });
}

/** Commits under a lease that is held, building afresh where another batch won a race. */
export function writeUnder<T>(lease: Lease, build: Build<T>): Promise<T> {
  return retryOnConflict(() => buildAndCommit(build, (tx) => lease.commit(tx)));
}

/** Waits for release or expiry, since the holder may be a person's import. */
function acquireLedger(store: Store): Promise<Lease> {
  return pRetry(() => Lease.acquire(store, LEDGER_SCOPE), {
    ...RACE_RETRIES,
    retries: Infinity,
    maxRetryTime: LEDGER_WAIT_MS,
    shouldRetry: ({ error }) => isGoodsinError(error, "batch_locked"),
  });
}

export async function withLedgerLease<T>(store: Store, work: (lease: Lease) => Promise<T>): Promise<T> {
  return (await acquireLedger(store)).releaseAfter(work);
}

/** `staged` is for writes too many for one transaction: they commit first, and must count for nothing until `tx` does. */
export type BuildLedger<T> = (tx: Transaction, staged: WriteGroup[]) => Promise<T>;

/**
 * Takes the ledger's lease, and adds writes under it to the transaction of a `writeUnder` or a `writeAsPerson`.
 * This cannot deadlock: a batch's owner waits for the ledger, but the ledger's owner never waits for a batch.
 */
export async function joinLedger<T>(store: Store, tx: Transaction, build: BuildLedger<T>): Promise<T> {
  if (tx.joined) throw new Error("A transaction can hold only one change of the ledger.");
  const ledger = await acquireLedger(store);
  tx.joined = ledger;
  const last = new Transaction();
  const staged: WriteGroup[] = [];
  const result = await build(last, staged);
  const chunk = await commitLeadingChunks(ledger, staged);
  chunk.writes.push(...last.writes);
  ledger.releaseWithin(tx, chunk);
  return result;
}

/** Writes under the ledger's lease alone. `build` runs again after a race, so it has no other effect. */
export function writeLedger<T>(store: Store, build: BuildLedger<T>): Promise<T> {
  return withLedgerLease(store, (lease) =>
    retryOnConflict(async () => {
      const tx = new Transaction();
      const staged: WriteGroup[] = [];
      const result = await build(tx, staged);
      await commitInChunks(lease, staged, tx);
      return result;
    }),
  );
}
