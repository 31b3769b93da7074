/** The hire register, with what each hire has cost. */
import Big from "big.js";
import { allOf, where, type Store } from "@/lib/store";
import { endOf, itemsOut } from "../hire/hire";
import { HAS_HIRE, HAS_OPEN_HIRE, hireAccruer, loadHireNotes, ordersOf } from "../hire/load-hires";
import { hiresOn, hireVersionOf, type RegisteredHire } from "../hire/register";
import { loadMasterData } from "../master-data/load";
import { amountOf, apportion, groupBy, money, sumBy } from "../model/amounts";
import { today } from "../model/days";
import type { Day, Decimal, Hire } from "../model/types";
import { priceOn } from "../orders/prices";
import { isReceiving, type NoteEntry, type NoteHistory } from "../receipts/note-history";
import { ledgerAsOf } from "../storage/history";
import { unpricedOf, type UnpricedRow } from "./accruals";
import { readConsistent } from "../storage/ledger-state";
import {
  bySupplierAndNote,
  compareText,
  noteColumns,
  partyNames,
  scanNotes,
  type NoteColumns,
  type ReportQuery,
} from "./scan";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";

export interface HireRow extends NoteColumns, Pick<Hire, "from" | "items" | "per" | "returns"> {
  orderLine: number | null;
  /** Given by a move, in place of its order line's. */
  costCode: string | null;
  /** Its fleet number, or its item code. */
  code: string | null;
  /** The day on which the last item was off-hired. */
  offHired: Day | null;
  /** How many are still out. */
  onHire: Decimal;
  /** For one item, on the day. */
  rate: Decimal | null;
  cost: Decimal;
  /** What invoices and write-offs have cleared of the cost. */
  billed: Decimal;
  accrued: Decimal;
  /** The cost in parts, each on the day from which it counts. A month's last day always ends a part. */
  costs: { day: Day; amount: Decimal }[];
  request: Hire["request"] | null;
  /** A change to the hire must name this. */
  version: number;
}

type Figures = Omit<HireRow, keyof NoteColumns | "version">;

function figuresOf(note: NoteHistory, { line, orderLine, code, hire }: RegisteredHire, asOf?: Day): Figures {
  const amountIn = ({ movements }: NoteEntry): Big =>
    sumBy(movements, (moved) => (moved.line === line ? moved.amount : "0"));
  const entries = note.entries.filter(({ ledgerDate }) => !asOf || ledgerDate <= asOf);
  const [cost, accrued] = [sumBy(entries.filter(isReceiving), amountIn), sumBy(entries, amountIn)];
  const costs = [...groupBy(entries.filter(isReceiving), ({ ledgerDate }) => ledgerDate)]
    .map(([day, some]) => ({ day, amount: money(sumBy(some, amountIn)) }))
    .filter(({ amount }) => amount !== "0.00");
  const returns = hire.returns.filter(({ day }) => !asOf || day <= asOf);
  const offHired = endOf({ ...hire, returns });
  return {
    ...{ orderLine, code, from: hire.from, items: hire.items, per: hire.per, returns, offHired },
    costCode: note.lines[line - 1]!.costCode ?? null,
    onHire: itemsOut(hire, asOf).toFixed(),
    rate: priceOn(hire, offHired ?? asOf ?? today()),
    cost: money(cost),
    billed: money(cost.minus(accrued)),
    accrued: money(accrued),
    costs: costs.sort((a, b) => compareText(a.day, b.day)),
    request: hire.request ?? null,
  };
}

export interface HireQuery extends ReportQuery {
  /** Only the notes with something still out, or still to be billed. */
  open?: boolean;
  orderIds?: string[];
}

/** A row for each hire that had begun by the end of `asOf`, or for each as things stand. */
export async function hireRows(
  current: Store,
  { asOf, supplierId, siteId, open, orderIds }: HireQuery = {},
): Promise<HireRow[]> {
  const store = await ledgerAsOf(current, asOf);
  const filter = allOf(open ? HAS_OPEN_HIRE : HAS_HIRE, supplierId && where`supplierId = ${supplierId}`);
  const rows = await readConsistent(store, async () => {
    const masterData = await loadMasterData(store);
    const [names, accrue] = [partyNames(masterData), await hireAccruer(store, masterData, { asOf })];
    const notes = orderIds
      ? bodiesOf(await store.allAmong(NOTE_HISTORIES, "orderId", orderIds, filter))
      : await loadHireNotes(store, filter);
    return notes.flatMap((note) => {
      const version = hireVersionOf(note);
      if (siteId && !note.lines.some((line) => line.siteId === siteId)) return [];
      // A note that came after a close is in none of that month's reports.
      return hiresOn(accrue(note))
        .filter(
          ({ hire }) =>
            !asOf || (hire.from <= asOf && note.entries.some((entry) => entry.ledgerDate <= asOf)),
        )
        .map((each) => ({ ...noteColumns(note, each.line, names), ...figuresOf(note, each, asOf), version }));
    });
  });
  return rows
    .filter((row) => !siteId || row.siteId === siteId)
    .sort(
      (a, b) =>
        compareText(a.site ?? "", b.site ?? "") || compareText(a.from, b.from) || bySupplierAndNote(a, b),
    );
}

export interface HireCost extends Pick<HireRow, "siteId" | "costCode" | "orderId" | "orderLine" | "cost"> {
  /** Its share, by items out, of what the order line still has to run to. A closed line has nothing to run to. */
  committed: Decimal;
}

/** A row for each hire. An order line with no hire yet has no row, and is committed in full. */
export async function hireCosts(
  store: Store,
  query: Pick<HireQuery, "asOf" | "orderIds">,
): Promise<HireCost[]> {
  const rows = await hireRows(store, query);
  const orders = await ordersOf(await ledgerAsOf(store, query.asOf), rows);
  return [...groupBy(rows, (row) => `${row.orderId}/${row.orderLine}`).values()].flatMap((onLine) => {
    const { orderId, orderLine } = onLine[0];
    const agreed = orders.get(orderId ?? "")?.lines.find(({ line }) => line === orderLine);
    const running = onLine.findLast(({ offHired }) => !offHired);
    const ordered = agreed?.ordered && !agreed.closed ? new Big(agreed.ordered).minus(agreed.opening) : "0";
    const left = amountOf(ordered, running?.rate ?? null).minus(sumBy(onLine, (row) => row.cost));
    const shares = apportion(
      running && left.gt(0) ? left : "0",
      onLine.map(({ onHire }) => onHire),
    );
    return onLine.map(({ siteId, costCode, cost }, at) => ({
      ...{ siteId, costCode, orderId, orderLine, cost },
      committed: money(shares[at]!),
    }));
  });
}

export type FiledHireRow = UnpricedRow & Pick<HireRow, "version">;

/** Lines of hire that were filed at no value, and that a person may add to the register. */
export function filedHireRows(
  store: Store,
  { siteId, supplierId }: ReportQuery = {},
): Promise<FiledHireRow[]> {
  const filter = allOf(where`settledOn = ""`, supplierId && where`supplierId = ${supplierId}`);
  return scanNotes(store, filter, (note, names) =>
    unpricedOf(note, names)
      .filter(
        (row) =>
          row.lineKind === "hire" && !note.lines[row.line - 1]!.hire && (!siteId || row.siteId === siteId),
      )
      .map((row) => ({ ...row, version: hireVersionOf(note) })),
  ).then((rows) => rows.sort((a, b) => compareText(a.date, b.date)));
}

/** For site staff, so it has no prices. */
export type ItemOnHire = Pick<
  HireRow,
  | "noteId"
  | "line"
  | "supplier"
  | "number"
  | "siteId"
  | "code"
  | "description"
  | "from"
  | "onHire"
  | "request"
>;

export async function onHireAt(store: Store, siteIds: string[]): Promise<ItemOnHire[]> {
  return (await hireRows(store, { open: true }))
    .filter(({ siteId, offHired }) => !offHired && siteIds.includes(siteId ?? ""))
    .map(({ noteId, line, supplier, number, siteId, code, description, from, onHire, request }) => {
      return { noteId, line, supplier, number, siteId, code, description, from, onHire, request };
    });
}
