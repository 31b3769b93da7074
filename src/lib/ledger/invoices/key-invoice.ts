/** An invoice or a credit note that a clerk types line by line. It need quote no note and no order. */
import { z } from "zod";
import { GoodsinError } from "@/lib/errors";
import type { Actor, Store } from "@/lib/store";
import { amountOf, money } from "../model/amounts";
import { confirmDates } from "../model/date-rule";
import * as field from "../model/inputs";
import { invalid, orNone, parseInput, refuseOtherSigns } from "../model/inputs";
import { loadOrderDate } from "../orders/order-dates";
import { changeLedger, type Alongside } from "../storage/change";
import { addInvoice } from "./add-invoice";
import { MAX_INVOICE_LINES } from "./invoice";
import type { DocumentLine } from "./invoice-document";
import { putTypedVat, VAT_FIELDS, vatRate } from "./typed-vat";

const keyedLine = z.object({
  description: field.name,
  code: orNone(field.text),
  noteNumber: orNone(field.reference),
  orderNumber: orNone(field.reference),
  quantity: orNone(field.positive),
  unit: orNone(field.text),
  unitPrice: orNone(field.price),
  /** Without VAT, and by default the quantity times the price. Negative for a discount. */
  net: orNone(field.signedMoney),
  vatRate: orNone(vatRate),
  jobReference: orNone(field.text),
  period: z
    .object({ from: field.day, to: field.day })
    .refine(({ from, to }) => from <= to, "It ends before it begins.")
    .nullish(),
});

/** A credit note's figures are typed without their minus. */
export const keyedInvoiceSchema = z.object({
  supplierId: field.id,
  type: z.enum(["invoice", "credit_note"]).default("invoice"),
  number: field.reference,
  date: field.day,
  ledgerDate: orNone(field.day),
  confirmed: field.confirmed,
  currency: field.currency,
  /** Without VAT, as printed. The lines must come to it. */
  total: field.signedMoney.refine(
    (total) => !total.startsWith("-"),
    "Leave out the minus, and enter it as a credit note.",
  ),
  ...VAT_FIELDS,
  creditedInvoice: orNone(field.reference),
  lines: z.array(keyedLine).min(1, "Enter a line.").max(MAX_INVOICE_LINES),
  candidateId: orNone(field.id),
  /** Enter it though the total differs from the lines, with the difference on hold. */
  holdDifference: z.boolean().default(false),
});

function withNet(line: z.output<typeof keyedLine>, at: number): DocumentLine {
  if (!line.net && !line.unitPrice)
    throw invalid(`lines.${at}.net`, `Give line ${at + 1} a price or an amount.`);
  return { ...line, net: line.net ?? money(amountOf(line.quantity ?? "1", line.unitPrice)) };
}

/** Returns its id. Throws `invoice_exists` and `total_differs`. */
export function keyInvoice(
  store: Store,
  actor: Actor,
  input: z.input<typeof keyedInvoiceSchema>,
  alongside?: Alongside,
): Promise<string> {
  return changeLedger(store, actor, async (change) => {
    const { total, confirmed, holdDifference, vat, dueDate, ...typed } = parseInput(
      keyedInvoiceSchema,
      input,
    );
    refuseOtherSigns(input, typed.currency);
    const lines = typed.lines.map(withNet);
    const stray = lines.findIndex(
      ({ vatRate: own }) => own && vat && !vat.bands.some(({ rate }) => rate === own),
    );
    if (stray >= 0)
      throw invalid(`lines.${stray}.vatRate`, `Give line ${stray + 1} one of the invoice's rates.`);
    const orderDate = await loadOrderDate(change, typed);

    const { id } = await addInvoice(
      change,
      { ...typed, lines, net: total, vat: null, source: "keyed" },
      (invoice) => {
        const difference = invoice.lines.find(({ isDifference }) => isDifference);
        if (difference?.hold && !holdDifference)
          throw new GoodsinError(
            "total_differs",
            `${difference.hold.message} Correct a line, or hold the difference.`,
            {
              details: { field: "total", difference: difference.amount },
            },
          );
        confirmDates(
          [typed.date, typed.ledgerDate],
          orderDate,
          confirmed,
          putTypedVat(invoice, { vat, dueDate }),
        );
      },
    );
    await alongside?.(change);
    return id;
  });
}
