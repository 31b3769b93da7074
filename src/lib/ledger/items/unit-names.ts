/** Units and conversions as a clerk would say them. */
import Big from "big.js";
import { sameUnit } from "./units";

type Unit = string | null | undefined;

export function unitName(unit: string): string {
  if (sameUnit(unit, "t")) return "tonne";
  return sameUnit(unit, "each") ? "item" : unit;
}

/** A symbol or an abbreviation, such as "m3" or "pk", takes no plural. */
function unitsName(unit: string): string {
  const name = unitName(unit);
  if (!/^(?=.*[aeiou])[a-z]{2,}[^s\d\W]$/i.test(name)) return name;
  return name.toLowerCase() + (/(x|ch)$/i.test(name) ? "es" : "s");
}

function amountIn(quantity: Big, unit: Unit, paper: "note" | "order"): string {
  const name = unit ? (quantity.eq(1) ? unitName : unitsName)(unit) : `on the ${paper}`;
  return `${quantity.toFixed()} ${name}`;
}

const ONE = new Big(1);

export function askConversion(onNote: Unit, onOrder: Unit): string {
  const one = amountIn(ONE, onNote, "note");
  return onOrder ? `How many ${unitsName(onOrder)} make ${one}?` : `How much of the order is ${one}?`;
}

/** "1 pallet is 56 bags", or "1000 items make 1 on the order". `countsAs` is a factor, or "load". */
export function describeConversion(countsAs: string, onNote: Unit, onOrder: Unit): string {
  if (countsAs === "load") return "a delivery of any size is one load";
  const factor = new Big(countsAs);
  return factor.gt(0) && factor.lt(1) && ONE.mod(factor).eq(0)
    ? `${amountIn(ONE.div(factor), onNote, "note")} make ${amountIn(ONE, onOrder, "order")}`
    : `${amountIn(ONE, onNote, "note")} is ${amountIn(factor, onOrder, "order")}`;
}
