/** An invoice's totals and its VAT by rate. A printed figure is never replaced by one that is worked out. */
import Big from "big.js";
import { groupBy, isVatOn, isZero, money, sumBy, vatOn, type Decimal, type VatBand } from "@/lib/ledger/pure";
import type { InvoiceRow, InvoiceTotals } from "./assessment";
import type { ExtractedInvoice } from "./fields";
import type { TypedInvoice } from "./typed";

/** The rates of the countries whose languages goodsin reads, for an invoice that prints its VAT and no rate. */
const USUAL_RATES = "0 2.1 2.6 3.8 4 4.8 5 5.5 6 7 8.1 9 10 12 13 13.5 17 19 20 21 22 23".split(" ");

export type TotalName = "net" | "tax" | "gross";

export const sumOfLines = (lines: InvoiceRow[]): Big => sumBy(lines, ({ net }) => net ?? "0");

export const rateKey = (rate: Decimal): Decimal => new Big(rate).toFixed();

export const isUsualRate = (rate: Decimal): boolean => USUAL_RATES.includes(rateKey(rate));

/** The usual rate that gives this VAT, or else the share of the net that it is. */
function impliedRate(net: Decimal, tax: Decimal, lineCount: number): Decimal {
  if (isZero(net)) return "0";
  const share = new Big(tax).times(100).div(net);
  const [nearest] = USUAL_RATES.toSorted((one, other) =>
    share.minus(one).abs().cmp(share.minus(other).abs()),
  );
  return isVatOn(net, nearest!, tax, lineCount) ? nearest! : share.abs().round(2).toFixed();
}

/** The same bands, with whatever they lack of the totals put on the largest. */
export function balancedBands(bands: VatBand[], net: Decimal, tax: Decimal): VatBand[] {
  const [largest] = bands.toSorted((one, other) => new Big(other.net).abs().cmp(new Big(one.net).abs()));
  const [mostTaxed] = bands.toSorted((one, other) => new Big(other.tax).abs().cmp(new Big(one.tax).abs()));
  const rest = (total: Decimal, band: VatBand, part: "net" | "tax"): Decimal =>
    money(new Big(total).minus(sumBy(bands, (other) => (other === band ? "0" : other[part]))));
  return bands.map((band) => ({
    rate: band.rate,
    net: band === largest ? rest(net, band, "net") : band.net,
    tax: band === mostTaxed ? rest(tax, band, "tax") : band.tax,
  }));
}

/** A band for each of the lines' rates. Empty where the lines do not tell. */
function bandsOfLines(lines: InvoiceRow[]): VatBand[] {
  const byRate = groupBy(lines, ({ vatRate }) => (vatRate === null ? "" : rateKey(vatRate)));
  if (byRate.has("")) return [];
  return [...byRate].map(([rate, own]) => {
    const net = sumOfLines(own);
    return { rate, net: money(net), tax: money(vatOn(net, rate)) };
  });
}

/** The totals that are printed or typed. */
export function statedTotals(
  extracted: ExtractedInvoice,
  typed: TypedInvoice,
): Record<TotalName, Decimal | null> & { vatBands: VatBand[] } {
  const stated = (name: TotalName): Decimal | null => {
    const value = typed[name] ?? extracted[name]?.value;
    return value === undefined ? null : money(value);
  };
  const vatBands = typed.vatBands ?? extracted.vatBands;
  return { net: stated("net"), tax: stated("tax"), gross: stated("gross"), vatBands };
}

export function resolveTotals(
  extracted: ExtractedInvoice,
  typed: TypedInvoice,
  lines: InvoiceRow[],
): InvoiceTotals {
  const stated = statedTotals(extracted, typed);
  const isReverseCharge = typed.isReverseCharge ?? extracted.isReverseCharge;
  const sumOfBands = (part: "net" | "tax"): Decimal | null =>
    stated.vatBands.length > 0 ? money(sumBy(stated.vatBands, (band) => band[part])) : null;
  const less = (total: Decimal | null, part: Decimal | null): Decimal | null =>
    total && part && money(new Big(total).minus(part));

  const statedTax = stated.tax ?? (isReverseCharge ? "0.00" : sumOfBands("tax"));
  const net =
    stated.net ??
    less(stated.gross, statedTax) ??
    sumOfBands("net") ??
    (stated.gross && lines.length > 0 ? money(sumOfLines(lines)) : null);
  const tax = statedTax ?? less(stated.gross, net);
  const gross = stated.gross ?? (net && tax && money(new Big(net).plus(tax)));

  let bands = stated.vatBands;
  if (bands.length === 0 && net && tax) {
    const ofLines = bandsOfLines(lines);
    const rates = new Set(lines.flatMap(({ vatRate }) => (vatRate === null ? [] : rateKey(vatRate))));
    // Under the reverse charge no VAT is billed, so only a line can give the rate.
    const rate = isReverseCharge && rates.size === 1 ? [...rates][0]! : impliedRate(net, tax, lines.length);
    bands = ofLines.length > 0 ? balancedBands(ofLines, net, tax) : [{ rate, net, tax }];
  }
  const vatBands = isReverseCharge ? bands.map((band) => ({ ...band, tax: "0.00" })) : bands;
  return { net, tax, gross, vatBands, isReverseCharge };
}
