import { boxBetween, centreOf, grown, intersection, pixelsOf, unionOf } from "../../model/geometry";
import { resampleBox, pixelQuantile, mapPixels, type Raster } from "../picture/raster";
import type { Box } from "../../model/page-reading";

/** A line of text. Its box is the one that it would have if it were rotated level about its centre. */
export interface TextLine {
  box: Box;
  slope: number;
}

/** From one column of pixels up to but not including another. */
export interface PixelSpan {
  left: number;
  right: number;
}

/** A line with a steeper slope than this is not one of the page's rows. */
export const MAX_ROW_SLOPE = 0.045;
/** A gap of this many line heights lies between columns, and is not sent to the recogniser. */
const COLUMN_GAP = 1.7;

/** The detector marks only a line's core. This is the largest box that the line's letters may fill. */
export function expandCore({ box }: TextLine): Box {
  const side = Math.min(box.width, box.height);
  return grown(box, side * 0.9, side * 0.85);
}

/** A part of a line, from one x to another. */
export function sliceLine(line: TextLine, { left, right }: PixelSpan): TextLine {
  const y = line.box.y + line.slope * ((left + right) / 2 - centreOf(line.box).x);
  return { box: { x: left, y, width: right - left, height: line.box.height }, slope: line.slope };
}

/** How many pixels of ink each row and each column of a box has, once it is sheared level. */
function countInk(mask: Raster, box: Box, slope: number): { rows: Int32Array; columns: Int32Array } {
  const rows = new Int32Array(box.height);
  const columns = new Int32Array(box.width);
  if (slope === 0) addInk(mask, (box.y * mask.width + box.x) | 0, rows, columns);
  else addInk(resampleBox(mask, box, slope, box), 0, rows, columns);
  return { rows, columns };
}

function addInk({ data, width }: Raster, start: number, rows: Int32Array, columns: Int32Array): void {
  for (let y = 0; y < rows.length; y++) {
    let total = 0;
    for (let x = 0, at = start + y * width; x < columns.length; x++, at++) {
      total += data[at]!;
      columns[x]! += data[at]!;
    }
    rows[y] = total;
  }
}

/** Shrinks a line to the ink around its middle. Null where there is none. */
export function fitToInk(line: TextLine, mask: Raster): TextLine | null {
  const box = pixelsOf(line.box, mask);
  if (box.width < 1 || box.height < 3) return null;
  const { width, height } = box;
  const { rows } = countInk(mask, box, line.slope);

  const middle = rows.subarray(Math.floor(height * 0.3), Math.ceil(height * 0.7));
  const most = Math.max(...middle);
  if (most === 0) return null;
  const start = Math.floor(height * 0.3) + middle.indexOf(most);
  // Dot-matrix print has empty rows inside its letters.
  const maxGap = Math.max(1, Math.round(height * 0.05));
  const edge = (step: number): number => {
    let last = start;
    for (let y = start; y >= 0 && y < height && Math.abs(y - last) <= maxGap + 1; y += step) {
      if (rows[y]! > most * 0.04) last = y;
    }
    return last;
  };
  const band = {
    box: boxBetween(box.x, box.y + edge(-1), box.x + width, box.y + edge(1) + 1),
    slope: line.slope,
  };
  const spans = inkSpans(band, mask);
  return spans.length > 0 ? sliceLine(band, { left: spans[0]!.left, right: spans.at(-1)!.right }) : null;
}

/** The horizontal spans of a line that contain ink. */
export function inkSpans(line: TextLine, mask: Raster): PixelSpan[] {
  const box = pixelsOf(line.box, mask);
  const { columns } = countInk(mask, box, line.slope);
  const spans: (PixelSpan & { area: number })[] = [];
  for (let x = 0; x < columns.length; x++) {
    const area = columns[x]!;
    if (area === 0) continue;
    const last = spans.at(-1);
    if (last?.right === box.x + x) {
      last.right++;
      last.area += area;
    } else spans.push({ left: box.x + x, right: box.x + x + 1, area });
  }
  return spans.filter(({ area }) => area > (box.height * 0.07) ** 2);
}

/** Joins neighbouring spans that are no more than `gap` pixels apart. */
export function joinSpans(spans: PixelSpan[], gap: number): PixelSpan[] {
  const wide: PixelSpan[] = [];
  for (const { left, right } of spans) {
    const last = wide.at(-1);
    if (last && left - last.right <= gap) last.right = right;
    else wide.push({ left, right });
  }
  return wide;
}

/** Merges overlapping lines. The detector may give two cores for one line, or cores that share a letter. */
export function mergeLines(lines: TextLine[]): TextLine[] {
  const kept: TextLine[] = [];
  for (const line of lines.toSorted((a, b) => a.box.x - b.box.x)) {
    const at = kept.findIndex(({ box, slope }) => {
      const shared = intersection(box, line.box);
      return (
        shared.width > 0 &&
        shared.height > 0.7 * Math.max(box.height, line.box.height) &&
        slope === line.slope
      );
    });
    if (at < 0) kept.push(line);
    else kept[at] = { ...line, box: unionOf([kept[at]!.box, line.box]) };
  }
  return kept;
}

export function splitAtColumns(line: TextLine, mask: Raster): TextLine[] {
  const parts = joinSpans(inkSpans(line, mask), line.box.height * COLUMN_GAP).map((span) =>
    sliceLine(line, span),
  );
  if (parts.length === 1) return parts;
  return parts.flatMap((part) => fitToInk({ ...part, box: grown(part.box, 0, 2) }, mask) ?? []);
}

/** A recogniser's input: the line as black text on white, `height` pixels high, with its contrast normalised. */
export function lineImage(darkness: Raster, { box, slope }: TextLine, height: number, stretch = 1): Raster {
  const width = Math.max(8, Math.round((box.width * height * stretch) / box.height));
  const cut = resampleBox(darkness, box, slope, { width, height });
  const [paper, ink] = [pixelQuantile(cut, 0.4), pixelQuantile(cut, 0.99)];
  return mapPixels(cut, (value) => 255 - (255 * (value - paper)) / Math.max(40, ink - paper));
}
