/** The price that a note prints for a line. It only estimates goods with no order, so where it is unclear there is none. */
import Big from "big.js";
import { toOrderUnit, type Decimal, type DecimalMark } from "@/lib/ledger/pure";
import { figureValue } from "../../../extract/lines/quantity";
import type { RawLine } from "../../../extract/lines/raw-line";
import { readNumber } from "../../../layout/text/numbers";
import { isHandwritten, textOf } from "../../../layout/tokens";
import type { ExtractedLine } from "../fields";

type PrintedPrice = NonNullable<ExtractedLine["price"]>;

const FIGURE = String.raw`(?<![\d.,])(?<figure>\d+(?:[.,]\d+)*)`;
const MONEY = String.raw`(?<before>[£€]|GBP|EUR)? ?${FIGURE} ?(?<after>[£€]|GBP|EUR|pence|p(?!\p{L}))?`;
const PER = String.raw`(?:\/ ?|\b(?:per|pro|je|par|por) )(?<unit>\p{L}+[23²³]?)`;
/** "£21.75 per tonne", "118.40p/l", and "Price per litre: 118.40p". */
const RATES = [`${MONEY} ?${PER}`, `${PER}[: ]+${MONEY}`].map((source) => new RegExp(source, "giu"));
const NAMES_PRICE = /price|preis|prix|prijs|precio|prezzo/i;
/** A rate that is not the goods' own, or that has VAT in it. */
const IS_OTHER_RATE =
  /\b(inc|incl|including|duty|levy|tax|surcharge|charged?|waiting|return(s|ed)?|ttc|inkl)\b/i;

const signIn = (text = ""): string => /[£€$]/.exec(text.replace("GBP", "£").replace("EUR", "€"))?.[0] ?? "";

/** A price that the line's amount bears out. */
function priceInRow(
  { prices = [], tokens }: RawLine,
  quantity: Decimal,
  mark: DecimalMark,
): PrintedPrice | undefined {
  const figures = prices.map((price) => new Big(figureValue(price, mark)));
  const price = figures.find(
    (each, at) =>
      each.gt(0) && figures.slice(at + 1).some((amount) => each.times(quantity).round(2).eq(amount)),
  );
  return price && { value: price.toFixed(), sign: signIn(textOf(tokens)) };
}

/** The one rate on a ticket that is for the unit of its load. */
function priceOnTicket({ layout, unit }: RawLine, mark: DecimalMark): PrintedPrice | undefined {
  const rows = layout.rows.filter(({ tokens }) => !isHandwritten(tokens)).map(({ tokens }) => textOf(tokens));
  const found = rows.flatMap((row) => {
    const text = row.replace(/(?<=\d) ?ppl\b/i, "p/litre");
    const rates = IS_OTHER_RATE.test(text) ? [] : RATES.flatMap((rate) => [...text.matchAll(rate)]);
    return rates.flatMap(({ groups }) => {
      const { figure, before, after, unit: per } = groups!;
      const sign = before ?? after;
      const factor = unit && toOrderUnit("1", unit, { unit: per!, conversions: [] });
      const [value] = readNumber(figure!, mark);
      if (!factor || !value || !(sign || NAMES_PRICE.test(text))) return [];
      const isPence = /^p/i.test(sign ?? "");
      const price = new Big(value).times(factor).div(isPence ? 100 : 1);
      return price.gt(0) ? { value: price.round(6).toFixed(), sign: isPence ? "£" : signIn(sign) } : [];
    });
  });
  return new Set(found.map(({ value }) => value)).size === 1 ? found[0] : undefined;
}

export function printedPrice(line: RawLine, all: RawLine[], mark: DecimalMark): Pick<ExtractedLine, "price"> {
  if (!line.figure) return {};
  const price =
    line.onTicket && all.length === 1
      ? priceOnTicket(line, mark)
      : priceInRow(line, figureValue(line.figure, mark), mark);
  return price ? { price } : {};
}
