/**
 * Gives a line that quotes only an order some of that order's unbilled deliveries. One that quotes only a job takes
 * what its supplier brought there with no order.
 *
 * That choice is a guess, so it gives way: where another line names one of those notes, it takes other deliveries.
 * While there are none it keeps its own, since it may have been paid, and the other line is held as billed twice.
 */
import Big from "big.js";
import { where } from "@/lib/store";
import type { FullMasterData } from "../master-data/load";
import { groupBy, isZero, sumBy } from "../model/amounts";
import { quotedOrders } from "../orders/quoted-orders";
import type { NoteHistory } from "../receipts/note-history";
import { isUnreversed } from "../receipts/posted";
import type { UnitOfWork } from "../storage/unit-of-work";
import { itemKey, targetsOf } from "./find-targets";
import { isCredit, isBookedInDispute, quotesNoNote, type InvoiceLine } from "./invoice";
import type { MatchContext } from "./match-context";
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
import { quotedJob } from "./quoted-job";
import {
  allocate,
  claimOf,
  isAtAgreedPrice,
  quantityOf,
  receivedOf,
  targetKey,
  targetsOn,
  type Allocation,
  type MatchTarget,
  type InvoiceClaim,
} from "./three-way-match";

/** Deliveries are grouped by their order's id or, where they have no order, by this. */
export const jobKey = (supplierId: string, siteId: string | null): string => `${supplierId}/${siteId}`;

const groupOf = ({ note, terms }: MatchTarget): string =>
  note.orderId ?? jobKey(note.supplierId, terms.siteId);

/** The groups of deliveries that a line quotes. */
function groupsQuoted(
  masterData: FullMasterData,
  { invoice, line }: LineOfInvoice,
): { keys: string[]; isJob: boolean } {
  const orders = quotedOrders(masterData, invoice, line);
  if (orders.length > 0) return { keys: orders.map(({ id }) => id), isJob: false };
  const siteId = quotedJob(masterData, line);
  return { keys: siteId ? [jobKey(invoice.supplierId, siteId)] : [], isJob: true };
}

const isUnplaced = (line: InvoiceLine): boolean => line.status === "held" || !!line.awaitsDelivery;

/** Loads the unbilled deliveries that some of these lines may take, or give up for others, and gives their groups. */
export async function loadQuotedDeliveries(
  work: UnitOfWork,
  lines: LineOfInvoice[],
): Promise<{ keys: Set<string>; notes: NoteHistory[] }> {
  const live = lines.filter(({ invoice }) => !invoice.withdrawn);
  const isAnyHeld = live.some(({ line }) => line.status === "held");
  const quoted = live
    .filter(({ line }) => quotesNoNote(line) && (isUnplaced(line) || (line.found && isAnyHeld)))
    .map((each) => ({ ...each, ...groupsQuoted(work.change.masterData, each) }))
    .filter(({ keys }) => keys.length > 0);
  const orderIds = quoted.flatMap(({ keys, isJob }) => (isJob ? [] : keys));
  const supplierIds = quoted.flatMap(({ invoice, isJob }) => (isJob ? invoice.supplierId : []));
  const notes = [
    ...(await work.notes.among("orderId", orderIds, where`settledOn = ""`)),
    ...(await work.notes.among("supplierId", supplierIds, where`settledOn = "" && orderId = ""`)),
  ];
  return { keys: new Set(quoted.flatMap(({ keys }) => keys)), notes };
}

/** The deliveries of one order or job, oldest first, and how much of each no line has cleared or asked for. */
class Deliveries {
  private readonly asked = new Map<string, Big>();
  private readonly byItem: Map<string, MatchTarget[]>;
  private readonly byQuantity: Map<string, MatchTarget[]>;
  private readonly samples: MatchTarget[];

  constructor(
    targets: MatchTarget[],
    readonly isJob: boolean,
  ) {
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

  private withQuantity(quantity: Big): MatchTarget[] {
    return this.byQuantity.get(quantity.abs().toFixed()) ?? [];
  }

  /** The deliveries of a line's item. Carriage that was passed as a charge is for no trip after its invoice. */
  ofItem(
    { invoice, line }: PositionLine,
    context: MatchContext,
  ): { targets: MatchTarget[]; claim: InvoiceClaim } {
    const samples = new Set([
      ...this.withQuantity(new Big(line.quantity)).slice(0, this.samples.length),
      ...this.samples,
    ]);
    const [sample] = targetsOf(line, [...samples], (billed, item) =>
      context.isConfirmed(invoice, billed, item),
    );
    const all = sample ? this.byItem.get(itemKey(sample))! : [];
    return {
      targets: line.coding ? all.filter(({ note }) => note.date <= invoice.date) : all,
      claim: claimOf(line, invoice.currency, sample ? [sample] : []),
    };
  }

  /** Deliveries of the line's item that cover this share of it: one of just that quantity, or else the oldest. */
  cover(each: PositionLine, share: Big, context: MatchContext, atPriceOnly: boolean): Allocation[] {
    const { invoice, line } = each;
    const { targets, claim } = this.ofItem(each, context);
    if (targets.length === 0) return [];
    const quantity = claim.quantity.times(share).div(line.quantity);
    const isAtPrice = (target: MatchTarget): boolean =>
      target.note.currency === claim.currency && isAtAgreedPrice(claim, target);
    const isEarlier = ({ note }: MatchTarget): boolean => note.date <= invoice.date;
    const preferences = [(target: MatchTarget) => isEarlier(target) && isAtPrice(target), isAtPrice];

    for (const isWanted of atPriceOnly ? preferences : [...preferences, () => true]) {
      const exact = this.withQuantity(quantity).find(
        (target) => this.roomOf(target).eq(quantity) && targets.includes(target) && isWanted(target),
      );
      if (exact) return [{ target: exact, quantity }];
      const taken: Allocation[] = [];
      let left = quantity;
      for (const target of targets) {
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
  const own = clearedBy(each);
  deliveries.ask(opposite(own));
  const kept = allocate(claim, targets, deliveries.roomOf);
  const stands = kept.length > 0 && quantityOf(kept).eq(claim.quantity);
  const credited = sumBy(credits, (credit) => (isAtPriceOf(credit, each) ? credit.line.quantity : "0"));
  let taken = stands ? kept : deliveries.cover(each, new Big(line.quantity), context, false);
  if (taken.length === 0 && credited.lt(0) && credited.plus(line.quantity).gt(0))
    taken = deliveries.cover(each, credited.plus(line.quantity), context, false);
  deliveries.ask(taken.length > 0 ? taken : own);
  if (!stands) take(line, taken);
  // No order says what a job is to get, so only its deliveries tell goods from a charge.
  const isGoods = (): boolean =>
    deliveries.isJob && !line.decision
      ? deliveries.ofItem(each, context).targets.some(({ open }) => open.gt(0))
      : (!each.isCharge && !line.coding) || each.carriage.length > 0;
  mark(line, taken.length === 0 && isGoods());
}

/** A bill that is to be paid or is in the accounts takes what there is, though too little, lest that accrue as well. */
function placeShort(each: PositionLine, deliveries: Deliveries, context: MatchContext): void {
  deliveries.ask(opposite(clearedBy(each)));
  const { claim, targets } = deliveries.ofItem(each, context);
  const taken = allocate(claim, targets, deliveries.roomOf);
  deliveries.ask(taken);
  take(each.line, taken);
  if (taken.length > 0) mark(each.line, quantityOf(taken).lt(claim.quantity));
}

function placeOnOrder(own: PositionLine[], deliveries: Deliveries, context: MatchContext): void {
  const isOpen = ({ line }: PositionLine): boolean =>
    line.status === "held" ||
    // Once it has cleared some and been credited, the credit stands for the rest.
    (line.status === "accepted" && !!line.awaitsDelivery && !(line.cleared[0] && line.setOffs[0]));
  const [bills, credits] = [billsIn(own), creditsIn(own).filter(isOpen)];
  const mayCredit = (credit: PositionLine, bill: PositionLine): boolean =>
    credit.bill ? credit.bill === bill : lineWordingKey(credit.line) === lineWordingKey(bill.line);
  for (const bill of bills)
    if (bill.line.status === "cleared" && bill.line.found) giveWay(bill, deliveries, context);
  const open = bills.filter(isOpen);
  for (const bill of open)
    placeBill(
      bill,
      credits.filter((credit) => mayCredit(credit, bill)),
      deliveries,
      context,
    );
  const uncovered = [
    ...open.filter(({ line }) => !line.found),
    ...bills.filter(({ line }) => line.status === "dismissed" && line.awaitsDelivery),
  ];
  for (const bill of uncovered)
    if (bill.line.status === "accepted" || isBookedInDispute(bill.invoice, bill.line))
      placeShort(bill, deliveries, context);

  for (const credit of credits) {
    const disputed = bills.filter((bill) => isOpen(bill) && mayCredit(credit, bill));
    const bill =
      credit.bill ?? disputed.find(({ amount }) => isZero(amount.plus(credit.amount))) ?? disputed[0];
    if (bill) credit.line.found = bill.line.found;
    else if (credit.targets.length === 0) {
      const returned = deliveries.cover(credit, new Big(credit.line.quantity), context, !deliveries.isJob);
      deliveries.ask(returned);
      take(credit.line, returned);
    }
  }
}

/**
 * Sets `found` on the lines that quote only one of these orders or jobs, and returns whether any changed. `work` holds
 * their unbilled notes, and `all` every line that quotes one of them.
 */
export function placeOrderLines(
  work: UnitOfWork,
  all: PositionLine[],
  searched: Set<string>,
  context: MatchContext,
): boolean {
  const found = (): string => JSON.stringify(all.map(({ line }) => [line.found, line.awaitsDelivery]));
  const before = found();
  const live = inLedgerOrder(all);
  const notes = groupBy(work.notes.all().filter(isUnreversed), ({ orderId }) => orderId ?? "");
  const naming = groupBy(
    live.filter(
      ({ line, targets }) => line.status === "held" && !isCredit(line) && !quotesNoNote(line) && targets[0],
    ),
    ({ targets }) => groupOf(targets[0]!),
  );
  const quotedBy = (each: PositionLine): ReturnType<typeof groupsQuoted> =>
    groupsQuoted(work.change.masterData, each);
  const quoting = groupBy(
    live.filter(({ line }) => quotesNoNote(line)),
    (each) => `${each.invoice.supplierId} ${quotedBy(each).keys.join()}`,
  );
  for (const own of quoting.values()) {
    const { keys, isJob } = quotedBy(own[0]);
    if (!keys.some((key) => searched.has(key))) continue;
    const deliveries = new Deliveries(
      (isJob ? [""] : keys)
        .flatMap((id) => notes.get(id) ?? [])
        .filter(({ supplierId }) => supplierId === own[0].invoice.supplierId)
        .sort((a, b) => a.date.localeCompare(b.date) || a.number.localeCompare(b.number))
        .flatMap(targetsOn)
        .filter((target) => target.terms.kind !== "hire" && keys.includes(groupOf(target))),
      isJob,
    );
    for (const { claim, targets } of keys.flatMap((key) => naming.get(key) ?? []))
      deliveries.ask(allocate(claim, targets, receivedOf));
    placeOnOrder(own, deliveries, context);
  }
  return found() !== before;
}
