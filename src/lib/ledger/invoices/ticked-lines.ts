/** The lines of an invoice that is known only by its total and the notes that it bills. */
import Big from "big.js";
import type { FullMasterData } from "../master-data/load";
import { isZero, money } from "../model/amounts";
import type { Decimal } from "../model/types";
import { lineAt, openLines, openQuantity, type NoteHistory } from "../receipts/note-history";
import type { UnitOfWork } from "../storage/unit-of-work";
import { notesHolding, setBookings, resumeBookings } from "./clear-lines";
import { newInvoiceLine, quotedIdentities, invoiceTotal, waitingLines, type InvoiceLine } from "./invoice";
import { tolerancesIn, isTolerated } from "./three-way-match";

/** A line for all that is open on each line of a note, or for the part that `parts` gives by its place. */
export function tickedLines(note: NoteHistory, parts = new Map<number, Decimal>()): InvoiceLine[] {
  const billed = openLines(note).filter((line) => parts.get(line) !== "0");
  return billed.map((line) => {
    const { code, description, unitPrice, estimate } = lineAt(note, line);
    const quantity = parts.get(line) ?? openQuantity(note, line).toFixed();
    const { number: noteNumber, orderNumber } = note;
    return {
      ...newInvoiceLine({
        noteNumber,
        orderNumber,
        code,
        description,
        quantity,
        unitPrice: unitPrice ?? estimate ?? "0.00",
      }),
      assigned: { noteNumbers: [noteNumber], line },
    };
  });
}

/** Leaves a shortfall in the accrual, on the last of the goods, as nothing says that those were billed. */
export function leaveUnbilled(lines: InvoiceLine[], difference: InvoiceLine | null): void {
  let left = difference?.status === "held" ? new Big(difference.amount).neg() : new Big(0);
  for (const line of lines.toReversed()) {
    if (left.lte(0) || line.isDifference || new Big(line.amount).lte(0)) continue;
    line.unbilled = left.gte(line.amount) ? line.quantity : left.div(line.unitPrice).round(6).toFixed();
    left = left.minus(line.amount);
  }
}

/** What an invoice's total differs by from its ticked notes, or from its own lines. */
export function differenceLine(
  lines: InvoiceLine[],
  total: string,
  currency: string,
  masterData: FullMasterData,
  parts: "notes" | "lines" = "notes",
): InvoiceLine | null {
  const ticked = invoiceTotal({ lines });
  const difference = new Big(total).minus(ticked);
  if (isZero(difference)) return null;
  // A supplier who rounds only the total can differ by half a penny a line.
  const isRounding = difference.abs().lte(new Big("0.005").times(lines.length));
  const { pricePercent, priceCap } = tolerancesIn(currency, masterData);
  const agreed = isRounding || isTolerated(difference, ticked, pricePercent, priceCap);
  const message = `The invoice is for ${currency} ${money(total)}, and its ${parts} come to ${money(ticked)}.`;
  const isLess = difference.lt(0);
  const billed = {
    noteNumber: null,
    orderNumber: null,
    code: null,
    description: `Billed ${isLess ? "less" : "more"} than the ${parts}`,
  };
  return {
    ...newInvoiceLine({ ...billed, quantity: String(difference.s), unitPrice: money(difference.abs()) }),
    isDifference: true,
    ...(agreed ? { status: "cleared" } : { hold: { reason: "price", message } }),
  };
}

/** Stands for the rest of the total until its notes are posted. It is its invoice's last line. */
export function awaitingLine(noteNumbers: string[], amount: Big): InvoiceLine {
  const wording = {
    noteNumber: null,
    orderNumber: null,
    code: null,
    description: "Goods on notes not yet received",
  };
  return {
    ...newInvoiceLine({ ...wording, quantity: "1", unitPrice: money(amount) }),
    assigned: { noteNumbers },
    awaitsNotes: true,
  };
}

/** Where all the notes that an invoice awaited are posted, bills them as if they had been ticked. */
export async function tickArrivedNotes(work: UnitOfWork): Promise<void> {
  for (const invoice of work.invoices.all()) {
    const awaiting = waitingLines(invoice).find((line) => line.awaitsNotes && line.status !== "dismissed");
    if (!awaiting) continue;
    const identities = quotedIdentities(invoice, awaiting);
    const unreversed = await work.unreversedNotes(identities);
    const notes = identities.flatMap((identity) => unreversed.get(identity) ?? []);
    if (notes.length < identities.length) continue;

    await work.notes.getAll(notesHolding(awaiting));
    resumeBookings(work, invoice, awaiting);
    setBookings(work, invoice, awaiting, []);
    const arrived = notes
      .flatMap((note) => tickedLines(note))
      .map((line) => ({ ...line, hold: awaiting.hold }));
    const lines = [...invoice.lines.filter((line) => line !== awaiting), ...arrived];
    const { masterData } = work.change;
    const difference = differenceLine(lines, money(invoiceTotal(invoice)), invoice.currency, masterData);
    const { status, decision } = awaiting;
    if (difference?.hold) Object.assign(difference, { status, decision });
    leaveUnbilled(arrived, difference);
    for (const line of [...arrived, ...(difference ? [difference] : [])]) line.vatRate = awaiting.vatRate;
    invoice.lines = difference ? [...lines, difference] : lines;
  }
}
