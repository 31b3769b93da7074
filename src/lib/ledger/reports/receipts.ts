import { allOf, where, type Store } from "@/lib/store";
import {
  isEstimate,
  isReceiving,
  type NoteHistory,
  type NoteEntry,
  type NoteEntryKind,
} from "../receipts/note-history";
import { isZero } from "../model/amounts";
import { ledgerAsOf } from "../storage/history";
import type { Day, Decimal, ReceiptLine } from "../model/types";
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
      return Object.assign(
        noteColumns(note, line, names),
        { kind, date, ledgerDate, late, by, reason },
        figures,
      );
    });
}

/** A row for each posted line, and for each line of each correction. */
export async function receiptRows(store: Store, query: ReportQuery = {}): Promise<ReceiptRow[]> {
  const { from, asOf, supplierId, siteId } = query;
  const filter = allOf(activeBetween(from, asOf), supplierId && where`supplierId = ${supplierId}`);
  const counts = (entry: NoteEntry): boolean =>
    isReceiving(entry) && entry.ledgerDate >= (from ?? "") && (!asOf || entry.ledgerDate <= asOf);
  const rows = await scanAccrued(await ledgerAsOf(store, asOf), filter, query, (note, names) =>
    note.entries
      .filter(counts)
      .flatMap((entry) => rowsOfEntry(note, entry, names))
      .filter((row) => !siteId || row.siteId === siteId),
  );
  return rows.sort((a, b) => compareText(a.ledgerDate, b.ledgerDate) || bySupplierAndNote(a, b));
}
