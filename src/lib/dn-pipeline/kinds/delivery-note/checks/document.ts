import { finding, found } from "../../../check/define-check";
import { fold } from "../../../layout/text/fold";
import type { Finding } from "../../../model/assessment";
import type { PrintedKind, Doubt } from "../../../model/fields";
import { pageOfSource } from "../../../model/records";
import { lineSources } from "../line-source";
import { MAX_NOTE_LINES, type TypedLine } from "../typed";
import {
  MATCHING_TRIGGERS,
  READING_TRIGGERS,
  defineNoteCheck,
  doubtMessage,
  type CheckContext,
} from "./context";

const KIND_NAMES: Record<Exclude<PrintedKind, "delivery_note">, string> = {
  invoice: "an invoice",
  credit_note: "a credit note",
  returns_note: "a returns note",
  statement: "a statement",
  other: "some other document",
};

export const documentKind = defineNoteCheck({
  triggers: READING_TRIGGERS,
  run: ({ extracted: { kind } }) =>
    found(
      kind !== "delivery_note" &&
        finding("not_a_delivery_note", {
          cure: "explain",
          message: `This reads as ${KIND_NAMES[kind]}. Reject it, or say why it counts as a delivery note.`,
        }),
    ),
});

export const wholePages = defineNoteCheck({
  triggers: ["pages"],
  run: ({ pageFaults, pageIds }) =>
    found(
      ...pageFaults.map(({ reason, message }) =>
        finding(reason, { cure: reason === "unread_page" ? "explain" : "accept", message, about: pageIds }),
      ),
    ),
});

const DOUBT_CURES: Record<Doubt["reason"], Finding["cure"]> = {
  handwritten_change: "accept",
  missing_page: "explain",
  row_not_understood: "accept",
  unexplained_text: "accept",
  other_customer: "accept",
  unreadable: "look",
  low_confidence: "look",
};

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
          message: "No line delivers anything. Add the lines, or reject the note.",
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
  run: ({ extracted, pageIds, typed }) => {
    const sources = new Set(lineSources(extracted.lines.slice(0, MAX_NOTE_LINES + 1), pageIds));
    return found(
      ...(typed.lines ?? []).map((line) => {
        if (line.source === null || sources.has(line.source) || !describeChange(line)) return null;
        const why = pageIds.includes(pageOfSource(line.source))
          ? "now reads differently"
          : "has left this note";
        return finding("typing_astray", {
          cure: "accept",
          message: `A line that was changed (${describeChange(line)}) ${why}. Make the change again if it still applies.`,
          about: [line.source],
        });
      }),
    );
  },
});
