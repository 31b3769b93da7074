import type { Box } from "../reading";
import { bestOf, clamp } from "../statistics";
import type { Raster } from "./raster";

/** Lines that should be parallel: the middle one's slope, and how much the slope grows for each pixel across. */
export interface Fan {
  slope: number;
  spread: number;
}

/** A point on a line, measured along the lines and across them. */
interface Vote {
  along: number;
  across: number;
  weight: number;
  /** That of the edge behind it, where that is long enough to measure. */
  slope?: number;
}

const EDGE_CONTRAST = 0.1;
export const SLOPE_RUN = 24;
const MOST_VOTES = 3500;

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
  const votes: Vote[] = [];
  let before = new Int16Array(breadth);
  let origins = new Float32Array(breadth);
  for (let along = 0; along < length; along++) {
    const lengths = new Int16Array(breadth);
    const starts = new Float32Array(breadth);
    for (let across = 2; across < breadth - 2; across++) {
      const at = along * forward + across * sideways;
      const low = data[at - sideways]!;
      const high = data[at + sideways]!;
      const step = Math.abs(high - low);
      if (step < EDGE_CONTRAST * paper || Math.max(low, high) < paper * 0.6) continue;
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
    [before, origins] = [lengths, starts];
  }
  return votes;
}

export function thinned(votes: Vote[]): Vote[] {
  const every = Math.ceil(votes.length / MOST_VOTES);
  return votes.filter((_, at) => at % every === 0).map((vote) => ({ ...vote, weight: every }));
}

/** The fan, within these bounds, along which the votes pile up most sharply. */
export function sharpestFan(votes: Vote[], mostSlope: number, mostSpread: number, length: number): Fan {
  let best = { slope: 0, spread: 0 };
  if (votes.length === 0) return best;
  const places = new Float32Array(votes.length);
  const sharpness = ({ slope, spread }: Fan, pileWidth: number): number => {
    for (let at = 0; at < votes.length; at++) {
      const { along, across } = votes[at]!;
      places[at] = (across - slope * along) / (1 + spread * along) / pileWidth;
    }
    return pileUp(places, votes);
  };
  // Each round looks about the best of the last, in steps that move the ends of a line a third as far.
  const coarseSteps = clamp(Math.round((mostSlope * length) / 6), 2, 9);
  for (const [share, steps] of [
    [1 / coarseSteps, coarseSteps],
    [1 / coarseSteps / 3, 2],
    [1 / coarseSteps / 9, 2],
  ] as const) {
    const offsets = Array.from({ length: 2 * steps + 1 }, (_, at) => (at - steps) * share);
    const fans = offsets.flatMap((a) =>
      offsets.map((b) => ({ slope: best.slope + a * mostSlope, spread: best.spread + b * mostSpread })),
    );
    best = bestOf(fans, (fan) => sharpness(fan, Math.max(1, (mostSlope * share * length) / 3)))!;
  }
  // With nothing that clearly lines up, leaving the page as it is does least harm.
  return sharpness(best, 1.5) > sharpness({ slope: 0, spread: 0 }, 1.5) * 1.03
    ? best
    : { slope: 0, spread: 0 };
}

const piles = new Float32Array(2048);

/** Greater, the more of the votes fall in the same places. */
export function pileUp(places: ArrayLike<number>, votes: Vote[]): number {
  piles.fill(0);
  for (let at = 0; at < votes.length; at++) {
    const place = places[at]! + piles.length / 2;
    const { weight } = votes[at]!;
    if (!(place > 1 && place < piles.length - 2)) continue;
    const part = place - (place | 0) - 0.5;
    piles[(place | 0) - 1]! += (weight * (0.5 - part) * (0.5 - part)) / 2;
    piles[place | 0]! += weight * (0.75 - part * part);
    piles[(place | 0) + 1]! += (weight * (0.5 + part) * (0.5 + part)) / 2;
  }
  let total = 0;
  for (let at = 0; at < piles.length; at++) total += piles[at]! * piles[at]!;
  return total;
}
