/** A person's word on whether invoices are in the accounts, or are to go there. */
import { z } from "zod";
import { counted } from "@/lib/counted";
import { expectAsSeen, seenSchema } from "@/lib/edits";
import { allOf, anyOf, where, type Actor, type Store } from "@/lib/store";
import { bookableLines } from "../invoices/bookings";
import { notesHolding } from "../invoices/clear-lines";
import { matchAndSave } from "../invoices/holds";
import { markOf } from "../invoices/in-accounts";
import { invoiceName, type Invoice } from "../invoices/invoice";
import { INVOICES } from "../invoices/invoice-table";
import { changeLedger } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import { TO_EXPORT, UNKNOWN } from "./plan-export";
import * as field from "../model/inputs";

const MARKS = {
  in_accounts: "in the accounts already",
  to_export: "to be exported once passed",
  in_full: "to be exported in full, whatever is on hold",
};

const mark = z.enum(["in_accounts", "to_export", "in_full"]);

/** `seen` has the invoice's `mark`. */
export const markInvoiceSchema = z.object({ invoiceId: field.id, mark, seen: seenSchema });

/** `seen` has how many invoices were `unknown`. */
export const markUnknownSchema = z.object({
  upTo: field.day,
  mark: mark.exclude(["in_full"]),
  seen: seenSchema,
});

/** Saves invoices that have gone into the accounts or come out, with what that changes in the accrual's journal. */
export async function rebookAndSave(work: UnitOfWork, invoices: Invoice[]): Promise<void> {
  await work.notes.getAll(
    invoices.flatMap(bookableLines).flatMap((line) => [...line.noteIds, ...notesHolding(line)]),
  );
  await matchAndSave(work, []);
}

/** The one invoice with this number that is not in the accounts, for a command that names it. */
export async function unexportedNumbered(store: Store, number: string): Promise<Invoice> {
  const found = await store.all(INVOICES, allOf(anyOf(TO_EXPORT, UNKNOWN), where`number = ${number}`));
  if (found.length === 1) return found[0]!.body;
  const problem = found[0] ? "Several invoices have" : "No invoice that is still to be exported has";
  throw field.invalid("number", `${problem} the number ${number}. Choose it under Invoices, Export.`);
}

export function markInvoice(
  store: Store,
  actor: Actor,
  input: z.input<typeof markInvoiceSchema>,
): Promise<void> {
  const { invoiceId, mark, seen } = field.parseInput(markInvoiceSchema, input);
  return changeLedger(store, actor, async (change) => {
    const work = new UnitOfWork(change);
    const invoice = await work.invoices.get(invoiceId);
    const name = invoiceName(invoice);
    if (invoice.withdrawn) throw field.invalid("invoiceId", `The ${name} is withdrawn.`);
    if (invoice.exported)
      throw field.invalid("invoiceId", `The ${name} is in export ${invoice.exported.number}.`);
    if (markOf(invoice) === mark) return;
    expectAsSeen(`The ${name}`, { mark: markOf(invoice) }, seen);
    invoice.accounts = mark;
    await rebookAndSave(work, [invoice]);
    change.record({ kind: "mark_invoice", subject: invoiceId, summary: `Marked ${name} as ${MARKS[mark]}` });
  });
}

/** Marks every invoice up to a date that may be in the accounts. Returns how many there were. */
export function markUnknown(
  store: Store,
  actor: Actor,
  input: z.input<typeof markUnknownSchema>,
): Promise<{ count: number }> {
  const { upTo, mark, seen } = field.parseInput(markUnknownSchema, input);
  return changeLedger(store, actor, async (change) => {
    const work = new UnitOfWork(change);
    expectAsSeen("The list", { unknown: await store.count(INVOICES, UNKNOWN) }, seen);
    const invoices = await work.invoices.where(allOf(UNKNOWN, where`date <= ${upTo}`));
    if (invoices.length === 0) throw field.invalid("upTo", "None of them is dated on or before this day.");
    for (const invoice of invoices) invoice.accounts = mark;
    await rebookAndSave(work, invoices);
    const summary = `Marked ${counted(invoices.length, "invoice")}, dated up to ${upTo}, as ${MARKS[mark]}`;
    change.record({ kind: "mark_invoice", summary });
    return { count: invoices.length };
  });
}
