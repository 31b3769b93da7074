// The loops over pixels are not closures, which V8 would compile afresh for every page.
import { clamp } from "../../model/statistics";
import { blankRaster, pixelQuantile, viewOf, type Raster } from "./raster";

/** A page with its lighting and its paper's tint taken out. */
export interface Ink {
  /** How much darker each pixel is than the paper around it, from 0 to 255. */
  darkness: Raster;
  /** 1 where there is ink. */
  mask: Raster;
}

/** The least darkness of ink, whatever lies near it. Show-through and creases are fainter. */
const MIN_INK_DARKNESS = 24;
const INVERSES = Int32Array.from({ length: 256 }, (_, level) => (255 << 12) / Math.max(level, 40));

/**
 * Removes the background from a greyscale page. A dark area broader than `reach` pixels both ways counts as
 * background: a shadow, a stain, a panel.
 */
export function removeBackground(grey: Raster, reach: number): Raster {
  const cell = Math.max(2, Math.round(reach / 7));
  const paper = estimateBackground(grey, cell);
  const darkness = blankRaster(grey);
  const columns = positionsOf(grey.width, cell, paper.width);
  const levels = new Int32Array(paper.width + 1);
  const words = viewOf(grey.data);
  positionsOf(grey.height, cell, paper.height).forEach((position, y) => {
    interpolateRows(paper, position, levels);
    darkenRow(words, darkness.data, y * grey.width, levels, columns);
  });
  return darkness;
}

function darkenRow(
  from: DataView,
  to: Uint8Array,
  start: number,
  levels: Int32Array,
  columns: Int32Array,
): void {
  for (let x = 0; x < columns.length; x++) {
    // Pure white is darker than no paper, and is skipped four pixels at a time.
    while (x + 4 < columns.length && from.getInt32(start + x, true) === -1) x += 4;
    const level = interpolateAt(levels, columns[x]!);
    const darker = level - from.getUint8(start + x);
    to[start + x] = Math.imul(maxInt(darker, 0), INVERSES[level]!) >> 12;
  }
}

/** Estimates the background by morphological closing, with one pixel for each square of `cell` pixels. */
export function estimateBackground(grey: Raster, cell: number): Raster {
  return rankFilter(rankFilter(downsample(grey, cell, "mean"), 3, "max"), 3, "min");
}

/**
 * Adaptive threshold: ink is at least about half as dark as the darkest pixel near it, so that faint and bold
 * print both keep their shape.
 */
export function binarise(darkness: Raster, reach: number): Raster {
  const cell = Math.max(2, Math.round(reach / 7));
  const peaks = rankFilter(downsample(darkness, cell, "max"), 1, "max");
  const faintest = Math.max(MIN_INK_DARKNESS, pixelQuantile(peaks, 0.98) * 0.22);
  const mask = blankRaster(darkness);
  const columns = positionsOf(darkness.width, cell, peaks.width);
  const levels = new Int32Array(peaks.width + 1);
  const words = viewOf(darkness.data);
  positionsOf(darkness.height, cell, peaks.height).forEach((position, y) => {
    interpolateRows(peaks, position, levels);
    thresholdRow(words, mask.data, y * darkness.width, levels, columns, faintest | 0);
  });
  return mask;
}

function thresholdRow(
  from: DataView,
  to: Uint8Array,
  start: number,
  peaks: Int32Array,
  columns: Int32Array,
  faintest: number,
): void {
  for (let x = 0; x < columns.length; x++) {
    // Four pixels that are all under 16 are fainter than any ink.
    while (x + 4 < columns.length && (from.getInt32(start + x, true) & 0xf0f0f0f0) === 0) x += 4;
    const dark = from.getUint8(start + x);
    if (dark > faintest && dark * 20 > interpolateAt(peaks, columns[x]!) * 9) to[start + x] = 1;
  }
}

/** Reduces each square of `cell` pixels to its mean or its maximum. */
export function downsample({ data, width, height }: Raster, cell: number, by: "mean" | "max"): Raster {
  const small = blankRaster({ width: Math.ceil(width / cell), height: Math.ceil(height / cell) });
  const columns = new Int32Array(width);
  const words = viewOf(data);
  const [gather, pack] = by === "max" ? [maxRow, packPeaks] : [addRow, packMeans];
  for (let top = 0; top < height; top += cell) {
    const rows = Math.min(cell, height - top);
    columns.fill(0);
    for (let y = top; y < top + rows; y++) gather(columns, words, y * width);
    pack(columns, small.data.subarray((top / cell) * small.width), cell, rows);
  }
  return small;
}

/** Adds a row of pixels to the column totals, reading four pixels at a time. */
function addRow(columns: Int32Array, words: DataView, start: number): void {
  let x = 0;
  for (; x + 4 <= columns.length; x += 4) {
    const four = words.getInt32(start + x, true);
    columns[x]! += four & 255;
    columns[x + 1]! += (four >> 8) & 255;
    columns[x + 2]! += (four >> 16) & 255;
    columns[x + 3]! += four >>> 24;
  }
  for (; x < columns.length; x++) columns[x]! += words.getUint8(start + x);
}

function maxRow(columns: Int32Array, words: DataView, start: number): void {
  for (let x = 0; x < columns.length; x++) {
    while (x + 4 < columns.length && words.getInt32(start + x, true) === 0) x += 4;
    columns[x] = maxInt(columns[x]!, words.getUint8(start + x));
  }
}

function packMeans(columns: Int32Array, to: Uint8Array, cell: number, rows: number): void {
  for (let left = 0, at = 0; left < columns.length; left += cell) {
    const right = Math.min(columns.length, left + cell);
    let total = 0;
    for (let x = left; x < right; x++) total += columns[x]!;
    to[at++] = total / ((right - left) * rows);
  }
}

function packPeaks(columns: Int32Array, to: Uint8Array, cell: number): void {
  for (let left = 0, at = 0; left < columns.length; left += cell) {
    const right = Math.min(columns.length, left + cell);
    let peak = 0;
    for (let x = left; x < right; x++) peak = maxInt(peak, columns[x]!);
    to[at++] = peak;
  }
}

/** `Math.max` for integers, without a branch, which a noisy picture would make the processor mispredict. */
function maxInt(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31));
}

/** Dilation or erosion: each pixel becomes the maximum or the minimum of the square around it. */
export function rankFilter(raster: Raster, radius: number, by: "max" | "min"): Raster {
  const { width, height } = raster;
  // A minimum filter is a maximum filter on the negative image.
  const flip = by === "max" ? 0 : 255;
  const result = blankRaster(raster);
  const columns = new Int32Array(width + 2 * radius);
  for (let y = 0; y < height; y++) {
    columns.fill(0);
    for (let row = Math.max(0, y - radius); row <= Math.min(height - 1, y + radius); row++)
      raiseColumns(columns, radius, raster, row, flip);
    packWindows(columns, radius, result, y, flip);
  }
  return result;
}

function raiseColumns(
  columns: Int32Array,
  radius: number,
  { data, width }: Raster,
  row: number,
  flip: number,
): void {
  for (let x = radius, at = row * width; x < width + radius; x++, at++) {
    columns[x] = maxInt(columns[x]!, data[at]! ^ flip);
  }
}

function packWindows(
  columns: Int32Array,
  radius: number,
  { data, width }: Raster,
  row: number,
  flip: number,
): void {
  for (let x = 0; x < width; x++) {
    let most = 0;
    for (let other = x; other <= x + 2 * radius; other++) most = maxInt(most, columns[other]!);
    data[row * width + x] = most ^ flip;
  }
}

/** The position of each full-size pixel among the downsampled cells, in 256ths of a cell. */
function positionsOf(pixels: number, cell: number, cells: number): Int32Array {
  return Int32Array.from({ length: pixels }, (_, pixel) =>
    Math.round(256 * clamp((pixel + 0.5) / cell - 0.5, 0, cells - 1)),
  );
}

/** Fills `levels` with a row of a downsampled picture, interpolated linearly at `position`. */
function interpolateRows({ data, width }: Raster, position: number, levels: Int32Array): void {
  const part = position & 255;
  const upper = (position >> 8) * width;
  const lower = part ? upper + width : upper;
  for (let x = 0; x < width; x++) levels[x] = data[upper + x]! * (256 - part) + data[lower + x]! * part;
}

function interpolateAt(levels: Int32Array, position: number): number {
  const left = levels[position >> 8]!;
  return ((left << 8) + Math.imul(levels[(position >> 8) + 1]! - left, position & 255)) >> 16;
}
