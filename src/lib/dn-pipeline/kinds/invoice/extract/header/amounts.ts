/** The amounts that stand outside an invoice's lines, each with what its caption says that it is. */
import Big from "big.js";
import type { Decimal } from "@/lib/ledger";
import { currencyIn, moneyFiguresIn, type MoneyFigure } from "../../../../extract/money";
import { countLetters } from "../../../../layout/text/fold";
import { levelBoxOf, textOf } from "../../../../layout/tokens";
import type { PageCell, PageLayout, Token } from "../../../../layout/types";
import { bottomOf, centreY, overlapX, rightOf } from "../../../../model/geometry";
import type { Box } from "../../../../model/page-reading";
import { bestOf } from "../../../../model/statistics";
import { amountWords, meaningsIn, type AmountWord } from "./header-words";

export type AmountRole =
  | "net"
  | "tax"
  | "gross"
  /** A total that may be with VAT or without. */
  | "total"
  | "due"
  | "charge"
  | "discount"
  | "paid"
  | "withheld"
  /** A percentage without its sign, under a heading such as "Rate". */
  | "rate"
  | "aside";

export interface PrintedAmount extends MoneyFigure {
  layout: PageLayout;
  cell: PageCell;
  at: Box;
  /** Its value without the sign. */
  size: Big;
  caption: Token[];
  /** Whether the caption heads a column in which other figures come first. */
  isInColumn: boolean;
  words: Set<AmountWord>;
  role: AmountRole | null;
  /** The percentage in its caption, or before it in its row. */
  rate: Decimal | null;
}

/** A longer run of words is a sentence, and only its end says what an amount is. */
const CAPTION_WORDS = 8;
/** How many figures of a VAT summary may stand between an amount and its heading. */
const COLUMN_ROWS = 5;

function roleOf(words: Set<AmountWord>, caption: Token[]): AmountRole | null {
  const has = (...wanted: AmountWord[]): boolean => wanted.some((word) => words.has(word));
  const isSum = has("total", "gross", "due");
  const hasRate = /\d ?%/.test(textOf(caption));
  if (has("aside")) return "aside";
  // "Total after discount" is a total.
  const isQualified = has("after", "with", "without") && (isSum || has("net"));
  if (has("withheld") && !isQualified) return "withheld";
  if (has("paid") && !isQualified) return "paid";
  if (has("base")) return "net";
  if (has("tax")) {
    if (has("without")) return "net";
    if (has("with") && (isSum || !hasRate)) return "gross";
    if (has("rate") && !hasRate && !isSum && !has("zeroRate", "reverseCharge")) return "rate";
    return has("gross") && !has("ofWhich") ? "gross" : has("net") && !has("ofWhich") ? "net" : "tax";
  }
  if (has("discount") && !isQualified) return "discount";
  if (has("charge") && !isQualified && !has("gross", "due")) return "charge";
  if (has("due")) return "due";
  if (has("net")) return "net";
  if (has("gross")) return "gross";
  if (has("total")) return "total";
  if (has("reverseCharge")) return "tax";
  return has("rate") && !hasRate ? "rate" : null;
}

const isWord = (token: Token): boolean =>
  countLetters(token.text) > 1 && !currencyIn(token) && !/^\W*\p{L}{0,3}[\d.,]{4,}/u.test(token.text);
const hasWords = (tokens: Token[]): boolean => tokens.some(isWord);

/** The cells to the left of one, the nearest last. On a photo, a caption may fall into the next row. */
function cellsBefore(cell: PageCell, layout: PageLayout): PageCell[] {
  const isLevel = (other: PageCell): boolean =>
    other.row === cell.row || Math.abs(centreY(other.at) - centreY(cell.at)) < 0.9 * layout.size;
  const before = layout.rows
    .slice(Math.max(0, cell.row - 1), cell.row + 2)
    .flatMap((row) => row.cells)
    .filter((other) => other !== cell && rightOf(other.at) <= cell.at.x + layout.size && isLevel(other));
  const inRow = before.filter((other) => other.row === cell.row);
  return before
    .filter((other) => other.row === cell.row || !inRow.some(({ at }) => overlapX(at, other.at) > 0))
    .sort((a, b) => a.at.x - b.at.x);
}

/** The words before a figure in its row, and all that stands between them and it. */
function captionBefore({ tokens }: MoneyFigure, cell: PageCell, layout: PageLayout): Token[] {
  let words = cell.tokens.slice(0, cell.tokens.indexOf(tokens[0]!));
  for (const other of cellsBefore(cell, layout).reverse()) {
    // In "VAT   20% of   100.00", the caption starts a cell earlier.
    if (hasWords(words) && !/^[\d@(]/.test(words[0]!.text)) break;
    words = [...other.tokens, ...words];
  }
  // In "Net 100.00 VAT 20.00", the first figure ends its own caption.
  const earlier = moneyFiguresIn(words).findLast(
    (figure) =>
      figure.form === "money" &&
      meaningsIn(amountWords(), words.slice(words.indexOf(figure.tokens.at(-1)!) + 1)).size > 0,
  );
  return hasWords(words) ? words.slice(earlier ? words.indexOf(earlier.tokens.at(-1)!) + 1 : 0) : [];
}

/** The heading over a figure, past any figures above it, and how many those are. */
function headingOver(at: Box, cell: PageCell, layout: PageLayout): { tokens: Token[]; depth: number } {
  let [top, depth] = [at.y, 0];
  for (let row = cell.row - 1; row >= 0 && depth <= COLUMN_ROWS; row--) {
    const { cells, at: rowBox } = layout.rows[row]!;
    if (top - bottomOf(rowBox) > 2.5 * layout.size) break;
    const over = bestOf(cells, (other) => overlapX(other.at, at))!;
    if (overlapX(over.at, at) < -layout.size) continue;
    if (hasWords(over.tokens) || textOf(over.tokens) === "%")
      return {
        tokens:
          over.tokens.length <= 5 && !moneyFiguresIn(over.tokens).some(({ form }) => form === "money")
            ? over.tokens
            : [],
        depth,
      };
    [top, depth] = [over.at.y, depth + 1];
  }
  return { tokens: [], depth };
}

function describe(figure: MoneyFigure, cell: PageCell, layout: PageLayout): PrintedAmount {
  const at = levelBoxOf(figure.tokens);
  const read = (caption: Token[]): Pick<PrintedAmount, "caption" | "words" | "role"> => {
    const end = caption.slice(-CAPTION_WORDS);
    const words = meaningsIn(amountWords(), end, layout.scanned);
    if (meaningsIn(amountWords(), caption).has("aside")) words.add("aside");
    return { caption, words, role: roleOf(words, end) };
  };
  const before = read(captionBefore(figure, cell, layout));
  const heading = headingOver(at, cell, layout);
  const over = read(hasWords(cell.tokens) ? [] : heading.tokens);
  if (over.role !== "discount" && /^\D*%\W*$/.test(textOf(over.caption))) over.role = "rate";

  const rowTokens = layout.rows[cell.row]!.tokens;
  const rest = rowTokens.slice(rowTokens.indexOf(figure.tokens.at(-1)!) + 1);
  const nextWord = rest.findIndex(isWord);
  const isMoney = ({ form }: MoneyFigure): boolean => form === "money";
  const isFollowed = moneyFiguresIn(nextWord < 0 ? rest : rest.slice(0, nextWord)).some(isMoney);
  const isOneOfSeveral = isFollowed || moneyFiguresIn(before.caption).some(isMoney);
  const isHeaded =
    over.role !== null && (before.role === null || (isOneOfSeveral && before.role !== "aside"));
  const chosen = isHeaded || !before.caption.length ? over : before;
  // In "VAT at 20%   100.00   20.00", the first amount is what the VAT is charged on.
  const isBase =
    chosen === before &&
    before.role === "tax" &&
    (isFollowed ||
      (cell.tokens.at(-1) !== figure.tokens.at(-1) &&
        hasWords(cell.tokens) &&
        moneyFiguresIn(rest).some(isMoney)));
  const percent = moneyFiguresIn([...over.caption, ...before.caption]).findLast(
    ({ form }) => form === "percent",
  );
  return {
    ...figure,
    ...chosen,
    ...(isBase && { role: null }),
    ...{ layout, cell, at, size: new Big(figure.value).abs() },
    isInColumn: chosen === over && heading.depth > 0,
    rate: percent?.value ?? null,
  };
}

/** In reading order. A figure with neither pence nor a currency counts only where it ends a total's caption. */
export function findAmounts(layouts: PageLayout[], inLines: Set<Token>): PrintedAmount[] {
  return layouts.flatMap((layout) =>
    layout.cells
      .filter(({ tokens }) => !inLines.has(tokens[0]!))
      .flatMap((cell) =>
        moneyFiguresIn(cell.tokens)
          .filter(
            ({ form, tokens }) =>
              !tokens[0]!.word.handwritten &&
              (form === "money" ||
                (form === "plain" &&
                  cell.tokens.length === tokens.length &&
                  /^(0|[1-9][\d.,]{0,6})$/.test(textOf(tokens)))),
          )
          .map((figure) => describe(figure, cell, layout)),
      )
      .filter(
        ({ form, role, caption }) =>
          form === "money" ||
          (role !== null &&
            caption.length <= 4 &&
            !/\b(no|nr|n°|number|reg|id|code|date)\b/i.test(textOf(caption))),
      ),
  );
}

export const isAbove = (one: PrintedAmount, other: PrintedAmount): boolean =>
  (one.layout.page - other.layout.page || one.cell.row - other.cell.row || one.at.x - other.at.x) < 0;

export const isSameRow = (one: PrintedAmount, other: PrintedAmount): boolean =>
  one.layout === other.layout && Math.abs(centreY(one.at) - centreY(other.at)) < 0.7 * one.layout.size;

export const isSameColumn = (one: PrintedAmount, other: PrintedAmount): boolean =>
  one.layout === other.layout && overlapX(one.at, other.at) > 0;

/** Whether the tax is the net at this rate. Suppliers round line by line, so a long invoice may be pence out. */
export function isTaxOn(net: Big, rate: Decimal, tax: Big, lineCount = 0): boolean {
  return net
    .times(rate)
    .div(100)
    .minus(tax)
    .abs()
    .lte(0.02 + 0.005 * lineCount);
}
