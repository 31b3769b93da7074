import { formatMoney } from "@/lib/format";
import { counted } from "@/lib/counted";
import type { Lesson } from "@/lib/dn-pipeline";
import { describeConversion } from "@/lib/ledger/pure";

const FIELDS = {
  number: "note's number",
  date: "date",
  order: "order number",
  quantity: "quantity",
  product: "product",
};
const DETAILS = { vat: "VAT number", phone: "telephone number", web: "address" };

function describeLayout(layout: Extract<Lesson, { kind: "layout" }>): string {
  const { hireKind, number, date, quantity, vatNumber } = layout;
  const standing = (labels: (string | null)[]): string =>
    labels.map((label) => (label ? `is labelled “${label}”` : "has no label")).join(" or ");
  const parts = [
    number && `the number ${standing([number.label])} and looks like ${number.example}`,
    date && `the date ${standing(date.labels)}${date.example ? ` and looks like ${date.example}` : ""}`,
    quantity && `the quantity ${standing(quantity.labels)}`,
    vatNumber && `the VAT number is ${vatNumber}`,
  ].filter((part) => part !== undefined);
  const notes = hireKind ? `${hireKind.replace("_", "-")} notes` : "notes";
  return `On its ${notes} ${new Intl.ListFormat("en-GB").format(parts)}. A note that differs goes to review.`;
}

/** A lesson as a sentence about its supplier. */
export function describeLesson(lesson: Lesson): string {
  switch (lesson.kind) {
    case "name":
      return `It is also called “${lesson.name}”.`;
    case "detail":
      return `A note is from this supplier if it shows the ${DETAILS[lesson.type]} ${lesson.text} and one of its orders.`;
    case "item": {
      const item = [lesson.itemCode, lesson.description].filter(Boolean).join(" ");
      return `“${lesson.wording}” means ${item === lesson.wording ? "the order's item of that name" : item}.`;
    }
    case "layout":
      return describeLayout(lesson);
    case "title":
      return `A note ${lesson.title ? `titled “${lesson.title}”` : "with no title"} and numbered like ${lesson.example} is a delivery.`;
    case "extra": {
      const price = Number(lesson.unitPrice)
        ? `${formatMoney(lesson.unitPrice, lesson.currency)} each`
        : "no value";
      return `“${lesson.wording}” is an extra at ${price}, for up to ${lesson.maxQuantity} on a note.`;
    }
    case "no_goods":
      return `The row “${lesson.wording}” is ignored, unless it is on the order.`;
    case "accessories":
      return "Buckets, keys and the like that it lists under a hired machine are in that machine's rate.";
    case "bar_marks":
      return `Its bar marks are added to “${lesson.description}” by weight.`;
    case "unit":
      return `On line ${lesson.orderLine} of ${lesson.orderNumber}, “${lesson.description}”, ${describeConversion(lesson.countsAs, lesson.unit, lesson.orderUnit)}.`;
    case "stationery":
      return `“${lesson.text}” changed nothing on ${counted(lesson.passes, lesson.document ?? "note")}.`;
    case "day_order":
      return `Its ${lesson.document ? "invoices' " : ""}dates put the ${lesson.dayFirst ? "day before the month" : "month before the day"}.`;
    case "label":
      return `The ${lesson.document ? `invoice's ${lesson.field}` : FIELDS[lesson.field]} is labelled “${lesson.label}”.`;
  }
}
