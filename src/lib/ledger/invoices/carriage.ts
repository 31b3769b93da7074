/** Carriage is seldom on a ticket, and an order and its invoice seldom call it the same. */
import type Big from "big.js";
import { measureOf, sameUnit } from "../items/units";
import { CHARGE_PATTERN } from "../items/words/charge-words";
import { isZero } from "../model/amounts";
import type { AgreedLine, AgreedOrder, Decimal } from "../model/types";
import { isHire } from "../orders/prices";
import { headOfWording } from "./billed-wording";

interface Worded {
  description: string;
  unit?: string | null;
}

const words = (...patterns: string[]): RegExp =>
  new RegExp(`(?<!\\p{L})(?:${patterns.join("|")})(?!\\p{L})`, "gu");

const TO_SITE =
  "deliver(?:y|ies)?|mobili[sz]ation|anlieferung|lieferung|anfahrt|livraison|entrega|consegna|levering|bezorging|aanvoer";
const FROM_SITE = "collect(?:ions?)?|uplift|demobili[sz]ation|abholung|enlevement|recogida|ritiro|ophalen";
const EITHER_WAY =
  "transport(?:ation|e)?|haulage|carriage|cartage|freight|shipping|postage|courier|low ?loader|p ?& ?p|fracht|versand|port|portes|envio|trasporto|vracht|vervoer|(?:transport|fracht|liefer|versand|bezorg|vracht|verzend)(?:kosten|pauschale)";
const CARRIAGE = words(TO_SITE, FROM_SITE, EITHER_WAY);

/** Words that leave it plain carriage, where "waiting" or "surcharge" makes it another charge. */
const HARMLESS =
  "charges?|fees?|costs?|hire|packing|packaging|handling|offload(?:ing)?|unloading|frais|gastos|spese";
/** What may follow the word. Any other is the name of a thing, as in "delivery hose" and "carriage bolt". */
const FOLLOWING = new RegExp(
  `^(?! \\p{L})|^ (?:${HARMLESS}|${CARRIAGE.source}|and|to|from|of|for|on|off|in|out|by|per|each|both|one|only|x|und|et|y|e|en|de|di|van)(?!\\p{L})`,
  "u",
);

/** "Delivery", "Transport each way" or "13t excavator haulage". "Topsoil delivery" by the tonne or the load is goods. */
export function namesCarriage({ description, unit }: Worded): boolean {
  const head = headOfWording(description).replace(/\s+/g, " ").trim();
  const [found] = head.matchAll(CARRIAGE);
  if (!found || !FOLLOWING.test(head.slice(found.index + found[0].length))) return false;
  const isCounted = !unit || !measureOf(unit) || sameUnit(unit, "each");
  const rest = head.replace(CARRIAGE, "").replace(words(HARMLESS), "");
  return (found.index === 0 || isCounted) && !CHARGE_PATTERN.test(rest);
}

function directionOf({ description }: Worded): number {
  const head = headOfWording(description);
  return Number(words(TO_SITE).test(head)) - Number(words(FROM_SITE).test(head));
}

/** Whether both are carriage, and are not a delivery and a collection. */
export const isSameCarriage = (billed: Worded, ordered: Worded): boolean =>
  namesCarriage(billed) && namesCarriage(ordered) && directionOf(billed) * directionOf(ordered) >= 0;

export interface OrderedCarriage {
  order: AgreedOrder;
  agreed: AgreedLine;
}

/** The lines of these orders that provide for a billed line of carriage. */
export function orderedCarriage(billed: Worded, currency: string, orders: AgreedOrder[]): OrderedCarriage[] {
  if (!namesCarriage(billed)) return [];
  return orders
    .filter((order) => order.currency === currency)
    .flatMap((order) => order.lines.map((agreed) => ({ order, agreed })))
    .filter(({ agreed }) => !isHire(agreed) && isSameCarriage(billed, agreed));
}

/** How many trips an amount is, where it is a whole number of them: "Delivery 300" at 150 each way is two. */
export function tripsIn(amount: Big, agreedPrice: Decimal | null): Big | null {
  return agreedPrice && !isZero(agreedPrice) && isZero(amount.mod(agreedPrice))
    ? amount.div(agreedPrice)
    : null;
}
