/** Spreads the supplier's own net and VAT, band by band, over an invoice's codings. */
import Big from "big.js";
import type { Invoice } from "../invoices/invoice";
import type { Coding, InvoiceVat, VatBand } from "../invoices/invoice-terms";
import { codingKey, type LineCost } from "../invoices/split-costs";
import { apportion, groupBy, isZero, money, sumBy } from "../model/amounts";

export interface VatRow extends Coding, VatBand {
  /** The places of the invoice's lines that it holds. */
  lines: number[];
}

/** One band for each rate, the largest last. */
export function distinctBands({ bands }: InvoiceVat): VatBand[] {
  return [...groupBy(bands, ({ rate }) => new Big(rate).toFixed())]
    .map(([rate, same]) => ({
      rate,
      net: money(sumBy(same, ({ net }) => net)),
      tax: money(sumBy(same, ({ tax }) => tax)),
    }))
    .sort((a, b) => new Big(a.net).abs().cmp(new Big(b.net).abs()));
}

/** What each cost has in a band: all of a line at its rate, and of what the band then lacks, a share. */
function netsIn(band: VatBand, costs: LineCost[], rates: (string | null)[]): Big[] {
  const own = costs.map(({ amount }, at) => new Big(rates[at] === band.rate ? amount : 0));
  const isOpen = (at: number): boolean => rates[at] === null || !rates.includes(null);
  const weights = costs.map(({ amount }, at) => new Big(isOpen(at) ? amount : 0).abs());
  const lacking = new Big(band.net).minus(sumBy(own, (net) => net));
  return apportion(lacking, weights).map((share, at) => share.plus(own[at]!));
}

/** Whether the invoice leaves open which of its lines are in which band. */
export const isSpreadOverBands = ({ lines }: Invoice, bands: VatBand[]): boolean =>
  bands.length > 1 &&
  bands.some(({ rate, net }) => !sumBy(lines, (line) => (line.vatRate === rate ? line.amount : "0")).eq(net));

/**
 * A row for each band and coding. The rows of a band add up to its net and its VAT, those of a coding to its costs,
 * and no row's VAT has another sign than its net.
 */
export function vatRows(invoice: Invoice, bands: VatBand[], costs: LineCost[]): VatRow[] {
  const known = new Set(bands.map(({ rate }) => rate));
  const rates = costs
    .map(({ line }) => invoice.lines[line - 1]!.vatRate ?? "")
    .map((rate) => (known.has(rate) ? rate : null));
  const smaller = bands.slice(0, -1).map((band) => netsIn(band, costs, rates));
  const largest = costs.map(({ amount }, at) => new Big(amount).minus(sumBy(smaller, (nets) => nets[at]!)));

  const rows = [...smaller, largest].flatMap((nets, at) => {
    const { rate, tax } = bands[at]!;
    const inBand = costs
      .map((cost, each) => ({ ...cost, net: nets[each]! }))
      .filter(({ net }) => !isZero(net));
    const groups = [...groupBy(inBand, codingKey).values()];
    const totals = groups.map((group) => sumBy(group, ({ net }) => net));
    const taxes = apportion(tax, totals);
    return groups.map((group, each) => {
      const { account, siteId, costCode } = group[0];
      const lines = [...new Set(group.map(({ line }) => line))];
      return { account, siteId, costCode, rate, net: money(totals[each]!), tax: money(taxes[each]!), lines };
    });
  });
  return rows.filter(({ net }) => !isZero(net)).sort((a, b) => new Big(b.net).cmp(a.net));
}
