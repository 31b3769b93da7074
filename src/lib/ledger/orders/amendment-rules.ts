/** What may change on an order, whether by import or by hand. */
import { isZero } from "../model/amounts";
import type { LedgerChange } from "../storage/change";
import { referenceKey } from "../model/identity";
import type { AgreedLine, AgreedOrder, Day, Decimal, OrderDetails } from "../model/types";
import { priceOn } from "./prices";
import { sameUnit } from "../items/units";

export const MAX_ORDER_LINES = 5000;

/** A line with no cost code is stored without the field, as in format 11, so that it does not seem to have changed. */
export function dropEmptyCostCode<Line extends Pick<AgreedLine, "costCode">>(line: Line): Line {
  const { costCode, ...others } = line;
  return costCode ? line : (others as Line);
}

export function blankLine(line: number): AgreedLine {
  return {
    line,
    itemCode: null,
    description: "",
    ordered: null,
    unit: null,
    prices: [],
    conversions: [],
    closed: false,
    opening: "0",
    account: null,
    siteId: null,
  };
}

/**
 * A line's prices with one that holds from a day on. A line's first real price holds from the start,
 * since there is no earlier one for older notes to take.
 */
export function withPrice(
  prices: AgreedLine["prices"],
  unitPrice: Decimal | null,
  from: Day,
): AgreedLine["prices"] {
  if (prices.every((price) => isZero(price.unitPrice ?? "0"))) return [{ from: null, unitPrice }];
  if (priceOn({ prices }, from) === unitPrice) return prices;
  return [...prices.filter((price) => price.from !== from), { from, unitPrice }].sort((a, b) =>
    (a.from ?? "").localeCompare(b.from ?? ""),
  );
}

export const hasReceipts = (order: OrderDetails): boolean =>
  order.version > 0 || order.lines.some((line) => !isZero(line.opening));

export interface AmendmentProblem {
  field: "supplier" | "currency" | "line" | "unit" | "itemCode";
  line?: number;
  cause: string;
}

/** The changes that would alter the meaning of a receipt, each with whether there is one yet. */
function* redefinitions(before: OrderDetails, after: AgreedOrder): Generator<[AmendmentProblem, boolean]> {
  const received = hasReceipts(before);
  const kept = `${before.number} has deliveries, so its`;
  if (after.supplierId !== before.supplierId)
    yield [{ field: "supplier", cause: `${kept} supplier cannot change.` }, received];
  if (after.currency !== before.currency)
    yield [{ field: "currency", cause: `${kept} currency cannot change from ${before.currency}.` }, received];

  const lines = new Map(after.lines.map((line) => [line.line, line]));
  for (const { line, unit, itemCode, description, received: quantity } of before.lines) {
    const now = lines.get(line);
    const delivered = !isZero(quantity);
    const has = `Line ${line} of ${before.number} has deliveries`;
    if (!now)
      yield [{ field: "line", line, cause: `${kept} lines stay. Close line ${line} instead.` }, received];
    if (unit && now && !sameUnit(unit, now.unit ?? ""))
      yield [
        { field: "unit", line, cause: `${has} in ${unit}. Close it, and put the new unit on a new line.` },
        delivered,
      ];
    // The same words under a new code are the same item.
    const isReworded = referenceKey(description) !== referenceKey(now?.description ?? "");
    if (itemCode && now?.itemCode && referenceKey(itemCode) !== referenceKey(now.itemCode) && isReworded)
      yield [
        {
          field: "itemCode",
          line,
          cause: `${has} of ${itemCode}. Close it, and put the new item on a new line.`,
        },
        delivered,
      ];
  }
}

/** Why the order may not be amended so. Where only a posting could forbid it, it keeps postings out. */
export function amendmentProblems(
  change: LedgerChange,
  before: OrderDetails,
  after: AgreedOrder,
): AmendmentProblem[] {
  const found = [...redefinitions(before, after)];
  if (found.length > 0) change.excludePostings();
  return found.filter(([, forbidden]) => forbidden).map(([objection]) => objection);
}

/** Two orders are one where the supplier and the number's letters and digits agree. */
export const orderKey = (order: { supplierId: string; number: string }): string =>
  `${order.supplierId}:${referenceKey(order.number)}`;
