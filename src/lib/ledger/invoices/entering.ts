/** An invoice that a clerk enters by ticking notes, and the withdrawal of one that was entered wrongly. */
import Big from "big.js";
import { z } from "zod";
import { GoodsinError } from "@/lib/errors";
import type { Store } from "@/lib/store/store";
import type { Actor } from "@/lib/store/writing";
import { lineAt, openLines, openQuantity, type Account } from "../account";
import { isZero, money } from "../amounts";
import { changeLedger } from "../change";
import { ledgerDay } from "../days";
import * as field from "../inputs";
import { invalid, orNone, parseInput } from "../inputs";
import type { Settings } from "../settings-schema";
import { Workbook } from "../workbook";
import { reopenLine } from "./clearing";
import { matchAndSave } from "./holds";
import { invoiceId, newLine, totalOf, type InvoiceLine } from "./invoice";
import { isTolerated } from "./three-way";

export const tickedInvoiceSchema = z.object({
  supplierId: field.id,
  number: field.reference,
  date: field.day,
  ledgerDate: orNone(field.day),
  currency: field.currency,
  /** Without VAT. Negative for a credit note. */
  total: field.signedMoney,
  noteIds: z.array(field.id).min(1, "Tick a note.").max(5000),
  /** The invoice's own document, where it came in with the notes. */
  candidateId: orNone(field.id),
  /** Enter it though the total differs from the notes, with the difference on hold. */
  holdDifference: z.boolean().default(false),
});

export const withdrawInvoiceSchema = z.object({ invoiceId: field.id, reason: field.reason });

function tickedLines(account: Account): InvoiceLine[] {
  return openLines(account).map((line) => {
    const { code, description, unitPrice } = lineAt(account, line);
    const quantity = openQuantity(account, line).toFixed();
    const { number: noteNumber, orderNumber } = account;
    return {
      ...newLine({ noteNumber, orderNumber, code, description, quantity, unitPrice: unitPrice ?? "0.00" }),
      assigned: { noteNumbers: [noteNumber], line },
    };
  });
}

function differenceLine(
  lines: InvoiceLine[],
  total: string,
  currency: string,
  settings: Settings,
): InvoiceLine | null {
  const ticked = totalOf({ lines });
  const difference = new Big(total).minus(ticked);
  if (isZero(difference)) return null;
  // A supplier who rounds only the total can differ by half a penny a line.
  const isRounding = difference.abs().lte(new Big("0.005").times(lines.length));
  const agreed = isRounding || isTolerated(difference, ticked, settings.pricePercent, settings.priceCap);
  const message = `The invoice is for ${currency} ${money(total)}, and its notes come to ${money(ticked)}.`;
  const billed = {
    noteNumber: null,
    orderNumber: null,
    code: null,
    description: "Difference from the notes",
  };
  return {
    ...newLine({ ...billed, quantity: String(difference.s), unitPrice: money(difference.abs()) }),
    isDifference: true,
    ...(agreed ? { status: "cleared" } : { hold: { reason: "price", message } }),
  };
}

/** Bills all that is open on the ticked notes, and returns the invoice's id. Throws `total_differs`. */
export function enterInvoice(
  store: Store,
  actor: Actor,
  input: z.input<typeof tickedInvoiceSchema>,
): Promise<string> {
  return changeLedger(store, actor, async (change) => {
    const { noteIds, total, holdDifference, ...heading } = parseInput(tickedInvoiceSchema, input);
    const { supplierId, number, date, currency } = heading;
    const { settings, closedThrough } = change.directory;
    const book = new Workbook(change);
    const id = invoiceId(supplierId, number);
    const [entered] = await book.invoices.among("id", [id]);
    if (entered && !entered.withdrawn)
      throw new GoodsinError("invoice_exists", `Invoice ${entered.number} is entered already.`, {
        status: 409,
        details: { field: "number", invoiceId: id },
      });

    const lines = (await book.accounts.getAll(noteIds)).flatMap((account) => {
      const open = tickedLines(account);
      if (open.length === 0) throw invalid("noteIds", `Note ${account.number} has nothing left to bill.`);
      const valued = open.some((line) => !isZero(line.amount));
      if (account.supplierId !== supplierId || (valued && account.currency !== currency))
        throw invalid("noteIds", `Note ${account.number} is another supplier's, or is not in ${currency}.`);
      return open;
    });
    const difference = differenceLine(lines, total, currency, settings);
    if (difference?.hold && !holdDifference)
      throw new GoodsinError(
        "total_differs",
        `${difference.hold.message} Tick other notes, or hold the difference.`,
        {
          details: { field: "total", difference: difference.amount },
        },
      );

    const ledgerDate = ledgerDay(heading.ledgerDate ?? date, closedThrough);
    const all = difference ? [...lines, difference] : lines;
    book.invoices.add({ ...heading, id, ledgerDate, source: "ticked", withdrawn: null, lines: all });
    await matchAndSave(book, [supplierId]);
    const summary = `Entered invoice ${number} for ${currency} ${money(total)} against ${noteIds.length} note${noteIds.length === 1 ? "" : "s"}`;
    change.record({ kind: "invoice", subject: id, summary });
    return id;
  });
}

/** Its notes accrue again, and its number can be entered or loaded anew. */
export function withdrawInvoice(
  store: Store,
  actor: Actor,
  input: z.input<typeof withdrawInvoiceSchema>,
): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const { invoiceId, reason } = parseInput(withdrawInvoiceSchema, input);
    const book = new Workbook(change);
    const invoice = await book.invoices.get(invoiceId);
    if (invoice.withdrawn) return;

    await book.accounts.getAll(invoice.lines.flatMap((line) => line.noteIds));
    for (const line of invoice.lines) await reopenLine(book, invoice, line);
    invoice.withdrawn = { by: actor.name, reason };
    await matchAndSave(book, [invoice.supplierId]);
    change.record({
      kind: "withdraw_invoice",
      subject: invoice.id,
      summary: `Withdrew invoice ${invoice.number}, ${invoice.currency} ${money(totalOf(invoice))}`,
      reason,
      overriddenOn: ledgerDay(invoice.ledgerDate, change.directory.closedThrough),
    });
  });
}
