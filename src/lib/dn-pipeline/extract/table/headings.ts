import { hasMeaning } from "../../layout/labels";
import { vocabulary } from "../../layout/languages/vocabulary";
import { mentions, opensWith } from "../../layout/markers";
import { hasDigit } from "../../layout/text/fold";
import { isHandwritten, keyOf } from "../../layout/tokens";
import type { PageCell, PageRow, PageLayout, Token } from "../../layout/types";
import { overlapX } from "../../model/geometry";
import { hasRole, QUANTITY_ROLES, TEXT_ROLES, toColumns, type TableColumn } from "./columns";
import { figureIn, isUnit } from "../lines/figure";

/** A table's headings, which take the rows from `first` to `last`. */
export interface TableHeading {
  columns: TableColumn[];
  first: number;
  last: number;
}

export function findHeadings(layout: PageLayout, taught: string[]): TableHeading[] {
  const headings: TableHeading[] = [];
  const { rows } = layout;
  const signatures = new Set(
    layout.labels
      .filter((label) => hasMeaning(label, "signature") && label.cell === rows[label.cell.row]!.cells[0])
      .map((label) => label.cell.row),
  );
  for (let index = 0; index < rows.length; index++) {
    if (!hasNoFigures(rows[index]!) || signatures.has(index)) continue;
    const own = toColumns([rows[index]!], layout.scanned);
    if (
      !own.some((column) => column.role) ||
      (own.length < 2 && own[0]!.role !== "description") ||
      isUndeliveredCaption(rows[index]!)
    )
      continue;
    let [first, last] = [index, index];
    while (last - index < 4 && continuesHeading(rows[last + 1], rows[last]!, own, layout)) last++;
    const floor = (headings.at(-1)?.last ?? -1) + 1;
    while (first > floor && index - first < 2 && continuesHeading(rows[first - 1], rows[first]!, own, layout))
      first--;
    const columns = toColumns(rows.slice(first, last + 1), layout.scanned);
    for (const column of columns)
      if (taught.includes(keyOf(column.tokens)))
        Object.assign(column, { role: "thisDelivery", isTaught: true });
    columns.push(...unheadedColumns(columns, rows.slice(last + 1, last + 4)));
    if (!isTable(columns.sort((a, b) => a.at.x - b.at.x))) continue;
    headings.push({ columns, first, last });
    index = last;
  }
  return headings;
}

/** Headings hold no figures, though a ruled line or a speck among them may be read as a digit. */
function hasNoFigures({ tokens, cells }: PageRow): boolean {
  const figures = tokens.filter((token) => /^\d$|\d{2}/.test(token.key) && !token.word.handwritten);
  const isSpeck = ({ key, word }: Token): boolean =>
    key.length === 1 && word.confidence < 1 && (key === "1" || word.second !== word.text);
  return (
    figures.every(isSpeck) &&
    figures.length * 3 < tokens.length &&
    cells.every((cell) => cell.tokens.length <= 14)
  );
}

/** Whether a row is a further line of the headings next to it. */
function continuesHeading(
  row: PageRow | undefined,
  neighbour: PageRow,
  headings: TableColumn[],
  layout: PageLayout,
): boolean {
  if (!row || !hasNoFigures(row)) return false;
  const step = Math.abs(row.y - neighbour.y) / Math.max(row.size, neighbour.size);
  if (step > 2.4) return false;
  const segments = toColumns([row], layout.scanned);
  // A line printer spaces its headings as widely as its lines.
  if (step > 1.6)
    return (
      segments.length > 1 &&
      segments.every(
        (segment) =>
          segment.tokens.length === 1 &&
          headings.some((column) => overlapX(column.at, segment.at) > 0 && !hasRole(column, TEXT_ROLES)),
      ) &&
      row.y > neighbour.y &&
      segments.some((segment) => hasRole(segment, QUANTITY_ROLES))
    );
  const known = segments.filter(
    (segment) => segment.role ?? segment.tokens.every((token) => isUnit(token.text)),
  );
  const isCaption =
    row.y < neighbour.y &&
    row.cells.length === 1 &&
    row.tokens.length > 1 &&
    row.at.x < neighbour.cells[0]!.at.x + 4 * row.size;
  if (isCaption) return false;
  if (row.tokens.some((token) => /^\d$/.test(token.key)) && known.length < segments.length) return false;
  const isClose = Math.abs(row.y - neighbour.y) < 0.9 * neighbour.size;
  // Alone under "Description", these words head the first lines.
  const headsLines =
    row.y > neighbour.y &&
    row.cells.length === 1 &&
    headings.some((column) => column.role === "description" && overlapX(column.at, row.at) > 0) &&
    !segments.every((segment) => hasRole(segment, TEXT_ROLES));
  if (headsLines && !isClose) return false;
  const fits = segments.every(
    (segment) =>
      segment.tokens.length <= 3 &&
      headings.some((column) => overlapX(column.at, segment.at) > 0 && !hasRole(column, TEXT_ROLES)),
  );
  return isClose || fits || known.length * 2 >= segments.length;
}

function isTable(columns: TableColumn[]): boolean {
  const known = columns.filter((column) => column.role);
  if (!columns.some((column) => hasRole(column, QUANTITY_ROLES))) return false;
  if (columns.some((column) => column.tokens.at(-1)?.text.endsWith(":")) && known.length < columns.length)
    return false;
  const knownWords = known.flatMap((column) => column.tokens).length;
  const hasBoth =
    known.some((column) => hasRole(column, ["description", "item"])) &&
    columns.every((column) => column.tokens.length <= 3);
  const isMostlyKnown =
    hasBoth || known.length * 2 >= columns.length || (known.length >= 3 && knownWords >= 3);
  return (
    isMostlyKnown &&
    (columns.some((column) => hasRole(column, TEXT_ROLES)) ||
      ((known.length >= 3 || known.some((column) => hasRole(column, ["position", "unit"]))) &&
        known.length < columns.length &&
        known.some((column) => hasRole(column, ["thisDelivery", "delivered", "quantity"]))))
  );
}

/**
 * Finds columns of figures with no heading, as where OCR missed one. A single such column is the quantity, if
 * no heading names a quantity.
 */
function unheadedColumns(columns: TableColumn[], body: PageRow[]): TableColumn[] {
  const start = columns.find((column) => hasRole(column, TEXT_ROLES))?.at.x;
  const rows = body.filter((row) => row.cells.length > 1).slice(0, 2);
  if (start === undefined || !rows.length) return [];
  const isFree = (cell: PageCell): boolean =>
    figureIn(cell.tokens)?.rest.length === 0 &&
    !isHandwritten(cell.tokens) &&
    !/^0\d|^\d{5}/.test(cell.tokens[0]!.text) &&
    columns.every((column) => overlapX(column.at, cell.at) < -1.5 * cell.at.height);
  // A heading that is centred over a wide column has no figure under it either.
  const vacant = columns.filter(
    (column) =>
      !hasRole(column, TEXT_ROLES) &&
      column.role !== "other" &&
      !rows.some((row) => row.cells.some((cell) => overlapX(column.at, cell.at) > -1.5 * cell.at.height)),
  );
  const free = rows[0]!.cells.filter(
    (cell) => cell.at.x > start && cell !== rows[0]!.cells[0] && isFree(cell),
  );
  if (vacant.length) return [];
  const isQuantity =
    free.length === 1 &&
    columns.every((column) => column.role && !hasRole(column, QUANTITY_ROLES)) &&
    columns.some((column) => vocabulary().columns.get(keyOf(column.tokens)).includes("description"));
  return free.map((cell) => ({ role: isQuantity ? "quantity" : null, tokens: [], at: cell.at }));
}

/** "Items to follow:" over a table of its own. */
export function isUndeliveredCaption({ cells, tokens }: PageRow): boolean {
  if (cells.length > 1 || hasDigit(keyOf(tokens))) return false;
  const isShort = tokens.length <= 8 && !/^(no|nil|none|nothing)$/.test(tokens[0]!.key);
  return opensWith(tokens, "notDelivered") || (isShort && mentions(tokens, "notDelivered"));
}
