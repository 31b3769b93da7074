import Big from "big.js";
import { isHire, planCarryOver, type CarryOver, type Decimal } from "@/lib/ledger/pure";
import { finding, found } from "../../../check/define-check";
import { isPriced } from "../lines";
import { defineNoteCheck, isAlreadyCounted, MATCHING_TRIGGERS, type CheckContext } from "./context";

/** What this note takes over from the reversed note that it replaces. */
export function carryOverOf(context: CheckContext): CarryOver {
  const { replaces, typed, header, deliveries } = context;
  if (!replaces || typed.startsAfresh) return { carried: [], lost: [] };
  const lines = deliveries.map(({ line, orderLine }) => {
    const isValued = orderLine
      ? !isHire(orderLine) && !isAlreadyCounted(context)
      : isPriced(line.unitPrice) || line.estimate !== undefined;
    return {
      ...line,
      quantity: line.quantity ?? "0",
      orderLine: header.orderId === replaces.orderId ? line.orderLine : null,
      received: isValued ? line.received : null,
      receivedUnit: orderLine?.unit ?? line.unit,
    };
  });
  return planCarryOver(replaces, lines);
}

/** What the returns and corrections that are carried over add to each order line. */
export function carriedByOrderLine(context: CheckContext): Record<number, Decimal> {
  const totals: Record<number, Decimal> = {};
  for (const { line, quantity } of carryOverOf(context).carried) {
    const { orderLine } = context.deliveries[line - 1]!.line;
    if (orderLine !== null) totals[orderLine] = new Big(quantity).plus(totals[orderLine] ?? 0).toFixed();
  }
  return totals;
}

export const earlierAdjustments = defineNoteCheck({
  triggers: [...MATCHING_TRIGGERS, "number"],
  run: (context) => {
    const { carried, lost } = carryOverOf(context);
    const sentences = [
      carried.length > 0 &&
        `These are carried over to this note: ${carried.map(({ summary }) => summary).join("; ")}.`,
      lost.length > 0 && `These do not fit this note, and are left out: ${lost.join("; ")}.`,
    ].filter(Boolean);
    const message = `${context.replaces?.number} was changed before it was reversed. ${sentences.join(" ")}`;
    return found(
      sentences.length > 0 &&
        finding("adjusted_before", { cure: "accept", message, carried: carriedByOrderLine(context) }),
    );
  },
});
