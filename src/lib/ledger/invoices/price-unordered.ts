/**
 * Goods that came with no order have no agreed price, so their invoice sets their cost. What a passed line differs by
 * from the estimate that it cleared is added to the receipt and billed at once. The accrual does not move, the rest
 * of the delivery keeps its estimate, and no variance is left.
 */
import { isDeepStrictEqual } from "node:util";
import Big from "big.js";
import { apportion, groupBy, isZero, money, sumBy } from "../model/amounts";
import { latest, ledgerDay } from "../model/days";
import { appendMovement, lineAt } from "../receipts/note-history";
import type { UnitOfWork } from "../storage/unit-of-work";
import { isPassed, passedOn, type Invoice, type InvoiceLine, type Pricing } from "./invoice";
import { clearedBy, lineKey, referenceTo, type PositionLine } from "./positions";
import { areUnordered } from "./three-way-match";

function enterPricing(work: UnitOfWork, { id, number, date }: Invoice, pricing: Pricing, sign: 1 | -1): void {
  if (isZero(pricing.amount)) return;
  const note = work.notes.loaded(pricing.noteId);
  const day = ledgerDay(pricing.ledgerDate, work.change.masterData.closedThrough);
  const amount = new Big(pricing.amount).times(sign);
  const details = { date, invoice: { id, number } };
  appendMovement(note, work.heading({ ...details, kind: "invoice_price" }, day), pricing.line, "0", amount);
  appendMovement(note, work.heading({ ...details, kind: "invoice" }, day), pricing.line, "0", amount.neg());
}

/** Replaces what a line has added to its receipts. What stands in a closed month is undone in the first open one. */
export function setPricings(work: UnitOfWork, invoice: Invoice, line: InvoiceLine, wanted: Pricing[]): void {
  const { closedThrough } = work.change.masterData;
  const fromNowOn = (pricings: Pricing[]): Pricing[] =>
    pricings.map((each) => ({ ...each, ledgerDate: ledgerDay(each.ledgerDate, closedThrough) }));
  const [before, after] = [line.pricings ?? [], fromNowOn(wanted)];
  if (isDeepStrictEqual(fromNowOn(before), after)) return;
  for (const pricing of before) enterPricing(work, invoice, pricing, -1);
  for (const pricing of after) enterPricing(work, invoice, pricing, 1);
  if (after.length > 0) line.pricings = after;
  else delete line.pricings;
}

/** Spread over the goods that the line cleared. An allowance clears none, and goes to the goods of its position. */
function pricingsOf(each: PositionLine, position: PositionLine[]): Pricing[] {
  const { invoice, line, amount } = each;
  const targets = each.targets.length > 0 ? each.targets : position.flatMap((other) => other.targets);
  const isInItsCurrency = targets.every(({ note }) => note.currency === invoice.currency);
  if (!isPassed(line) || line.coding || !areUnordered(targets) || !isInItsCurrency) return [];
  const cleared = clearedBy(each).filter(({ quantity }) => !isZero(quantity));
  const shares = cleared.length > 0 ? cleared : [{ target: targets[0]!, quantity: new Big(1) }];
  const amounts = apportion(
    amount.minus(sumBy(line.cleared, (share) => share.amount)),
    shares.map(({ quantity }) => quantity.abs()),
  );
  return shares.map(({ target: { note, line: at } }, index) => ({
    noteId: note.id,
    line: at,
    unit: lineAt(note, at).unit,
    amount: money(amounts[index]!),
    ledgerDate: latest(passedOn(invoice, line), note.entries[0].ledgerDate),
  }));
}

/** Brings the receipts into step with the live lines of these positions. Returns the lines that price goods. */
export function priceUnordered(work: UnitOfWork, positions: PositionLine[][]): Set<PositionLine> {
  const parts = positions.flatMap((position) =>
    position.map((each) => ({ each, pricings: pricingsOf(each, position) })),
  );
  // A lump sum may have a part in several positions.
  for (const own of groupBy(parts, ({ each }) => lineKey(referenceTo(each))).values()) {
    const { invoice, line } = own[0].each;
    setPricings(
      work,
      invoice,
      line,
      own.flatMap(({ pricings }) => pricings),
    );
  }
  return new Set(parts.flatMap(({ each, pricings }) => (pricings.length > 0 ? each : [])));
}
