/** The VAT of an invoice in a file, from the rate and the amount on each of its rows. */
import Big from "big.js";
import type { Invoice } from "../invoices/invoice";
import type { InvoiceVat } from "../invoices/invoice-terms";
import { vatDoubt } from "../invoices/typed-vat";
import { groupBy, money, sumBy } from "../model/amounts";
import type { ImportColumns } from "./column-mapping";
import type { ImportRow } from "./rows";

export const VAT_COLUMNS = {
  vatRate: { label: "VAT rate %", names: "vat rate,vat percent,vat percentage", type: "number" },
  vatAmount: { label: "VAT amount", names: "vat amount,line vat,tax amount", type: "number" },
  reverseCharge: { label: "Reverse charge", names: "reverse charge" },
} satisfies ImportColumns;

type Field = keyof typeof VAT_COLUMNS;

function isReverseCharge<Other extends string>(row: ImportRow<Field | Other>): boolean {
  const text = row.text("reverseCharge") ?? "no";
  if (!/^(y|yes|true|1|n|no|false|0)$/i.test(text)) row.reportProblem("reverseCharge", "Write yes or no.");
  return /^[yt1]/i.test(text);
}

/**
 * Also gives each line its rate. `rows` are the invoice's, one for each line. A rate with no amounts is worked
 * out on its whole net. Null where no row has a rate.
 */
export function readVat<Other extends string>(
  { lines }: Invoice,
  rows: ImportRow<Field | Other>[],
): InvoiceVat | null {
  if (!rows.some((row) => row.percent("vatRate"))) return null;
  const isReverse = rows.map(isReverseCharge).includes(true);
  const rated = rows.map((row, at) => {
    const line = lines[at]!;
    line.vatRate = row.required("vatRate", row.percent("vatRate"))?.toFixed();
    return { row, line, tax: row.signed("vatAmount")?.abs().times(new Big(line.amount).s) };
  });
  const bands = [...groupBy(rated, ({ line }) => line.vatRate ?? "0")].map(([rate, own]) => {
    const net = money(sumBy(own, ({ line }) => line.amount));
    const isStated = own.some(({ tax }) => tax);
    const tax = isStated
      ? sumBy(own, (each) => each.tax ?? "0")
      : new Big(net).times(isReverse ? 0 : rate).div(100);
    const band = { rate, net, tax: money(tax) };
    const doubt = isReverse ? !tax.eq(0) && "Under the reverse charge it is 0." : vatDoubt(band, own.length);
    if (doubt) own[0].row.reportProblem("vatAmount", doubt);
    return band;
  });
  return { bands, isReverseCharge: isReverse };
}
