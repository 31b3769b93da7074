import { bottomOf, centreOf, contains, grown } from "../../model/geometry";
import { findTick } from "../pen/tick";
import { type Blob, findBlobs, fillBlob, type PixelRun } from "../picture/blobs";
import { removeBackground, type Ink, binarise } from "../picture/ink";
import { copyRaster, crop, toGreyscale, pixelQuantile, type Raster } from "../picture/raster";
import { traceRuledLine, findRuledLines } from "../picture/ruled-lines";
import type { Box } from "../../model/page-reading";
import { clamp, median } from "../../model/statistics";
import { invertLightText } from "./inverted-text";
import type { TextLine } from "./lines";

/** A deskewed page, binarised, with its ink separated into print, ruled lines and ticks. */
export interface SegmentedPage {
  picture: Raster;
  /** The picture in greyscale. */
  grey: Raster;
  /** The height of a capital letter in the page's usual print, in pixels. */
  textHeight: number;
  /** The darkness of the page's usual print. */
  inkLevel: number;
  /** All of the page's ink. */
  allInk: Ink;
  /** The ink without ruled lines and ticks, and with light-on-dark text inverted. */
  print: Ink;
  /** The connected components of `print`, except those that a tick touched. */
  blobs: Blob[];
  horizontalRules: Blob[];
  ticks: Box[];
  /** The boxes of light-on-dark text. */
  reversed: Box[];
}

/** A capital's height over the thickness of the detector's core. */
const CAPITAL_PER_CORE = 1.45;

export function segmentPage(picture: Raster, cores: TextLine[]): SegmentedPage {
  const grey = toGreyscale(picture);
  const long = cores.filter(({ box }) => box.width > box.height * 3);
  const textHeight = clamp(
    median((long.length > 2 ? long : cores).map(({ box }) => box.height)) * CAPITAL_PER_CORE,
    9,
    80,
  );
  const darkness = removeBackground(grey, textHeight * 2.2);
  const reversed = cores.flatMap((core) => invertLightText(core, grey, darkness) ?? []);
  const allInk = { darkness, mask: binarise(darkness, textHeight * 2.2) };
  const print = { darkness: copyRaster(darkness), mask: copyRaster(allInk.mask) };

  const horizontalRules = eraseRules(print, allInk, cores, textHeight);

  const classified = findBlobs(print.mask).map((blob) => ({ blob, tick: findTick(blob, textHeight) }));
  const ticks = classified.flatMap(({ tick }) => tick ?? []);
  const blobs = classified.filter(({ tick }) => !tick).map(({ blob }) => blob);
  erase(print, ticks);
  const inkLevel = median(cores.map(({ box }) => pixelQuantile(crop(darkness, box), 0.97)));
  return {
    picture,
    grey,
    textHeight,
    inkLevel,
    blobs,
    allInk,
    print,
    horizontalRules,
    ticks: ticks.map(({ box }) => box),
    reversed,
  };
}

/** Erases ruled lines from `print`, and returns the horizontal ones. */
function eraseRules(print: Ink, allInk: Ink, cores: TextLine[], textHeight: number): Blob[] {
  const { level, upright } = findRuledLines(allInk.mask, textHeight);
  // The strokes of a heading's letters are as long as short rules.
  const headings = cores.filter(
    ({ box }) => box.width > box.height * 2 && box.height * CAPITAL_PER_CORE > textHeight * 1.15,
  );
  const inLargePrint = ({ box }: Blob, longest: number): boolean =>
    headings.some(
      (core) =>
        contains(grown(core.box, core.box.height * 0.5), centreOf(box)) && longest < core.box.height * 2.3,
    );
  const horizontalRules = level.filter((rule) => !inLargePrint(rule, rule.box.width / 1.5));
  const eraseAlong = (rules: Blob[]): void =>
    erase(print, [...rules, ...rules.map((rule) => traceRuledLine(rule, allInk.darkness, textHeight))]);
  eraseAlong(horizontalRules);
  // A short vertical line that meets no horizontal rule may be a large 1.
  const meetsRule = ({ box }: Blob): boolean =>
    [box.y, bottomOf(box)].some((y) => {
      const end = grown({ ...box, y, height: 0 }, textHeight * 0.5, 4);
      const left = crop(print.mask, end).data;
      return crop(allInk.mask, end).data.some((ink, at) => ink !== left[at]);
    });
  eraseAlong(
    upright.filter((rule) =>
      rule.box.height > textHeight * 3 ? !inLargePrint(rule, rule.box.height) : meetsRule(rule),
    ),
  );
  return horizontalRules;
}

function erase(ink: Ink, blobs: Blob[]): void {
  for (const blob of blobs) fillBlob(ink.mask, blob, 0);
  for (const { runs } of blobs) for (const run of runs) eraseFringe(ink, run);
}

/** Erases the anti-aliased fringe around a run too, except where other ink lies. */
function eraseFringe({ darkness, mask }: Ink, { y, left, right }: PixelRun): void {
  const { data, width, height } = mask;
  for (let row = Math.max(0, y - 2); row <= Math.min(height - 1, y + 2); row++) {
    const end = row * width + Math.min(width, right + 2);
    for (let at = row * width + Math.max(0, left - 2); at < end; at++)
      if (data[at] === 0) darkness.data[at] = 0;
  }
}
