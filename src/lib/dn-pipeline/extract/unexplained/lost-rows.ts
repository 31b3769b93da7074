import { shorten } from "@/lib/text";
import { hasDigit } from "../../layout/text/fold";
import { boxOf, keyOf, levelBoxOf, textOf } from "../../layout/tokens";
import type { PageRow, Token } from "../../layout/types";
import type { Doubt } from "../../model/fields";
import { bottomOf, boxBetween, centreOf, contains, rightOf } from "../../model/geometry";
import type { RawLine } from "../lines/raw-line";

/**
 * The signs that a table has lost a row, or has one twice. `setAside` are the rows of goods that are to follow, and
 * `usualGaps` the `headingGapOf` notes that people have posted.
 */
export function lostRows(lines: RawLine[], setAside: Token[], usualGaps: number[]): Doubt[] {
  const rows = lines.filter((line) => !line.onTicket);
  const pages = [...new Set(rows.map((line) => line.layout))].filter((layout) => layout.scanned);
  const scanned = pages.map((layout) => rows.filter((line) => line.layout === layout));
  return [
    ...skippedNumbers(rows, setAside),
    ...doubledLines(rows),
    ...scanned.flatMap((own) => [...blankRows(own, usualGaps), ...mergedLines(own)]),
  ].slice(0, MAX_DOUBTS);
}

const MAX_DOUBTS = 5;

const doubtAt = ({ layout, tokens }: RawLine, message: string): Doubt => ({
  reason: "row_not_understood",
  message,
  page: layout.page,
  box: boxOf(tokens),
});

/** Item numbers run 1, 2, 3 or 10, 20, 30, and may start again under a heading. */
function skippedNumbers(lines: RawLine[], setAside: Token[]): Doubt[] {
  const numbered = lines.flatMap((line, at) => {
    const text = line.position?.[0]?.text ?? "";
    return /^\d+\.?$/.test(text) ? [{ line, at, number: parseInt(text, 10) }] : [];
  });
  const step = numbered.every(({ number }) => number % 10 === 0) ? 10 : 1;
  // Tens are the order's own line numbers, which a part delivery skips, and a PDF's text cannot lose a row.
  if (step === 10 && !lines.some((line) => line.layout.scanned)) return [];
  const elsewhere = new Set(setAside.map(({ text }) => Number(text)));
  return numbered.flatMap(({ line, at, number }, index) => {
    const before = numbered[index - 1] ?? { at: -1, number: 0 };
    let expected = before.number + step;
    while (expected < number && elsewhere.has(expected)) expected += step;
    const unnumbered = at - before.at - 1;
    if (number === step || (number >= expected && number <= expected + unnumbered * step)) return [];
    const run = index ? `go from ${before.number} to ${number}` : `start at ${number}`;
    return doubtAt(line, `The item numbers ${run}. Add any line that is missing.`);
  });
}

function doubledLines(lines: RawLine[]): Doubt[] {
  // A scanner that slips repeats only a part of an item.
  const keys = lines.map(
    (line) =>
      keyOf(
        line.layout.scanned
          ? [...(rowsOf(line)[0]?.tokens ?? []), ...(line.figure?.tokens ?? [])]
          : line.tokens,
      ) + line.description,
  );
  return lines
    .filter((line, at) => at > 0 && keys[at] === keys[at - 1] && line.figure?.text !== "0")
    .map((line) =>
      doubtAt(line, `“${shorten(line.description, 60)}” is there twice. Remove one if it came once.`),
    );
}

function rowsOf({ layout, tokens }: RawLine): PageRow[] {
  const own = new Set(tokens);
  return layout.rows.filter((row) => row.tokens.some((token) => own.has(token)));
}

/** How far a line stands under its table's headings, as a share of their width, which no scan's scale changes. */
export function headingGapOf(line: RawLine): number | undefined {
  const headings = line.layout.rows.findLast((row) => row.tokens.some((token) => line.label.includes(token)));
  const [first] = rowsOf(line);
  if (line.onTicket || !headings || !first || first.y <= headings.y) return undefined;
  return Number(((first.y - headings.y) / headings.at.width).toFixed(4));
}

/** A lost row widens the gap under the headings by far more than this share. */
const GAP_TOLERANCE = 0.12;

export function isUsualGap(gap: number | undefined, usualGaps: number[]): boolean {
  return gap !== undefined && usualGaps.some((usual) => Math.abs(gap - usual) <= GAP_TOLERANCE * usual);
}

/** Room for one more line above a line, where the other lines have none. The lines are those of one page. */
function blankRows(lines: RawLine[], usualGaps: number[]): Doubt[] {
  const { layout } = lines[0]!;
  const table = levelBoxOf(lines.flatMap((line) => line.tokens));
  const isInTable = (row: PageRow): boolean =>
    row.cells.some(
      ({ at, tokens }) => at.x < rightOf(table) && rightOf(at) > table.x && keyOf(tokens).length > 2,
    );
  const steps = lines.map((line) => {
    const rows = rowsOf(line);
    const [first] = rows;
    const above = first && layout.rows.slice(0, layout.rows.indexOf(first)).findLast(isInTable);
    // A label on the line's own rows, as in "Qty 4", is no heading.
    const isHeaded = line.label.some((token) => !rows.some((row) => row.tokens.includes(token)));
    return above && (isHeaded || line !== lines[0]) ? first.y - above.y : 0;
  });
  const known = steps.filter((step, at) => step > 0 && (at > 0 || lines.length < 3));
  const usual = Math.max(1.5 * layout.size, Math.min(...known));
  return lines.flatMap((line, at) => {
    const step = steps[at]!;
    // Headings often stand further off than the lines do from each other.
    if (step < 1.8 * usual + (at ? 0 : 0.2 * layout.size)) return [];
    if (at === 0 && isUsualGap(headingGapOf(line), usualGaps)) return [];
    const box = boxOf(line.tokens);
    const blank = boxBetween(box.x, box.y - step + layout.size, rightOf(box), box.y);
    const isRuled = layout.reading.words.some(
      (word) => /[-=_*]{3}/.test(word.text) && contains(blank, centreOf(word.box)),
    );
    const message = "There is a gap among the lines, where a row may have been lost.";
    return isRuled ? [] : { ...doubtAt(line, message), box: { ...blank, height: bottomOf(box) - blank.y } };
  });
}

/** A line with a second code, or with twice the rows of the others, has swallowed an item whose quantity was lost. */
function mergedLines(lines: RawLine[]): Doubt[] {
  const counts = lines.map((line) => rowsOf(line).length);
  return lines.flatMap((line, at) => {
    const others = counts.filter((_, other) => other !== at);
    const isDouble =
      others.length > 0 &&
      Math.min(...others) > 1 &&
      counts[at]! >= 2 * Math.max(...others) - 1 &&
      counts[at]! > 3;
    const [first, ...later] = rowsOf(line);
    const key =
      first?.cells[0]?.tokens.length === 1 && first.cells.length > 2 ? first.cells[0].tokens[0]! : undefined;
    const hasSecondKey =
      key?.text === line.code &&
      /[^-/]$/.test(key.text) &&
      later.some(
        ({ cells: [cell] }) =>
          cell!.tokens.length === 1 &&
          Math.abs(cell!.at.x - key.at.x) < key.at.height &&
          hasDigit(cell!.tokens[0]!.text),
      );
    // Wrapped words stand closer than this, and seldom start with a capital where no other line wraps.
    const hasLooseRow =
      others.length > 0 &&
      Math.max(...others) === 1 &&
      later.some(
        (row) =>
          row.y - first!.y > 1.75 * first!.size * (later.indexOf(row) + 1) &&
          row.tokens.length < 3 &&
          /^\p{Lu}\p{Ll}/u.test(textOf(row.tokens)) &&
          !hasDigit(textOf(row.tokens)),
      );
    const message = `“${shorten(textOf(line.tokens), 60)}” takes the rows of two lines. Add any line that is missing.`;
    return isDouble || hasSecondKey || hasLooseRow ? doubtAt(line, message) : [];
  });
}
