import {
  boxAround,
  centreOf,
  contains,
  grown,
  type Point,
  rightOf,
  shareInside,
  unionOf,
} from "../../model/geometry";
import { fitToInk, inkSpans, sliceLine, MAX_ROW_SLOPE } from "../ocr/lines";
import { isConfidentWord } from "../ocr/second-reading";
import type { OcrWord } from "../ocr/words";
import type { SegmentedPage } from "../ocr/segment-page";
import { crop, pixelQuantile } from "../picture/raster";
import type { Box } from "../../model/page-reading";
import { median } from "../../model/statistics";

const SLOPES = Array.from({ length: 35 }, (_, at) => Math.tan(((at - 17) * 3 * Math.PI) / 180));

/** Finds the lines that a pen drew through words, or through unread ink. */
export function findStrikeThroughs(words: OcrWord[], unread: Box[], page: SegmentedPage): Box[] {
  const { textHeight, reversed } = page;
  const stamped = words.filter(
    ({ text, slope }) => Math.abs(slope) > MAX_ROW_SLOPE && text === text.toUpperCase(),
  );
  // In very small print, whole words blur into a line.
  const strikable = words.filter(({ text, box, confidence }) =>
    /\p{L}{3}/u.test(text) ? box.height > textHeight * 0.8 : /[\p{L}\d]/u.test(text) || confidence < 0.5,
  );
  return [
    ...strikable.flatMap((word) => {
      const illegible = !isConfidentWord(word) && !/\p{L}.*\p{L}/u.test(word.text);
      return [word.box, ...joinedParts(word, page)].map((box) => ({ box, illegible }));
    }),
    ...unread.filter(({ width }) => width < textHeight * 6).map((box) => ({ box, illegible: true })),
  ]
    .filter(({ box }) => !reversed.some((panel) => shareInside(box, panel) > 0.5))
    .flatMap(({ box, illegible }) => {
      // A stamp's frame runs through whatever lies under it, at the slope of the stamp's words.
      const near = stamped.filter((word) => contains(grown(word.box, word.box.height * 3.5), centreOf(box)));
      const slopes = SLOPES.filter(
        (slope) => near.filter((word) => Math.abs(word.slope - slope) < 0.09).length < 3,
      );
      return (
        strikeThrough(box, slopes, page, false) ??
        (illegible ? strikeThrough(box, slopes, page, true) : null) ??
        []
      );
    });
}

/** Parts of a figure that are joined by ink: a struck figure is often read as one with its correction. */
function joinedParts(word: OcrWord, { print, textHeight }: SegmentedPage): Box[] {
  const spans = /\d/.test(word.text) ? inkSpans(word, print.mask) : [];
  return spans
    .filter(({ left, right }) => spans.length > 1 && right - left > textHeight)
    .flatMap((span) => fitToInk(sliceLine(word, span), print.mask)?.box ?? []);
}

/**
 * The line that a pen drew through a word, if there is one. Bold or blurred letters can run together
 * into a line too, but that stops where they do: a pen's line goes on alone past the word.
 * With `heavy`, a line that is solid from end to end is enough, as in a scribble.
 */
function strikeThrough(word: Box, slopes: number[], page: SegmentedPage, heavy: boolean): Box | null {
  const { darkness } = page.allInk;
  const height = Math.min(word.height, page.textHeight * 1.3);
  if (word.width < 2 || height < page.textHeight * 0.5) return null;
  const peak = pixelQuantile(crop(darkness, word), 0.97);
  const darknessAt = (x: number, y: number): number =>
    x < 0 || x >= darkness.width ? 0 : (darkness.data[Math.round(y) * darkness.width + Math.round(x)] ?? 0);
  const isInk = (x: number, y: number): boolean => darknessAt(x, y) > peak * (heavy ? 0.72 : 0.5);
  const centre = centreOf(word);

  /** How far unbroken ink runs from the word's centre along a slope, in the direction of `step`. */
  function reach(y: number, slope: number, step: number): number {
    let along = 0;
    for (; Math.abs(along) < word.width / 2 + height * 2; along += step) {
      const x = centre.x + along;
      const level = y + slope * along;
      if (!isInk(x, level) && !isInk(x, level - 1) && !isInk(x, level + 1)) break;
    }
    return along - step;
  }

  /** Counts the line's pixel columns that have no other ink above or below: in total, and from each end. */
  function bareColumns(from: Point, to: Point, slope: number): { all: number; atEnds: number[] } {
    const thickest = Math.max(3, height * 0.3) * Math.hypot(1, slope);
    const bare = Array.from({ length: Math.round(to.x - from.x) + 1 }, (_, along) => {
      const x = from.x + along;
      const y = from.y + slope * along;
      for (
        let other = Math.min(y - thickest, word.y);
        other < Math.max(y + thickest, word.y + word.height);
        other++
      ) {
        if (Math.abs(other - y) > thickest * 0.75 && darknessAt(x, other) > peak * 0.45) return false;
      }
      return true;
    });
    const leading = (columns: boolean[]): number => [...columns, false].indexOf(false);
    return { all: bare.filter(Boolean).length, atEnds: [leading(bare), leading(bare.toReversed())] };
  }

  for (const slope of slopes.filter((each) => Math.abs(each) * word.width < word.height * 2.2)) {
    for (let y = centre.y - word.height * 0.25; y <= centre.y + word.height * 0.25; y += 1.5) {
      const left = reach(y, slope, -1);
      const right = reach(y, slope, 1);
      const length = (right - left) * Math.hypot(1, slope);
      const covered = Math.min(right, word.width / 2) - Math.max(left, -word.width / 2);
      if (length < height * 1.3 || covered < Math.min(word.width * 0.8, height * 4)) continue;
      const [from, to] = [left, right].map((along) => ({ x: centre.x + along, y: y + slope * along })) as [
        Point,
        Point,
      ];
      const { all, atEnds } = bareColumns(from, to, slope);
      const passesInk = right - left - all > height * 0.25;
      const goesOn =
        Math.max(...atEnds) * Math.hypot(1, slope) > height * 0.3 ||
        (length > height * 4 && all > length * 0.16);
      const line = grown(boxAround([from, to]), 0, 1);
      if (passesInk && (goesOn || (heavy && covered > word.width * 0.85)) && !isRule(line, page)) return line;
    }
  }
  return null;
}

/**
 * Whether a line is a form's rule or a fold, and no pen stroke. A rule ends where other rules do, and a fold
 * crosses the whole page.
 */
function isRule(line: Box, { horizontalRules, textHeight, picture }: SegmentedPage): boolean {
  const extentAt = (y: number): Box =>
    unionOf(
      horizontalRules.map(({ box }) => box).filter((box) => Math.abs(centreOf(box).y - y) < textHeight * 0.3),
    );
  const { y } = centreOf(line);
  const own = extentAt(y);
  if (!(own.width > textHeight * 8) || own.height > textHeight * 0.5) return false;
  if (own.width > picture.width * 0.94) return true;
  const others = horizontalRules
    .map(({ box }) => centreOf(box).y)
    .filter((level) => Math.abs(level - y) > textHeight);
  const misfits = others
    .map(extentAt)
    .map((other) => Math.max(Math.abs(other.x - own.x), Math.abs(rightOf(other) - rightOf(own))));
  return median(misfits.toSorted((a, b) => a - b).slice(0, 3)) < textHeight * 0.5 && misfits.length > 0;
}
