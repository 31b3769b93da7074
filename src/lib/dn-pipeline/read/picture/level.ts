// Finds the view in which a page's rows are level and its columns upright. It goes by the print
// itself, since a photo seldom shows all four corners of the paper.
import { boxAround, contains, grown, type Point } from "../box";
import type { Box } from "../reading";
import { bestOf, clamp, median, sum } from "../statistics";
import { type Bend, bendOf } from "./bend";
import type { Bar } from "./blobs";
import { chained, project, type Projection, shifting, turning, warped } from "./projection";
import type { Raster } from "./raster";

/** Lines that should be parallel: the middle one's slope, and how much the slope grows for each pixel across. */
interface Fan {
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
const SLOPE_RUN = 24;
const MOST_VOTES = 3500;

export const isLong = ({ length, thickness }: Bar): boolean => length > 3 * thickness;

/** The angle that most lines of text lie at. Which end they start from is not known. */
export function angleOfText(bars: Bar[]): number {
  const long = bars.filter(isLong);
  const near = (angle: number): Bar[] => long.filter((bar) => Math.cos(2 * (bar.angle - angle)) > 0.96);
  const commonest = bestOf(long.slice(0, 300), ({ angle }) => sum(near(angle).map(({ length }) => length)));
  const agreeing = near(commonest?.angle ?? 0);
  const total = (part: (angle: number) => number): number =>
    sum(agreeing.map(({ angle, length }) => length * length * part(2 * angle)));
  return Math.atan2(total(Math.sin), total(Math.cos)) / 2;
}

export function endsOf({ x, y, angle, length }: Bar): [Point, Point] {
  const [dx, dy] = [(Math.cos(angle) * length) / 2, (Math.sin(angle) * length) / 2];
  return [
    { x: x - dx, y: y - dy },
    { x: x + dx, y: y + dy },
  ];
}

/** `bars` are the lines of text, read in the direction `angle`. The middle of the text comes to lie at 0, 0. */
export function levelling(
  grey: Raster,
  bars: Bar[],
  angle: number,
): { level: Projection; bend: Bend | null } {
  const middle = boxAround(bars.flatMap(endsOf));
  const turn = chained(
    shifting(-middle.x - middle.width / 2, -middle.y - middle.height / 2),
    turning(-angle),
  );
  const lines = bars.filter((bar) => isLong(bar) && Math.cos(2 * (bar.angle - angle)) > 0.85);
  if (lines.length < 4) return { level: turn, bend: null };

  const rough = chained(turn, levelRows(fanOfLines(lines, turn)));
  const text = boxAround(bars.flatMap(endsOf).map((point) => project(rough, point)));
  const area = grown(text, Math.max(text.width, text.height) * 0.08);
  const view = warped(grey, chained(rough, shifting(-area.x, -area.y)), area);
  const thickness = median(lines.map((line) => line.thickness));
  const paper = median(
    lines.map(({ x, y }) => grey.data[Math.max(0, (y - 2 * thickness) | 0) * grey.width + (x | 0)]!),
  );

  const rowEdges = edgeVotes(view, area, paper, false, 1).filter(({ along, across }) =>
    contains(text, { x: along, y: across }),
  );
  const rowVotes = thinned(rowEdges);
  const rows = levelRows(sharpestFan(rowVotes, 0.008, 0.02 / text.height, text.width));
  const margins = lines.flatMap(endsOf).map((end) => project(rough, end));
  const columnVotes = [
    ...thinned(edgeVotes(view, area, paper, true, Math.round(thickness * 4))),
    ...margins.map(({ x, y }) => ({ along: y, across: x, weight: thickness * 1.5 })),
  ].map(({ along, across, weight }) => {
    const { x, y } = project(rows, { x: across, y: along });
    return { along: y, across: x, weight };
  });
  const reach = Math.max(text.width, text.height);
  const { slope, spread } = sharpestFan(columnVotes, 0.16, 0.3 / reach, text.height);
  const fine = chained(rows, [1, -slope, 0, 0, 1, 0, 0, spread, 1]);
  const edges = rowVotes.map(({ along, across }) => project(fine, { x: along, y: across }));
  const pieces = [
    ...rowEdges.flatMap(({ along: x, across: y, slope: rise }) =>
      rise === undefined
        ? []
        : [
            [
              { x: x - SLOPE_RUN, y: y - rise * SLOPE_RUN },
              { x, y },
            ],
          ],
    ),
    ...lines
      .filter(({ length }) => length > SLOPE_RUN * 2)
      .map((line) => endsOf(line).map((end) => project(rough, end))),
  ].map((ends) => ends.map((end) => project(fine, end)) as [Point, Point]);
  return {
    level: chained(rough, fine),
    bend: bendOf(edges, pieces, text, (levels) => pileUp(levels, rowVotes)),
  };
}

const levelRows = ({ slope, spread }: Fan): Projection => [1, 0, 0, -slope, 1, 0, spread, 0, 1];

/** Least squares, with the lines that fit worst (stamps, handwriting) counting for less each round. */
function fanOfLines(lines: Bar[], turn: Projection): Fan {
  const measured = lines.map((line) => {
    const [from, to] = endsOf(line).map((end) => project(turn, end)) as [Point, Point];
    const slope = (to.y - from.y) / (to.x - from.x);
    return { slope, y: from.y - slope * from.x, weight: Math.min(line.length / line.thickness, 40) ** 2 };
  });
  let fan = { slope: 0, spread: 0 };
  for (const tolerance of [0.1, 0.03, 0.01, 0.005]) {
    const weights = measured.map(
      ({ slope, y, weight }) => weight / (1 + ((slope - fan.slope - fan.spread * y) / tolerance) ** 2),
    );
    const mean = (part: (line: (typeof measured)[number]) => number): number =>
      sum(measured.map((line, at) => part(line) * weights[at]!)) / sum(weights);
    const [y, slope] = [mean((line) => line.y), mean((line) => line.slope)];
    // The constant keeps a few lines that lie close together from suggesting a steep perspective.
    const spread =
      mean((line) => (line.y - y) * (line.slope - slope)) / (mean((line) => (line.y - y) ** 2) + 400);
    fan = { slope: slope - spread * y, spread };
  }
  return fan;
}

/** Points on edges that have paper on their bright side and go on for `shortest` pixels. */
function edgeVotes(view: Raster, area: Box, paper: number, upright: boolean, shortest: number): Vote[] {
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

function thinned(votes: Vote[]): Vote[] {
  const every = Math.ceil(votes.length / MOST_VOTES);
  return votes.filter((_, at) => at % every === 0).map((vote) => ({ ...vote, weight: every }));
}

/** The fan, within these bounds, along which the votes pile up most sharply. */
function sharpestFan(votes: Vote[], mostSlope: number, mostSpread: number, length: number): Fan {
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
function pileUp(places: ArrayLike<number>, votes: Vote[]): number {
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
