/** The sums do not show whether a line has the right ticket. The supplier's posted notes may. */
import { referenceKey } from "@/lib/ledger/pure";
import { finding, found } from "../../../check/define-check";
import { isOnNote, leftUnbilled } from "../posted-tickets";
import { isOfSameSeries } from "../ticket-series";
import { defineInvoiceCheck, FIGURE_TRIGGERS, rowName } from "./context";

/** Lines with no ticket take any of their order's deliveries, so a ticket that was overlooked could be paid twice. */
export const overlookedTicket = defineInvoiceCheck({
  triggers: [...FIGURE_TRIGGERS, "postings"],
  run: ({ extracted: { otherReferences = [] }, lines, postedQuantities, latestTickets }) => {
    const ticket = otherReferences.find(
      ({ value }) =>
        postedQuantities[referenceKey(value)] ?? latestTickets.some((each) => isOfSameSeries(each, value)),
    );
    if (!ticket || lines.some(({ noteNumber }) => noteNumber)) return found();
    const { value } = ticket;
    const message = `${value} looks like one of this supplier's note numbers. If it is, type it in the lines that it is for.`;
    return found(finding("low_confidence", { cure: "look", message, line: 0, about: [value] }));
  },
});

/** A number with no label, unlike all of the supplier's tickets, may be its own order or job. */
export const unlikelyTicket = defineInvoiceCheck({
  triggers: [...FIGURE_TRIGGERS, "postings"],
  run: ({ extracted, lines, postedQuantities, latestTickets }) => {
    const numbers = lines.flatMap(({ noteNumber }) => noteNumber ?? []);
    const isLikely = (number: string): boolean =>
      referenceKey(number) in postedQuantities || latestTickets.some((each) => isOfSameSeries(each, number));
    if (!extracted.areNotesUnlabelled || !latestTickets.length || !numbers.length || numbers.some(isLikely))
      return found();
    const message = `${numbers[0]} was read as a note number, but is unlike this supplier's note numbers. Compare it with the page.`;
    const line = lines.findIndex(({ noteNumber }) => noteNumber);
    return found(finding("low_confidence", { cure: "look", message, line, about: [numbers[0]!] }));
  },
});

/** A line that the page leaves between tickets, or whose quantity is that of another of the invoice's tickets. */
export const misplacedTicket = defineInvoiceCheck({
  triggers: [...FIGURE_TRIGGERS, "postings"],
  run: ({ extracted, typed, header, lines, postedQuantities }) => {
    const left = leftUnbilled(postedQuantities, lines);
    const isOpen = (number: string): boolean => left[referenceKey(number)]?.length !== 0;
    // A credit note is for a part of its tickets, so what it leaves shows nothing.
    const open = [...new Set(lines.flatMap(({ noteNumber }) => noteNumber ?? []))].filter(
      (number) => header.type === "invoice" && left[referenceKey(number)]?.length,
    );
    const retyped = new Set(
      typed.lines?.flatMap(({ source, noteNumber }) => (noteNumber === undefined ? [] : source)),
    );
    return found(
      ...lines.map((row, at) => {
        const { noteNumber, quantity, key, extractedIndex } = row;
        const read = extracted.lines[extractedIndex ?? -1];
        if (!read || retyped.has(key) || isOnNote(postedQuantities, noteNumber, quantity)) return null;
        const possible = noteNumber
          ? []
          : (read.possibleNotes ?? []).map(({ value }) => value).filter(isOpen);
        // Most charges are for one of something.
        const fitting =
          Number(quantity) === 1 ? [] : open.filter((number) => isOnNote(left, number, quantity));
        const tickets = (fitting.length ? fitting : possible).slice(0, 5);
        const message = `${rowName(row, at)} may be for note ${tickets.join(" or ")}. Compare it with the page, and type its note number.`;
        return (
          tickets.length > 0 && finding("low_confidence", { cure: "look", message, line: at, about: [key] })
        );
      }),
    );
  },
});
