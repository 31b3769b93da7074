/** The ledger's collections. migrations/revisions.ts says when a revision becomes live. */
import { z } from "zod";
import {
  defineCollection,
  newId,
  stored,
  withAllFields,
  type Collection,
  type Transaction,
} from "@/lib/store";
import { money } from "../model/amounts";
import { accruedOn, hasHire, identityOf, settledOn, type NoteHistory } from "../receipts/note-history";
import { monthOf } from "../model/days";
import { referenceKey } from "../model/identity";
import {
  OVERHEADS,
  type AgreedOrder,
  type Decimal,
  type Override,
  type SiteDetails,
  type SupplierDetails,
} from "../model/types";
import type { FirmSettings } from "../master-data/settings";
import { noteCostsColumn, orderCostsColumn } from "../jobs/stored-costs";

type IndexedColumns = Record<string, string | number | boolean | null>;

/** An append-only table. Read as a collection, it gives the latest live revision of each record. */
export interface RevisionedTable<Body extends { id: string }> extends Collection<{ id: string; body: Body }> {
  revisions: Collection<{ id: string; subject: string; revision: number; changeId: string; body: Body }>;
  columnsOf(body: Body): IndexedColumns;
}

export function defineRevisionedTable<Body extends { id: string }>(
  view: string,
  revisions: string,
  columnsOf: (body: Body) => IndexedColumns = () => ({}),
): RevisionedTable<Body> {
  const body = stored<Body>();
  const revision = { subject: z.string(), revision: z.number(), changeId: z.string(), body };
  return {
    ...withAllFields(defineCollection(view, { body })),
    revisions: withAllFields(defineCollection(revisions, revision)),
    columnsOf,
  } as RevisionedTable<Body>;
}

export function addRevision<Body extends { id: string }>(
  tx: Transaction,
  table: RevisionedTable<Body>,
  body: Body,
  stamp: { changeId: string; revision: number; note?: string },
): void {
  const fields = { ...table.columnsOf(body), ...stamp, id: newId(), subject: body.id, body };
  tx.create(table.revisions, fields as never);
}

export const bodiesOf = <Body>(rows: { body: Body }[]): Body[] => rows.map((row) => row.body);

export const LEDGER_STATE = defineCollection("dn_ledger", {
  /** The master data version. */
  edition: z.number(),
  /** The id of the change that made this version. After a restore a version number can recur; this id cannot. */
  editionMark: z.string(),
  /** Counts changes, as `postings` counts postings. */
  revision: z.number(),
  postings: z.number(),
  closedThrough: z.string(),
  /** The tables that may hold revisions of a change which has not gone live. */
  stagedIn: stored<string[] | null>(),
});

export const CHANGES = defineCollection("dn_changes", {
  kind: z.string(),
  /** The id of what it changed, or a note's identity. */
  subject: z.string(),
  note: z.string(),
  actorId: z.string(),
  actorName: z.string(),
  summary: z.string(),
  reason: z.string(),
  overriddenOn: z.string(),
  overrides: stored<Override[] | null>(),
  isMisread: z.boolean(),
  created: z.string(),
});

export const NOTES = defineCollection("delivery_notes", {
  batch: z.string(),
  batch_note: z.string(),
  identity: z.string(),
  freedBy: z.string(),
  supplierId: z.string(),
  number: z.string(),
  date: z.string(),
  ledgerDate: z.string(),
  orderId: z.string(),
  siteId: z.string(),
  currency: z.string(),
  lineCount: z.number(),
  sourceName: z.string(),
  sourceType: z.string(),
  postedById: z.string(),
  postedByName: z.string(),
  created: z.string(),
});

export const NOTE_ITEMS = defineCollection("delivery_note_items", {
  delivery_note: z.string(),
  position: z.number(),
  kind: z.string(),
  code: z.string(),
  description: z.string(),
  printedQuantity: z.string(),
  unit: z.string(),
  orderLine: z.number(),
  receivedQuantity: z.string(),
  rejectedQuantity: z.string(),
  unitPrice: z.string(),
  amount: z.string(),
});

/** By order line, without opening balances. */
export const balanceFields = { version: z.number(), received: stored<Record<number, Decimal> | null>() };
export const BALANCES = defineCollection("dn_order_balances", balanceFields);

export const SETTINGS = defineRevisionedTable<FirmSettings & { id: string }>(
  "dn_settings",
  "dn_settings_revisions",
);
export const SUPPLIERS = defineRevisionedTable<SupplierDetails>("dn_suppliers", "dn_supplier_revisions");
export const SITES = defineRevisionedTable<SiteDetails>("dn_sites", "dn_site_revisions");

export const ORDERS = defineRevisionedTable<AgreedOrder>("dn_orders", "dn_order_revisions", (order) => ({
  number: order.number,
  supplierId: order.supplierId,
  siteId: order.siteId,
  otherSiteIds: [...new Set(order.lines.flatMap(({ siteId }) => siteId ?? []))].join(),
  date: order.date,
  closed: order.lines.every((line) => line.closed),
  jobCosts: orderCostsColumn(order),
}));

/** "Account" in the stored names means one note's history. */
export const NOTE_HISTORIES = defineRevisionedTable<NoteHistory>(
  "dn_accounts",
  "dn_account_revisions",
  (note) => ({
    identity: identityOf(note),
    numberKey: referenceKey(note.number),
    supplierId: note.supplierId,
    orderId: note.orderId,
    siteId: note.siteId,
    otherSiteIds: [
      ...new Set(note.lines.flatMap(({ siteId }) => (siteId === note.siteId ? [] : (siteId ?? OVERHEADS)))),
    ].join(),
    candidateId: note.candidateId,
    date: note.date,
    // The shard, by which reports read notes in parts.
    shelf: note.id.charAt(0),
    // A hire's first day can be corrected to before its note's date.
    openedIn: monthOf(note.entries.map(({ ledgerDate }) => ledgerDate).sort()[0]!),
    hasHire: hasHire(note),
    settledOn: settledOn(note),
    currency: note.currency,
    accrued: money(accruedOn(note)),
    jobCosts: noteCostsColumn(note),
  }),
);
