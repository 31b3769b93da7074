import type { Row } from "../layout/rows";
import { textOf, type Token } from "../layout/tokens";
import { vocabulary } from "../languages/vocabulary";
import { fold, hasDigit } from "../text/fold";
import { readNumber } from "../text/numbers";
import { hasRole } from "./columns";
import { splitCode, type DraftLine } from "./draft";
import { figureAt, figureIn, unitNamedIn, type Figure } from "./figure";
import { partOf, tokensOf, type Item, type Table } from "./table-rows";

export function toLine(item: Item, table: Table): DraftLine {
  const { roles, columns, sheet } = table;
  const figureOf = (column: number | undefined): Figure | null =>
    item
      .map((row) => (row.kind === "detail" ? null : figureIn(partOf(row, column ?? -1))))
      .find((figure) => figure?.rest.length === 0) ?? null;
  const [ordered, toFollow, previous] = (["ordered", "toFollow", "previous"] as const).map((role) =>
    figureOf(roles.of(role)[0]),
  );
  const printed = item.find((row) => row.figure && row.kind !== "detail")?.figure ?? null;
  const figure = printed ?? nothingDelivered(item, table, ordered ?? null, [toFollow, previous]);
  const label = columns[roles.quantity]!.tokens;
  const unitInColumn = textOf(item.map((row) => partOf(row, roles.unit)).find((part) => part.length) ?? []);
  const unitInHeading = unitNamedIn(label);
  const isMakeshift = hasRole(columns[roles.quantity]!, ["weight", "packs"]);
  const isOwnUnit = unitInHeading && isMakeshift;
  const unit =
    figure?.unit ?? (isOwnUnit ? unitInHeading : unitInColumn || (unitInHeading ?? ordered?.unit ?? null));

  const measured = [
    ...roles.of("quantity"),
    ...roles.of("delivered"),
    ...roles.of("weight"),
    ...roles.of("packs"),
  ];
  const measures = measured.flatMap((column) => {
    const other = column === roles.quantity || roles.rivals.includes(column) ? null : figureOf(column);
    const itsUnit = other?.unit ?? unitNamedIn(columns[column]!.tokens);
    const isOrdered =
      columns[column]!.role === "quantity" &&
      columns[roles.quantity]!.role !== "quantity" &&
      !unitNamedIn(columns[column]!.tokens) &&
      !other?.unit;
    return other && itsUnit && itsUnit !== unit && !isOrdered
      ? [{ figure: other, unit: itsUnit, label: columns[column]!.tokens }]
      : [];
  });
  const tare = figureOf(roles.of("tare")[0]);
  const gross =
    tare &&
    figureOf(
      columns.findIndex((column) =>
        /^(gross|brut|lordo|peso(bruto|lordo)|poidsbrut)/.test(
          column.tokens.map((token) => token.key).join(""),
        ),
      ),
    );
  const inRest =
    printed?.rest.flatMap(
      (_, at) =>
        figureAt(
          printed.rest.slice(at).map((token) => ({ ...token, text: token.text.replace(/[()]/g, "") })),
        ) ?? [],
    ) ?? [];
  return {
    sheet,
    tokens: item.flatMap((row) => row.row.tokens),
    ...wordingOf(item, table),
    // "10 x 4.8m" is no plain quantity, and "2 packs (500)" has two.
    figure: printed && !inRest.length && printed.rest.some((token) => hasDigit(token.text)) ? null : figure,
    unit,
    label,
    ordered,
    rivals: [
      ...roles.rivals.flatMap((column) => figureOf(column) ?? []),
      ...inRest,
      ...(isMakeshift ? strayFigures(item, table) : []),
    ],
    measures,
    sentBack: figureOf(roles.of("sentBack")[0]),
    prices: roles
      .of("price")
      .flatMap(
        (column) =>
          figureIn(
            tokensOf(item, column).map((token) => ({ ...token, text: token.text.replace(/[£€$]/, "") })),
          ) ?? [],
      ),
    sums: [
      ...(ordered && ordered !== figure && columns[roles.quantity]!.role !== "ordered"
        ? [{ plus: [ordered], minus: [toFollow, previous].flatMap((each) => each ?? []), binding: false }]
        : []),
      ...(gross && tare ? [{ plus: [gross], minus: [tare], binding: true }] : []),
    ],
  };
}

/** A dash, or a blank where the other columns account for all that was ordered, means none. */
function nothingDelivered(
  item: Item,
  { roles, sheet }: Table,
  ordered: Figure | null,
  rest: (Figure | null | undefined)[],
): Figure | null {
  const own = tokensOf(item, roles.quantity);
  const zero = (tokens: Token[]): Figure => ({ text: "0", tokens, unit: null, rest: [] });
  if (/^(-+|nil|none)$/i.test(textOf(own))) return zero(own);
  if (own.length) return null;
  const value = (figure: Figure | null | undefined): number =>
    Number(figure ? readNumber(figure.text)[0] : 0);
  if (ordered)
    return value(ordered) === rest.reduce((total, figure) => total + value(figure), 0)
      ? zero(ordered.tokens)
      : null;
  return rest[0] && !sheet.scanned ? zero(rest[0].tokens) : null;
}

function wordingOf(item: Item, { roles }: Table): Pick<DraftLine, "code" | "description"> {
  const rows = item.filter((row) => row.kind !== "detail");
  const codes = rows.map((row) => row.parts[roles.code] ?? []).filter((part) => part.length);
  const lines = rows
    .map(({ row, parts }) => textOf((parts[roles.description] ?? []).filter((token) => !isSpeck(token, row))))
    .filter(Boolean);
  // A description may start in the column before its own, straight after the quantity or the code.
  const spilt = [
    ...(item.find((row) => row.figure)?.figure?.rest ?? []).filter(
      () => roles.description === roles.quantity + 1,
    ),
  ];
  const sizes = [...roles.of("size"), ...roles.of("description"), ...roles.of("item")]
    .filter((column) => ![roles.description, roles.code, roles.position].includes(column))
    .map((column) => textOf(tokensOf(item, column)));
  let code = codes.length
    ? textOf(codes[0]!) + (/[-/]$/.test(textOf(codes[0]!)) ? textOf(codes[1] ?? []) : "")
    : null;
  const isCode = (text: string | undefined): boolean =>
    text !== undefined && /^(?=.*\d{2})[\p{Lu}\d./-]{4,}$/u.test(text);
  if (!code && lines.length > 1 && isCode(lines[0])) code = lines.shift()!;
  const [leading, next] = rows[0]?.row.cells ?? [];
  const isUnheaded =
    leading?.tokens.length === 1 &&
    next &&
    lines[0]?.startsWith(`${leading.tokens[0]!.text} ${next.tokens[0]!.text}`) &&
    /^(?=.*\d)[\p{Lu}\d./-]{3,}$/u.test(leading.tokens[0]!.text);
  if (!code && isUnheaded)
    [code, lines[0]] = [leading.tokens[0]!.text, lines[0]!.slice(leading.tokens[0]!.text.length + 1)];
  const labelled = code
    ? -1
    : lines.findIndex(
        (line) =>
          / \S*\d\S*$/.test(line) &&
          vocabulary()
            .columns.get(fold(line.replace(/ \S+$/, "")))
            .includes("code"),
      );
  if (labelled >= 0) code = lines.splice(labelled, 1)[0]!.split(" ").at(-1)!;
  const description = [textOf(spilt), ...lines, ...sizes].filter(Boolean).join(" ");
  return code ? { code, description } : splitCode(description);
}

/** A lone character on which the readers differ is dirt on the page. */
function isSpeck(token: Token, row: Row): boolean {
  const { text, second } = token.word;
  return (
    text.length === 1 &&
    (second ?? text) !== text &&
    row.cells.some((cell) => cell.tokens.length === 1 && cell.tokens[0] === token)
  );
}

/** Figures that stand alone among the words or units: the true quantity, where a reader missed its heading. */
function strayFigures(item: Item, { roles, sheet }: Table): Figure[] {
  if (!sheet.scanned) return [];
  const wordy = new Set([roles.description, roles.unit].flatMap((column) => tokensOf(item, column)));
  return item
    .flatMap((row) => row.row.cells)
    .flatMap((cell) => (wordy.has(cell.tokens[0]!) ? (figureIn(cell.tokens) ?? []) : []))
    .filter((figure) => !figure.rest.length && !/^\d{5}/.test(figure.text));
}
