import { bottomOf, grown, pixelsOf, rightOf } from "../../model/geometry";
import { inkSpans, sliceLine } from "../ocr/lines";
import type { SegmentedPage } from "../ocr/segment-page";
import type { OcrWord } from "../ocr/words";
import { crop, resampleBox } from "../picture/raster";
import type { Box } from "../../model/page-reading";

/** One letter or digit that stands clear of its neighbours. */
export interface Glyph {
  text: string;
  box: Box;
  /**
   * The glyph's darkness on a small grid, normalised so that the dot product of two shapes is their
   * correlation.
   */
  shape: Float32Array;
}

const GRID = { width: 10, height: 12 };
const FINE_GRID = { width: GRID.width * 2, height: GRID.height * 2 };

export function glyphsOf(word: OcrWord, { print }: SegmentedPage): Glyph[] {
  const line = { box: grown(word.box, 0, 1), slope: word.slope };
  return inkSpans(line, print.mask).flatMap((span) => {
    const slack = word.box.height * 0.08;
    const [only, ...more] = word.characters.filter(
      ({ x }) => x > span.left - slack && x < span.right + slack,
    );
    if (!only || more.length > 0 || !/[\p{L}\d]/u.test(only.text) || /[il1Ij]/.test(only.text)) return [];
    const column = pixelsOf(sliceLine(line, span).box, print.mask);
    const { data, width } = crop(print.mask, column);
    const top = Math.floor(data.indexOf(1) / width);
    const bottom = Math.floor(data.lastIndexOf(1) / width) + 1;
    if (!(top >= 0)) return [];
    const box = { ...column, y: column.y + top, height: bottom - top };
    return [{ text: only.text, box, shape: shapeOf(resampleBox(print.darkness, box, 0, FINE_GRID).data) }];
  });
}

/** Adds up each square of four pixels, and normalises the sums. */
function shapeOf(fine: Uint8Array): Float32Array {
  const shape = new Float32Array(GRID.width * GRID.height);
  let total = 0;
  for (let cell = 0; cell < shape.length; cell++) {
    const at = Math.floor(cell / GRID.width) * FINE_GRID.width * 2 + (cell % GRID.width) * 2;
    total += shape[cell] =
      fine[at]! + fine[at + 1]! + fine[at + FINE_GRID.width]! + fine[at + FINE_GRID.width + 1]!;
  }
  const mean = total / shape.length;
  let squares = 0;
  for (let cell = 0; cell < shape.length; cell++) squares += (shape[cell]! - mean) * (shape[cell]! - mean);
  const size = Math.sqrt(squares) || 1;
  for (let cell = 0; cell < shape.length; cell++) shape[cell] = (shape[cell]! - mean) / size;
  return shape;
}

/** The correlation of two glyphs, from -1 to 1. The same letter of one typeface scores about 0.9, at any size. */
export function glyphCorrelation(a: Glyph, b: Glyph): number {
  let total = 0;
  for (let at = 0; at < a.shape.length; at++) total += a.shape[at]! * b.shape[at]!;
  return total;
}

/** How much more red than blue light the ink absorbs: 0 for black ink, positive for blue, negative for red. */
export function bluenessOf(area: Box, { picture, print }: SegmentedPage): number {
  if (picture.channels === 1) return 0;
  const box = pixelsOf(grown(area, 3), picture);
  const [ink, paper] = [
    [0, 0, 0],
    [0, 0, 0],
  ] as [number[], number[]];
  for (let y = box.y; y < bottomOf(box); y++) {
    for (let at = y * picture.width + box.x; at < y * picture.width + rightOf(box); at++) {
      const totals = print.mask.data[at] ? ink : print.darkness.data[at]! < 12 ? paper : undefined;
      if (!totals) continue;
      totals[0]! += picture.data[at * 3]!;
      totals[1]! += picture.data[at * 3 + 2]!;
      totals[2]!++;
    }
  }
  const [red, blue] = [0, 1].map(
    (channel) => 1 - ink[channel]! / ink[2]! / (paper[channel]! / paper[2]!),
  ) as [number, number];
  return (red - blue) / Math.max(red, blue, 0.1) || 0;
}

/** The share of a word's outline that runs straight up or straight across, as type's stems and bars do. */
export function squarenessOf(area: Box, { print }: SegmentedPage): number {
  const { data, width } = print.darkness;
  const box = pixelsOf(area, { width: width - 2, height: print.darkness.height - 2 });
  let square = 0;
  let all = 1;
  for (let y = Math.max(2, box.y); y < bottomOf(box); y++) {
    for (let at = y * width + Math.max(2, box.x); at < y * width + rightOf(box); at++) {
      const falling = data[at + width + 1]! - data[at - width - 1]!;
      const rising = data[at - width + 1]! - data[at + width - 1]!;
      const across = Math.abs(2 * (data[at + 1]! - data[at - 1]!) + falling + rising);
      const down = Math.abs(2 * (data[at + width]! - data[at - width]!) + falling - rising);
      const strength = across * across + down * down;
      all += strength;
      if (down * 9 < across || across * 9 < down) square += strength;
    }
  }
  return square / all;
}
