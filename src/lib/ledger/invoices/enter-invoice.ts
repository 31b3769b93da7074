/** An invoice that a clerk enters by ticking notes, and the withdrawal of one that was entered wrongly. */
import { counted } from "@/lib/counted";
import { GoodsinError } from "@/lib/errors";
import type { Actor, Store } from "@/lib/store";
import { isZero, money } from "../model/amounts";
import { confirmDates } from "../model/date-rule";
import { ledgerDay } from "../model/days";
import { noteIdentity } from "../model/identity";
import { invalid, orNone, parseInput, refuseOtherSigns } from "../model/inputs";
import type { Decimal } from "../model/types";
import { loadOrderDate } from "../orders/order-dates";
import { openQuantity, type NoteHistory } from "../receipts/note-history";
import { changeLedger, type Alongside } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import { reopenLine } from "./clear-lines";
import { matchAndSave, recheckSuppliers } from "./holds";
import { actorOf, invoiceName, invoiceTotal, typeByTotal, type Invoice, type InvoiceLine } from "./invoice";
import { newInvoiceId } from "./invoice-identity";
import { suppliersFreedBy } from "./match-invoices";
import { awaitingLine, differenceLine, leaveUnbilled, tickedLines } from "./ticked-lines";
import { putTypedVat, VAT_FIELDS } from "./typed-vat";
import Big from "big.js";
import { z } from "zod";
import * as field from "../model/inputs";

export const tickedInvoiceSchema = z.object({
  supplierId: field.id,
  number: field.reference,
  date: field.day,
  ledgerDate: orNone(field.day),
  confirmed: field.confirmed,
  currency: field.currency,
  /** Without VAT. Negative for a credit note. */
  total: field.signedMoney,
  ...VAT_FIELDS,
  noteIds: z.array(field.id).max(5000),
  /** What it bills of a ticked note's line, where that is not all. One with no quantity is billed in full. */
  parts: z
    .array(z.object({ noteId: field.id, line: z.number().int(), quantity: orNone(field.decimal) }))
    .max(10_000)
    .default([]),
  /** The numbers of notes that it bills and that are not posted. The rest of its total is held for them. */
  awaitedNotes: z.array(field.reference).max(500).default([]),
  /** The invoice's own document, where it came in with the notes. */
  candidateId: orNone(field.id),
  /** Enter it though the total differs from the notes, with the difference on hold. */
  holdDifference: z.boolean().default(false),
});

export const withdrawInvoiceSchema = z.object({ invoiceId: field.id, reason: field.reason });

/** A line for the rest of the invoice's total, held for notes that are not yet posted. */
async function restOfTotal(
  work: UnitOfWork,
  supplierId: string,
  numbers: string[],
  rest: Big,
): Promise<InvoiceLine> {
  const byIdentity = new Map(numbers.map((number) => [noteIdentity(supplierId, number), number]));
  const unreversed = await work.unreversedNotes(byIdentity.keys());
  const [, posted] = [...byIdentity].find(([identity]) => unreversed.has(identity)) ?? [];
  if (posted)
    throw invalid("awaitedNotes", `Note ${posted} is posted already. Tick it below, unless it is billed.`);
  if (rest.lte(0)) throw invalid("awaitedNotes", "Nothing of the total is left for these notes.");
  return awaitingLine([...byIdentity.values()], rest);
}

function partsOf(
  note: NoteHistory,
  parts: z.output<typeof tickedInvoiceSchema>["parts"],
): Map<number, Decimal> {
  const own = parts.flatMap(({ noteId, line, quantity }) =>
    noteId === note.id && quantity ? [{ line, quantity }] : [],
  );
  for (const { line, quantity } of own) {
    const open = openQuantity(note, line);
    if (open.lt(quantity))
      throw invalid("parts", `Line ${line} of note ${note.number} has only ${open.toFixed()} left to bill.`);
  }
  return new Map(own.map(({ line, quantity }) => [line, quantity]));
}

/** Bills what is open on the ticked notes, and returns the invoice's id. Throws `total_differs`. */
export function enterInvoice(
  store: Store,
  actor: Actor,
  input: z.input<typeof tickedInvoiceSchema>,
  alongside?: Alongside,
): Promise<string> {
  return changeLedger(store, actor, async (change) => {
    const { noteIds, parts, awaitedNotes, total, holdDifference, confirmed, vat, dueDate, ...heading } =
      parseInput(tickedInvoiceSchema, input);
    const notes = noteIds.length + awaitedNotes.length;
    if (notes === 0)
      throw invalid(
        "awaitedNotes",
        "Tick the notes that it bills, or type the numbers of those that have not arrived.",
      );
    const { supplierId, number, date, currency } = heading;
    refuseOtherSigns(input, currency);
    const { closedThrough } = change.masterData;
    const work = new UnitOfWork(change);
    const type = typeByTotal(new Big(total));
    const { id, replacesWithdrawn } = await newInvoiceId(store, change.masterData.suppliers, {
      ...heading,
      type,
    });

    const lines = (await work.notes.getAll(noteIds)).flatMap((note) => {
      const open = tickedLines(note, partsOf(note, parts));
      if (open.length === 0) throw invalid("noteIds", `Note ${note.number} has nothing left to bill.`);
      const valued = open.some((line) => !isZero(line.amount));
      if (note.supplierId !== supplierId || (valued && note.currency !== currency))
        throw invalid("noteIds", `Note ${note.number} is another supplier's, or is not in ${currency}.`);
      return open;
    });
    if (awaitedNotes.length > 0)
      lines.push(
        await restOfTotal(work, supplierId, awaitedNotes, new Big(total).minus(invoiceTotal({ lines }))),
      );
    const difference = differenceLine(lines, total, currency, change.masterData);
    if (difference?.hold && !holdDifference)
      throw new GoodsinError(
        "total_differs",
        `${difference.hold.message} Tick other notes, say what part of a note it bills, or hold the difference.`,
        {
          details: { field: "total", difference: difference.amount },
        },
      );

    const ledgerDate = ledgerDay(heading.ledgerDate ?? date, closedThrough);
    leaveUnbilled(lines, difference);
    const all = difference ? [...lines, difference] : lines;
    const entry = { source: "ticked", enteredBy: actorOf(actor), withdrawn: null } as const;
    const invoice: Invoice = { ...heading, ...entry, id, type, ledgerDate, lines: all };
    const vatDoubts = putTypedVat(invoice, { vat, dueDate });
    confirmDates([date, heading.ledgerDate], await loadOrderDate(change, invoice), confirmed, vatDoubts);
    work.invoices.add(invoice);
    await matchAndSave(work, replacesWithdrawn ? [supplierId] : await suppliersFreedBy(work, invoice));
    recheckSuppliers(change, [invoice]);
    const summary = `Entered invoice ${number} for ${currency} ${money(total)} against ${counted(notes, "note")}`;
    change.record({ kind: "invoice", subject: id, summary });
    await alongside?.(change);
    return id;
  });
}

/** The caller then matches the supplier's invoices again. */
export async function markWithdrawn(
  work: UnitOfWork,
  invoice: Invoice,
  withdrawn: NonNullable<Invoice["withdrawn"]>,
): Promise<void> {
  await work.notes.getAll(invoice.lines.flatMap((line) => line.noteIds));
  for (const line of invoice.lines) await reopenLine(work, invoice, line);
  invoice.withdrawn = withdrawn;
}

/** The invoice's notes accrue again, and its number can be entered or loaded anew. */
export function withdrawInvoice(
  store: Store,
  actor: Actor,
  input: z.input<typeof withdrawInvoiceSchema>,
): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const { invoiceId, reason } = parseInput(withdrawInvoiceSchema, input);
    const work = new UnitOfWork(change);
    const invoice = await work.invoices.get(invoiceId);
    if (invoice.withdrawn) return;

    await markWithdrawn(work, invoice, { by: actor.name, reason });
    await matchAndSave(work, [invoice.supplierId]);
    recheckSuppliers(change, [invoice]);
    const total = invoiceTotal(invoice);
    change.record({
      kind: "withdraw_invoice",
      subject: invoice.id,
      summary: `Withdrew ${invoiceName(invoice)}, ${invoice.currency} ${money(total)}`,
      reason,
      overriddenOn: ledgerDay(invoice.ledgerDate, change.masterData.closedThrough),
    });
  });
}
