/**
 * The policy: what is enough for a value to post with no person looking at it.
 * A reader's confidence is never enough by itself, and an order may confirm a reading but never replaces one.
 */
import { distance } from "fastest-levenshtein";
import { referenceKey } from "@/lib/ledger/identity";
import type { Field, HeaderField, Support } from "../extract/extracted";
import type { CheckContext, Delivery } from "./define-check";
import { inOrderUnit } from "./lines";
import { orderExpects } from "./matching/match-line";

/** The least confidence at which each kind of support counts. */
const ENOUGH: Partial<Record<Support | "confirmed", number>> = {
  text_layer: 0,
  arithmetic: 0,
  repeated: 0.5,
  two_readers: 0.8,
  /** The firm's own records expect just this value, and no value like it. */
  confirmed: 0.9,
};

function isProven(field: Field<unknown>, confirmed: boolean): boolean {
  const supports = confirmed ? [...field.support, "confirmed" as const] : field.support;
  if (confirmed && field.support.includes("two_readers")) return true;
  return supports.some((support) => field.confidence >= (ENOUGH[support] ?? Infinity));
}

/** Whether one misread character could have turned another of the supplier's orders into this one. */
function orderHasLookalike({ header, knowledge }: CheckContext): boolean {
  const key = referenceKey(header.orderNumber ?? "");
  return knowledge.directory.orders.some(
    ({ id, supplierId, number }) =>
      supplierId === header.supplierId && id !== header.orderId && distance(referenceKey(number), key) <= 1,
  );
}

export function headerIsProven(name: HeaderField, field: Field<unknown>, context: CheckContext): boolean {
  const { header } = context;
  // A name on file and an order on file with that very supplier do not meet by a misreading.
  const bothOnFile = header.orderId !== null;
  if (name === "supplier") return bothOnFile || isProven(field, false);
  if (name === "order") return (bothOnFile && !orderHasLookalike(context)) || isProven(field, false);
  return isProven(field, false);
}

export function quantityIsProven(quantity: Field<string>, { line, orderLine }: Delivery): boolean {
  const confirmed = !!orderLine && orderExpects(orderLine, inOrderUnit(quantity.value, line, orderLine));
  return isProven(quantity, confirmed);
}
