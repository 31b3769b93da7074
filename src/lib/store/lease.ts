/**
 * A lease is the right to write to one scope: a batch, the ledger, the list of people, or the triggers.
 *
 * It promises that a transaction commits at most once, and not after its lease is released or taken over.
 * Expiry, by the store's clock alone, only permits a takeover. It does not promise that only one process is
 * working: a stalled owner runs on, and learns of its loss when it next writes. The store's rules enforce it.
 */
import { hostname } from "node:os";
import pLimit from "p-limit";
import { newId } from "./collection";
import { where } from "./filter";
import { LEASES, type Scope } from "./scope";
import type { Store } from "./store";
import { leaseLost, locked } from "./store-errors";
import {
  refusalError,
  sendTransaction,
  Transaction,
  type Refusal,
  type Write,
  type Written,
} from "./transaction";

const HEARTBEATS_PER_TTL = 4;
const HOLDER = `${hostname()}:${process.pid}`;

export type Claimant = "worker" | "person";

/** A scope's sequence and lease at one moment. Reads made afterwards are at least this fresh. */
interface ScopeSnapshot {
  sequence: number;
  leaseId: string | null;
}

export async function readScopeState(store: Store, scope: Scope): Promise<ScopeSnapshot> {
  await store.ready();
  const [{ sequence }, standing] = await Promise.all([
    store.get(scope.collection, scope.id, "batch"),
    store.list(LEASES, { filter: where`scope = ${scope.id}` }),
  ]);
  return { sequence, leaseId: standing[0]?.id ?? null };
}

/** The writes that begin a lease. The store lets only a person end one that has not expired. */
function claim(scope: Scope, leaseId: string, formerLeaseId: string | null): Transaction {
  const tx = new Transaction();
  if (formerLeaseId) tx.delete(LEASES, formerLeaseId);
  tx.create(LEASES, { id: leaseId, scope: scope.id, holder: HOLDER });
  return tx;
}

/** Makes a transaction that arrives late or twice fail, even if its lease were somehow back. */
function advance(tx: Transaction, scope: Scope, sequence: number): void {
  tx.update(scope.collection, scope.id, { sequence: sequence + 1 }, { sequence });
}

function send(
  store: Store,
  leaseId: string,
  writes: Write[],
  { by, onWritten }: { by?: Claimant; onWritten?: (written: Written) => void } = {},
): Promise<Refusal | null> {
  const headers = { "X-Lease": leaseId, ...(by && { "X-Takeover": by }) };
  return sendTransaction(store.connection, writes, headers, onWritten);
}

/**
 * Takes the lease, writes and releases, all in one transaction. `seen` is null where the writes
 * themselves create the scope's record. Throws `batch_locked` if the scope has moved on since `seen`.
 */
export async function commitAtOnce(
  store: Store,
  scope: Scope,
  seen: ScopeSnapshot | null,
  business: Transaction,
): Promise<void> {
  await store.ready();
  const leaseId = newId();
  const tx = claim(scope, leaseId, seen?.leaseId ?? null);
  if (seen) advance(tx, scope, seen.sequence);
  const fence = [...tx.writes];
  tx.writes.push(...business.writes);
  tx.delete(LEASES, leaseId);

  const refusal = await send(store, leaseId, tx.writes, { by: "person" });
  if (refusal) throw fence.includes(refusal.write) ? locked() : refusalError(refusal);
}

export class Lease {
  private readonly ended = new AbortController();
  private readonly serially = pLimit(1);
  private readonly heartbeat: NodeJS.Timeout;
  private onWritten?: (written: Written) => void;
  private isReleased = false;

  private constructor(
    readonly store: Store,
    readonly scope: Scope,
    readonly id: string,
    private sequence: number,
    ttlMs: number,
    /** Whether the previous owner never released the lease. */
    readonly wasTakenOver: boolean,
    /** The scope's record as this claim left it, where nothing else has been written since it was made. */
    readonly newRecord?: unknown,
  ) {
    this.heartbeat = setInterval(() => void this.renew(), ttlMs / HEARTBEATS_PER_TTL).unref();
  }

  /** Throws `batch_locked`, having written nothing, where another holds it or wins the race. */
  static async acquire(store: Store, scope: Scope, by: Claimant = "worker"): Promise<Lease> {
    const { leaseTtlMs } = await store.ready();
    const seen = await readScopeState(store, scope);
    const id = newId();
    const tx = claim(scope, id, seen.leaseId);
    // A takeover cannot be replayed, as the lease that it deletes is gone. A first claim could be.
    if (!seen.leaseId) advance(tx, scope, seen.sequence);
    let newRecord: unknown;
    const onWritten = ({ collection, record }: Written): void => {
      if (seen.sequence === 0 && collection === scope.collection.name) newRecord = record;
    };
    if (await send(store, id, tx.writes, { by, onWritten })) throw locked();

    const { sequence } = seen.leaseId
      ? await store.get(scope.collection, scope.id, "batch")
      : { sequence: seen.sequence + 1 };
    return new Lease(store, scope, id, sequence, leaseTtlMs, seen.leaseId !== null, newRecord);
  }

  /** Aborts once this owner may no longer write. */
  get signal(): AbortSignal {
    return this.ended.signal;
  }

  /** Calls the listener with each record that is later committed under this lease. */
  follow(listener: (written: Written) => void): void {
    this.onWritten = listener;
  }

  /**
   * The only way to make a business write. After `lease_lost` or `outcome_unknown` the lease is spent;
   * after `write_conflict` or `write_refused` nothing was written and it still stands.
   */
  commit(business: Transaction): Promise<void> {
    return this.serially(() => {
      const fence = new Transaction();
      fence.update(LEASES, this.id, {});
      advance(fence, this.scope, this.sequence);
      return this.sendFenced([...fence.writes, ...business.writes], business);
    });
  }

  /** Like `commit`, but its write to the lease is the one that ends it. */
  commitAndRelease(business: Transaction): Promise<void> {
    return this.serially(async () => {
      await this.sendFenced(this.lastWrites(business), business);
      this.isReleased = true;
      this.end(leaseLost());
    });
  }

  /** Like `commitAndRelease`, but the writes join another scope's transaction. If this lease is lost, that meets a conflict. */
  releaseWithin(tx: Transaction, business: Transaction): void {
    tx.writes.push(...this.lastWrites(business).map((write) => ({ ...write, leaseId: this.id })));
  }

  /** Never throws: a lease that cannot be released expires. It cannot touch a successor's lease. */
  async release(): Promise<void> {
    if (this.isReleased) return;
    this.end(leaseLost());
    const tx = new Transaction();
    tx.delete(LEASES, this.id);
    await this.serially(() => send(this.store, this.id, tx.writes)).catch(() => undefined);
  }

  private lastWrites(business: Transaction): Write[] {
    const tx = new Transaction();
    advance(tx, this.scope, this.sequence);
    tx.writes.push(...business.writes);
    tx.delete(LEASES, this.id);
    return tx.writes;
  }

  async releaseAfter<T>(work: (lease: Lease) => Promise<T>): Promise<T> {
    try {
      return await work(this);
    } finally {
      await this.release();
    }
  }

  private async sendFenced(writes: Write[], business: Transaction): Promise<void> {
    this.signal.throwIfAborted();
    const refusal = await send(this.store, this.id, writes, { onWritten: this.onWritten }).catch(
      (error: unknown) => {
        this.end(error);
        throw error;
      },
    );
    if (!refusal) return void this.sequence++;
    if (business.writes.includes(refusal.write)) throw refusalError(refusal);
    this.end(leaseLost());
    throw this.signal.reason;
  }

  private async renew(): Promise<void> {
    const tx = new Transaction();
    tx.update(LEASES, this.id, {});
    try {
      if (await send(this.store, this.id, tx.writes)) this.end(leaseLost());
    } catch (error) {
      this.end(leaseLost(error));
    }
  }

  private end(reason: unknown): void {
    clearInterval(this.heartbeat);
    this.ended.abort(reason);
  }
}

export async function withLease<T>(
  store: Store,
  scope: Scope,
  work: (lease: Lease) => Promise<T>,
  by: Claimant = "worker",
): Promise<T> {
  return (await Lease.acquire(store, scope, by)).releaseAfter(work);
}
