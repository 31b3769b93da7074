import { best } from "../layout/geometry";
import { means } from "../layout/labels";
import { opensWith } from "../layout/markers";
import type { Cell, Row } from "../layout/rows";
import type { Sheet } from "../layout/sheet";
import { boxOf, isHandwritten, placeOf, textOf, type Token } from "../layout/tokens";
import { findDates } from "../text/dates";
import { countLetters, hasDigit } from "../text/fold";
import { notUnderstood, splitCode, type DraftLine, type Drafts } from "./draft";
import { figureAt, figureIn, isUnit, unitNamedIn, type Figure } from "./figure";
import { isUndeliveredCaption } from "./heading";
import { linesUp } from "./table-rows";

/** A row that reads as a quantity of something. */
interface Entry {
  row: Row;
  figure: Figure;
  wording: Token[];
  code: Token[];
  rivals: Figure[];
  label: Token[];
  /** Whether a unit, an "x" or a label says that the figure is a quantity, and no house number. */
  marked: boolean;
}

/** Lines under no headings: a table without any, a list in a letter, or cards that each say "Delivered: 4". */
export function readList(sheet: Sheet): Drafts {
  const end = sheet.rows.findIndex(isUndeliveredCaption);
  const rows = sheet.rows.slice(0, end < 0 ? undefined : end);
  const found = rows.flatMap((row) =>
    isOtherMatter(row, sheet) ? [] : (inCells(row, sheet) ?? inSentence(row) ?? []),
  );
  const printed = found.filter((entry) => !isHandwritten(entry.row.tokens));
  const all = printed.length ? printed : found;
  const tolerance = 1.2 * sheet.size;
  const isBeside = (a: Entry, b: Entry): boolean =>
    linesUp(placeOf(a.figure.tokens), placeOf(b.figure.tokens), tolerance) ||
    Math.abs(a.row.at.x - b.row.at.x) < tolerance / 2;
  const runs: Entry[][] = [];
  for (const entry of all) {
    const run = runs.findLast(
      (each) => isBeside(each.at(-1)!, entry) && entry.row.y - each.at(-1)!.row.y < 7 * sheet.size,
    );
    if (run) run.push(entry);
    else runs.push([entry]);
  }
  const marked = runs.filter((run) => run.some((entry) => entry.marked));
  const isSetOut = (run: Entry[]): boolean =>
    run.every((entry) => entry.wording.length > 1) &&
    (run.every((entry) => entry.row.cells.length > 1) || isBlock(run, sheet));
  const bare =
    best(
      runs.filter((run) => !marked.includes(run) && isSetOut(run)),
      (run) => run.length,
    ) ?? [];
  const entries = (marked.length ? marked.flat() : bare).sort((a, b) => a.row.y - b.row.y);

  const drafts: Drafts = { lines: [], doubts: [], totals: [] };
  const used = new Set(entries.map((entry) => entry.row));
  for (const entry of entries) drafts.lines.push(toLine(entry, sheet, used));
  for (const row of rows)
    if (!used.has(row) && isAmong(row, entries, sheet)) drafts.doubts.push(notUnderstood(sheet, row.tokens));
  if (marked.length && bare.length > 1) drafts.doubts.push(notUnderstood(sheet, bare[0]!.row.tokens));
  const countsRows = entries.every((entry, at) => entry.figure.text === String(at + 1));
  if (!marked.length && entries.length && (entries.length === 1 || countsRows))
    drafts.doubts.push({
      reason: "low_confidence",
      message: "Nothing on the note says that this figure is a quantity.",
      page: sheet.page,
      box: boxOf(entries[0]!.figure.tokens),
    });
  return drafts;
}

/** Several rows whose words all start at one margin, after their figures. No address is set like that. */
function isBlock(run: Entry[], sheet: Sheet): boolean {
  return (
    run.length > 1 &&
    run.every((entry) => Math.abs(entry.wording[0]!.at.x - run[0]!.wording[0]!.at.x) < 1.2 * sheet.size)
  );
}

function isOtherMatter(row: Row, sheet: Sheet): boolean {
  if (opensWith(row.tokens, "total", "page") || findDates(textOf(row.tokens)).length) return true;
  const labels = sheet.labels.filter(
    (label) => label.cell.row === row.cells[0]!.row && label.cell.tokens[0] === label.tokens[0],
  );
  const isPlain = labels.some(
    (label) =>
      label.tokens.length === label.cell.tokens.length ||
      label.value?.side === "inline" ||
      textOf(label.tokens).endsWith(":"),
  );
  return (
    isPlain &&
    labels.every(
      (label) =>
        !means(label, "thisLoad", "anyQuantity", "product", "productCode") && !isUnit(textOf(label.tokens)),
    )
  );
}

/** The figure stands in a cell of its own. */
function inCells(row: Row, sheet: Sheet): Entry | null {
  const figures = row.cells.flatMap((cell, at) => {
    const label = sheet.labels.find(
      (each) =>
        each.cell === cell && each.tokens[0] === cell.tokens[0] && means(each, "thisLoad", "anyQuantity"),
    );
    const figure = figureIn(cell.tokens.slice(label?.tokens.length ?? 0));
    if (
      !figure ||
      figure.rest.length ||
      (figure.unit && !isUnit(figure.unit)) ||
      /^0\d|^\d{6}/.test(figure.text)
    )
      return [];
    const next = textOf(row.cells[at + 1]?.tokens ?? []);
    const unit = figure.unit ?? (isUnit(next) ? next : null);
    const heading = sheet.labels.find(
      (each) => each.value?.tokens[0] === cell.tokens[0] && means(each, "thisLoad", "anyQuantity"),
    );
    if (heading)
      return [
        {
          cell,
          figure: { ...figure, unit: unit ?? unitNamedIn(heading.cell.tokens) },
          label: heading.tokens,
          marked: true,
        },
      ];
    const marked = unit !== null || label !== undefined || /^[x×]|[x×]$/i.test(textOf(cell.tokens));
    return [{ cell, figure: { ...figure, unit }, label: label?.tokens ?? [], marked }];
  });
  const texts = row.cells.filter(
    (cell) => !figures.some((each) => each.cell === cell) && !isUnit(textOf(cell.tokens)),
  );
  const wording = best(texts, (cell) => countLetters(textOf(cell.tokens)));
  // Of several figures, one at the start of the row counts the rows or is a code.
  const counts =
    figures.length > 1 && figures[0]!.cell === row.cells[0] && !figures[0]!.marked
      ? figures.slice(1)
      : figures;
  const chosen = counts.find((each) => each.label.length) ?? counts.find((each) => each.marked) ?? counts[0];
  if (!chosen || (countLetters(textOf(wording?.tokens ?? [])) < 3 && !chosen.label.length)) return null;
  const isCode = (cell: Cell): boolean =>
    cell !== wording &&
    cell !== chosen.cell &&
    cell.tokens.length === 1 &&
    cell.tokens[0]!.key.length > 2 &&
    cell.at.x < (wording?.at.x ?? 0);
  const rivals = counts.filter((each) => each !== chosen && !chosen.label.length).map((each) => each.figure);
  return {
    row,
    ...chosen,
    wording: wording?.tokens ?? [],
    code: row.cells.find(isCode)?.tokens ?? [],
    rivals,
  };
}

/** "4 no. - Site board", "12 x Fence panel" or "Fence panel - 12 no". */
function inSentence(row: Row): Entry | null {
  const all = row.tokens.filter(
    (token, at) => !(at === 0 && /^(\d\d?[.)]|[^\p{L}\d]|[oe])$/u.test(token.text)),
  );
  const entry = { row, code: [], rivals: [], label: [] };
  const leading = figureAt(all);
  if (leading && countLetters(textOf(leading.rest)) >= 3) {
    const hasTimes =
      /^[x×]$/i.test(leading.rest[0]!.text) ||
      /[x×]$/i.test(leading.tokens.at(-1)!.text) ||
      all.some((token, at) => at === 1 && token.text === "×");
    const wording = all.slice(all.indexOf(leading.rest[/^([x×]|of)$/i.test(leading.rest[0]!.text) ? 1 : 0]!));
    const isProse =
      /^(days?|hours?|hrs?|weeks?|months?)$/i.test(leading.unit ?? "") || /^0\d|^\d{6}/.test(leading.text);
    return isProse ? null : { ...entry, figure: leading, wording, marked: hasTimes || leading.unit !== null };
  }
  const joint = all.findLastIndex(
    (token, at) =>
      /^(-|qty:?)$|:$/i.test(token.text) ||
      (/^[x×]$/i.test(token.text) && !hasDigit(all[at - 1]?.text ?? "1")),
  );
  const trailing = joint > 0 ? figureAt(all.slice(joint + 1)) : null;
  if (!trailing || trailing.rest.length) return null;
  const isNamed = /^(qty:?|[x×])$/i.test(all[joint]!.text);
  const wording = all.slice(0, /:$/.test(all[joint]!.text) && !isNamed ? joint + 1 : joint);
  return trailing.unit || isNamed ? { ...entry, figure: trailing, wording, marked: true } : null;
}

function toLine(entry: Entry, sheet: Sheet, used: Set<Row>): DraftLine {
  const at = sheet.rows.indexOf(entry.row);
  const take = (row: Row | undefined, neighbour: Row, reach: number): Token[] => {
    if (!row || used.has(row) || Math.abs(row.y - neighbour.y) > reach * sheet.size) return [];
    used.add(row);
    return row.tokens;
  };
  const codeLabel = (tokens: Token[]): number =>
    sheet.labels.find((label) => label.tokens[0] === tokens[0] && means(label, "productCode"))?.tokens
      .length ?? 0;
  let { wording, code } = entry;
  if (codeLabel(wording)) [wording, code] = [[], wording.slice(codeLabel(wording))];
  if (!wording.length) {
    const above = take(sheet.rows[at - 1], entry.row, 2.2);
    if (codeLabel(above)) code = above.slice(codeLabel(above));
    wording = codeLabel(above) ? take(sheet.rows[at - 2], sheet.rows[at - 1]!, 2.2) : above;
  }
  for (let next = at + 1; sheet.rows[next] && wording.length; next++) {
    const row = sheet.rows[next]!;
    const isUnder =
      row.cells.length === 1 &&
      row.at.x > wording[0]!.at.x - sheet.size &&
      row.at.x < wording[0]!.at.x + 3 * sheet.size;
    const isWrapped = isUnder || (/^\p{Ll}/u.test(row.tokens[0]!.text) && row.at.x >= entry.row.at.x);
    const more = isWrapped
      ? take(row, sheet.rows[next - 1]!, isIndentedOrCode(row, entry, sheet) ? 1.7 : 1.45)
      : [];
    if (!more.length) break;
    if (codeLabel(more)) code = more.slice(codeLabel(more));
    else if (!opensWith(more, "detail")) wording = [...wording, ...more];
  }
  const { figure, rivals, label } = entry;
  const named = code.length
    ? { code: textOf(code), description: textOf(wording) }
    : splitCode(textOf(wording));
  return {
    sheet,
    tokens: [...new Set([...entry.row.tokens, ...wording])],
    ...named,
    figure,
    unit: figure.unit,
    label,
    rivals,
  };
}

function isIndentedOrCode(row: Row, entry: Entry, sheet: Sheet): boolean {
  return !entry.wording.length || row.at.x > entry.wording[0]!.at.x + sheet.size / 2;
}

/** A row between the lines, or next to them and set like them, that is none of them. */
function isAmong(row: Row, entries: Entry[], sheet: Sheet): boolean {
  const [first, last] = [entries[0], entries.at(-1)];
  if (
    !first ||
    !last ||
    opensWith(row.tokens, "total", "detail", "heading") ||
    countLetters(textOf(row.tokens)) < 4
  )
    return false;
  if (row.y > first.row.y && row.y < last.row.y) return sheet.scanned || hasDigit(textOf(row.tokens));
  const pitch = entries.length > 1 ? (last.row.y - first.row.y) / (entries.length - 1) : 1.6 * sheet.size;
  const edge = row.y < first.row.y ? first : last;
  const starts = [edge.row.at.x, edge.wording[0]?.at.x ?? Infinity];
  const isSetAlike =
    starts.some((x) => Math.abs(x - row.at.x) < sheet.size) && Math.abs(row.y - edge.row.y) < 1.15 * pitch;
  return (
    isSetAlike &&
    hasDigit(textOf(row.tokens)) &&
    !isOtherMatter(row, sheet) &&
    !textOf(row.tokens).endsWith(":")
  );
}
