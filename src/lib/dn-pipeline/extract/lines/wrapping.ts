import { median, right } from "../layout/geometry";
import { placeOf, textOf } from "../layout/tokens";
import { countLetters } from "../text/fold";
import { tokensOf, type Item } from "./items";
import { partOf, type Table, type TableRow } from "./table-rows";

/**
 * Gives each row of mere text to the line whose description it goes on with. Returns those that may instead be
 * lines of their own, whose quantity a reader missed.
 */
export function joinWrapped(items: Item[], rows: TableRow[], table: Table): TableRow[] {
  const owners = new Map(items.flatMap((item) => item.map((row) => [row, item] as const)));
  const steps = items.slice(1).map((item, at) => item[0]!.row.y - items[at]![0]!.row.y);
  const pitch = steps.length ? Math.min(...steps) : null;
  const suspects: TableRow[] = [];
  for (let start = 0; start < rows.length; start++) {
    let end = start;
    while (rows[end]?.kind === "text" || rows[end]?.kind === "detail") end++;
    if (end === start) continue;
    const [above, below] = [owners.get(rows[start - 1]!), owners.get(rows[end]!)];
    const stepTo = (at: number): number =>
      rows[at] && rows[at - 1] ? rows[at]!.row.y - rows[at - 1]!.row.y : Infinity;
    const isTight = (at: number): boolean =>
      stepTo(at) < 1.75 * Math.max(rows[at]?.row.size ?? 0, table.sheet.size);

    let firstBelow = end;
    if (below && above === below) firstBelow = start;
    else if (below) {
      const isBare = !tokensOf(below, table.roles.description).length;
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
      const isAtPitch =
        pitch === null
          ? !isTight(at) && stepTo(at) < 4 * row.row.size
          : stepTo(at) > 0.85 * pitch && stepTo(at) < 1.3 * median(steps);
      const standsAlone =
        isAtPitch || (!isTight(at) && below !== undefined) || (at === 0 && below !== undefined);
      if ((isJoined || at === 0) && standsAlone && mayBeLine(row, rows[at - 1], items, table))
        suspects.push(row);
      isJoined &&=
        isTight(at) ||
        (pitch !== null &&
          stepTo(at) < 1.1 * pitch &&
          (below !== undefined || isWrap(row, rows[at - 1], items, table)));
      if (isJoined) above!.push(row);
    }
    start = end;
  }
  for (const item of items) item.sort((a, b) => a.row.y - b.row.y);
  return suspects;
}

/** In a scanned table of only words and quantities, nothing else tells a line with a lost figure from a remark. */
function mayBeLine(row: TableRow, previous: TableRow | undefined, items: Item[], table: Table): boolean {
  const { roles, sheet } = table;
  const wording = partOf(row, roles.description);
  if (
    !sheet.scanned ||
    row.kind !== "text" ||
    countLetters(textOf(wording)) < 4 ||
    isWrap(row, previous, items, table)
  )
    return false;
  const others = [roles.position, roles.code, roles.unit, ...roles.of("ordered")];
  if (others.some((column) => items.every((item) => tokensOf(item, column).length > 0))) return false;
  return items.some(
    (item) =>
      Math.abs((tokensOf(item, roles.description)[0]?.at.x ?? Infinity) - wording[0]!.at.x) <
      0.7 * row.row.size,
  );
}

/** Whether the row before was broken off: it had no room for this row's first word, or this one starts in mid-sentence. */
function isWrap(
  row: TableRow,
  previous: TableRow | undefined,
  items: Item[],
  { roles, columns }: Table,
): boolean {
  const [first] = partOf(row, roles.description);
  const before = previous ? partOf(previous, roles.description) : [];
  if (!first || !before.length) return false;
  const edge = columns[roles.description + 1]?.at.x ?? Infinity;
  const opensInCapitals = items.every(
    (item) => !/^\p{Ll}/u.test(tokensOf(item, roles.description)[0]?.text ?? ""),
  );
  const isBrokenOff =
    /[,&/-]$/.test(textOf(before)) || right(placeOf(before)) + first.at.width + 3 * row.row.size > edge;
  return isBrokenOff || /^\(/.test(first.text) || (opensInCapitals && /^\p{Ll}/u.test(first.text));
}
