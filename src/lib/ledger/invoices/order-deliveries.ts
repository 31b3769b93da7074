/**
 * Gives a line that quotes only an order some of that order's unbilled deliveries.
 *
 * That choice is a guess, so it gives way: where another line names one of those notes, it takes other deliveries.
 * While there are none it keeps its own, since it may have been paid, and the other line is held as billed twice.
 */
import Big from "big.js";
import { groupBy, isZero, sumBy } from "../model/amounts";
import { referenceKey } from "../model/identity";
import type { MasterData } from "../model/types";
import { isUnreversed } from "../receipts/posted";
import type { UnitOfWork } from "../storage/unit-of-work";
import { itemKey, targetsOf } from "./find-targets";
import { isCredit, type InvoiceLine } from "./invoice";
import { quotedOrders, type MatchContext } from "./match-context";
import { isAtPriceOf } from "./net-claim";
import {
  billsIn,
  clearedBy,
  creditsIn,
  inLedgerOrder,
  lineWordingKey,
  type LineOfInvoice,
  type PositionLine,
} from "./positions";
import {
  allocate,
  claimOf,
  isAtAgreedPrice,
  quantityOf,
  targetKey,
  targetsOn,
  type Allocation,
  type MatchTarget,
} from "./three-way-match";

export const quotesOnlyOrder = ({ orderNumber, noteNumber, assigned, hires }: InvoiceLine): boolean =>
  !!orderNumber && !noteNumber && !assigned && !hires;

const isUnplaced = (line: InvoiceLine): boolean => line.status === "held" || !!line.awaitsDelivery;

/** The ids of the orders whose deliveries some of these lines may take, or give up for others. */
export function ordersToSearch(masterData: MasterData, lines: LineOfInvoice[]): string[] {
  const live = lines.filter(({ invoice }) => !invoice.withdrawn);
  const isAnyHeld = live.some(({ line }) => line.status === "held");
  return live
    .filter(({ line }) => quotesOnlyOrder(line) && (isUnplaced(line) || (line.found && isAnyHeld)))
    .flatMap(({ invoice, line }) => quotedOrders(masterData, invoice, line).map(({ id }) => id));
}

/** The deliveries of one order, oldest first, and how much of each no line has cleared or asked for. */
class Deliveries {
  private readonly asked = new Map<string, Big>();
  private readonly byItem: Map<string, MatchTarget[]>;
  private readonly byQuantity: Map<string, MatchTarget[]>;
  private readonly samples: MatchTarget[];

  constructor(targets: MatchTarget[]) {
    this.byItem = groupBy(targets, itemKey);
    this.byQuantity = groupBy(targets, ({ open }) => open.abs().toFixed());
    const alike = groupBy(targets, (each) =>
      [itemKey(each), each.terms.description, each.terms.unitPrice].join(),
    );
    this.samples = [...alike.values()].map(([first]) => first);
  }

  roomOf = (target: MatchTarget): Big => target.open.minus(this.asked.get(targetKey(target)) ?? 0);

  ask(allocations: Allocation[]): void {
    for (const { target, quantity } of allocations)
      this.asked.set(targetKey(target), quantity.plus(this.asked.get(targetKey(target)) ?? 0));
  }

  /** Deliveries of the line's item that cover this share of it: one of just that quantity, or else the oldest. */
  cover(
    { invoice, line }: PositionLine,
    share: Big,
    context: MatchContext,
    atPriceOnly: boolean,
  ): Allocation[] {
    const withQuantity = (quantity: Big): MatchTarget[] =>
      this.byQuantity.get(quantity.abs().toFixed()) ?? [];
    const samples = new Set([
      ...withQuantity(new Big(line.quantity)).slice(0, this.samples.length),
      ...this.samples,
    ]);
    const [sample] = targetsOf(line, [...samples], (billed, item) =>
      context.isConfirmed(invoice, billed, item),
    );
    if (!sample) return [];
    const claim = claimOf(line, invoice.currency, [sample]);
    const quantity = claim.quantity.times(share).div(line.quantity);
    const isAtPrice = (target: MatchTarget): boolean =>
      target.note.currency === claim.currency && isAtAgreedPrice(claim, target);
    const isEarlier = ({ note }: MatchTarget): boolean => note.date <= invoice.date;
    const preferences = [(target: MatchTarget) => isEarlier(target) && isAtPrice(target), isAtPrice];

    for (const isWanted of atPriceOnly ? preferences : [...preferences, () => true]) {
      const exact = withQuantity(quantity).find(
        (target) =>
          this.roomOf(target).eq(quantity) && itemKey(target) === itemKey(sample) && isWanted(target),
      );
      if (exact) return [{ target: exact, quantity }];
      const taken: Allocation[] = [];
      let left = quantity;
      for (const target of this.byItem.get(itemKey(sample))!) {
        const [some] = allocate({ ...claim, quantity: left }, [target], this.roomOf);
        if (!some || !isWanted(target)) continue;
        taken.push(some);
        left = left.minus(some.quantity);
        if (isZero(left)) return taken;
      }
    }
    return [];
  }
}

const opposite = (allocations: Allocation[]): Allocation[] =>
  allocations.map(({ target, quantity }) => ({ target, quantity: quantity.neg() }));

/** Whole deliveries come first, so that matching leaves the rest of a shared one to the line that names it. */
function take(line: InvoiceLine, allocations: Allocation[]): void {
  const isShared = ({ target, quantity }: Allocation): number =>
    Number(quantity.lt(target.terms.receivedQuantity));
  const ordered = allocations.toSorted((a, b) => isShared(a) - isShared(b));
  if (ordered.length > 0) line.found = [...new Set(ordered.map(({ target }) => target.note.number))];
  else delete line.found;
}

function mark(line: InvoiceLine, awaitsDelivery: boolean): void {
  if (awaitsDelivery) line.awaitsDelivery = true;
  else delete line.awaitsDelivery;
}

/** A passed line whose delivery another line names takes others, where there are any at its price. */
function giveWay(each: PositionLine, deliveries: Deliveries, context: MatchContext): void {
  const own = clearedBy(each);
  const isContested = own.some(({ target }) => deliveries.roomOf(target).lt(0) && target.open.gte(0));
  mark(each.line, isContested);
  // Its credits would stay behind.
  if (!isContested || each.line.setOffs.length > 0) return;
  deliveries.ask(opposite(own));
  const others = deliveries.cover(each, new Big(each.line.quantity), context, true);
  deliveries.ask(others.length > 0 ? others : own);
  if (others.length === 0) return;
  take(each.line, others);
  mark(each.line, false);
}

/** `credits` may be for this bill, so it needs only what they leave of it. */
function placeBill(
  each: PositionLine,
  credits: PositionLine[],
  deliveries: Deliveries,
  context: MatchContext,
): void {
  const { line, claim, targets } = each;
  const kept = allocate(claim, targets, deliveries.roomOf);
  const stands = kept.length > 0 && quantityOf(kept).eq(claim.quantity);
  const credited = sumBy(credits, (credit) => (isAtPriceOf(credit, each) ? credit.line.quantity : "0"));
  let taken = stands ? kept : deliveries.cover(each, new Big(line.quantity), context, false);
  if (taken.length === 0 && credited.lt(0) && credited.plus(line.quantity).gt(0))
    taken = deliveries.cover(each, credited.plus(line.quantity), context, false);
  deliveries.ask(taken);
  if (!stands) take(line, taken);
  mark(line, taken.length === 0 && !each.isCharge);
}

function placeOnOrder(own: PositionLine[], deliveries: Deliveries, context: MatchContext): void {
  const isOpen = ({ line }: PositionLine): boolean =>
    line.status === "held" || (line.status === "accepted" && !!line.awaitsDelivery);
  const [bills, credits] = [billsIn(own), creditsIn(own).filter(isOpen)];
  const mayCredit = (credit: PositionLine, bill: PositionLine): boolean =>
    credit.bill ? credit.bill === bill : lineWordingKey(credit.line) === lineWordingKey(bill.line);
  for (const bill of bills)
    if (bill.line.status === "cleared" && bill.line.found) giveWay(bill, deliveries, context);
  for (const bill of bills.filter(isOpen))
    placeBill(
      bill,
      credits.filter((credit) => mayCredit(credit, bill)),
      deliveries,
      context,
    );

  for (const credit of credits) {
    const disputed = bills.filter((bill) => isOpen(bill) && mayCredit(credit, bill));
    const bill =
      credit.bill ?? disputed.find(({ amount }) => isZero(amount.plus(credit.amount))) ?? disputed[0];
    if (bill) credit.line.found = bill.line.found;
    else if (credit.targets.length === 0) {
      const returned = deliveries.cover(credit, new Big(credit.line.quantity), context, true);
      deliveries.ask(returned);
      take(credit.line, returned);
    }
  }
}

/**
 * Sets `found` on the lines that quote only one of these orders, and returns whether any changed. `work` holds the
 * orders' unbilled notes, and `all` every line that quotes one of them.
 */
export function placeOrderLines(
  work: UnitOfWork,
  all: PositionLine[],
  orderIds: Set<string>,
  context: MatchContext,
): boolean {
  const found = (): string => JSON.stringify(all.map(({ line }) => line.found));
  const before = found();
  const live = inLedgerOrder(all);
  const notes = groupBy(work.notes.all().filter(isUnreversed), ({ orderId }) => orderId ?? "");
  const naming = groupBy(
    live.filter(
      ({ line, notes: its }) => line.status === "held" && !isCredit(line) && !quotesOnlyOrder(line) && its[0],
    ),
    ({ notes: [note] }) => note!.orderId ?? "",
  );
  const quoting = groupBy(
    live.filter(({ line }) => quotesOnlyOrder(line)),
    ({ invoice, line }) => `${invoice.supplierId} ${referenceKey(line.orderNumber!)}`,
  );
  for (const own of quoting.values()) {
    const { invoice, line } = own[0];
    const ids = quotedOrders(work.change.masterData, invoice, line).map(({ id }) => id);
    if (!ids.some((id) => orderIds.has(id))) continue;
    const deliveries = new Deliveries(
      ids
        .flatMap((id) => notes.get(id) ?? [])
        .filter(({ supplierId }) => supplierId === invoice.supplierId)
        .sort((a, b) => a.date.localeCompare(b.date) || a.number.localeCompare(b.number))
        .flatMap(targetsOn)
        .filter(({ terms }) => terms.kind !== "hire"),
    );
    for (const { claim, targets } of ids.flatMap((id) => naming.get(id) ?? []))
      deliveries.ask(allocate(claim, targets, ({ terms }) => new Big(terms.receivedQuantity)));
    placeOnOrder(own, deliveries, context);
  }
  return found() !== before;
}
