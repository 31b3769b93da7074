/** Finds a position for the lines that name no item: lump sums, and differences in a ticked invoice's total. */
import type Big from "big.js";
import { groupBy, isZero, sumBy, upTo } from "../model/amounts";
import { namesCharge } from "./billed-wording";
import { heldExcess, settlePosition } from "./net-position";
import {
  amountOfAll,
  billsIn,
  creditsIn,
  groupByItem,
  inLedgerOrder,
  isLumpSum,
  type PositionLine,
} from "./positions";
import type { Tolerances } from "./three-way-match";

type Position = PositionLine[];
type TolerancesOf = (position: Position) => Tolerances;

const countHeld = (position: Position, tolerancesOf: TolerancesOf): number =>
  [...settlePosition(position, tolerancesOf(position)).values()].filter(({ status }) => status === "held")
    .length;

/** Whether a bill is for one of the notes that a lump sum names. */
const isOnNotesOf =
  ({ notes, invoice }: PositionLine) =>
  (bill: PositionLine): boolean =>
    bill.invoice.currency === invoice.currency && bill.notes.some((note) => notes.includes(note));

interface Overbilled {
  position: Position;
  excess: Big;
}

/**
 * Gives each position as much of the lump sums as it bills too much. A sum that fits one exactly goes to it, and
 * the earliest go together, so that a later credit does not move the day on which an item was released.
 */
function shareOut(lumps: PositionLine[], overbilled: Overbilled[]): Map<Position, PositionLine[]> {
  const left = new Map(inLedgerOrder(lumps).map((lump) => [lump, lump.amount]));
  const parts = new Map(overbilled.map(({ position }) => [position, [] as PositionLine[]]));
  for (const isExactOnly of [true, false])
    for (const { position, excess } of overbilled)
      for (const [lump, rest] of left) {
        const wanted = amountOfAll(parts.get(position)!).plus(excess).neg();
        const amount = upTo(rest, wanted);
        if (isZero(amount) || (isExactOnly && !rest.eq(wanted))) continue;
        parts.get(position)!.push({ ...lump, amount, claim: { ...lump.claim, worth: amount } });
        left.set(lump, rest.minus(amount));
      }
  return parts;
}

const firstDay = (position: Position): string => inLedgerOrder(position)[0]!.day;

/**
 * Splits a note's lump sums among several items, where they come to just what is billed too much on that note, or
 * else on an invoice for it. Returns the positions with the parts in place of those sums.
 */
function splitLumpSums(positions: Position[], tolerancesOf: TolerancesOf): Position[] {
  const excesses = new Map<Position, Big>();
  function partsFor(lumps: PositionLine[], items: Position[]): Map<Position, PositionLine[]> | null {
    if (items.length < 2) return null;
    for (const item of items)
      if (!excesses.has(item)) excesses.set(item, heldExcess(item, tolerancesOf(item)));
    const overbilled = items
      .map((position) => ({ position, excess: excesses.get(position)! }))
      .filter(({ excess }) => excess.gt(0))
      .sort((a, b) => firstDay(a.position).localeCompare(firstDay(b.position)));
    const left = sumBy(overbilled, ({ excess }) => excess).plus(amountOfAll(lumps));
    if (overbilled.length < 2 || !isZero(left)) return null;
    const parts = shareOut(lumps, overbilled);
    return [...parts].every(([item, own]) => countHeld([...item, ...own], tolerancesOf) === 0) ? parts : null;
  }

  const billing = (test: (bill: PositionLine) => boolean): Position[] =>
    positions.filter((position) => billsIn(position).some(test));
  const undecided = positions
    .flat()
    .filter((each) => isLumpSum(each) && !each.invoice.withdrawn && !each.line.decision);
  const byNote = groupBy(undecided, ({ invoice, notes }) =>
    [invoice.currency, ...notes.map(({ id }) => id)].join(),
  );
  const split = new Set<PositionLine>();
  for (const lumps of byNote.values()) {
    const isOnNote = isOnNotesOf(lumps[0]);
    const onNote = billing(isOnNote);
    const invoices = new Set(
      billsIn(onNote.flat())
        .filter(isOnNote)
        .map(({ invoice }) => invoice),
    );
    const onInvoices = [...invoices].map((invoice) => billing((bill) => bill.invoice === invoice));
    const parts = [onNote, ...onInvoices].map((items) => partsFor(lumps, items)).find(Boolean);
    if (!parts) continue;
    for (const [item, own] of parts) {
      item.push(...own);
      excesses.delete(item);
    }
    for (const lump of lumps) split.add(lump);
  }
  return positions
    .map((position) => position.filter((each) => !split.has(each)))
    .filter(({ length }) => length > 0);
}

/** Moves the lines of each position that has no item of its own into the position that `choose` gives. */
function adopt(
  positions: Position[],
  isLoose: (position: Position) => boolean,
  choose: (loose: Position, others: Position[]) => Position | undefined,
): Position[] {
  const others = positions.filter((position) => !isLoose(position));
  const left = positions.filter(isLoose).filter((loose) => !choose(loose, others)?.push(...loose));
  return [...others, ...left];
}

/** A ticked invoice's excess lies on any of its notes, so a credit that quotes one of them may answer it. */
function forDifference(loose: Position, others: Position[]): Position | undefined {
  const { invoice } = billsIn(loose)[0]!;
  const freeCredits = (position: Position): PositionLine[] => creditsIn(position).filter(({ bill }) => !bill);
  const credited = others.filter(
    (position) =>
      freeCredits(position).length > 0 && billsIn(position).some((bill) => bill.invoice === invoice),
  );
  const cancels = (position: Position): boolean => amountOfAll([...loose, ...freeCredits(position)]).eq(0);
  return credited.find(cancels) ?? credited[0];
}

/** Each line is in one position, except a lump sum that is split, which has a part in several. */
export function positionsOf(lines: PositionLine[], tolerancesOf: TolerancesOf): Position[] {
  const held = (position: Position): number => countHeld(position, tolerancesOf);

  /** Of the items that are billed on its note, the one that it does most to put right. */
  function forLumpSum(lump: Position, others: Position[]): Position | undefined {
    const billed = others.filter((position) => billsIn(position).some(isOnNotesOf(lump[0]!)));
    const released = (position: Position): number => held(position) - held([...position, ...lump]);
    const isLike = ([first]: Position): number => Number(first!.isCharge && namesCharge(lump[0]!.line));
    return billed.toSorted(
      (a, b) => released(b) - released(a) || isLike(b) - isLike(a) || held(b) - held(a),
    )[0];
  }

  const isLump = (position: Position): boolean => position.every(isLumpSum);
  const isDifference = (position: Position): boolean =>
    billsIn(position).some(({ line }) => line.isDifference);
  const items = splitLumpSums(groupByItem(lines), tolerancesOf);
  return adopt(adopt(items, isLump, forLumpSum), isDifference, forDifference);
}
