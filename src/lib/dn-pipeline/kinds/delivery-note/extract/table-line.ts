import { sameUnit } from "@/lib/ledger/pure";
import type { ColumnRole } from "../../../layout/languages/language";
import { vocabulary } from "../../../layout/languages/vocabulary";
import { hasDigit } from "../../../layout/text/fold";
import { readNumber } from "../../../layout/text/numbers";
import { textOf } from "../../../layout/tokens";
import type { Token } from "../../../layout/types";
import { hasRole, namesOnlyAmount, QUANTITY_ROLES } from "../../../extract/table/columns";
import type { RawLine, CrossCheck } from "../../../extract/lines/raw-line";
import { figureAt, figureIn, unitNamedIn, type Figure } from "../../../extract/lines/figure";
import { wordingOf } from "../../../extract/table/wording";
import {
  rowTokensIn,
  groupTokensIn,
  type RowGroup,
  type LineTable,
  type TableRow,
} from "../../../extract/table/table-rows";

export function toTableLine(group: RowGroup, table: LineTable, apart: Set<TableRow>): RawLine {
  const { roles, columns, layout } = table;
  const column = columns[roles.quantity]!;
  const under = (role: ColumnRole): Figure | null => figureUnder(group, roles.of(role)[0] ?? -1);
  const [toFollow, previous] = [under("toFollow"), under("previous")];
  const ordered = under("ordered") ?? wholeOf(groupTokensIn(group, roles.quantity));
  const printed = group.find((row) => row.figure && row.kind !== "detail")?.figure ?? null;
  // "2 packs (500)" has two quantities, and "10 x 4.8m" has no plain one.
  const rest = without(/[()]/g, printed?.rest ?? []);
  const inRest = rest.flatMap((_, at) => figureAt(rest.slice(at)) ?? []);
  const isPlain = inRest.length > 0 || !rest.some((token) => hasDigit(token.text));
  const figure = printed
    ? isPlain
      ? printed
      : null
    : nothingDelivered(group, table, ordered, [toFollow, previous]);

  const isWeightOrPacks = hasRole(column, ["weight", "packs"]);
  const inColumn =
    textOf(
      group.map((row) => rowTokensIn(row, roles.unit)).find((part) => /\p{L}/u.test(textOf(part))) ?? [],
    ) || null;
  const inHeading = unitNamedIn(column.tokens);
  const unit =
    figure?.unit ??
    (isWeightOrPacks ? (inHeading ?? inColumn) : (inColumn ?? inHeading)) ??
    ordered?.unit ??
    null;
  const isBalanced = ordered && ordered !== figure && column.role !== "ordered";
  // A column that no heading names as a quantity was chosen because the other columns add up to it.
  const isKnown =
    column.isTaught || !hasRole(column, QUANTITY_ROLES) || namesOnlyAmount(column.tokens, layout.scanned);
  const dropsUnit = inHeading && !sameUnit(inHeading, "each") && !sameUnit(inHeading, unit!);
  return {
    layout,
    tokens: group.flatMap((row) => row.row.tokens),
    ...wordingOf(group, table),
    aside: asideOf(group, table, apart),
    figure,
    unit,
    label: column.tokens,
    unknownHeading: isKnown && !dropsUnit ? undefined : column.tokens,
    ordered,
    rivals: [
      ...roles.rivals.flatMap((at) => figureUnder(group, at) ?? []),
      ...inRest,
      ...(isWeightOrPacks ? strayFigures(group, table) : []),
    ],
    measures: otherMeasures(group, table).filter((measure) => measure.unit !== unit),
    position: groupTokensIn(group, roles.position),
    spareCells: spareCells(group, table),
    sentBack: under("sentBack"),
    prices: roles.of("price").flatMap((at) => figureIn(without(/[£€$]/g, groupTokensIn(group, at))) ?? []),
    sums: [
      ...(isBalanced
        ? [{ plus: [ordered], minus: [toFollow, previous].flatMap((each) => each ?? []), binding: false }]
        : []),
      ...weighing(group, table),
    ],
  };
}

function asideOf(group: RowGroup, table: LineTable, apart: Set<TableRow>): RawLine["aside"] {
  const rows = group.filter((row) => apart.has(row)).map(({ row }) => row.tokens);
  const rest = group.filter((row) => !apart.has(row));
  return rows.length ? { rows, bare: wordingOf(rest, table) } : undefined;
}

/** The 5 of "2 of 5". */
function wholeOf(tokens: Token[]): Figure | null {
  const [, of = "", text = ""] = /^\d+ ?(\p{L}{2,3}) ?(\d+)$/u.exec(textOf(tokens)) ?? [];
  return vocabulary().of.has(of) ? { text, tokens: tokens.slice(-1), unit: null, rest: [] } : null;
}

const COUNT_ROLES: ColumnRole[] = [
  "thisDelivery",
  "delivered",
  "quantity",
  "toFollow",
  "previous",
  "sentBack",
];

function spareCells(group: RowGroup, { roles, columns }: LineTable): RawLine["spareCells"] {
  const used = [
    roles.quantity,
    roles.description,
    roles.code,
    roles.position,
    ...roles.rivals.filter((at) => figureUnder(group, at)),
  ];
  return columns.flatMap((column, at) => {
    const tokens = groupTokensIn(group, at);
    const { role } = column;
    // Only the first column of returns is read, and a shortfall is checked only against what was ordered.
    const isUnread =
      hasRole(column, COUNT_ROLES) &&
      (!figureUnder(group, at) ||
        (role === "sentBack" && at !== roles.of(role)[0]) ||
        (role === "toFollow" && !roles.of("ordered").length && columns[roles.quantity]!.role === "quantity"));
    // The 1000 of a column of units may multiply the quantity.
    const isFactor = at === roles.unit && !roles.of("price").length && /^[\d.,]{2,}$/.test(textOf(tokens));
    const isSpare =
      !used.includes(at) && (isFactor || !role || hasRole(column, ["other", "received"]) || isUnread);
    return isSpare && tokens.length ? [{ heading: column.tokens, role, tokens }] : [];
  });
}

function figureUnder(group: RowGroup, column: number): Figure | null {
  const figures = group.map((row) => (row.kind === "detail" ? null : figureIn(rowTokensIn(row, column))));
  return figures.find((figure) => figure?.rest.length === 0) ?? null;
}

function without(marks: RegExp, tokens: Token[]): Token[] {
  return tokens.map((token) => ({ ...token, text: token.text.replace(marks, "") }));
}

/**
 * The same goods in other units. Only a column that names its unit counts: a plain "Quantity" beside
 * "Delivered" is what was ordered.
 */
function otherMeasures(group: RowGroup, { roles, columns }: LineTable): NonNullable<RawLine["measures"]> {
  return columns.flatMap((column, at) => {
    if (
      !hasRole(column, ["quantity", "delivered", "weight", "packs"]) ||
      at === roles.quantity ||
      roles.rivals.includes(at)
    )
      return [];
    const figure = figureUnder(group, at);
    const unit = figure?.unit ?? unitNamedIn(column.tokens);
    return figure && unit ? [{ figure, unit, label: column.tokens }] : [];
  });
}

function weighing(group: RowGroup, { roles, columns }: LineTable): CrossCheck[] {
  const tare = figureUnder(group, roles.of("tare")[0] ?? -1);
  const isGross = (tokens: Token[]): boolean =>
    vocabulary().labels.match(tokens)?.meanings.includes("gross") ?? false;
  const gross =
    tare &&
    figureUnder(
      group,
      columns.findIndex((column) => isGross(column.tokens)),
    );
  return gross && tare && columns[roles.quantity]!.role === "weight"
    ? [{ plus: [gross], minus: [tare], binding: true }]
    : [];
}

/** A dash, or a blank where the other columns account for all that was ordered, means none. */
function nothingDelivered(
  group: RowGroup,
  { roles, layout }: LineTable,
  ordered: Figure | null,
  rest: (Figure | null)[],
): Figure | null {
  const own = groupTokensIn(group, roles.quantity);
  const zero = (tokens: Token[]): Figure => ({ text: "0", tokens, unit: null, rest: [] });
  if (/^(-+|nil|none)$/i.test(textOf(own))) return zero(own);
  if (own.length) return null;
  const value = (figure: Figure | null): number => Number(figure ? readNumber(figure.text)[0] : 0);
  if (ordered)
    return value(ordered) === rest.reduce((total, figure) => total + value(figure), 0)
      ? zero(ordered.tokens)
      : null;
  return rest[0] && !layout.scanned ? zero(rest[0].tokens) : null;
}

/** Figures that stand alone among the words or units: the true quantity, where a reader missed its heading. */
function strayFigures(group: RowGroup, { roles, layout }: LineTable): Figure[] {
  if (!layout.scanned) return [];
  const wordy = new Set([roles.description, roles.unit].flatMap((column) => groupTokensIn(group, column)));
  return group
    .flatMap((row) => row.row.cells)
    .flatMap((cell) => (wordy.has(cell.tokens[0]!) ? (figureIn(cell.tokens) ?? []) : []))
    .filter((figure) => !figure.rest.length && !/^\d{5}/.test(figure.text));
}
