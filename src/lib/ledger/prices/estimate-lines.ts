/**
 * Goods that were posted with no order and no price accrue at a price that is learnt later. That price is kept apart
 * from the line's own, so that no invoice is held against it and the order in which invoices come changes nothing.
 */
import { amountOf, isZero, money, priceText, sumBy } from "../model/amounts";
import { ledgerDay, monthOf } from "../model/days";
import type { Decimal } from "../model/types";
import { balancesOf, entriesOn, lineAt, movedBy, type NoteHistory } from "../receipts/note-history";
import type { UnitOfWork } from "../storage/unit-of-work";
import { PRICE_DECIMALS } from "./last-price";

/** The places of the lines that were posted with no order and no price. */
export const postedUnpriced = ({ lines, entries }: NoteHistory): number[] =>
  entries[0].movements.flatMap(({ line, unitPrice }) =>
    unitPrice === null && lines[line - 1]!.kind === "unordered" ? line : [],
  );

/** What the line's own invoices have paid for one of it. */
function billedPrice(note: NoteHistory, line: number): Decimal | null {
  const quantity = movedBy(note, line, ({ kind }) => kind === "invoice").neg();
  const pricings = note.entries.filter(({ kind }) => kind === "invoice_price");
  const paid = sumBy(
    pricings.flatMap(({ movements }) => movements),
    (moved) => (moved.line === line ? moved.amount : "0"),
  );
  return quantity.gt(0) && paid.gt(0) ? priceText(paid.div(quantity).round(PRICE_DECIMALS)) : null;
}

/**
 * Appends what makes a line accrue its open quantity at the best price known, on each day from the first open one.
 * Without `lastPaid` it keeps the estimate that it has. Doing it again changes nothing.
 */
export function estimateLine(
  work: UnitOfWork,
  note: NoteHistory,
  line: number,
  lastPaid?: () => Decimal | null,
): void {
  const { closedThrough } = work.change.masterData;
  const terms = lineAt(note, line);
  const causes = entriesOn(note, line).filter(({ kind }) => kind !== "estimate" && kind !== "booked");
  const dates = new Map(causes.map(({ ledgerDate, date }) => [ledgerDay(ledgerDate, closedThrough), date]));
  const days = [...dates.keys()].sort();
  // What was billed within its own month needs no estimate for any month end.
  const isDone = isZero(balancesOf(note).get(line)!.open) && monthOf(days[0]!) === monthOf(days.at(-1)!);
  const known = terms.estimate ?? null;
  const price = isDone
    ? known
    : (terms.unitPrice ?? billedPrice(note, line) ?? (lastPaid ? lastPaid() : known));
  if (price) terms.estimate = price;
  else delete terms.estimate;

  for (const day of days) {
    const { open, amount, last } = balancesOf(note, day).get(line)!;
    const missing = amountOf(open, last.unitPrice ?? price).minus(amount);
    if (isZero(missing)) continue;
    const { orderLine, unit } = last;
    note.entries.push({
      ...work.heading({ kind: "estimate", date: dates.get(day)! }, day),
      by: null,
      movements: [{ line, orderLine, unit, quantity: "0", amount: money(missing), unitPrice: price }],
    });
  }
}
