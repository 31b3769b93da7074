/** Says which rows of the tables are lines, which are sums of lines, and where the lines end. */
import { countLetters } from "../../../../layout/text/fold";
import { textOf } from "../../../../layout/tokens";
import type { Token } from "../../../../layout/types";
import { rightOf } from "../../../../model/geometry";
import { isAmong } from "./column-headings";
import { ROW_REACH, type LineTableRow, type InvoiceTable } from "./find-tables";
import { lineFigures } from "./line-figures";
import type { RowFigure } from "./row-figures";

export interface ClassifiedRow extends LineTableRow {
  /** A `line` has an amount of its own, which may be 0. `text` has none. */
  kind: "line" | "subtotal" | "carried" | "text";
  /** For a subtotal or an amount carried: how many of the lines before it it adds up, or 0 where it fits none. */
  adds: number;
  /** Whether it comes after its table's last line, and so may be no part of the table. */
  isTrailing: boolean;
}

/** The running totals of the lines, in pence. */
class Sums {
  private readonly totals = [0];
  /** The count of lines before each total that a subtotal may start from. */
  private readonly starts = new Map([[0, 0]]);

  get count(): number {
    return this.totals.length - 1;
  }

  add(pence: number): void {
    this.totals.push(this.totals.at(-1)! + pence);
  }

  /** A subtotal may start here: at a page, a caption or another subtotal. */
  mark(): void {
    this.starts.set(this.totals.at(-1)!, this.count);
  }

  /** How many of the last lines add up to this, with either sign. */
  linesIn(pence: number): number {
    const total = this.totals.at(-1)!;
    const start = this.starts.get(total - pence) ?? this.starts.get(total + pence);
    return start === undefined ? 0 : this.count - start;
  }

  total(): number {
    return this.totals.at(-1)!;
  }
}

export const figureIn = (row: LineTableRow, role: "quantity" | "price" | "amount"): RowFigure | null => {
  const column = row.table.roles[role];
  return (column && row.figures.get(column)) ?? null;
};

function penceOf(row: LineTableRow): number {
  const { size, isNegative } = figureIn(row, "amount")!;
  return Math.round(size * 100) * (isNegative ? -1 : 1);
}

/** The rows of all tables, each as far as its last line and the rows close under that. */
export function classifyRows(tables: InvoiceTable[]): ClassifiedRow[] {
  const sums = new Sums();
  return tables.flatMap((table) => classifyTable(table, sums));
}

function classifyTable({ rows, layout }: InvoiceTable, sums: Sums): ClassifiedRow[] {
  const classified: ClassifiedRow[] = [];
  const keep = (row: LineTableRow, kind: ClassifiedRow["kind"], adds = 0): void => {
    classified.push({ ...row, kind, adds, isTrailing: false });
    if (kind === "line") sums.add(penceOf(row));
    else sums.mark();
  };
  const isPriced = rows.map((row, at) => isPricedLine(row, rows[at - 1]));
  const firstPriced = isPriced.indexOf(true);
  const tax = rows.findIndex((row, at) => at > firstPriced && isTax(row) && !isPriced[at]);
  const lastPriced = isPriced.lastIndexOf(true, tax);
  let openTo = lastPriced;
  let isClosed = false;
  sums.mark();
  for (const [at, row] of rows.entries()) {
    if (!figureIn(row, "amount")) {
      keep(row, "text");
      if (row.marker && row.row.cells.length > 1 && at > openTo && sums.count) isClosed = true;
      continue;
    }
    if (at === tax && sums.count) break;
    const adds = sums.linesIn(penceOf(row));
    const hasCount = figureIn(row, "quantity") !== null || figureIn(row, "price") !== null;
    const isSum = isPriced[at]
      ? row.marker === "total" && adds > 0
      : (row.marker === "total" && (adds > 0 || !hasCount || !startsAsLine(row))) ||
        (!startsAsLine(row) && adds > 0) ||
        (!hasCount && adds > 1 && (at > openTo || isPriced[at - 1] === true));
    if (row.marker === "carried" && !isPriced[at]) keep(row, "carried", adds);
    else if (isSum) keep(row, "subtotal", adds);
    else if (at <= openTo || (!isClosed && (startsAsLine(row) || !sums.count))) keep(row, "line");
    else {
      openTo = endOfGroup(rows, at, sums.total());
      if (openTo < at) break;
      keep(row, "line");
    }
    if (classified.at(-1)!.kind !== "line")
      isClosed = at > openTo && classified.some(({ kind }) => kind === "line");
  }

  let end = classified.findLastIndex(({ kind }) => kind === "line") + 1;
  for (; end > 0 && end < classified.length; end++) {
    const row = classified[end]!;
    if (row.kind === "text" && row.row.y - classified[end - 1]!.row.y > ROW_REACH * layout.size) break;
    row.isTrailing = true;
  }
  const carried = classified.slice(end).filter(({ kind }) => kind === "carried");
  return [...classified.slice(0, end), ...carried];
}

const isTax = (row: LineTableRow): boolean =>
  row.marker === "tax" &&
  figureIn(row, "amount") !== null &&
  !(figureIn(row, "quantity") && startsAsLine(row));

/** Whether its figures multiply out, or it has all that a line has. */
function isPricedLine(row: LineTableRow, above: LineTableRow | undefined): boolean {
  if (!figureIn(row, "amount")) return false;
  // The amount may stand a row lower than the quantity and the price.
  if (!figureIn(row, "price"))
    return (
      above !== undefined &&
      !row.marker &&
      !figureIn(above, "amount") &&
      figureIn(above, "price") !== null &&
      lineFigures([above, row], row, []).working !== null
    );
  const { working, quantity } = lineFigures([row], row, []);
  if (!quantity) return false;
  return (
    working?.fit === "exact" ||
    (!row.marker &&
      !quantity.isPercent &&
      startsAsLine(row) &&
      quantity.place === "alone" &&
      !figureIn(row, "price")!.isPercent)
  );
}

/** The words under the headings of the descriptions. */
export function descriptionIn({ table, parts }: LineTableRow): Token[] {
  return table.described.flatMap((heading) => parts[table.headings.indexOf(heading)]!);
}

/** Whether the caption of its amount stands where a line's does. Those of the totals stand further to the right. */
function startsAsLine(row: LineTableRow): boolean {
  const { table, parts } = row;
  const amount = figureIn(row, "amount")!;
  const words = new Set(parts.flat());
  const captions = row.row.cells.filter(
    ({ tokens, at }) =>
      at.x < amount.at.x && countLetters(textOf(tokens.filter((token) => words.has(token)))) > 2,
  );
  const hasCount = figureIn(row, "quantity") !== null || figureIn(row, "price") !== null;
  const start = (hasCount ? captions[0] : captions.at(-1))?.tokens.find((token) => words.has(token));
  // The description may stand on the row above.
  if (!start)
    return figureIn(row, "quantity") !== null && (figureIn(row, "price") !== null || !table.roles.price);
  const column = parts.findIndex((part) => part.includes(start));
  const heading = table.headings[column]!;
  if (table.described.includes(heading)) return start.at.x < rightOf(heading.at) + 2 * table.layout.size;
  const isLeftOfText = table.described.some((other) => other.at.x > heading.at.x);
  return isLeftOfText || (hasCount && isAmong(heading.role, ["item", "code", "note", "date"]));
}

/** The last of the rows from `from` on that a total under them shows to be lines, or -1 where there is none. */
function endOfGroup(rows: LineTableRow[], from: number, before: number): number {
  let [pence, last] = [0, -1];
  for (let at = from; at < rows.length; at++) {
    const row = rows[at]!;
    if (!figureIn(row, "amount")) continue;
    if (row.marker === "total") return [pence, before + pence].includes(penceOf(row)) ? last : -1;
    if (row.marker || !startsAsLine(row)) break;
    [pence, last] = [pence + penceOf(row), at];
  }
  return -1;
}
