import Big from "big.js";
import { invoiceTax, invoiceTotal, money, referenceKey, type Invoice } from "@/lib/ledger";
import { finding, found, withheld } from "../../../check/define-check";
import type { Trigger } from "../../../model/triggers";
import type { InvoiceValues } from "../assessment";
import { byHowMuch, defineInvoiceCheck, FIGURE_TRIGGERS, nounOf } from "./context";

const REPEAT_TRIGGERS: Trigger[] = [...FIGURE_TRIGGERS, "number", "date", "postings"];

/** A stored figure as its document prints it. */
const asPrinted = (amount: Big | string, { type }: Invoice): string =>
  money(new Big(amount).times(type === "credit_note" ? -1 : 1));

/** Whether the invoice was entered with the supplier's own lines, and not from a file or by ticking notes. */
const hasOwnLines = ({ source }: Invoice): boolean => source === "read" || source === "keyed";

export const hasSameNet = ({ header, totals }: InvoiceValues, entered: Invoice): boolean =>
  header.currency === entered.currency && totals.net === asPrinted(invoiceTotal(entered), entered);

function hasSameLines({ lines }: InvoiceValues, entered: Invoice): boolean {
  const summary = (all: { amount: string | null; noteNumber: string | null }[]): string =>
    all
      .map(({ amount, noteNumber }) => `${amount} ${referenceKey(noteNumber ?? "")}`)
      .sort()
      .join();
  const billed = entered.lines.filter(({ isDifference }) => !isDifference);
  return (
    summary(lines.map(({ net, noteNumber }) => ({ amount: net, noteNumber }))) ===
    summary(billed.map(({ amount, noteNumber }) => ({ amount: asPrinted(amount, entered), noteNumber })))
  );
}

/** How this copy differs from the entered invoice. The list is empty for a plain copy. */
function differences(values: InvoiceValues, entered: Invoice): string[] {
  const { header, totals } = values;
  const differs = (name: string, here: string | null, stored: Big | null): string | false => {
    const before = stored && asPrinted(stored, entered);
    if (!before || here === before) return false;
    if (!here) return `The ${name} was not found here, and was entered as ${before}.`;
    return `The ${name} is ${here} here, which is ${byHowMuch(here, before)} than the ${before} that was entered.`;
  };
  const ofTotals = [
    header.currency !== entered.currency &&
      `It is in ${header.currency}, and was entered in ${entered.currency}.`,
    header.date !== null &&
      header.date !== entered.date &&
      `It is dated ${header.date}, and was entered as ${entered.date}.`,
    differs("total without VAT", totals.net, invoiceTotal(entered)),
    differs("VAT", totals.tax, invoiceTax(entered)),
  ].filter((difference) => difference !== false);
  const hasOtherLines = ofTotals.length === 0 && hasOwnLines(entered) && !hasSameLines(values, entered);
  return hasOtherLines ? ["Its lines have different amounts or note numbers."] : ofTotals;
}

export const sameNumber = defineInvoiceCheck({
  triggers: REPEAT_TRIGGERS,
  run: (input) => {
    const { header, entered, withdrawn, rejectedDuplicate } = input;
    if (header.identity === null) return withheld("a number");
    if (entered) {
      const repeats = { noteId: entered.id, differences: differences(input, entered) };
      const next = repeats.differences.length
        ? `${repeats.differences.join(" ")} Attach this as a copy, or withdraw the entered ${nounOf(header)} if this one replaces it.`
        : "Attach this copy to it.";
      const message = `${entered.number} is entered already. ${next}`;
      return found(finding("duplicate", { cure: "mend", field: "number", message, repeats }));
    }
    return found(
      rejectedDuplicate &&
        finding("rejected_before", {
          cure: "look",
          field: "number",
          message: `Another copy of ${header.number} was rejected: “${rejectedDuplicate.reason}”. Enter this one only if it is owed.`,
        }),
      withdrawn &&
        finding("withdrawn_before", {
          cure: "accept",
          field: "number",
          message: `${header.number} was entered before, and ${withdrawn.withdrawn?.by} withdrew it: “${withdrawn.withdrawn?.reason}”. Accept it to enter it again.`,
          about: [header.identity],
        }),
    );
  },
});

const ticketsOf = (lines: { noteNumber: string | null }[]): string =>
  [...new Set(lines.flatMap(({ noteNumber }) => referenceKey(noteNumber ?? "") || []))].sort().join();

const periodsOf = (lines: { period?: { from: string; to: string } | null }[]): string =>
  [...new Set(lines.flatMap(({ period }) => (period ? `${period.from} ${period.to}` : [])))].sort().join();

/** Rent and hire come to the same each month, so without tickets or with hire the days must be the same too. */
export const sameFigures = defineInvoiceCheck({
  triggers: REPEAT_TRIGGERS,
  run: (input) => {
    const { header, lines, entered, neighbours } = input;
    if (entered) return found();
    const tickets = ticketsOf(lines);
    const original = neighbours.find(
      (other) =>
        other.type === header.type &&
        hasSameNet(input, other) &&
        ticketsOf(other.lines) === tickets &&
        (!hasOwnLines(other) || periodsOf(other.lines) === periodsOf(lines)) &&
        (tickets !== "" || other.date === header.date),
    );
    return found(
      original &&
        finding("possible_duplicate", {
          cure: "explain",
          field: "number",
          message: `${original.number} is entered with the same total of ${input.totals.net} and the same ${tickets ? "delivery notes" : "date"}. Attach this as a copy of it, or say why it is another ${nounOf(header)}.`,
          about: [original.id],
          repeats: { noteId: original.id, differences: differences(input, original) },
        }),
    );
  },
});
