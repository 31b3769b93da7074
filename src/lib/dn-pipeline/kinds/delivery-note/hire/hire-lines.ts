/** Which lines of a hire note are hire, and of which order line. */
import {
  hasCode,
  hiredThing,
  hireUnitOf,
  isHire,
  isRunning,
  withoutHireWords,
  type HireUnit,
  type NoteItem,
  type OrderLine,
} from "@/lib/ledger/pure";
import { isHireKind, type HireKind } from "../../../model/fields";
import type { CheckInput, NoteLine } from "../assessment";
import { matchNote, supplierNameOf, type NoteLineMatch } from "../matching/match-note";
import type { TypedLine } from "../typed";
import { ACCESSORY } from "./words";

/** What a clerk says that the note is, or else what it calls itself. */
export function hireKindOf({ typed, extracted }: Pick<CheckInput, "typed" | "extracted">): HireKind | null {
  return typed.hireKind ?? (isHireKind(extracted.kind) ? extracted.kind : null);
}

export function hireUnitFor(
  line: OrderLine,
  typed: TypedLine | undefined,
  { hires = [] }: CheckInput,
): HireUnit | undefined {
  return hireUnitOf(line, hires) ?? (isHire(line) ? undefined : typed?.hirePer);
}

/** Whether a line is priced by time, and so is no delivery. */
export const isHired = ({ line, orderLine }: { line: NoteLine; orderLine: OrderLine | undefined }): boolean =>
  !!orderLine && (isHire(orderLine) || !!line.hirePer);

/** Matches what is left of a hire note: by the fleet number of what is out, or by the thing itself. */
export function matchHired(items: NoteItem[], matches: NoteLineMatch[], input: CheckInput): NoteLineMatch[] {
  const { order, referenceData, hires = [] } = input;
  if (!order || !hireKindOf(input)) return matches;
  const lines = order.lines.map((line) => ({ ...line, description: withoutHireWords(line.description) }));
  const things = items.map((item) => ({
    ...item,
    description: hiredThing(
      item.description,
      lines.map(({ description }) => description),
    ),
  }));
  const byThing = matchNote(things, { ...order, lines }, [], supplierNameOf(order, referenceData));
  return matches.map((match, at) => {
    const out = hires.filter((each) => hasCode(each, items[at]!.code) && isRunning(each.hire));
    const [byCode, other] = new Set(
      hireKindOf(input) === "off_hire" ? out.map(({ orderLine }) => orderLine) : [],
    );
    const orderLine = (other === undefined ? byCode : null) ?? match.orderLine ?? byThing[at]!.orderLine;
    return orderLine === null ? match : { ...match, orderLine, proposed: null };
  });
}

/** A machine's buckets and keys are listed under it, with no fleet number and on no order line. They are in its rate. */
export function withoutAccessories(lines: NoteLine[], isTyped: (at: number) => boolean): NoteLine[] {
  let isUnderMachine = false;
  return lines.map((line, at) => {
    const isLoose = line.orderLine === null && line.proposed === undefined && !line.code && !isTyped(at);
    if (isUnderMachine && isLoose && ACCESSORY.test(line.description))
      return { ...line, quantity: "0", received: "0" };
    isUnderMachine = !!line.hirePer;
    return line;
  });
}
