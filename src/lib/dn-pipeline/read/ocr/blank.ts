import { frameOf, grown, shareInside } from "../box";
import { type Blob, blobsOf } from "../picture/blobs";
import { darknessOf, shrunk } from "../picture/ink";
import { greyOf, mapped, type Raster } from "../picture/raster";

/** Out of 255. Print that shows through from the other side is fainter, and the faintest carbon copy is not. */
const FAINTEST_PRINT = 30;
const FEWEST_MARKS = 6;

/** Whether a page has nothing on it but specks, creases, holes, the scanner's edges and show-through. */
export function isBlank(picture: Raster): boolean {
  const cell = Math.max(1, Math.round(Math.sqrt(picture.width * picture.height) / 700));
  const small = shrunk(greyOf(picture), cell, "mean");
  const ink = mapped(darknessOf(small, 28), (value) => Number(value > FAINTEST_PRINT));
  const inner = grown(frameOf(small), -small.width * 0.03, -small.height * 0.03);
  const isMark = ({ box, area }: Blob): boolean =>
    Math.min(box.width, box.height) >= 4 &&
    area > 2.2 * Math.max(box.width, box.height) &&
    shareInside(box, inner) === 1;
  return blobsOf(ink).filter(isMark).length < FEWEST_MARKS;
}
