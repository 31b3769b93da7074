import { boxAround, type Point } from "../box";
import type { Blob } from "../picture/blobs";
import { bestOf } from "../statistics";

/** A short stroke down and a long one up to the right, each nearly straight. A V has equal arms. */
export function isTickPath(path: Point[]): boolean {
  if (path.length < 3) return false;
  const fromLeft = path[0]!.x < path.at(-1)!.x ? path : path.toReversed();
  const [start, end] = [fromLeft[0]!, fromLeft.at(-1)!];
  const foot = bestOf(fromLeft, ({ y }) => y)!;
  const { width, height } = boxAround(path);
  const [down, up] = [foot.y - start.y, foot.y - end.y];
  const armsFit = down > height * 0.14 && down < up * 0.72 && up > height * 0.85;
  const footFits = foot.x - start.x > width * 0.1 && foot.x - start.x < width * 0.52;
  const strays = fromLeft.some((point) => {
    const tip = point.x < foot.x ? start : end;
    const [dx, dy] = [tip.x - foot.x, tip.y - foot.y];
    return Math.abs(dx * (point.y - foot.y) - dy * (point.x - foot.x)) / Math.hypot(dx, dy) > height * 0.17;
  });
  return armsFit && footFits && !strays && width > height * 0.55 && width < height * 2.6;
}

export function isTick({ box, runs, area }: Blob, textHeight: number): boolean {
  if (box.height < textHeight * 0.6 || box.height > textHeight * 4 || box.width < textHeight * 0.6)
    return false;
  if (area > box.width * box.height * 0.42) return false;
  const columns = Array.from({ length: box.width }, () => ({ top: Infinity, bottom: 0, count: 0 }));
  for (const { y, left, right } of runs) {
    for (const column of columns.slice(left - box.x, right - box.x)) {
      Object.assign(column, {
        top: Math.min(column.top, y),
        bottom: Math.max(column.bottom, y),
        count: column.count + 1,
      });
    }
  }
  // No part of a tick lies above another, and none is upright, as parts of letters and digits do.
  const unlike = columns.filter(
    ({ top, bottom, count }) => bottom - top > count + 1 || count > box.height * 0.6,
  );
  if (unlike.length > box.width * 0.08) return false;
  return isTickPath(columns.map(({ top, bottom }, x) => ({ x, y: (top + bottom) / 2 })));
}
