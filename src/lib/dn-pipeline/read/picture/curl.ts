import { centreOf, type Point } from "../../model/geometry";
import type { Box } from "../../model/page-reading";
import { bestOf, clamp } from "../../model/statistics";

/** The vertical displacement that curled paper causes, at a point of the deskewed page. */
export type Curl = (point: Point) => number;

/** Regularisation, which keeps the fit flat where there is no evidence of curl. */
const REGULARISATION = 0.01;

/**
 * Fits the warp that levels `pieces` of rules and text lines, then refines it by small steps that align
 * `edges` better. A wide search would join one row to the next. Null if dewarping gains little.
 */
export function estimateCurl(
  edges: Point[],
  pieces: [Point, Point][],
  text: Box,
  sharpness: (levels: Float64Array) => number,
): Curl | null {
  const centre = centreOf(text);
  const termsAt = ({ x, y }: Point): number[] => {
    const u = clamp((2 * (x - centre.x)) / text.width, -1.1, 1.1);
    const v = clamp((2 * (y - centre.y)) / text.height, -1.1, 1.1);
    // The basis: four functions of x, each times 1, y and y². Together they model a curl, a fold and a gentle
    // wave.
    const terms: number[] = [];
    for (const across of [u, u * u, Math.abs(u), u * u * u]) terms.push(across, across * v, across * (v * v));
    return terms;
  };
  const terms = edges.map(termsAt);
  const levelsWith = (coefficients: number[]): Float64Array =>
    new Float64Array(edges.map(({ y }, at) => y - dot(terms[at]!, coefficients)));
  const none = termsAt(centre).map(() => 0);
  const columns = columnsOf(terms, none.length);
  const flat = sharpness(levelsWith(none));
  const coefficients = bestOf([none, fitCoefficients(pieces, termsAt, [...none])], (each) =>
    sharpness(levelsWith(each)),
  )!;

  let levels = levelsWith(coefficients);
  let best = sharpness(levels);
  for (let round = 0, moved = true; moved && round < 6; round++) {
    moved = false;
    for (const term of coefficients.keys()) {
      for (const step of [-0.8, 0.8]) {
        const tried = subtract(levels, step, columns[term]!);
        const score = sharpness(tried);
        if (score < best * 1.004) continue;
        [levels, best, moved] = [tried, score, true];
        coefficients[term]! += step;
      }
    }
  }
  return best < flat * 1.06 ? null : (point) => dot(termsAt(point), coefficients);
}

/**
 * Reweighted least squares by coordinate descent. Pieces that fit badly, such as a stamp's frame, get little
 * weight.
 */
function fitCoefficients(
  pieces: [Point, Point][],
  termsAt: (point: Point) => number[],
  coefficients: number[],
): number[] {
  const changes = columnsOf(
    pieces.map(([from, to]) => {
      const before = termsAt(from);
      return termsAt(to).map((value, at) => value - before[at]!);
    }),
    coefficients.length,
  );
  const residuals = new Float64Array(pieces.map(([from, to]) => to.y - from.y));
  const tolerances = new Float64Array(pieces.map(([from, to]) => 0.4 + Math.abs(to.x - from.x) * 0.02));
  for (let round = 0; round < 40; round++) {
    const weights = residuals.map((residual, at) => 1 / (1 + (residual / tolerances[at]!) ** 2));
    changes.forEach(
      (column, term) => (coefficients[term]! += descend(coefficients[term]!, column, weights, residuals)),
    );
  }
  return coefficients;
}

/** The best change to one coefficient. It updates the residuals. */
function descend(
  coefficient: number,
  changes: Float64Array,
  weights: Float64Array,
  residuals: Float64Array,
): number {
  let pull = -REGULARISATION * coefficient;
  let stiffness = REGULARISATION;
  for (let at = 0; at < changes.length; at++) {
    pull += weights[at]! * changes[at]! * residuals[at]!;
    stiffness += weights[at]! * (changes[at]! * changes[at]!);
  }
  for (let at = 0; at < changes.length; at++) residuals[at]! -= (changes[at]! * pull) / stiffness;
  return pull / stiffness;
}

function columnsOf(rows: number[][], count: number): Float64Array[] {
  return Array.from({ length: count }, (_, column) => new Float64Array(rows.map((row) => row[column]!)));
}

function subtract(levels: Float64Array, times: number, column: Float64Array): Float64Array {
  const result = new Float64Array(levels.length);
  for (let at = 0; at < levels.length; at++) result[at] = levels[at]! - times * column[at]!;
  return result;
}

function dot(a: number[], b: number[]): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at]! * b[at]!;
  return total;
}
