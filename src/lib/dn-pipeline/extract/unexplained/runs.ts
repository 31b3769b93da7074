import { letterHeightOf } from "../../layout/rows";
import { isHandwritten, levelBoxOf, textOf } from "../../layout/tokens";
import type { PageCell, PageLayout, Token } from "../../layout/types";
import { bottomOf, centreY, linesUp, overlapX, rightOf } from "../../model/geometry";
import type { Box } from "../../model/page-reading";
import { bestOf } from "../../model/statistics";
import { has, is, type Term } from "./terms";

/** A cell of a page, with its neighbours and the part of it that no finder took. */
export interface Run {
  cell: PageCell;
  /** The tokens that were not taken. */
  tokens: Token[];
  terms: Term[];
  /** Its letter height. */
  size: number;
  left?: Run;
  right?: Run;
  above?: Run;
  below?: Run;
}

/** A sentence of running text, or a run that stands by itself. */
export interface Passage extends Pick<Run, "tokens" | "terms" | "size"> {
  /** The runs that it lies in. */
  runs: Run[];
  /** The terms of its whole paragraph. */
  paragraph: Term[];
}

/** How far, in letter heights, a caption may stand above its value. */
const REACH = 3;
/** A line of prose that wraps has at least this many words. */
const WRAPPING_WORDS = 5;
const MAX_PARAGRAPH_RUNS = 12;

export type TermReader = (tokens: readonly Token[]) => Term[];

export function runsOf(layout: PageLayout, isTaken: (token: Token) => boolean, read: TermReader): Run[] {
  const rows = layout.rows.map((row) =>
    row.cells
      .filter((cell) => cell.tokens.some((token) => token.key))
      .map((cell): Run => {
        const tokens = cell.tokens.filter((token) => !isTaken(token));
        return { cell, tokens, terms: read(tokens), size: letterHeightOf(cell.tokens) };
      }),
  );
  const stacked = (run: Run, among: Run[][]): Run | undefined => {
    for (const row of among) {
      const near = row.filter(
        ({ cell }) =>
          overlapX(cell.at, run.cell.at) > -0.3 * layout.size &&
          gapY(cell.at, run.cell.at) < REACH * Math.max(layout.size, Math.min(run.size, 2 * layout.size)),
      );
      if (near.length) return bestOf(near, ({ cell }) => overlapX(cell.at, run.cell.at));
    }
    return undefined;
  };
  for (const [y, row] of rows.entries())
    for (const [x, run] of row.entries()) {
      [run.left, run.right] = [row[x - 1], row[x + 1]];
      run.above = stacked(run, rows.slice(Math.max(0, y - 6), y).reverse());
      run.below = stacked(run, rows.slice(y + 1, y + 7));
      // On a photo, a label and its value may fall into neighbouring rows.
      const level = [...(rows[y - 1] ?? []), ...(rows[y + 1] ?? [])].filter(
        ({ cell }) => Math.abs(centreY(cell.at) - centreY(run.cell.at)) < 0.9 * layout.size,
      );
      const [start, end] = [run.cell.at.x, rightOf(run.cell.at)];
      const before = [...level, ...row].filter(({ cell }) => rightOf(cell.at) <= start);
      const after = [...level, ...row].filter(({ cell }) => cell.at.x >= end);
      if (!layout.scanned) continue;
      run.left = bestOf(before, ({ cell }) => rightOf(cell.at)) ?? run.left;
      run.right = bestOf(after, ({ cell }) => -cell.at.x) ?? run.right;
    }
  return rows.flat();
}

export function gapY(a: Box, b: Box): number {
  return Math.max(a.y - bottomOf(b), b.y - bottomOf(a));
}

export function gapX(a: Run, b: Run): number {
  return -overlapX(a.cell.at, b.cell.at);
}

/** Whether one run stands straight under the other, as the lines of an address or a paragraph do. */
export function isStacked(upper: Run, lower: Run): boolean {
  const size = Math.max(upper.size, lower.size);
  return gapY(upper.cell.at, lower.cell.at) < 1.3 * size && linesUp(upper.cell.at, lower.cell.at, 2 * size);
}

/** The run in which a sentence goes on: further along its row, or at the start of the next. */
function continuationOf(paragraph: Run[]): Run | undefined {
  const last = paragraph.at(-1)!;
  const line = paragraph.filter((run) => run.cell.row === last.cell.row);
  const isAlike = (run: Run): boolean =>
    Math.abs(run.size - last.size) < 0.25 * last.size && !isHandwritten(run.cell.tokens);
  const words = line.flatMap((run) => run.cell.tokens);
  if (words.length < WRAPPING_WORDS || /:$/.test(textOf(words))) return undefined;
  if (last.right && isAlike(last.right) && gapX(last, last.right) < 1.5 * last.size) return last.right;
  const { below } = line[0]!;
  const isProse = line.some((run) => has(run.terms, "condition", "advice", "grammar"));
  const fits = below && below.cell.at.width < levelBoxOf(words).width * 1.3;
  const isName =
    below?.terms.some((term) => is(term, "party")) && !has(below.terms, "unknown", "condition", "grammar");
  return isProse && fits && !isName && isAlike(below) && isStacked(line[0]!, below) ? below : undefined;
}

/** A shorter word before a full stop may be an abbreviation. */
export const endsSentence = ({ text }: Token): boolean => /(\p{L}{4}|\p{Ll}{3}|&OE)[.!]$/u.test(text);

/** "Keep" in "To BS 4449. Keep dry", even where the number was taken. A number that opens a cell numbers a clause. */
function followsNumberedEnd(token: Token | undefined, paragraph: Run[]): boolean {
  if (!token || !/^\p{Lu}\p{Ll}/u.test(token.text)) return false;
  const { tokens } = paragraph.find((run) => run.tokens.includes(token))!.cell;
  const at = tokens.indexOf(token);
  return at > 1 && /\d{2}\.$/.test(tokens[at - 1]!.text);
}

/** Joins runs into paragraphs and splits those into sentences, so that a remark cannot hide beside a rule. */
export function passagesOf(runs: Run[], read: TermReader, isLast = endsSentence): Passage[] {
  const left = new Set(runs.filter((run) => run.terms.length));
  return [...left].flatMap((first) => {
    if (!left.delete(first)) return [];
    const paragraph = [first];
    for (
      let next;
      paragraph.length < MAX_PARAGRAPH_RUNS && (next = continuationOf(paragraph)) && left.delete(next);
    )
      paragraph.push(next);
    const tokens = paragraph.flatMap((run) => run.tokens);
    const sentences: Token[][] = [[]];
    for (const [at, token] of tokens.entries()) {
      sentences.at(-1)!.push(token);
      const isNextNew = /^[\p{Lu}\d]/u.test(tokens[at + 1]?.text ?? "");
      const ends = (isLast(token) && isNextNew) || followsNumberedEnd(tokens[at + 1], paragraph);
      if (tokens.length >= WRAPPING_WORDS && ends) sentences.push([]);
    }
    return sentences.map((own) => ({
      tokens: own,
      terms: own.length === first.tokens.length && own[0] === first.tokens[0] ? first.terms : read(own),
      size: letterHeightOf(own),
      runs: paragraph.filter((run) => run.tokens.some((token) => own.includes(token))),
      paragraph: paragraph.flatMap((run) => run.terms),
    }));
  });
}
