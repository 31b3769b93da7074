import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { notFound } from "@/lib/errors";
import type { Actor, Store } from "@/lib/store";
import {
  blankLine,
  MAX_ORDER_LINES,
  amendmentProblems,
  orderKey,
  dropEmptyCostCode,
  withPrice,
} from "./amendment-rules";
import { changeLedger, type LedgerChange } from "../storage/change";
import { today } from "../model/days";
import { describeOrderChanges } from "./describe-changes";
import * as field from "../model/inputs";
import { invalid, orNone, parseInput, refuseOtherSigns } from "../model/inputs";
import type { AgreedLine, AgreedOrder, ExportedOrder, OrderDetails } from "../model/types";
import { agreedPart, loadOrder } from "./load-orders";
import { unusedId } from "../master-data/parties";
import { ORDERS } from "../storage/tables";

const lineSchema = z.object({
  /** Absent for a new line. */
  line: z.number().int().positive().optional(),
  itemCode: orNone(field.text),
  // As long as an import allows, or an order that has such a line could not be edited.
  description: z.string().trim().min(1, "Fill this in.").max(2000),
  /** None makes it a call-off. */
  ordered: orNone(field.decimal),
  unit: orNone(field.text),
  /** The latest price. One that differs from the order's holds from `priceFrom`, or from today. */
  unitPrice: orNone(field.price),
  priceFrom: orNone(field.day),
  conversions: z
    .array(z.object({ unit: field.name, factor: field.positive }))
    .max(20)
    .optional(),
  account: orNone(field.text),
  costCode: orNone(field.text),
});

/** An input without an `id` adds an order. A line that is left out is removed, unless the order has deliveries. */
export const orderSchema = z.object({
  id: field.id.optional(),
  number: field.reference,
  supplierId: field.id,
  siteId: orNone(field.id),
  currency: field.currency,
  date: orNone(field.day),
  lines: z.array(lineSchema).min(1, "An order needs a line.").max(MAX_ORDER_LINES),
});

export const closeLinesSchema = z.object({
  orderId: field.id,
  /** All of them, where absent. */
  lines: z.array(z.number().int()).optional(),
  /** False opens them again. */
  closed: z.boolean().default(true),
  reason: field.text.optional(),
});

export async function getOrder(store: Store, orderId: string): Promise<OrderDetails> {
  const order = await loadOrder(store, orderId);
  if (!order) throw notFound("order");
  return order;
}

function editedLines(existing: AgreedLine[], inputs: z.output<typeof lineSchema>[]): AgreedLine[] {
  const byNumber = new Map(existing.map((line) => [line.line, line]));
  let last = Math.max(0, ...byNumber.keys(), ...inputs.map(({ line }) => line ?? 0));
  const lines = inputs.map(({ line = ++last, unitPrice, priceFrom, conversions, ...fields }) => {
    const before = byNumber.get(line) ?? blankLine(line);
    const samePrice = !priceFrom && before.prices.at(-1)?.unitPrice === unitPrice;
    const prices = samePrice ? before.prices : withPrice(before.prices, unitPrice, priceFrom ?? today());
    return dropEmptyCostCode({
      ...before,
      ...fields,
      prices,
      conversions: conversions ?? before.conversions,
    });
  });
  if (new Set(lines.map(({ line }) => line)).size < lines.length)
    throw invalid("lines", "Two lines have the same number.");
  return lines.sort((a, b) => a.line - b.line);
}

/** A removed line's number may be given to another, which the export must not then take for its own. */
function withoutRemovedLines(exported: ExportedOrder, order: AgreedOrder): ExportedOrder {
  const kept = new Set<number | null>(order.lines.map(({ line }) => line));
  return {
    ...exported,
    lines: exported.lines.map((each) => (kept.has(each.line) ? each : { ...each, line: null })),
  };
}

export function putOrder(
  change: LedgerChange,
  before: AgreedOrder | null,
  order: AgreedOrder,
  reason?: string,
): void {
  if (isDeepStrictEqual(before, order)) return;
  const summary = before
    ? `Changed order ${order.number}. ${describeOrderChanges(before, order, change.masterData).join(" ").slice(0, 5000)}`
    : `Added order ${order.number}`;
  change.put(ORDERS, order);
  change.record({ kind: "order", subject: order.id, summary, reason });
}

export async function editOrder(change: LedgerChange, input: z.input<typeof orderSchema>): Promise<string> {
  const { store } = change;
  const { id, lines, date, ...heading } = parseInput(orderSchema, input);
  refuseOtherSigns(input, heading.currency);
  const { suppliers, sites, orders } = change.masterData;
  if (!suppliers.some(({ id }) => id === heading.supplierId)) throw notFound("supplier");
  if (heading.siteId && !sites.some(({ id }) => id === heading.siteId)) throw notFound("site");
  const key = orderKey(heading);
  if (orders.some((other) => other.id !== id && orderKey(other) === key))
    throw invalid("number", "This supplier has an order with this number already.");

  const stored = id ? await getOrder(store, id) : null;
  const before = stored && agreedPart(stored);
  const order: AgreedOrder = {
    ...heading,
    id: id ?? unusedId((taken) => orders.some((other) => other.id === taken), "order", key),
    date: date ?? before?.date ?? today(),
    openingDay: before?.openingDay ?? null,
    lines: editedLines(before?.lines ?? [], lines),
  };
  if (before?.isDated || (date && date !== before?.date)) order.isDated = true;
  if (before?.exported) order.exported = withoutRemovedLines(before.exported, order);
  const [objection] = stored ? amendmentProblems(change, stored, order) : [];
  if (objection) throw invalid(objection.field, objection.cause);
  putOrder(change, before, order);
  return order.id;
}

/** Returns the order's id. What is posted keeps its price: `repriceReceipts` mends a wrong one. */
export function saveOrder(store: Store, actor: Actor, input: z.input<typeof orderSchema>): Promise<string> {
  return changeLedger(store, actor, (change) => editOrder(change, input));
}

/** Closes lines short, or ends a call-off. A note for a closed line goes to review. */
export function closeOrderLines(
  store: Store,
  actor: Actor,
  input: z.input<typeof closeLinesSchema>,
): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const { orderId, lines: chosen, closed, reason } = parseInput(closeLinesSchema, input);
    const before = agreedPart(await getOrder(store, orderId));
    if (chosen?.some((number) => !before.lines.some(({ line }) => line === number)))
      throw notFound("order line");
    const lines = before.lines.map((line) =>
      !chosen || chosen.includes(line.line) ? { ...line, closed } : line,
    );
    putOrder(change, before, { ...before, lines }, reason);
  });
}
