import { centreX, overlapX } from "../model/geometry";
import type { PageRow, Token } from "./types";

const HEADING = /^(tick|ticked|check|checked|chk|ok|geprueft|gepruft|controle|visto)$/;
const RING = /^[0OoD()[\]]{1,2}$/;
/** The share by which the heights of a reader's boxes vary for one printed shape. */
const HEIGHT_TOLERANCE = 0.2;

/**
 * The empty boxes of a column for ticks, which a reader takes for noughts. Print repeats one shape down the
 * column, so a nought that has no twin stays.
 */
export function emptyTickBoxes(rows: PageRow[]): Token[] {
  const alone = rows.flatMap((row) => row.cells).flatMap(({ tokens }) => (tokens.length === 1 ? tokens : []));
  return rows
    .flatMap(({ cells, tokens }) => (cells.length > 2 ? tokens.filter(({ key }) => HEADING.test(key)) : []))
    .flatMap(({ at: heading }) => {
      const rings = alone.filter(
        ({ text, at }) => RING.test(text) && at.y > heading.y && overlapX(at, heading) > 0,
      );
      const isTwin = ({ at }: Token, other: Token): boolean =>
        at !== other.at &&
        Math.abs(at.height - other.at.height) < HEIGHT_TOLERANCE * at.height &&
        Math.abs(centreX(at) - centreX(other.at)) < at.height / 2;
      // A column of noughts reads as noughts throughout.
      const isShape = rings.some(({ text, second = text }) => text !== "0" || second !== "0");
      return isShape ? rings.filter((ring) => rings.some((other) => isTwin(ring, other))) : [];
    });
}
