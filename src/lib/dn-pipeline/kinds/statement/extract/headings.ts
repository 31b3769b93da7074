import { levelBoxOf } from "../../../layout/tokens";
import type { PageCell, Token } from "../../../layout/types";
import { bottomOf, overlapX } from "../../../model/geometry";
import type { Box } from "../../../model/page-reading";
import { bestOf } from "../../../model/statistics";
import type { ParsedRow } from "./parse-row";
import { headingPhrases, type HeadingRole } from "./words";

export interface Heading {
  /** Null for words that we do not know, which still keep their column from its neighbours. */
  role: HeadingRole | null;
  at: Box;
}

const MONEY_ROLES = new Set<HeadingRole | null>([
  "amount",
  "debit",
  "credit",
  "paid",
  "outstanding",
  "balance",
]);
const NAMING_ROLES = new Set<HeadingRole | null>(["date", "number", "reference"]);

export const headsMoney = ({ role }: Heading): boolean => MONEY_ROLES.has(role);
export const headsName = ({ role }: Heading): boolean => NAMING_ROLES.has(role);

const hasNoFigures = (row: ParsedRow): boolean => row.amounts.length + row.dates.length === 0;

/** The cells of a row that may be the other line of two-line headings. */
function secondLine(row: ParsedRow, other: ParsedRow | undefined): PageCell[] {
  if (!other || !hasNoFigures(other)) return [];
  const [upper, lower] = [row, other].map(({ cells }) => cells[0]!.at).sort((a, b) => a.y - b.y);
  return lower!.y - bottomOf(upper!) < 0.8 * row.layout.size ? other.cells : [];
}

function headingsIn(tokens: Token[]): Heading[] {
  const phrases = tokens.length <= 8 ? headingPhrases(tokens) : [];
  if (phrases.length === 0) return [{ role: null, at: levelBoxOf(tokens) }];
  return phrases.map(({ meaning, tokens: own }) => ({ role: meaning, at: levelBoxOf(own) }));
}

/** The headings of a table of entries, from left to right, where the row at this place holds them. */
export function headingsAt(rows: ParsedRow[], at: number): Heading[] | null {
  const row = rows[at]!;
  if (!hasNoFigures(row) || row.cells.length < 2) return null;
  const own = row.cells.flatMap(({ tokens }) => headingsIn(tokens));
  if (own.filter(({ role }) => role).length < Math.max(2, own.length / 2)) return null;

  const [above, below] = [secondLine(row, rows[at - 1]), secondLine(row, rows[at + 1])];
  const stacked = row.cells.flatMap((cell) => {
    const over = (cells: PageCell[]): Token[] =>
      cells.find(({ at }) => overlapX(at, cell.at) > 0)?.tokens ?? [];
    const whole = [
      [...over(above), ...cell.tokens],
      [...cell.tokens, ...over(below)],
    ].find(
      (tokens) =>
        tokens.length > cell.tokens.length && headingPhrases(tokens)[0]?.tokens.length === tokens.length,
    );
    return headingsIn(whole ?? cell.tokens);
  });
  const beside = [...above, ...below]
    .filter((other) => row.cells.every((cell) => overlapX(cell.at, other.at) <= 0))
    .flatMap(({ tokens }) => headingsIn(tokens));
  const headings = [...stacked, ...beside].sort((a, b) => a.at.x - b.at.x);
  return headings.some(headsMoney) && headings.some(headsName) ? headings : null;
}

export function roleOver(headings: Heading[], box: Box): HeadingRole | null {
  return bestOf(headings, ({ at }) => overlapX(at, box))?.role ?? null;
}
