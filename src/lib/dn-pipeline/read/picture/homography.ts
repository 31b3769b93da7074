import type { Point } from "../../model/geometry";
import type { Curl } from "./curl";
import { rasterOf, viewOf, type Raster } from "./raster";

/** A 3 by 3 matrix, row by row, that maps one view of a flat page to another. */
export type Homography = readonly [number, number, number, number, number, number, number, number, number];

/** `warp` applies the homography exactly once every this many pixels, and interpolates linearly between. */
const STRIDE = 32;

export const translation = (x: number, y: number): Homography => [1, 0, x, 0, 1, y, 0, 0, 1];
export const scaling = (x: number, y: number = x): Homography => [x, 0, 0, 0, y, 0, 0, 0, 1];

/** A clockwise rotation about the origin. */
export function rotationBy(radians: number): Homography {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return [cos, -sin, 0, sin, cos, 0, 0, 0, 1];
}

/** The homography that applies `steps` in order, from left to right. */
export function composeHomographies(...steps: Homography[]): Homography {
  return steps.reduce((before, after) => {
    const cell = (_: number, at: number): number => {
      const [row, column] = [at - (at % 3), at % 3];
      return (
        after[row]! * before[column]! +
        after[row + 1]! * before[column + 3]! +
        after[row + 2]! * before[column + 6]!
      );
    };
    return before.map(cell) as unknown as Homography;
  });
}

export function projectPoint(m: Homography, { x, y }: Point): Point {
  const depth = m[6] * x + m[7] * y + m[8];
  return { x: (m[0] * x + m[1] * y + m[2]) / depth, y: (m[3] * x + m[4] * y + m[5]) / depth };
}

export function invertHomography([a, b, c, d, e, f, g, h, i]: Homography): Homography {
  // prettier-ignore
  return [
    e * i - f * h, c * h - b * i, b * f - c * e,
    f * g - d * i, a * i - c * g, c * d - a * f,
    d * h - e * g, b * g - a * h, a * e - b * d,
  ];
}

/**
 * Resamples a picture through `projection`. Beyond its edges the nearest pixel is repeated, so no false edge
 * appears.
 */
export function warp(
  source: Raster,
  projection: Homography,
  size: { width: number; height: number },
  curl?: Curl,
): Raster {
  const width = Math.max(1, Math.round(size.width));
  const height = Math.max(1, Math.round(size.height));
  const target = rasterOf(width, height, source.channels, new Uint8Array(width * height * source.channels));
  const back = composeHomographies(
    translation(0.5, 0.5),
    invertHomography(projection),
    translation(-0.5, -0.5),
  );
  const drops = new Float32Array(Math.ceil(width / STRIDE) + 1);
  const matrix = Float64Array.from(back);
  const words = viewOf(source.data);
  for (let y = 0; y < height; y++) {
    if (curl && y % 4 === 0) drops.set(drops.map((_, at) => curl({ x: at * STRIDE, y })));
    warpRow(source, words, matrix, drops, target, y);
  }
  return target;
}

/** Fills one row of the target. Positions in the source are in fixed point, with 14 fractional bits. */
function warpRow(
  source: Raster,
  words: DataView,
  m: Float64Array,
  drops: Float32Array,
  target: Raster,
  row: number,
): void {
  const { width, height, channels } = source;
  let fromX = 0;
  let fromY = 0;
  for (let knot = 0; knot < drops.length; knot++) {
    const x = knot * STRIDE;
    const y = row + drops[knot]!;
    const depth = m[6]! * x + m[7]! * y + m[8]!;
    const toX = (m[0]! * x + m[1]! * y + m[2]!) / depth;
    const toY = (m[3]! * x + m[4]! * y + m[5]!) / depth;
    if (knot > 0) {
      const start = (row * target.width + x - STRIDE) * channels;
      const end = (row * target.width + Math.min(x, target.width)) * channels;
      const isInside =
        Math.min(fromX, toX, fromY, toY) >= 1 &&
        Math.max(fromX, toX) < width - 3 &&
        Math.max(fromY, toY) < height - 2;
      const startX = (fromX * 16384) | 0;
      const startY = (fromY * 16384) | 0;
      const stepX = ((toX - fromX) * (16384 / STRIDE)) | 0;
      const stepY = ((toY - fromY) * (16384 / STRIDE)) | 0;
      if (!isInside) sampleAtEdge(source, startX, startY, stepX, stepY, target.data, start, end);
      else if (channels === 1)
        sampleGrey(words, width, startX, startY, stepX, stepY, target.data, start, end);
      else sampleColour(words, width, startX, startY, stepX, stepY, target.data, start, end);
    }
    fromX = toX;
    fromY = toY;
  }
}

/** Interpolates between two levels. The part is in 256ths, and so is the result. */
const mix = (first: number, second: number, part: number): number =>
  ((first << 8) + Math.imul(second - first, part)) | 0;

/** Interpolates between two results of `mix`, and rounds to a level. */
const mixRows = (upper: number, lower: number, part: number): number =>
  (mix(upper, lower, part) + 32768) >> 16;

/** Samples pixels along a line of the source, bilinearly. The line may leave the source. */
function sampleAtEdge(
  { data, width, height, channels }: Raster,
  exactX: number,
  exactY: number,
  stepX: number,
  stepY: number,
  target: Uint8Array,
  into: number,
  end: number,
): void {
  const row = width * channels;
  const lastX = ((width - 1) << 14) - 1;
  const lastY = ((height - 1) << 14) - 1;
  for (; into < end; exactX += stepX, exactY += stepY) {
    const x = exactX < 0 ? 0 : exactX > lastX ? lastX : exactX;
    const y = exactY < 0 ? 0 : exactY > lastY ? lastY : exactY;
    const partX = (x >> 6) & 255;
    for (let at = (y >> 14) * row + (x >> 14) * channels, last = at + channels; at < last; at++) {
      const upper = mix(data[at]!, data[at + channels]!, partX);
      const lower = mix(data[at + row]!, data[at + row + channels]!, partX);
      target[into++] = mixRows(upper, lower, (y >> 6) & 255);
    }
  }
}

/** The same for a line that stays inside a greyscale source. It reads two pixels at a time. */
function sampleGrey(
  words: DataView,
  width: number,
  x: number,
  y: number,
  stepX: number,
  stepY: number,
  target: Uint8Array,
  into: number,
  end: number,
): void {
  for (; into < end; x = (x + stepX) | 0, y = (y + stepY) | 0) {
    const at = (Math.imul(y >> 14, width) + (x >> 14)) | 0;
    const upper = words.getUint16(at, true);
    const lower = words.getUint16(at + width, true);
    const partX = (x >> 6) & 255;
    target[into++] = mixRows(
      mix(upper & 255, upper >> 8, partX),
      mix(lower & 255, lower >> 8, partX),
      (y >> 6) & 255,
    );
  }
}

/** The same inside a colour source. Red and blue are mixed together, in the two halves of one integer. */
function sampleColour(
  words: DataView,
  width: number,
  x: number,
  y: number,
  stepX: number,
  stepY: number,
  target: Uint8Array,
  into: number,
  end: number,
): void {
  const row = width * 3;
  for (; into < end; x = (x + stepX) | 0, y = (y + stepY) | 0) {
    const at = (Math.imul(y >> 14, row) + (x >> 14) * 3) | 0;
    const partX = (x >> 6) & 255;
    const partY = (y >> 6) & 255;
    const upperLeft = words.getInt32(at, true);
    const upperRight = words.getInt32(at + 3, true);
    const lowerLeft = words.getInt32(at + row, true);
    const lowerRight = words.getInt32(at + row + 3, true);
    const upper = mix(upperLeft & 0xff00ff, upperRight & 0xff00ff, partX);
    const lower = mix(lowerLeft & 0xff00ff, lowerRight & 0xff00ff, partX);
    const upperGreen = mix((upperLeft >> 8) & 255, (upperRight >> 8) & 255, partX);
    const lowerGreen = mix((lowerLeft >> 8) & 255, (lowerRight >> 8) & 255, partX);
    target[into++] = mixRows(upper & 0xffff, lower & 0xffff, partY);
    target[into++] = mixRows(upperGreen, lowerGreen, partY);
    target[into++] = mixRows(upper >>> 16, lower >>> 16, partY);
  }
}
