import Big from "big.js";
import { awaitsApproval } from "../approval/approval";
import { isZero, money, sumBy, upTo } from "../model/amounts";
import type { Decimal } from "../model/types";
import {
  chargeOf,
  invoiceGross,
  invoiceTax,
  invoiceTotal,
  isPassed,
  netOf,
  varianceOf,
  type Invoice,
  type InvoiceLine,
} from "./invoice";

export interface InvoiceSummary extends Omit<Invoice, "lines"> {
  /** Without VAT, as every figure below `gross` is. */
  total: Decimal;
  /** These two are null where it was entered without VAT. */
  tax: Decimal | null;
  gross: Decimal | null;
  heldLines: number;
  /** The total of the held lines that bill something. */
  held: Decimal;
  /**
   * The total of the held lines that lower the invoice, as a positive amount: credits, and billing less than
   * the notes.
   */
  heldInOurFavour: Decimal;
  /** The lines that are neither held nor dismissed, and never more than the total. Nothing until it is approved. */
  payable: Decimal;
  /** What credit notes take off it. For a credit note it is negative: what is taken off invoices. */
  credited: Decimal;
  /** The total, less what is credited. */
  net: Decimal;
  /** The passed lines less their credits, and never more than the net. */
  toPay: Decimal;
  /** How many dismissed lines no credit has cancelled. */
  dismissedLines: number;
  variance: Decimal;
  /** The cost of its passed charges. */
  charges: Decimal;
}

/** Lines that pass can come to more than their invoice, where one that lowers it is held or dismissed. */
function payableOf(passed: Big, total: Big): Big {
  if (total.lt(0)) return upTo(passed, total);
  return passed.gt(total) ? total : passed;
}

const isLowering = (line: InvoiceLine): boolean => new Big(line.amount).lt(0);

export function summariseInvoice({ lines, ...heading }: Invoice): InvoiceSummary {
  const live = heading.withdrawn ? [] : lines;
  const held = live.filter((line) => line.status === "held");
  const passed = invoiceTotal({ lines: live.filter(isPassed) });
  const setOffs = live.flatMap((line) => line.setOffs);
  const setOff = sumBy(setOffs, ({ amount }) => amount);
  const passedSetOff = sumBy(setOffs, (each) => (each.isPassed ? each.amount : "0"));
  const net = invoiceTotal({ lines }).plus(setOff);
  const ifApproved = (amount: Big): Decimal => money(awaitsApproval(heading) ? "0" : amount);
  const [tax, gross] = [invoiceTax(heading), invoiceGross({ ...heading, lines })];
  return {
    ...heading,
    total: money(invoiceTotal({ lines })),
    tax: tax && money(tax),
    gross: gross && money(gross),
    heldLines: held.length,
    held: money(invoiceTotal({ lines: held.filter((line) => !isLowering(line)) })),
    heldInOurFavour: money(invoiceTotal({ lines: held.filter(isLowering) }).abs()),
    payable: ifApproved(payableOf(passed, invoiceTotal({ lines }))),
    credited: money(setOff.neg()),
    net: money(net),
    toPay: ifApproved(payableOf(passed.plus(passedSetOff), net)),
    dismissedLines: live.filter((line) => line.status === "dismissed" && !isZero(netOf(line))).length,
    charges: money(sumBy(live, chargeOf)),
    variance: money(sumBy(live, varianceOf)),
  };
}
