import { bottomOf, grown, pixelsOf, rightOf, shareInside, unionOf } from "../../model/geometry";
import { blankRaster, crop, resampleBox, pixelQuantile, type Raster } from "../picture/raster";
import type { Box } from "../../model/page-reading";
import { clamp } from "../../model/statistics";
import { type TextLine, expandCore } from "./lines";

/** The row or column of pixels just outside each side of a box. */
const SIDES: ((box: Box) => Box)[] = [
  (box) => ({ ...box, y: box.y - 1, height: 1 }),
  (box) => ({ ...box, y: bottomOf(box), height: 1 }),
  (box) => ({ ...box, x: box.x - 1, width: 1 }),
  (box) => ({ ...box, x: rightOf(box), width: 1 }),
];

/**
 * If a line is light text on a dark panel, inverts it in `darkness` so that its letters count as ink. Returns
 * the box that changed, or null.
 */
export function invertLightText(core: TextLine, grey: Raster, darkness: Raster): Box | null {
  const near = pixelsOf(grown(core.box, core.box.height * 0.4), grey);
  if (near.width < 2 || near.height < 2) return null;
  const cut = resampleBox(grey, near, core.slope, near);
  // The top and bottom rows of the box give the background level, however bold the text is.
  const rim = blankRaster({ width: cut.width, height: 2 });
  rim.data.set(cut.data.subarray(0, cut.width));
  rim.data.set(cut.data.subarray(-cut.width), cut.width);
  const [darkest, background, lightest] = [
    pixelQuantile(cut, 0.03),
    pixelQuantile(rim, 0.5),
    pixelQuantile(cut, 0.97),
  ];
  if (
    lightest - background < Math.max(25, 2 * (background - darkest)) ||
    pixelQuantile(cut, 0.5) > (darkest + lightest) / 2 + 10
  )
    return null;

  // The box grows only as far as the panel goes, or the paper around it would become ink. A letter's stem can
  // fill a whole column of the panel, so the left and right sides test a wider strip.
  const isPanel = (strip: Box): boolean =>
    pixelQuantile(crop(grey, grown(strip, strip.width === 1 ? 2 : 0, 0)), 0.15) < (background + lightest) / 2;
  let box = pixelsOf(core.box, grey);
  const most = grown(expandCore(core), core.box.height * 0.6, core.box.height * 0.3);
  for (const side of SIDES) {
    for (let strip = side(box); shareInside(strip, most) > 0.99 && isPanel(strip); strip = side(box))
      box = unionOf([box, strip]);
  }
  box = pixelsOf(box, grey);
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let at = y * grey.width + box.x; at < y * grey.width + rightOf(box); at++) {
      darkness.data[at] = clamp((230 * (grey.data[at]! - background)) / (lightest - background), 0, 255);
    }
  }
  return box;
}
