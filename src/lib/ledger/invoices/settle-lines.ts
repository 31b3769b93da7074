/** Works out the positions of some invoice lines, and brings the lines and their notes' histories into step. */
import Big from "big.js";
import { money, sumBy } from "../model/amounts";
import { ledgerDay } from "../model/days";
import { identityOf } from "../receipts/note-history";
import type { UnitOfWork } from "../storage/unit-of-work";
import { billedBeside, keepBookings, openFor } from "./bookings";
import { areShares, clearLine, unclearLine } from "./clear-lines";
import { isPassed, paidBeyondAccrual, quotesNoNote } from "./invoice";
import { positionsOf } from "./loose-lines";
import type { MatchContext } from "./match-context";
import { settlePosition, type Outcome } from "./net-position";
import { toPositionLines, clearedBy, type LineOfInvoice, type PositionLine } from "./positions";
import { priceUnordered } from "./price-unordered";
import { withRefunds } from "./refunds";
import { setOffsOf } from "./set-offs";
import { areHires, tolerancesIn, quantityOf, type Tolerances } from "./three-way-match";

/** An accepted line clears what is open when it first meets its notes, and a passed charge once a note has it. */
function meetNotes(work: UnitOfWork, each: PositionLine, all: PositionLine[]): void {
  const { invoice, line, notes, targets } = each;
  const noteIds = notes.map((note) => note.id);
  const hasOtherNotes = line.noteIds.join() !== noteIds.join();
  const mayClearMore = (): boolean =>
    !line.setOffs[0] && quantityOf(clearedBy(each)).lt(each.claim.quantity) && openFor(each, all).length > 0;
  // One that quotes no note may have been given further deliveries, or others.
  const isReplaced =
    line.status === "accepted" &&
    !!line.cleared[0] &&
    quotesNoNote(line) &&
    (hasOtherNotes || mayClearMore());
  if (isReplaced) unclearLine(work, invoice, line);
  if (
    line.status === "accepted" &&
    line.cleared.length === 0 &&
    (line.coding || hasOtherNotes || isReplaced)
  ) {
    const allocations = openFor(each, all);
    delete line.clearedDays;
    if (areHires(targets)) line.clearedDays = billedBeside(each, all).addHire(each, allocations);
    clearLine(work, invoice, line, { allocations, targets });
  }
  line.noteIds = noteIds;
}

function applyOutcome(work: UnitOfWork, each: PositionLine, outcome: Outcome): void {
  const { invoice, line, targets } = each;
  const { status, hold, allocations } = outcome;
  const { closedThrough } = work.change.masterData;
  const passed = outcome.passed && { ...outcome.passed, from: ledgerDay(outcome.passed.from, closedThrough) };
  const before = line.passed;
  const stands =
    passed &&
    before &&
    ledgerDay(before.from, closedThrough) === passed.from &&
    areShares(line.cleared, allocations);
  if (!stands) unclearLine(work, invoice, line);
  if (!stands && passed) clearLine(work, invoice, line, { allocations, targets }, passed.from);
  line.passed = stands ? { ...passed, from: before.from } : passed;
  if (passed && !stands) line.formerHold = hold ?? line.hold ?? line.formerHold;
  Object.assign(line, {
    status,
    isRefund: outcome.isRefund,
    hold: status === "held" ? hold : null,
    overbilled: outcome.overbilled?.gt(0) ? money(outcome.overbilled) : undefined,
    // A credit for a passed charge comes off the same cost.
    coding: outcome.varianceOn.line.decision ? outcome.varianceOn.line.coding : undefined,
  });
}

/** `pricing` are the lines whose difference is in the cost of their goods, and so is no variance. */
function moveVariances(outcomes: Map<PositionLine, Outcome>, pricing: Set<PositionLine>): void {
  const variances = new Map<PositionLine, Big>();
  for (const [each, { varianceOn }] of outcomes) {
    const { line, amount } = each;
    const own =
      isPassed(line) && !pricing.has(each)
        ? amount.minus(sumBy(line.cleared, (share) => share.amount))
        : new Big(0);
    variances.set(varianceOn, own.plus(variances.get(varianceOn) ?? 0));
  }
  for (const each of outcomes.keys()) {
    const missing = new Big(variances.get(each) ?? 0).minus(paidBeyondAccrual(each.line));
    if (!isPassed(each.line)) each.line.varianceMoved = "0";
    else if (!missing.eq(0)) each.line.varianceMoved = money(missing.plus(each.line.varianceMoved));
  }
}

/** The lines as they stand against the notes that `work` holds. */
export const positionLinesIn = (
  work: UnitOfWork,
  lines: LineOfInvoice[],
  context?: MatchContext,
): PositionLine[] =>
  toPositionLines(lines, work.loadedUnreversed(), new Set(work.notes.all().map(identityOf)), context);

/** `lines` are whole positions, and `work` holds all their notes. Doing it again changes nothing. */
export function settleLines(
  work: UnitOfWork,
  lines: LineOfInvoice[],
  context?: MatchContext,
): PositionLine[] {
  const tolerancesOf = (position: PositionLine[]): Tolerances =>
    tolerancesIn(position[0]!.invoice.currency, work.change.masterData);
  const all = positionLinesIn(work, lines, context);
  for (const each of all) if (!each.invoice.withdrawn) meetNotes(work, each, all);

  const settled = positionsOf(all, tolerancesOf).map((position) =>
    withRefunds(settlePosition(position, tolerancesOf(position))),
  );
  for (const { line } of all) line.setOffs = [];
  for (const outcomes of settled)
    for (const [each, outcome] of outcomes) if (!each.line.decision) applyOutcome(work, each, outcome);
  const positions = settled.map((outcomes) => [...outcomes.keys()]);
  const pricing = priceUnordered(work, positions);
  for (const outcomes of settled) {
    moveVariances(outcomes, pricing);
    for (const [{ line }, setOffs] of setOffsOf(outcomes)) line.setOffs.push(...setOffs);
  }
  for (const each of positions.flat()) keepBookings(work, each, all);
  return all;
}
