import type { Token } from "../layout/types";
import { bottomOf, overlapX, overlapY } from "../model/geometry";
import type { Box } from "../model/page-reading";

/** Whether a stroke crosses the words, rather than underlining them. */
export function strikes(stroke: Box, tokens: Token[]): boolean {
  return tokens.some(
    ({ box }) =>
      overlapX(stroke, box) > 0.6 * box.width &&
      stroke.y < bottomOf(box) - 0.3 * box.height &&
      bottomOf(stroke) > box.y + 0.3 * box.height,
  );
}

export function touches(mark: Box, figure: Box): boolean {
  return overlapX(mark, figure) > -2 * figure.height && overlapY(mark, figure) > 0.2 * figure.height;
}
