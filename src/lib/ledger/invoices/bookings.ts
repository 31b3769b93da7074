/** Goods whose invoice is in the accounts are booked until they clear, so that the journal does not accrue them too. */
import Big from "big.js";
import { isZero } from "../model/amounts";
import { latest, ledgerDay } from "../model/days";
import type { Day } from "../model/types";
import type { UnitOfWork } from "../storage/unit-of-work";
import { BilledGoods } from "./billed-goods";
import { allocateOpen, endBookings, resumeBookings, setBookings } from "./clear-lines";
import { allocateAmount, goodsInDispute } from "./find-goods";
import { targetsOf } from "./find-targets";
import {
  isInAccounts,
  isCredit,
  isPassed,
  netOf,
  passedOn,
  quotedIdentities,
  quotedNumbers,
  type Invoice,
  type InvoiceLine,
} from "./invoice";
import { clearedBy, inLedgerOrder, type PositionLine } from "./positions";
import {
  allocate,
  areHires,
  targetsOn,
  claimOf,
  receivedOf,
  type Allocation,
  type MatchTarget,
} from "./three-way-match";

const inOwnCurrency = ({ claim, targets }: PositionLine): MatchTarget[] =>
  targets.filter(({ note }) => note.currency === claim.currency);

/** What the other lines stand to have cleared of a line's hires. */
export function billedBeside(each: PositionLine, all: PositionLine[]): BilledGoods {
  const others = all.filter(
    (other) => other !== each && other.notes.some((note) => each.notes.includes(note)),
  );
  const billed = new BilledGoods(new Map([each, ...others].map((line) => [line, line.day])));
  for (const other of inLedgerOrder(others)) billed.add(other, clearedBy(other));
  return billed;
}

/** As much of a line as is open on its notes now, in its own currency and whatever its price. */
export function openFor(each: PositionLine, all: PositionLine[]): Allocation[] {
  if (areHires(inOwnCurrency(each)))
    return allocateOpen(each.claim, billedBeside(each, all).roomFor([each]).targets);
  return allocateOpen(
    each.claim,
    inOwnCurrency(each).map(({ note, line }) => targetsOn(note).find((now) => now.line === line)!),
  );
}

/** A report takes no more of a booking than is open on its day, so a bill books all that it claims of what came. */
function claimedBy(work: UnitOfWork, each: PositionLine, all: PositionLine[]): Allocation[] {
  const { line, notes } = each;
  if (line.awaitsNotes || (!isCredit(line) && notes.length === 0 && quotedNumbers(line).length > 1))
    return claimedSoFar(work, each);
  if (each.targets.length === 0) return goodsInDispute(work, each, all);
  return isCredit(line) || areHires(each.targets)
    ? openFor(each, all)
    : allocate(each.claim, inOwnCurrency(each), receivedOf);
}

/** What a bill claims of those of its notes that have come. The rest of a ticked total is for any of their goods. */
function claimedSoFar(work: UnitOfWork, { invoice, line }: PositionLine): Allocation[] {
  const unreversed = work.loadedUnreversed();
  const onNotes = quotedIdentities(invoice, line)
    .flatMap((identity) => unreversed.get(identity) ?? [])
    .flatMap(targetsOn)
    .filter(({ note, terms }) => note.currency === invoice.currency && !terms.hire);
  if (!line.awaitsNotes) {
    const targets = targetsOf(line, onNotes);
    return allocate(claimOf(line, invoice.currency, targets), targets, receivedOf);
  }
  return allocateAmount(new Big(line.amount), onNotes, receivedOf);
}

/** The day from which a line is passed, or is dismissed and credited in full. Null while it is in dispute. */
function settledOn(invoice: Invoice, line: InvoiceLine): Day | null {
  if (isPassed(line)) return passedOn(invoice, line);
  if (line.status === "held" || !isZero(netOf(line))) return null;
  return latest(invoice.ledgerDate, ...line.setOffs.map(({ ledgerDate }) => ledgerDate));
}

/** The lines whose bookings may change when their invoice goes into the accounts, or comes out. */
export const bookableLines = (invoice: Invoice): InvoiceLine[] =>
  invoice.lines.filter((line) => settledOn(invoice, line) !== invoice.ledgerDate);

/** Brings a line's bookings into step with it. Doing it again changes nothing. */
export function keepBookings(work: UnitOfWork, each: PositionLine, all: PositionLine[]): void {
  const { invoice, line } = each;
  const until = settledOn(invoice, line);
  if (!isInAccounts(invoice)) {
    if (!line.booked) resumeBookings(work, invoice, line);
    const goods = (): Allocation[] =>
      each.targets[0] ? openFor(each, all) : goodsInDispute(work, each, all);
    return setBookings(work, invoice, line, line.booked && line.status === "held" ? goods() : []);
  }
  if (!until) {
    resumeBookings(work, invoice, line);
    return setBookings(work, invoice, line, claimedBy(work, each, all));
  }
  // It went to the accounts after its credit note had come, and is there from its own, earlier date.
  const isLate = ledgerDay(invoice.ledgerDate, work.change.masterData.closedThrough) < until;
  if (isLate && !line.endedBookings && line.bookings.length === 0)
    setBookings(work, invoice, line, claimedBy(work, each, all));
  endBookings(work, invoice, line, until);
}
