/** The reasons against an export that an invoice shows by itself. blockers.ts adds the rest. */
import Big from "big.js";
import { awaitsApproval } from "../approval/approval";
import { summariseInvoice } from "../invoices/invoice-summary";
import { invoiceTotal, type Invoice } from "../invoices/invoice";
import { markOf } from "../invoices/in-accounts";
import { counted } from "@/lib/counted";
import { isZero, sumBy } from "../model/amounts";
import { distinctBands } from "./vat-rows";

export interface ExportBlocker {
  /** What to put right: the invoice's hold, approval, mark or VAT, its supplier, a site, the settings, a rate, or else the invoice. */
  about: "hold" | "approval" | "mark" | "vat" | "supplier" | "site" | "settings" | "rate" | "invoice";
  /** The site's id, or the rate's month. */
  subject?: string;
  /** What is wrong, and its cure. */
  message: string;
}

/** What keeps some of an invoice from being paid, or null where nothing does. */
export function disputeOf(invoice: Invoice): string | null {
  const { heldLines, dismissedLines } = summariseInvoice(invoice);
  if (heldLines > 0) return `It has ${counted(heldLines, "line")} on hold.`;
  return dismissedLines > 0 ? `It has ${counted(dismissedLines, "line")} dismissed and not credited.` : null;
}

function addsUp({ vat, lines }: Invoice): boolean {
  const bands = distinctBands(vat!);
  const isTaxOfNet = bands.every(({ net, tax }) => isZero(tax) || new Big(net).times(tax).gt(0));
  return bands.length > 0 && isTaxOfNet && sumBy(bands, ({ net }) => net).eq(invoiceTotal({ lines }));
}

/** What the invoice alone shows, whichever program it is for. */
export function* invoiceBlockers(invoice: Invoice): Generator<ExportBlocker> {
  const [mark, dispute] = [markOf(invoice), disputeOf(invoice)];
  if (mark === "unknown")
    yield { about: "mark", message: "It may be in your accounts already. Say whether it is." };
  if (dispute && mark !== "in_full")
    yield { about: "hold", message: `${dispute} Resolve that, or export it in full and hold its payment.` };
  if (awaitsApproval(invoice)) yield { about: "approval", message: "It is awaiting approval." };
  if (!invoice.vat)
    yield { about: "vat", message: "It was entered without its VAT. Enter that on its page." };
  else if (!addsUp(invoice))
    yield { about: "vat", message: "Its VAT does not agree with its net. Correct that on its page." };
}
