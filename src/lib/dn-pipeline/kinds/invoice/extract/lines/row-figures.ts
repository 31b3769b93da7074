import type { Decimal, DecimalMark } from "@/lib/ledger";
import { isUnit } from "../../../../extract/lines/figure";
import {
  closesFigure,
  opensFigure,
  parseFigure,
  signsOf,
  type PrintedFigure,
} from "../../../../extract/money";
import { readNumber } from "../../../../layout/text/numbers";
import { levelBoxOf } from "../../../../layout/tokens";
import type { PageRow, Token } from "../../../../layout/types";
import { rightOf } from "../../../../model/geometry";
import type { Box } from "../../../../model/page-reading";
import { rowWords } from "./line-words";

/** A figure in a row of a table, with the signs and words that belong to it. */
export interface RowFigure {
  /** Without its sign. */
  value: Decimal;
  size: number;
  /** What the second reader made of it, without its sign. Null where that is no figure. */
  second: Decimal | null;
  decimals: number;
  isNegative: boolean;
  hasCurrency: boolean;
  isPercent: boolean;
  /** The further percentages of "12.5+2.5". */
  chained: number[];
  unit: string | null;
  /** The 100 of "64.00/100" and of "64.00 C". */
  per: number | null;
  digits: Token[];
  tokens: Token[];
  at: Box;
  /** Whether its cell has only figures, has words to one side of it, or has words on both. */
  place: "alone" | "edge" | "inner";
}

const CHAIN = /^(?:%?\+[\d.,]*\d)*/;
const PRICE_BASES: Record<string, number> = { c: 100, h: 100, m: 1000, th: 1000, thou: 1000, k: 1000 };

/** How many units a price is for, where these words say so: "100", "/1000", "C", "100m", "Th". */
export function priceBasisIn(text: string): number | null {
  const bare = text.replace(/^(\/|per ?)/i, "");
  const figure = /^(10|100|1[.,]?000)(?![\d.,])/.exec(bare)?.[1];
  return figure ? Number(figure.replace(/\D/, "")) : (PRICE_BASES[bare.toLowerCase()] ?? null);
}

export const isMoney = ({ decimals, hasCurrency, isPercent, unit }: RowFigure): boolean =>
  !isPercent && (hasCurrency || (decimals === 2 && !unit));

/** The figures of a row, from left to right. */
export function figuresIn(row: PageRow, mark: DecimalMark): RowFigure[] {
  return row.cells.flatMap(({ tokens }) => {
    const figures: RowFigure[] = [];
    for (let at = 0, free = 0; at < tokens.length; at++) {
      const figure = figureFrom(tokens, at, free, mark);
      if (!figure) continue;
      figures.push(figure);
      at = tokens.indexOf(figure.tokens.at(-1)!);
      free = at + 1;
    }
    const own = new Set(figures.flatMap((figure) => figure.tokens));
    const words = tokens.filter((token) => token.key && !own.has(token));
    for (const figure of figures) {
      const isLeftOf = words.map((word) => word.at.x < figure.at.x);
      if (words.length) figure.place = isLeftOf.includes(true) && isLeftOf.includes(false) ? "inner" : "edge";
    }
    return figures;
  });
}

/** The figure whose digits start at `first`. The tokens before `free` are another figure's. */
function figureFrom(tokens: Token[], first: number, free: number, mark: DecimalMark): RowFigure | null {
  if (!/\d/.test(tokens[first]!.text)) return null;
  let end = first + 1;
  while (tokens[end] && isNextThousands(tokens[end - 1]!, tokens[end]!, mark)) end++;
  const digits = tokens.slice(first, end);
  const printed = parse(digits.map(({ text }) => text).join(""), mark);
  if (!printed) return null;
  let { before, after } = printed;

  let start = first;
  for (; start > free && opensFigure(tokens[start - 1]!.text + before); start--) {
    // After a word, a dash is punctuation.
    if (tokens[start - 1]!.text === "-" && start - 1 > free) break;
    before = tokens[start - 1]!.text + before;
  }
  const isNextFigure = (at: number): boolean => /^[(-]?[£€$]?\d/.test(tokens[at]?.text ?? "");
  const isPrefix = (at: number): boolean =>
    opensFigure(tokens[at]!.text) && isNextFigure(at + 1) && gapAfter(tokens, at) <= gapAfter(tokens, at - 1)
      ? mark === "." || tokens[at]!.text === "-"
      : false;
  while (tokens[end] && closesFigure(after + tokens[end]!.text) && !isPrefix(end))
    after += tokens[end++]!.text;

  let { unit, per } = printed;
  const next = tokens[end]?.text ?? "";
  const isPerWord = next === "/" || rowWords().get(next.toLowerCase()).includes("per");
  const basis = isPerWord ? tokens[end + 1]?.text : next.startsWith("/") ? next.slice(1) : undefined;
  if (basis !== undefined && (priceBasisIn(basis) || isUnit(basis))) {
    per = priceBasisIn(basis);
    end += isPerWord ? 2 : 1;
  } else if (!unit && !after && isUnit(next) && (!tokens[end + 1] || isNextFigure(end + 1)))
    unit = tokens[end++]!.text;

  const own = tokens.slice(start, end);
  const { isNegative, isPercent, currency } = signsOf(before, after);
  return {
    value: printed.value,
    size: Number(printed.value),
    second: digits.every(({ second }) => second !== undefined)
      ? (parse(digits.map(({ second }) => second!.replace(/\s/g, "")).join(""), mark)?.value ?? null)
      : null,
    decimals: printed.decimals,
    hasCurrency: currency !== null,
    chained: printed.chained,
    ...{ isNegative, isPercent, unit, per, digits },
    tokens: own,
    at: levelBoxOf(own),
    place: "alone",
  };
}

type Parsed = PrintedFigure & Pick<RowFigure, "chained" | "unit" | "per">;

/** In a table, a figure may run on into further percentages, a price's basis or a unit. */
function parse(text: string, mark: DecimalMark): Parsed | null {
  const figure = parseFigure(text, mark);
  if (!figure) return null;
  const [chain] = CHAIN.exec(figure.after)!;
  const after = figure.after.slice(chain.length);
  const chained = chain.split(/%?\+/).flatMap((part) => readNumber(part, mark).slice(0, 1).map(Number));
  const parsed: Parsed = { ...figure, chained, after: "", unit: null, per: null };
  if (closesFigure(after)) return { ...parsed, after };
  const basis = /^[£€$]?\/(.+)|^([CM])$/.exec(after);
  if (basis && parsed.decimals >= 2 && (priceBasisIn(basis[1] ?? basis[2]!) || isUnit(basis[1]!)))
    return { ...parsed, per: priceBasisIn(basis[1] ?? basis[2]!) };
  if (after === "p") return { ...parsed, per: 100 };
  return isUnit(after) ? { ...parsed, unit: after } : null;
}

const gapAfter = (tokens: Token[], at: number): number => tokens[at + 1]!.at.x - rightOf(tokens[at]!.at);

/** "1 250,00". Where the decimal mark is a point, a full space parts two columns instead. */
function isNextThousands(before: Token, token: Token, mark: DecimalMark): boolean {
  return (
    /^[^\d.,]{0,2}\d{1,3}$/.test(before.text) &&
    /^\d{3}(?!\d)(?!\p{L}{2})/u.test(token.text) &&
    token.at.x - rightOf(before.at) < (mark === "," ? 1.3 : 0.7) * (token.at.width / token.text.length) &&
    (mark === "," || /^\d{3}\.\d\d/.test(token.text))
  );
}
