/** Posted notes and the audit trail, as the screens need them. */
import { allOf, containsText, where, type RowOf, type Store } from "@/lib/store";
import {
  awaitsPrice,
  balancesOf,
  isReceiving,
  openLines,
  type NoteHistory,
  type NoteHistoryLine,
} from "./note-history";
import { money, sumBy } from "../model/amounts";
import { referenceKey } from "../model/identity";
import type { Day, Decimal } from "../model/types";
import { atSites } from "../storage/site-filter";
import { isUnreversed } from "./posted";
import { NOTE_HISTORIES, bodiesOf, CHANGES } from "../storage/tables";

export interface NoteSummary extends Omit<NoteHistory, "lines" | "entries"> {
  /** The day from which it counts, which is later than its date where it came after its month's close. */
  ledgerDate: Day;
  late: boolean;
  status: "unbilled" | "part_billed" | "billed" | "reversed";
  /** What was received, with its corrections. */
  amount: Decimal;
  openAmount: Decimal;
  /** How many lines are filed at no value, with their bill still to come. */
  unpricedLines: number;
  /** A correction names this, so that it is refused if the note has moved on or it is sent twice. */
  version: number;
}

export function summariseNote(note: NoteHistory): NoteSummary {
  const { lines, entries, ...heading } = note;
  const open = openLines(note);
  const balances = balancesOf(note);
  const touched = [...balances].some(
    ([line, balance]) => !balance.open.eq(lines[line - 1]!.receivedQuantity),
  );
  return {
    ...heading,
    ledgerDate: entries[0].ledgerDate,
    late: entries[0].late,
    status: !isUnreversed(note)
      ? "reversed"
      : open.length === 0
        ? "billed"
        : touched
          ? "part_billed"
          : "unbilled",
    amount: money(
      sumBy(
        entries.filter(isReceiving).flatMap((entry) => entry.movements),
        (moved) => moved.amount,
      ),
    ),
    openAmount: money(sumBy(balances.values(), (balance) => balance.amount)),
    unpricedLines: open.filter((line) => awaitsPrice(note, line)).length,
    version: entries.length,
  };
}

export interface NoteDetails extends NoteSummary, Pick<NoteHistory, "entries"> {
  /** `amount` is the cost of what was received. */
  lines: (NoteHistoryLine & { line: number; amount: Decimal; openQuantity: Decimal; openAmount: Decimal })[];
}

export async function getNote(store: Store, noteId: string): Promise<NoteDetails> {
  const note = (await store.get(NOTE_HISTORIES, noteId, "delivery note")).body;
  const received = note.entries.filter(isReceiving).flatMap((entry) => entry.movements);
  const lines = [...balancesOf(note)].map(([line, { open, amount }]) => ({
    ...note.lines[line - 1]!,
    line,
    amount: money(sumBy(received, (moved) => (moved.line === line ? moved.amount : "0"))),
    openQuantity: open.toFixed(),
    openAmount: money(amount),
  }));
  return { ...summariseNote(note), lines, entries: note.entries };
}

export interface NoteQuery {
  supplierId?: string;
  orderId?: string;
  siteId?: string;
  /** Only these sites' notes, and none where it is empty. */
  withinSiteIds?: string[];
  /** Part of the note's number. */
  search?: string;
  from?: Day;
  to?: Day;
  /** Only those with something left to bill. */
  open?: boolean;
  page?: number;
  limit?: number;
}

/** A page of posted notes, newest first. */
export async function listNotes(store: Store, query: NoteQuery = {}): Promise<NoteSummary[]> {
  const { supplierId, orderId, siteId, withinSiteIds, search, from, to, open, page, limit = 50 } = query;
  const filter = allOf(
    supplierId && where`supplierId = ${supplierId}`,
    orderId && where`orderId = ${orderId}`,
    siteId && (await atSites(store, NOTE_HISTORIES, [siteId])),
    withinSiteIds && (await atSites(store, NOTE_HISTORIES, withinSiteIds)),
    search && containsText("numberKey", referenceKey(search)),
    from && where`date >= ${from}`,
    to && where`date <= ${to}`,
    open && where`settledOn = ""`,
  );
  return bodiesOf(await store.list(NOTE_HISTORIES, { filter, sort: "-date,-id", page, limit })).map(
    summariseNote,
  );
}

export type AuditEntry = RowOf<typeof CHANGES>;

/** A page of the audit trail, newest first: of one subject, or else of everything but postings. */
export function listChanges(
  store: Store,
  { subject, page, limit = 50 }: { subject?: string; page?: number; limit?: number } = {},
): Promise<AuditEntry[]> {
  const filter = subject ? where`subject = ${subject}` : where`kind != "posting"`;
  return store.list(CHANGES, { filter, sort: "-@rowid", page, limit });
}
