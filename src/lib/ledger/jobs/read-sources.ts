/** Reads the costs and the orders of some jobs: as they stand from the store's short columns, or as of a day from every note. */
import Big from "big.js";
import { z } from "zod";
import {
  among,
  anyOf,
  containsText,
  defineCollection,
  stored,
  where,
  withAllFields,
  type Collection,
  type Filter,
  type Store,
} from "@/lib/store";
import { hireAccruer } from "../hire/load-hires";
import { loadCostSources } from "../invoices/cost-sources";
import { hasExtraCosts, type Invoice } from "../invoices/invoice";
import { INVOICES } from "../invoices/invoice-table";
import type { FullMasterData } from "../master-data/load";
import { OVERHEADS, type Day, type Decimal } from "../model/types";
import { deliveredIn, hasHire, isDelivering, type NoteHistory } from "../receipts/note-history";
import { activeBetween, scanAccrued } from "../reports/scan";
import { bodiesOf, NOTE_HISTORIES, ORDERS } from "../storage/tables";
import { extraCostsOf } from "./extra-costs";
import { costsOfInvoice, costsOfNote, jobOrderOf, type JobCost, type JobOrder } from "./job-cost";
import {
  NO_JOBS,
  unpackInvoices,
  unpackNotes,
  unpackOrders,
  type StoredInvoice,
  type StoredNote,
  type StoredOrder,
} from "./stored-costs";
import { WITH_BALANCES } from "../orders/load-orders";

/** It may hold more than the jobs that were asked for. */
export interface JobSources {
  costs: JobCost[];
  /** With every order that a cost names. */
  orders: Map<string, JobOrder>;
  /** The orders that have had something on hire, on any job. */
  hiredOn: string[];
}

/** A text among the `records` is the id of one that must be read whole. */
type RecordsView<Packed> = Collection<{ id: string; siteId: string; records: (Packed | string)[] }>;

const recordsView = <Packed>(name: string): RecordsView<Packed> =>
  withAllFields(
    defineCollection(name, { siteId: z.string().default(""), records: stored<(Packed | string)[]>() }),
  );

const NOTE_COSTS = ["dn_job_notes_1", "dn_job_notes_2"].map(recordsView<StoredNote>);
const ORDER_COSTS = recordsView<StoredOrder>("dn_job_orders");
const INVOICE_COSTS = recordsView<StoredInvoice>("dn_job_invoices");

const HIRED_ORDERS = defineCollection("dn_hired_orders", { ids: stored<string[]>() });

const hiredOn = (notes: NoteHistory[]): string[] =>
  notes.filter(hasHire).flatMap(({ orderId }) => orderId ?? []);

async function readView<Packed, Part>(
  store: Store,
  view: RecordsView<Packed>,
  filter: Filter | undefined,
  unpack: (records: Packed[], siteId: string | null) => Part[],
): Promise<{ parts: Part[]; ids: string[] }> {
  const rows = await store.all(view, filter);
  const isId = (record: Packed | string): record is string => typeof record === "string";
  const unpacked = rows.map(({ records, siteId }) =>
    unpack(
      records.filter((each): each is Packed => !isId(each)),
      siteId || null,
    ),
  );
  return {
    // `flatMap` would copy these one at a time, and takes many times as long.
    parts: ([] as Part[]).concat(...unpacked),
    ids: rows.flatMap(({ records }) => records.filter(isId)),
  };
}

const filedUnder = (jobIds: string[] | undefined): Filter | undefined =>
  jobIds &&
  among(
    "siteId",
    jobIds.map((id) => (id === OVERHEADS ? "" : id)),
  );

const naming = (column: string, jobIds: string[]): Filter =>
  anyOf(...jobIds.map((id) => containsText(column, id)));

/** The notes or orders that are filed under another job, and have a line for one of these. */
async function filedElsewhere(store: Store, view: string, jobIds: string[] | undefined): Promise<string[]> {
  if (!jobIds) return [];
  const filter = naming("otherSiteIds", jobIds);
  const rows = await store.all(defineCollection(view, { ids: stored<string[]>() }), filter);
  return rows.flatMap(({ ids }) => ids);
}

async function currentNotes(
  store: Store,
  masterData: FullMasterData,
  jobIds?: string[],
): Promise<Omit<JobSources, "orders">> {
  const [elsewhere, ...halves] = await Promise.all([
    filedElsewhere(store, "dn_split_notes", jobIds),
    ...NOTE_COSTS.map((view) => readView(store, view, filedUnder(jobIds), unpackNotes)),
  ]);
  const ids = halves.flatMap((half) => half.ids);
  const notes = bodiesOf(await store.allAmong(NOTE_HISTORIES, "id", [...ids, ...elsewhere]));
  if (notes.some(hasHire)) notes.forEach(await hireAccruer(store, masterData, {}));
  return {
    costs: notes.flatMap(costsOfNote).concat(...halves.map(({ parts }) => parts)),
    hiredOn: hiredOn(notes),
  };
}

async function wholeOrders(store: Store, ids: Iterable<string>): Promise<JobOrder[]> {
  return (await store.allAmong(WITH_BALANCES, "id", ids)).map(({ body, received }) =>
    jobOrderOf(body, received),
  );
}

async function currentOrders(store: Store, jobIds?: string[]): Promise<JobOrder[]> {
  const [{ parts, ids }, elsewhere] = await Promise.all([
    readView(store, ORDER_COSTS, filedUnder(jobIds), unpackOrders),
    filedElsewhere(store, "dn_split_orders", jobIds),
  ]);
  return parts.concat(await wholeOrders(store, [...ids, ...elsewhere]));
}

async function costsOfInvoices(store: Store, masterData: FullMasterData, all: Invoice[]): Promise<JobCost[]> {
  const invoices = all.filter(hasExtraCosts);
  if (invoices.length === 0) return [];
  const sources = await loadCostSources(
    store,
    masterData,
    invoices.filter(({ extraCosts }) => !extraCosts),
  );
  return invoices.flatMap((invoice) =>
    costsOfInvoice(invoice, invoice.extraCosts ?? extraCostsOf(invoice, sources)),
  );
}

async function currentInvoices(
  store: Store,
  masterData: FullMasterData,
  jobIds?: string[],
): Promise<JobCost[]> {
  const filter = jobIds && anyOf(where`jobIds = ""`, naming("jobIds", jobIds));
  const { parts, ids } = await readView(store, INVOICE_COSTS, filter, unpackInvoices);
  return parts.concat(
    await costsOfInvoices(store, masterData, bodiesOf(await store.allAmong(INVOICES, "id", ids))),
  );
}

/** `jobIds` are the ids of sites, or `OVERHEADS`. Without them it reads every job. */
export async function readCurrent(
  store: Store,
  masterData: FullMasterData,
  jobIds?: string[],
): Promise<JobSources> {
  const [notes, own, extras, hired] = await Promise.all([
    currentNotes(store, masterData, jobIds),
    currentOrders(store, jobIds),
    currentInvoices(store, masterData, jobIds),
    store.all(HIRED_ORDERS),
  ]);
  const costs = notes.costs.concat(extras);
  const orders = new Map(own.map((order) => [order.id, order]));
  // A note that was moved here is on another job's order.
  const others = costs
    .filter(({ orderId }) => orderId && !orders.has(orderId))
    .map(({ orderId }) => orderId!)
    .concat(notes.hiredOn.filter((id) => !orders.has(id)));
  for (const order of await wholeOrders(store, others)) orders.set(order.id, order);
  return { costs, orders, hiredOn: hired.flatMap(({ ids }) => ids) };
}

/** An order's balances are always today's, so what it had received by the day is added up from its notes. */
export async function readAsOf(ledger: Store, masterData: FullMasterData, asOf: Day): Promise<JobSources> {
  const notes = await scanAccrued(ledger, activeBetween(undefined, asOf), { asOf }, (note) => {
    const entries = note.entries.filter((entry) => isDelivering(entry) && entry.ledgerDate <= asOf);
    const delivered = entries.flatMap((entry) => deliveredIn(note, entry));
    return [{ orderId: note.orderId, delivered, costs: costsOfNote(note), hiredOn: hiredOn([note]) }];
  });
  const orders = new Map(
    bodiesOf(await ledger.all(ORDERS)).map((order) => [order.id, jobOrderOf(order, {})]),
  );
  for (const { orderId, delivered } of notes) {
    const received: Record<number, Decimal> = orders.get(orderId ?? "")?.received ?? {};
    for (const { orderLine, quantity } of delivered)
      if (orderLine !== null)
        received[orderLine] = new Big(quantity).plus(received[orderLine] ?? 0).toFixed();
  }
  const invoices = bodiesOf(await ledger.all(INVOICES, where`jobIds != ${NO_JOBS}`));
  const costs = notes
    .flatMap((note) => note.costs)
    .concat(await costsOfInvoices(ledger, masterData, invoices));
  return {
    costs: costs.filter(({ day }) => day <= asOf),
    orders,
    hiredOn: notes.flatMap((note) => note.hiredOn),
  };
}
