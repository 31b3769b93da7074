import {
  areaOf,
  bottomOf,
  boxBetween,
  grown,
  pixelsOf,
  rightOf,
  shareInside,
  unionOf,
} from "../../model/geometry";
import { type Blob, findBlobs } from "../picture/blobs";
import { copyRaster, crop, pixelQuantile, type Raster } from "../picture/raster";
import type { Box } from "../../model/page-reading";
import { type TextLine, sliceLine } from "./lines";
import type { SegmentedPage } from "./segment-page";

/** Boxes of text-sized ink that none of `lines` covers: a lone digit, a handwritten figure, a signature. */
export function findUndetectedInk(page: SegmentedPage, lines: TextLine[]): Box[] {
  const { print, textHeight, reversed } = page;
  const rest = copyRaster(print.mask);
  for (const box of reversed) clear(rest, box);
  for (const line of lines) {
    const pieces = line.slope === 0 ? 1 : Math.ceil(line.box.width / textHeight);
    const [left, width] = [line.box.x, line.box.width / pieces];
    for (let at = 0; at < pieces; at++) {
      const { box } = sliceLine(line, { left: left + at * width, right: left + (at + 1) * width });
      clear(rest, grown(box, 1, box.height * 0.2));
    }
  }
  const marks = findBlobs(rest, Math.round(textHeight * 0.15))
    .filter((blob) => couldBeWriting(blob, page))
    .map(({ box }) => box)
    .toSorted((a, b) => a.x - b.x);

  const groups: Box[] = [];
  for (const mark of marks) {
    const at = groups.findIndex((group) => isNextTo(group, mark));
    if (at < 0) groups.push(mark);
    else groups[at] = unionOf([groups[at]!, mark]);
  }
  return groups.filter((box) => !groups.some((other) => other !== box && shareInside(box, other) === 1));
}

/** Rules out a speck, a stain, a punched hole, a piece of a dark panel and the remnant of a ruled line. */
function couldBeWriting(
  { box, area }: Blob,
  { textHeight, print, inkLevel, reversed }: SegmentedPage,
): boolean {
  if (reversed.some((panel) => shareInside(grown(box, 3), panel) > 0)) return false;
  if (box.height < textHeight * 0.5 || box.height > textHeight * 5 || area < textHeight ** 2 * 0.04)
    return false;
  const solid = area > areaOf(box) * 0.72 && Math.min(box.width, box.height) > textHeight * 0.75;
  const sliver =
    box.width < textHeight * 0.3 && (box.height > textHeight * 1.3 || box.height < textHeight * 0.65);
  const stray =
    area < Math.max(box.width, box.height) * 1.2 ||
    (box.width > textHeight * 3 && box.height < textHeight * 0.8);
  return !solid && !sliver && !stray && pixelQuantile(crop(print.darkness, box), 0.97) > inkLevel * 0.4;
}

function isNextTo(group: Box, mark: Box): boolean {
  const [least, most] = [Math.min(group.height, mark.height), Math.max(group.height, mark.height)];
  const row = boxBetween(mark.x, group.y, rightOf(mark), bottomOf(group));
  return (
    mark.x - rightOf(group) < most * 1.1 &&
    most < least * 2.2 &&
    shareInside(mark, row) * mark.height > least * 0.6
  );
}

function clear(mask: Raster, area: Box): void {
  const box = pixelsOf(area, mask);
  for (let y = box.y; y < bottomOf(box); y++)
    mask.data.fill(0, y * mask.width + box.x, y * mask.width + rightOf(box));
}
