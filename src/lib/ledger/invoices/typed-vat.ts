/** VAT as a person types it: for a new invoice, or for one that was entered without it. */
import { isDeepStrictEqual } from "node:util";
import Big from "big.js";
import { z } from "zod";
import { GoodsinError } from "@/lib/errors";
import type { Actor, Store } from "@/lib/store";
import { money, sumBy } from "../model/amounts";
import * as field from "../model/inputs";
import { invalid, orNone, parseInput, refuseOtherSigns, requireConfirmed } from "../model/inputs";
import type { Day } from "../model/types";
import { changeLedger } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import { markChanged, invoiceName, invoiceTax, invoiceTotal, type Invoice } from "./invoice";
import { storedVat } from "./invoice-document";
import type { InvoiceVat, VatBand } from "./invoice-terms";
import { isVatOn, vatOn } from "./vat";

export const vatRate = field.decimal.refine((rate) => Number(rate) <= 100, "Enter a percentage, such as 20.");

/** A credit note's figures may be typed with or without their minus. One band needs no `net`. */
const vatSchema = z.object({
  bands: z
    .array(z.object({ rate: vatRate, net: orNone(field.signedMoney), tax: field.signedMoney }))
    .min(1, "Enter the VAT at each rate.")
    .max(20),
  isReverseCharge: z.boolean().default(false),
});

/** What every form for a new invoice may add. */
export const VAT_FIELDS = {
  vat: vatSchema.nullish(),
  dueDate: orNone(field.day),
};

/** Why VAT that was typed or imported is not its rate's, or null where it is. */
export function vatDoubt({ rate, net, tax }: VatBand, lineCount: number): string | null {
  if (isVatOn(net, rate, tax, lineCount, "down")) return null;
  const [size, given] = [new Big(net).abs(), new Big(tax).times(new Big(net).s)];
  return `${rate}% of ${money(size)} is ${money(vatOn(size, rate))}, and the VAT is given as ${money(given)}.`;
}

/** Gives an invoice its VAT. Where that is at one rate, so is each line. */
export function putVat(invoice: Invoice, vat: InvoiceVat): void {
  invoice.vat = vat;
  for (const line of invoice.lines)
    line.vatRate = vat.bands[1]
      ? vat.bands.find(({ rate }) => rate === line.vatRate)?.rate
      : vat.bands[0]?.rate;
}

interface Typed {
  vat?: z.output<typeof vatSchema> | null;
  dueDate: Day | null;
}

/** Gives an invoice whatever was typed of its VAT and its due date. Returns the doubts for a person to confirm. */
export function putTypedVat(invoice: Invoice, { vat, dueDate }: Typed): string[] {
  if (dueDate && dueDate < invoice.date) throw invalid("dueDate", "It cannot be due before its own date.");
  if (dueDate) invoice.dueDate = dueDate;
  if (!vat) return [];
  const { bands: typed, isReverseCharge } = vat;
  if (typed[1] && typed.some(({ net }) => !net)) throw invalid("vat", "Enter the net at each rate.");
  if (new Set(typed.map(({ rate }) => rate)).size < typed.length)
    throw invalid("vat", "Enter each rate once.");
  const total = invoiceTotal(invoice);
  const isCreditNote = invoice.type === "credit_note";
  const sign = isCreditNote && sumBy(typed, ({ net, tax }) => (typed[1] ? net! : tax)).lt(0) ? -1 : 1;
  const printedNet = (net: string | null): Big =>
    typed[1] ? new Big(net!).times(sign) : isCreditNote ? new Big(net ?? total).abs() : new Big(net ?? total);
  const bands = typed.map(({ rate, net, tax }) => ({
    rate,
    net: money(printedNet(net)),
    tax: money(new Big(tax).times(sign)),
  }));
  putVat(invoice, storedVat({ bands, isReverseCharge }, invoice.type, total));
  return isReverseCharge ? [] : bands.flatMap((band) => vatDoubt(band, invoice.lines.length) ?? []);
}

export const invoiceVatSchema = z.object({
  invoiceId: field.id,
  ...VAT_FIELDS,
  confirmed: field.confirmed,
  /** To mend VAT that it has already: the total VAT that the person saw on it. */
  replacesTax: orNone(field.signedMoney),
  /** Which line is at which rate, where there are several. `line` is its place, from 1. */
  lineRates: z
    .array(z.object({ line: z.number().int().positive(), rate: vatRate }))
    .max(10_000)
    .default([]),
});

/** Gives an entered invoice its VAT or its due date. Its net and its match stay as they are. */
export function setInvoiceVat(
  store: Store,
  actor: Actor,
  input: z.input<typeof invoiceVatSchema>,
): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const { invoiceId, replacesTax, lineRates, confirmed, ...typed } = parseInput(invoiceVatSchema, input);
    const work = new UnitOfWork(change);
    const invoice = await work.invoices.get(invoiceId);
    refuseOtherSigns(input, invoice.currency);
    if (invoice.withdrawn) throw invalid("invoiceId", `The ${invoiceName(invoice)} was withdrawn.`);
    if (!typed.vat && !typed.dueDate) throw invalid("vat", "Enter its VAT or its due date.");
    for (const { line, rate } of lineRates) {
      if (!invoice.lines[line - 1] || !typed.vat?.bands.some((band) => band.rate === rate))
        throw invalid("lineRates", `Give line ${line} one of the invoice's rates.`);
      invoice.lines[line - 1]!.vatRate = rate;
    }
    const [before, vatBefore, dueBefore] = [invoiceTax(invoice), invoice.vat, invoice.dueDate];
    requireConfirmed(putTypedVat(invoice, typed).join(" "), confirmed);
    const isChanged = !isDeepStrictEqual(vatBefore, invoice.vat);
    if (isChanged && before && !(replacesTax && before.abs().eq(new Big(replacesTax).abs())))
      throw new GoodsinError(
        "vat_exists",
        `It has VAT of ${invoice.currency} ${money(before)} already, so nothing was changed. Look at it again.`,
        { status: 409 },
      );
    if (isChanged || invoice.dueDate !== dueBefore) markChanged(invoice, actor);
    if (!work.save()) return;
    const tax =
      typed.vat &&
      `VAT of ${invoice.currency} ${money(invoiceTax(invoice)!)}${before && isChanged ? ` in place of ${money(before)}` : ""}`;
    const given = [tax, typed.dueDate && `the due date ${typed.dueDate}`].filter(Boolean).join(" and ");
    change.record({
      kind: "invoice_vat",
      subject: invoice.id,
      summary: `Entered ${given} on ${invoiceName(invoice)}`,
    });
  });
}
