import type { Token } from "../../../layout/types";
import { bottomOf, overlapX } from "../../../model/geometry";
import { levelBoxOf } from "../../../layout/tokens";
import type { ParsedRow } from "./parse-row";

/** The words that may name a value: those before it in its row, and those that stand over it. */
export function wordsNaming(
  value: Token[],
  rows: ParsedRow[],
  place: number,
): { before: Token[]; above: Token[] } {
  const { cells, words, amounts, layout } = rows[place]!;
  const box = levelBoxOf(value);
  const from =
    amounts.findLast(({ at, tokens }) => at.x < box.x && !tokens.includes(value[0]!))?.at.x ?? -Infinity;
  const isBefore = (token: Token): boolean =>
    token.at.x > from && token.at.x < box.x && words.includes(token);
  const before = cells
    .map(({ tokens }) => tokens.filter(isBefore))
    .findLast((some) => some.some(({ key }) => key));
  const over = rows
    .slice(Math.max(0, place - 2), place)
    .filter((row) => row.layout === layout)
    .flatMap((row) =>
      row.cells.map((cell) => ({ ...cell, isWords: cell.tokens.every((each) => row.words.includes(each)) })),
    )
    .findLast(({ at }) => overlapX(at, box) > 0 && box.y - bottomOf(at) < 2.5 * layout.size);
  return { before: before ?? [], above: over?.isWords ? over.tokens : [] };
}
