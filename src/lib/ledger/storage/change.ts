/** Every change to the ledger, except a posting, is built as a `LedgerChange`. */
import { GoodsinError, isGoodsinError } from "@/lib/errors";
import {
  defineCollection,
  joinLedger,
  LEDGER_SCOPE,
  newId,
  recordTrigger,
  Transaction,
  where,
  writeLedger,
  type Actor,
  type Affected,
  type BuildLedger,
  type Store,
  type Write,
  type WriteGroup,
} from "@/lib/store";
import { updateApprovals } from "../approval/update-approvals";
import { loadMasterData, type FullMasterData } from "../master-data/load";
import { changedOrders } from "../orders/changed-orders";
import { loadLedgerState, type LedgerState } from "./ledger-state";
import type { Day, Override } from "../model/types";
import {
  addRevision,
  CHANGES,
  LEDGER_STATE,
  ORDERS,
  SETTINGS,
  SITES,
  SUPPLIERS,
  type RevisionedTable,
} from "./tables";

/** A change of more orders than this affects most waiting notes anyway, and its trigger stays small. */
const MAX_ORDERS_IN_TRIGGER = 500;

export interface AuditRecord {
  kind: string;
  subject?: string;
  summary: string;
  reason?: string;
  /** Marks the change as a person's override, to be listed in the month-end pack for this day. */
  overriddenOn?: Day;
  /** What a person passed in order to make the change, each with their reason. */
  overrides?: Override[];
  /** It mends a note that goodsin misread and posted by itself. */
  isMisread?: boolean;
}

export class LedgerChange {
  readonly id = newId();
  /** The transaction that makes the change live, for writes that are not revisions. */
  readonly tx = new Transaction();
  private readonly revisions = new Map<string, Write>();
  private audit: AuditRecord | null = null;
  private masterDataChange: { closedThrough?: Day } | null = null;
  private expected = {};

  constructor(
    readonly store: Store,
    /** Null where goodsin acts alone. */
    readonly actor: Actor | null,
    readonly masterData: FullMasterData,
    private readonly state: LedgerState,
  ) {}

  /** The ledger's revision once this change is made. */
  get revision(): number {
    return this.state.revision + 1;
  }

  put<Body extends { id: string }>(table: RevisionedTable<Body>, body: Body): void {
    const staged = new Transaction();
    addRevision(staged, table, body, { changeId: this.id, revision: this.revision });
    this.revisions.set(`${table.name}/${body.id}`, staged.writes[0]!);
  }

  /** What this change has put in a table. */
  bodiesIn<Body extends { id: string }>(table: RevisionedTable<Body>): Body[] {
    const writes = [...this.revisions.values()].filter((write) => write.collection === table.revisions.name);
    return writes.map((write) => (write.fields as { body: Body }).body);
  }

  get hasRevisions(): boolean {
    return this.revisions.size > 0;
  }

  /** Nothing is written unless this is called. */
  record(audit: AuditRecord): void {
    this.audit = audit;
  }

  /** Lists what a person passed, if anything, in the month-end pack for this day. Call it after `record`. */
  recordOverrides(overrides: Override[], overriddenOn: Day): void {
    if (overrides.length > 0) this.audit = { ...this.audit!, overrides, overriddenOn };
  }

  /**
   * Call this after changing what a posting's checks rely on. Postings in flight fail, and all waiting notes are
   * checked again. A revision of the settings, a supplier, a site or an order needs no call.
   */
  raiseMasterDataVersion(closedThrough?: Day): void {
    this.masterDataChange = { closedThrough };
  }

  /** For a change that any posting could make wrong. If one commits first, the change is built again. */
  excludePostings(): void {
    this.expected = { postings: this.state.postings };
  }

  /** The writes that delete what an earlier change had staged when it crashed or lost a race. */
  async discardAbandoned(): Promise<WriteGroup[]> {
    const { stagedIn, revision } = this.state;
    if (!stagedIn) return [];
    const writes: WriteGroup[] = [];
    for (const table of stagedIn.map((name) => defineCollection(name, {})))
      for (const { id } of await this.store.all(table, where`revision > ${revision}`))
        writes.push((tx) => tx.delete(table, id));
    return [...writes, (tx) => tx.update(LEDGER_STATE, LEDGER_SCOPE.id, { stagedIn: null })];
  }

  /** The waiting notes that its change of master data may affect. Null where it makes none. */
  private affected(): Affected | null {
    const others = [...this.bodiesIn(SETTINGS), ...this.bodiesIn(SUPPLIERS), ...this.bodiesIn(SITES)];
    const orders = this.bodiesIn(ORDERS);
    if (this.masterDataChange || others.length > 0 || orders.length > MAX_ORDERS_IN_TRIGGER) return {};
    return orders.length > 0 ? { orders: changedOrders(this.masterData.orders, orders) } : null;
  }

  /** Stages the revisions, and adds to `last` the writes that make them live. */
  addWrites(last: Transaction, staged: WriteGroup[]): void {
    if (!this.audit) return;
    const writes = [...this.revisions.values()];
    const stagedIn = [...new Set(writes.map((write) => write.collection))];
    if (writes.length > 0) staged.push((chunk) => chunk.update(LEDGER_STATE, LEDGER_SCOPE.id, { stagedIn }));
    for (const write of writes) staged.push((chunk) => chunk.writes.push(write));

    const { revision, edition } = this.state;
    const affected = this.affected();
    const next = affected && {
      ...this.masterDataChange,
      edition: edition + 1,
      editionMark: this.id,
    };
    last.update(
      LEDGER_STATE,
      LEDGER_SCOPE.id,
      { revision: revision + 1, stagedIn: null, ...next },
      this.expected,
    );
    last.writes.push(...this.tx.writes);
    if (affected) recordTrigger(last, "directory", affected);
    last.create(CHANGES, {
      ...this.audit,
      id: this.id,
      actorId: this.actor?.id,
      actorName: this.actor?.name,
    });
  }
}

/** An empty change. Outside `changeLedger` it is never committed, which suits a preview. */
export async function draftChange(store: Store, actor: Actor | null): Promise<LedgerChange> {
  const [state, masterData] = await Promise.all([loadLedgerState(store), loadMasterData(store)]);
  return new LedgerChange(store, actor, masterData, state);
}

export function ledgerBusy(cause?: unknown): GoodsinError {
  const message = "Notes are being posted just now, so nothing was changed. Try again when they are in.";
  return new GoodsinError("ledger_busy", message, { status: 409, retryable: true, cause });
}

/** Adds a caller's own writes to a change that has been built, so that both commit or neither does. */
export type Alongside = (change: LedgerChange) => Promise<void>;

type BuildChange<T> = (change: LedgerChange) => Promise<T> | T;

function writesOf<T>(store: Store, actor: Actor | null, build: BuildChange<T>): BuildLedger<T> {
  return async (tx, staged) => {
    const change = await draftChange(store, actor);
    const result = await build(change);
    await updateApprovals(change);
    for (const write of await change.discardAbandoned()) staged.push(write);
    change.addWrites(tx, staged);
    return result;
  };
}

/** `build` runs under the ledger's lease, and again if a posting wins a race, so it has no other effect. */
export function changeLedger<T>(store: Store, actor: Actor | null, build: BuildChange<T>): Promise<T> {
  return writeLedger(store, writesOf(store, actor, build)).catch((error: unknown) => {
    throw isGoodsinError(error, "write_conflict") ? ledgerBusy(error) : error;
  });
}

/** Like `changeLedger`, but the change goes live in a batch's transaction, so that both commit or neither does. */
export function changeLedgerWithin<T>(
  store: Store,
  tx: Transaction,
  actor: Actor | null,
  build: BuildChange<T>,
): Promise<T> {
  return joinLedger(store, tx, writesOf(store, actor, build));
}
