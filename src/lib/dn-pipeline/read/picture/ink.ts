import { blankRaster, levelOf, type Raster } from "./raster";

/** A page with its lighting and its paper's tint taken out. */
export interface Ink {
  /** How much darker each pixel is than the paper around it, from 0 to 255. */
  darkness: Raster;
  /** 1 where there is ink. */
  mask: Raster;
}

/** Ink is at least this dark, whatever lies near it. Show-through and creases are fainter. */
const FAINTEST_INK = 24;

/** Anything dark that is broader than `reach` pixels both ways counts as paper: a shadow, a stain, a panel. */
export function darknessOf(grey: Raster, reach: number): Raster {
  const cell = Math.max(2, Math.round(reach / 7));
  const darkness = enlarged(paperOf(grey, cell), cell, grey);
  const inverse = Int32Array.from({ length: 256 }, (_, level) => (255 << 12) / Math.max(level, 40));
  const [from, to] = [grey.data, darkness.data];
  for (let at = 0; at < to.length; at++) {
    const level = to[at]!;
    to[at] = level > from[at]! ? ((level - from[at]!) * inverse[level]!) >> 12 : 0;
  }
  return darkness;
}

/** The page with its print taken out, one pixel for each square of `cell` pixels. */
export function paperOf(grey: Raster, cell: number): Raster {
  return spread(spread(shrunk(grey, cell, "mean"), 3, "most"), 3, "least");
}

/** Ink is what is about half as dark as the darkest thing near it, so that faint and bold print both keep their shape. */
export function maskOf(darkness: Raster, reach: number): Raster {
  const cell = Math.max(2, Math.round(reach / 7));
  const peaks = spread(shrunk(darkness, cell, "most"), 1, "most");
  const faintest = Math.max(FAINTEST_INK, levelOf(peaks, 0.98) * 0.22);
  const mask = enlarged(peaks, cell, darkness);
  const [from, to] = [darkness.data, mask.data];
  for (let at = 0; at < to.length; at++) {
    to[at] = from[at]! > faintest && from[at]! * 20 > to[at]! * 9 ? 1 : 0;
  }
  return mask;
}

/** One pixel for each square of `cell` pixels. */
export function shrunk({ data, width, height }: Raster, cell: number, by: "mean" | "most"): Raster {
  const small = blankRaster({ width: Math.ceil(width / cell), height: Math.ceil(height / cell) });
  const most = by === "most";
  for (let top = 0, to = 0; top < height; top += cell) {
    const bottom = Math.min(height, top + cell);
    for (let left = 0; left < width; left += cell) {
      const across = Math.min(cell, width - left);
      let total = 0;
      let peak = 0;
      for (let y = top; y < bottom; y++) {
        for (let at = y * width + left, end = at + across; at < end; at++) {
          total += data[at]!;
          if (data[at]! > peak) peak = data[at]!;
        }
      }
      small.data[to++] = most ? peak : total / (across * (bottom - top));
    }
  }
  return small;
}

/** Each pixel becomes the most or the least of the square around it. */
export function spread(raster: Raster, radius: number, by: "most" | "least"): Raster {
  const { width, height } = raster;
  const sign = by === "most" ? 1 : -1;
  const pass = (from: Uint8Array, upright: boolean): Uint8Array => {
    const to = new Uint8Array(from.length);
    const step = upright ? width : 1;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const before = Math.min(radius, upright ? y : x);
        const after = Math.min(radius, upright ? height - 1 - y : width - 1 - x);
        let best = -255;
        for (let other = at - before * step; other <= at + after * step; other += step) {
          if (from[other]! * sign > best) best = from[other]! * sign;
        }
        to[at] = best * sign;
      }
    }
    return to;
  };
  return { ...raster, data: pass(pass(raster.data, false), true) };
}

function enlarged(small: Raster, cell: number, size: { width: number; height: number }): Raster {
  const large = blankRaster(size);
  const { width, data } = large;
  const position = (pixel: number, cells: number): number =>
    Math.round(256 * Math.max(0, Math.min(cells - 1, (pixel + 0.5) / cell - 0.5)));
  const columns = Int32Array.from({ length: width }, (_, x) => position(x, small.width));
  const row = new Int32Array(small.width + 1);
  for (let y = 0; y < large.height; y++) {
    const place = position(y, small.height);
    const upper = (place >> 8) * small.width;
    const lower = place & 255 ? upper + small.width : upper;
    for (let x = 0; x < small.width; x++) {
      row[x] = small.data[upper + x]! * (256 - (place & 255)) + small.data[lower + x]! * (place & 255);
    }
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const left = columns[x]! >> 8;
      const part = columns[x]! & 255;
      data[at] = (row[left]! * (256 - part) + row[left + 1]! * part) >> 16;
    }
  }
  return large;
}
