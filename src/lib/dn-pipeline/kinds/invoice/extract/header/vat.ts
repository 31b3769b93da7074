/** An invoice's VAT rates, their codes, and the part of its net and its VAT that each rate has. */
import Big from "big.js";
import { isVatOn, money, sumBy, type Decimal, type VatBand } from "@/lib/ledger/pure";
import { moneyFiguresIn } from "../../../../extract/money";
import type { PageLayout, Token } from "../../../../layout/types";
import { isSameRow, type PrintedAmount } from "./amounts";
import { amountWords, meaningsIn } from "./header-words";
import type { Totals } from "./totals";

export interface TaxedLine {
  net: Decimal;
  vatRate: Decimal | null;
}

interface Band {
  rate: Decimal;
  net: Big;
  tax: Big;
}

export interface VatSearch {
  amounts: PrintedAmount[];
  rates: Decimal[];
  /** With the charges among the totals, and positive on a credit note. */
  lines: TaxedLine[];
}

const MAX_RATE = 28;
const REVERSE_CHARGE_RATES = ["20", "5"];
const CODE = /^\(?([A-Z]{1,2}\d{0,2}|\d{1,2})[):=]?$/;

/** Every percentage that could be a rate of VAT. Those by a word for VAT come first. */
export function findRates(layouts: PageLayout[], amounts: PrintedAmount[]): Decimal[] {
  const percents = layouts
    .flatMap((layout) => layout.cells)
    .flatMap(({ tokens }) => moneyFiguresIn(tokens).filter(({ form }) => form === "percent"));
  const rates = [
    ...amounts.flatMap(({ role, rate, value }) =>
      role === "rate" ? value : role === "tax" ? (rate ?? []) : [],
    ),
    ...percents.map(({ value }) => value),
  ];
  return [...new Set(rates)].filter((rate) => Number(rate) >= 0 && Number(rate) <= MAX_RATE);
}

/** The rate of each code that a VAT summary or a key explains: "S 20.00%", "T1 = Standard 20%". */
export function findVatCodes(
  layouts: PageLayout[],
  amounts: PrintedAmount[],
  inLines: Set<Token>,
): Map<string, Decimal> {
  const codes = new Map<string, Decimal>();
  const bareRates = amounts.filter(({ role }) => role === "rate");
  for (const { tokens } of layouts.flatMap((layout) => layout.rows)) {
    if (inLines.has(tokens[0]!)) continue;
    const rates = [
      ...moneyFiguresIn(tokens).filter(({ form }) => form === "percent"),
      ...bareRates.filter((rate) => tokens.includes(rate.tokens[0]!)),
    ];
    for (const rate of rates) {
      const at = tokens.indexOf(rate.tokens[0]!);
      const code = tokens.slice(Math.max(0, at - 4), at).findLast(({ text }) => CODE.test(text));
      if (code && Number(rate.value) <= MAX_RATE) codes.set(CODE.exec(code.text)![1]!, rate.value);
    }
  }
  return codes;
}

/** Each rate that is printed with its VAT. `net` is null where what it is charged on is not printed. */
function printedBands(
  { amounts, lines }: VatSearch,
  totals: Totals,
): (Omit<Band, "net"> & { net: Big | null })[] {
  const bands = new Map<Decimal, Omit<Band, "net"> & { net: Big | null }>();
  const possible = amounts.filter(
    ({ role, size }) => [null, "tax", "total"].includes(role) && size.gt(0) && size.lte(totals.tax.value),
  );
  for (const tax of possible.slice(-30)) {
    const row = amounts.filter((other) => other !== tax && isSameRow(tax, other));
    const rates = [
      tax.rate ?? [],
      row.filter(({ role }) => role === "rate" || role === null).map(({ size }) => size.toFixed()),
    ].flat();
    for (const rate of rates.filter((each) => Number(each) > 0 && Number(each) <= MAX_RATE)) {
      const fits = ({ size }: PrintedAmount): boolean => isVatOn(size, rate, tax.size, lines.length);
      // A whole number under "Rate" may be a code, so it counts only where it fits.
      const isStated =
        tax.role === "tax" &&
        (rate === tax.rate ||
          row.some(({ role, value, form }) => role === "rate" && value === rate && form === "money"));
      const base =
        row.find(fits) ??
        (isStated ? amounts.find((other) => other.role === "net" && fits(other)) : undefined);
      if (base || (isStated && !bands.has(rate)))
        bands.set(rate, { rate, tax: tax.size, net: base?.size ?? null });
    }
  }
  return [...bands.values()];
}

const netAt = (rate: Decimal, lines: TaxedLine[]): Big =>
  sumBy(lines, ({ net, vatRate }) => (vatRate !== null && Number(vatRate) === Number(rate) ? net : "0"));

function bandsOf(search: VatSearch, totals: Totals): Band[] {
  const { amounts, rates, lines } = search;
  const [net, tax] = [totals.net.value, totals.tax.value];
  const fits = (base: Big, rate: Decimal, charged: Big): boolean =>
    isVatOn(base, rate, charged, lines.length);
  const printed = printedBands(search, totals);
  if (!printed.length || !sumBy(printed, (band) => band.tax).eq(tax)) {
    const isMixed = new Set(lines.flatMap(({ vatRate }) => vatRate ?? [])).size > 1;
    const rate =
      rates.find((each) => fits(net, each, tax)) ?? (printed.length === 1 ? printed[0]!.rate : undefined);
    return rate && !isMixed ? [{ rate, net, tax }] : [];
  }
  const untaxed = [...amounts.map(({ size }) => size), ...lines.map((line) => new Big(line.net))];
  const bands = printed.map(({ rate, tax: charged, net: base }) => {
    const likely = [
      netAt(rate, lines),
      net,
      net.minus(netAt("0", lines)),
      ...untaxed.map((each) => net.minus(each)),
    ];
    return {
      rate,
      tax: charged,
      net: base ?? likely.find((each) => fits(each, rate, charged)) ?? charged.times(100).div(rate).round(2),
    };
  });
  const rest = net.minus(sumBy(bands, (band) => band.net));
  const last = bands[printed.findLastIndex((band) => band.net === null)];
  const isUntaxed =
    amounts.some(({ words }) => words.has("zeroRate")) ||
    rates.includes("0") ||
    netAt("0", lines).eq(rest) ||
    untaxed.some((each) => each.eq(rest));
  if (rest.eq(0)) return bands;
  // Where nothing shows that the rest is untaxed, the VAT is wrong, and its band must show that.
  if (last && (!isUntaxed || rest.lt(0) || fits(last.net.plus(rest), last.rate, last.tax)))
    last.net = last.net.plus(rest);
  else if (isUntaxed) bands.push({ rate: "0", net: rest, tax: new Big(0) });
  return bands;
}

/** The rate at which the customer must account for VAT: that of the notional VAT, else the one that is printed. */
function reverseChargeRate({ amounts, rates, lines }: VatSearch, net: Big): Decimal {
  const stated = [...lines.flatMap(({ vatRate }) => vatRate ?? []), ...rates].filter(
    (rate) => Number(rate) > 0,
  );
  const notional = amounts.filter(({ role }) => role === "tax" || role === null);
  const withheld = amounts
    .filter(({ role }) => role === "withheld" || role === "discount")
    .map(({ rate }) => rate);
  return (
    [...stated, ...REVERSE_CHARGE_RATES].find((rate) =>
      notional.some(({ size }) => isVatOn(net, rate, size, lines.length)),
    ) ??
    stated.find((rate) => !withheld.includes(rate)) ??
    stated[0] ??
    "0"
  );
}

/** Empty where the totals and the VAT summary name no rate that the VAT is at. */
export function findVatBands(search: VatSearch, totals: Totals, isReverseCharge: boolean): VatBand[] {
  const [net, tax] = [totals.net.value, totals.tax.value];
  const bands = tax.eq(0)
    ? [{ rate: isReverseCharge ? reverseChargeRate(search, net) : "0", net, tax }]
    : bandsOf(search, totals);
  return bands.map((band) => ({ rate: band.rate, net: money(band.net), tax: money(band.tax) }));
}

export function namesReverseCharge(layouts: PageLayout[]): boolean {
  return layouts.some(({ rows, scanned }) =>
    rows.some(({ tokens }) => {
      const words = meaningsIn(amountWords(), tokens, scanned);
      return words.has("reverseCharge") && !words.has("noReverseCharge");
    }),
  );
}
