import { hasMeaning } from "../../../layout/labels";
import type { ColumnRole } from "../../../layout/languages/language";
import { vocabulary } from "../../../layout/languages/vocabulary";
import { opensWith } from "../../../layout/markers";
import { findDates } from "../../../layout/text/dates";
import { countLetters, hasDigit } from "../../../layout/text/fold";
import { textOf } from "../../../layout/tokens";
import type { PageCell, PageRow, PageLayout, Token } from "../../../layout/types";
import { bestOf } from "../../../model/statistics";
import {
  figureAt,
  figureIn,
  isCountUnit,
  isUnit,
  unitNamedIn,
  type Figure,
} from "../../../extract/lines/figure";

const SENT_ROLES: ColumnRole[] = ["thisDelivery", "delivered", "quantity"];

/** A row of a list with no headings, parsed into a quantity and a description. */
export interface ListRow {
  row: PageRow;
  figure: Figure;
  wording: Token[];
  code: Token[];
  /** The row's other figures. Any could be the quantity, unless they prove to be a price and an amount. */
  rivals: Figure[];
  /** Figures that are surely money. */
  prices?: Figure[];
  label: Token[];
  /** Whether a unit, an "x" or a label says that the figure is a quantity, and no house number. */
  marked: boolean;
}

export function toListRow(row: PageRow, layout: PageLayout): ListRow | null {
  if (isNonItemRow(row, layout)) return null;
  const listRow = atPrice(row) ?? inCells(row, layout) ?? inSentence(row, layout);
  if (listRow && isWeighing(listRow.figure, layout)) return null;
  return listRow && (listRow.prices || listRow.label.length > 0 || /\p{L}{3}/u.test(textOf(listRow.wording)))
    ? listRow
    : null;
}

/** A lorry's gross weight or tare is no quantity of goods. */
function isWeighing({ tokens }: Figure, { labels }: PageLayout): boolean {
  return labels.some((label) => hasMeaning(label, "gross", "tare") && label.value?.tokens[0] === tokens[0]);
}

/** A total, a date, or a label with its value. */
export function isNonItemRow(row: PageRow, layout: PageLayout): boolean {
  if (opensWith(row.tokens, "total", "page") || findDates(textOf(row.tokens)).length) return true;
  const labels = layout.labels.filter(
    (label) => label.cell.row === row.cells[0]!.row && label.cell.tokens[0] === label.tokens[0],
  );
  // After "6 rolls", a description may open with a label's word, as "Project board 18mm" does.
  const isCounted = row.cells.length > 1 && isCountUnit(figureIn(row.cells[0]!.tokens)?.unit ?? null);
  const isPlain = labels.some(
    (label) =>
      label.tokens.length === label.cell.tokens.length ||
      (label.value?.side === "inline" && !isCounted) ||
      textOf(label.tokens).endsWith(":"),
  );
  return (
    isPlain &&
    labels.every(
      (label) =>
        !hasMeaning(label, "thisLoad", "anyQuantity", "product", "productCode") &&
        !isUnit(textOf(label.tokens)),
    )
  );
}

/** A cell that holds just a figure, unless it is the value of some other label. */
function countIn(
  cell: PageCell,
  next: PageCell | undefined,
  layout: PageLayout,
): (Pick<ListRow, "figure" | "label" | "marked"> & { cell: PageCell }) | null {
  const first = cell.tokens[0]!;
  const inline = layout.labels.find(
    (each) => each.tokens[0] === first && hasMeaning(each, "thisLoad", "anyQuantity"),
  );
  const figure = figureIn(cell.tokens.slice(inline?.tokens.length ?? 0));
  if (!figure || figure.rest.length || (figure.unit && !isUnit(figure.unit))) return null;
  if (/^n[or]/i.test(first.text) || /^0\d|^\d{6}/.test(figure.text)) return null;

  const owner = layout.labels.find((each) => each.value?.tokens[0] === first);
  const isQuantity = owner && hasMeaning(owner, "thisLoad", "anyQuantity") && !hasMeaning(owner, "gross");
  const isCaption =
    owner && (owner.tokens.length * 2 >= owner.cell.tokens.length || hasMeaning(owner, "gross", "tare"));
  if (isCaption && owner.value!.cost < 3 && !isQuantity && !hasMeaning(owner, "product", "productCode"))
    return null;
  const label = (isQuantity ? owner : inline)?.tokens ?? [];
  const beside = textOf(next?.tokens ?? []);
  const unit = figure.unit ?? (isUnit(beside) ? beside : unitNamedIn(isQuantity ? owner.cell.tokens : []));
  return {
    cell,
    figure: { ...figure, unit },
    label,
    marked: unit !== null || label.length > 0 || /^[x×]|[x×]$/i.test(textOf(cell.tokens)),
  };
}

/** Parses a till's "5 @ 3.29  16.45". Its goods stand before it, or on the row above. */
function atPrice(row: PageRow): ListRow | null {
  const at = row.tokens.findIndex((token) => token.text === "@");
  const prices = row.tokens
    .slice(at + 1)
    .flatMap((token) => figureAt([{ ...token, text: token.text.replace(/^[£€$]/, "") }]) ?? []);
  if (at < 1 || !/[.,]\d\d/.test(prices[0]?.text ?? "")) return null;
  const start = isUnit(row.tokens[at - 1]!.text) ? at - 2 : at - 1;
  const figure = start < 0 ? null : figureAt(row.tokens.slice(start, at));
  // In "6 bags Cement 25kg @ 5.60" the last figure is a size.
  if (!figure || (start > 0 && !row.cells.some((cell) => cell.tokens[0] === figure.tokens[0]))) return null;
  const wording = row.tokens.slice(0, start);
  return { row, figure, wording, code: [], rivals: [], prices, label: [], marked: true };
}

/** Parses a row whose quantity has a cell of its own. */
function inCells(row: PageRow, layout: PageLayout): ListRow | null {
  const figures = row.cells.flatMap((cell, at) => countIn(cell, row.cells[at + 1], layout) ?? []);
  const texts = row.cells.filter(
    (cell) => !figures.some((each) => each.cell === cell) && !isUnit(textOf(cell.tokens)),
  );
  const wording = bestOf(texts, (cell) => countLetters(textOf(cell.tokens)));
  // Of several figures, one at the start of the row counts the rows or is a code.
  const counts =
    figures.length > 1 && figures[0]!.cell === row.cells[0] && !figures[0]!.marked
      ? figures.slice(1)
      : figures;
  const chosen = counts.find((each) => each.label.length) ?? counts.find((each) => each.marked) ?? counts[0];
  if (!chosen || (countLetters(textOf(wording?.tokens ?? [])) < 3 && !chosen.label.length)) return null;
  const isCode = (cell: PageCell): boolean =>
    cell !== wording &&
    cell !== chosen.cell &&
    cell.tokens.length === 1 &&
    cell.tokens[0]!.key.length > 2 &&
    cell.at.x < (wording?.at.x ?? 0);
  const rivals = counts.filter((each) => each !== chosen && !chosen.label.length).map((each) => each.figure);
  if (wording && !chosen.marked && wording.at.x > chosen.cell.at.x)
    rivals.push(...figureBefore(wording.tokens));
  // A word by itself after the figure is its unit, known or not.
  const next = row.cells[row.cells.indexOf(chosen.cell) + 1];
  const word = next !== wording && next && !isCode(next) ? /^\p{L}{2,}\.?$/u.exec(textOf(next.tokens)) : null;
  return {
    row,
    ...chosen,
    figure: { ...chosen.figure, unit: chosen.figure.unit ?? word?.[0] ?? null },
    wording: wording?.tokens ?? [],
    code: row.cells.find(isCode)?.tokens ?? [],
    rivals,
  };
}

/** A figure or a dash that runs into the description may be a second column, such as what was delivered. */
function figureBefore([first, second]: Token[]): Figure[] {
  if (!second || !/^\p{L}{3}/u.test(second.text) || isUnit(second.text)) return [];
  return first!.text === "-"
    ? [{ text: "0", tokens: [first!], unit: null, rest: [] }]
    : [figureAt([first!]) ?? []].flat().filter(({ unit }) => !unit);
}

/** Parses a row written as a phrase: "4 no. - Site board", "12 x Fence panel" or "Fence panel - 12 no". */
function inSentence(row: PageRow, layout: PageLayout): ListRow | null {
  const all = row.tokens.filter(
    (token, at) => !(at === 0 && /^(\d\d?[.)]|[^\p{L}\d]|[oe])$/u.test(token.text)),
  );
  const listRow = { row, code: [], rivals: [], label: [] };
  const leading = figureAt(all);
  if (leading && countLetters(textOf(leading.rest)) >= 3) {
    const hasTimes =
      /^[x×]$/i.test(leading.rest[0]!.text) ||
      /[x×]$/i.test(leading.tokens.at(-1)!.text) ||
      all.some((token, at) => at === 1 && token.text === "×");
    const wording = all.slice(all.indexOf(leading.rest[/^([x×]|of)$/i.test(leading.rest[0]!.text) ? 1 : 0]!));
    const isProse =
      /^(days?|hours?|hrs?|weeks?|months?)$/i.test(leading.unit ?? "") || /^0\d|^\d{6}/.test(leading.text);
    return isProse
      ? null
      : { ...listRow, figure: leading, wording, marked: hasTimes || leading.unit !== null };
  }
  const labelled = afterLabel(all, layout);
  if (labelled) return { ...listRow, ...labelled, marked: true };
  const joint = all.findLastIndex(
    (token, at) =>
      /^(-|qty:?)$|:$/i.test(token.text) ||
      (/^[x×]$/i.test(token.text) && !hasDigit(all[at - 1]?.text ?? "1")),
  );
  const trailing = joint > 0 ? figureAt(all.slice(joint + 1)) : null;
  if (!trailing || trailing.rest.length) return null;
  const isNamed = /^(qty:?|[x×])$/i.test(all[joint]!.text);
  const wording = all.slice(0, /:$/.test(all[joint]!.text) && !isNamed ? joint + 1 : joint);
  return trailing.unit || isNamed ? { ...listRow, figure: trailing, wording, marked: true } : null;
}

/** Parses "Fence panel (Qty delivered: 12 no)", whose label is a heading of delivered quantities. */
function afterLabel(
  all: Token[],
  { scanned }: PageLayout,
): Pick<ListRow, "figure" | "wording" | "label"> | null {
  const start = all.findLastIndex((token) => token.text.startsWith("("));
  const match = start > 0 ? vocabulary().columns.match(all, start, scanned) : null;
  if (!match?.meanings.some((role) => SENT_ROLES.includes(role))) return null;
  const end = start + match.length;
  const figure = figureAt(all.slice(end).map((token) => ({ ...token, text: token.text.replace(/\)$/, "") })));
  if (!figure || figure.rest.length || !textOf(all.slice(start)).includes(":")) return null;
  const tokens = all.filter((token) => figure.tokens.some(({ at }) => at === token.at));
  return { figure: { ...figure, tokens }, wording: all.slice(0, start), label: all.slice(start, end) };
}
