import Big from "big.js";
import type { Decimal } from "./types";

const MONEY_DECIMALS = 2;

export const PENNY = "0.01";

/** Quantity times price, rounded half up to the penny. Without a price it is worth nothing. */
export function amountOf(quantity: Big | Decimal, unitPrice: Decimal | null): Big {
  return new Big(quantity).times(unitPrice ?? 0).round(MONEY_DECIMALS, Big.roundHalfUp);
}

export function money(amount: Big | Decimal): Decimal {
  return new Big(amount).round(MONEY_DECIMALS, Big.roundHalfUp).toFixed(MONEY_DECIMALS);
}

/** A price as people write it: to the penny, or finer where it is. */
export function priceText(price: Big | Decimal): Decimal {
  const exact = new Big(price);
  return exact.eq(money(exact)) ? money(exact) : exact.toFixed();
}

/** Whole pennies are exact, and add up far faster than decimals. */
export const toPennies = (amount: Big | Decimal): number =>
  Math.round(new Big(amount).round(MONEY_DECIMALS, Big.roundHalfUp).toNumber() * 100) || 0;
export const fromPennies = (pennies: number): Decimal => money(new Big(pennies).div(100));

export function sumBy<T>(items: Iterable<T>, valueOf: (item: T) => Big | Decimal): Big {
  let total = new Big(0);
  for (const item of items) total = total.plus(valueOf(item));
  return total;
}

export const isZero = (value: Big | Decimal): boolean => new Big(value).eq(0);

/** As much of `wanted` as `available` covers: nothing where their signs differ. */
export function upTo(wanted: Big, available: Big): Big {
  if (wanted.times(available).lte(0)) return new Big(0);
  return wanted.abs().lte(available.abs()) ? wanted : available;
}

/**
 * Shares an amount out by weight, in pennies that add up to it. Where the weights come to nothing, the first has it
 * all. No share has another sign than its exact value.
 */
export function apportion(amount: Big | Decimal, weights: (Big | Decimal)[]): Big[] {
  const total = sumBy(weights, (weight) => weight);
  let [weighed, given] = [new Big(0), new Big(0)];
  return weights.map((weight) => {
    weighed = weighed.plus(weight);
    const before = given;
    given = new Big(money(total.eq(0) ? amount : weighed.times(amount).div(total)));
    return given.minus(before);
  });
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A total for each currency, since they are never added together. */
export function totalsByCurrency<T extends { currency: string }>(
  items: Iterable<T>,
  amount: (item: T) => Big | Decimal,
): { currency: string; amount: Decimal }[] {
  return [...groupBy(items, (item) => item.currency)]
    .map(([currency, group]) => ({ currency, amount: money(sumBy(group, amount)) }))
    .sort((a, b) => a.currency.localeCompare(b.currency));
}
