/** What a reversed note's returns and corrections become on the note that is posted in its place. */
import Big from "big.js";
import { sameUnit } from "../items/units";
import { isZero, sumBy } from "../model/amounts";
import { isValued, type Decimal } from "../model/types";
import {
  entriesOn,
  firstMoveOf,
  isReceiving,
  type NoteEntry,
  type NoteHistory,
  type NoteHistoryLine,
} from "../receipts/note-history";
import { placeLines, type DocumentLine } from "./place-lines";

/** A line of the new note. `received` is in `receivedUnit`, and null where the line has no value. */
export interface RepostedLine extends DocumentLine {
  received: Decimal | null;
  receivedUnit: string | null;
  unitPrice: Decimal | null;
}

export interface CarriedMovement {
  entry: Pick<NoteEntry, "kind" | "date" | "reason" | "candidateId" | "returnNumber">;
  /** The line's position on the new note. */
  line: number;
  quantity: Decimal;
  summary: string;
}

export interface CarryOver {
  carried: CarriedMovement[];
  /** What has no place on the new note, in words. */
  lost: string[];
}

interface LineHistory {
  first: Big;
  adjustments: Omit<CarriedMovement, "line">[];
  /** Its price may not be the order's: it was changed, or came from an import. */
  hasOwnPrice: boolean;
}

const keptUnit = (line: NoteHistoryLine): string | null => line.item?.unit ?? line.unit;

/** The lines that corrections added to a note. */
export function addedLines(note: NoteHistory): NoteHistoryLine[] {
  return note.lines.slice(note.entries[0].movements.length);
}

/** What a line first brought, and the returns and corrections that followed. */
function adjustmentsOf(note: NoteHistory, line: number): LineHistory {
  const terms = note.lines[line - 1]!;
  const moves = entriesOn(note, line)
    .filter((entry) => isReceiving(entry) && entry.kind !== "reversal")
    .map((entry) => ({
      entry,
      quantity: sumBy(entry.movements, (moved) => (moved.line === line ? moved.quantity : "0")),
    }));
  // An added line's first movement is a correction too, but the new note has that line as its own.
  const later = moves.slice(1).filter(({ entry }) => entry.kind === "return" || entry.kind === "correction");
  const adjustments = later.map(({ entry: { kind, date, reason, candidateId, returnNumber }, quantity }) => {
    const some = [quantity.abs().toFixed(), keptUnit(terms)].filter(Boolean).join(" ");
    const how =
      kind === "return"
        ? `returned on ${date}`
        : quantity.lt(0)
          ? "taken off by a correction"
          : "added by a correction";
    const summary = `${some} of “${terms.description}” ${how}`;
    return {
      entry: { kind, date, reason, candidateId, returnNumber },
      quantity: quantity.toFixed(),
      summary,
    };
  });
  const first = sumBy(moves, (move) => (later.includes(move) ? "0" : move.quantity));
  return {
    first,
    adjustments,
    hasOwnPrice: moves.some(({ entry }) => ["price", "match", "opening"].includes(entry.kind)),
  };
}

/** A correction is carried only where the new line brings what the old one first did. Another figure replaces it. */
export function planCarryOver(reversed: NoteHistory, lines: RepostedLine[]): CarryOver {
  const successors = new Map([...placeLines(reversed, lines)].map(([line, place]) => [place, line]));
  const plan: CarryOver = { carried: [], lost: [] };
  for (const [at, terms] of reversed.lines.entries()) {
    const move = firstMoveOf(reversed, at + 1);
    if (move && (move.from.siteId !== terms.siteId || terms.costCode))
      plan.lost.push(`the move of “${terms.description}” to another job or cost code`);
    if (!isValued(terms)) continue;
    const { first, adjustments, hasOwnPrice } = adjustmentsOf(reversed, at + 1);
    const [successor, unit] = [successors.get(at + 1), keptUnit(terms)];
    if (!successor && addedLines(reversed).includes(terms))
      plan.lost.push(`the line “${terms.description}”, which a correction added`);
    if (successor && hasOwnPrice && !new Big(successor.unitPrice ?? 0).eq(terms.unitPrice ?? 0))
      plan.lost.push(`the price of ${terms.unitPrice} for “${terms.description}”`);
    if (!successor?.received || (unit && successor.receivedUnit && !sameUnit(unit, successor.receivedUnit))) {
      plan.lost.push(...adjustments.map(({ summary }) => summary));
      continue;
    }
    const corrected = first.plus(
      sumBy(adjustments, ({ entry, quantity }) => (entry.kind === "return" ? "0" : quantity)),
    );
    let left = new Big(successor.received);
    for (const adjustment of adjustments) {
      const isReplaced = adjustment.entry.kind === "correction" && !first.eq(successor.received);
      if (isZero(adjustment.quantity) || (isReplaced && corrected.eq(successor.received))) continue;
      if (isReplaced || left.plus(adjustment.quantity).lt(0)) plan.lost.push(adjustment.summary);
      else {
        left = left.plus(adjustment.quantity);
        plan.carried.push({ ...adjustment, line: lines.indexOf(successor) + 1 });
      }
    }
  }
  return plan;
}
