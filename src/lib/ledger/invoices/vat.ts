import Big from "big.js";
import { isZero, PENNY } from "../model/amounts";
import type { Decimal } from "../model/types";

export const vatOn = (net: Big | Decimal, rate: Decimal): Big => new Big(net).times(rate).div(100);

/**
 * Whether `tax` is the VAT on `net`. A supplier may round each line's VAT, or round the whole down. Rounding each
 * line down is allowed only where no figure can have been misread.
 */
export function isVatOn(
  net: Big | Decimal,
  rate: Decimal,
  tax: Big | Decimal,
  lineCount: number,
  linesRounded: "nearest" | "down" = "nearest",
): boolean {
  const lines = Math.max(lineCount, 1);
  const allowed = isZero(rate) ? 0 : new Big(PENNY).times(linesRounded === "down" ? lines : (lines + 1) / 2);
  return vatOn(net, rate).minus(tax).abs().lte(allowed);
}
