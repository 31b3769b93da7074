import { expect, test } from "vitest";
import { clamp } from "@/lib/dn-pipeline/model/statistics";
import {
  composeHomographies,
  invertHomography,
  projectPoint,
  rotationBy,
  translation,
  warp,
} from "@/lib/dn-pipeline/read/picture/homography";
import { rasterOf } from "@/lib/dn-pipeline/read/picture/raster";

const [WIDTH, HEIGHT] = [150, 70];

function bilinear({ data, channels }, point, channel) {
  const [x, y] = [clamp(point.x - 0.5, 0, WIDTH - 1.0001), clamp(point.y - 0.5, 0, HEIGHT - 1.0001)];
  const at = (right, down) =>
    data[((Math.floor(y) + down) * WIDTH + Math.floor(x) + right) * channels + channel];
  const row = (down) => at(0, down) + (at(1, down) - at(0, down)) * (x % 1);
  return row(0) + (row(1) - row(0)) * (y % 1);
}

test.each([1, 3])("a warp of %i channels is bilinear, inside the picture and past its edges", (channels) => {
  const noise = Uint8Array.from(
    { length: WIDTH * HEIGHT * channels },
    (_, at) => Math.imul(at * at, 2654435761) >>> 24,
  );
  const source = rasterOf(WIDTH, HEIGHT, channels, noise);
  const view = composeHomographies(rotationBy(0.1), translation(9.3, -2.6));
  const back = invertHomography(view);
  const { data, width } = warp(source, view, { width: 170, height: 85 });
  const errors = Array.from(data, (level, at) => {
    const pixel = Math.floor(at / channels);
    const from = projectPoint(back, { x: (pixel % width) + 0.5, y: Math.floor(pixel / width) + 0.5 });
    return Math.abs(level - bilinear(source, from, at % channels));
  });
  // Positions are kept in 256ths of a pixel.
  expect(Math.max(...errors)).toBeLessThan(3);
});
