/** What people call the fields whose own names would not be understood. */
const FIELD_NAMES: Record<string, string> = {
  aliases: "other names",
  vatNumber: "VAT number",
  account: "nominal account",
  email: "e-mail address",
  unorderedLimit: "limit with no order",
  unorderedPricePercent: "percentage allowed over the last price paid",
  overDeliveryPercent: "over-delivery tolerance (%)",
  overDeliveryCap: "over-delivery cap",
  pricePercent: "price tolerance (%)",
  quantityPercent: "quantity tolerance (%)",
  alwaysReviewAbove: "limit for automatic posting",
  po: "order",
  at: "when",
  ageDays: "age in days",
  lineKind: "kind of line",
  booked: "already booked",
};

/** "unit price" from `unitPrice`, and "unpriced" from `isUnpriced`. */
export function fieldInWords(field: string): string {
  return (
    FIELD_NAMES[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^is /, "")
  );
}
