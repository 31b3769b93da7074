import pLimit from "p-limit";
import {
  allOf,
  among,
  defineCollection,
  stored,
  where,
  withAllFields,
  type Filter,
  type Store,
} from "@/lib/store";
import type { NoteHistory } from "../receipts/note-history";
import { hireAccruer } from "../hire/load-hires";
import { idsOf } from "../model/merged";
import { monthOf } from "../model/days";
import { loadMasterData, type FullMasterData } from "../master-data/load";
import { readConsistent } from "../storage/ledger-state";
import type { Day } from "../model/types";
import { NOTE_HISTORIES } from "../storage/tables";

const BUNDLES = withAllFields(defineCollection("dn_account_bundles", { bodies: stored<NoteHistory[]>() }));
/** A note's shard is the first character of its id, stored as `shelf`. Ids are spread evenly over the shards. */
const SHARDS = "0123456789abcdefghijklmnopqrstuvwxyz";
const NOTES_PER_PART = 2000;
/** The store fetches one part while we work through another. */
const PARTS_AT_ONCE = 2;

export interface ReportQuery {
  /** Counts only what had reached the ledger by the end of this day. */
  asOf?: Day;
  /** For receipts and variances, the first day to count. */
  from?: Day;
  supplierId?: string;
  siteId?: string;
}

/** The names that reports give to ids. */
export interface PartyNames {
  supplier(id: string): string;
  /** Its code. */
  site(id: string | null): string | null;
  /** Its id, or that of the site that it was merged into. */
  siteId(id: string | null): string | null;
}

export function partyNames({ suppliers, sites }: FullMasterData): PartyNames {
  const supplierNames = new Map(suppliers.flatMap((each) => idsOf(each).map((id) => [id, each.name])));
  const siteCodes = new Map(sites.flatMap((each) => idsOf(each).map((id) => [id, each.code])));
  const siteIds = new Map(sites.flatMap((each) => idsOf(each).map((id) => [id, each.id])));
  return {
    supplier: (id) => supplierNames.get(id) ?? id,
    site: (id) => siteCodes.get(id ?? "") ?? null,
    siteId: (id) => siteIds.get(id ?? "") ?? null,
  };
}

/** The notes that had posted by the month of `asOf`, and were not settled before `from`. */
export function activeBetween(from: Day | undefined, asOf: Day | undefined): Filter {
  return allOf(
    asOf && where`openedIn <= ${monthOf(asOf)}`,
    from && where`settledOn = "" || settledOn >= ${from}`,
  );
}

/** Rows from every matching note, read a part at a time, as of one state of the ledger. */
export function scanNotes<Row>(
  store: Store,
  filter: Filter,
  rowsOf: (note: NoteHistory, names: PartyNames) => Row[],
): Promise<Row[]> {
  return readConsistent(store, async () => {
    const names = partyNames(await loadMasterData(store));
    // A rough count will do, and one shard's revisions are counted far sooner than all notes.
    const notes =
      SHARDS.length * (await store.count(NOTE_HISTORIES.revisions, allOf(where`shelf = "0"`, filter)));
    const width = Math.ceil(SHARDS.length / Math.max(1, notes / NOTES_PER_PART));
    const parts = SHARDS.match(new RegExp(`.{1,${width}}`, "g"))!;
    const rows = await pLimit(PARTS_AT_ONCE).map(parts, async (shards) => {
      const bundles = await store.all(BUNDLES, allOf(among("shelf", [...shards]), filter));
      return bundles.flatMap(({ bodies }) => bodies.flatMap((note) => rowsOf(note, names)));
    });
    return rows.flat();
  });
}

/** Like `scanNotes`, with hire accrued to the period's last day. That is not stored, so never save these notes. */
export async function scanAccrued<Row>(
  store: Store,
  filter: Filter,
  period: Pick<ReportQuery, "from" | "asOf">,
  rowsOf: (note: NoteHistory, names: PartyNames) => Row[],
): Promise<Row[]> {
  const accrue = await hireAccruer(store, await loadMasterData(store), period);
  return scanNotes(store, filter, (note, names) => rowsOf(accrue(note), names));
}

/** What every row about a note begins with. `candidateId` leads to its document. */
export interface NoteColumns {
  noteId: string;
  candidateId: string | null;
  supplierId: string;
  supplier: string;
  number: string;
  orderId: string | null;
  po: string | null;
  siteId: string | null;
  site: string | null;
  line: number;
  description: string;
  currency: string;
}

export function noteColumns(note: NoteHistory, line: number, names: PartyNames): NoteColumns {
  const { siteId, description } = note.lines[line - 1]!;
  return {
    noteId: note.id,
    candidateId: note.candidateId,
    supplierId: note.supplierId,
    supplier: names.supplier(note.supplierId),
    number: note.number,
    orderId: note.orderId,
    po: note.orderNumber,
    siteId,
    site: names.site(siteId),
    line,
    description,
    currency: note.currency,
  };
}

export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** A note's own rows stay in their order. */
export const bySupplierAndNote = (a: NoteColumns, b: NoteColumns): number =>
  compareText(a.supplier, b.supplier) || compareText(a.number, b.number);
