import { isUnit } from "../../../../extract/lines/figure";
import { levelBoxOf } from "../../../../layout/tokens";
import type { PageLayout, PageRow, Token } from "../../../../layout/types";
import { overlapX, rightOf } from "../../../../model/geometry";
import type { Box } from "../../../../model/page-reading";
import { bestOf } from "../../../../model/statistics";
import { columnWords, type InvoiceColumnRole } from "./line-words";

export interface ColumnHeading {
  /** Null where the heading is not in the vocabulary. */
  role: InvoiceColumnRole | null;
  tokens: Token[];
  at: Box;
}

/** A table's headings, which take the page's rows from `first` to `last`. */
export interface HeadingRows {
  headings: ColumnHeading[];
  first: number;
  last: number;
}

const MONEY_ROLES: InvoiceColumnRole[] = ["price", "net", "amount", "gross"];
export const FIGURE_ROLES: InvoiceColumnRole[] = [
  ...MONEY_ROLES,
  ...(["quantity", "otherQuantity", "discount", "vat", "per", "weeks", "days"] as const),
];
/** Where the lines of one heading have several roles, the first of these decides. */
const PRECEDENCE: InvoiceColumnRole[] = [
  ...(["otherQuantity", "discount", "description", "date", "note", "order", "quantity", "price"] as const),
  ...(["gross", "net", "vat", "amount", "code", "item", "job", "per", "unit"] as const),
];

export const isAmong = (role: InvoiceColumnRole | null, roles: InvoiceColumnRole[]): boolean =>
  role !== null && roles.includes(role);

export const hasHeading = (headings: ColumnHeading[], ...roles: InvoiceColumnRole[]): boolean =>
  headings.some(({ role }) => isAmong(role, roles));

/** The headings of each table on the page that names goods and money. A summary of VAT names no goods. */
export function findHeadingRows(layout: PageLayout): HeadingRows[] {
  const found: HeadingRows[] = [];
  for (let index = 0; index < layout.rows.length; index++) {
    const rows = headingRowsAt(layout, index, (found.at(-1)?.last ?? -1) + 1);
    if (!rows) continue;
    const { headings } = rows;
    const known = headings.filter(({ role }) => role);
    const namesGoods =
      hasHeading(known, "description", "item", "quantity") ||
      (hasHeading(known, "note") && hasHeading(known, "price"));
    const words = (some: ColumnHeading[]): number => some.flatMap(({ tokens }) => tokens).length;
    const isProse = layout.rows[index]!.cells.length === 1 && known.length < 3;
    if (
      !namesGoods ||
      !hasHeading(known, ...MONEY_ROLES) ||
      isProse ||
      words(headings) > 3.5 * known.length + 2
    )
      continue;
    found.push(rows);
    index = rows.last;
  }
  return found;
}

/** The headings that this row would make with the rows next to it, from `floor` down. */
export function headingRowsAt(layout: PageLayout, index: number, floor: number): HeadingRows | null {
  const { rows, scanned } = layout;
  if (!hasNoFigures(rows[index]!)) return null;
  const own = headingsIn(rows[index]!, scanned);
  if (own.length < 2 || !own.some(({ role }) => role)) return null;
  const continues = (row: PageRow | undefined, neighbour: PageRow): boolean => {
    if (!row || !hasNoFigures(row)) return false;
    const step = Math.abs(row.y - neighbour.y) / Math.max(row.size, neighbour.size);
    if (step > 2.3) return false;
    const parts = headingsIn(row, scanned);
    const isOverFigures = ({ at, tokens }: ColumnHeading): boolean =>
      tokens.length <= 3 &&
      own.some((other) => overlapX(other.at, at) > 0 && !isAmong(other.role, ["description", "item"]));
    const known = parts.filter(({ role, tokens }) => role && tokens.length <= 4);
    if (step > 1.7) return parts.length > 1 && known.length === parts.length;
    return step < 0.9 || parts.every(isOverFigures) || (parts.length > 1 && known.length * 2 >= parts.length);
  };
  let [first, last] = [index, index];
  while (last - index < 4 && continues(rows[last + 1], rows[last]!)) last++;
  while (first > floor && index - first < 2 && continues(rows[first - 1], rows[first]!)) first--;
  const lines = rows.slice(first, last + 1).map((row) => headingsIn(row, scanned));
  return { headings: stack(lines, scanned), first, last };
}

/** A heading may name a rate or a price's basis: "VAT 20%", "per 100". */
function hasNoFigures({ tokens }: PageRow): boolean {
  return (
    tokens.length <= 40 &&
    tokens.every(({ text }) => !/\d\d|\d[.,]\d/.test(text) || /%\)?$|(^|\D)1[.,]?000?\)?$/.test(text))
  );
}

/** Headings that are printed close together share a cell, so each cell is cut into its known phrases. */
function headingsIn(row: PageRow, scanned: boolean): ColumnHeading[] {
  return row.cells
    .flatMap(({ tokens }) => splitAtGaps(tokens))
    .flatMap((tokens) => {
      const parts: Omit<ColumnHeading, "at">[] = [];
      for (let from = 0; from < tokens.length;) {
        const match = columnWords().match(tokens, from, scanned);
        const own = tokens.slice(from, from + (match?.length ?? 1));
        const role = match?.meanings[0] ?? null;
        const last = parts.at(-1);
        if (last && belongsTo(last, own, role)) {
          last.tokens.push(...own);
          if (!last.role || !own[0]!.text.startsWith("(")) last.role = strongest(last.role, role);
        } else parts.push({ role, tokens: own });
        from += own.length;
      }
      return parts.map((part) => ({ ...part, at: levelBoxOf(part.tokens) }));
    });
}

function splitAtGaps(tokens: Token[]): Token[][] {
  const runs: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    const last = tokens[at - 1];
    const letterWidth = last ? (last.at.width + token.at.width) / (last.text.length + token.text.length) : 0;
    if (last && token.at.x - rightOf(last.at) < 1.3 * letterWidth) runs.at(-1)!.push(token);
    else runs.push([token]);
  }
  return runs;
}

function belongsTo(last: Omit<ColumnHeading, "at">, own: Token[], role: InvoiceColumnRole | null): boolean {
  const [before, first] = [last.tokens.at(-1)!, own[0]!];
  if (before.word === first.word || /[/&(-]$/.test(before.text) || /^[(/[]/.test(first.text) || !first.key)
    return true;
  if ((!before.key && !last.role) || /^(and|und|et|y|en)$/.test(before.key)) return true;
  if (last.role && role) return false;
  // An unknown word beside a column of figures may head a column of its own.
  return (
    !isAmong(last.role ?? role, FIGURE_ROLES) || isUnit(first.text) || /^([A-Z]{3}|\d+%?)$/.test(first.text)
  );
}

function strongest(...roles: (InvoiceColumnRole | null)[]): InvoiceColumnRole | null {
  return PRECEDENCE.find((role) => roles.includes(role)) ?? roles.find((role) => role) ?? null;
}

/** Joins the lines of each heading, such as "Net" over "Value". */
function stack(lines: ColumnHeading[][], scanned: boolean): ColumnHeading[] {
  const headings: ColumnHeading[] = [];
  for (const line of lines) {
    const upper = [...headings];
    for (const part of line) {
      const over = bestOf(upper, ({ at }) => overlapX(at, part.at));
      if (!over || overlapX(over.at, part.at) <= 0) {
        headings.push(part);
        continue;
      }
      upper.splice(upper.indexOf(over), 1);
      over.tokens = [...over.tokens, ...part.tokens];
      over.at = levelBoxOf(over.tokens);
      const whole = columnWords().match(over.tokens, 0, scanned);
      const isWhole = whole && over.tokens.slice(whole.length).every(({ key }) => !key);
      over.role = isWhole ? whole.meanings[0]! : strongest(over.role, part.role);
    }
  }
  return headings.sort((one, other) => one.at.x - other.at.x);
}
