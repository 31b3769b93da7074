import { textOf } from "../../../../layout/tokens";
import type { Token } from "../../../../layout/types";
import { isAmong } from "./column-headings";
import { headedPriceBasis, modifiersOf } from "./column-roles";
import type { FigureColumn } from "./figure-columns";
import type { LineTableRow } from "./find-tables";
import { durationsOf, weeksAndDaysIn } from "./hire-period";
import { workOut, type Working } from "./line-arithmetic";
import type { InvoiceColumnRole } from "./line-words";
import { priceBasisIn, type RowFigure } from "./row-figures";

export interface LineFigures {
  quantity: RowFigure | null;
  price: RowFigure | null;
  amount: RowFigure;
  /** Null where there is no price, or the figures do not multiply out. */
  working: Working | null;
}

/** The words of these rows under headings with one of the roles. */
export function wordsUnder(rows: LineTableRow[], ...roles: (InvoiceColumnRole | null)[]): Token[] {
  return rows.flatMap(({ table, parts }) =>
    parts.flatMap((part, at) => (roles.includes(table.headings[at]!.role) ? part : [])),
  );
}

/** A line's figures, from the row with its amount and its other rows. `wording` may hold its weeks or its price. */
export function lineFigures(rows: LineTableRow[], priced: LineTableRow, wording: Token[]): LineFigures {
  const { roles } = priced.table;
  const own = [priced, ...rows.filter((row) => row !== priced && row.table === priced.table)];
  const inColumn = (column: FigureColumn | null): RowFigure[] =>
    own.flatMap(({ figures }) => (column && figures.get(column)) ?? []);
  const amount = priced.figures.get(roles.amount)!;
  const [quantity = null] = inColumn(roles.quantity);
  const prices = inColumn(roles.price).filter(({ isPercent }) => !isPercent);
  const all = own.flatMap(({ figures }) => [...figures]);
  const inWording = own.flatMap(({ allFigures }) =>
    allFigures.filter(({ digits }) => wording.includes(digits[0]!)),
  );

  const tryOut = (count: RowFigure | null, price: RowFigure): LineFigures | null => {
    const others = all.filter(([, figure]) => ![count, price, amount].includes(figure));
    const modifiers = modifiersOf(others, price);
    const bases = [
      roles.price && headedPriceBasis(roles.price),
      ...wordsUnder(own, "per", "unit", "price", null).map(({ text }) => priceBasisIn(text)),
      ...wording.map((token, at) =>
        /^(per|je|\/)$/i.test(token.text) ? priceBasisIn(wording[at + 1]?.text ?? "") : null,
      ),
    ];
    modifiers.priceBases.push(...bases.filter((basis) => basis !== null));
    modifiers.reductions.push(
      ...others.flatMap(([column, { size }]) => (column === roles.amount ? size : [])),
    );
    modifiers.durations.unshift(...durationsIn(own, others));
    if (!modifiers.percents.length)
      modifiers.percents.push(
        ...[...inWording, ...others.filter(([{ role }]) => role !== "vat").map(([, figure]) => figure)]
          .flatMap(({ isPercent, size, chained }) => (isPercent && size < 100 ? [size, ...chained] : []))
          .slice(0, 3),
      );
    const terms = { price: price.size, priceDecimals: price.decimals, amount: amount.size, ...modifiers };
    const working = workOut({ ...terms, quantity: count?.size ?? 1 });
    return working && { quantity: count, price, amount, working };
  };

  const attempts = prices.slice(0, 3).map((price) => tryOut(quantity, price));
  const proven = attempts.find((each) => each?.working?.fit === "exact") ?? attempts.find((each) => each);
  if (proven) return proven;
  // "19.84 t @ 21.75" in the wording, or a line of two rows whose figures keep to no column.
  const loose = [
    ...inWording,
    ...all.flatMap(([{ role }, figure]) => (isAmong(role, ["vat", "discount"]) ? [] : figure)),
  ]
    .filter((figure) => figure !== amount && !figure.isPercent)
    .slice(-8);
  if (!quantity || !prices.length)
    for (const price of prices.length ? prices : loose.filter(({ decimals }) => decimals >= 2).toReversed())
      for (const count of quantity
        ? [quantity]
        : loose.filter(({ hasCurrency, size }) => !hasCurrency && size !== 1)) {
        const found = count === price ? null : tryOut(count, price);
        if (found?.working?.fit === "exact") return found;
      }
  const counted = quantity ?? (prices.length ? null : leadingCount(wording, inWording));
  return { quantity: counted, price: prices[0] ?? null, amount, working: null };
}

/** The 40 of "40 x Cement" and of "40 no. lintels". In "4 x 2 timber" it is a size. */
function leadingCount([first, times, goods]: Token[], figures: RowFigure[]): RowFigure | null {
  const isCount = /^([x×]|no\.?|nr\.?|off)$/i.test(times?.text ?? "") && /^\p{L}/u.test(goods?.text ?? "");
  return (isCount && figures.find(({ digits }) => digits[0] === first)) || null;
}

function durationsIn(rows: LineTableRow[], figures: [FigureColumn, RowFigure][]): number[] {
  const under = (role: InvoiceColumnRole): number | undefined =>
    figures.find(([column]) => column.role === role)?.[1].size;
  const [, weeks, days] = /^(\d+)[/.+](\d)$/.exec(textOf(wordsUnder(rows, "period", "weeks"))) ?? [];
  return [
    ...durationsOf({ weeks: under("weeks"), days: under("days") }),
    ...durationsOf({ weeks: Number(weeks ?? 0), days: Number(days ?? 0) }),
    ...durationsOf(weeksAndDaysIn(textOf(rows.flatMap(({ row }) => row.tokens)))),
  ];
}
