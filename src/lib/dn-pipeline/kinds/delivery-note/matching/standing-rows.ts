/** Rows that a supplier prints on note after note, and that are on no order: a pallet deposit, a count of pallets. */
import Big from "big.js";
import { itemWording, wordingKey, type Order } from "@/lib/ledger/pure";
import type { Lesson } from "../../../model/lessons";
import type { NoteLine } from "../assessment";

/** For a row that matches no order line, the quantity or the price that a person has taught. */
export function standingValues(
  line: NoteLine,
  order: Pick<Order, "supplierId" | "currency">,
  lessons: Lesson[],
): Partial<Pick<NoteLine, "quantity" | "received" | "unitPrice">> {
  const key = wordingKey(itemWording(line));
  for (const lesson of lessons) {
    if (lesson.supplierId !== order.supplierId || (lesson.kind !== "no_goods" && lesson.kind !== "extra"))
      continue;
    if (wordingKey(lesson.wording) !== key) continue;
    if (lesson.kind === "no_goods")
      return lesson.hasFigure || line.quantity === null ? { quantity: "0", received: "0" } : {};
    // No order limits an extra, so the lesson does.
    const isUsual = line.quantity !== null && new Big(line.quantity).lte(lesson.maxQuantity);
    if (
      isUsual &&
      lesson.currency === order.currency &&
      wordingKey(lesson.unit ?? "") === wordingKey(line.unit ?? "")
    )
      return { unitPrice: lesson.unitPrice };
  }
  return {};
}

/** The price that was taught for a wording. It is only offered, since the unit or the quantity may be unlike. */
export function earlierPriceOf(
  line: Pick<NoteLine, "code" | "description">,
  { supplierId, currency }: Pick<Order, "supplierId" | "currency">,
  lessons: Lesson[],
): NoteLine["earlierPrice"] {
  const key = wordingKey(itemWording(line));
  const taught = lessons
    .filter((lesson) => lesson.kind === "extra")
    .find(
      (each) =>
        each.supplierId === supplierId && each.currency === currency && wordingKey(each.wording) === key,
    );
  return taught && Number(taught.unitPrice) > 0
    ? { unitPrice: taught.unitPrice, unit: taught.unit }
    : undefined;
}
