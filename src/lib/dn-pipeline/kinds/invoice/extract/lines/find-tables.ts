import type { DecimalMark } from "@/lib/ledger";
import { findBorders, splitRow } from "../../../../extract/table/grid";
import type { TableColumn } from "../../../../extract/table/columns";
import { countLetters } from "../../../../layout/text/fold";
import { keyOf, textOf } from "../../../../layout/tokens";
import type { PageLayout, PageRow, Token } from "../../../../layout/types";
import { overlapX, rightOf, unionOf } from "../../../../model/geometry";
import { bestOf, sum } from "../../../../model/statistics";
import {
  FIGURE_ROLES,
  findHeadingRows,
  hasHeading,
  headingRowsAt,
  isAmong,
  type ColumnHeading,
} from "./column-headings";
import { chooseRoles, type ColumnRoles } from "./column-roles";
import { toFigureColumns, type FigureColumn } from "./figure-columns";
import { TOLERANCE, workOut } from "./line-arithmetic";
import { figuresIn, isMoney, type RowFigure } from "./row-figures";
import { sumMarkerOf, type SumMarker } from "./row-markers";

/** The rows under one set of headings, as far as the next set or the foot of the page. */
export interface InvoiceTable {
  layout: PageLayout;
  headings: ColumnHeading[];
  headingTokens: Token[];
  roles: ColumnRoles;
  /** The headings over the descriptions. */
  described: ColumnHeading[];
  rows: LineTableRow[];
}

export interface LineTableRow {
  table: InvoiceTable;
  row: PageRow;
  /** Those that stand in a column of figures. */
  figures: Map<FigureColumn, RowFigure>;
  /** All of them, with those in its wording. */
  allFigures: RowFigure[];
  /** Its other words under each of the table's headings. */
  parts: Token[][];
  marker: SumMarker | null;
}

/** In letter heights: the widest step from a row to the next of the same table. */
export const ROW_REACH = 3.2;

/** Each table of lines, in reading order. A page with no headings takes those of the page before. */
export function findTables(layouts: PageLayout[], mark: DecimalMark): InvoiceTable[] {
  const tables: InvoiceTable[] = [];
  const headed = layouts.map(findHeadingRows);
  for (const [page, layout] of layouts.entries()) {
    const figures = layout.rows.map((row) => figuresIn(row, mark));
    const before = tables.length;
    for (const [at, { headings, first, last }] of headed[page]!.entries()) {
      if (tables[0] && !isSameKind(headings, tables[0].headings)) continue;
      const table = toTable(layout, figures, headings, last + 1, headed[page]![at + 1]?.first);
      if (!table) continue;
      table.headingTokens = layout.rows.slice(first, last + 1).flatMap(({ tokens }) => tokens);
      tables.push(table);
    }
    const isAhead = tables.length === 0 && headed.slice(page + 1).some((each) => each.length);
    if (tables.length === before && !isAhead) tables.push(...unheadedTable(layout, figures, tables.at(-1)));
  }
  return tables;
}

/** After the lines come other tables with descriptions and amounts, such as the VAT's and the payments'. */
function isSameKind(headings: ColumnHeading[], first: ColumnHeading[]): boolean {
  const same = headings.filter(({ role, tokens }) =>
    first.some((other) => (role ? other.role === role : keyOf(other.tokens) === keyOf(tokens))),
  );
  return hasHeading(headings, "quantity") || same.length >= 0.75 * Math.max(first.length, headings.length);
}

function unheadedTable(layout: PageLayout, figures: RowFigure[][], previous?: InvoiceTable): InvoiceTable[] {
  const { rows } = layout;
  const scale = previous ? layout.reading.width / previous.layout.reading.width : 1;
  const edge = previous && rightOf(previous.roles.amount.at) * scale;
  const isInColumn = (row: number, right: number): boolean =>
    figures[row]!.some((each) => isMoney(each) && Math.abs(rightOf(each.at) - right) < 3 * layout.size);
  const isLine = (row: number): boolean =>
    !sumMarkerOf(rows[row]!) && multipliesOut(figures[row]!, edge !== undefined && isInColumn(row, edge));
  let start = rows.findIndex((_, row) => isLine(row));
  if (start < 0) start = previous ? firstCarriedOn(previous, layout, (row) => isInColumn(row, edge!)) : -1;
  if (start < 0 && !previous) start = firstOfSum(layout, figures);
  if (start < 0) return [];

  const last = figures[start]!.findLast(isMoney)!;
  const firstLine = start;
  const isNear = (row: number): boolean => rows[row + 1]!.y - rows[row]!.y < ROW_REACH * layout.size;
  const isHeadings = (row: number): boolean =>
    rows[row]!.cells.length > 1 &&
    !/\d\d/.test(textOf(rows[row]!.tokens)) &&
    rows[row]!.cells.some(({ at }) => overlapX(at, last.at) > -3 * layout.size);
  // The lines above, which do not multiply out, and the captions over them.
  for (let row = start - 1; row >= 0 && isNear(row) && !isHeadings(row); row--) {
    const hasAmount = isInColumn(row, rightOf(last.at));
    if (hasAmount ? sumMarkerOf(rows[row]!) === "total" : rightOf(rows[row]!.at) > last.at.x) break;
    if (!hasAmount && start - row > 2) break;
    if (hasAmount || /\d{3}/.test(textOf(rows[row]!.tokens))) start = row;
  }
  const own = start > 0 && isHeadings(start - 1) ? start - 1 : -1;
  const shift = edge !== undefined && layout.scanned ? offsetFrom(figures[firstLine]!, edge) : 0;
  const headings = previous
    ? previous.headings.map((heading) => ({
        ...heading,
        at: { ...heading.at, x: heading.at.x * scale + shift, width: heading.at.width * scale },
      }))
    : (own >= 0 && headingRowsAt(layout, own, 0)?.headings) ||
      columnsOfCells(
        rows.filter((row, at) => at >= start && isInColumn(at, rightOf(last.at)) && !sumMarkerOf(row)),
      );
  const table = toTable(layout, figures, headings, start);
  if (table && own >= 0) table.headingTokens = rows[own]!.tokens;
  return table ? [table] : [];
}

/** How far a scan's page lies to the right of the one before. */
function offsetFrom(figures: RowFigure[], edge: number): number {
  return bestOf(
    figures.map(({ at }) => rightOf(at) - edge),
    (offset) => -Math.abs(offset),
  )!;
}

/** Whether two of a row's figures make a later one. One of something proves a line only in a known column. */
export function multipliesOut(all: RowFigure[], isInColumn: boolean): boolean {
  const figures = all.filter(({ place }) => place !== "inner").slice(-8);
  const plain = figures.filter(({ isPercent }) => !isPercent);
  return plain.some(
    (amount, end) =>
      isMoney(amount) &&
      plain.slice(0, end).some((price) =>
        plain.slice(0, end).some((quantity) => {
          if (price === quantity || !price.decimals || quantity.hasCurrency) return false;
          const others = figures.filter((each) => ![amount, price, quantity].includes(each));
          const working = workOut({
            ...{ quantity: quantity.size, price: price.size, priceDecimals: 0, amount: amount.size },
            percents: others.flatMap(({ size, chained }) => (size < 100 ? [size, ...chained] : [])),
            priceBases: [
              price.per ?? 1,
              ...others.map(({ size }) => size).filter((size) => /^10+$/.test(`${size}`)),
            ],
            ...{ reductions: [], durations: [] },
          });
          return working !== null && (isInColumn || quantity.size !== 1 || price.place === "alone");
        }),
      ),
  );
}

/** The first amount of a page that goes on with a table which the page before left open. */
function firstCarriedOn(
  previous: InvoiceTable,
  layout: PageLayout,
  hasAmount: (row: number) => boolean,
): number {
  const last = previous.rows.findLast(({ figures }) => figures.has(previous.roles.amount));
  const isClosed = previous.rows.some(({ marker }) => marker === "tax") || last?.marker === "total";
  return isClosed ? -1 : layout.rows.findIndex((row, at) => hasAmount(at) && sumMarkerOf(row) !== "total");
}

/** The first of some amounts that add up to a total under them, as on an invoice that was typed as a letter. */
function firstOfSum(layout: PageLayout, figures: RowFigure[][]): number {
  const startOfSum = (end: number): number => {
    const total = figures[end]!.findLast(isMoney);
    let rest = total?.size ?? 0;
    for (let at = end - 1; total && at >= 0; at--) {
      const amount = figures[at]!.findLast(isMoney);
      const marker = sumMarkerOf(layout.rows[at]!);
      if (!amount || overlapX(amount.at, total.at) < -layout.size || marker === "total") continue;
      rest -= amount.isNegative === total.isNegative ? amount.size : -amount.size;
      if (Math.abs(rest) >= TOLERANCE / 2 || marker) continue;
      // It may itself be a subtotal, under a caption that is not known.
      const earlier = startOfSum(at);
      return earlier < 0 ? at : earlier;
    }
    return -1;
  };
  for (const [end, row] of layout.rows.entries()) {
    const start = sumMarkerOf(row) === "total" ? startOfSum(end) : -1;
    if (start >= 0) return start;
  }
  return -1;
}

/** Stands in for headings: a nameless one over each stack of cells. */
function columnsOfCells(rows: PageRow[]): ColumnHeading[] {
  const columns: ColumnHeading[] = [];
  const most = Math.max(...rows.map(({ cells }) => cells.length));
  const full = rows.filter(({ cells }) => cells.length === most).slice(0, 5);
  for (const { at } of full.flatMap(({ cells }) => cells).sort((one, other) => one.at.x - other.at.x)) {
    const last = columns.at(-1);
    if (last && overlapX(last.at, at) > 0) last.at = unionOf([last.at, at]);
    else columns.push({ role: null, tokens: [], at });
  }
  return columns;
}

/** "Charge" or "Goods" heads the wording where it comes first, and the first line has no figure under it. */
function findWordingHeading([first, ...rest]: ColumnHeading[], figures: RowFigure[]): void {
  if (!first || !isAmong(first.role, ["amount", "net"]) || hasHeading(rest, "description", "item")) return;
  if (!figures.some(({ place, at }) => place === "alone" && overlapX(at, first.at) > 0))
    first.role = "description";
}

function toTable(
  layout: PageLayout,
  pageFigures: RowFigure[][],
  headings: ColumnHeading[],
  from: number,
  end?: number,
): InvoiceTable | null {
  const [body, figures] = [layout.rows.slice(from, end), pageFigures.slice(from, end)];
  const markers = body.map(sumMarkerOf);
  const priced = [...body.keys()].filter((row) => figures[row]!.some(({ place }) => place === "alone"));
  findWordingHeading(headings, figures[priced[0]!] ?? []);
  const columns = toFigureColumns(figures, headings);
  const closing = priced.findIndex((row, at) => at > 0 && markers[row] === "tax");
  const likely = priced
    .slice(0, closing < 0 ? undefined : closing)
    .filter(
      (row) =>
        !markers[row] ||
        (markers[row] === "total" &&
          figures[row]!.filter(({ isPercent }) => !isPercent).length > 2 &&
          body[row]!.cells.length > 3),
    );
  const sample = likely.length ? likely : priced.slice(0, 1);
  const roles = chooseRoles(columns, sample);
  if (!roles) return null;

  const isChosen = (column: FigureColumn): boolean =>
    [roles.quantity, roles.price, roles.amount].includes(column);
  const isOfFigures = (column: FigureColumn): boolean =>
    isChosen(column) ||
    isAmong(column.role, FIGURE_ROLES) ||
    (column.role === null &&
      column.standsAlone &&
      [...column.figures.values()].some((each) => each.decimals > 0 || each.isPercent || each.size < 1000));
  const kept = columns.filter(isOfFigures);
  const grid = headings.map((heading): TableColumn => ({
    ...heading,
    role: isAmong(heading.role, ["description", "item"])
      ? "description"
      : kept.some((column) => column.heading === heading)
        ? "quantity"
        : "other",
  }));
  const borders = findBorders(
    grid,
    sample.map((row) => body[row]!),
  );
  const table: InvoiceTable = { layout, headings, headingTokens: [], roles, described: [], rows: [] };
  table.rows = body.map((row, at): LineTableRow => {
    const own = kept.flatMap((column): [FigureColumn, RowFigure][] => {
      const figure = column.figures.get(at);
      const isInSentence =
        figure?.place !== "alone" &&
        !roles.amount.figures.has(at) &&
        column.standsAlone &&
        figures[at]!.length < 3;
      const isStray =
        column === roles.amount &&
        (figure?.isPercent || (figure?.place !== "alone" && figure && !isMoney(figure)));
      // A size in a description may stand over a figure of the VAT summary.
      const isOfWording = figure?.place !== "alone" && column.role === null && !isChosen(column);
      return figure && !isInSentence && !isStray && !isOfWording ? [[column, figure]] : [];
    });
    const taken = new Set(own.flatMap(([, figure]) => figure.tokens));
    const parts = splitRow(row, grid, borders).map((part) => part.filter((token) => !taken.has(token)));
    return { table, row, figures: new Map(own), allFigures: figures[at]!, parts, marker: markers[at]! };
  });
  table.described = describingHeadings(table, sample);
  return table;
}

/** Those that say so, or else the one over the most words. */
function describingHeadings({ headings, rows }: InvoiceTable, sample: number[]): ColumnHeading[] {
  const lettersUnder = (heading: ColumnHeading): number =>
    sum(sample.map((row) => countLetters(textOf(rows[row]!.parts[headings.indexOf(heading)]!))));
  const named = headings.filter(({ role }) => role === "description");
  if (named.length) return named;
  const items = headings.filter(({ role }) => role === "item");
  const others = headings.filter(({ role }) => role === null || role === "code");
  const widest = bestOf(
    [...items, ...others],
    (heading) => lettersUnder(heading) * (heading.role === "item" ? 3 : 1),
  );
  return widest ? [widest] : [];
}
