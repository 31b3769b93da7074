import { pixelsOf } from "../../model/geometry";
import type { Box } from "../../model/page-reading";

/** An 8-bit image, row by row: interleaved RGB, or greyscale. */
export interface Raster {
  width: number;
  height: number;
  channels: 1 | 3;
  data: Uint8Array;
}

/**
 * Every raster is made here, with integer sizes. V8 compiles a loop over pixels again for each new shape of
 * object that it meets, and a spread or a rounded float makes one.
 */
export function rasterOf(width: number, height: number, channels: 1 | 3, data: Uint8Array): Raster {
  return { width: width | 0, height: height | 0, channels, data };
}

export function blankRaster({ width, height }: { width: number; height: number }): Raster {
  return rasterOf(width, height, 1, new Uint8Array(width * height));
}

/** A raster of the same size with other pixels. */
export function withPixels({ width, height, channels }: Raster, data: Uint8Array): Raster {
  return rasterOf(width, height, channels, data);
}

export const copyRaster = (raster: Raster): Raster => withPixels(raster, raster.data.slice());

/** For reading several pixels at once. */
export const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, length);

export function toGreyscale(raster: Raster): Raster {
  return raster.channels === 1 ? raster : rasterOf(raster.width, raster.height, 1, toLuma(raster.data));
}

function toLuma(from: Uint8Array): Uint8Array {
  const to = new Uint8Array(from.length / 3);
  for (let at = 0, source = 0; at < to.length; at++, source += 3) {
    to[at] = (from[source]! * 77 + from[source + 1]! * 150 + from[source + 2]! * 29) >> 8;
  }
  return to;
}

/** Drops the colour channels of a picture that has no colour, which makes every later step cheaper. */
export function dropUnusedColour(raster: Raster): Raster {
  return raster.channels === 3 && hasColour(raster.data) ? raster : toGreyscale(raster);
}

function hasColour(data: Uint8Array): boolean {
  for (let at = 0; at < data.length; at += 21) {
    if (Math.abs(data[at]! - data[at + 2]!) + Math.abs(data[at]! - data[at + 1]!) > 12) return true;
  }
  return false;
}

/**
 * Resamples a box of a one-channel raster to `size`, bilinearly, with zero beyond the raster's edges. `slope`
 * shears the box about its centre, to follow a line that rises or falls.
 */
export function resampleBox(
  raster: Raster,
  box: Box,
  slope: number,
  size: { width: number; height: number },
): Raster {
  const cut = blankRaster(size);
  const stepX = box.width / size.width;
  const stepY = box.height / size.height;
  for (let column = 0; column < cut.width; column++) {
    const x = box.x + (column + 0.5) * stepX - 0.5;
    const top = box.y + slope * (x - box.x - box.width / 2) + stepY / 2 - 0.5;
    if (x >= 0 && x < raster.width - 1) resampleColumn(raster, x, top, stepY, cut, column);
  }
  return cut;
}

function resampleColumn(
  { data, width, height }: Raster,
  x: number,
  top: number,
  stepY: number,
  cut: Raster,
  column: number,
): void {
  const left = x | 0;
  const partX = x - left;
  const { data: pixels, width: stride, height: rows } = cut;
  for (let row = 0; row < rows; row++) {
    const y = top + row * stepY;
    if (y < 0 || y >= height - 1) continue;
    const at = (y | 0) * width + left;
    const upper = data[at]! + (data[at + 1]! - data[at]!) * partX;
    const lower = data[at + width]! + (data[at + width + 1]! - data[at + width]!) * partX;
    pixels[row * stride + column] = upper + (lower - upper) * (y - (y | 0)) + 0.5;
  }
}

/** The pixels of a one-channel raster that lie in a box. */
export function crop(raster: Raster, area: Box): Raster {
  const box = pixelsOf(area, raster);
  const part = blankRaster(box);
  copyRows(raster, (box.y * raster.width + box.x) | 0, part);
  return part;
}

function copyRows(
  { data: from, width: stride }: Raster,
  start: number,
  { data: to, width, height }: Raster,
): void {
  for (let row = 0; row < height; row++) {
    for (let x = 0; x < width; x++) to[row * width + x] = from[start + row * stride + x]!;
  }
}

const counts = new Int32Array(256);

function countLevels(data: Uint8Array): void {
  counts.fill(0);
  for (let at = 0; at < data.length; at++) counts[data[at]!]!++;
}

/** The value that `share` of a one-channel raster's pixels lie below. */
export function pixelQuantile({ data }: Raster, share: number): number {
  countLevels(data);
  for (let level = 0, below = 0; level < 256; level++) {
    if ((below += counts[level]!) >= data.length * share) return level;
  }
  return 0;
}

export function mapPixels(raster: Raster, change: (value: number) => number): Raster {
  const table = new Uint8ClampedArray(256);
  for (let value = 0; value < 256; value++) table[value] = change(value);
  const result = blankRaster(raster);
  lookUp(raster.data, table, result.data);
  return result;
}

function lookUp(from: Uint8Array, table: Uint8ClampedArray, to: Uint8Array): void {
  for (let at = 0; at < to.length; at++) to[at] = table[from[at]!]!;
}
