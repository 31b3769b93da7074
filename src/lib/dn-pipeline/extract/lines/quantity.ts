import Big from "big.js";
import { measureOf, type Decimal, type DecimalMark } from "@/lib/ledger/pure";
import { subtractDecimals, readNumber, sumDecimals } from "../../layout/text/numbers";
import type { Field } from "../../model/fields";
import type { Convention } from "../conventions";
import { isCredible, secondReading, toField } from "../field";
import { isCountUnit, splitFigure, type Figure } from "./figure";
import type { RawLine, CrossCheck } from "./raw-line";

export function figureValue(figure: Figure, mark: DecimalMark): Decimal {
  return readNumber(figure.text, mark)[0]!;
}

/**
 * A line's quantity, with its supporting evidence and alternative readings. `totalled` is true where a
 * printed total confirms it.
 */
export function toQuantity(
  line: RawLine,
  figure: Figure,
  mark: Convention<DecimalMark>,
  totalled: boolean,
): Field<Decimal> {
  const [value, other] = readNumber(figure.text, mark.value) as [Decimal, Decimal?];
  const resultOf = ({ plus, minus, binding }: CrossCheck): Decimal => {
    const result = subtractDecimals(
      sumDecimals(plus.map((each) => figureValue(each, mark.value))),
      sumDecimals(minus.map((each) => figureValue(each, mark.value))),
    );
    // A weighbridge may weigh in kilograms, and give the net weight in tonnes.
    const isInKilograms =
      binding && /^kgs?$/i.test(plus[0]?.unit ?? "") && /^(t|te|to|mt|tonne[ns]?)\.?$/i.test(line.unit ?? "");
    return isInKilograms ? new Big(result).div(1000).toFixed() : result;
  };
  const sums = line.sums ?? [];
  const prices = (line.prices ?? [])
    .map((price) => new Big(figureValue(price, mark.value)))
    .filter((price) => price.gt(0));
  // 2 x 20 = 40 may as well be packs, pack size and total, so only figures with pence are taken for money.
  const isMoney = (line.prices ?? []).every(
    (price) => !line.rivals?.includes(price) || /[.,]\d\d$/.test(price.text),
  );
  const isPriced =
    isMoney &&
    prices.some((price, at) => prices.slice(at + 1).some((amount) => price.times(value).round(2).eq(amount)));
  const addsUp = totalled || isPriced || sums.some((each) => resultOf(each) === value);
  const second = secondFigure(figure);
  const seconds = second === null ? [] : readNumber(second, mark.value).slice(0, 1);

  const alternatives = [
    ...(line.rivals ?? [])
      .filter((rival) => !isPriced || !line.prices!.includes(rival))
      .map((rival) => figureValue(rival, mark.value)),
    ...sums.filter((each) => each.binding).map(resultOf),
    ...(addsUp || !isCredible(second ?? "", figure.text, figure.tokens) ? [] : seconds),
  ];
  // Things that are counted do not come in thousandths, whatever the supplier's habit, unless counted by the thousand.
  const isOddFraction =
    value.includes(".") &&
    isCountUnit(line.unit ?? "each") &&
    !/^(th|tsd|mi[lg]|duiz|100)/i.test(line.unit ?? "");
  // A speck before "30" makes it 0.3.
  if (line.layout.scanned && figure.text.startsWith("."))
    alternatives.push(...readNumber(figure.text.slice(1)));
  // "1.200 pieces" cannot be 1.2.
  const isOtherOdd = other?.includes(".") && ["count", "piece"].includes(measureOf(line.unit ?? "") ?? "");
  if (other && ((!mark.sure && !isOtherOdd) || isOddFraction)) alternatives.push(other);
  return toField({
    value,
    layout: line.layout,
    tokens: figure.tokens,
    label: line.label,
    agreed: seconds[0] === value,
    support: addsUp ? ["arithmetic"] : [],
    alternatives,
  });
}

function secondFigure(figure: Figure): string | null {
  const second = secondReading(figure.tokens)
    ?.replace(/[√✓✔|]|m[*?°]$/g, "")
    .replace(/^\p{L}+:|(?<=\d)of\d*$/u, "")
    .trim();
  if (!second) return null;
  return readNumber(second).length ? second : (splitFigure(second.replace(/\s/g, ""))?.text ?? null);
}
