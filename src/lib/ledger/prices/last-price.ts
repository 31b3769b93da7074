/** The last price that the firm paid a supplier for an item, which estimates a purchase with no order. */
import Big from "big.js";
import { isCredit, isPassed, type Invoice, type InvoiceLine } from "../invoices/invoice";
import type { NoteItem } from "../items/matching/note-rules";
import { orderMatcher } from "../items/matching/order-matcher";
import { itemWording, wordingKey, type Wording } from "../items/matching/wording";
import { toOrderUnit } from "../items/units";
import { groupBy, priceText } from "../model/amounts";
import { latest } from "../model/days";
import type { AgreedOrder, Day, Decimal, OrderLine } from "../model/types";
import { isHire } from "../orders/prices";

export const PRICE_DECIMALS = 6;

export interface PaidPrice extends Wording, Pick<OrderLine, "unit" | "conversions"> {
  source: "invoice" | "order";
  /** Empty for an order that was given no date. */
  date: Day;
  currency: string;
  unitPrice: Decimal;
}

/** A price that credits put right counts as it was passed. */
function paidOn(line: InvoiceLine): Pick<PaidPrice, "unit" | "unitPrice"> | null {
  const { passed, pricings: [pricing] = [] } = line;
  if (line.setOffs.length === 0)
    return { unit: line.unit ?? pricing?.unit ?? null, unitPrice: line.unitPrice };
  if (!pricing || !passed || new Big(passed.quantity).lte(0)) return null;
  return { unit: pricing.unit, unitPrice: new Big(passed.amount).div(passed.quantity).toFixed() };
}

/** A ticked invoice only repeats its receipts' prices, and those may be estimates. */
function invoicedPrices({ withdrawn, source, date, currency, lines }: Invoice): PaidPrice[] {
  if (withdrawn || source === "ticked") return [];
  return lines.flatMap((line) => {
    const { code, description } = line;
    const paid = isPassed(line) && !isCredit(line) && !line.isDifference && !line.period && paidOn(line);
    return paid ? { source: "invoice", date, currency, code, description, conversions: [], ...paid } : [];
  });
}

function orderedPrices({ isDated, date, currency, lines }: AgreedOrder, day: Day): PaidPrice[] {
  return lines.flatMap((line) => {
    const { itemCode: code, description, unit, conversions } = line;
    const { from, unitPrice } = line.prices.findLast((price) => (price.from ?? "") <= day) ?? {};
    if (!unitPrice || isHire(line)) return [];
    const since = latest(isDated ? date : "", from ?? "");
    return { source: "order", date: since, currency, code, description, unit, conversions, unitPrice };
  });
}

/** The latest price of each wording, newest first. An order gives the price that held on `day`. */
export function paidPrices(invoices: Invoice[], orders: AgreedOrder[], day: Day): PaidPrice[] {
  const all = [...invoices.flatMap(invoicedPrices), ...orders.flatMap((order) => orderedPrices(order, day))]
    .filter(({ unitPrice }) => new Big(unitPrice).gt(0))
    .sort((a, b) => b.date.localeCompare(a.date));
  const keyOf = (price: PaidPrice): string =>
    [price.source, price.currency, price.unit?.toLowerCase(), wordingKey(itemWording(price))].join();
  return [...groupBy(all, keyOf).values()].map(([newest]) => newest);
}

/** How many of a price's unit one of the item's is. Where only one side names a unit, that is not known. */
const factorOf = (unit: string | null, price: PaidPrice): Decimal | null =>
  !unit === !price.unit ? toOrderUnit("1", unit, price) : null;

/** Finds items among one supplier's `paidPrices` of one currency, as a note's lines are found on an order. */
export function lastPriceFinder(
  prices: PaidPrice[],
  supplier: { id: string; name: string },
  lessons: { kind: string }[],
): (item: NoteItem) => Decimal | null {
  function finderAmong(some: PaidPrice[]): (item: NoteItem) => PaidPrice | undefined {
    const lines = some.map(({ code, description, unit, conversions }, line) => ({
      ...{ line, itemCode: code, description, unit, conversions },
      ...{ ordered: null, received: "0", prices: [], closed: false },
    }));
    const match = orderMatcher({ supplierId: supplier.id, lines }, lessons, supplier.name);
    return (item) => some[match(item).orderLine ?? -1];
  }
  const byUnit = new Map<string | null, ReturnType<typeof finderAmong>[]>();
  return (item) => {
    if (!byUnit.has(item.unit)) {
      // Invoices and orders word one item differently, and together the two would be rivals.
      const usable = prices.filter((price) => factorOf(item.unit, price));
      byUnit.set(item.unit, [...groupBy(usable, ({ source }) => source).values()].map(finderAmong));
    }
    const found = byUnit.get(item.unit)!.map((find) => find(item));
    const last = prices.find((price) => found.includes(price));
    if (!last) return null;
    return priceText(new Big(last.unitPrice).times(factorOf(item.unit, last)!).round(PRICE_DECIMALS));
  };
}
