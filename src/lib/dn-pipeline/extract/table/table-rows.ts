import { hasMeaning } from "../../layout/labels";
import type { ColumnRole } from "../../layout/languages/language";
import { opensWith } from "../../layout/markers";
import { countLetters, hasDigit } from "../../layout/text/fold";
import { levelBoxOf, textOf } from "../../layout/tokens";
import type { PageRow, PageLayout, Token } from "../../layout/types";
import { overlapX } from "../../model/geometry";
import type { Box } from "../../model/page-reading";
import type { TableColumn } from "./columns";
import { figureIn, isUnit, type Figure } from "../lines/figure";

/** The index of the column that holds each value, or -1 where there is none. */
export interface ColumnIndexes {
  quantity: number;
  /** False where the quantity is only what was ordered. */
  isSure: boolean;
  /** Other columns that could equally hold the quantity. */
  rivals: number[];
  description: number;
  code: number;
  position: number;
  unit: number;
  of: (role: ColumnRole) => number[];
}

export interface LineTable {
  layout: PageLayout;
  columns: TableColumn[];
  roles: ColumnIndexes;
}

export interface TableRow {
  row: PageRow;
  parts: Token[][];
  figure: Figure | null;
  /**
   * - `counted` has a quantity.
   * - `keyed` has none, but a position, a code, a unit or another figure, as a line does.
   * - `text` may be more of a description, and `detail` is a batch or the like.
   * - `aside` is a heading or a remark, and `labels` heads a row of other things.
   */
  kind: "counted" | "keyed" | "text" | "detail" | "total" | "notDelivered" | "signature" | "aside" | "labels";
}

/** The table rows that make one line of a document. */
export type RowGroup = TableRow[];

export function groupTokensIn(group: RowGroup, column: number): Token[] {
  return group.filter((row) => row.kind !== "detail").flatMap((row) => rowTokensIn(row, column));
}

export function rowTokensIn({ parts }: Pick<TableRow, "parts">, column: number): Token[] {
  return parts[column]?.filter((token) => token.key || token.text === "-") ?? [];
}

export function classifyRow(row: PageRow, parts: Token[][], table: LineTable): TableRow {
  const { roles, layout, columns } = table;
  const inQuantity = rowTokensIn({ parts }, roles.quantity);
  const isProse =
    !row.cells.some(
      (cell) => cell.tokens.length === 1 && cell.tokens[0] === inQuantity[0] && figureIn(cell.tokens),
    ) &&
    row.cells.some(
      (cell) => cell.tokens.length > 4 && runsThrough(cell.tokens, columns[roles.quantity]!.at, inQuantity),
    );
  const figure = isProse ? null : figureIn(inQuantity);
  const as = (kind: TableRow["kind"]): TableRow => ({ row, parts, figure, kind });
  const has = (column: number): boolean => rowTokensIn({ parts }, column).length > 0;
  const wording = rowTokensIn({ parts }, roles.description);
  const isOwnCell = (column: number): boolean =>
    row.cells.some((cell) => cell.tokens[0] === rowTokensIn({ parts }, column)[0]);
  const hasKey =
    [roles.position, roles.code].some((column) => isKey(rowTokensIn({ parts }, column))) &&
    isOwnCell(roles.description);
  const labels = layout.labels.filter((label) => label.cell.row === row.cells[0]!.row && label.leads);
  const words = row.tokens.filter((token) => token.key);

  if (!hasKey || opensWith(words, "total")) {
    if (labels.some((label) => hasMeaning(label, "signature"))) return as("signature");
    if (!figure && opensWith(words, "notDelivered") && !hasDigit(textOf(words))) return as("notDelivered");
    if (row.cells.some((cell) => isTotal(cell.tokens, figure !== null))) return as("total");
    const isPlace = endsInReference(words) && opensWith(words.slice(-2), "detail");
    if ((opensWith(words, "detail") && isDetail(words)) || isPlace || isSerialList(words))
      return as("detail");
    if (
      row.cells.some(
        (cell) =>
          opensWith(cell.tokens, "continues", "continued") ||
          /^(page|seite|pagina) \d/i.test(textOf(cell.tokens)),
      )
    )
      return as("aside");
  }
  if (figure) return as("counted");
  if (!hasKey && row.cells.filter((cell) => /:\s*\d/.test(textOf(cell.tokens))).length > 1)
    return as("aside");
  // The short first word of a phrase such as "End of list" is no misread quantity.
  if (!hasKey && row.cells.length === 1 && opensWith(words, "heading") && !hasDigit(textOf(words)))
    return as("aside");
  const others = [
    ...roles.of("ordered"),
    ...roles.of("toFollow"),
    ...roles.of("weight"),
    ...roles.of("packs"),
    ...roles.of("price"),
  ];
  const hasOtherFigure = others.some(
    (column) => isOwnCell(column) && figureIn(rowTokensIn({ parts }, column))?.rest.length === 0,
  );
  const hasUnit = isOwnCell(roles.unit) && isUnit(textOf(rowTokensIn({ parts }, roles.unit)));
  const hasMisreadQuantity =
    !isProse && isOwnCell(roles.quantity) && inQuantity.length <= 2 && countLetters(textOf(inQuantity)) <= 3;
  if (
    !isProse &&
    (hasKey ||
      ((hasOtherFigure || hasUnit || hasMisreadQuantity) && (has(roles.description) || has(roles.code))))
  )
    return as("keyed");
  if (
    row.cells.length >= 3 &&
    row.cells.every((cell) => countLetters(textOf(cell.tokens)) >= 3) &&
    !/\d\d/.test(textOf(words))
  )
    return as("labels");
  if (isProse || countLetters(textOf(inQuantity)) > 3 || opensWith(words, "heading")) return as("aside");
  const startsFurtherLeft = wording.length > 0 && !isOwnCell(roles.description);
  return as(startsFurtherLeft ? "aside" : "text");
}

/** A position or a code, and not "Cartons: 18" or "Dry density kg/m3". */
function isKey(tokens: Token[]): boolean {
  const text = textOf(tokens);
  const isCaption = text.includes(":") || (tokens.length > 2 && / \p{Ll}{4}/u.test(text));
  return !isCaption && (hasDigit(text) || /^[\p{Lu}][\p{Lu}/-]{0,11}$/u.test(text));
}

/** Whether a sentence runs on across the quantity column. A long description that just touches its figure does not. */
function runsThrough(tokens: Token[], heading: Box, inQuantity: Token[]): boolean {
  const own = tokens.filter((token) => inQuantity.includes(token));
  if (!own.length || overlapX(levelBoxOf(tokens), heading) <= 0) return false;
  const figure = figureIn(own);
  const isAtEdge = tokens[0] === own[0] || tokens.length - tokens.indexOf(own[0]!) <= 3;
  return !(figure && !figure.rest.length && isAtEdge);
}

/** "Total", "Subtotal plot 4", "Section total". Not "Total Finish plaster 25kg". */
function isTotal(tokens: Token[], hasFigure: boolean): boolean {
  const words = tokens.filter((token) => token.key);
  if (
    words.length > 1 &&
    words.length <= 7 &&
    opensWith(words.slice(-1), "total") &&
    words.at(-1)!.key.length > 3
  )
    return true;
  return (
    opensWith(words, "total") &&
    (!hasFigure ||
      (words.length <= 8 && !words.slice(2).some((token) => /^\d+(mm|m|kg|l|ltr|x\d+)$/.test(token.key))))
  );
}

/** A word or three and then a reference, as in "Rack B12-4". A size or a grade is shorter, or has a unit. */
export const endsInReference = (tokens: Token[]): boolean =>
  /^(\p{L}+[.:#]? ){1,3}(\p{Lu}{1,3}\d+[-/]\d[\d/-]*|\p{Lu}{0,3}\d{5,})$/u.test(textOf(tokens)) &&
  !/ L?C\d+\/\d+$/.test(textOf(tokens));

/** "Out: 32861223, 32862596". */
function isSerialList(words: Token[]): boolean {
  return /^(\p{L}+: ?\d{6,}|\d{6,}, ?\d{6,})(, ?\d{6,})*,?$/u.test(textOf(words));
}

/** "Batch 3009", and not "Cast iron gully" or "Bin liners". */
function isDetail(words: Token[]): boolean {
  return words.slice(0, 4).some((token) => /:$|#|\d{3}|\d\/\d/.test(token.text));
}
