// The detector misses letters that are very large, faint or steeply slanted, as those of a "VOID" stamp are.
import { centreOf, contains, grown, type Point } from "../../model/geometry";
import type { Box, Word } from "../../model/page-reading";
import { bestOf, median } from "../../model/statistics";
import { type Blob, findBlobs } from "../picture/blobs";
import { downsample, rankFilter, removeBackground } from "../picture/ink";
import { blankRaster, mapPixels, type Raster } from "../picture/raster";
import { LINE_HEIGHT, type Recogniser } from "./recogniser";

/** Letters in a straight row, and the frame that they fill along and across it. */
interface LetterRow {
  letters: Blob[];
  centre: Point;
  angle: number;
  length: number;
  height: number;
}

/** The page is reduced until its usual capitals are about this many pixels high. */
const TEXT_PIXELS = 8;
/** In the heights of usual capitals. */
const [LEAST_LETTER, GREATEST_LETTER, BROADEST_STROKE] = [1.6, 25, 6];
/** Darknesses that part a faint letter from the paper, and a darker one from a shaded row. */
const THRESHOLDS = [14, 36];
const [MIN_LETTERS, MAX_LETTERS, MAX_ROWS] = [3, 150, 6];
/** In radians. The detector follows a line up to this slant. */
const STEEP = 0.25;
const MIN_CONFIDENCE = 0.8;

const sizeOf = ({ box }: Blob): number => Math.max(box.width, box.height);
const between = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The large words of a page that are not among the `words` that were read. */
export async function readWatermarks(
  { grey, textHeight }: { grey: Raster; textHeight: number },
  words: Word[],
  recognise: Recogniser,
): Promise<Word[]> {
  const cell = Math.max(1, Math.round(textHeight / TEXT_PIXELS));
  const unit = textHeight / cell;
  const darkness = removeBackground(downsample(grey, cell, "mean"), BROADEST_STROKE * unit);
  // An opening takes out ordinary print and ruled lines, and leaves the broad strokes that lie under them.
  const broad = rankFilter(rankFilter(darkness, 1, "min"), 1, "max");
  const masks = [
    ...THRESHOLDS.map((least) => mapPixels(broad, (value) => Number(value > least))),
    mapPixels(darkness, (value) => Number(value > THRESHOLDS[1]!)),
  ];
  const isLetter = (blob: Blob): boolean =>
    sizeOf(blob) > LEAST_LETTER * unit &&
    sizeOf(blob) < GREATEST_LETTER * unit &&
    blob.area > 0.06 * sizeOf(blob) ** 2;
  const onPage = ({ x, y }: Point): Point => ({ x: x * cell, y: y * cell });
  const wasRead = ({ letters, angle, height }: LetterRow): boolean => {
    const alike = words.filter(({ box }) => box.height > 0.5 * height * cell);
    const isInWord = ({ box }: Blob): boolean =>
      alike.some((word) => contains(word.box, onPage(centreOf(box))));
    return Math.abs(angle) < STEEP && letters.filter(isInWord).length > letters.length / 2;
  };
  const isPrint = ({ box }: Blob): boolean =>
    words.some((word) => {
      const frame = grown(word.box, textHeight / 2);
      const corners = [box, { x: box.x + box.width, y: box.y + box.height }];
      return word.box.height < 1.5 * textHeight && corners.every((corner) => contains(frame, onPage(corner)));
    });

  const found: { row: LetterRow; text: string; confidence: number }[] = [];
  for (const mask of masks) {
    const letters = findBlobs(mask).filter((blob) => isLetter(blob) && !isPrint(blob));
    // A row lower than the usual print is a broken ruled line, which may have no height to scale by.
    for (const row of rowsOf(letters)
      .filter((each) => each.height >= unit && !wasRead(each))
      .slice(0, MAX_ROWS)) {
      if (found.some((other) => between(other.row.centre, row.centre) < other.row.height)) continue;
      const read = await readRow(row, recognise);
      if (read) found.push({ row, ...read });
    }
  }
  return found
    .filter(({ text }) => !words.some((word) => word.slanted && word.text === text))
    .flatMap(({ row: { centre, length, height }, text, confidence }) => {
      const box: Box = grown(
        { ...onPage(centre), width: 0, height: 0 },
        (length * cell) / 2,
        (height * cell) / 2,
      );
      return text.split(/ +/).map((word) => ({ text: word, box, confidence, slanted: true }));
    });
}

/** Groups neighbouring shapes of about one size, and keeps the groups that lie in a row, largest first. */
function rowsOf(letters: Blob[]): LetterRow[] {
  const left = new Set(letters.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, MAX_LETTERS));
  const follows = (a: Blob, b: Blob): boolean => {
    const [least, most] = [Math.min(sizeOf(a), sizeOf(b)), Math.max(sizeOf(a), sizeOf(b))];
    return most < 2.2 * least && between(centreOf(a.box), centreOf(b.box)) < 1.6 * most;
  };
  const rows: LetterRow[] = [];
  for (const first of left) {
    const group = new Set([first]);
    for (const letter of group) {
      left.delete(letter);
      for (const other of left) if (follows(letter, other)) group.add(other);
    }
    if (group.size < MIN_LETTERS) continue;
    const row = frameOf([...group]);
    if (row.height < 1.6 * median(row.letters.map(sizeOf)) && row.length > 1.5 * row.height) rows.push(row);
  }
  return rows;
}

function frameOf(letters: Blob[]): LetterRow {
  const centres = letters.map(({ box }) => centreOf(box));
  const farthest = (from: Point): Point => bestOf(centres, (other) => between(from, other))!;
  const end = farthest(centres[0]!);
  const angle = Math.atan((farthest(end).y - end.y) / (farthest(end).x - end.x)) || 0;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const spanOf = (dx: number, dy: number): { middle: number; size: number } => {
    let [least, most] = [Infinity, -Infinity];
    for (const { y, left, right } of letters.flatMap(({ runs }) => runs))
      for (const x of [left, right]) {
        least = Math.min(least, x * dx + y * dy);
        most = Math.max(most, x * dx + y * dy);
      }
    return { middle: (least + most) / 2, size: most - least };
  };
  const [along, across] = [spanOf(cos, sin), spanOf(-sin, cos)];
  const centre = { x: along.middle * cos - across.middle * sin, y: along.middle * sin + across.middle * cos };
  return { letters, centre, angle, length: along.size, height: across.size };
}

/** The row's letters alone, turned level, as black on white. */
function imageOf({ letters, centre, length, height }: LetterRow, angle: number): Raster {
  const scale = LINE_HEIGHT / (1.5 * height);
  const image = blankRaster({ width: Math.ceil((length + height) * scale), height: LINE_HEIGHT });
  const cover = new Float32Array(image.data.length);
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  // Each pixel is sampled often enough to leave no holes where the letters are enlarged.
  const step = 1 / Math.ceil(3 * scale);
  for (const run of letters.flatMap(({ runs }) => runs))
    for (let y = run.y - centre.y; y < run.y + 1 - centre.y - step / 2; y += step)
      for (let x = run.left - centre.x; x < run.right - centre.x - step / 2; x += step) {
        const column = Math.floor(image.width / 2 + x * cos + y * sin);
        cover[Math.floor(LINE_HEIGHT / 2 - x * sin + y * cos) * image.width + column]! += (step * scale) ** 2;
      }
  image.data.set(cover.map((share) => 255 * Math.max(0, 1 - 1.2 * share)));
  return image;
}

async function readRow(
  row: LetterRow,
  recognise: Recogniser,
): Promise<{ text: string; confidence: number } | undefined> {
  // An upright row may run up the page or down it.
  const angles = Math.abs(row.angle) > 1.2 ? [row.angle, row.angle + Math.PI] : [row.angle];
  const readings = [];
  for (const angle of angles) {
    const characters = await recognise(imageOf(row, angle));
    const text = characters
      .map((character) => character.text)
      .join("")
      .trim();
    const confidence = Math.min(
      ...characters.filter(({ text }) => text !== " ").map((character) => character.confidence),
    );
    if (/\p{L}{3}/u.test(text) && median(characters.map((each) => each.confidence)) > MIN_CONFIDENCE)
      readings.push({ text, confidence: Math.floor(confidence * 1000) / 1000 });
  }
  return bestOf(readings, ({ confidence }) => confidence);
}
