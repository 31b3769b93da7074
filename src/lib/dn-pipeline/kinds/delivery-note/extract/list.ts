import { sameUnit } from "@/lib/ledger/pure";
import { vocabulary } from "../../../layout/languages/vocabulary";
import { opensWith } from "../../../layout/markers";
import { countLetters, hasDigit } from "../../../layout/text/fold";
import { boxOf, isHandwritten, keyOf, levelBoxOf, textOf } from "../../../layout/tokens";
import type { PageRow, PageLayout, Token } from "../../../layout/types";
import { linesUp, overlapX, rightOf } from "../../../model/geometry";
import { bestOf } from "../../../model/statistics";
import { notUnderstood, splitCode, type RawLine, type RawLines } from "../../../extract/lines/raw-line";
import { isNonItemRow, toListRow, type ListRow } from "./list-row";
import { namesOnlyAmount } from "../../../extract/table/columns";
import { figureAt, unitNamedIn } from "../../../extract/lines/figure";
import { isLabelledCode } from "../../../extract/table/wording";
import { isUndeliveredCaption } from "../../../extract/table/headings";

const TILL_CODE = /^(\d{4,}|\p{Lu}{2,}[-/]?\d{3,}|[\p{Lu}\d]{2,}([-./]\d{2,}){2})$/u;
const MIN_ROLL_CHARACTERS = 32;
/** A labelled code further from the list than this many letter heights is a reference of the header. */
const CODE_REACH = 8;

/** Lines under no headings: a table without any, a list in a letter, or cards that each say "Delivered: 4". */
export function readList(layout: PageLayout): RawLines {
  const end = layout.rows.findIndex(isUndeliveredCaption);
  const rows = layout.rows.slice(0, end < 0 ? undefined : end);
  const parsed = rows.map((row) => toListRow(row, layout));
  // The row above a till's bare "5 @ 3.29" is its wording, whatever figure that opens with.
  const isBare = (at: number): boolean => Boolean(parsed[at]?.prices && !parsed[at].wording.length);
  const isWording = (at: number): boolean =>
    isBare(at + 1) || (!parsed[at + 1] && isBare(at + 2) && TILL_CODE.test(rows[at]!.tokens[0]!.text));
  const found = parsed.flatMap((listRow, at) =>
    listRow && (listRow.prices || !isWording(at)) ? [listRow] : [],
  );
  const printed = found.filter((listRow) => !isHandwritten(listRow.row.tokens));
  const all = printed.length ? printed : found;
  const tolerance = 1.2 * layout.size;
  const isBeside = (a: ListRow, b: ListRow): boolean =>
    linesUp(levelBoxOf(a.figure.tokens), levelBoxOf(b.figure.tokens), tolerance) ||
    Math.abs(a.row.at.x - b.row.at.x) < tolerance / 2;
  const runs: ListRow[][] = [];
  for (const listRow of all) {
    const run = runs.findLast(
      (each) => isBeside(each.at(-1)!, listRow) && listRow.row.y - each.at(-1)!.row.y < 7 * layout.size,
    );
    if (run) run.push(listRow);
    else runs.push([listRow]);
  }
  const marked = runs.filter((run) => run.some((listRow) => listRow.marked));
  const isTabular = (run: ListRow[]): boolean =>
    run.every((listRow) => listRow.wording.length > 1) &&
    (run.every((listRow) => listRow.row.cells.length > 1) || isBlock(run, layout));
  const bare =
    bestOf(
      runs.filter((run) => !marked.includes(run) && isTabular(run)),
      (run) => run.length,
    ) ?? [];
  const listRows = (marked.length ? marked.flat() : bare).sort((a, b) => a.row.y - b.row.y);

  const raw: RawLines = { lines: [], doubts: [], totals: [] };
  const edge = Math.max(...listRows.map(({ row }) => rightOf(row.at)));
  const used = new Set(listRows.map((listRow) => listRow.row));
  const heading = listRows.length ? headingOver(listRows[0]!, layout) : [];
  const isKnown = heading.length ? namesOnlyAmount(heading, layout.scanned) : marked.length > 0;
  const unit = unitNamedIn(heading);
  for (const listRow of listRows) {
    const line = toLine(listRow, layout, used, edge);
    // A unit that only the heading gives is confirmed once, since the headings made no table.
    const isSure = line.label.length > 0 || (isKnown && (!unit || sameUnit(unit, line.unit ?? "")));
    raw.lines.push({ ...line, unit: line.unit ?? unit, unknownHeading: isSure ? undefined : heading });
  }
  for (const [at, row] of rows.entries())
    if (
      !used.has(row) &&
      isMissedRow(row, listRows, layout, used.has(rows[at - 1]!) || used.has(rows[at + 1]!))
    )
      raw.doubts.push(notUnderstood(layout, row.tokens));
  if (marked.length && bare.length > 1) raw.doubts.push(notUnderstood(layout, bare[0]!.row.tokens));
  const countsRows = listRows.every((listRow, at) => listRow.figure.text === String(at + 1));
  // Where the heading is a unit and is asked about, that answer settles this too.
  const isAsked = !!unit && raw.lines.every((line) => line.unknownHeading);
  if (!marked.length && listRows.length && (listRows.length === 1 || countsRows) && !isAsked)
    raw.doubts.push({
      reason: "low_confidence",
      message: "Nothing on the note says that this figure is a quantity.",
      page: layout.page,
      box: boxOf(listRows[0]!.figure.tokens),
    });
  return raw;
}

/** The words over a list's first figure, where the row above it could be a row of headings. */
function headingOver({ row, figure }: ListRow, layout: PageLayout): Token[] {
  const above = layout.rows[layout.rows.indexOf(row) - 1];
  if (!above || above.cells.length < 2 || row.y - above.y > 4 * layout.size) return [];
  if (above.tokens.some(({ text }) => text.endsWith(":"))) return [];
  const box = levelBoxOf(figure.tokens);
  const cell = above.cells.find(({ at }) => overlapX(at, box) > -layout.size);
  return cell && !hasDigit(textOf(above.tokens.filter((t) => !cell.tokens.includes(t)))) ? cell.tokens : [];
}

/**
 * Whether the rows' descriptions all start at one margin, after their figures. An address is never laid out
 * like that.
 */
function isBlock(run: ListRow[], layout: PageLayout): boolean {
  return (
    run.length > 1 &&
    run.every((listRow) => Math.abs(listRow.wording[0]!.at.x - run[0]!.wording[0]!.at.x) < 1.2 * layout.size)
  );
}

/**
 * Builds a line from a list row and the adjacent rows that belong to it: a wrapped description, a code. Those
 * rows are added to `used`. `edge` is how far right the list's longest row reaches.
 */
function toLine(listRow: ListRow, layout: PageLayout, used: Set<PageRow>, edge: number): RawLine {
  const { figure, rivals, label } = listRow;
  let { wording, code } = listRow;
  const add = (tokens: Token[]): void => {
    if (codeLabelLength(tokens)) code = tokens.slice(codeLabelLength(tokens));
    else if (!opensWith(tokens, "detail")) wording = [...wording, ...tokens];
  };
  if (codeLabelLength(wording)) [wording, code] = [[], wording.slice(codeLabelLength(wording))];
  const at = layout.rows.indexOf(listRow.row);
  const isFree = (index: number, neighbour: number): boolean =>
    index in layout.rows &&
    !used.has(layout.rows[index]!) &&
    Math.abs(layout.rows[index]!.y - layout.rows[neighbour]!.y) < 2.2 * layout.size;
  for (let above = at - 1; !wording.length && isFree(above, above + 1); above--) {
    used.add(layout.rows[above]!);
    add(layout.rows[above]!.tokens);
  }
  // A till prints each line's code before its words, which may take two rows.
  const top = layout.rows[at - 2];
  const isWrapped = listRow.prices && !listRow.wording.length && !TILL_CODE.test(wording[0]?.text ?? "");
  if (isWrapped && isFree(at - 2, at - 1) && TILL_CODE.test(top!.tokens[0]!.text)) {
    used.add(top!);
    wording = [...top!.tokens, ...wording];
  }
  if (listRow.prices && !code.length && wording.length > 1 && TILL_CODE.test(wording[0]!.text))
    [code, wording] = [wording.slice(0, 1), wording.slice(1)];
  for (let below = at + 1; wording.length && !listRow.prices && isFree(below, below - 1); below++) {
    const [row, previous] = [layout.rows[below]!, layout.rows[below - 1]!];
    if (!isWrapOf(row, previous, edge, layout) && !continuesLine(row, previous, wording[0]!, listRow, layout))
      break;
    used.add(layout.rows[below]!);
    add(layout.rows[below]!.tokens);
  }
  const named = code.length
    ? { code: textOf(code), description: textOf(wording) }
    : splitCode(textOf(wording));
  return {
    layout,
    tokens: [...new Set([...listRow.row.tokens, ...code, ...wording])],
    ...named,
    figure,
    unit: figure.unit,
    label,
    rivals,
    prices: listRow.prices ?? rivals,
  };
}

/** Whether a narrow roll broke a description off: in the middle of a size, or where the next word had no room. */
function isWrapOf(row: PageRow, previous: PageRow, edge: number, { size, scanned }: PageLayout): boolean {
  if (row.cells.length > 1 || row.y - previous.y > 1.9 * size || row.at.x < previous.at.x - size)
    return false;
  const isTimes = (token: Token): boolean => /^[x×]$/i.test(token.text);
  if (isTimes(previous.tokens.at(-1)!) || isTimes(row.tokens[0]!)) return true;
  // In a scan, the row may as well be a line that has lost its figure.
  const isFull =
    previous.cells.length === 1 && rightOf(previous.at) + size / 2 + row.tokens[0]!.at.width > edge;
  return !scanned && isFull && textOf(previous.tokens).length >= MIN_ROLL_CHARACTERS;
}

/** Whether a row says more about the line above it, and is no line that has lost its figure. */
function continuesLine(
  row: PageRow,
  previous: PageRow,
  start: Token,
  listRow: ListRow,
  { size, reading }: PageLayout,
): boolean {
  if (
    row.cells.length > 1 ||
    row.at.x < Math.min(listRow.row.at.x, start.at.x) - size ||
    row.at.x > start.at.x + 3 * size
  )
    return false;
  if (codeLabelLength(row.tokens) || opensWith(row.tokens, "detail")) return true;
  if (row.y - previous.y > 1.9 * size || figureAt(row.tokens)) return false;
  const isBrokenOff = previous.cells.length === 1 && rightOf(previous.at) > 0.65 * reading.width;
  return (
    isBrokenOff ||
    row.at.x > start.at.x + size / 2 ||
    (/^\p{Ll}{3}/u.test(row.tokens[0]!.text) && !/^\p{Ll}/u.test(start.text))
  );
}

/** How many words of "SKU 402225" are the label, or 0 where these words are no labelled code. */
function codeLabelLength(tokens: Token[]): number {
  const match = vocabulary().columns.match(tokens);
  if (!match || tokens.length !== match.length + 1 || /^ref/.test(tokens[0]!.key)) return 0;
  const isCode =
    match.meanings.includes("code") || isLabelledCode(keyOf(tokens.slice(0, -1)), tokens.at(-1)!.text);
  return isCode ? match.length : 0;
}

/**
 * Whether an unused row lies among the lines, or next to them in the same layout, and so may be a missed
 * line.
 */
function isMissedRow(row: PageRow, listRows: ListRow[], layout: PageLayout, isNextToLine: boolean): boolean {
  const [first, last] = [listRows[0], listRows.at(-1)];
  const text = textOf(row.tokens);
  if (!first || !last || opensWith(row.tokens, "total", "detail", "heading") || countLetters(text) < 3)
    return false;
  if (codeLabelLength(row.tokens))
    return Math.max(first.row.y - row.y, row.y - last.row.y) < CODE_REACH * layout.size;
  if (row.y > first.row.y && row.y < last.row.y) return layout.scanned || hasDigit(text);
  if (
    !isNextToLine ||
    isNonItemRow(row, layout) ||
    (row.cells.length > 1 && row.cells[0]!.tokens.at(-1)!.text.endsWith(":")) ||
    text.endsWith(":") ||
    figureAt(row.tokens)?.rest.length === 0
  )
    return false;

  const pitch = listRows.length > 1 ? (last.row.y - first.row.y) / (listRows.length - 1) : 1.6 * layout.size;
  const edge = row.y < first.row.y ? first : last;
  const [margin, wordsAt] = [edge.row.at.x, edge.wording[0]?.at.x ?? edge.row.at.x];
  if (Math.abs(row.y - edge.row.y) > 1.7 * Math.max(pitch, 1.3 * layout.size)) return false;
  const hasLostFigure = layout.scanned && wordsAt > margin && Math.abs(row.at.x - wordsAt) < layout.size / 2;
  const reach = (figureAt(row.tokens) ? 3 : 1) * layout.size;
  return hasLostFigure || (hasDigit(text) && row.at.x > margin - reach && row.at.x < wordsAt + reach);
}
