/** One part of an order at a time, so that two clerks who change different parts both keep their change. */
import { applyEdit, expectAsSeen, seenSchema } from "@/lib/edits";
import { GoodsinError, notFound } from "@/lib/errors";
import type { Actor, Store } from "@/lib/store";
import { confirmPriceDates } from "../model/date-rule";
import type { AgreedLine, OrderDetails } from "../model/types";
import { changeLedger } from "../storage/change";
import { withPrice } from "./amendment-rules";
import { editOrder, getOrder, orderSchema, putOrder } from "./edit-order";
import { agreedPart } from "./load-orders";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import * as field from "../model/inputs";

const lineSchema = orderSchema.shape.lines.element;
const lineNumber = z.number().int().positive();
const ofOrder = { orderId: field.id, seen: seenSchema };
const datedPrice = z.object({ from: field.day, unitPrice: field.orNone(field.price) });

export const amendmentSchema = z.discriminatedUnion("part", [
  orderSchema.omit({ id: true, lines: true }).extend({ ...ofOrder, part: z.literal("heading") }),
  // A new line brings its number, so that a request which is sent twice adds one line.
  lineSchema.extend({ ...ofOrder, part: z.literal("new_line"), line: lineNumber }),
  lineSchema
    .omit({ unitPrice: true, priceFrom: true })
    .extend({ ...ofOrder, part: z.literal("line"), line: lineNumber }),
  z.object({
    ...ofOrder,
    part: z.literal("price"),
    line: lineNumber,
    unitPrice: field.price,
    priceFrom: field.day,
    confirmed: field.confirmed,
  }),
  // All of a line's prices, so that a dated one can be moved or removed.
  z.object({
    ...ofOrder,
    part: z.literal("prices"),
    line: lineNumber,
    firstPrice: field.orNone(field.price),
    laterPrices: z.array(datedPrice).max(500),
    confirmed: field.confirmed,
  }),
  z.object({ ...ofOrder, part: z.literal("removal"), line: lineNumber }),
]);

type Amendment = z.output<typeof amendmentSchema>;
type PriceAmendment = Extract<Amendment, { part: "price" | "prices" }>;
type OrderInput = z.input<typeof orderSchema>;

function amendedPrices(before: AgreedLine["prices"], amendment: PriceAmendment): AgreedLine["prices"] {
  if (amendment.part === "price") {
    const { unitPrice, priceFrom } = amendment;
    const prices = withPrice(before, unitPrice, priceFrom);
    if (!isDeepStrictEqual(prices, before)) return prices;
    const message = `The price is already ${unitPrice} on that day. To change the day on which it starts, choose “Move or remove a dated price”.`;
    throw field.invalid("unitPrice", message);
  }
  const { firstPrice, laterPrices } = amendment;
  const repeated = laterPrices.findIndex(
    ({ from }, at) => laterPrices.findIndex((other) => other.from === from) < at,
  );
  if (repeated >= 0)
    throw field.invalid(`laterPrices.${repeated}.from`, "Another price already applies from this day.");
  return [
    { from: null, unitPrice: firstPrice },
    ...laterPrices.toSorted((a, b) => a.from.localeCompare(b.from)),
  ];
}

function lineOf<Line extends { line: number }>(lines: Line[], number: number): Line {
  const found = lines.find(({ line }) => line === number);
  if (!found) throw notFound("order line");
  return found;
}

function amendedOrder(stored: OrderDetails, amendment: Exclude<Amendment, PriceAmendment>): OrderInput {
  const lines = stored.lines.map((line) => ({
    ...line,
    description: line.description || (line.itemCode ?? ""),
    unitPrice: line.prices.at(-1)?.unitPrice,
  }));
  const order = { ...stored, lines };
  if (amendment.part === "heading") {
    const { part, orderId, seen, ...typed } = amendment;
    return applyEdit<OrderInput>(`Order ${order.number}`, order, seen, typed);
  }
  const others = lines.filter(({ line }) => line !== amendment.line);
  if (amendment.part === "new_line") {
    if (others.length === lines.length) return { ...order, lines: [...others, amendment] };
    const message = `Line ${amendment.line} has been added since you opened this. Look at the order again.`;
    throw new GoodsinError("order_changed", message, { status: 409 });
  }
  const before = lineOf(lines, amendment.line);
  const { part, orderId, seen, ...typed } = amendment;
  const what = `Line ${before.line}`;
  if (part === "line") return { ...order, lines: [...others, applyEdit(what, before, seen, typed)] };
  const { itemCode, description, ordered, unit, prices } = lineOf(stored.lines, amendment.line);
  expectAsSeen(what, { itemCode, description, ordered, unit, prices }, seen);
  return { ...order, lines: others };
}

export async function amendOrder(
  store: Store,
  actor: Actor,
  input: z.input<typeof amendmentSchema>,
): Promise<void> {
  const amendment = field.parseInput(amendmentSchema, input);
  await changeLedger(store, actor, async (change) => {
    const stored = await getOrder(store, amendment.orderId);
    field.refuseOtherSigns(input, stored.currency);
    if (amendment.part !== "price" && amendment.part !== "prices") {
      await editOrder(change, amendedOrder(stored, amendment));
      return;
    }
    const order = agreedPart(stored);
    const line = lineOf(order.lines, amendment.line);
    expectAsSeen(`The price of line ${line.line}`, { prices: line.prices }, amendment.seen);
    const prices = amendedPrices(line.prices, amendment);
    confirmPriceDates(line.prices, prices, amendment.confirmed);
    line.prices = prices;
    putOrder(change, agreedPart(stored), order);
  });
}
