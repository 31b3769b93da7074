import { fold } from "../../layout/text/fold";
import { readNumber } from "../../layout/text/numbers";
import { letterHeightOf } from "../../layout/rows";
import { levelBoxOf, textOf } from "../../layout/tokens";
import { overlapX } from "../../model/geometry";
import { isBanner } from "./page-context";
import type { Token } from "../../layout/types";
import { isCountUnit, type Figure } from "../lines/figure";
import type { RawLine } from "../lines/raw-line";
import { setsGoodsApart } from "./qualifications";
import { isCue } from "./sentence-cues";
import type { TermReader } from "./runs";
import { has, is, warns, type Term } from "./terms";

/** Words that were read as part of a line, and do not describe its goods. */
export interface Remark {
  tokens: Token[];
  /** The folded words that give it away, where it is not set off by its place or its letters. */
  warnings: string[];
  /** Whether it warns of nothing, and so may be what the supplier prints under these goods every time. */
  isPassable: boolean;
}

/** "Took 6 bags away" or "Pump 3 hours", but not "Box of 100" or "25 kg bag". */
function countsSomething(terms: Term[]): boolean {
  return terms.some(
    (term, at) =>
      is(term, "figure") &&
      (is(terms[at + 1], "period")
        ? at > 0 && !term.unit && !is(terms[at + 2], "unknown")
        : isCountUnit(term.unit ?? null) && is(terms[at + 1], "unknown")),
  );
}

/** Words without a size, which the row above had ample room for: they are no wrapped description. */
function isOwnRow(
  tokens: Token[],
  row: number,
  cells: { row: number; tokens: Token[] }[],
  terms: Term[],
): boolean {
  const { at: start } = tokens[0]!;
  const above =
    cells.findLast((cell) => cell.row < row && overlapX(levelBoxOf(cell.tokens), start) > 0)?.tokens ?? [];
  // A code by itself often stands over its description.
  if (
    above.length < 2 ||
    terms.filter((term) => is(term, "unknown")).length < 2 ||
    has(terms, "figure", "reference") ||
    /^\p{Ll}/u.test(tokens[0]!.text)
  )
    return false;
  return levelBoxOf(above).width + start.width < SHORTEST_WRAP * start.height;
}

/** A row by itself that was joined to a line, and that heads other goods or became no part of the line. */
function isHeading(tokens: Token[], row: number, line: RawLine, terms: Term[]): boolean {
  const text = textOf(tokens);
  if (line.onTicket || line.layout.rows[row]!.cells.length > 1 || line.description === text) return false;
  if (line.figure && line.layout.rows[row]!.tokens.includes(line.figure.tokens[0]!)) return false;
  const isDropped = /^\p{Lu}\p{Ll}{3}\D*$/u.test(text) && !line.description.includes(tokens[0]!.text);
  return setsGoodsApart(tokens) || (isDropped && has(terms, "unknown") && !has(terms, "naming", "advice"));
}

/** In letter heights. Hardly any column of descriptions is narrower. */
const SHORTEST_WRAP = 16;

export const valuesOf = (figure: Figure | null | undefined): number[] =>
  readNumber(figure?.text ?? "").map(Number);

/** A row that delivers nothing may say why. */
export const deliversNothing = (line: RawLine): boolean => valuesOf(line.figure)[0] === 0;

/** The remarks in a line's description, beside it, or on a row of their own under it. */
export function remarksIn(
  line: RawLine,
  read: TermReader,
  isOtherOrder: (terms: Term[]) => boolean,
): Remark[] {
  if (deliversNothing(line)) return [];
  const own = new Set(line.tokens);
  for (const token of [...line.label, ...(line.figure?.tokens ?? [])]) own.delete(token);
  const cells = line.layout.cells
    .map(({ row, tokens }) => ({ row, tokens: tokens.filter((token) => own.has(token)) }))
    .filter(({ tokens }) => tokens.length);
  const page = { layout: line.layout, bodySize: Math.max(line.layout.size, letterHeightOf(line.tokens)) };
  const apart = new Set(line.aside?.rows.flat());
  const firstRow =
    cells.find(({ tokens }) => !apart.has(tokens[0]!) && /\p{L}{3}/u.test(textOf(tokens)))?.row ?? 0;
  const opening = textOf(cells.filter(({ row }) => row === firstRow).flatMap(({ tokens }) => tokens));
  const isInCapitals = /\p{Lu}{4}.* \p{Lu}{4}/u.test(opening) && !/\p{Ll}{4}/u.test(opening);

  return cells.flatMap(({ row, tokens }): Remark[] => {
    const terms = read(tokens);
    const isUnder = row > firstRow && !line.onTicket;
    const warnings = terms
      .filter(
        (term) =>
          (warns([term]) && (isUnder || !is(term, "charge"))) ||
          (is(term, "grammar") && term.text.length > 2),
      )
      .map((term) => fold(term.text));
    warnings.push(...tokens.filter((_, at) => isCue(tokens, at, "postponed")).map(({ key }) => key));
    const isOtherHand =
      isInCapitals && terms.some((term) => is(term, "unknown") && /\p{Ll}{4}/u.test(term.text));
    const isUnknown =
      isUnder && has(terms, "unknown") && !is(terms[0], "naming", "measure") && !has(terms, "advice");
    const isSetOff = isBanner({ tokens, size: letterHeightOf(tokens) }, page) || countsSomething(terms);
    if (isUnder && (isOtherOrder(terms) || (isUnknown && isSetOff)))
      return [{ tokens, warnings: [], isPassable: false }];
    if (!warnings.length && isHeading(tokens, row, line, terms))
      return [{ tokens, warnings: [], isPassable: true }];
    if (warnings.length) return [{ tokens, warnings, isPassable: false }];
    const isAside = isOtherHand || /^\p{L}+:$/u.test(tokens[0]!.text) || isOwnRow(tokens, row, cells, terms);
    const words = terms.filter((term) => is(term, "unknown")).map((term) => fold(term.text));
    return isUnknown && isAside ? [{ tokens, warnings: words, isPassable: true }] : [];
  });
}
