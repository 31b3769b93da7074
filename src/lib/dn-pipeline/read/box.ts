import type { Box } from "./reading";

export interface Point {
  x: number;
  y: number;
}

export const rightOf = (box: Box): number => box.x + box.width;
export const bottomOf = (box: Box): number => box.y + box.height;
export const areaOf = (box: Box): number => box.width * box.height;

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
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
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return boxBetween(left, top, right, bottom);
}

export function unionOf(boxes: Box[]): Box {
  const ends: Point[] = [];
  for (const box of boxes) ends.push({ x: box.x, y: box.y }, { x: rightOf(box), y: bottomOf(box) });
  return boxAround(ends);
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
  const [x, y, right, bottom] = [box.x, box.y, rightOf(box), bottomOf(box)].map(Math.round);
  return intersection(boxBetween(x!, y!, right!, bottom!), frameOf(picture));
}

export function frameOf({ width, height }: { width: number; height: number }): Box {
  return { x: 0, y: 0, width, height };
}
