/** Decides whether a note's figure surely counts what its order line counts. */
import Big from "big.js";
import type { Decimal, OrderLine } from "../model/types";
import { orderExpects } from "../orders/outstanding";
import type { NoteItem } from "./matching/note-rules";
import { parseDescription } from "./matching/parse-description";
import { lengthInMetres } from "./matching/sizes";
import { measureOf, sameUnit, toOrderUnit } from "./units";

/** Why a figure could count something else than the order line does. */
export type UnitDoubt = "weight" | "pack" | "length" | "thousand" | "load" | "unknown_unit";

export interface UnitReading {
  /** Whether the figure converts, by a conversion or one for one. */
  converts: boolean;
  doubt: UnitDoubt | null;
}

/** One side's way of counting. */
interface Side {
  unit: string | null;
  quantity: Decimal | null;
  description: string;
  packSize: number | null;
  metres: number | null;
}

const SHORTEST_COIL_METRES = 25;
const USUAL_PACK_SIZES = [50, 100, 200, 250, 500, 1000];

function sideOf(description: string, unit: string | null, quantity: Decimal | null): Side {
  const { packSize, sizes } = parseDescription(description);
  return {
    description,
    unit,
    quantity,
    packSize: packSize === 1 ? null : packSize,
    metres: lengthInMetres(sizes),
  };
}

export const packSizeOf = (description: string): number | null => sideOf(description, null, null).packSize;

const measure = ({ unit }: Side): string | null => (unit ? measureOf(unit) : null);
const isEach = ({ unit }: Side): boolean => unit !== null && sameUnit(unit, "each");
const isVague = (side: Side): boolean => side.unit === null || isEach(side);
const isMultiple = (quantity: Decimal | null, of: number): boolean =>
  quantity !== null && new Big(quantity).mod(of).eq(0);

/** Whether the wording has the unit as a word of its own. The "t" of "20 t" is a size. */
function namesUnit({ description }: Side, unit: string): boolean {
  const words = description.replace(/[\d.]+ ?\p{L}+/gu, " ").split(/[^\p{L}\d]+/u);
  return words.some((word) => word.length > 2 && sameUnit(word, unit));
}

/**
 * Whether a side surely counts whole packs. 5 of "nuts (100)" can only be boxes, while 200 could be the nuts
 * themselves.
 */
function countsPacks(side: Side, other: Side): boolean {
  if (!isVague(side)) return measure(side) === "pack" || measure(side) === "piece";
  if (side.packSize !== null) return side.quantity !== null && !isMultiple(side.quantity, side.packSize);
  if (other.unit === null || measure(other) !== "pack") return false;
  // A box of cable holds its length.
  const isCoil = side.metres !== null && side.metres >= SHORTEST_COIL_METRES;
  return namesUnit(side, other.unit) || (isCoil && !isMultiple(side.quantity, side.metres!));
}

function doubtAboutPacks(note: Side, order: Side, isExpected: boolean): UnitDoubt | null {
  if (!isVague(note) && !isVague(order)) return null;
  const sides = [note, order];
  if (sides.some((side) => side.packSize !== null || measure(side) === "pack")) {
    // Both count the same pack in the same way, whichever way that is.
    const agree = sides.every(isVague) && note.packSize === order.packSize && isExpected;
    // Nobody orders 6 single pieces of what comes in hundreds.
    const fewOrdered =
      note.packSize !== null &&
      order.packSize === null &&
      countsPacks(note, order) &&
      (isExpected || new Big(order.quantity ?? note.packSize).times(10).lte(note.packSize));
    // A handful of bags is no handful of what is in them.
    const fewOfOrderedPack =
      !isVague(order) &&
      order.packSize !== null &&
      note.unit === null &&
      isExpected &&
      new Big(note.quantity!).lt(order.packSize / 2);
    return agree || fewOrdered || fewOfOrderedPack || (countsPacks(note, order) && countsPacks(order, note))
      ? null
      : "pack";
  }
  // 8 against an order for 800 looks like 8 packs of 100.
  const fillsOrder = (size: number): boolean => new Big(note.quantity!).times(size).eq(order.quantity ?? -1);
  return note.unit === null &&
    isVague(order) &&
    isMultiple(note.quantity, 1) &&
    USUAL_PACK_SIZES.some(fillsOrder)
    ? "pack"
    : null;
}

/** For a line on which the note or the order names no unit. */
function doubtAboutMissingUnit(note: Side, order: Side, isExpected: boolean): UnitDoubt | null {
  const [named, bare] = note.unit === null ? [order, note] : [note, order];
  if (named.unit !== null && bare === order && namesUnit(order, named.unit)) return null;
  if (note.unit !== null && measure(note) === null) return "unknown_unit";
  if (measure(named) === "mass") return "weight";
  if (measure(named) === "count" && !isEach(named)) return "thousand";
  if (bare === order && new Big(note.quantity!).gte(new Big(order.quantity ?? note.quantity!).times(100)))
    return "thousand";
  const byLoad = (side: Side): boolean => namesUnit(side, "load") || sameUnit(side.unit ?? "", "load");
  if (byLoad(order) && !byLoad(note) && !(note.unit === null && new Big(note.quantity!).eq(1))) return "load";
  if (isExpected) return null;

  const metres = note.metres ?? order.metres;
  if (metres === null || metres === 1) return null;
  // Beside metres, a bare figure may count lengths. Beside lengths, it may be metres if it makes whole lengths.
  if (measure(named) === "length" || measure(named) === "area") return "length";
  return bare.unit === null && isMultiple(bare === note ? note.quantity : order.quantity, metres)
    ? "length"
    : null;
}

/** For two units that have no conversion: whether one of the note's may be one of the order's. */
function readUnrelatedUnits(note: Side, order: Side, isExpected: boolean): UnitReading {
  const measures = [note, order].map(measure);
  if (measures.includes(null)) return { converts: true, doubt: "unknown_unit" };
  const bothPacks = countsPacks(note, order) && countsPacks(order, note);
  // "Each" of a box of 100 is that box.
  if (isEach(note) || isEach(order)) return { converts: measures.includes("pack") && bothPacks, doubt: null };
  const samePack = note.packSize !== null && note.packSize === order.packSize;
  const sameLevel =
    measures[0] === measures[1] && ![note, order].some(({ unit }) => sameUnit(unit!, "pallet"));
  return { converts: bothPacks && isExpected && (samePack || sameLevel), doubt: null };
}

export function readUnit(item: NoteItem & { quantity: Decimal }, line: OrderLine): UnitReading {
  const hasOwnConversion = line.conversions.some(({ unit }) => item.unit && sameUnit(unit, item.unit));
  if (hasOwnConversion) return { converts: true, doubt: null };
  const note = sideOf(item.description, item.unit || null, item.quantity);
  const order = sideOf(line.description, line.unit || null, line.ordered);
  const isExpected = [item.quantity, item.ordered ?? null].some((figure) => orderExpects(line, figure));

  if (toOrderUnit(item.quantity, item.unit, line) === null)
    return readUnrelatedUnits(note, order, isExpected);
  const isMissing = note.unit === null || order.unit === null;
  const doubt =
    (isMissing ? doubtAboutMissingUnit(note, order, isExpected) : null) ??
    doubtAboutPacks(note, order, isExpected);
  return { converts: true, doubt };
}
