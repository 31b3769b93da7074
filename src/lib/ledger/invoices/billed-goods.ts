import Big from "big.js";
import { sumBy } from "../model/amounts";
import { latest } from "../model/days";
import type { Day, Decimal } from "../model/types";
import { isReceiving, movedBy } from "../receipts/note-history";
import { BilledHire } from "./billed-hire";
import { isAtPriceOf, netClaim, type Room } from "./net-claim";
import { amountOfAll, billsIn, isLumpSum, type PositionLine } from "./positions";
import { areHires, areUnordered, targetKey, type Allocation, type MatchTarget } from "./three-way-match";

const larger = (a: Big, b: Big): Big => (a.gt(b) ? a : b);

/** The most that stood received on any day from this one on. Goods that go back later do not make a bill wrong. */
function receivedFrom({ note, line, terms }: MatchTarget, day: Day): Big {
  const receiving = note.entries.filter(isReceiving);
  return receiving
    .map(({ ledgerDate }) => latest(day, ledgerDate))
    .map((until) => movedBy(note, line, (entry) => isReceiving(entry) && entry.ledgerDate <= until))
    .reduce(larger, new Big(terms.receivedQuantity));
}

const clearedByHand = ({ note, line }: MatchTarget): Big =>
  movedBy(note, line, ({ kind }) => kind === "invoiced_elsewhere" || kind === "written_off").neg();

/** How much of each line of a note the lines of a position have cleared so far. */
export class BilledGoods {
  private readonly billed = new Map<string, { quantity: Big; billedOn: string[] }>();
  private readonly lastDay: Day;
  private billedHire?: BilledHire;
  private readonly passed: PositionLine[] = [];

  constructor(private readonly days: Map<PositionLine, Day>) {
    this.lastDay = [...days.values()].reduce((last, day) => latest(last, day), "");
  }

  /** Hire is billed for certain days, where goods are all alike. */
  private get hire(): BilledHire {
    const periods = [...this.days.keys()].map(({ claim }) => claim.period);
    return (this.billedHire ??= new BilledHire(this.lastDay, periods, clearedByHand));
  }

  /** Returns what it takes on each day. */
  addHire({ invoice, line, claim }: PositionLine, allocations: Allocation[]): Record<Day, Decimal> {
    return this.hire.add(
      allocations,
      invoice.number,
      claim.period,
      line.decision ? line.clearedDays : undefined,
    );
  }

  add(each: PositionLine, allocations: Allocation[]): void {
    if (areHires(allocations.map(({ target }) => target))) return void this.addHire(each, allocations);
    const invoiceNumber = each.invoice.number;
    if (!each.line.decision || each.line.status !== "dismissed") this.passed.push(each);
    for (const { target, quantity } of allocations) {
      const { quantity: before = new Big(0), billedOn = [] } = this.billed.get(targetKey(target)) ?? {};
      const isNew = quantity.gt(0) && !billedOn.includes(invoiceNumber);
      this.billed.set(targetKey(target), {
        quantity: before.plus(quantity),
        billedOn: isNew ? [...billedOn, invoiceNumber] : billedOn,
      });
    }
  }

  /** What is left for these lines to clear, as of the last bill among them. Credits alone go by today. */
  roomFor(group: PositionLine[]): Room {
    // A lump sum names no item, and may be for any that its position has.
    const named = group.every(isLumpSum) ? [...this.days.keys()] : group;
    const distinct = new Map(
      named.flatMap(({ targets }) => targets.map((target) => [targetKey(target), target])),
    );
    const day = latest("", ...billsIn(group).map((bill) => this.days.get(bill)!));
    if (areHires([...distinct.values()])) return this.roomForHire(group, [...distinct.values()], day);
    const rooms = [...distinct].map(([key, target]) => {
      const { quantity = 0, billedOn } = this.billed.get(key) ?? {};
      const byHand = clearedByHand(target);
      const unbilled = new Big(target.terms.receivedQuantity).minus(byHand).minus(quantity);
      const received = day ? receivedFrom(target, day) : new Big(target.terms.receivedQuantity);
      const open = larger(unbilled, received.minus(larger(byHand, new Big(0))).minus(quantity));
      const terms = { ...target.terms, receivedQuantity: received.toFixed() };
      return { unbilled, target: { ...target, terms, open, billedOn } };
    });
    const room = {
      targets: rooms.map(({ target }) => target),
      unbilled: sumBy(rooms, ({ unbilled }) => unbilled),
    };
    return areUnordered(room.targets) && amountOfAll(group).lt(0) ? this.atPaidPrice(room, group) : room;
  }

  /** Goods with no order are credited at one bill's price or else at their net price, and not at their estimate. */
  private atPaidPrice(room: Room, group: PositionLine[]): Room {
    const quantity = sumBy(this.billed.values(), (billed) => billed.quantity);
    if (quantity.lte(0)) return room;
    const [paid, claim] = [sumBy(this.passed, (each) => each.claim.worth), netClaim(group)];
    const bill = billsIn(this.passed).find(
      (each) => isAtPriceOf({ claim }, each) && claim.quantity.abs().lte(each.claim.quantity),
    );
    const price =
      bill && paid.plus(claim.worth).gte(0) ? bill.claim.worth.div(bill.claim.quantity) : paid.div(quantity);
    const terms = { kind: "extra", unitPrice: price.toFixed() } as const;
    const targets = room.targets.map((target) => ({ ...target, terms: { ...target.terms, ...terms } }));
    return { ...room, targets, paid };
  }

  private roomForHire(group: PositionLine[], hires: MatchTarget[], day: Day): Room {
    const periods = billsIn(group).map(({ claim }) => claim.period);
    const rooms = this.hire.roomsFor(hires, periods, day || this.lastDay);
    const targets = hires.map((target, at) => {
      const { open, billed } = rooms[at]!;
      return { ...target, open, terms: { ...target.terms, receivedQuantity: open.plus(billed).toFixed() } };
    });
    return {
      targets,
      unbilled: sumBy(rooms, ({ open }) => open),
      twice: rooms.flatMap(({ twice }) => twice),
    };
  }
}
