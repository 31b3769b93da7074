/** Finds the order behind a number that an invoice quotes. */
import { groupBy } from "../model/amounts";
import { referenceKey } from "../model/identity";
import type { MasterData, OrderHeading } from "../model/types";

export type OrderHeadings = Pick<MasterData, "orders">;

interface Quoting {
  supplierId: string | null;
}

interface QuotingLine {
  orderNumber: string | null;
}

const byNumber = new WeakMap<OrderHeadings, Map<string, OrderHeading[]>>();

/** The orders with a line's number. Other suppliers' count where its own has none, as while a merge is being made. */
export function quotedOrders(
  headings: OrderHeadings,
  { supplierId }: Quoting,
  { orderNumber }: QuotingLine,
): OrderHeading[] {
  if (!byNumber.has(headings))
    byNumber.set(
      headings,
      groupBy(headings.orders, ({ number }) => referenceKey(number)),
    );
  const numbered = byNumber.get(headings)!.get(referenceKey(orderNumber ?? "")) ?? [];
  const own = numbered.filter((order) => order.supplierId === supplierId);
  return own.length > 0 ? own : numbered;
}

/** The ids of the supplier's own orders that an invoice quotes. */
export const ownOrderIds = (
  headings: OrderHeadings,
  invoice: Quoting & { lines: QuotingLine[] },
): Set<string> =>
  new Set(
    invoice.lines
      .flatMap((line) => quotedOrders(headings, invoice, line))
      .flatMap(({ id, supplierId }) => (supplierId === invoice.supplierId ? id : [])),
  );
