/** Runs at the end of every ledger change, so that no command can move an invoice's cost and keep its approval. */
import { isDeepStrictEqual } from "node:util";
import { allOf, among, anyOf, where, type Actor, type Store } from "@/lib/store";
import { loadCostSources } from "../invoices/cost-sources";
import { actorOf, markChanged, type Invoice } from "../invoices/invoice";
import { INVOICES } from "../invoices/invoice-table";
import type { FullMasterData } from "../master-data/load";
import { idsOf } from "../model/merged";
import type { SiteDetails } from "../model/types";
import { invoiceIdsOn, type NoteHistory } from "../receipts/note-history";
import { bodiesOf, NOTE_HISTORIES, ORDERS, SITES, type RevisionedTable } from "../storage/tables";
import { assessApproval, mendsOf, type EventStamp } from "./assess-approval";

/** The part of `LedgerChange` that is needed here. That class imports this file. */
interface BuiltChange {
  store: Store;
  actor: Actor | null;
  masterData: FullMasterData;
  revision: number;
  bodiesIn<Body extends { id: string }>(table: RevisionedTable<Body>): Body[];
  put<Body extends { id: string }>(table: RevisionedTable<Body>, body: Body): void;
}

const NOT_IN_ACCOUNTS = anyOf(
  among("accounts", ["to_export", "in_full", "unknown"]),
  where`awaitsApproval = true`,
);

const byId = <T extends { id: string }>(records: T[]): Map<string, T> =>
  new Map(records.map((record) => [record.id, record]));

export const stampOf = ({ actor, revision }: Pick<BuiltChange, "actor" | "revision">): EventStamp => ({
  by: actorOf(actor),
  at: new Date().toISOString(),
  revision,
});

/** Whether the change merged or separated sites, or gave one its first approver or took its last. */
const hasChangedJobs = (change: BuiltChange): boolean =>
  change.bodiesIn(SITES).some((site) => {
    const before = change.masterData.sites.find(({ id }) => id === site.id);
    return !!site.approvers !== !!before?.approvers || idsOf(site).length !== idsOf(before ?? site).length;
  });

/** The notes that a person mended in this change, or of which it gave a line to another job or cost code. */
async function alteredNotes(change: BuiltChange): Promise<NoteHistory[]> {
  const changed = byId(change.bodiesIn(NOTE_HISTORIES).filter(({ entries }) => entries.length > 1));
  return bodiesOf(await change.store.allAmong(NOTE_HISTORIES, "id", changed.keys())).flatMap((before) => {
    const after = changed.get(before.id)!;
    const isMoved = before.lines.some(
      ({ siteId, costCode = null }, at) =>
        siteId !== after.lines[at]?.siteId || costCode !== (after.lines[at].costCode ?? null),
    );
    return isMoved || mendsOf(after).length > mendsOf(before).length ? [after] : [];
  });
}

/** The stored invoices whose jobs may follow these notes, or the change's orders. */
async function invoicesFollowing(change: BuiltChange, notes: NoteHistory[]): Promise<Invoice[]> {
  const billing = notes.flatMap(invoiceIdsOn);
  const supplierIds = [...notes, ...change.bodiesIn(ORDERS)].map(({ supplierId }) => supplierId);
  const held = allOf(NOT_IN_ACCOUNTS, where`waiting = true`);
  return bodiesOf([
    ...(await change.store.allAmong(INVOICES, "id", billing, NOT_IN_ACCOUNTS)),
    ...(await change.store.allAmong(INVOICES, "supplierId", supplierIds, held)),
  ]);
}

export async function updateApprovals(change: BuiltChange): Promise<void> {
  const { store, masterData, actor } = change;
  const sites: SiteDetails[] = [...byId([...masterData.sites, ...change.bodiesIn(SITES)]).values()].filter(
    ({ merge }) => !merge,
  );
  const isForAll = hasChangedJobs(change);
  const altered = isForAll ? [] : await alteredNotes(change);
  const stored = isForAll
    ? bodiesOf(await store.all(INVOICES, NOT_IN_ACCOUNTS))
    : await invoicesFollowing(change, altered);
  const hasApprovers = sites.some(({ approvers }) => approvers);
  const invoices = [...byId([...stored, ...change.bodiesIn(INVOICES)]).values()].filter(
    (invoice) => !invoice.exported && (hasApprovers || invoice.approval || invoice.overLimit),
  );
  if (invoices.length === 0) return;

  const sources = await loadCostSources(store, { ...masterData, sites }, invoices);
  for (const note of change.bodiesIn(NOTE_HISTORIES)) sources.notes.set(note.id, note);
  for (const order of change.bodiesIn(ORDERS)) sources.orders.set(order.id, order);
  const alteredIds = new Set(altered.map(({ id }) => id));
  for (const before of invoices) {
    const invoice = { ...before };
    if (invoice.lines.some(({ noteIds }) => noteIds.some((id) => alteredIds.has(id))))
      markChanged(invoice, actor);
    invoice.approval = assessApproval(invoice, { sites, sources }, stampOf(change));
    if (!isDeepStrictEqual([invoice.approval, invoice.changedBy], [before.approval, before.changedBy]))
      change.put(INVOICES, invoice);
  }
}
