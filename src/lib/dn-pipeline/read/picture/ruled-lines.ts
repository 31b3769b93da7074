import {
  fitRotatedRect,
  type Blob,
  blobFromRuns,
  groupRuns,
  findBlobs,
  meanUnder,
  type PixelRun,
  findRuns,
} from "./blobs";
import { blankRaster, type Raster } from "./raster";

/**
 * Finds ruled lines, horizontal and vertical. They are broken wherever a letter crosses them, so that erasing
 * them leaves the letter whole.
 */
export function findRuledLines(mask: Raster, textHeight: number): { level: Blob[]; upright: Blob[] } {
  const thickest = Math.max(3, Math.round(textHeight * 0.33));
  const isRule = (length: number, breadth: number, shortest: number): boolean =>
    length > shortest * textHeight && breadth < thickest + length * 0.07;
  const runs = findRuns(mask);
  const narrow = runs.filter(({ left, right }) => right - left <= thickest);
  return {
    level: findBlobs(flatParts(mask, runs, thickest)).filter(({ box }) => isRule(box.width, box.height, 2.5)),
    upright: groupRuns(narrow).filter(({ box }) => isRule(box.height, box.width, 1.3)),
  };
}

/**
 * Traces a ruled line onwards from both ends, for as long as a thin line goes on. Darker ink nearby, or a
 * crossing, breaks a faint rule into pieces too short for `findRuledLines`.
 */
export function traceRuledLine(rule: Blob, darkness: Raster, textHeight: number): Blob {
  const { data, width, height } = darkness;
  const { angle, x, y, length, thickness } = fitRotatedRect(rule);
  const alongX = Math.cos(angle);
  const alongY = Math.sin(angle);
  const darknessAt = (along: number, across: number): number => {
    const column = Math.floor(x + alongX * along - alongY * across);
    const row = Math.floor(y + alongY * along + alongX * across);
    return column < 0 || column >= width || row < 0 || row >= height ? 0 : data[row * width + column]!;
  };
  const level = meanUnder(darkness, rule);
  const half = Math.ceil(thickness / 2) + 1;
  const runs: PixelRun[] = [];
  for (const step of [-1, 1]) {
    let offset = 0;
    let blocked = 0;
    for (let along = (step * length) / 2; Math.abs(along) < length / 2 + textHeight * 6; along += step) {
      let ridge = offset;
      if (darknessAt(along, offset - 1) > darknessAt(along, ridge)) ridge = offset - 1;
      if (darknessAt(along, offset + 1) > darknessAt(along, ridge)) ridge = offset + 1;
      if (darknessAt(along, ridge) < level * 0.45) break;
      const crossed =
        Math.max(darknessAt(along, offset - half - 1), darknessAt(along, offset + half + 1)) > level * 0.6;
      blocked = crossed ? blocked + 1 : 0;
      if (blocked > textHeight * 0.5) break;
      if (crossed) continue;
      offset += (ridge - offset) * 0.2;
      for (let across = offset - half; across <= offset + half; across++) {
        const left = Math.floor(x + alongX * along - alongY * across);
        const row = Math.floor(y + alongY * along + alongX * across);
        runs.push({ y: row, left, right: left + 1 });
      }
    }
  }
  return blobFromRuns(
    runs.filter((run) => run.y >= 0 && run.y < height && run.left >= 0 && run.left < width),
  );
}

/** The ink that is no more than `thickest` pixels from top to bottom. */
function flatParts({ data, width, height }: Raster, runs: PixelRun[], thickest: number): Raster {
  const flat = blankRaster({ width, height });
  for (const { y, left, right } of runs) {
    for (let top = y * width + left; top < y * width + right; top++) {
      if (y > 0 && data[top - width] !== 0) continue;
      let depth = 1;
      while (depth <= thickest && y + depth < height && data[top + depth * width] !== 0) depth++;
      if (depth <= thickest) for (let down = 0; down < depth; down++) flat.data[top + down * width] = 1;
    }
  }
  return flat;
}
