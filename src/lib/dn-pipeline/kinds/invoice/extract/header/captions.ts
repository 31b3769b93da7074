/** Where the words that name an amount may stand. */
import { currencyIn, hasMoney, moneyFiguresIn, type MoneyFigure } from "../../../../extract/money";
import { countLetters } from "../../../../layout/text/fold";
import { textOf } from "../../../../layout/tokens";
import type { PageCell, PageLayout, Token } from "../../../../layout/types";
import { bottomOf, centreY, overlapX, rightOf } from "../../../../model/geometry";
import type { Box } from "../../../../model/page-reading";
import { bestOf } from "../../../../model/statistics";
import { amountWords, meaningsIn } from "./header-words";

/** How many figures of a VAT summary may stand between an amount and its heading. */
const COLUMN_ROWS = 5;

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
export function captionBefore({ tokens }: MoneyFigure, cell: PageCell, layout: PageLayout): Token[] {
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
export function headingOver(at: Box, cell: PageCell, layout: PageLayout): { tokens: Token[]; depth: number } {
  let [top, depth] = [at.y, 0];
  for (let row = cell.row - 1; !hasWords(cell.tokens) && row >= 0 && depth <= COLUMN_ROWS; row--) {
    const { cells, at: rowBox } = layout.rows[row]!;
    if (top - bottomOf(rowBox) > 2.5 * layout.size) break;
    const over = bestOf(cells, (other) => overlapX(other.at, at))!;
    if (overlapX(over.at, at) < -layout.size) continue;
    if (hasWords(over.tokens) || textOf(over.tokens) === "%")
      return {
        tokens: over.tokens.length <= 5 && !hasMoney(over.tokens) ? over.tokens : [],
        depth,
      };
    [top, depth] = [over.at.y, depth + 1];
  }
  return { tokens: [], depth };
}

/** The words that end the row above, a little to the left: a caption that wraps, or sits at the top of its box. */
export function captionAslant(cell: PageCell, { rows, size }: PageLayout): Token[] {
  const last = rows[cell.row - 1]?.cells.at(-1);
  if (!last || hasWords(cell.tokens) || cell !== rows[cell.row]!.cells.at(-1)) return [];
  const isNear =
    cell.at.y - bottomOf(last.at) < size && last.at.x < cell.at.x && overlapX(last.at, cell.at) > -15 * size;
  return isNear && last.tokens.length <= 4 && !hasMoney(last.tokens) ? last.tokens : [];
}

/** Whether another amount comes after it in its row, with no caption of its own between them. */
export function isFollowedByAmount({ tokens }: MoneyFigure, cell: PageCell, layout: PageLayout): boolean {
  const row = layout.rows[cell.row]!.tokens;
  const rest = row.slice(row.indexOf(tokens.at(-1)!) + 1);
  const next = moneyFiguresIn(rest).find(({ form }) => form === "money");
  const between = rest.slice(0, next ? rest.indexOf(next.tokens[0]!) : 0);
  return (
    next !== undefined &&
    !hasWords(between.filter((token) => !cell.tokens.includes(token))) &&
    !meaningsIn(amountWords(), between).size
  );
}
