/** An invoice or a credit note as its supplier printed it, and the record that it becomes. */
import Big from "big.js";
import type { Actor } from "@/lib/store";
import type { FullMasterData } from "../master-data/load";
import { amountOf, isZero, money, priceText, sumBy } from "../model/amounts";
import { ledgerDay } from "../model/days";
import { invalid } from "../model/inputs";
import type { Day, Decimal } from "../model/types";
import { actorOf, MAX_INVOICE_LINES, newInvoiceLine, type Invoice, type InvoiceLine } from "./invoice";
import type { BankDetails, HirePeriod, InvoiceType, InvoiceVat } from "./invoice-terms";
import { differenceLine } from "./ticked-lines";

export interface DocumentLine {
  noteNumber: string | null;
  orderNumber: string | null;
  code: string | null;
  description: string;
  /** Null counts as 1. Its sign is ignored, since `net` has the line's. */
  quantity: Decimal | null;
  unit?: string | null;
  /** For one unit, after any discount. It is kept only where it gives `net`. */
  unitPrice?: Decimal | null;
  /** As printed: without VAT, and after the line's own discount. A line that lowers its document is negative. */
  net: Decimal;
  vatRate?: Decimal | null;
  jobReference?: string | null;
  period?: HirePeriod | null;
  isAmongTotals?: boolean;
}

/** A credit note's figures are positive here, and negative once it is stored. */
export interface InvoiceDocument {
  supplierId: string;
  type: InvoiceType;
  number: string;
  date: Day;
  dueDate?: Day | null;
  ledgerDate?: Day | null;
  currency: string;
  /** The printed total without VAT. What the lines differ from it by becomes a last line, which is held. */
  net?: Decimal | null;
  /** The bands' nets add up to the document's. Null where the VAT is not known. */
  vat: InvoiceVat | null;
  bank?: BankDetails | null;
  /** The number of the invoice that a credit note names. */
  creditedInvoice?: string | null;
  source: "read" | "keyed";
  candidateId: string | null;
  /** Those who typed over its figures while it waited. */
  changedBy?: Actor[];
  lines: DocumentLine[];
}

const MAX_PRICE_DECIMALS = 20;

/** The printed price where it gives the net, or else the shortest price that does. */
function unitPriceOf(quantity: Big, net: Big, printed: Decimal | null | undefined): Decimal {
  const givesNet = (price: Big): boolean => amountOf(quantity, price.toFixed()).eq(net);
  if (printed && givesNet(new Big(printed))) return priceText(printed);
  const exact = net.div(quantity);
  let decimals = 2;
  while (decimals < MAX_PRICE_DECIMALS && !givesNet(exact.round(decimals))) decimals++;
  return priceText(exact.round(decimals));
}

function storedLine(line: DocumentLine, sign: number, onlyRate: Decimal | undefined): InvoiceLine {
  const { noteNumber, orderNumber, code, description, unit, jobReference, period, isAmongTotals } = line;
  const net = new Big(money(line.net));
  const quantity = isZero(line.quantity ?? "0") ? new Big(1) : new Big(line.quantity!).abs();
  const vatRate = line.vatRate ?? onlyRate;
  return newInvoiceLine({
    ...{ noteNumber, orderNumber, code, description },
    quantity: quantity.times(net.lt(0) ? -sign : sign).toFixed(),
    unitPrice: unitPriceOf(quantity, net.abs(), line.unitPrice),
    ...(unit && { unit }),
    ...(vatRate && { vatRate: new Big(vatRate).toFixed() }),
    ...(jobReference && { jobReference }),
    ...(period && { period }),
    ...(isAmongTotals && { isAmongTotals }),
    ...(net.lt(0) && { isDeduction: true }),
  });
}

/** Gives VAT as it is printed the sign of its invoice's total. Throws unless its bands come to that total. */
export function storedVat({ bands, isReverseCharge }: InvoiceVat, type: InvoiceType, total: Big): InvoiceVat {
  const signed = (amount: Decimal): Decimal => money(new Big(amount).times(type === "credit_note" ? -1 : 1));
  const banded = money(sumBy(bands, ({ net }) => net));
  if (!total.eq(signed(banded)))
    throw invalid(
      "vat",
      `The nets at each rate come to ${banded}, and the total is ${signed(money(total))}.`,
    );
  if (isReverseCharge && bands.some(({ tax }) => !isZero(tax)))
    throw invalid("vat", "Under the reverse charge the supplier bills no VAT. Enter 0 as its amount.");
  return {
    bands: bands.map(({ rate, net, tax }) => ({
      rate: new Big(rate).toFixed(),
      net: signed(net),
      tax: signed(tax),
    })),
    isReverseCharge,
  };
}

/** The record of a document, not yet matched. Its lines are the document's, in their order. */
export function invoiceFrom(
  document: InvoiceDocument,
  id: string,
  enteredBy: Actor | null,
  masterData: FullMasterData,
): Invoice {
  const { supplierId, type, number, date, dueDate, currency, vat, bank, source, candidateId } = document;
  if (document.lines.length === 0 || document.lines.length > MAX_INVOICE_LINES)
    throw invalid("lines", `An invoice has from 1 to ${MAX_INVOICE_LINES.toLocaleString("en")} lines.`);
  const sign = type === "credit_note" ? -1 : 1;
  const onlyRate = vat?.bands.length === 1 ? vat.bands[0]!.rate : undefined;
  const lines = document.lines.map((line) => storedLine(line, sign, onlyRate));
  const total = new Big(document.net ?? sumBy(document.lines, ({ net }) => money(net))).times(sign);
  const difference = differenceLine(lines, money(total), currency, masterData, "lines");
  return {
    ...{ id, supplierId, type, number, date, currency, source, candidateId, withdrawn: null },
    ledgerDate: ledgerDay(document.ledgerDate ?? date, masterData.closedThrough),
    ...(vat && { vat: storedVat(vat, type, total) }),
    ...(dueDate && { dueDate }),
    ...(bank && { bank }),
    ...(document.creditedInvoice && { creditedInvoice: document.creditedInvoice }),
    enteredBy: actorOf(enteredBy),
    changedBy: (document.changedBy ?? []).map((actor) => actorOf(actor)!),
    lines: difference ? [...lines, difference] : lines,
  };
}
