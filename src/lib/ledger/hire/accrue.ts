/**
 * Enters a hire's cost in its note's history. A change stores these entries, and a report adds those for its own
 * days without storing them. Each brings the line to what it should be at the end of its `date`, so the entries
 * always add up to the whole hire, rounded once.
 */
import Big from "big.js";
import { amountOf, isZero, money, sumBy } from "../model/amounts";
import { daysAfter, lastDayOf, latest, ledgerDay, monthOf } from "../model/days";
import type { Day, Hire } from "../model/types";
import { isReceiving, reversalOf, type NoteEntry, type NoteHistory } from "../receipts/note-history";
import { dayRate, daysHired } from "./hire";

/** Bounds the work of a report for a day that is centuries off. */
const MAX_MONTHS = 240;

function monthEnds(from: Day, to: Day): Day[] {
  const ends: Day[] = [];
  for (let end = lastDayOf(monthOf(from)); end < to && ends.length < MAX_MONTHS;) {
    ends.push(end);
    end = lastDayOf(monthOf(daysAfter(end, 1)));
  }
  return ends;
}

/** What belongs to a closed month is dated in it, though it counts from the first open day. */
const dayOfEntry = ({ kind, date, ledgerDate }: NoteEntry): Day => (kind === "hire" ? date : ledgerDate);

function accrueLine(note: NoteHistory, line: number, hire: Hire, also: Day[], changeId: string): void {
  const terms = note.lines[line - 1]!;
  const { fixedThrough } = hire;
  const unitPrice = dayRate(hire);
  const moves = note.entries
    .filter(({ kind }) => kind !== "booked")
    .flatMap((entry) =>
      entry.movements
        .filter((moved) => moved.line === line)
        .map((moved) => ({ ...moved, day: dayOfEntry(entry), isCost: isReceiving(entry) })),
    );
  const known = [...moves.map(({ day }) => day), ...also, ...(fixedThrough ? [fixedThrough] : [])];
  const days = new Set([...known, ...monthEnds(hire.from, latest("", ...known))]);

  for (const date of [...days].filter((day) => day >= (fixedThrough ?? "")).sort()) {
    const before = moves.filter(({ day }) => day <= date);
    const moved = (isCost: boolean): Big =>
      sumBy(before, (each) => (each.isCost === isCost ? each.quantity : "0"));
    const hired = daysHired(hire, date);
    const accrual = amountOf(hired, unitPrice).plus(amountOf(moved(false), unitPrice));
    const quantity = hired.minus(moved(true)).toFixed();
    const amount = money(accrual.minus(sumBy(before, (each) => each.amount)));
    if (isZero(quantity) && isZero(amount)) continue;

    const movement = { line, quantity, amount, orderLine: terms.orderLine, unit: "day", unitPrice };
    const ledgerDate = ledgerDay(date, fixedThrough);
    const late = ledgerDate !== date;
    note.entries.push({ kind: "hire", changeId, date, ledgerDate, late, by: null, movements: [movement] });
    moves.push({ ...movement, day: date, isCost: true });
  }
  const receivedQuantity = sumBy(moves, ({ isCost, quantity }) => (isCost ? quantity : "0")).toFixed();
  note.lines[line - 1] = { ...terms, unitPrice, receivedQuantity };
}

/** Makes each hire right on the day of each of its entries, at each month end between, and on the days in `also`. */
export function accrueHires(note: NoteHistory, also: Day[] = [], changeId = ""): void {
  if (reversalOf(note)) return;
  for (const [at, { hire }] of note.lines.entries()) if (hire) accrueLine(note, at + 1, hire, also, changeId);
}
