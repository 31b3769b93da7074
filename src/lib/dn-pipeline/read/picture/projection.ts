import type { Point } from "../box";
import type { Bend } from "./bend";
import type { Raster } from "./raster";

/** A 3 by 3 matrix, row by row, that maps one view of a flat page to another. */
export type Projection = readonly [number, number, number, number, number, number, number, number, number];

export const shifting = (x: number, y: number): Projection => [1, 0, x, 0, 1, y, 0, 0, 1];
export const scaling = (x: number, y: number = x): Projection => [x, 0, 0, 0, y, 0, 0, 0, 1];

/** Clockwise. */
export function turning(radians: number): Projection {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return [cos, -sin, 0, sin, cos, 0, 0, 0, 1];
}

/** One after another, the first first. */
export function chained(...steps: Projection[]): Projection {
  return steps.reduce((before, after) => {
    const cell = (_: number, at: number): number => {
      const [row, column] = [at - (at % 3), at % 3];
      return (
        after[row]! * before[column]! +
        after[row + 1]! * before[column + 3]! +
        after[row + 2]! * before[column + 6]!
      );
    };
    return before.map(cell) as unknown as Projection;
  });
}

export function project(m: Projection, { x, y }: Point): Point {
  const depth = m[6] * x + m[7] * y + m[8];
  return { x: (m[0] * x + m[1] * y + m[2]) / depth, y: (m[3] * x + m[4] * y + m[5]) / depth };
}

export function inverseOf([a, b, c, d, e, f, g, h, i]: Projection): Projection {
  // prettier-ignore
  return [
    e * i - f * h, c * h - b * i, b * f - c * e,
    f * g - d * i, a * i - c * g, c * d - a * f,
    d * h - e * g, b * g - a * h, a * e - b * d,
  ];
}

/** The picture as `projection` shows it. Beyond its edges the nearest pixel is repeated, so no false edge appears. */
export function warped(
  source: Raster,
  projection: Projection,
  size: { width: number; height: number },
  bend?: Bend,
): Raster {
  const { data: from, channels } = source;
  const [width, height] = [Math.max(1, Math.round(size.width)), Math.max(1, Math.round(size.height))];
  const data = new Uint8Array(width * height * channels);
  const [a, b, c, d, e, f, g, h, i] = chained(
    shifting(0.5, 0.5),
    inverseOf(projection),
    shifting(-0.5, -0.5),
  );
  const [lastX, lastY, stride] = [source.width - 1.001, source.height - 1.001, source.width * channels];
  const drops = new Float32Array(width);
  for (let level = 0, to = 0; level < height; level++) {
    // A bend changes slowly, so it is worked out only here and there.
    for (let x = 0; bend && level % 16 === 0 && x < width; x += 16)
      drops.fill(bend({ x: x + 8, y: level + 8 }), x, x + 16);
    for (let column = 0; column < width; column++) {
      const row = level + drops[column]!;
      const scale = 1 / (g * column + h * row + i);
      let x = (a * column + b * row + c) * scale;
      let y = (d * column + e * row + f) * scale;
      x = x < 0 ? 0 : x > lastX ? lastX : x;
      y = y < 0 ? 0 : y > lastY ? lastY : y;
      const partX = ((x - (x | 0)) * 256) | 0;
      const partY = ((y - (y | 0)) * 256) | 0;
      let at = (y | 0) * stride + (x | 0) * channels;
      for (let channel = 0; channel < channels; channel++, at++) {
        const upper = from[at]! * (256 - partX) + from[at + channels]! * partX;
        const lower = from[at + stride]! * (256 - partX) + from[at + stride + channels]! * partX;
        data[to++] = (upper * (256 - partY) + lower * partY + 32768) >> 16;
      }
    }
  }
  return { width, height, channels, data };
}
