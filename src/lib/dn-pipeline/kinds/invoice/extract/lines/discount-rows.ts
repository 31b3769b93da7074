import { figureIn, type ClassifiedRow } from "./classify-rows";
import type { Block } from "./group-lines";
import { mentionsMarker } from "./row-markers";

/** A line and its discounts. */
const MAX_ROWS = 5;

/**
 * Some print a line at its list price, then its discounts, then its net, each on a row. Gives, by the row of such a
 * line's first amount, those further rows with the net last.
 */
export function findDiscountRows(blocks: Block[]): Map<ClassifiedRow, ClassifiedRow[]> {
  const found = new Map<ClassifiedRow, ClassifiedRow[]>();
  const lineCount = blocks.filter(({ kind }) => kind === "line").length;
  for (const [at, { kind, rows }] of blocks.entries()) {
    const adds = kind === "subtotal" ? rows[0]!.adds : 0;
    if (adds < 2 || adds > Math.min(at, MAX_ROWS)) continue;
    const [goods, ...discounts] = blocks.slice(at - adds, at);
    if (goods?.kind !== "line" || goods.priced.table !== rows[0]!.table) continue;
    const isNegative = (row: ClassifiedRow): boolean => figureIn(row, "amount")!.isNegative;
    const isDiscount = (block: Block): boolean =>
      block.kind === "line" &&
      isNegative(block.priced) !== isNegative(goods.priced) &&
      mentionsMarker(block.priced.row.tokens, "discount");
    // Under an invoice's only line, it is the invoice's discount and total.
    const isOnlyLine = lineCount === adds;
    const isCounted = goods.rows.some((row) => figureIn(row, "quantity"));
    if (isCounted && discounts.every(isDiscount) && !isOnlyLine)
      found.set(goods.priced, [...discounts.flatMap((block) => block.rows), rows[0]!]);
  }
  return found;
}
