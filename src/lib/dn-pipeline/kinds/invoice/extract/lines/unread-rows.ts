/** Doubts about the rows of a table that became no line, and about rows that a scan may have lost. */
import { notUnderstood } from "../../../../extract/lines/raw-line";
import { mentions } from "../../../../layout/markers";
import { boxOf } from "../../../../layout/tokens";
import type { Doubt } from "../../../../model/fields";
import { bottomOf, boxBetween, rightOf } from "../../../../model/geometry";
import { median } from "../../../../model/statistics";
import { figureIn, type ClassifiedRow } from "./classify-rows";
import { multipliesOut, type LineTableRow } from "./find-tables";
import { stepBetween, type Block } from "./group-lines";
import type { PrintedLine } from "./printed-line";
import { mentionsMarker } from "./row-markers";

const doubtOf = ({ table, row }: LineTableRow): Doubt => notUnderstood(table.layout, row.tokens);

export function unreadRows(blocks: Block[], lines: PrintedLine[]): { doubts: Doubt[]; doubtsOfSum: Doubt[] } {
  const taken = new Set(lines.flatMap(({ quantity, price }) => [quantity, price]));
  const isLost = (row: ClassifiedRow, { kind }: Block): boolean => {
    const quantity = figureIn(row, "quantity");
    if (row.kind !== "text" || (row.isTrailing && kind === "loose")) return false;
    const isCounted =
      quantity?.place === "alone" && quantity.size > 0 && !quantity.isPercent && !taken.has(quantity);
    return isCounted && !row.marker && !mentionsMarker(row.row.tokens, "notCharged");
  };
  const warns = ({ kind, rows }: Block): boolean =>
    kind === "caption" && rows.some(({ row }) => mentions(row.tokens, "fault"));
  const isWrongSum = ({ kind, rows: [row] }: Block, at: number): boolean =>
    (kind === "carried" || (kind === "subtotal" && !row!.isTrailing)) &&
    row!.adds === 0 &&
    figureIn(row!, "amount")!.size > 0 &&
    at < lastLine;
  const lastLine = blocks.findLastIndex(({ kind }) => kind === "line");
  return {
    doubts: [
      ...blocks.flatMap((block) =>
        block.rows.filter((row) => isLost(row, block) || warns(block)).map(doubtOf),
      ),
      ...strayLines(blocks),
      ...lostCaptions(blocks),
    ],
    doubtsOfSum: blocks.filter(isWrongSum).map(({ rows: [row] }) => ({
      ...doubtOf(row!),
      message: "The lines above do not add up to this amount.",
    })),
  };
}

/**
 * Rows whose figures multiply out, and stand out of their columns. The totals could take such an amount for a charge,
 * and the sum would then hold without its quantity.
 */
function strayLines(blocks: Block[]): Doubt[] {
  const lines = blocks.filter(({ kind }) => kind === "line").flatMap(({ rows }) => rows);
  const read = new Set(
    lines.filter((row) => figureIn(row, "quantity") ?? figureIn(row, "amount")).map(({ row }) => row),
  );
  const isStray = ({ row, marker, allFigures }: LineTableRow): boolean => {
    const figures = allFigures.filter(({ place, size }) => place === "alone" && size !== 1);
    return !read.has(row) && !marker && figures.length > 2 && multipliesOut(figures, false);
  };
  return [...new Set(lines.map(({ table }) => table))].flatMap(({ rows }) =>
    rows.filter(isStray).map(doubtOf),
  );
}

/** On a scan, room for a caption between two lines. The sum would not miss it, and the lines would be the last ticket's. */
function lostCaptions(blocks: Block[]): Doubt[] {
  const pairs = blocks.slice(1).flatMap((block, at) => {
    const [upper, lower] = [blocks[at]!.rows.at(-1)!, block.rows[0]!];
    const step = stepBetween(upper, lower);
    return Number.isFinite(step) ? { upper, lower, step, kinds: `${blocks[at]!.kind} ${block.kind}` } : [];
  });
  const usual = (kinds: string): number =>
    median(pairs.filter((pair) => pair.kinds === kinds).map(({ step }) => step));
  const withCaption = usual("line caption") + usual("caption line");
  if (!usual("caption line")) return [];
  const reach = usual("line caption") ? 0.8 * withCaption : 1.7 * withCaption;
  return pairs
    .filter(({ kinds, step, lower }) => kinds === "line line" && step > reach && lower.table.layout.scanned)
    .map(({ upper, lower }) => {
      const [above, below] = [boxOf(upper.row.tokens), boxOf(lower.row.tokens)];
      return {
        reason: "row_not_understood",
        message: "A row may have been lost here, such as a note number.",
        page: lower.table.layout.page,
        box: boxBetween(below.x, bottomOf(above), rightOf(below), Math.max(below.y, bottomOf(above))),
      };
    });
}
