import Big from "big.js";
import { groupBy, sumBy, type Decimal, type VatBand } from "@/lib/ledger/pure";
import { fold } from "../../../../layout/text/fold";
import { keyOf } from "../../../../layout/tokens";
import type { FigureColumn } from "./figure-columns";
import { wordsUnder } from "./line-figures";
import type { PrintedLine } from "./printed-line";
import { isMoney, type RowFigure } from "./row-figures";

/** Each line's rate of VAT: printed, shown by its amount of VAT, or that of the band which its code's lines add up to. */
export function vatRatesOf(
  lines: PrintedLine[],
  bands: VatBand[],
  codes: Map<string, Decimal>,
): (Decimal | null)[] {
  const byCode = new Map([...codes].map(([code, rate]) => [fold(code), rate]));
  const rates = lines.map((line) => printedRate(line, bands) ?? byCode.get(codeOf(line)) ?? null);
  const coded = groupBy(
    [...lines.keys()].filter((at) => rates[at] === null),
    (at) => codeOf(lines[at]!),
  );
  let unclaimed = bands.filter(({ rate }) => !rates.includes(rate));
  const unexplained: number[][] = [];
  for (const group of coded.values()) {
    const net = sumBy(group, (at) => signedAmount(lines[at]!)).abs();
    const band = unclaimed.find((each) => net.eq(each.net.replace("-", "")));
    unclaimed = unclaimed.filter((each) => each !== band);
    if (band) for (const at of group) rates[at] = band.rate;
    else unexplained.push(group);
  }
  // A charge among the totals is in its band too, so one code's lines may fall short of it.
  const only =
    bands.length === 1
      ? bands[0]
      : unexplained.length === 1 && unclaimed.length === 1 && codeOf(lines[unexplained[0]![0]!]!)
        ? unclaimed[0]
        : undefined;
  if (only) for (const at of unexplained.flat()) rates[at] = only.rate;
  return rates;
}

export const signedAmount = ({ amount }: PrintedLine): Decimal =>
  amount.isNegative ? `-${amount.value}` : amount.value;

/** A percentage with no heading counts only where no column is headed as VAT. It may be a discount. */
function vatFigures({ priced, working }: PrintedLine): [FigureColumn, RowFigure][] {
  const headed = [...priced.figures].filter(([{ role }]) => role === "vat");
  const unheaded = [...priced.figures].filter(
    ([{ role }, { isPercent, size }]) => role === null && isPercent && !working?.percents.includes(size),
  );
  return headed.length ? headed : unheaded;
}

/** The figure of the line that may be its amount of VAT, or 0. */
export const printedVat = (line: PrintedLine): Big =>
  new Big(vatFigures(line).findLast(([, figure]) => isMoney(figure))?.[1].value ?? 0);

function printedRate(line: PrintedLine, bands: VatBand[]): Decimal | null {
  const figures = vatFigures(line);
  const rate = figures.find(
    ([{ heading }, { isPercent, hasCurrency, value, decimals }]) =>
      isPercent ||
      (heading?.tokens.some(({ text }) => text.includes("%")) &&
        !heading.tokens.some(({ text }) => /\d/.test(text))) ||
      (!hasCurrency &&
        bands.some((band) => Number(band.rate) === Number(value)) &&
        (decimals > 0 || value.length > 1)),
  )?.[1].value;
  if (rate !== undefined) return bands.find((band) => Number(band.rate) === Number(rate))?.rate ?? rate;
  const fitting = bands.filter((band) =>
    figures.some(
      ([, { size, decimals }]) =>
        decimals === 2 && Math.abs((line.amount.size * Number(band.rate)) / 100 - size) < 0.011,
    ),
  );
  return fitting.length === 1 ? fitting[0]!.rate : null;
}

function codeOf(line: PrintedLine): string {
  const figures = vatFigures(line).flatMap(([, { decimals, value }]) => (decimals ? [] : value));
  return [keyOf(wordsUnder([line.priced], "vat")), ...figures].join("");
}
