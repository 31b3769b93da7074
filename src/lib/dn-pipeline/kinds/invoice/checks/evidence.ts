/**
 * What is enough for an invoice's values to be entered with no person looking at them. Amounts need no more than
 * the sums, which fail if any one of them is misread.
 */
import { finding, found } from "../../../check/define-check";
import { doubtAbout, isProven } from "../../../check/evidence";
import type { Field } from "../../../model/fields";
import type { InvoiceCheckInput, InvoiceRow } from "../assessment";
import { isOnNote } from "../posted-tickets";
import { defineInvoiceCheck, FIGURE_TRIGGERS, nounOf, rowName } from "./context";
import { isOwnProduct } from "./sums";

export const isSure = (field: Field<unknown>): boolean => field.alternatives.length === 0 && isProven(field);

const isConfirmedByNote = ({ noteNumber, quantity }: InvoiceRow, input: InvoiceCheckInput): boolean =>
  isOnNote(input.postedQuantities, noteNumber, quantity);

export const headerEvidence = defineInvoiceCheck({
  triggers: [...FIGURE_TRIGGERS, "number", "date", "postings"],
  run: (input) => {
    const { extracted, typed, header, lines, referenceData } = input;
    const { supplier, number, date, currency } = extracted;
    const quoted = new Set(extracted.lines.map(({ order }) => order?.value.id));
    // A name on file and an order or a ticket of that very supplier do not meet by a misreading.
    const isCorroborated =
      referenceData.masterData.orders.some(
        ({ id, supplierId }) => supplierId === header.supplierId && quoted.has(id),
      ) || lines.some((row) => isConfirmedByNote(row, input));
    return found(
      typed.supplierId === undefined &&
        header.supplierId !== null &&
        doubtAbout(supplier, "supplier", { field: "supplier" }, isCorroborated ? ["only_one_on_file"] : []),
      typed.number === undefined && doubtAbout(number, `${nounOf(header)} number`, { field: "number" }),
      typed.date === undefined && doubtAbout(date, "date", { field: "date" }),
      typed.currency === undefined &&
        !!currency?.alternatives.length &&
        doubtAbout(currency, "currency", { total: "currency" }),
    );
  },
});

export const lineEvidence = defineInvoiceCheck({
  triggers: [...FIGURE_TRIGGERS, "postings"],
  run: (input) => {
    const { extracted, typed, lines } = input;
    const changes = new Map(typed.lines?.map((change) => [change.source, change]));
    const confirmed = new Set(
      lines.filter((row) => isConfirmedByNote(row, input)).map((row) => row.noteNumber),
    );
    return found(
      ...lines.map((row, at) => {
        const read = extracted.lines[row.extractedIndex ?? -1];
        if (!read) return null;
        const change = changes.get(row.key);
        const isUnsure = (field: Field<unknown> | null, typedValue: unknown): boolean =>
          field !== null && typedValue === undefined && !isSure(field);
        const unsure = [
          isUnsure(read.quantity, change?.quantity) &&
            !isOwnProduct(row) &&
            !isConfirmedByNote(row, input) &&
            `the quantity reads as ${row.quantity}`,
          isUnsure(read.noteNumber, change?.noteNumber) &&
            // A note confirms how its number reads, and not which of several tickets a line has.
            (!confirmed.has(row.noteNumber) || read.noteNumber!.alternatives.length > 0) &&
            `the note number reads as ${row.noteNumber}`,
          isUnsure(read.order, change?.orderNumber) &&
            !read.order?.value.id &&
            `the order number reads as ${row.orderNumber}`,
        ].filter(Boolean);
        const message = `${rowName(row, at)}: ${unsure.join(" and ")}, but goodsin is not sure. Compare it with the page.`;
        return (
          unsure.length > 0 &&
          finding("low_confidence", { cure: "look", message, line: at, about: [row.key] })
        );
      }),
    );
  },
});
