/** Works a month's figures out from the ledger. */
import { idsOf } from "../model/merged";
import Big from "big.js";
import { where, type Store } from "@/lib/store";
import { accruedAgainOn, type AccruedAgain } from "../receipts/accrued-again";
import { isReceiving, type NoteEntry, type NoteEntryKind, type NoteHistory } from "../receipts/note-history";
import { groupBy, isZero, money, sumBy } from "../model/amounts";
import { lastDayOf, type Month } from "../model/days";
import type { FullMasterData } from "../master-data/load";
import type { Day, Decimal } from "../model/types";
import { loadOrders } from "../orders/load-orders";
import { accrualsOf, unpricedOf, type AccrualRow, type UnpricedRow } from "../reports/accruals";
import { exceptionRows } from "../reports/invoices";
import { activeBetween, compareText, scanAccrued } from "../reports/scan";
import { CHANGES } from "../storage/tables";
import {
  MOVEMENT_FIGURES,
  type AccrualMovement,
  type JournalCharge,
  type FindUnpostedNotes,
  type MonthFigures,
  type MovementFigure,
  type OverrideRow,
} from "./month";

const HEADINGS: Record<NoteEntryKind, MovementFigure | null> = {
  receipt: "received",
  opening: "received",
  hire: "received",
  return: "returned",
  correction: "corrected",
  price: "corrected",
  invoice_price: "received",
  estimate: "received",
  match: "corrected",
  reversal: "corrected",
  invoice: "invoiced",
  invoiced_elsewhere: "invoicedElsewhere",
  written_off: "writtenOff",
  booked: null,
  move: null,
};

function headingOf(note: NoteHistory, { kind, changeId, movements }: NoteEntry): MovementFigure | null {
  // Goods with no order had no agreed price, so giving them one corrects nothing.
  if (kind === "price" && movements.every(({ line }) => note.lines[line - 1]!.kind === "unordered"))
    return "received";
  // A return that was carried over from a reversed note counted there. Here it only undoes part of the reversal.
  return kind === "return" && changeId === note.entries[0].changeId ? "corrected" : HEADINGS[kind];
}

interface Scanned {
  movement: AccrualMovement[];
  accruals: AccrualRow[];
  unpriced: UnpricedRow[];
  accruedAgain: AccruedAgain[];
}

/** The closing figure comes from the notes' balances and the rest from their entries, so each checks the other. */
export async function scanMonth(store: Store, month: Month): Promise<Scanned> {
  const [first, last] = [`${month}-01`, lastDayOf(month)];
  const notes = await scanAccrued(
    store,
    activeBetween(first, last),
    { from: first, asOf: last },
    (note, names) => {
      const amounts: [MovementFigure, Big | Decimal][] = [];
      for (const entry of note.entries) {
        const heading = entry.ledgerDate < first ? "opening" : headingOf(note, entry);
        if (!heading || entry.ledgerDate > last) continue;
        const amount = sumBy(entry.movements, (moved) => moved.amount);
        amounts.push([heading, amount]);
        if (heading !== "opening" && entry.late && isReceiving(entry)) amounts.push(["late", amount]);
      }
      const accruals = accrualsOf(note, names, last);
      for (const row of accruals) amounts.push(["closing", row.amount], ["booked", row.booked]);
      const moved = amounts.filter(([, amount]) => !isZero(amount));
      const accruedAgain = accruals[0]
        ? note.lines.flatMap((_, at) => accruedAgainOn(note, at + 1, last) ?? [])
        : [];
      return [{ currency: note.currency, moved, accruals, accruedAgain, unpriced: unpricedOf(note, names) }];
    },
  );

  const valued = notes.filter(({ moved }) => moved.length > 0);
  const movement = [...groupBy(valued, (note) => note.currency)].flatMap(([currency, group]) => {
    const byHeading = groupBy(
      group.flatMap((note) => note.moved),
      ([heading]) => heading,
    );
    const total = (heading: MovementFigure): Decimal =>
      money(sumBy(byHeading.get(heading) ?? [], ([, amount]) => amount));
    const figures = Object.fromEntries(MOVEMENT_FIGURES.map((figure) => [figure, total(figure)]));
    return Object.values(figures).every(isZero) ? [] : [{ currency, ...figures } as AccrualMovement];
  });
  return {
    movement: movement.sort((a, b) => compareText(a.currency, b.currency)),
    accruals: notes.flatMap((note) => note.accruals),
    accruedAgain: notes.flatMap((note) => note.accruedAgain).sort((a, b) => compareText(a.number, b.number)),
    unpriced: notes.flatMap((note) => note.unpriced).sort((a, b) => compareText(a.date, b.date)),
  };
}

/** Fills in whichever of its account and department a charge lacks: from its supplier, the firm, its site. */
export function withDefaultCodes({
  suppliers,
  sites,
  settings,
}: FullMasterData): (charge: JournalCharge) => JournalCharge {
  const accounts = new Map(suppliers.flatMap((each) => idsOf(each).map((id) => [id, each.account])));
  const departments = new Map(sites.flatMap((each) => idsOf(each).map((id) => [id, each.department])));
  return (charge) => ({
    ...charge,
    account: charge.account ?? accounts.get(charge.supplierId ?? "") ?? settings.costAccount,
    department: charge.department ?? departments.get(charge.siteId ?? "") ?? null,
  });
}

async function chargesOf(
  store: Store,
  masterData: FullMasterData,
  rows: AccrualRow[],
): Promise<JournalCharge[]> {
  const orders = await loadOrders(
    store,
    rows.flatMap((row) => row.orderId ?? []),
  );
  const lineAccounts = new Map(
    [...orders.values()].flatMap(({ id, lines }) =>
      lines.map(({ line, account }) => [`${id}/${line}`, account]),
    ),
  );
  const accountOf = (row: AccrualRow): string | null =>
    lineAccounts.get(`${row.orderId}/${row.orderLine}`) ?? null;
  const groups = groupBy(rows, (row) => [row.supplierId, row.siteId, row.currency, accountOf(row)].join("/"));
  return [...groups.values()]
    .map((group) => {
      const { supplierId, siteId, currency } = group[0];
      const amount = money(sumBy(group, (row) => new Big(row.amount).minus(row.booked)));
      return {
        supplierId,
        siteId,
        account: accountOf(group[0]),
        department: null,
        currency,
        amount,
        estimate: null,
      };
    })
    .filter((charge) => !isZero(charge.amount))
    .map(withDefaultCodes(masterData));
}

/** The overrides in a period, decisions first. The first close has no `first` day, and covers all earlier months too. */
async function overridesIn(store: Store, first: Day | null, last: Day): Promise<OverrideRow[]> {
  const changes = await store.all(CHANGES, where`overriddenOn >= ${first ?? "0"} && overriddenOn <= ${last}`);
  return changes
    .sort((a, b) => compareText(a.created, b.created))
    .flatMap(({ created: at, actorName: by, summary, reason, overrides }) =>
      overrides
        ? overrides.map(({ what, why }) => ({
            at,
            by,
            what: `${summary}. ${what}`,
            why,
            ...(!why && { isAnswer: true as const }),
          }))
        : [{ at, by, what: summary, why: reason }],
    )
    .sort((a: OverrideRow, b: OverrideRow) => Number(!!a.isAnswer) - Number(!!b.isAnswer));
}

export async function monthFigures(
  store: Store,
  masterData: FullMasterData,
  month: Month,
  findWaiting: FindUnpostedNotes,
): Promise<MonthFigures> {
  const last = lastDayOf(month);
  const [{ movement, accruals, unpriced, accruedAgain }, waiting, holds, overrides] = await Promise.all([
    scanMonth(store, month),
    findWaiting(store, last),
    exceptionRows(store, { asOf: last }),
    overridesIn(store, masterData.closedThrough && `${month}-01`, last),
  ]);
  const charges = await chargesOf(store, masterData, accruals);
  return {
    movement,
    charges,
    accrualAccount: masterData.settings.accrualAccount,
    unpriced,
    accruedAgain,
    waiting,
    holds: holds.filter(({ releasedOn }) => !releasedOn),
    overrides,
  };
}
