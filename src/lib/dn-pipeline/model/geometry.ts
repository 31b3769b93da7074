import type { Box } from "./page-reading";

export interface Point {
  x: number;
  y: number;
}

export const rightOf = (box: Box): number => box.x + box.width;
export const bottomOf = (box: Box): number => box.y + box.height;
export const centreX = (box: Box): number => box.x + box.width / 2;
export const centreY = (box: Box): number => box.y + box.height / 2;
export const areaOf = (box: Box): number => box.width * box.height;

export function centreOf(box: Box): Point {
  return { x: centreX(box), y: centreY(box) };
}

export function boxBetween(left: number, top: number, right: number, bottom: number): Box {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function cornersOf(box: Box): Point[] {
  const { x, y } = box;
  return [
    { x, y },
    { x, y: bottomOf(box) },
    { x: rightOf(box), y },
    { x: rightOf(box), y: bottomOf(box) },
  ];
}

export function boxAround(points: Point[]): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return boxBetween(left, top, right, bottom);
}

/** An empty box at the origin where there are none. */
export function unionOf(boxes: Box[]): Box {
  let left = Infinity;
  let top = Infinity;
  let farRight = -Infinity;
  let farBottom = -Infinity;
  for (const box of boxes) {
    left = Math.min(left, box.x);
    top = Math.min(top, box.y);
    farRight = Math.max(farRight, rightOf(box));
    farBottom = Math.max(farBottom, bottomOf(box));
  }
  return boxes.length
    ? { x: left, y: top, width: farRight - left, height: farBottom - top }
    : { x: 0, y: 0, width: 0, height: 0 };
}

export function grown(box: Box, byX: number, byY: number = byX): Box {
  return boxBetween(box.x - byX, box.y - byY, rightOf(box) + byX, bottomOf(box) + byY);
}

/** Has no area where the two do not meet. */
export function intersection(a: Box, b: Box): Box {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(0, Math.min(rightOf(a), rightOf(b)) - x),
    height: Math.max(0, Math.min(bottomOf(a), bottomOf(b)) - y),
  };
}

/** The share of `box` that lies inside `other`, from 0 to 1. */
export function shareInside(box: Box, other: Box): number {
  return areaOf(intersection(box, other)) / (areaOf(box) || 1);
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= rightOf(box) && y >= box.y && y <= bottomOf(box);
}

/** The whole pixels of a picture that a box covers. */
export function pixelsOf(box: Box, picture: { width: number; height: number }): Box {
  const { round } = Math;
  const whole = boxBetween(round(box.x), round(box.y), round(rightOf(box)), round(bottomOf(box)));
  return intersection(whole, frameOf(picture));
}

export function frameOf({ width, height }: { width: number; height: number }): Box {
  return { x: 0, y: 0, width, height };
}

/** Negative where there is a gap between them. */
export function overlapX(a: Box, b: Box): number {
  return Math.min(rightOf(a), rightOf(b)) - Math.max(a.x, b.x);
}

export function overlapY(a: Box, b: Box): number {
  return Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.y, b.y);
}

/** Whether two boxes share an edge or a centre, as the cells of one column do. */
export function linesUp(a: Box, b: Box, tolerance: number): boolean {
  return [(box: Box) => box.x, centreX, rightOf].some((edge) => Math.abs(edge(a) - edge(b)) <= tolerance);
}

/** Whether one is printed over the other, and does not merely touch it. */
export function overlaps(a: Box, b: Box): boolean {
  return overlapX(a, b) > 0 && overlapY(a, b) > 0.4 * Math.min(a.height, b.height);
}
