/** A credit note that a clerk enters against the disputed lines of one invoice. */
import { newInvoiceId } from "./invoice-identity";
import Big from "big.js";
import { z } from "zod";
import type { Actor, Store } from "@/lib/store";
import { isZero, money } from "../model/amounts";
import { changeLedger, type Alongside } from "../storage/change";
import { ledgerDay } from "../model/days";
import * as field from "../model/inputs";
import { invalid, orNone, parseInput, refuseOtherSigns } from "../model/inputs";
import { UnitOfWork } from "../storage/unit-of-work";
import { matchAndSave } from "./holds";
import {
  actorOf,
  isCreditable,
  netOf,
  newInvoiceLine,
  invoiceTotal,
  type Invoice,
  type InvoiceLine,
} from "./invoice";
import { putTypedVat, VAT_FIELDS } from "./typed-vat";
import { confirmDates } from "../model/date-rule";
import { loadOrderDate } from "../orders/order-dates";

export const creditSchema = z.object({
  invoiceId: field.id,
  number: field.reference,
  date: field.day,
  confirmed: field.confirmed,
  candidateId: orNone(field.id),
  ...VAT_FIELDS,
  /**
   * As the credit note has them. `line` is the place on the invoice. It is credited by a quantity at a price,
   * by one amount, or not at all.
   */
  lines: z
    .array(
      z.object({
        line: z.number().int(),
        quantity: orNone(field.positive),
        unitPrice: orNone(field.price),
        amount: orNone(field.price),
      }),
    )
    .max(5000),
});

function figuresOf(
  line: number,
  { quantity, unitPrice, amount }: Omit<z.output<typeof creditSchema>["lines"][number], "line">,
): Pick<InvoiceLine, "quantity" | "unitPrice"> {
  if (amount && !quantity) return { quantity: "-1", unitPrice: amount };
  if (unitPrice && !amount) return { quantity: `-${quantity}`, unitPrice };
  throw invalid("lines", `Give line ${line} either a quantity and the credit for each, or one amount.`);
}

/** Whether a line stands for an amount alone: a difference in a ticked total, or the notes that it awaits. */
const isAmountOnly = ({ isDifference, awaitsNotes }: InvoiceLine): boolean => isDifference || !!awaitsNotes;

/**
 * Splits off the part of such an amount that is credited, as a difference that the credit cancels. The rest
 * goes on as before, as the invoice's last line.
 */
function splitOffCredited(debit: Invoice, billed: InvoiceLine, credit: InvoiceLine): void {
  const given = new Big(credit.amount).neg();
  const left = netOf(billed).minus(given);
  if (given.eq(0) || left.lt(0))
    throw invalid(
      "lines",
      `The difference is ${debit.currency} ${money(netOf(billed))}, and ${money(given)} is credited. Enter an amount up to the difference.`,
    );
  const rest = money(new Big(billed.amount).minus(given));
  if (!isZero(rest)) {
    debit.lines.push({ ...structuredClone(billed), unitPrice: rest, amount: rest });
    billed.bookings = [];
  }
  const asDifference = { isDifference: true, awaitsNotes: undefined, assigned: null };
  Object.assign(billed, { ...asDifference, unitPrice: money(given), amount: money(given) });
  Object.assign(credit, asDifference);
}

/** Each credit is set against the line that it is entered on. Returns the credit note's id. */
export function enterCredit(
  store: Store,
  actor: Actor,
  input: z.input<typeof creditSchema>,
  alongside?: Alongside,
): Promise<string> {
  return changeLedger(store, actor, async (change) => {
    const {
      invoiceId: debitId,
      lines: credited,
      confirmed,
      vat,
      dueDate,
      ...heading
    } = parseInput(creditSchema, input);
    const work = new UnitOfWork(change);
    const debit = await work.invoices.get(debitId);
    const { supplierId, currency } = debit;
    refuseOtherSigns(input, currency);
    const identity = { supplierId, type: "credit_note", number: heading.number } as const;
    const { id } = await newInvoiceId(store, change.masterData.suppliers, identity);

    const ledgerDate = ledgerDay(heading.date, change.masterData.closedThrough);
    const lines = credited
      .filter(({ quantity, amount }) => quantity ?? amount)
      .map(({ line, ...typed }) => {
        const billed = debit.lines[line - 1];
        if (!billed || debit.withdrawn || !isCreditable(billed))
          throw invalid("lines", `Line ${line} of ${debit.number} is no longer on hold.`);
        const { noteNumber, orderNumber, code, description, assigned, unit, vatRate, jobReference } = billed;
        const credit = {
          noteNumber,
          orderNumber,
          code,
          description,
          vatRate,
          jobReference,
          ...(typed.quantity && { unit }),
          ...figuresOf(line, typed),
        };
        const entry = { ...newInvoiceLine(credit), assigned, against: { invoiceId: debit.id, line } };
        if (isAmountOnly(billed)) splitOffCredited(debit, billed, entry);
        return entry;
      });
    if (lines.length === 0) throw invalid("lines", "Enter what is credited on a line.");

    const entry = { source: "ticked", enteredBy: actorOf(actor), withdrawn: null } as const;
    const credit: Invoice = { ...heading, ...identity, ...entry, id, currency, ledgerDate, lines };
    const vatDoubts = putTypedVat(credit, { vat, dueDate });
    confirmDates([heading.date], await loadOrderDate(change, debit), confirmed, vatDoubts);
    work.invoices.add(credit);
    await matchAndSave(work, [supplierId]);
    const summary = `Entered credit note ${credit.number} for ${currency} ${money(invoiceTotal(credit))} against ${debit.number}`;
    change.record({ kind: "invoice", subject: id, summary });
    await alongside?.(change);
    return id;
  });
}
