import { astrayTyping, DOUBT_CURES, READING_TRIGGERS } from "../../../check/common-checks";
import { finding, found } from "../../../check/define-check";
import { lineSources } from "../../../check/line-source";
import { fold } from "../../../layout/text/fold";
import type { Finding } from "../../../model/assessment";
import { isHireKind, type HireKind, type PrintedKind, type Doubt } from "../../../model/fields";
import { MAX_NOTE_LINES, type TypedLine } from "../typed";
import { MATCHING_TRIGGERS, defineNoteCheck, doubtMessage, type CheckContext } from "./context";

const KIND_NAMES: Record<Exclude<PrintedKind, "delivery_note" | HireKind>, string> = {
  invoice: "an invoice",
  credit_note: "a credit note",
  returns_note: "a returns note",
  statement: "a statement",
  other: "some other document",
};

export const documentKind = defineNoteCheck({
  triggers: [...READING_TRIGGERS, "lines"],
  run: ({ extracted: { kind, title }, typed }) =>
    found(
      kind !== "delivery_note" &&
        !isHireKind(kind) &&
        !typed.hireKind &&
        finding("not_a_delivery_note", {
          cure: "explain",
          message:
            kind === "returns_note" && title
              ? `This is headed “${title}”. If you collected these goods from the supplier, say why it counts as a delivery note. If the supplier took them back, enter the return.`
              : `This ${title ? `is headed “${title}”` : `reads as ${KIND_NAMES[kind]}`}. Reject it, or say why it counts as a delivery note.`,
        }),
    ),
});

function findingOfDoubt(doubt: Doubt, context: CheckContext): Finding | null {
  const { lines, typed, pageIds, extracted, order } = context;
  const { reason, message } = doubt;
  const cure = DOUBT_CURES[reason];
  if (doubt.isAboutDate && typed.date !== undefined) return null;
  if (doubt.line === undefined)
    return finding(reason, {
      cure,
      message,
      about: doubt.page === undefined ? pageIds : [pageIds[doubt.page]],
    });

  const at = lines.findIndex((line) => line.extractedIndex === doubt.line);
  const line = lines[at];
  const change = typed.lines?.find(({ source }) => source === line?.source);
  // Removing the line, or typing its quantity, answers whatever was in doubt about it.
  if (!line || change?.quantity !== undefined || change?.rejected !== undefined) return null;
  const ordered = fold(order?.lines.find((each) => each.line === line.orderLine)?.description ?? "");
  if (doubt.warnings?.every((word) => ordered.includes(word))) return null;
  // A row with no quantity has a finding of its own, unless a lesson says that it is no goods.
  if (reason === "row_not_understood" && !extracted.lines[doubt.line]?.quantity) return null;
  // The key leaves the name out, so that stored acceptances still hold.
  const unnamed = finding(reason, { cure, message, line: at, about: [line.source, line.quantity] });
  return { ...unnamed, message: doubtMessage(doubt, context) };
}

export const pageDoubts = defineNoteCheck({
  triggers: MATCHING_TRIGGERS,
  run: (context) => found(...context.extracted.doubts.map((doubt) => findingOfDoubt(doubt, context))),
});

export const lineCount = defineNoteCheck({
  triggers: [...READING_TRIGGERS, "lines"],
  run: ({ lines, deliveries, extracted }) =>
    found(
      deliveries.length === 0 &&
        finding("no_lines", {
          cure: "mend",
          message: "No delivered goods were found on it. Add the lines, or reject the note.",
        }),
      Math.max(lines.length, extracted.lines.length) > MAX_NOTE_LINES &&
        finding("too_many_lines", {
          cure: "mend",
          message: `A note can have at most ${MAX_NOTE_LINES} lines. Split its pages into several notes.`,
        }),
    ),
});

function describeChange(line: TypedLine): string {
  if (line.removed) return "removed";
  const parts = {
    code: line.code,
    description: line.description,
    quantity: line.quantity,
    rejected: line.rejected,
    unit: line.unit,
    "order line": line.orderLine,
    price: line.unitPrice,
  };
  return Object.entries(parts)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} ${value ?? "none"}`))
    .join(", ");
}

export const typingInPlace = defineNoteCheck({
  triggers: [...READING_TRIGGERS, "lines"],
  run: ({ extracted, pageIds, typed: { lines = [] } }) =>
    astrayTyping(
      lines,
      lineSources(extracted.lines.slice(0, MAX_NOTE_LINES + 1), pageIds),
      pageIds,
      "note",
      describeChange,
    ),
});
