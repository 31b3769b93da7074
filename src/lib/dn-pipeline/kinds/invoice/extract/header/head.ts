import { moneyFiguresIn } from "../../../../extract/money";
import { findLabels } from "../../../../layout/labels";
import type { PageLayout, PageRow, Token } from "../../../../layout/types";
import type { Lesson } from "../../../../model/lessons";
import { invoiceLabelsWith } from "./header-words";

/** The words of the first page that stand above its lines. */
export type Head = Set<Token>;

export const withInvoiceLabels = (layout: PageLayout, lessons: Lesson[]): PageLayout => ({
  ...layout,
  labels: findLabels(layout, invoiceLabelsWith(lessons)),
});

/** Whether a row reads as a line does: with a price and an amount, each in a cell of its own. */
function isPricedRow({ cells }: PageRow): boolean {
  const priced = cells.filter(
    ({ tokens }) => tokens.length <= 3 && moneyFiguresIn(tokens).some(({ form }) => form === "money"),
  );
  return priced.length > 1;
}

/** Where the table has not been read, the first priced row ends the head. */
export function headOf([first]: PageLayout[], inTable: Set<Token>): Head {
  const rows = first?.rows ?? [];
  const end = rows.findIndex((row) => (inTable.size ? inTable.has(row.tokens[0]!) : isPricedRow(row)));
  return new Set(rows.slice(0, end < 0 ? undefined : end).flatMap((row) => row.tokens));
}
