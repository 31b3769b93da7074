import { bottomOf, centreX, centreY, overlapX, overlapY, rightOf } from "../model/geometry";
import type { Box } from "../model/page-reading";
import type { LabelMeaning } from "./languages/vocabulary";
import { letterHeightOf } from "./rows";
import { countLetters, hasDigit } from "./text/fold";
import { textOf } from "./tokens";
import type { Label, PageCell, PageRows, Token, ValuePosition } from "./types";

const PREFIX_MEANINGS: LabelMeaning[] = ["buyerOrder", "noteNumber", "deliveryTitle"];

/** Where a label's value may be: after it, to its right or under it. */
export function valuePositions(
  label: Label,
  layout: PageRows,
  inCells: Map<PageCell, Label[]>,
): ValuePosition[] {
  const { cell } = label;
  const siblings = inCells.get(cell)!;
  const next = siblings[siblings.indexOf(label) + 1];
  const end = next ? cell.tokens.indexOf(next.tokens[0]!) : cell.tokens.length;
  const inline = trimmed(cell.tokens.slice(cell.tokens.indexOf(label.tokens.at(-1)!) + 1, end));
  const places: ValuePosition[] = inline.length ? [{ tokens: inline, side: "inline", cost: 0 }] : [];
  const isAside = inline.length <= 2 && !hasDigit(textOf(inline).replace(/m[23]/i, ""));
  if (!isAside) return places;

  const size = letterHeightOf(label.tokens);
  const hasColon = textOf(cell.tokens).endsWith(":");
  const offer = (other: PageCell, side: ValuePosition["side"], cost: number): void => {
    const tokens = valueTokens(other, inCells.get(other)!);
    const opensWithWord =
      tokens.length > 1 && !hasDigit(tokens[0]!.text) && countLetters(tokens[0]!.text) > 3;
    if (tokens.length)
      places.push({ tokens, side, cost: cost + (opensWithWord ? 1.2 : 0) + (inline.length ? 1 : 0) });
  };
  const beside = next ? undefined : cellRightOf(cell, layout);
  if (beside) {
    const isLed = hasColon || beside.tokens[0]!.text === ":";
    offer(beside, "right", (isLed ? 0.5 : 1) + (beside.at.x - rightOf(cell.at)) / (20 * size));
  }
  const under = cellBelow(label.leads ? label.at : cell.at, cell.row, layout);
  if (under) {
    const offset = Math.min(
      ...[(box: Box) => box.x, centreX, rightOf].map((edge) => Math.abs(edge(under.at) - edge(cell.at))),
    );
    const gap = Math.max(0, under.at.y - bottomOf(label.at));
    // A title often stands over the header's values, the first of which has a label on its own row.
    const isAnothers = label.meanings.includes("deliveryTitle") && followsNumberLabel(under, layout, inCells);
    const cost = 1.1 + gap / (4 * size) + Math.min(0.6, offset / (6 * size)) + (isAnothers ? 1 : 0);
    // Labels that run together into one cell may have values that do too.
    const own = under.tokens.filter((token) => siblings.length === 1 || rightOf(token.at) > label.at.x);
    if (own.length === under.tokens.length || !label.leads) offer(under, "below", cost);
    else if (own.length) places.push({ tokens: own, side: "below", cost });
  }
  return places;
}

function followsNumberLabel(cell: PageCell, { rows }: PageRows, inCells: Map<PageCell, Label[]>): boolean {
  const { cells } = rows[cell.row]!;
  const left = cells[cells.indexOf(cell) - 1];
  const label = left && inCells.get(left)!.at(-1);
  return label?.meanings.includes("noteNumber") === true && label.tokens.at(-1) === left!.tokens.at(-1);
}

function trimmed(tokens: Token[]): Token[] {
  const first = tokens.findIndex((token) => token.key && token.text !== "#");
  return first < 0 ? [] : tokens.slice(first);
}

/** A cell's words up to its first label. "PO 26 0536" under a label is a value, though "PO" is a label too. */
function valueTokens(cell: PageCell, labels: Label[]): Token[] {
  const isPrefix = (label: Label): boolean =>
    cell.tokens.length > 1 &&
    (/^(?!NO|NR|PH)\p{Lu}{2}$/u.test(textOf(label.tokens)) ||
      (/^\p{Lu}{3}$/u.test(textOf(label.tokens)) &&
        label.meanings.some((meaning) => PREFIX_MEANINGS.includes(meaning))));
  const [first] = labels.filter((label, index) => index > 0 || !isPrefix(label));
  return trimmed(first ? cell.tokens.slice(0, cell.tokens.indexOf(first.tokens[0]!)) : cell.tokens);
}

export function cellRightOf(cell: PageCell, layout: PageRows): PageCell | undefined {
  return layout.rows
    .slice(Math.max(0, cell.row - 1), cell.row + 2)
    .flatMap((row) => row.cells)
    .filter(
      (other) => other !== cell && other.at.x > centreX(cell.at) && other.tokens.some((token) => token.key),
    )
    .filter(
      (other) =>
        other.row === cell.row ||
        overlapY(other.at, cell.at) > 0.5 * Math.min(other.at.height, cell.at.height),
    )
    .sort((a, b) => a.at.x - b.at.x)[0];
}

/** The first cell under a box, within `reach` lines of it. */
export function cellBelow(at: Box, row: number, layout: PageRows, reach = 3): PageCell | undefined {
  const size = Math.max(layout.size, Math.min(at.height, 1.5 * layout.size));
  for (let index = row + 1; index < layout.rows.length; index++) {
    const below = layout.rows[index]!;
    if (below.y - below.size / 2 - bottomOf(at) > reach * Math.max(size, Math.min(below.size, 1.5 * size)))
      return undefined;
    const under = below.cells.filter(
      (other) => overlapX(other.at, at) > -0.3 * size && centreY(other.at) > bottomOf(at),
    );
    if (under.length) return under.sort((a, b) => overlapX(b.at, at) - overlapX(a.at, at))[0];
  }
  return undefined;
}

export function cellHolding(layout: PageRows, token: Token): PageCell {
  return layout.cells.find((cell) => cell.tokens.includes(token))!;
}
