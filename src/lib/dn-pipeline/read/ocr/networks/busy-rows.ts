import type { Raster } from "../../picture/raster";

/** Rows this far apart are compared, so that a soft edge shows too. */
const STEP = 3;
/** A speck, and the wavering of an upright rule, change fewer pixels of a row than a letter does. */
const FEWEST_CHANGES = 5;
const MARGIN = 12;

/**
 * The rows of a grey picture that have something in or near them, in order, and as many more as make a
 * multiple of `unit`. Half of a delivery note is often bare paper, or the empty columns of its table.
 */
export function busyRows({ data, width, height }: Raster, unit: number): number[] {
  const kept = new Uint8Array(height);
  for (let y = 0; y + STEP < height; y++)
    if (isBusy(data, y * width, width)) kept.fill(1, Math.max(0, y - MARGIN), y + STEP + MARGIN);
  const rows = [...kept.keys()];
  const busy = rows.filter((y) => kept[y]);
  const spare = rows
    .filter((y) => !kept[y])
    .slice(0, Math.max(1, Math.ceil(busy.length / unit)) * unit - busy.length);
  return [...busy, ...spare].sort((a, b) => a - b);
}

function isBusy(data: Uint8Array, start: number, width: number): boolean {
  let changes = 0;
  for (let at = start; at < start + width && changes < FEWEST_CHANGES; at++) {
    const upper = data[at]!;
    const lower = data[at + STEP * width]!;
    // By over about 8% of the paper's brightness.
    if (Math.abs(upper - lower) * 24 > upper + lower) changes++;
  }
  return changes >= FEWEST_CHANGES;
}
