import { bottomOf, centreOf, contains, grown, pixelsOf, rightOf, shareInside, unionOf } from "../box";
import { tickIn } from "../pen/tick";
import { type Blob, blobsOf, paint } from "../picture/blobs";
import { darknessOf, type Ink, maskOf } from "../picture/ink";
import { crop, cutOut, greyOf, levelOf, type Raster } from "../picture/raster";
import { continuationOf, rulesOf } from "../picture/rules";
import type { Box } from "../reading";
import { clamp, median } from "../statistics";
import { type Line, reachOf } from "./lines";

/** A straightened page, with its ink sorted. */
export interface Sheet {
  picture: Raster;
  /** That of a capital in the page's usual print, in pixels. */
  textHeight: number;
  /** The darkness of the page's usual print. */
  inkLevel: number;
  /** All of the ink. */
  whole: Ink;
  /** Without rules and ticks, and with light print on a dark panel turned dark. */
  print: Ink;
  /** Of `print`, less those that a tick touched. */
  blobs: Blob[];
  levelRules: Blob[];
  ticks: Box[];
  /** Lines of light print. */
  reversed: Box[];
}

/** A capital's height over the thickness of the detector's core. */
const CAPITAL_PER_CORE = 1.45;

/** The row or column of pixels just outside each side of a box. */
const SIDES: ((box: Box) => Box)[] = [
  (box) => ({ ...box, y: box.y - 1, height: 1 }),
  (box) => ({ ...box, y: bottomOf(box), height: 1 }),
  (box) => ({ ...box, x: box.x - 1, width: 1 }),
  (box) => ({ ...box, x: rightOf(box), width: 1 }),
];

export function sheetOf(picture: Raster, cores: Line[]): Sheet {
  const grey = greyOf(picture);
  const long = cores.filter(({ box }) => box.width > box.height * 3);
  const textHeight = clamp(
    median((long.length > 2 ? long : cores).map(({ box }) => box.height)) * CAPITAL_PER_CORE,
    9,
    80,
  );
  const darkness = darknessOf(grey, textHeight * 2.2);
  const reversed = cores.flatMap((core) => turnLightPrintDark(core, grey, darkness) ?? []);
  const whole = { darkness, mask: maskOf(darkness, textHeight * 2.2) };
  const print = { darkness: copyOf(darkness), mask: copyOf(whole.mask) };

  const { level, upright } = rulesOf(whole.mask, textHeight);
  // The strokes of a heading's letters are as long as short rules.
  const headings = cores.filter(
    ({ box }) => box.width > box.height * 2 && box.height * CAPITAL_PER_CORE > textHeight * 1.15,
  );
  const inLargePrint = ({ box }: Blob, longest: number): boolean =>
    headings.some(
      (core) =>
        contains(grown(core.box, core.box.height * 0.5), centreOf(box)) && longest < core.box.height * 2.3,
    );
  const levelRules = level.filter((rule) => !inLargePrint(rule, rule.box.width / 1.5));
  const rules = [...levelRules, ...upright.filter((rule) => !inLargePrint(rule, rule.box.height))];
  rubOut(print, [...rules, ...rules.map((rule) => continuationOf(rule, darkness, textHeight))]);

  const parted = blobsOf(print.mask).map((blob) => ({ blob, tick: tickIn(blob, textHeight) }));
  const ticks = parted.flatMap(({ tick }) => tick ?? []);
  const blobs = parted.filter(({ tick }) => !tick).map(({ blob }) => blob);
  rubOut(print, ticks);
  const inkLevel = median(cores.map(({ box }) => levelOf(crop(darkness, box), 0.97)));
  return {
    picture,
    textHeight,
    inkLevel,
    blobs,
    whole,
    print,
    levelRules,
    ticks: ticks.map(({ box }) => box),
    reversed,
  };
}

function rubOut({ darkness, mask }: Ink, blobs: Blob[]): void {
  for (const blob of blobs) paint(mask, blob, 0);
  // The soft edge of the ink goes too, but not where it is other ink.
  for (const { runs } of blobs) {
    for (const { y, left, right } of runs) {
      for (let row = Math.max(0, y - 2); row <= Math.min(mask.height - 1, y + 2); row++) {
        const end = row * mask.width + Math.min(mask.width, right + 2);
        for (let at = row * mask.width + Math.max(0, left - 2); at < end; at++) {
          if (mask.data[at] === 0) darkness.data[at] = 0;
        }
      }
    }
  }
}

export const copyOf = (raster: Raster): Raster => ({ ...raster, data: raster.data.slice() });

/** Gives the box of the line, where it was light on dark. */
function turnLightPrintDark(core: Line, grey: Raster, darkness: Raster): Box | null {
  const near = pixelsOf(grown(core.box, core.box.height * 0.4), grey);
  if (near.width < 2 || near.height < 2) return null;
  const cut = cutOut(grey, near, core.slope, near);
  // The rim of the box shows what the print stands on, however bold the print is.
  const rim = {
    ...cut,
    data: Uint8Array.from([...cut.data.subarray(0, cut.width), ...cut.data.subarray(-cut.width)]),
  };
  const [darkest, ground, lightest] = [levelOf(cut, 0.03), levelOf(rim, 0.5), levelOf(cut, 0.97)];
  if (
    lightest - ground < Math.max(25, 2 * (ground - darkest)) ||
    levelOf(cut, 0.5) > (darkest + lightest) / 2 + 10
  )
    return null;

  // No further than the panel goes, or the paper around it would become ink.
  // A letter's stem can fill a whole column of the panel, so a wider strip is looked at there.
  const isPanel = (strip: Box): boolean =>
    levelOf(crop(grey, grown(strip, strip.width === 1 ? 2 : 0, 0)), 0.15) < (ground + lightest) / 2;
  let box = pixelsOf(core.box, grey);
  const most = grown(reachOf(core), core.box.height * 0.6, core.box.height * 0.3);
  for (const side of SIDES) {
    for (let strip = side(box); shareInside(strip, most) > 0.99 && isPanel(strip); strip = side(box))
      box = unionOf([box, strip]);
  }
  box = pixelsOf(box, grey);
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let at = y * grey.width + box.x; at < y * grey.width + rightOf(box); at++) {
      darkness.data[at] = clamp((230 * (grey.data[at]! - ground)) / (lightest - ground), 0, 255);
    }
  }
  return box;
}
