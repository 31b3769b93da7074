import { type Blob, blobsOf } from "./blobs";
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

/** The ink that is no more than `thickest` pixels from top to bottom. */
export function flatParts({ data, width, height }: Raster, thickest: number): Raster {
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
