/** Turns a line's figure into the order's unit, by what a person has said of it or else by the units' names. */
import Big from "big.js";
import {
  packSizeOf,
  readUnit,
  sameUnit,
  toOrderUnit,
  type Decimal,
  type NoteItem,
  type Order,
  type OrderLine,
} from "@/lib/ledger/pure";
import type { Lesson, UnitLesson } from "../../../model/lessons";
import type { NoteLine } from "../assessment";

const QUANTITY_DECIMALS = 6;

type CountedItem = NoteItem & Pick<NoteLine, "countsAs">;

/** What an answer about a unit holds for. Another unit or pack on either side is another question. */
export function unitQuestion(item: NoteItem, order: Order, line: OrderLine): Omit<UnitLesson, "countsAs"> {
  return {
    kind: "unit",
    supplierId: order.supplierId,
    orderId: order.id,
    orderNumber: order.number,
    orderLine: line.line,
    description: line.description,
    orderUnit: line.unit,
    unit: item.unit,
    packSize: packSizeOf(item.description),
  };
}

export function taughtUnit(
  item: NoteItem,
  order: Order,
  line: OrderLine,
  lessons: Lesson[],
): string | undefined {
  const onLine = lessons.filter(
    (lesson): lesson is UnitLesson =>
      lesson.kind === "unit" && lesson.orderId === order.id && lesson.orderLine === line.line,
  );
  return onLine.find(
    (lesson) =>
      lesson.description === line.description &&
      sameUnit(lesson.orderUnit ?? "", line.unit ?? "") &&
      sameUnit(lesson.unit ?? "", item.unit ?? "") &&
      lesson.packSize === packSizeOf(item.description),
  )?.countsAs;
}

/** Against metres, a merchant's foot may be 300 mm and a yard may be square, so only the item's own conversion holds. */
function mayBeNominal(unit: string, line: OrderLine): boolean {
  const isImperial = (name: string): boolean => sameUnit(name, "ft") || sameUnit(name, "yd");
  return (
    line.unit !== null &&
    isImperial(unit) &&
    ![line.unit, ...line.conversions.map((conversion) => conversion.unit)].some(isImperial)
  );
}

/** `part` is all or some of the item's quantity. Null where the two units cannot be related. */
export function inOrderUnit(part: Decimal, item: CountedItem, line: OrderLine): Decimal | null {
  const { quantity, countsAs } = item;
  if (quantity === null) return null;
  if (countsAs !== undefined) {
    const amount = new Big(part);
    if (amount.eq(0)) return "0";
    const converted =
      countsAs === "load" ? amount.div(new Big(quantity).eq(0) ? 1 : quantity) : amount.times(countsAs);
    return converted.round(QUANTITY_DECIMALS).toFixed();
  }
  if (mayBeNominal(item.unit ?? "", line)) return null;
  return toOrderUnit(part, item.unit, line) ?? (readUnit({ ...item, quantity }, line).converts ? part : null);
}
