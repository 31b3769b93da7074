import { levelBoxOf } from "../../../layout/tokens";
import { rightOf } from "../../../model/geometry";
import { median } from "../../../model/statistics";
import { roleOver } from "./headings";
import type { PrintedAmount } from "./parse-row";
import type { EntryRow } from "./table";
import type { HeadingRole } from "./words";

export interface AmountColumn {
  role: HeadingRole | null;
  /** For each entry. */
  amounts: (PrintedAmount | undefined)[];
}

/** Every way of adding the columns up is tried, which takes three times as long for each. */
const MAX_COLUMNS = 7;

/** The entries' columns of amounts, from left to right. */
export function findAmountColumns(entries: EntryRow[]): AmountColumn[] {
  // Scanned pages differ in size and margin, so places are shares of the width, from where the page's dates start.
  const marginOf = (layout: EntryRow["layout"]): number =>
    median(
      entries.flatMap((row) =>
        row.layout === layout && row.dates[0] ? levelBoxOf(row.dates[0].tokens).x : [],
      ),
    );
  const layouts = new Set(entries.map(({ layout }) => layout));
  const margins = new Map([...layouts].map((layout) => [layout, layout.scanned ? marginOf(layout) : 0]));
  const placed = entries.flatMap(({ amounts, layout, headings }, row) =>
    amounts.map((amount) => {
      const share = (x: number): number => (x - margins.get(layout)!) / layout.reading.width;
      const role = roleOver(headings, amount.at);
      return { amount, row, role, left: share(amount.at.x), right: share(rightOf(amount.at)) };
    }),
  );

  const groups: (typeof placed)[] = [];
  let edge = -Infinity;
  for (const each of placed.sort((a, b) => a.left - b.left)) {
    if (each.left > edge) groups.push([]);
    groups.at(-1)!.push(each);
    edge = Math.max(edge, each.right);
  }
  return groups.slice(-MAX_COLUMNS).map((group) => {
    const byRow = new Map(group.map(({ row, amount }) => [row, amount]));
    return { role: group[group.length >> 1]!.role, amounts: entries.map((_, row) => byRow.get(row)) };
  });
}
