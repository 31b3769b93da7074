import type { ColumnRole } from "../../layout/languages/language";
import { vocabulary, type LabelMeaning } from "../../layout/languages/vocabulary";
import { fold } from "../../layout/text/fold";
import { keyOf, levelBoxOf } from "../../layout/tokens";
import type { PageCell, PageRow, Token } from "../../layout/types";
import { overlapX } from "../../model/geometry";
import type { Box } from "../../model/page-reading";
import { isCountUnit, isUnit } from "../lines/figure";

export interface TableColumn {
  /** Null where the heading is not in the vocabulary. */
  role: ColumnRole | null;
  tokens: Token[];
  at: Box;
  /** Whether a clerk has shown it to hold the quantities. */
  isTaught?: boolean;
}

export const TEXT_ROLES: ColumnRole[] = ["description", "item", "code", "size"];
/** The roles of columns that hold an amount of goods. Each kind of document picks its quantity among them. */
export const QUANTITY_ROLES: ColumnRole[] = [
  "delivered",
  "ordered",
  "packs",
  "quantity",
  "received",
  "thisDelivery",
  "weight",
];
export function hasRole(column: TableColumn, roles: ColumnRole[]): boolean {
  return column.role !== null && roles.includes(column.role);
}

/** Whether every word of a heading is known to name an amount of goods or its unit, as not in "Qty in stock". */
export function namesOnlyAmount(tokens: Token[], scanned: boolean): boolean {
  const words = tokens
    .flatMap(({ text }) => text.split(/[(/]/))
    .map((text) => ({ text, key: fold(text) }))
    .filter(({ key }) => key);
  const { columns, labels } = vocabulary();
  for (let at = 0; at < words.length;) {
    const [column, label] = [columns.match(words, at, scanned), labels.match(words, at, scanned)];
    const length = Math.max(
      column?.meanings.some((role) => QUANTITY_ROLES.includes(role)) ? column.length : 0,
      label?.meanings.includes("thisLoad") ? label.length : 0,
      isUnit(words[at]!.key) || /^(in|en|of|uom)$/.test(words[at]!.key) ? 1 : 0,
    );
    if (!length) return false;
    at += length;
  }
  return words.length > 0;
}

/** Where a heading has words of several roles, as "Qty / Ordered" over two lines has, the first of these decides. */
const PRECEDENCE: ColumnRole[] = [
  "sentBack",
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

/** Part of a cell: one known heading, or a run of other words. */
interface Segment extends TableColumn {
  cell: PageCell;
}

const JOINING_WORD = /[/&(-]$|^(and|of|in|per|und|et|de|del|du|y|e|en|di|van)$/i;
const NON_COLUMN_LABELS: LabelMeaning[] = [
  "deliveryTitle",
  "haulier",
  "buyer",
  "buyerOrder",
  "otherReference",
  "deliveryDate",
  "despatchDate",
  "otherDate",
];
const MAX_STRAY_WORDS = 3;

/** The columns that these lines of headings make, from left to right. */
export function toColumns(lines: PageRow[], scanned: boolean): TableColumn[] {
  const segments = lines.map((row) => row.cells.flatMap((cell) => splitCell(cell, scanned)));
  const stacked = stack(segments, scanned);
  const columns: Segment[] = [];
  for (const segment of stacked.filter((each, at) => !spansCounts(each, stacked[at - 1], stacked[at + 1]))) {
    const last = columns.at(-1);
    // Unknown words join the heading that they are printed beside.
    if (last?.cell !== segment.cell || (last.role && segment.role)) columns.push(segment);
    else {
      const strays = (last.role ? segment : last).tokens.length;
      last.tokens = [...last.tokens, ...segment.tokens];
      last.at = levelBoxOf(last.tokens);
      last.role = strays > MAX_STRAY_WORDS ? null : (last.role ?? segment.role);
    }
  }
  return columns;
}

/** Splits a cell that holds several headings printed close together: "Quantity Details". */
function splitCell(cell: PageCell, scanned: boolean): Segment[] {
  const { tokens } = cell;
  // "Ship via" and "Customer order no" are labels of other things, whatever their first words.
  const key = keyOf(tokens);
  const asLabel = (own: string): LabelMeaning[] =>
    vocabulary().columns.get(own).length ? [] : vocabulary().labels.get(own);
  // A ticket's label for its load, such as "Load size (m3)", means the same over a column.
  const named = keyOf(tokens.length > 1 && isUnit(tokens.at(-1)!.text) ? tokens.slice(0, -1) : tokens);
  if (asLabel(named).includes("thisLoad")) return [{ role: "thisDelivery", tokens, at: cell.at, cell }];
  const isOtherLabel = asLabel(key).some((meaning) => NON_COLUMN_LABELS.includes(meaning));
  if (isOtherLabel && tokens.length > 1) return [{ role: "other", tokens, at: cell.at, cell }];
  const parts: Pick<TableColumn, "role" | "tokens">[] = [];
  // The "del" of "Qty del" ends a heading, and joins nothing as the Spanish word does.
  let endsPhrase = false;
  for (let from = 0; from < tokens.length;) {
    const [before, first] = [tokens[from - 1], tokens[from]!];
    const isJoining = before !== undefined && from < tokens.length - 1 && JOINING_WORD.test(first.text);
    const match = isJoining ? null : vocabulary().columns.match(tokens, from, scanned);
    const own = tokens.slice(from, from + (match?.length ?? 1));
    const last = parts.at(-1);
    const isItsUnit =
      own.length === 1 &&
      isUnit(first.text) &&
      (!match ||
        match.meanings[0] === "weight" ||
        (match.meanings[0] === "quantity" && !isCountUnit(first.text))) &&
      Boolean(last?.role);
    const role = isItsUnit ? null : (match?.meanings[0] ?? null);
    const isJoined =
      before &&
      (isJoining ||
        (JOINING_WORD.test(before.text) && !(endsPhrase && before.key === "del")) ||
        /^[(#]/.test(first.text) ||
        before.word === first.word ||
        !first.key);
    if (last && (isJoined || isItsUnit || last.role === role || (role && isMeasure(last.tokens)))) {
      last.tokens.push(...own);
      last.role = strongest([last.role, role]);
    } else parts.push({ role, tokens: own });
    endsPhrase = own.length > 1;
    from += own.length;
  }
  return parts
    .filter((part) => !/^\d?$/.test(keyOf(part.tokens)))
    .map((part) => ({ ...part, at: levelBoxOf(part.tokens), cell }));
}

/** The unit in "m3 this load". */
function isMeasure(tokens: Token[]): boolean {
  return /^m[23]$/.test(keyOf(tokens));
}

function strongest(roles: (ColumnRole | null)[]): ColumnRole | null {
  return PRECEDENCE.find((role) => roles.includes(role)) ?? null;
}

/** Joins the lines of each heading. One that spans several, as "Quantity" over "Ordered" and "Delivered", is dropped. */
function stack(lines: Segment[][], scanned: boolean): Segment[] {
  const columns: Segment[] = [];
  for (const line of lines.toReversed()) {
    const lower = [...columns];
    for (const segment of line) {
      const spanned = lower.filter(
        (column) => overlapX(column.at, segment.at) > 0.1 * Math.min(column.at.width, segment.at.width),
      );
      // "Delivered" over "Qty" and "Unit" says which quantity that is.
      const isPair = spanned.map(({ role }) => role).join() === "quantity,unit";
      const under = isPair ? spanned.slice(0, 1) : spanned;
      const [only] = under;
      if (!only) columns.push(segment);
      if (!only || (under.length > 1 && under[1]!.cell !== only.cell)) continue;
      const isItsUnit = segment.role !== null && isUnit(keyOf(only.tokens)) && only.role !== "packs";
      only.tokens = [...segment.tokens, ...only.tokens];
      only.at = levelBoxOf(only.tokens);
      const whole = vocabulary().columns.match(only.tokens, 0, scanned);
      if (whole?.length === only.tokens.length) only.role = whole.meanings[0]!;
      else only.role = isItsUnit ? segment.role : strongest([segment.role, only.role]);
    }
  }
  return columns.sort((a, b) => a.at.x - b.at.x);
}

/** A spanning "Quantity" may also stand over the gap between two of its columns. */
function spansCounts(segment: Segment, ...neighbours: (Segment | undefined)[]): boolean {
  const counts: ColumnRole[] = ["ordered", "delivered", "toFollow", "previous", "thisDelivery"];
  return (
    segment.role === "quantity" &&
    neighbours.every(
      (other) => other && hasRole(other, counts) && other.at.y > segment.at.y + 0.6 * segment.at.height,
    )
  );
}
