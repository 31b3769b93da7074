/** A remittance slip repeats a statement's figures, so it is cut off before they are read. */
import { levelBoxOf } from "../../../layout/tokens";
import type { PageLayout } from "../../../layout/types";
import { centreX, rightOf } from "../../../model/geometry";
import { headingsAt, headsMoney, headsName } from "./headings";
import { isReference, parseRow, type ParsedRow } from "./parse-row";
import { slipPhrases } from "./words";

/** Where a row of headings starts again, after its amounts. */
function restartOfHeadings(rows: ParsedRow[], at: number): number | null {
  const headings = headingsAt(rows, at) ?? [];
  const firstMoney = headings.findIndex(headsMoney);
  const again = headings.findIndex((heading, place) => place > firstMoney && headsName(heading));
  const isRepeat = headings.slice(0, firstMoney).some(headsName) && headings.slice(again).some(headsMoney);
  return again > 0 && isRepeat ? (rightOf(headings[again - 1]!.at) + 3 * headings[again]!.at.x) / 4 : null;
}

/** Where a row prints its date or its reference again, after an amount. */
function restartOfEntry({ amounts, dates, words }: ParsedRow): number | null {
  const [first, last] = [amounts[0], amounts.at(-1)];
  if (!first || !last) return null;
  const names = [...dates.flatMap(({ tokens }) => tokens), ...words].filter(isReference);
  const before = new Set(names.filter(({ at }) => at.x < first.at.x).map(({ key }) => key));
  const again = names.find(({ at, key }) => at.x > first.at.x && at.x < last.at.x && before.has(key));
  return again ? again.at.x - again.at.height : null;
}

/** Where a slip's title stands to the right of all the table's headings. */
function startByTitle(rows: ParsedRow[], at: number): number[] {
  const last = headingsAt(rows, at)?.findLast(headsMoney);
  if (!last) return [];
  const titles = rows.flatMap(({ words }) => slipPhrases(words)).map(({ tokens }) => tokens[0]!.at.x);
  return titles
    .filter((x) => x > rightOf(last.at) + 2 * last.at.height)
    .map((x) => (x + rightOf(last.at)) / 2);
}

function sideSlipStart(rows: ParsedRow[]): number {
  const byHeadings = rows.flatMap((_, at) => restartOfHeadings(rows, at) ?? []);
  const byEntries = rows.flatMap((row) => restartOfEntry(row) ?? []);
  const entryCount = rows.filter(({ dates, amounts }) => dates.length && amounts.length).length;
  const byTitle = rows.flatMap((row, at) =>
    rows[at + 1]?.amounts.length && row.cells.length > 3 ? startByTitle(rows, at) : [],
  );
  return Math.min(...byHeadings, ...byTitle, ...(2 * byEntries.length >= entryCount ? byEntries : []));
}

/** The page's rows, without a slip at their right. */
export function rowsBesideSlip(layout: PageLayout): ParsedRow[] {
  const rows = layout.rows.map(({ cells }) => parseRow(layout, cells));
  const start = sideSlipStart(rows);
  if (start === Infinity) return rows;
  return rows.flatMap((row) => {
    const cells = row.cells.flatMap((cell) => {
      const tokens = cell.tokens.filter(({ at }) => centreX(at) < start);
      return tokens.length ? { ...cell, tokens, at: levelBoxOf(tokens) } : [];
    });
    return cells.length ? parseRow(layout, cells) : [];
  });
}

/** Whether a slip starts here. A payment that is called a remittance has figures in its row. */
export function startsSlip({ dates, amounts, cells }: ParsedRow): boolean {
  return (
    (dates.length === 0 || amounts.length === 0) &&
    cells.some(({ tokens }) =>
      slipPhrases(tokens).some((phrase) => phrase.tokens.length > 1 || tokens.length === 1),
    )
  );
}
