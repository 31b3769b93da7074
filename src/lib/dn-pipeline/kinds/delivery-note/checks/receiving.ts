import { formatMoney } from "@/lib/format";
import {
  amountOf,
  hasRate,
  isHire,
  isOverDelivery,
  limitIn,
  sumBy,
  type Decimal,
  type OrderLine,
  type ReceivingRules,
} from "@/lib/ledger/pure";
import { finding, found, withheld } from "../../../check/define-check";
import type { Finding } from "../../../model/assessment";
import { currencyOfNote, hasNoOrder } from "../header";
import { isPriced } from "../lines";
import {
  isAlreadyCounted,
  lineFinding,
  MATCHING_TRIGGERS,
  withUnit,
  defineNoteCheck,
  type CheckContext,
  type CheckedLine,
} from "./context";
import { carriedByOrderLine } from "./reposting";
import Big from "big.js";

export const openingBalances = defineNoteCheck({
  triggers: MATCHING_TRIGGERS,
  run: (context) => {
    const { order, header } = context;
    if (order?.openingDay && !header.date) return withheld("a date");
    return found(
      isAlreadyCounted(context) &&
        finding("before_opening", {
          cure: "accept",
          field: "date",
          message: `The opening balances of ${order!.number} count deliveries up to ${order!.openingDay}, and this one is dated ${header.date}. Accept it as already counted, at no value, or say that it was left out.`,
        }),
    );
  },
});

/** The lines that would add to an order's balances. */
function receipts(context: CheckContext): CheckedLine[] {
  if (isAlreadyCounted(context)) return [];
  return context.deliveries.filter(
    ({ line, orderLine }) =>
      line.received !== null && new Big(line.received).gt(0) && !(orderLine && isHire(orderLine)),
  );
}

const receivedOn = (lines: CheckedLine[]): Big => sumBy(lines, ({ line }) => line.received!);

function overDelivery(
  orderLine: OrderLine,
  deliveries: CheckedLine[],
  carried: Decimal,
  currency: string,
  rules: ReceivingRules,
): Finding | null {
  const last = deliveries.at(-1);
  if (!last || orderLine.ordered === null) return null;
  const now = receivedOn(deliveries).plus(carried);
  const excess = now.plus(orderLine.received).minus(orderLine.ordered);
  if (!isOverDelivery(excess, orderLine.ordered, last.line.unitPrice, currency, rules)) return null;
  const earlier = new Big(orderLine.received).eq(0) ? "" : `, ${orderLine.received} came earlier`;
  const message = `${last.name}: ${withUnit(orderLine.ordered, orderLine.unit)} ordered${earlier}, and this note brings ${now.toFixed()}, which is ${excess.toFixed()} over. Accept it with a reason, or reject the excess.`;
  return lineFinding("over_delivery", last, "explain", message);
}

export const orderBalances = defineNoteCheck({
  triggers: [...MATCHING_TRIGGERS, "number"],
  run: (context) => {
    const { order, posted, referenceData } = context;
    if (!order) return hasNoOrder(context) ? found() : withheld("an order");
    // The balances hold the first copy already, so a repeat would always look like too much.
    if (posted) return withheld("a number that is not posted yet");
    const [received, carried] = [receipts(context), carriedByOrderLine(context)];
    return found(
      ...order.lines.map((orderLine) => {
        const own = received.filter((delivery) => delivery.orderLine === orderLine);
        if (!own[0] || !orderLine.closed)
          return overDelivery(
            orderLine,
            own,
            carried[orderLine.line] ?? "0",
            order.currency,
            referenceData.masterData.rules,
          );
        const total = receivedOn(own).toFixed();
        const message = `${own[0].name} brings ${withUnit(total, orderLine.unit)} on line ${orderLine.line} of ${order.number}, which is closed. Accept it with a reason, or match it to another line.`;
        return lineFinding("closed_line", own[0], "explain", message);
      }),
    );
  },
});

export const prices = defineNoteCheck({
  triggers: MATCHING_TRIGGERS,
  run: (context) => {
    const { order, header, typed } = context;
    if (!header.date) return withheld("a date");
    const lines = receipts(context);
    const needPrice = lines.filter(({ orderLine }) => orderLine || hasNoOrder(context));
    return found(
      ...needPrice.map((delivery) => {
        if (delivery.line.estimate !== undefined) {
          const message = `${delivery.name} has no agreed price. Type one, or leave it for its invoice to price.`;
          return !context.extracted.job && lineFinding("no_price", delivery, "look", message);
        }
        const message = `${delivery.name} has no price for ${header.date}. Type one, or accept it at no value.`;
        return !isPriced(delivery.line.unitPrice) && lineFinding("no_price", delivery, "accept", message);
      }),
      !order &&
        !typed.currency &&
        !context.extracted.job &&
        needPrice.some(({ line }) => isPriced(line.unitPrice)) &&
        finding("no_price", {
          cure: "mend",
          field: "order",
          message: "A note with no order needs a currency. Pick one.",
        }),
    );
  },
});

export const noteValue = defineNoteCheck({
  triggers: MATCHING_TRIGGERS,
  run: (context) => {
    const { rules } = context.referenceData.masterData;
    const currency = currencyOfNote(context);
    const limit = limitIn(currency, rules.alwaysReviewAbove, rules);
    if (limit === null) return found();
    if (!context.header.date) return withheld("a date");
    const value = sumBy(receipts(context), ({ line }) =>
      amountOf(line.received!, line.estimate ?? line.unitPrice),
    );
    const noRate = hasRate(currency, rules) ? "" : ` ${currency} has no exchange rate yet.`;
    const message = `This note is worth ${formatMoney(value.toFixed(2), currency)}, and every note above ${formatMoney(rules.alwaysReviewAbove!, rules.baseCurrency)} is reviewed.${noRate}`;
    return found(value.gt(limit) && finding("high_value", { cure: "look", message }));
  },
});
