import { extractInvoice } from "@/lib/dn-pipeline/kinds/invoice/extract/extract-invoice";
import { page, referenceData } from "../extract/paper";

export const HEAD = `
^Oakes ^& ^Finch ^Ltd                              ^Invoice

Invoice to:                                      Invoice no     SI-4410
Bramhope Builders Ltd                            Invoice date   03/11/2026
9 Mill Lane                                      Your order     PO-7001

`;

/** They come to 1,000.00. */
export const LINES = `
Description                        Qty       Price        Amount
Cement 25kg                        120        5.00        600.00
Dense block 100mm                  250        1.60        400.00

`;

/** Rows of a caption and an amount, set under the lines' amounts. */
export const totals = (...rows) =>
  rows.map(([caption, amount]) => `${caption.padStart(50)}${amount.padStart(14)}\n`).join("");

export const TOTALS = totals(["Subtotal", "1,000.00"], ["VAT 20%", "200.00"], ["Total", "1,200.00"]);
export const INVOICE = HEAD + LINES + TOTALS;

export const readWith = (known, ...pages) =>
  extractInvoice(
    { pages: pages.map((each) => ({ reading: typeof each === "string" ? page(each) : each })) },
    known,
  );

export const read = (...pages) => readWith(referenceData, ...pages);

export const totalsOf = ({ net, tax, gross }) => [net, tax, gross].map((field) => field?.value).join(" ");

export const worriesOf = ({ doubts, number, date, net, tax, gross, currency }) => [
  ...doubts.map(({ reason }) => reason),
  ...[number, date, net, tax, gross, currency].flatMap((field) =>
    field?.alternatives.length ? "alternatives" : [],
  ),
];
