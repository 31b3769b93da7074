import { frameOf, grown, shareInside } from "../../model/geometry";
import { type Blob, findBlobs } from "../picture/blobs";
import { removeBackground, downsample } from "../picture/ink";
import { toGreyscale, mapPixels, rasterOf, type Raster } from "../picture/raster";

/**
 * The least darkness of print, out of 255. Most show-through is fainter than this, and the faintest carbon copy
 * is darker.
 */
const MIN_PRINT_DARKNESS = 30;
const MIN_MARKS = 6;
/** Show-through on thin paper is fainter than this, and a pen's ink is darker. */
const MIN_INK_DARKNESS = 110;

/** Whether a page has nothing on it but specks, creases, holes, the scanner's edges and show-through. */
export function isBlankPage(picture: Raster): boolean {
  const { width, height, channels, data } = picture;
  // The top fifth is checked first, since it is enough to show that most pages are not blank.
  const rows = Math.ceil(height / 5);
  const top = rasterOf(width, rows, channels, data.subarray(0, rows * width * channels));
  return [top, picture].every((part) => countMarks(part, picture, MIN_PRINT_DARKNESS) < MIN_MARKS);
}

/** Whether a page has no mark as dark as ink. */
export function isFaintPage(picture: Raster): boolean {
  return countMarks(picture, picture, MIN_INK_DARKNESS) === 0;
}

function countMarks(part: Raster, page: Raster, minDarkness: number): number {
  const cell = Math.max(1, Math.round(Math.sqrt(page.width * page.height) / 700));
  const small = downsample(toGreyscale(part), cell, "mean");
  const ink = mapPixels(removeBackground(small, 28), (value) => Number(value > minDarkness));
  const inner = grown(frameOf(small), (-page.width * 0.03) / cell, (-page.height * 0.03) / cell);
  const isMark = ({ box, area }: Blob): boolean =>
    Math.min(box.width, box.height) >= 4 &&
    area > 2.2 * Math.max(box.width, box.height) &&
    shareInside(box, inner) === 1;
  return findBlobs(ink).filter(isMark).length;
}
