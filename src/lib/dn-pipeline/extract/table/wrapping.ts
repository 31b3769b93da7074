import { rightOf } from "../../model/geometry";
import { median } from "../../model/statistics";
import { opensWith } from "../../layout/markers";
import { isSentence, keyOf, levelBoxOf, textOf } from "../../layout/tokens";
import { countLetters } from "../../layout/text/fold";
import { isCode, isCodeAlone, isLabelledCode } from "./wording";
import {
  endsInReference,
  rowTokensIn,
  groupTokensIn,
  type RowGroup,
  type LineTable,
  type TableRow,
} from "./table-rows";

/**
 * Attaches each text-only row to the line whose description it continues. Returns the rows that may instead
 * be lines whose quantity OCR missed.
 */
export function joinWrapped(groups: RowGroup[], body: TableRow[], table: LineTable): TableRow[] {
  const rows = body.filter((row) => !isStampText(row, groups, table));
  const owners = new Map(groups.flatMap((group) => group.map((row) => [row, group] as const)));
  const steps = groups.slice(1).map((group, at) => group[0]!.row.y - groups[at]![0]!.row.y);
  const pitch = steps.length ? Math.min(...steps) : null;
  const gap = gapBetweenLines(groups, rows);

  for (let start = 0; start < rows.length; start++) {
    let end = start;
    while (rows[end]?.kind === "text" || rows[end]?.kind === "detail") end++;
    if (end === start) continue;
    const [above, below] = [owners.get(rows[start - 1]!), owners.get(rows[end]!)];
    const stepTo = (at: number): number =>
      rows[at] && rows[at - 1] ? rows[at]!.row.y - rows[at - 1]!.row.y : Infinity;
    const isTight = (at: number): boolean =>
      stepTo(at) <
      Math.max(
        1.75 * Math.max(rows[at]?.row.size ?? 0, table.layout.size),
        Math.min(0.8 * gap, 2.5 * table.layout.size),
      );

    let firstBelow = end;
    if (below && above === below) firstBelow = start;
    else if (below) {
      const isBare = !groupTokensIn(below, table.roles.description).length;
      // Text belongs to the line below only where a clearly wider gap parts it from the line above.
      let widest = end;
      for (let at = end - 1; at >= start && isTight(at + 1); at--)
        if (stepTo(at) > 1.25 * stepTo(widest)) widest = at;
      const isCentred = isBare && stepTo(end) < 0.9 * rows[end]!.row.size;
      firstBelow = widest === end && isCentred ? end - 1 : widest;
    }
    below?.unshift(...rows.slice(firstBelow, end));
    let isJoined = above !== undefined;
    for (let at = start; at < firstBelow; at++) {
      const row = rows[at]!;

      // On a printed list of stock, the goods that were not sent stand between those that were.
      const isSibling =
        above &&
        rowTokensIn(row, table.roles.description)[0]?.key ===
          groupTokensIn(above, table.roles.description)[0]?.key;
      isJoined &&= !isSibling;
      isJoined &&=
        isTight(at) ||
        (above !== undefined &&
          stepTo(at) < 2.5 * row.row.size &&
          (!hasWords(above, table) || isCodeRow(row))) ||
        (pitch !== null &&
          stepTo(at) < 1.1 * pitch &&
          (below !== undefined || isWrap(row, rows[at - 1], groups, table)));
      if (!isJoined) continue;
      // A line that has only its code needs these words, so they are no line of their own.
      if (!hasWords(above!, table)) owners.set(row, above!);
      above!.push(row);
    }
    start = end;
  }
  for (const group of groups) group.sort((a, b) => a.row.y - b.row.y);
  return rows.filter(
    (row, at) =>
      !owners.has(row) &&
      isAtLinePosition(row, rows[at - 1], groups) &&
      mayBeLine(row, rows[at - 1], groups, table),
  );
}

const isHead = (row: TableRow): boolean => row.kind === "counted" || row.kind === "keyed";

/** The least step from a line's last row to the next line, or 0 where there is one line. */
function gapBetweenLines(groups: RowGroup[], body: TableRow[]): number {
  const heads = new Set(groups.map((group) => group.find(isHead)));
  const gaps = body.flatMap((row, at) => (at && heads.has(row) ? row.row.y - body[at - 1]!.row.y : []));
  return gaps.length ? Math.min(...gaps) : 0;
}

/** The rows of a line that stand as far from it as the lines do from each other, and that it had room for, or that label a code. */
export function rowsApart(groups: RowGroup[], body: TableRow[], table: LineTable): Set<TableRow> {
  const { roles } = table;
  const gap = Math.max(0.9 * gapBetweenLines(groups, body), 1.3 * table.layout.size);
  const isParted = (upper: TableRow, lower: TableRow): boolean =>
    lower.row.y - upper.row.y >= gap && !isWrap(lower, upper, groups, table);
  return new Set(
    groups.flatMap((group) => {
      const head = group.findIndex(isHead);
      const named = group.findIndex((row, at) => at >= head && hasWords([row], table));
      return group.filter((row, at) => {
        if (row.kind !== "text" || named < 0 || !rowTokensIn(row, roles.description).length) return false;
        if (at <= named) return at < head && named === head && isParted(row, group[at + 1]!);
        return endsInReference(row.row.tokens) || isParted(group[at - 1]!, row);
      });
    }),
  );
}

/** "Part no: 470.250" is never a line of its own. */
function isCodeRow({ row: { tokens } }: TableRow): boolean {
  return isLabelledCode(keyOf(tokens.slice(0, -1)), tokens.at(-1)!.text);
}

/** A line that has only a code so far has its description on the next row. */
function hasWords(group: RowGroup, { roles }: LineTable): boolean {
  const text = textOf(groupTokensIn(group, roles.description));
  return countLetters(text) > 0 && !(roles.code < 0 && isCode(text));
}

/** Words far out in the description's column, with nothing else on their row, are a stamp's. */
function isStampText(row: TableRow, groups: RowGroup[], { roles }: LineTable): boolean {
  const wording = rowTokensIn(row, roles.description);
  if (row.kind !== "text" || !wording.length || wording.length < row.row.tokens.length) return false;
  return groups
    .slice(0, 20)
    .every(
      (group) =>
        wording[0]!.at.x > (groupTokensIn(group, roles.description)[0]?.at.x ?? Infinity) + 8 * row.row.size,
    );
}

/** Whether a row stands where the next line would: a line's step below the last, or after a gap among the lines. */
function isAtLinePosition(row: TableRow, previous: TableRow | undefined, groups: RowGroup[]): boolean {
  const tops = groups.map((group) => group[0]!.row.y);
  const { y, size } = row.row;
  if (tops.includes(y)) return false;
  const steps = tops.slice(1).map((top, at) => top - tops[at]!);
  const above = tops.findLast((top) => top < y);
  if (above === undefined || !previous) return !previous;
  const isLoose = y - previous.row.y >= 1.75 * size;
  if (y < tops.at(-1)! && isLoose) return true;
  if (!steps.length) return isLoose && y - previous.row.y < 4 * size;
  const isAtPitch = y - above > 0.85 * Math.min(...steps) && y - above < 1.3 * Math.max(...steps);
  return isAtPitch && (isLoose || median(steps) < 1.75 * size);
}

/** In a scanned table of only words and quantities, nothing else tells a line with a lost figure from a remark. */
function mayBeLine(
  row: TableRow,
  previous: TableRow | undefined,
  groups: RowGroup[],
  table: LineTable,
): boolean {
  const { roles, layout } = table;
  const wording = rowTokensIn(row, roles.description);
  if (
    !layout.scanned ||
    (row.kind !== "text" && row.kind !== "aside") ||
    opensWith(wording, "heading") ||
    countLetters(textOf(wording)) < 4 ||
    isCodeAlone(wording) ||
    isSentence(row.row.tokens) ||
    isWrap(row, previous, groups, table)
  )
    return false;
  const others = [roles.position, roles.code, roles.unit, ...roles.of("ordered")];
  if (others.some((column) => groups.every((group) => groupTokensIn(group, column).length > 0))) return false;
  return groups.some(
    (group) =>
      Math.abs((groupTokensIn(group, roles.description)[0]?.at.x ?? Infinity) - wording[0]!.at.x) <
      0.7 * row.row.size,
  );
}

/** Whether the row before was broken off: it had no room for this row's first word, or this one starts in mid-sentence. */
function isWrap(
  row: TableRow,
  previous: TableRow | undefined,
  groups: RowGroup[],
  { roles, columns }: LineTable,
): boolean {
  const [first] = rowTokensIn(row, roles.description);
  const before = previous ? rowTokensIn(previous, roles.description) : [];
  if (!first || !before.length) return false;
  const edge = columns[roles.description + 1]?.at.x ?? Infinity;
  const opensInCapitals = groups.every(
    (group) => !/^\p{Ll}/u.test(groupTokensIn(group, roles.description)[0]?.text ?? ""),
  );
  const isBrokenOff =
    /[,&/-]$/.test(textOf(before)) || rightOf(levelBoxOf(before)) + first.at.width + 3 * row.row.size > edge;
  return (
    (isBrokenOff && row.row.y - previous!.row.y < 2.5 * row.row.size) ||
    /^\(/.test(first.text) ||
    (opensInCapitals && /^\p{Ll}/u.test(first.text))
  );
}
