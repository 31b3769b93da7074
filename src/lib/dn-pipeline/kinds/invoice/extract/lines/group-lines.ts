/** Gives each row of text its place: in the line above it, in the line below, or as a caption over several. */
import { countLetters } from "../../../../layout/text/fold";
import { textOf } from "../../../../layout/tokens";
import type { Token } from "../../../../layout/types";
import { overlapX, rightOf } from "../../../../model/geometry";
import { bestOf } from "../../../../model/statistics";
import { descriptionIn, figureIn, type ClassifiedRow } from "./classify-rows";
import { wordsUnder } from "./line-figures";

export interface LineRows {
  kind: "line";
  /** The row with the amount. */
  priced: ClassifiedRow;
  rows: ClassifiedRow[];
}

/** A `caption` names the ticket or the order of the lines under it. A `loose` row belongs to nothing. */
export type Block = LineRows | { kind: "caption" | "subtotal" | "carried" | "loose"; rows: ClassifiedRow[] };

/** Where a line's description stands, if it is not on the row of its figures. */
type DescriptionPlace = "above" | "centred" | "below";

/** In letter heights: the widest step between two rows of one description. */
const WRAP_STEP = 1.75;

export const stepBetween = (upper: ClassifiedRow, lower: ClassifiedRow): number =>
  upper.table === lower.table ? (lower.row.y - upper.row.y) / upper.table.layout.size : Infinity;

/** `isCaption` and `isFootnote` tell the rows that name the lines under them, and the line above. */
export function groupLines(
  rows: ClassifiedRow[],
  isCaption: (row: ClassifiedRow) => boolean,
  isFootnote: (row: ClassifiedRow) => boolean,
): Block[] {
  const blocks: Block[] = [];
  const isCentred = rows.some(
    (row, at) =>
      row.kind === "line" &&
      rows[at - 1]?.kind === "text" &&
      stepBetween(rows[at - 1]!, row) < 0.9 &&
      descriptionIn(rows[at - 1]!).length > 0,
  );
  const place = isCentred ? "centred" : isDescribedBelow(rows, isCaption) ? "below" : "above";
  let gap: ClassifiedRow[] = [];
  let above: LineRows | undefined;

  const settle = (next?: ClassifiedRow): ClassifiedRow[] => {
    const lastCaption = gap.findLastIndex(isCaption);
    const start =
      next?.kind === "line" ? startOfLine(gap, lastCaption + 1, above?.rows.at(-1), next, place) : gap.length;
    for (const row of gap.slice(0, start)) {
      const last = blocks.at(-1);
      const isRunningOn = last?.kind === "caption" && stepBetween(last.rows.at(-1)!, row) <= WRAP_STEP;
      if (isCaption(row)) {
        blocks.push({ kind: "caption", rows: [row] });
        above = undefined;
      } else if (
        above &&
        (isFootnote(row) ? mayFootnote(above, row) : last === above && continues(above, row))
      )
        above.rows.push(row);
      else if (isRunningOn && !row.isTrailing) last.rows.push(row);
      else blocks.push({ kind: "loose", rows: [row] });
    }
    const own = gap.slice(start);
    gap = [];
    return own;
  };

  for (const row of rows) {
    if (row.kind === "text") {
      gap.push(row);
      continue;
    }
    const own = settle(row);
    if (row.kind === "line") blocks.push((above = { kind: "line", priced: row, rows: [...own, row] }));
    else blocks.push({ kind: row.kind, rows: [row] });
    if (row.kind === "subtotal") above = undefined;
  }
  settle();
  return blocks;
}

/** A line's last row may have gone over to the next page. */
const mayFootnote = (line: LineRows, row: ClassifiedRow): boolean =>
  !row.isTrailing || stepBetween(line.rows.at(-1)!, row) <= WRAP_STEP;

function continues({ rows, priced }: LineRows, row: ClassifiedRow): boolean {
  const { layout, roles } = row.table;
  const step = stepBetween(rows.at(-1)!, row);
  if (!row.isTrailing) return step < 2 * WRAP_STEP;
  const starts = priced.row.cells.map(({ at }) => at.x).concat(descriptionIn(priced)[0]?.at.x ?? []);
  const isAligned = starts.some((x) => row.row.at.x - x > -layout.size && row.row.at.x - x < 3 * layout.size);
  const isSentence = row.row.cells.some(
    ({ at }) => at.x < roles.amount.at.x - 10 * layout.size && rightOf(at) > roles.amount.at.x,
  );
  const isOverTotals = row.row.cells.some(
    ({ at, tokens }) => overlapX(at, roles.amount.at) > 0 && countLetters(textOf(tokens)) > 3,
  );
  return (
    step <= WRAP_STEP && isAligned && !isSentence && !isOverTotals && !(row.marker && row.marker !== "tax")
  );
}

const hasKey = (row: ClassifiedRow): boolean => wordsUnder([row], "position", "code", "date").length > 0;

/** Where, among the rows above a line's amount, its own rows start. */
function startOfLine(
  gap: ClassifiedRow[],
  floor: number,
  before: ClassifiedRow | undefined,
  priced: ClassifiedRow,
  place: DescriptionPlace,
): number {
  const isCentred = place === "centred";
  const rows = [...gap, priced];
  let first = gap.length;
  while (first > floor && stepBetween(rows[first - 1]!, rows[first]!) <= WRAP_STEP + 0.5) first--;
  const near = [...gap.keys()].slice(first);
  const lacks = (has: (row: ClassifiedRow) => boolean): number | undefined =>
    has(priced) ? undefined : near.findLast((at) => has(gap[at]!));
  const isBare = !hasWords(priced);
  const keyed =
    lacks((row) => figureIn(row, "quantity")?.place === "alone") ??
    lacks((row) => hasKey(row) && isOwnCell(descriptionIn(row), row));
  if (!isCentred && keyed !== undefined) return keyed;
  if (place === "below" || (!isCentred && !isBare)) return gap.length;

  const stepAbove = (at: number): number => {
    const upper = at ? rows[at - 1] : before;
    return upper && at >= floor + Number(floor > 0) ? stepBetween(upper, rows[at]!) : Infinity;
  };
  // Of equal steps, the lowest.
  const widest = bestOf([...near, gap.length], (at) => Math.min(stepAbove(at), 100) * 1.05 ** at)!;
  const hasWordsBelow = before?.kind === "text" && hasWords(before);
  return isBare && widest === gap.length && near.length && !hasWordsBelow ? gap.length - 1 : widest;
}

const isOwnCell = (tokens: Token[], { row }: ClassifiedRow): boolean =>
  row.cells.some((cell) => cell.tokens[0] === tokens[0]);

const hasWords = (row: ClassifiedRow): boolean => countLetters(textOf(descriptionIn(row))) > 2;

/** Whether the first line has its description under its figures, as all the others then have. */
function isDescribedBelow(rows: ClassifiedRow[], isCaption: (row: ClassifiedRow) => boolean): boolean {
  const first = rows.findIndex(({ kind }) => kind === "line");
  const [upper, line] = [rows[first - 1], rows[first]];
  return line !== undefined && !hasWords(line) && (!upper || isCaption(upper) || !hasWords(upper));
}
