import { isDeepStrictEqual } from "node:util";
import type { ChangedOrder } from "@/lib/store";
import { headingOf } from "../master-data/order-headings";
import type { OrderHeading } from "../model/types";

/** Describes these orders' new revisions for a trigger. An order with a new heading is listed as it was, too. */
export function changedOrders(onFile: OrderHeading[], revised: OrderHeading[]): ChangedOrder[] {
  const ids = new Set(revised.map(({ id }) => id));
  const former = new Map(onFile.filter(({ id }) => ids.has(id)).map((order) => [order.id, headingOf(order)]));
  return revised.map(headingOf).flatMap((after) => {
    const before = former.get(after.id);
    const isHeadingChanged = !isDeepStrictEqual(before, after);
    const headings = before && isHeadingChanged ? [before, after] : [after];
    return headings.map(({ id, number, supplierId }) => ({ id, number, supplierId, isHeadingChanged }));
  });
}
