import { dateDoubt, MAX_INVOICE_LINES } from "@/lib/ledger";
import { astrayTyping, DOUBT_CURES, hasValue, READING_TRIGGERS } from "../../../check/common-checks";
import { finding, found, withheld } from "../../../check/define-check";
import { defineInvoiceCheck, FIGURE_TRIGGERS, rowName } from "./context";
import { lineSources } from "../../../check/line-source";

export const proForma = defineInvoiceCheck({
  triggers: READING_TRIGGERS,
  run: ({ extracted }) =>
    found(
      extracted.isProForma &&
        finding("pro_forma", {
          cure: "explain",
          message:
            "This is a pro forma, on which nothing is owed. Reject it, or say why it counts as an invoice.",
        }),
    ),
});

export const hasNumber = hasValue("number", "No invoice or credit note number was found. Type it.");

export const hasDate = hasValue("date", "No date was found. Type the date of the invoice or credit note.");

/** A typed date is judged like one that was read. */
export const plausibleDate = defineInvoiceCheck({
  triggers: [...FIGURE_TRIGGERS, "date"],
  run: ({ header: { date, dueDate }, orderDate, origin: { arrivedOn } }) => {
    if (date === null) return withheld("a date");
    const doubt =
      dateDoubt(date, { arrivedOn, orderDate }) ??
      (dueDate && dueDate < date ? `${date} is after its due date of ${dueDate}.` : null);
    const message = `${doubt} Type the right date, or confirm this one.`;
    return found(doubt !== null && finding("implausible_date", { cure: "accept", field: "date", message }));
  },
});

export const lineCount = defineInvoiceCheck({
  triggers: FIGURE_TRIGGERS,
  run: ({ lines, extracted }) =>
    found(
      lines.length === 0 &&
        finding("no_lines", { cure: "mend", message: "No line with an amount was found. Add the lines." }),
      Math.max(lines.length, extracted.lines.length) > MAX_INVOICE_LINES &&
        finding("too_many_lines", {
          cure: "mend",
          message: `An invoice can have at most ${MAX_INVOICE_LINES.toLocaleString("en")} lines. Ask the supplier to split this one.`,
        }),
    ),
});

export const typingInPlace = defineInvoiceCheck({
  triggers: FIGURE_TRIGGERS,
  run: ({ extracted, pageIds, typed: { lines = [] } }) =>
    astrayTyping(lines, lineSources(extracted.lines, pageIds), pageIds, "invoice", (line) => {
      const { removed, description, quantity, net, noteNumber } = line;
      return removed
        ? "removed"
        : [description, quantity, net, noteNumber].filter(Boolean).join(", ") || "its details";
    }),
});

export const pageDoubts = defineInvoiceCheck({
  triggers: [...FIGURE_TRIGGERS, "date"],
  run: ({ extracted, typed, lines, pageIds }) => {
    const places = new Map(lines.map((row, at) => [row.extractedIndex, at]));
    const retyped = new Set(typed.lines?.filter(({ net }) => net !== undefined).map(({ source }) => source));
    return found(
      ...extracted.doubts.map(({ reason, message, isAboutDate, line, page }) => {
        const cure = DOUBT_CURES[reason];
        if (isAboutDate && typed.date !== undefined) return null;
        if (line === undefined)
          return finding(reason, { cure, message, about: page === undefined ? pageIds : [pageIds[page]] });
        const at = places.get(line);
        const row = lines[at ?? -1];
        // Removing the line, or typing its amount, answers whatever was in doubt about it.
        if (!row || retyped.has(row.key)) return null;
        return finding(reason, {
          cure,
          message: `${rowName(row, at!)}: ${message}`,
          line: at,
          about: [row.key],
        });
      }),
    );
  },
});
