import { centreOf, type Point } from "../box";
import type { Box } from "../reading";
import { bestOf, clamp } from "../statistics";

/** How far paper that does not lie flat has moved a row down, at a point of the levelled page. */
export type Bend = (point: Point) => number;

/** Powers of x and y. Together they describe a curl, a twist and a gentle wave. */
// prettier-ignore
const TERMS = [[2, 0], [2, 1], [1, 0], [1, 1], [3, 0], [1, 2], [3, 1], [2, 2]] as const;

/**
 * Bends the page in small steps for as long as `edges` line up better. Small steps follow the rows
 * that are there, where a wide search would join one row to the next. Null where it gains little.
 */
export function bendOf(edges: Point[], text: Box, sharpness: (levels: number[]) => number): Bend | null {
  const centre = centreOf(text);
  const termsAt = ({ x, y }: Point): number[] => {
    const [u, v] = [
      clamp((2 * (x - centre.x)) / text.width, -1.1, 1.1),
      clamp((2 * (y - centre.y)) / text.height, -1.1, 1.1),
    ];
    return TERMS.map(([ofX, ofY]) => u ** ofX * v ** ofY);
  };
  const terms = edges.map(termsAt);
  const amounts = TERMS.map(() => 0);
  let levels = edges.map(({ y }) => y);
  const flat = sharpness(levels);
  let best = flat;
  for (let round = 0, moved = true; moved && round < 12; round++) {
    moved = false;
    for (const term of TERMS.keys()) {
      const tries = [-0.8, 0.8].map((step) => {
        const tried = levels.map((level, at) => level - step * terms[at]![term]!);
        return { step, tried, score: sharpness(tried) };
      });
      const { step, tried, score } = bestOf(tries, (each) => each.score)!;
      if (score < best * 1.002) continue;
      [levels, best, moved] = [tried, score, true];
      amounts[term]! += step;
    }
  }
  if (best < flat * 1.04) return null;
  return (point) => termsAt(point).reduce((total, value, at) => total + value * amounts[at]!, 0);
}
