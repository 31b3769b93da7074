import { dateDoubt, priceDateDoubt, type DateContext } from "../model/date-rule";
import type { AgreedOrder, Day } from "../model/types";
import type { ImportOptions } from "./importer";
import type { OrderField } from "./order-rows";
import type { ImportRow } from "./rows";

/** Reports an implausible date on its row, unless the person has confirmed the file's dates. */
function reportDoubt<Field extends string>(
  row: ImportRow<Field>,
  field: Field,
  doubt: string | null,
  { confirmDates }: ImportOptions,
): void {
  if (doubt && !confirmDates)
    row.reportProblem(field, `${doubt} Correct it, or confirm the file's dates.`, "confirmDates");
}

export function judgeDate<Field extends string>(
  row: ImportRow<Field>,
  field: Field,
  day: Day,
  context: DateContext,
  options: ImportOptions,
): void {
  reportDoubt(row, field, dateDoubt(day, context), options);
}

/** Judges the price dates that a file brings to an order. Those that the order has already stand. */
export function judgePriceDates(
  row: ImportRow<OrderField>,
  before: AgreedOrder,
  after: AgreedOrder,
  options: ImportOptions,
): void {
  const daysOf = ({ lines }: AgreedOrder): Set<Day> =>
    new Set(lines.flatMap(({ prices }) => prices.flatMap(({ from }) => from ?? [])));
  const known = daysOf(before);
  for (const day of daysOf(after))
    if (!known.has(day)) reportDoubt(row, "priceFrom", priceDateDoubt(day), options);
}
