/**
 * Decides which lines of a position pass, from all of them together.
 *
 * It always starts from nothing and takes the lines by ledger date, so the order in which they were entered
 * does not matter. Each line joins the held ones, and held lines then pass in groups whose net agrees with
 * the delivery. The last group to be tried is all of them: where the whole net is right, nothing is held.
 */
import Big from "big.js";
import { groupBy, isZero, money, sumBy } from "../model/amounts";
import { latest } from "../model/days";
import type { Day } from "../model/types";
import { BilledGoods } from "./billed-goods";
import { holdOnBill, holdOnCredit } from "./hold-messages";
import { isCredit, isPassed, type Hold, type InvoiceLine, type PassedTerms } from "./invoice";
import { isAtPriceOf, matchNet, netClaim } from "./net-claim";
import { amountOfAll, billsIn, clearedBy, creditsIn, inLedgerOrder, type PositionLine } from "./positions";
import {
  agreedWorth,
  allocate,
  allocateRoom,
  excessOf,
  quantityOf,
  targetKey,
  type Allocation,
  type Tolerances,
} from "./three-way-match";

export interface Outcome {
  status: InvoiceLine["status"];
  /** Why it is held, or why it was before other lines released it. */
  hold: Hold | null;
  /** For a bill that did not pass by itself, how much too much it billed before any credit. */
  overbilled?: Big;
  allocations: Allocation[];
  passed: PassedTerms | null;
  /** The bills that it passed, or was dismissed, with. */
  bills: PositionLine[];
  /** The line that its variance counts on. */
  varianceOn: PositionLine;
  /** Set by refunds.ts. */
  isRefund?: true;
}

/** Gives each bill its own quantity of what a group clears. The last line has the rest, and what is given back. */
function shareOut(group: PositionLine[], allocations: Allocation[]): Map<PositionLine, Allocation[]> {
  const takers = quantityOf(allocations).gt(0) ? billsIn(group) : creditsIn(group);
  const left = new Map(allocations.map(({ target, quantity }) => [targetKey(target), quantity]));
  const roomOf = (target: Allocation["target"]): Big => left.get(targetKey(target)) ?? new Big(0);
  return new Map(
    takers.map((taker) => {
      const share =
        taker === takers.at(-1)
          ? allocations
              .map(({ target }) => ({ target, quantity: roomOf(target) }))
              .filter(({ quantity }) => !isZero(quantity))
          : allocate(taker.claim, taker.targets, roomOf);
      for (const { target, quantity } of share) left.set(targetKey(target), roomOf(target).minus(quantity));
      return [taker, share];
    }),
  );
}

/** The withdrawn bill that a credit was for: it was entered on that bill, or it cancels it. */
function withdrawnBillOf(credit: PositionLine, position: PositionLine[]): PositionLine | undefined {
  if (credit.bill) return credit.bill.invoice.withdrawn ? credit.bill : undefined;
  const free = creditsIn(position).filter(({ invoice, bill }) => !invoice.withdrawn && !bill);
  return billsIn(position).find(
    (bill) =>
      bill.invoice.withdrawn && [[credit], free].some((credits) => isZero(amountOfAll([bill, ...credits]))),
  );
}

interface Terms {
  /** By default, the day of the line that is being added. */
  from?: Day;
  surplus?: Big;
}

class NetPosition {
  readonly outcomes = new Map<PositionLine, Outcome>();
  private readonly billed: BilledGoods;
  private held: PositionLine[] = [];
  /** What accepted bills have billed beyond what they cleared, and what dismissed ones have billed, less credits. */
  private readonly surplus = new Map<PositionLine, Big>();
  private day: Day = "";

  constructor(
    private readonly position: PositionLine[],
    /** Its live lines in the order in which they are judged, each with the day that it is judged on. */
    days: Map<PositionLine, Day>,
    private readonly tolerances: Tolerances,
  ) {
    this.billed = new BilledGoods(days);
    for (const each of days.keys()) if (each.line.decision) this.addDecided(each);
    for (const [each, day] of days) if (!each.line.decision) this.add(each, day);
    for (const each of this.held) this.outcomeOf(each).hold = this.holdOn(each);
  }

  /** What the held lines come to, beyond the agreed worth of the goods that they could clear. */
  get excess(): Big {
    if (billsIn(this.held).length === 0) return new Big(0);
    const allocations = allocateRoom(netClaim(this.held), this.billed.roomFor(this.held).targets);
    return amountOfAll(this.held).minus(money(agreedWorth(allocations)));
  }

  private outcomeOf = (each: PositionLine): Outcome => this.outcomes.get(each)!;

  private start(each: PositionLine, status: Outcome["status"], allocations: Allocation[] = []): void {
    this.outcomes.set(each, { status, hold: null, allocations, passed: null, bills: [], varianceOn: each });
  }

  /** A person's decision stands, with just what it cleared. */
  private addDecided(each: PositionLine): void {
    const { line, amount } = each;
    const allocations = clearedBy(each);
    this.start(each, line.status, allocations);
    this.billed.add(each, allocations);
    if (isPassed(line) || !isCredit(line))
      this.surplus.set(each, amount.minus(sumBy(line.cleared, (share) => share.amount)));
  }

  private add(each: PositionLine, day: Day): void {
    this.day = day;
    this.start(each, "held");
    this.held.push(each);
    if (!isCredit(each.line) && !this.pass([each], { from: each.day }))
      this.outcomeOf(each).overbilled = excessOf(
        each.claim,
        each.amount,
        this.billed.roomFor([each]).targets,
      );
    // Only a credit can release a line that is held.
    if (creditsIn(this.held).length > 0) while (this.passNext());
    if (this.outcomeOf(each).status === "held") this.outcomeOf(each).hold = this.holdOn(each);
  }

  /** Tries the likeliest accounts of the held lines first. Returns whether any passed. */
  private passNext(): boolean {
    const [bills, credits] = [billsIn(this.held), creditsIn(this.held)];
    const dismissed = this.decided("dismissed");
    const unclaimed = credits.filter(({ bill }) => !bill || !bills.includes(bill));
    // A credit that may be for a bill that was never to be paid must not undo the bill that was right.
    const mayGiveBack =
      dismissed.length > 0 ? [] : unclaimed.filter((each) => !withdrawnBillOf(each, this.position));
    const groupsOf = (bill: PositionLine): PositionLine[][] =>
      this.creditsFor(bill).map((some) => [bill, ...some]);
    const pass = (group: PositionLine[]): boolean => this.pass(group);
    const passAlone = (each: PositionLine): boolean => this.pass([each]);
    return (
      dismissed.some((bill) =>
        this.dismiss(
          bill,
          credits.filter((credit) => credit.bill === bill),
        ),
      ) ||
      bills.some((bill) => pass([bill, ...credits.filter((credit) => credit.bill === bill)])) ||
      unclaimed.some((credit) => this.passReturned(credit)) ||
      bills
        .toReversed()
        .flatMap(groupsOf)
        .filter((group) => isZero(amountOfAll(group)))
        .some(pass) ||
      dismissed.some((bill) =>
        this.creditsFor(bill).some((some) => this.cancels(bill, some) && this.dismiss(bill, some)),
      ) ||
      bills
        .flatMap(groupsOf)
        .filter((group) => amountOfAll(group).gt(0))
        .some(pass) ||
      unclaimed.some((credit) => this.passAsSurplus(credit)) ||
      mayGiveBack.filter((credit) => this.cancelsPassedBill(credit)).some(passAlone) ||
      this.passAll(bills.length > 0 ? this.held : mayGiveBack) ||
      (bills.length > 0 ? bills : mayGiveBack).some(passAlone)
    );
  }

  /** The bills with this decision that have a surplus left. */
  private decided(status: "accepted" | "dismissed"): PositionLine[] {
    return [...this.surplus].flatMap(([each, left]) =>
      each.line.status === status && left.gt(0) ? [each] : [],
    );
  }

  /** The sets of held credits that may be for a bill: those entered on it, with one or all that name no bill. */
  private creditsFor(bill: PositionLine): PositionLine[][] {
    const credits = creditsIn(this.held);
    const own = credits.filter((credit) => credit.bill === bill);
    const free = credits.filter((credit) => !credit.bill || credit.bill.invoice.withdrawn);
    return [...free.map((credit) => [credit]), ...(free.length > 1 ? [free] : [])].map((some) => [
      ...own,
      ...some,
    ]);
  }

  private cancels(bill: PositionLine, credits: PositionLine[]): boolean {
    return isZero(amountOfAll(credits).plus(this.surplus.get(bill)!));
  }

  private cancelsPassedBill(credit: PositionLine): boolean {
    return billsIn([...this.outcomes.keys()]).some(
      (bill) => isPassed(this.outcomeOf(bill)) && isZero(amountOfAll([bill, credit])),
    );
  }

  private match(group: PositionLine[], surplus?: Big): Allocation[] | null {
    const found = matchNet(group, { ...this.billed.roomFor(group), surplus }, this.tolerances);
    const [credit, other] = group as [PositionLine, ...PositionLine[]];
    if (found || other || !isCredit(credit.line)) return found;
    // Goods that were accepted at another price are credited at that price.
    const isAccepted = (bill: PositionLine): boolean =>
      bill.line.status === "accepted" && isAtPriceOf(credit, bill);
    const allocations = allocateRoom(credit.claim, this.billed.roomFor(group).targets);
    const fits = allocations.length > 0 && quantityOf(allocations).eq(credit.claim.quantity);
    return fits && billsIn([...this.surplus.keys()]).some(isAccepted) ? allocations : null;
  }

  private pass(group: PositionLine[], { from, surplus }: Terms = {}): boolean {
    const allocations = this.match(group, surplus);
    if (allocations) this.record(group, allocations, { from, surplus });
    return !!allocations;
  }

  /** A credit for no more than has gone back. */
  private passReturned(credit: PositionLine): boolean {
    const { unbilled } = this.billed.roomFor([credit]);
    const allocations = unbilled.lt(0) && this.match([credit]);
    if (!allocations || quantityOf(allocations).lt(unbilled)) return false;
    this.record([credit], allocations);
    return true;
  }

  /** A credit for no more than an accepted bill billed too much. It lowers that bill's variance. */
  private passAsSurplus(credit: PositionLine): boolean {
    const covers = (bill: PositionLine): boolean =>
      (credit.bill ?? bill) === bill && credit.amount.plus(this.surplus.get(bill)!).gte(0);
    const bill = this.decided("accepted").find(covers);
    if (!bill) return false;
    this.record([credit], []);
    this.surplus.set(bill, this.surplus.get(bill)!.plus(credit.amount));
    Object.assign(this.outcomeOf(credit), { bills: [bill], varianceOn: bill });
    return true;
  }

  /** All these lines together, if need be with what accepted lines have billed beyond what they cleared. */
  private passAll(group: PositionLine[]): boolean {
    if (group.length === 0 || this.pass(group)) return group.length > 0;
    const accepted = [...this.surplus.keys()].filter(({ line }) => isPassed(line));
    const surplus = sumBy(accepted, (each) => this.surplus.get(each)!);
    if (isZero(surplus) || creditsIn(group).length === 0 || !this.pass(group, { surplus })) return false;
    const bearers = new Set([...accepted, ...group]);
    for (const outcome of this.outcomes.values())
      if (bearers.has(outcome.varianceOn)) outcome.varianceOn = accepted[0]!;
    for (const each of accepted) this.surplus.set(each, new Big(0));
    return true;
  }

  /** Credits for a bill that is not to be paid are not to be taken either. */
  private dismiss(bill: PositionLine, credits: PositionLine[]): boolean {
    const left = amountOfAll(credits).plus(this.surplus.get(bill)!);
    if (credits.length === 0 || left.lt(0)) return false;
    this.surplus.set(bill, left);
    for (const credit of credits)
      Object.assign(this.outcomeOf(credit), { status: "dismissed", bills: [bill] });
    this.held = this.held.filter((each) => !credits.includes(each));
    return true;
  }

  private record(group: PositionLine[], allocations: Allocation[], terms: Terms = {}): void {
    const passed = {
      quantity: quantityOf(allocations).toFixed(),
      amount: money(amountOfAll(group).plus(terms.surplus ?? 0)),
      from: terms.from ?? latest(this.day, ...group.map(({ day }) => day)),
    };
    const shares = shareOut(group, allocations);
    const bills = billsIn(group);
    const varianceOn = bills.at(-1) ?? group.at(-1)!;
    for (const each of group) {
      const own = shares.get(each) ?? [];
      Object.assign(this.outcomeOf(each), { status: "cleared", allocations: own, passed, bills, varianceOn });
      this.billed.add(each, own);
    }
    this.held = this.held.filter((each) => !group.includes(each));
  }

  private holdOn(each: PositionLine): Hold {
    const room = this.billed.roomFor([each]);
    const bills = billsIn(this.held);
    if (isCredit(each.line)) {
      const disputed = [...bills, ...this.decided("dismissed")];
      return holdOnCredit(each, disputed, withdrawnBillOf(each, this.position), room, this.tolerances);
    }
    const credits = creditsIn(this.held).filter(({ bill }) => bill === each || (!bill && bills.length === 1));
    return holdOnBill(each, credits, room, this.tolerances);
  }
}

/** Pairs each bill that had cleared goods, and is now held, with one for the same figures that took its place. */
function displacedBills(outcomes: Map<PositionLine, Outcome>): Map<PositionLine, PositionLine> {
  const figures = ({ claim, targets }: PositionLine): string =>
    [claim.quantity, claim.worth, claim.period?.from, ...targets.map(targetKey)].join();
  const pairs = new Map<PositionLine, PositionLine>();
  for (const twins of groupBy(billsIn([...outcomes.keys()]), figures).values()) {
    const displaced = twins.filter(
      (bill) => bill.line.cleared.length > 0 && outcomes.get(bill)!.status === "held",
    );
    const newcomers = twins.filter(
      (bill) => bill.line.cleared.length === 0 && outcomes.get(bill)!.allocations.length > 0,
    );
    for (const [at, bill] of displaced.slice(0, newcomers.length).entries())
      pairs.set(bill, newcomers[at]!).set(newcomers[at]!, bill);
  }
  return pairs;
}

export function heldExcess(position: PositionLine[], tolerances: Tolerances): Big {
  const days = new Map(inLedgerOrder(position).map((each) => [each, each.day]));
  return new NetPosition(position, days, tolerances).excess;
}

/** The outcome of each line that is not withdrawn, in the order in which they were judged. */
export function settlePosition(position: PositionLine[], tolerances: Tolerances): Map<PositionLine, Outcome> {
  const lines = inLedgerOrder(position);
  function settle(swaps?: Map<PositionLine, PositionLine>): Map<PositionLine, Outcome> {
    const days = new Map(lines.map((each) => [swaps?.get(each) ?? each, each.day]));
    return new NetPosition(position, days, tolerances).outcomes;
  }
  const byDate = settle();
  const swaps = displacedBills(byDate);
  if (swaps.size === 0) return byDate;
  // The bill that passed first may have been paid. So it keeps its place, where that changes no figure.
  const swapped = settle(swaps);
  const gist = ({ status, allocations }: Outcome): string => `${status} ${quantityOf(allocations)}`;
  const isSame = lines.every(
    (each) => gist(byDate.get(each)!) === gist(swapped.get(swaps.get(each) ?? each)!),
  );
  return isSame ? swapped : byDate;
}
