import { boxBetween, type Point } from "../../model/geometry";
import type { Box } from "../../model/page-reading";
import { viewOf, type Raster } from "./raster";

/** Pixels of one row, from `left` up to but not including `right`. */
export interface PixelRun {
  y: number;
  left: number;
  right: number;
}

/** A connected component: pixels that touch one another. */
export interface Blob {
  box: Box;
  area: number;
  runs: PixelRun[];
}

/** The rotated rectangle that has the same second moments as a blob. */
export interface RotatedRect extends Point {
  /** In radians, clockwise from horizontal, within a quarter turn either way. */
  angle: number;
  length: number;
  thickness: number;
}

/** Run-length encodes the non-zero pixels, row by row. Runs up to `bridge` pixels apart are joined. */
export function findRuns({ data, width, height }: Raster, bridge = 0): PixelRun[] {
  const runs: PixelRun[] = [];
  const words = viewOf(data);
  for (let y = 0, row = 0; y < height; y++, row += width) {
    let last: PixelRun | undefined;
    for (let x = 0; x < width; x++) {
      // Most of a page is blank, and is skipped eight pixels at a time.
      while (x + 8 < width && (words.getInt32(row + x, true) | words.getInt32(row + x + 4, true)) === 0)
        x += 8;
      while (x < width && data[row + x] === 0) x++;
      if (x === width) break;
      const left = x;
      while (x < width && data[row + x] !== 0) x++;
      if (last && left - last.right <= bridge) last.right = x;
      else runs.push((last = { y, left, right: x }));
    }
  }
  return runs;
}

/** The connected components of the non-zero pixels. Runs in a row up to `bridge` pixels apart are joined. */
export function findBlobs(raster: Raster, bridge = 0): Blob[] {
  return groupRuns(findRuns(raster, bridge));
}

/** Groups touching runs by union-find. `runs` must be sorted by row, and then from the left. */
export function groupRuns(runs: PixelRun[]): Blob[] {
  const parents = new Int32Array(runs.length);
  const rootOf = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run]!]!;
    return run;
  };
  for (let here = 0, above = 0; here < runs.length; here++) {
    const { y, left, right } = runs[here]!;
    parents[here] = here;
    while (runs[above]!.y < y - 1 || (runs[above]!.y < y && runs[above]!.right < left)) above++;
    for (let other = above; runs[other]!.y < y && runs[other]!.left <= right; other++) {
      parents[rootOf(here)] = rootOf(other);
    }
  }
  const groups = new Map<number, PixelRun[]>();
  runs.forEach((run, index) => {
    const root = rootOf(index);
    if (!groups.get(root)?.push(run)) groups.set(root, [run]);
  });
  return [...groups.values()].map(blobFromRuns);
}

export function blobFromRuns(runs: PixelRun[]): Blob {
  let left = Infinity;
  let top = Infinity;
  let right = 0;
  let bottom = 0;
  let area = 0;
  for (const run of runs) {
    left = Math.min(left, run.left);
    right = Math.max(right, run.right);
    top = Math.min(top, run.y);
    bottom = Math.max(bottom, run.y + 1);
    area += run.right - run.left;
  }
  return { box: boxBetween(left, top, right, bottom), area, runs };
}

export function fitRotatedRect({ runs, area }: Blob): RotatedRect {
  let [x, y, xx, xy, yy] = [0, 0, 0, 0, 0];
  for (const run of runs) {
    const count = run.right - run.left;
    const [middle, level] = [(run.left + run.right) / 2, run.y + 0.5];
    x += count * middle;
    y += count * level;
    xx += count * (middle * middle + (count * count) / 12);
    xy += count * middle * level;
    yy += count * (level * level + 1 / 12);
  }
  [x, y] = [x / area, y / area];
  [xx, xy, yy] = [xx / area - x * x, xy / area - x * y, yy / area - y * y];
  const [mean, spread] = [(xx + yy) / 2, Math.hypot((xx - yy) / 2, xy)];
  const [length, thickness] = [Math.sqrt(12 * (mean + spread)), Math.sqrt(12 * Math.max(0, mean - spread))];
  return { x, y, angle: Math.atan2(2 * xy, xx - yy) / 2, length, thickness };
}

/** Sets a blob's pixels, and those up to `margin` around them. */
export function fillBlob({ data, width, height }: Raster, { runs }: Blob, value: number, margin = 0): void {
  for (const run of runs) {
    const left = Math.max(0, run.left - margin);
    const right = Math.min(width, run.right + margin);
    for (let y = Math.max(0, run.y - margin); y <= Math.min(height - 1, run.y + margin); y++) {
      for (let at = y * width + left; at < y * width + right; at++) data[at] = value;
    }
  }
}

/** The mean of one channel under a blob. */
export function meanUnder({ data, width, channels }: Raster, { runs, area }: Blob, channel = 0): number {
  let total = 0;
  for (const { y, left, right } of runs) {
    for (let x = left; x < right; x++) total += data[(y * width + x) * channels + channel]!;
  }
  return total / area;
}
