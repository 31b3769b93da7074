import { allOf, where, type Store } from "@/lib/store";
import {
  isEstimate,
  firstMoveOf,
  isReceiving,
  type NoteHistory,
  type NoteEntry,
  type NoteEntryKind,
} from "../receipts/note-history";
import { isZero, money, sumBy } from "../model/amounts";
import { ledgerAsOf } from "../storage/history";
import type { Day, Decimal, Placement, ReceiptLine } from "../model/types";
import {
  activeBetween,
  bySupplierAndNote,
  compareText,
  noteColumns,
  scanAccrued,
  type PartyNames,
  type NoteColumns,
  type ReportQuery,
} from "./scan";

export interface ReceiptRow extends NoteColumns {
  kind: NoteEntryKind;
  date: Day;
  ledgerDate: Day;
  late: boolean;
  orderLine: number | null;
  lineKind: ReceiptLine["kind"];
  /** Received, in the order's unit. A correction's is the difference that it makes. */
  quantity: Decimal;
  unit: string | null;
  unitPrice: Decimal | null;
  amount: Decimal;
  /** It came with no order, and is valued at the last price paid. An `invoice_price` row makes up the difference. */
  estimate: boolean;
  by: string | null;
  reason: string | null;
}

const siteColumns = ({ siteId }: Placement, names: PartyNames): Pick<NoteColumns, "siteId" | "site"> => ({
  siteId: names.siteId(siteId),
  site: names.site(siteId),
});

/** What a month had when it was closed stays on the site that it had then. */
export function rowsOfEntry(note: NoteHistory, entry: NoteEntry, names: PartyNames): ReceiptRow[] {
  const { kind, date, ledgerDate, late, by, reason = null } = entry;
  const isFirst = entry === note.entries[0];
  return entry.movements
    .filter(({ quantity, amount }) => isFirst || !isZero(quantity) || !isZero(amount))
    .map((moved) => {
      const { line, orderLine, quantity, unit, unitPrice, amount } = moved;
      const isInvoiced = kind === "invoice_price";
      const now = note.lines[line - 1]!.kind;
      const wasUnmatched = now !== "unordered" && orderLine === null && unitPrice === null;
      const figures = {
        orderLine,
        lineKind: wasUnmatched ? "unmatched" : now,
        quantity,
        unit,
        unitPrice: isInvoiced ? null : unitPrice,
        amount,
        estimate: !isInvoiced && isEstimate(note, moved),
      } as const;
      const laterMove = firstMoveOf(note, line, ledgerDate);
      return Object.assign(
        noteColumns(note, line, names),
        laterMove && siteColumns(laterMove.from, names),
        { kind, date, ledgerDate, late, by, reason },
        figures,
      );
    });
}

/** A move as a correction, which takes what the `earlier` entries received off one site and puts it on another. */
export function rowsOfMove(
  note: NoteHistory,
  entry: NoteEntry,
  earlier: NoteEntry[],
  names: PartyNames,
): ReceiptRow[] {
  const received = earlier.filter(isReceiving).flatMap(({ movements }) => movements);
  return (entry.moves ?? []).flatMap(({ line, from, to }) => {
    const own = received.filter((moved) => moved.line === line);
    if (own.length === 0 || from.siteId === to.siteId) return [];
    const [quantity, amount] = [sumBy(own, (moved) => moved.quantity), sumBy(own, (moved) => moved.amount)];
    const movements = [-1, 1].map((sign) => ({
      ...own.at(-1)!,
      quantity: quantity.times(sign).toFixed(),
      amount: money(amount.times(sign)),
    }));
    return rowsOfEntry(note, { ...entry, kind: "correction", movements }, names).map((row, at) => ({
      ...row,
      ...siteColumns(at === 0 ? from : to, names),
    }));
  });
}

/** A row for each posted line, and for each line of each correction. */
export async function receiptRows(store: Store, query: ReportQuery = {}): Promise<ReceiptRow[]> {
  const { from, asOf, supplierId, siteId } = query;
  const filter = allOf(activeBetween(from, asOf), supplierId && where`supplierId = ${supplierId}`);
  const counts = (entry: NoteEntry): boolean =>
    (isReceiving(entry) || !!entry.moves) &&
    entry.ledgerDate >= (from ?? "") &&
    (!asOf || entry.ledgerDate <= asOf);
  const rows = await scanAccrued(await ledgerAsOf(store, asOf), filter, query, (note, names) =>
    note.entries
      .filter(counts)
      .flatMap((entry) => {
        if (!entry.moves) return rowsOfEntry(note, entry, names);
        const closed = note.entries.filter(({ ledgerDate }) => ledgerDate < entry.ledgerDate);
        return rowsOfMove(note, entry, closed, names);
      })
      .filter((row) => !siteId || row.siteId === siteId),
  );
  return rows.sort((a, b) => compareText(a.ledgerDate, b.ledgerDate) || bySupplierAndNote(a, b));
}
