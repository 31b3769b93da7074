import type { Box } from "../../read/reading";

export const right = (box: Box): number => box.x + box.width;
export const bottom = (box: Box): number => box.y + box.height;
export const centreX = (box: Box): number => box.x + box.width / 2;
export const centreY = (box: Box): number => box.y + box.height / 2;

/** Negative where there is a gap between them. */
export function overlapX(a: Box, b: Box): number {
  return Math.min(right(a), right(b)) - Math.max(a.x, b.x);
}

export function overlapY(a: Box, b: Box): number {
  return Math.min(bottom(a), bottom(b)) - Math.max(a.y, b.y);
}

export function union(boxes: Box[]): Box {
  let [left, top, farRight, farBottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    left = Math.min(left, box.x);
    top = Math.min(top, box.y);
    farRight = Math.max(farRight, right(box));
    farBottom = Math.max(farBottom, bottom(box));
  }
  return boxes.length
    ? { x: left, y: top, width: farRight - left, height: farBottom - top }
    : { x: 0, y: 0, width: 0, height: 0 };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

/** The item with the highest score; the first of equals. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let [winner, top]: [T | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const value = score(item);
    if (value > top) [winner, top] = [item, value];
  }
  return winner;
}

/** Whether two boxes share an edge or a centre, as the cells of one column do. */
export function linesUp(a: Box, b: Box, tolerance: number): boolean {
  return [(box: Box) => box.x, centreX, right].some((edge) => Math.abs(edge(a) - edge(b)) <= tolerance);
}

/** Whether one is printed over the other, and does not merely touch it. */
export function overlaps(a: Box, b: Box): boolean {
  return overlapX(a, b) > 0 && overlapY(a, b) > 0.4 * Math.min(a.height, b.height);
}
