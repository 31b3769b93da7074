import type { Box } from "../../read/reading";
import type { ColumnRole } from "../languages/language";
import { vocabulary } from "../languages/vocabulary";
import { overlapX } from "../layout/geometry";
import { means } from "../layout/labels";
import type { Cell, Row } from "../layout/rows";
import type { Sheet } from "../layout/sheet";
import { keyOf, placeOf, type Token } from "../layout/tokens";
import { isUnit } from "./figure";

export interface Column {
  /** Null where its heading is in no language's list. */
  role: ColumnRole | null;
  tokens: Token[];
  at: Box;
}

/** A table's headings, which take the rows from `first` to `last`. */
export interface Heading {
  columns: Column[];
  first: number;
  last: number;
}

export const TEXT_ROLES: ColumnRole[] = ["description", "item", "code", "size"];
/** Those that may say what a note delivers, the surest first. */
export const QUANTITY_ROLES: ColumnRole[] = [
  "thisDelivery",
  "delivered",
  "quantity",
  "received",
  "weight",
  "packs",
  "ordered",
];
/** Where a heading has words of several roles, as "Qty / Ordered" over two lines has, the first of these decides. */
const PRECEDENCE: ColumnRole[] = [
  "previous",
  "toFollow",
  "perPack",
  "ordered",
  "thisDelivery",
  "delivered",
  "received",
  "tare",
  "weight",
  "packs",
  "quantity",
  "price",
  "description",
  "code",
  "size",
  "item",
  "unit",
  "other",
  "position",
];

export function hasRole(column: Column, roles: ColumnRole[]): boolean {
  return column.role !== null && roles.includes(column.role);
}

export function findHeadings(sheet: Sheet, taught: string[]): Heading[] {
  const headings: Heading[] = [];
  const { rows } = sheet;
  const signatures = new Set(
    sheet.labels
      .filter((label) => means(label, "signature") && label.cell === rows[label.cell.row]!.cells[0])
      .map((label) => label.cell.row),
  );
  for (let index = 0; index < rows.length; index++) {
    if (!isWordy(rows[index]!) || signatures.has(index)) continue;
    const own = segmentsOf(rows[index]!, sheet.scanned);
    if (!own.some((column) => column.role) || (own.length < 2 && !hasRole(own[0]!, TEXT_ROLES))) continue;
    let [first, last] = [index, index];
    while (last - index < 4 && continues(rows[last + 1], rows[last]!, own, sheet)) last++;
    const floor = (headings.at(-1)?.last ?? -1) + 1;
    while (first > floor && index - first < 2 && continues(rows[first - 1], rows[first]!, own, sheet))
      first--;
    const columns = stack(
      rows.slice(first, last + 1).map((row) => segmentsOf(row, sheet.scanned)),
      sheet.scanned,
    );
    for (const column of columns) if (taught.includes(keyOf(column.tokens))) column.role = "thisDelivery";
    if (!isTable(columns)) continue;
    headings.push({ columns, first, last });
    index = last;
  }
  return headings;
}

/** Headings hold no figures, though a ruled line among them may be read as a 1. */
function isWordy(row: Row): boolean {
  return (
    !row.tokens.some((token) => /^[02-9]$|\d{2}/.test(token.key) && !token.word.handwritten) &&
    (row.tokens.length > 3 || !row.tokens.some((token) => token.key === "1")) &&
    row.cells.every((cell) => cell.tokens.length <= 14)
  );
}

/** Whether a row is a further line of the headings next to it. */
function continues(row: Row | undefined, neighbour: Row, headings: Column[], sheet: Sheet): boolean {
  if (!row || !isWordy(row) || Math.abs(row.y - neighbour.y) > 1.6 * Math.max(row.size, neighbour.size))
    return false;
  const segments = segmentsOf(row, sheet.scanned);
  const known = segments.filter(
    (segment) => segment.role ?? segment.tokens.every((token) => isUnit(token.text)),
  );
  if (row.tokens.some((token) => token.key === "1") && known.length < segments.length) return false;
  const isClose = Math.abs(row.y - neighbour.y) < 0.9 * neighbour.size;
  const fits = segments.every(
    (segment) =>
      segment.tokens.length <= 3 &&
      headings.some((column) => overlapX(column.at, segment.at) > 0 && !hasRole(column, TEXT_ROLES)),
  );
  return isClose || fits || known.length * 2 >= segments.length;
}

function isTable(columns: Column[]): boolean {
  const known = columns.filter((column) => column.role);
  if (!columns.some((column) => hasRole(column, QUANTITY_ROLES))) return false;
  if (columns.some((column) => column.tokens.at(-1)!.text.endsWith(":")) && known.length < columns.length)
    return false;
  const knownWords = known.flatMap((column) => column.tokens).length;
  const isMostlyKnown = known.length * 2 >= columns.length || (known.length >= 3 && knownWords >= 3);
  return (
    isMostlyKnown &&
    (columns.some((column) => hasRole(column, TEXT_ROLES)) ||
      (known.length >= 3 &&
        known.length < columns.length &&
        known.some((column) => hasRole(column, ["thisDelivery", "delivered", "quantity"]))))
  );
}

function segmentsOf(row: Row, scanned: boolean): Column[] {
  return row.cells.flatMap((cell) => splitCell(cell, scanned));
}

/** Headings that stand close are one cell: "Quantity Details". Words of no known heading stay with the last. */
function splitCell({ tokens }: Cell, scanned: boolean): Column[] {
  const parts: { roles: ColumnRole[]; tokens: Token[]; strays: number }[] = [];
  for (let from = 0; from < tokens.length;) {
    const isHash = tokens[from]!.text === "#";
    const match = vocabulary().columns.match(tokens, from, scanned);
    const own = tokens.slice(from, from + (match?.length ?? 1));
    const role = match?.meanings[0];
    const last = parts.at(-1);
    const before = tokens[from - 1];
    const isJoined =
      before &&
      (/[/&(-]$|^(and|of|in|per|und|et|de|y|e|en)$/i.test(before.text) ||
        own[0]!.text.startsWith("(") ||
        before.word === own[0]!.word);
    const isItsUnit = role === "weight" && own.length === 1 && isUnit(own[0]!.text);
    if (
      last &&
      (!role || isJoined || isItsUnit || isHash || !last.roles.length || last.roles.includes(role))
    ) {
      last.tokens.push(...own);
      if (role && !(isItsUnit && last.roles.length)) last.roles.push(role);
      if (!role && own[0]!.key) last.strays++;
    } else parts.push({ roles: role ? [role] : [], tokens: own, strays: role ? 0 : 1 });
    from += own.length;
  }
  return parts
    .filter((part) => !/^1?$/.test(keyOf(part.tokens)))
    .map((part) => ({
      role: part.strays > 3 ? null : strongest(part.roles),
      tokens: part.tokens,
      at: placeOf(part.tokens),
    }));
}

function strongest(roles: (ColumnRole | null)[]): ColumnRole | null {
  return PRECEDENCE.find((role) => roles.includes(role)) ?? null;
}

/** Joins the lines of each heading. One that spans several, as "Quantity" over "Ordered" and "Delivered", is dropped. */
function stack(lines: Column[][], scanned: boolean): Column[] {
  const columns: Column[] = [];
  for (const line of lines.toReversed()) {
    const lower = [...columns];
    for (const segment of line) {
      const under = lower.filter(
        (column) => overlapX(column.at, segment.at) > 0.1 * Math.min(column.at.width, segment.at.width),
      );
      const [only] = under;
      if (!only) columns.push({ ...segment });
      if (!only || under.length > 1) continue;
      only.tokens = [...segment.tokens, ...only.tokens];
      only.at = placeOf(only.tokens);
      const whole = vocabulary().columns.match(only.tokens, 0, scanned);
      const isAside = isUnit(keyOf(only.tokens.slice(segment.tokens.length))) && segment.role;
      only.role =
        whole?.length === only.tokens.length
          ? whole.meanings[0]!
          : isAside
            ? segment.role
            : strongest([segment.role, only.role]);
    }
  }
  const sorted = columns.sort((a, b) => a.at.x - b.at.x);
  const spanning = new Set(
    lines
      .slice(0, -1)
      .flat()
      .map((segment) => segment.tokens[0]),
  );
  // A spanning heading may also stand over the gap between two.
  return sorted.filter(
    (column, at) =>
      !(
        column.role === "quantity" &&
        column.tokens.length === 1 &&
        spanning.has(column.tokens[0]) &&
        isBetweenCounts(sorted, at, lines.at(-1)!)
      ),
  );
}

function isBetweenCounts(columns: Column[], at: number, lowest: Column[]): boolean {
  const counts: ColumnRole[] = ["ordered", "delivered", "toFollow", "previous", "thisDelivery"];
  return [columns[at - 1], columns[at + 1]].every(
    (column) =>
      column && hasRole(column, counts) && lowest.some((each) => each.tokens[0] === column.tokens[0]),
  );
}
