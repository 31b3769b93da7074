/** Picks the columns of quantities, prices and amounts: those whose figures multiply out, helped by their headings. */
import { textOf } from "../../../../layout/tokens";
import { bestOf, sum } from "../../../../model/statistics";
import { isAmong } from "./column-headings";
import type { FigureColumn } from "./figure-columns";
import { workOut, type LineTerms } from "./line-arithmetic";
import type { InvoiceColumnRole } from "./line-words";
import { isMoney, priceBasisIn, type RowFigure } from "./row-figures";

export interface ColumnRoles {
  quantity: FigureColumn | null;
  price: FigureColumn | null;
  amount: FigureColumn;
  /** Whether only their order says which are the quantities and which the prices, or another pair fits as well. */
  maySwap: boolean;
}

/** What a line prints beside its quantity, price and amount. */
export type Modifiers = Pick<LineTerms, "percents" | "reductions" | "priceBases" | "durations">;

/** What each heading says for a column's role. One that is not listed rules the role out. */
type HeadingScores = Partial<Record<InvoiceColumnRole | "unknown", number>>;
const AS_QUANTITY: HeadingScores = {
  ...{ quantity: 3, unknown: -0.1, unit: -0.2, net: -0.5, weeks: -0.5, days: -0.5, period: -0.5, amount: -1 },
  ...{ position: -1.5, otherQuantity: -1.5, per: -2, item: -2.5, code: -2.5, description: -2.5, price: -3 },
};
const AS_PRICE: HeadingScores = {
  ...{ price: 2, unknown: -0.1, unit: -0.2, per: -0.2, weeks: -0.5, days: -0.5 },
  ...{ net: -1.2, amount: -1.2, gross: -1.5, quantity: -3, discount: -3, period: -3, other: -3 },
};
/** "This period", "To date" and "Invoiced" head amounts too, which then have to multiply out. */
const AS_AMOUNT: HeadingScores = {
  ...{ net: 3, amount: 2.5, gross: 0.5, unknown: 0, price: -1 },
  ...{ period: -2, weeks: -3, date: -3, to: -3, other: -3, quantity: -4 },
};

const SAMPLE_ROWS = 16;
const FIT_SCORES = { exact: 4, rounded: 2, assumed: 1.5 };
/** One of something at its own price proves little. */
const SINGLE_SCORE = 1;

/** The discounts, price bases and durations that a row's other figures may be. */
export function modifiersOf(others: [FigureColumn, RowFigure][], price: RowFigure): Modifiers {
  const modifiers: Modifiers = { percents: [], reductions: [], priceBases: [], durations: [] };
  for (const basis of [price.per, price.unit && priceBasisIn(price.unit)])
    if (basis) modifiers.priceBases.push(basis);
  for (const [{ role, standsAlone }, figure] of others) {
    const { size, isPercent, hasCurrency, chained } = figure;
    if (!size) continue;
    if (role === "discount" || (role === null && (standsAlone || isPercent))) {
      if (size < 100 && !hasCurrency) modifiers.percents.push(size, ...chained);
      if (!isPercent && !chained.length) modifiers.reductions.push(size);
    }
    const mayBeBasis = role === null || isAmong(role, ["per", "unit", "price"]);
    if (mayBeBasis && !isPercent && size > 1 && (role === "per" || priceBasisIn(figure.value)))
      modifiers.priceBases.push(size);
    if (isAmong(role, ["weeks", "days", "period"])) modifiers.durations.push(size);
  }
  return modifiers;
}

/** `rows` are the indexes of the rows that may be lines. Null where no column can hold the amounts. */
export function chooseRoles(columns: FigureColumn[], rows: number[]): ColumnRoles | null {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const figuresOf = (column: FigureColumn): RowFigure[] =>
    sample.flatMap((row) => column.figures.get(row) ?? []);
  const shareOf = (column: FigureColumn, holds: (figure: RowFigure) => boolean): number =>
    figuresOf(column).filter(holds).length / figuresOf(column).length;
  const usable = columns.filter((column) => shareOf(column, ({ isPercent }) => !isPercent) > 0.5);
  const fitting = (scores: HeadingScores): FigureColumn[] =>
    usable.filter(({ role }) => scores[role ?? "unknown"] !== undefined);
  const scoreAs = (scores: HeadingScores, column: FigureColumn | null): number =>
    column ? scores[column.role ?? "unknown"]! : 0;

  const money = fitting(AS_AMOUNT).filter(
    (column) => shareOf(column, isMoney) >= 0.5 || isAmong(column.role, ["amount", "net", "gross"]),
  );
  const hasNet = money.some(({ role }) => isAmong(role, ["net", "amount"]));
  const amounts = money.filter(({ role }) => role !== "gross" || !hasNet);
  const looksCounted = (column: FigureColumn | null): number =>
    column
      ? 0.3 * shareOf(column, ({ unit }) => unit !== null) +
        0.05 * shareOf(column, ({ decimals }) => decimals !== 2) -
        0.3 * shareOf(column, ({ hasCurrency }) => hasCurrency)
      : 0;

  const proofScore = (quantity: FigureColumn, price: FigureColumn, amount: FigureColumn): number =>
    sum(
      sample.map((row) => {
        const [count, each, total] = [quantity, price, amount].map((column) => column.figures.get(row));
        if (!count || !each || !total) return 0;
        const others = columns.flatMap((column): [FigureColumn, RowFigure][] =>
          column.figures.has(row) && ![quantity, price, amount].includes(column)
            ? [[column, column.figures.get(row)!]]
            : [],
        );
        const working = workOut({
          ...{ quantity: count.size, price: each.size, priceDecimals: each.decimals, amount: total.size },
          ...modifiersOf(others, each),
        });
        if (!working) return 0;
        const isSingle = count.size === total.size || each.size === total.size;
        const isUnproven = isSingle || (working.reduction > 0 && count.size === 1);
        return isUnproven ? SINGLE_SCORE : FIT_SCORES[working.fit];
      }),
    );

  const proposals = amounts.flatMap((amount) =>
    [null, ...fitting(AS_PRICE).filter((column) => column !== amount)].flatMap((price) =>
      [null, ...fitting(AS_QUANTITY).filter((column) => column !== amount && column !== price)].map(
        (quantity) => {
          const isInOrder = quantity && price && quantity.at.x < price.at.x;
          const proof = quantity && price ? proofScore(quantity, price, amount) : 0;
          const score =
            proof +
            scoreAs(AS_AMOUNT, amount) +
            scoreAs(AS_PRICE, price) +
            scoreAs(AS_QUANTITY, quantity) +
            looksCounted(quantity) -
            looksCounted(price) / 4 -
            // The figures of descriptions count only where they multiply out.
            [quantity, price].filter((column) => column && !column.standsAlone && !column.role).length / 2 +
            (isInOrder ? 0.01 : 0) +
            (figuresOf(amount).length / sample.length) * 2 +
            (price && price.at.x > amount.at.x ? -1 : 0) +
            // Of two that fit alike, the net is the smaller where both are named, and otherwise the last.
            (amount.role ? -Math.log1p(figuresOf(amount)[0]!.size) / 1000 : amount.at.x / 1e6);
          return { quantity, price, amount, proof, score };
        },
      ),
    ),
  );
  const best = bestOf(proposals, ({ score }) => score);
  if (!best) return null;
  const { quantity, price, amount } = best;
  const isTold =
    quantity?.role === "quantity" || price?.role === "price" || looksCounted(quantity) > looksCounted(price);
  // Packs at the price of a pack, and pieces at the price of a piece.
  const hasRival = proposals.some(
    (other) =>
      other.amount === amount &&
      other.proof >= Math.max(best.proof, FIT_SCORES.exact) &&
      other.quantity !== price &&
      other.price !== quantity &&
      (quantity?.role !== "quantity" || other.quantity!.role === "quantity") &&
      sample.some(
        (row) =>
          other.quantity!.figures.get(row)?.size !== quantity?.figures.get(row)?.size &&
          quantity?.figures.has(row) &&
          other.quantity!.figures.has(row),
      ),
  );
  return { quantity, price, amount, maySwap: quantity !== null && price !== null && (!isTold || hasRival) };
}

/** The basis that the heading of the prices gives to all of them: "Price per 100", "Pence per litre". */
export function headedPriceBasis({ heading }: FigureColumn): number | null {
  const text = textOf(heading?.tokens ?? []);
  if (/\b(ppl|pence)\b|\(p\)/i.test(text)) return 100;
  return priceBasisIn(/\d[\d.,]*|(?<=\/ ?|per )[CM]$/.exec(text)?.[0] ?? "");
}
