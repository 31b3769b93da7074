/** What its order says of a line whose note has not come, so that a wrong rate can be queried with the ticket. */
import Big from "big.js";
import { catalogueKey } from "../items/matching/wording";
import { sameUnit } from "../items/units";
import { priceText } from "../model/amounts";
import type { AgreedLine, AgreedOrder, Decimal } from "../model/types";
import { priceOn } from "../orders/prices";
import { compareWordings } from "./billed-wording";
import { isCredit, type Hold } from "./invoice";
import type { PositionLine } from "./positions";
import { isRounding } from "./three-way-match";

export interface AwaitedGoods {
  order: AgreedOrder;
  item: AgreedLine;
  unitPrice: Decimal;
  /** The line's hold, with its price as a second fault where that differs. */
  hold: Hold;
}

/** Null unless just one line of its orders is plainly those goods, in the same unit and currency. */
export function awaitedGoods(
  { invoice, line, notes, claim }: PositionLine,
  orders: AgreedOrder[],
): AwaitedGoods | null {
  const { hold, status, period, setOffs, awaitsNotes } = line;
  if (status !== "held" || hold?.reason !== "not_received" || notes.length > 0) return null;
  if (period || awaitsNotes || isCredit(line) || setOffs.length > 0 || claim.quantity.lte(0)) return null;
  const isThoseGoods = ({ itemCode: code, description }: AgreedLine): boolean =>
    (!!catalogueKey(code) && catalogueKey(code) === catalogueKey(line.code)) ||
    compareWordings(line, { code, description }).verdict === "same";
  const [found, another] = orders
    .filter(({ currency }) => currency === invoice.currency)
    .flatMap((order) => order.lines.filter(isThoseGoods).map((item) => ({ order, item })));
  if (!found || another) return null;
  const { item } = found;
  if (line.unit && item.unit && !sameUnit(line.unit, item.unit)) return null;
  const latest = priceOn(item, invoice.date);
  if (!latest) return null;

  // The day of the delivery is not known, so any of the item's prices may be the one.
  const billedAt = item.prices.find(
    ({ unitPrice }) => unitPrice && isRounding(claim, claim.quantity.times(unitPrice)),
  );
  if (billedAt) return { ...found, unitPrice: billedAt.unitPrice!, hold };
  const [billed, agreed] = [line.unitPrice, latest].map(
    (price) => `${invoice.currency} ${priceText(new Big(price).round(6))}`,
  );
  const message = `${hold.message} The price is ${billed}, and ${agreed} was agreed.`;
  return { ...found, unitPrice: latest, hold: { ...hold, secondReason: "price", message } };
}
