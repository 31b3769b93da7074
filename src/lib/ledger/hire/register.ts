/** The hires of an order, and which of them an off-hire ends. */
import Big from "big.js";
import { isTimeUnit } from "../items/units";
import { sumBy, upTo } from "../model/amounts";
import { referenceKey } from "../model/identity";
import type { Day, Decimal, Hire, HireUnit, OffHireShare, OrderLine } from "../model/types";
import { ratePhraseIn } from "../orders/prices";
import { reversalOf, type NoteHistory } from "../receipts/note-history";
import { hireUnitIn, itemsOut } from "./hire";

/** One line of an on-hire note. */
export interface RegisteredHire {
  noteId: string;
  number: string;
  line: number;
  orderLine: number | null;
  /** Its fleet number, or its item code. */
  code: string | null;
  description: string;
  /** It was put on hire with no paper. */
  isKeyed: boolean;
  hire: Hire;
}

/** A note's hires, without those that were undone. */
export function hiresOn(note: NoteHistory): RegisteredHire[] {
  if (reversalOf(note)) return [];
  const heading = { noteId: note.id, number: note.number, isKeyed: note.entries[0].kind === "hire" };
  return note.lines.flatMap(({ hire, orderLine, code, description }, at) =>
    hire && hire.items !== "0" ? [{ ...heading, line: at + 1, orderLine, code, description, hire }] : [],
  );
}

/** Counts the changes to a note's hires. The entries of their cost have no reason, and make no form stale. */
export const hireVersionOf = ({ entries }: NoteHistory): number =>
  entries.filter(({ kind, reason }) => kind === "hire" && reason).length;

/** What an order line's price is for, as the order says it. A price for "4 weeks" is none of our units. */
export function statedHireUnit({
  unit,
  description,
}: Pick<OrderLine, "unit" | "description">): HireUnit | undefined {
  if (!unit || !isTimeUnit(unit)) return hireUnitIn(ratePhraseIn(description) ?? "");
  return Number(/\d+/.exec(unit)?.[0] ?? 1) === 1 ? hireUnitIn(unit) : undefined;
}

/** As the order says it, or else as a person did for an earlier hire on the line. */
export const hireUnitOf = (line: OrderLine, hires: RegisteredHire[]): HireUnit | undefined =>
  statedHireUnit(line) ?? hires.find(({ orderLine }) => orderLine === line.line)?.hire.per;

export const hasCode = ({ code }: Pick<RegisteredHire, "code">, other: string | null): boolean =>
  !!code && !!other && referenceKey(code) === referenceKey(other);

export interface OffHire {
  orderLine: number | null;
  code: string | null;
  day: Day;
  items: Decimal;
}

/**
 * Takes the items off the hires that were out on the day: those with the same fleet number first, then the oldest.
 * `taken` is what other lines of the same note have taken. The shares fall short where too few were out.
 */
export function shareOffHire(
  hires: RegisteredHire[],
  { orderLine, code, day, items }: OffHire,
  taken: OffHireShare[] = [],
): OffHireShare[] {
  let left = new Big(items);
  return hires
    .filter((each) => each.orderLine === orderLine && each.hire.from <= day)
    .sort(
      (a, b) =>
        Number(hasCode(b, code)) - Number(hasCode(a, code)) ||
        a.hire.from.localeCompare(b.hire.from) ||
        a.number.localeCompare(b.number),
    )
    .flatMap(({ noteId, line, hire }) => {
      const gone = taken.filter((share) => share.noteId === noteId && share.line === line);
      const share = upTo(left, itemsOut(hire).minus(sumBy(gone, (each) => each.items)));
      left = left.minus(share);
      return share.gt(0) ? [{ noteId, line, items: share.toFixed() }] : [];
    });
}
