import type { Rotation } from "../../model/file-contents";
import { boxAround, cornersOf, frameOf, grown, intersection, type Point } from "../../model/geometry";
import { median, sum } from "../../model/statistics";
import { fitRotatedRect, type RotatedRect, type Blob } from "../picture/blobs";
import type { Curl } from "../picture/curl";
import {
  composeHomographies,
  invertHomography,
  projectPoint,
  scaling,
  translation,
  rotationBy,
  warp,
  type Homography,
} from "../picture/homography";
import { toGreyscale, pixelQuantile, mapPixels, withPixels, type Raster } from "../picture/raster";
import { resizeRaster, rotateRaster } from "../picture/sharp";
import { angleOfText, axisEnds, isElongated, estimateDeskew } from "../picture/skew";
import type { OcrEngine } from "./engine";
import type { TextLine } from "./lines";
import { DETECTION_UNIT, LINE_HEIGHT, FAST_LINE_HEIGHT, type Recogniser } from "./recogniser";

interface DeskewedPage {
  picture: Raster;
  rotation: Rotation;
  /** Where the detector saw text. */
  cores: TextLine[];
}

interface Detection {
  small: Raster;
  blobs: Blob[];
  bars: RotatedRect[];
}

/** The detector's input size: about 90 dpi on A4. At twice that it finds no more, and takes four times as long. */
const DETECTION_PIXELS = 720_000;
/** Lines whose cores are thinner than this many pixels run together, so detection is repeated at a larger size. */
const MIN_CORE_THICKNESS = 3.6;
const MAX_PIXELS = 6_000_000;

/** Rotates a page upright, and corrects its skew, perspective and curl. Null if no text is detected. */
export async function deskewPage(
  stored: Raster,
  engine: OcrEngine,
  chosen?: Rotation,
): Promise<DeskewedPage | null> {
  let rotation = chosen ?? 0;
  let upright = await rotateRaster(stored, rotation);
  let detection = await detect(upright, engine, DETECTION_PIXELS);
  if (detection.bars.length === 0) return null;

  if (chosen === undefined) {
    const angle = await readingDirection(upright, detection, engine);
    rotation = (((4 - Math.round(angle / (Math.PI / 2))) % 4) * 90) as Rotation;
    if (rotation !== 0) {
      upright = await rotateRaster(stored, rotation);
      detection = await detect(upright, engine, DETECTION_PIXELS);
      if (detection.bars.length === 0) return null;
    }
  }

  const angle = angleOfText(detection.bars.filter((bar) => Math.abs(bar.angle) < Math.PI / 4));
  const toSmall = scaling(detection.small.width / upright.width, detection.small.height / upright.height);
  const fromSmall = scaling(upright.width / detection.small.width, upright.height / detection.small.height);
  const found = estimateDeskew(toGreyscale(detection.small), detection.bars, angle);
  const level = composeHomographies(toSmall, found.level, fromSmall);
  const ends = detection.bars
    .flatMap(axisEnds)
    .map((end) => projectPoint(composeHomographies(fromSmall, level), end));
  const { view, size } = chooseFrame(upright, level, ends);
  const toLevel = composeHomographies(invertHomography(view), toSmall, found.level);
  const enlargement = (upright.height / detection.small.height) * size.scale;
  const curl: Curl | undefined = found.curl
    ? (point) => found.curl!(projectPoint(toLevel, point)) * enlargement
    : undefined;
  const picture = warp(upright, view, size, curl);

  const toView = composeHomographies(fromSmall, view);
  let toPicture = (point: Point): Point => {
    const { x, y } = projectPoint(toView, point);
    return { x, y: y - (curl?.({ x, y }) ?? 0) };
  };
  if (median(detection.bars.filter(isElongated).map(({ thickness }) => thickness)) < MIN_CORE_THICKNESS) {
    detection = await detect(picture, engine, DETECTION_PIXELS * 2);
    const { width, height } = detection.small;
    toPicture = ({ x, y }) => ({ x: (x * picture.width) / width, y: (y * picture.height) / height });
  }
  return { picture, rotation, cores: detection.blobs.map((blob) => coreOf(blob, toPicture)) };
}

async function detect(picture: Raster, engine: OcrEngine, pixels: number): Promise<Detection> {
  const scale = Math.min(1, Math.sqrt(pixels / (picture.width * picture.height)));
  const side = (length: number): number =>
    Math.max(1, Math.round((length * scale) / DETECTION_UNIT)) * DETECTION_UNIT;
  const small = await resizeRaster(picture, side(picture.width), side(picture.height));
  const blobs = await engine.detect(small);
  return { small, blobs, bars: blobs.map(fitRotatedRect) };
}

/** The angle at which the text reads. Recognises a few lines both ways up, until one way is clearly better. */
async function readingDirection(
  picture: Raster,
  { small, bars }: Detection,
  engine: OcrEngine,
): Promise<number> {
  const angle = angleOfText(bars);
  const toSmall = scaling(small.width / picture.width, small.height / picture.height);
  const samples = bars
    .filter((bar) => isElongated(bar) && Math.cos(2 * (bar.angle - angle)) > 0.9)
    .toSorted(
      (a, b) =>
        Math.min(b.length, 80) * Math.min(b.thickness, 7) - Math.min(a.length, 80) * Math.min(a.thickness, 7),
    );
  const [recognise, height] = engine.recogniseFast
    ? [engine.recogniseFast, FAST_LINE_HEIGHT]
    : [engine.recognise, LINE_HEIGHT];
  let lead = 0;
  for (const bar of samples.slice(0, 10)) {
    const scale = LINE_HEIGHT / (bar.thickness * 2.5);
    const width = Math.min(288, Math.round(bar.length * scale) + 16);
    const direction = Math.cos(bar.angle - angle) > 0 ? bar.angle : bar.angle + Math.PI;
    const view = composeHomographies(
      toSmall,
      translation(-bar.x, -bar.y),
      rotationBy(-direction),
      scaling(scale, (scale * height) / LINE_HEIGHT),
      translation(width / 2, height / 2),
    );
    const cut = toGreyscale(warp(picture, view, { width, height }));
    const [darkest, lightest] = [pixelQuantile(cut, 0.02), pixelQuantile(cut, 0.9)];
    const line = mapPixels(cut, (value) => (255 * (value - darkest)) / Math.max(16, lightest - darkest));
    lead +=
      (await legibility(line, recognise)) -
      (await legibility(withPixels(line, line.data.toReversed()), recognise));
    if (Math.abs(lead) > 14) break;
  }
  return lead >= 0 ? angle : angle + Math.PI;
}

async function legibility(line: Raster, recognise: Recogniser): Promise<number> {
  const characters = (await recognise(line)).filter(({ text }) => /[\p{L}\d]/u.test(text));
  return sum(characters.map(({ confidence }) => confidence ** 8));
}

/**
 * Chooses the output's frame: all of a scan, or for a photo the text with a wide margin for anything written
 * beside it.
 */
function chooseFrame(
  picture: Raster,
  level: Homography,
  text: Point[],
): { view: Homography; size: { width: number; height: number; scale: number } } {
  const corners = cornersOf(frameOf(picture));
  const print = boxAround(text);
  const reach = Math.max(print.width, print.height);
  const depths = corners.map(({ x, y }) => level[6] * x + level[7] * y + level[8]);
  const pageBox =
    Math.min(...depths) > 0
      ? boxAround(corners.map((corner) => projectPoint(level, corner)))
      : grown(print, reach);
  const flat = Math.max(...depths) / Math.min(...depths) < 1.02 && Math.min(...depths) > 0;
  const frame = flat ? pageBox : intersection(pageBox, grown(print, reach * 0.12));
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (frame.width * frame.height)));
  return {
    view: composeHomographies(level, translation(-frame.x, -frame.y), scaling(scale)),
    size: { width: frame.width * scale, height: frame.height * scale, scale },
  };
}

function coreOf(blob: Blob, toPicture: (point: Point) => Point): TextLine {
  const bar = fitRotatedRect(blob);
  const [from, to] = axisEnds(bar).map(toPicture) as [Point, Point];
  const measured = (to.y - from.y) / (to.x - from.x);
  const sloping =
    Math.abs(to.y - from.y) > bar.thickness && bar.length > 4 * bar.thickness && Math.abs(measured) < 0.5;
  const slope = sloping ? measured : 0;
  const middle = toPicture(bar);
  const outline = blob.runs.flatMap(({ y, left, right }) =>
    [left, right].map((x) => toPicture({ x, y: y + 0.5 })),
  );
  const box = boxAround(outline.map(({ x, y }) => ({ x, y: y - slope * (x - middle.x) })));
  if (!isElongated(bar) || !(Math.abs(measured) < 0.5)) return { box: grown(box, 0, 1), slope };
  // A long core's outline is ragged, so its mean thickness is the better measure of the text's height.
  const height = (bar.thickness * Math.hypot(to.x - from.x, to.y - from.y)) / bar.length;
  return { box: { ...box, y: middle.y - height / 2, height }, slope };
}
