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
import type { Lesson } from "../../../model/lessons";
import type { CheckInput, NoteAssessment, NoteLine } from "../assessment";
import { matchNote, supplierNameOf, type NoteLineMatch } from "../matching/match-note";
import type { TypedLine } from "../typed";
import { ACCESSORY } from "./words";

/** What a clerk says that the note is, or else what it calls itself. */
export function hireKindOf({ typed, extracted }: Pick<CheckInput, "typed" | "extracted">): HireKind | null {
  return typed.hireKind ?? (isHireKind(extracted.kind) ? extracted.kind : null);
}

/** A plain ticket for an hourly line is a time sheet, which starts no hire. */
export function hireUnitFor(
  line: OrderLine,
  typed: TypedLine | undefined,
  input: CheckInput,
): HireUnit | undefined {
  const unit = hireUnitOf(line, input.hires ?? []) ?? (isHire(line) ? undefined : typed?.hirePer);
  return unit === "hour" && !hireKindOf(input) ? undefined : unit;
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

/** A machine's buckets and keys are listed under it, with no fleet number and on no order line. */
export function markAccessories(
  lines: NoteLine[],
  typedOn: (at: number) => TypedLine | undefined,
  input: CheckInput,
): NoteLine[] {
  const { typed, header, referenceData } = input;
  // They match no order line, so only a person can say that they cost nothing.
  const isInRate =
    typed.accessoriesInRate ||
    referenceData.lessons.some(
      ({ kind, supplierId }) => kind === "accessories" && supplierId === header.supplierId,
    );
  let isUnderMachine = false;
  return lines.map((line, at) => {
    const isAccessory =
      isUnderMachine && line.orderLine === null && !line.code && ACCESSORY.test(line.description);
    isUnderMachine = isAccessory || !!line.hirePer;
    if (!isAccessory || line.proposed !== undefined) return line;
    const own = typedOn(at);
    if (own) return own.orderLine === null && !own.unitPrice ? { ...line, isAccessory } : line;
    return { ...line, isAccessory, ...(isInRate && { quantity: "0", received: "0" }) };
  });
}

/** A person who posts an accessory without pricing or matching it has said that it is in the rate. */
export function accessoryLessons({ header, lines }: NoteAssessment): Lesson[] {
  const { supplierId } = header;
  return supplierId && lines.some((line) => line.isAccessory) ? [{ supplierId, kind: "accessories" }] : [];
}
