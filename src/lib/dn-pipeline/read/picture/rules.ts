import { bestOf } from "../statistics";
import { barOf, type Blob, blobOf, blobsOf, meanUnder, type Run } from "./blobs";
import { blankRaster, type Raster } from "./raster";

/**
 * Long thin lines that lie level or stand upright. They are broken wherever a letter crosses them,
 * so that rubbing them out leaves the letter whole.
 */
export function rulesOf(mask: Raster, textHeight: number): { level: Blob[]; upright: Blob[] } {
  const thickest = Math.max(3, Math.round(textHeight * 0.33));
  const isRule = (length: number, breadth: number, shortest: number): boolean =>
    length > shortest * textHeight && breadth < thickest + length * 0.07;
  return {
    level: blobsOf(flatParts(mask, thickest)).filter(({ box }) => isRule(box.width, box.height, 2.5)),
    upright: blobsOf(narrowParts(mask, thickest)).filter(({ box }) => isRule(box.height, box.width, 1.3)),
  };
}

/**
 * The rest of a rule, followed from both of its ends for as long as a thin line goes on. Darker ink
 * nearby, or a crossing, breaks a faint rule into pieces too short to be known by themselves.
 */
export function continuationOf(rule: Blob, { data, width, height }: Raster, textHeight: number): Blob {
  const { angle, x, y, length, thickness } = barOf(rule);
  const [alongX, alongY] = [Math.cos(angle), Math.sin(angle)];
  const darknessAt = (along: number, across: number): number => {
    const [column, row] = [
      Math.floor(x + alongX * along - alongY * across),
      Math.floor(y + alongY * along + alongX * across),
    ];
    return column < 0 || column >= width || row < 0 || row >= height ? 0 : data[row * width + column]!;
  };
  const level = meanUnder({ data, width, height, channels: 1 }, rule);
  const half = Math.ceil(thickness / 2) + 1;
  const runs: Run[] = [];
  for (const step of [-1, 1]) {
    let [offset, blocked] = [0, 0];
    for (let along = (step * length) / 2; Math.abs(along) < length / 2 + textHeight * 6; along += step) {
      const ridge = bestOf([offset, offset - 1, offset + 1], (across) => darknessAt(along, across))!;
      if (darknessAt(along, ridge) < level * 0.45) break;
      const crossed =
        Math.max(darknessAt(along, offset - half - 1), darknessAt(along, offset + half + 1)) > level * 0.6;
      blocked = crossed ? blocked + 1 : 0;
      if (blocked > textHeight * 0.5) break;
      if (crossed) continue;
      offset += (ridge - offset) * 0.2;
      for (let across = offset - half; across <= offset + half; across++) {
        const [left, row] = [
          Math.floor(x + alongX * along - alongY * across),
          Math.floor(y + alongY * along + alongX * across),
        ];
        runs.push({ y: row, left, right: left + 1 });
      }
    }
  }
  return blobOf(runs.filter((run) => run.y >= 0 && run.y < height && run.left >= 0 && run.left < width));
}

/** The ink that is no more than `thickest` pixels from top to bottom. */
function flatParts({ data, width, height }: Raster, thickest: number): Raster {
  const flat = blankRaster({ width, height });
  const depths = new Uint16Array(width);
  for (let y = 0, at = 0; y <= height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (y < height && data[at] !== 0) depths[x]!++;
      else if (depths[x] !== 0) {
        for (let up = depths[x]! <= thickest ? depths[x]! : 0; up > 0; up--) flat.data[at - up * width] = 1;
        depths[x] = 0;
      }
    }
  }
  return flat;
}

function narrowParts({ data, width, height }: Raster, thickest: number): Raster {
  const narrow = blankRaster({ width, height });
  for (let row = 0; row < data.length; row += width) {
    for (let at = row; at < row + width; at++) {
      if (data[at] === 0) continue;
      const start = at;
      while (at < row + width && data[at] !== 0) at++;
      if (at - start <= thickest) for (let inside = start; inside < at; inside++) narrow.data[inside] = 1;
    }
  }
  return narrow;
}
