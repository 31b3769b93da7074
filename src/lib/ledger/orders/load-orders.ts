import Big from "big.js";
import {
  allOf,
  containsText,
  defineCollection,
  stored,
  where,
  withAllFields,
  type RowOf,
  type Store,
  type Transaction,
} from "@/lib/store";
import type { AgreedOrder, Decimal, OrderDetails } from "../model/types";
import { balanceFields, BALANCES, ORDERS } from "../storage/tables";
import { atSites } from "../storage/site-filter";
import { outstanding } from "./outstanding";

const MAX_OPEN_ORDERS = 200;
const NEWEST_FIRST = "-date,-number";

export const WITH_BALANCES = withAllFields(
  defineCollection(ORDERS.name, { body: stored<AgreedOrder>(), ...balanceFields }),
);

function withBalances({ body, version, received }: RowOf<typeof WITH_BALANCES>): OrderDetails {
  const lines = body.lines.map((line) => ({
    ...line,
    received: new Big(line.opening).plus(received?.[line.line] ?? 0).toFixed(),
  }));
  return { ...body, lines, version };
}

export function agreedPart({ version, lines, ...order }: OrderDetails): AgreedOrder {
  return { ...order, lines: lines.map(({ received, ...line }) => line) };
}

export async function loadOrder(store: Store, orderId: string): Promise<OrderDetails | null> {
  const row = await store.find(WITH_BALANCES, orderId);
  return row && withBalances(row);
}

export async function loadOrders(store: Store, ids: Iterable<string>): Promise<Map<string, OrderDetails>> {
  const rows = await store.allAmong(WITH_BALANCES, "id", ids);
  return new Map(rows.map((row) => [row.id, withBalances(row)]));
}

export interface OrderQuery {
  supplierId?: string;
  siteId?: string;
  /** Part of the order's number. */
  search?: string;
  /** Whether every line is closed. */
  closed?: boolean;
  page?: number;
  limit?: number;
}

/** A page of orders, newest first. */
export async function listOrders(store: Store, query: OrderQuery = {}): Promise<OrderDetails[]> {
  const { supplierId, siteId, search, closed, page, limit = 50 } = query;
  const filter = allOf(
    supplierId && where`supplierId = ${supplierId}`,
    siteId && (await atSites(store, ORDERS, [siteId])),
    search && containsText("number", search),
    closed !== undefined && where`closed = ${closed}`,
  );
  return (await store.list(WITH_BALANCES, { filter, sort: NEWEST_FIRST, page, limit })).map(withBalances);
}

/** Of the supplier's latest orders, those that still expect something. */
export async function openOrdersOf(store: Store, supplierId: string): Promise<OrderDetails[]> {
  const orders = await listOrders(store, { supplierId, closed: false, limit: MAX_OPEN_ORDERS });
  return orders.filter((order) => order.lines.some((line) => outstanding(line) !== "0"));
}

/** Adds to an order's balances. The transaction fails unless they are still as `order` has them. */
export function addToBalances(
  tx: Transaction,
  order: OrderDetails,
  movements: { orderLine: number | null; quantity: Decimal }[],
): void {
  const received: Record<number, Decimal> = Object.fromEntries(
    order.lines.map((line) => [line.line, new Big(line.received).minus(line.opening).toFixed()]),
  );
  for (const { orderLine, quantity } of movements) {
    if (orderLine === null) continue;
    const before = received[orderLine];
    if (before === undefined) throw new RangeError(`Order ${order.id} has no line ${orderLine}.`);
    received[orderLine] = new Big(before).plus(quantity).toFixed();
  }
  const { id, version } = order;
  if (version === 0) tx.create(BALANCES, { id, version: 1, received });
  else tx.update(BALANCES, id, { version: version + 1, received }, { version });
}
