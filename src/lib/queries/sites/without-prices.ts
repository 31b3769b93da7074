/** A supplier's description may quote a price, which site staff must not see. Sizes and grades stay. */

const FIGURE = String.raw`\d+(?:[.,]\d+)*`;
const CURRENCY = String.raw`(?:\p{Sc}|(?<!\p{L})(?:GBP|EUR|USD|CHF|PLN|zł|euros?|pounds?)(?!\p{L}))`;
const MEASURE = String.raw`\s?(?:[x×*%]|(?:mm|cm|m|kg|t|l|ltr|mtr|tonnes?)(?!\p{L}))`;

const PRICE = new RegExp(
  [
    String.raw`${CURRENCY}\s*${FIGURE}`,
    String.raw`${FIGURE}\s*${CURRENCY}(?!\d)`,
    String.raw`(?<=(?:@|=|\b(?:at|rate|price|cost|net|total):?)\s*)${FIGURE}(?![.,]?\d|${MEASURE})`,
    String.raw`(?<![\p{L}\d.,])${FIGURE}(?=p\b|\s*(?:/\s*\p{L}|(?:per|each|ea|pw|p/w)\b))`,
    String.raw`(?<![\p{L}\d.,]|[x×*]\s)${FIGURE}[.,]\d\d(?![.,]?\d|${MEASURE})`,
  ].join("|"),
  "giu",
);

/** `prices` are the line's own, which are left out however they are written. */
export function withoutPrices(description: string, prices: string[] = []): string {
  const isOwnPrice = (figure: string): boolean =>
    prices.some((price) =>
      [figure.replaceAll(",", ""), figure.replace(",", ".")].some((as) => +as === +price),
    );
  return description
    .replace(PRICE, "…")
    .replace(new RegExp(String.raw`(?<![\p{L}\d.,])${FIGURE}(?![.,]?\d|\p{L})`, "gu"), (figure) =>
      isOwnPrice(figure) ? "…" : figure,
    );
}
