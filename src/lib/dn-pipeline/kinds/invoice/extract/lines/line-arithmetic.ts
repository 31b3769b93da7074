/** Finds how a line's printed figures make its amount. Signs play no part, and no figure is changed. */

export interface LineTerms {
  quantity: number;
  price: number;
  priceDecimals: number;
  amount: number;
  /** Each of these lists holds what the line prints that may be one. */
  percents: number[];
  reductions: number[];
  priceBases: number[];
  durations: number[];
}

export interface Working {
  per: number;
  /** Those that were taken off, one after another. */
  percents: number[];
  /** A discount in money, off the whole line. */
  reduction: number;
  /** The weeks or days that a rate of hire is charged for. */
  duration: number | null;
  /**
   * - `exact` is to the penny.
   * - `rounded` needs more decimals in the price than are printed.
   * - `assumed` needs a price for 100 or 1,000, which the line does not say.
   */
  fit: "exact" | "rounded" | "assumed";
}

/** A penny, since suppliers round up, down and in steps. */
export const TOLERANCE = 0.0101;
/** Every choice among them is tried. */
const MAX_DISCOUNTS = 4;
const UNPRINTED_BASES = [100, 1000];

export const shareLeft = (percents: number[]): number =>
  percents.reduce((share, percent) => share * (1 - percent / 100), 1);

export function workOut(terms: LineTerms): Working | null {
  const printed = [...terms.priceBases, 1];
  return (
    search(terms, printed, "exact") ??
    search(terms, printed, "rounded") ??
    (terms.priceBases.length ? null : search(terms, UNPRINTED_BASES, "assumed"))
  );
}

function search(terms: LineTerms, bases: number[], fit: Working["fit"]): Working | null {
  const { quantity, price, amount, priceDecimals } = terms;
  if (!quantity || !price || !amount) return null;
  const chains = terms.percents
    .slice(0, MAX_DISCOUNTS)
    .reduce<number[][]>((sets, next) => [...sets.map((set) => [...set, next]), ...sets], [[]]);
  for (const per of bases)
    for (const duration of [...terms.durations, null])
      for (const percents of chains) {
        const [units, share] = [(quantity * (duration ?? 1)) / per, shareLeft(percents)];
        const slack = fit === "rounded" && priceDecimals >= 2 ? (units * share) / 10 ** priceDecimals / 2 : 0;
        // Some round the discounted price before they multiply.
        const netPrice = Math.round(price * share * 100 + 1e-6) / 100;
        for (const unitPrice of percents.length ? [price * share, netPrice] : [price])
          for (const reduction of [0, ...terms.reductions.flatMap((each) => [each, each * units])])
            if (Math.abs(units * unitPrice - reduction - amount) <= TOLERANCE + slack)
              return { per, percents, reduction, duration, fit };
      }
  return null;
}
