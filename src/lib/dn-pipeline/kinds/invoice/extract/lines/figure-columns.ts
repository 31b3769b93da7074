import { overlapX, unionOf } from "../../../../model/geometry";
import type { Box } from "../../../../model/page-reading";
import { bestOf } from "../../../../model/statistics";
import { FIGURE_ROLES, isAmong, type ColumnHeading } from "./column-headings";
import type { InvoiceColumnRole } from "./line-words";
import { isMoney, type RowFigure } from "./row-figures";

/** Figures that stand under one another. */
export interface FigureColumn {
  heading: ColumnHeading | null;
  role: InvoiceColumnRole | null;
  /** By the index of the row among those that were given. */
  figures: Map<number, RowFigure>;
  /** Around its first few figures. */
  at: Box;
  last: Box;
  /** False where each of its figures shares a cell with words, as the 1 of "Type 1" does. */
  standsAlone: boolean;
}

/** More than any table has. It bounds the search for the columns' roles. */
const MAX_COLUMNS = 24;
const FIGURES_IN_BOX = 3;

/**
 * The columns that the rows' figures make. They come from the figures' own places, so a heading that is
 * missing, unknown or out of line does not mix two of them.
 */
export function toFigureColumns(rows: RowFigure[][], headings: ColumnHeading[]): FigureColumn[] {
  const columns: FigureColumn[] = [];
  for (const place of ["alone", "edge", "inner"] as const)
    for (const [row, figures] of rows.entries())
      for (const figure of figures.filter((each) => each.place === place)) {
        const overlap = ({ at, last }: FigureColumn): number =>
          Math.max(overlapX(at, figure.at), overlapX(last, figure.at));
        const nearest = bestOf(
          columns.filter((column) => !column.figures.has(row)),
          overlap,
        );
        // Only a row of the table has a figure of its own among words. Elsewhere it is part of a sentence.
        if (place === "inner" && !figures.some((each) => each.place !== "inner" && isMoney(each))) continue;
        if (nearest && overlap(nearest) > (place === "inner" ? 0.8 * figure.at.width : 0)) {
          nearest.figures.set(row, figure);
          if (place !== "alone") continue;
          nearest.last = figure.at;
          if (nearest.figures.size <= FIGURES_IN_BOX && figures.length > 2)
            nearest.at = unionOf([nearest.at, figure.at]);
        } else if (columns.length < MAX_COLUMNS)
          columns.push({
            ...{ heading: null, role: null, at: figure.at, last: figure.at },
            figures: new Map([[row, figure]]),
            standsAlone: place === "alone",
          });
      }
  nameColumns(columns, headings);
  return columns.sort((one, other) => one.at.x - other.at.x);
}

function nameColumns(columns: FigureColumn[], headings: ColumnHeading[]): void {
  const firstRow = ({ figures }: FigureColumn): number => Math.min(...figures.keys());
  const isFree = (heading: ColumnHeading): boolean => !columns.some((column) => column.heading === heading);
  const name = (column: FigureColumn, heading: ColumnHeading): void =>
    void Object.assign(column, { heading, role: heading.role });
  // The totals and the summary of VAT come after the lines, and must not take their headings.
  const inOrder = columns.toSorted((one, other) => firstRow(one) - firstRow(other) || one.at.x - other.at.x);
  const start = Math.min(...columns.filter((column) => column.standsAlone).map(firstRow));
  for (const isEarly of [true, false]) {
    const some = inOrder.filter((column) => firstRow(column) <= start === isEarly);
    for (const column of some) {
      const over = bestOf(headings, ({ at }) => overlapX(at, column.at));
      if (over && overlapX(over.at, column.at) > 0 && (isFree(over) || !isAmong(over.role, FIGURE_ROLES)))
        name(column, over);
    }
    for (const column of some.filter(({ heading }) => !heading)) {
      const next = headings.findIndex(({ at }) => at.x > column.at.x);
      const [left, right] = next < 0 ? [headings.at(-1)] : [headings[next - 1], headings[next]];
      const isText = left !== undefined && isAmong(left.role, ["description", "item"]);
      if (left && isText && !column.standsAlone) name(column, left);
      // A heading that is set to the left may stand well clear of figures that are set to the right.
      else if (left && isFree(left) && !isText && !isAmong(left.role, ["date", "unit"])) name(column, left);
      else if (right && isFree(right) && overlapX(right.at, column.at) > -4 * column.at.height)
        name(column, right);
    }
  }
}
