import type { Box } from "../../model/page-reading";
import { bestOf, clamp } from "../../model/statistics";
import type { Raster } from "./raster";

/**
 * Parallel lines seen in perspective: the middle line's slope, and how much the slope grows for each pixel
 * across the lines.
 */
export interface LineFan {
  slope: number;
  spread: number;
}

/** A point on a line, measured along the lines and across them. */
interface Vote {
  along: number;
  across: number;
  weight: number;
  /** The slope of the edge that leads to this point, if that edge is long enough to measure. */
  slope?: number;
}

const EDGE_CONTRAST = 0.1;
export const SLOPE_RUN = 24;
const MAX_VOTES = 3500;
/** A penalty on steep corrections. On a page with little print, some steep view aligns a few things by chance. */
const DISTORTION_COST = 0.5;

/** Points on edges that have paper on their bright side and go on for `shortest` pixels. */
export function edgeVotes(
  view: Raster,
  area: Box,
  paper: number,
  upright: boolean,
  shortest: number,
): Vote[] {
  const { data, width, height } = view;
  const [length, breadth, forward, sideways] = upright
    ? [height, width, width, 1]
    : [width, height, 1, width];
  const leastStep = Math.ceil(EDGE_CONTRAST * paper) | 0;
  const votes: Vote[] = [];
  let before = new Int16Array(breadth);
  let origins = new Float32Array(breadth);
  let lengths = new Int16Array(breadth);
  let starts = new Float32Array(breadth);
  for (let along = 0; along < length; along++) {
    lengths.fill(0);
    for (let across = 2; ; across++) {
      across = nextStep(data, along * forward, sideways, across, breadth - 2, leastStep);
      if (across >= breadth - 2) break;
      const at = along * forward + across * sideways;
      const low = data[at - sideways]!;
      const high = data[at + sideways]!;
      const step = Math.abs(high - low);
      if (Math.max(low, high) < paper * 0.6) continue;
      const sign = high > low ? 1 : -1;
      const earlier = sign * (data[at]! - data[at - 2 * sideways]!);
      const later = sign * (data[at + 2 * sideways]! - data[at]!);
      if (step < earlier || step <= later) continue;
      let from = across;
      if (sign * before[across - 1]! > sign * before[from]!) from = across - 1;
      if (sign * before[across + 1]! > sign * before[from]!) from = across + 1;
      const run = 1 + Math.max(0, sign * before[from]!);
      const exact = across + 0.5 + (later - earlier) / (2 * (2 * step - earlier - later));
      const measured = run > 1 && run % SLOPE_RUN === 1;
      lengths[across] = sign * run;
      starts[across] = run === 1 || measured ? exact : origins[from]!;
      if (run < shortest) continue;
      votes.push({
        along: along + (upright ? area.y : area.x),
        across: exact + (upright ? area.x : area.y),
        weight: 1,
        slope: measured ? (exact - origins[from]!) / SLOPE_RUN : undefined,
      });
    }
    const spareLengths = before;
    const spareStarts = origins;
    before = lengths;
    origins = starts;
    lengths = spareLengths;
    starts = spareStarts;
  }
  return votes;
}

/** The first place from `across` on where the pixels on its two sides differ by `leastStep`, or else `end`. */
function nextStep(
  data: Uint8Array,
  start: number,
  sideways: number,
  across: number,
  end: number,
  leastStep: number,
): number {
  for (let at = start + across * sideways; across < end; across++, at += sideways) {
    if (Math.abs(data[at + sideways]! - data[at - sideways]!) >= leastStep) break;
  }
  return across;
}

export function subsampleVotes(votes: Vote[]): Vote[] {
  const every = Math.ceil(votes.length / MAX_VOTES);
  return votes
    .filter((_, at) => at % every === 0)
    .map(({ along, across, slope }) => ({ along, across, weight: every, slope }));
}

/** Searches, within these bounds, for the fan that gives the votes the sharpest projection profile. */
export function sharpestFan(votes: Vote[], maxSlope: number, maxSpread: number, length: number): LineFan {
  let best = { slope: 0, spread: 0 };
  if (votes.length === 0) return best;
  const places = new Float64Array(votes.length);
  const alongs = Float64Array.from(votes, ({ along }) => along);
  const acrosses = Float64Array.from(votes, ({ across }) => across);
  const weights = voteWeights(votes);
  const sharpness = ({ slope, spread }: LineFan, binWidth: number): number => {
    projectVotes(slope, spread, binWidth, alongs, acrosses, places);
    return (
      profileSharpness(places, weights) /
      (1 + DISTORTION_COST * (Math.abs(slope) + Math.abs(spread) * length))
    );
  };
  // Coarse to fine: each round searches around the last round's best fan, in steps a third as large.
  const coarseSteps = clamp(Math.round((maxSlope * length) / 6), 2, 9);
  for (const [share, steps] of [
    [1 / coarseSteps, coarseSteps],
    [1 / coarseSteps / 3, 2],
    [1 / coarseSteps / 9, 2],
  ] as const) {
    const offsets = Array.from({ length: 2 * steps + 1 }, (_, at) => (at - steps) * share);
    const fans = offsets.flatMap((a) =>
      offsets.map((b) => ({ slope: best.slope + a * maxSlope, spread: best.spread + b * maxSpread })),
    );
    best = bestOf(fans, (fan) => sharpness(fan, Math.max(1, (maxSlope * share * length) / 3)))!;
  }
  // With nothing that clearly lines up, leaving the page as it is does least harm.
  return sharpness(best, 1.5) > sharpness({ slope: 0, spread: 0 }, 1.5) * 1.03
    ? best
    : { slope: 0, spread: 0 };
}

/** Fills `places` with where each vote's line of the fan crosses the middle of the page, in histogram bins. */
function projectVotes(
  slope: number,
  spread: number,
  binWidth: number,
  alongs: Float64Array,
  acrosses: Float64Array,
  places: Float64Array,
): void {
  for (let at = 0; at < places.length; at++) {
    places[at] = (acrosses[at]! - slope * alongs[at]!) / ((1 + spread * alongs[at]!) * binWidth);
  }
}

export const voteWeights = (votes: Vote[]): Float64Array => Float64Array.from(votes, ({ weight }) => weight);

const bins = new Float64Array(2048);

/** The sum of squares of the votes' histogram. It is greater when more votes fall in the same bins. */
export function profileSharpness(places: Float64Array, weights: Float64Array): number {
  bins.fill(0);
  for (let at = 0; at < weights.length; at++) {
    const place = places[at]! + bins.length / 2;
    const weight = weights[at]!;
    if (!(place > 1 && place < bins.length - 2)) continue;
    const part = place - (place | 0) - 0.5;
    bins[(place | 0) - 1]! += (weight * (0.5 - part) * (0.5 - part)) / 2;
    bins[place | 0]! += weight * (0.75 - part * part);
    bins[(place | 0) + 1]! += (weight * (0.5 + part) * (0.5 + part)) / 2;
  }
  let total = 0;
  for (let at = 0; at < bins.length; at++) total += bins[at]! * bins[at]!;
  return total;
}
