import { vocabulary } from "../../layout/languages/vocabulary";
import { keyOf, textOf } from "../../layout/tokens";
import type { Token } from "../../layout/types";
import { figureIn } from "../lines/figure";
import type { RawLine } from "../lines/raw-line";
import { deliversNothing, valuesOf } from "./line-text";
import { isNameLike } from "./party-blocks";
import { setsGoodsApart } from "./qualifications";
import { hasCue } from "./sentence-cues";
import type { TermReader } from "./runs";
import { mayBePartOf } from "./stationery";
import { has, is, namesRemarks, warns } from "./terms";

type SpareCell = NonNullable<RawLine["spareCells"]>[number];

/** A cell that gave its line no value, and that says something. */
export interface TellingCell extends SpareCell {
  /** Whether its column's figures could all be parts of their lines' quantities. */
  mayBePart: boolean;
  hasWords: boolean;
  /** Whether its column counts the goods, so that it is never stationery. */
  countsGoods: boolean;
}

/** Whether a line's other figures give this one: its quantity again, what is left of the order, packs, or an amount. */
function isDerived(values: number[], line: RawLine): boolean {
  const others = [...(line.prices ?? []), ...(line.spareCells ?? []).map(({ tokens }) => figureIn(tokens))];
  const factors = [...others, ...(line.measures ?? []).map(({ figure }) => figure)].flatMap(valuesOf);
  const perPack = line.tokens.flatMap(({ text }) => (/^\d+$/.test(text) ? Number(text) : []));
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) < 0.006;
  return valuesOf(line.figure).some((quantity) =>
    values.some(
      (value) =>
        value === 0 ||
        value === quantity ||
        valuesOf(line.ordered).some((ordered) => isNear(ordered - quantity, value)) ||
        factors.some((factor) => factor !== value && isNear(quantity * factor, value)) ||
        (value > 1 && perPack.some((count) => count > 1 && isNear(value * count, quantity))),
    ),
  );
}

const namesCount = ({ key }: Token): boolean =>
  vocabulary()
    .columns.get(key)
    .some((role) => role === "quantity" || role === "received");

function judgeCell(cell: SpareCell, line: RawLine, read: TermReader): TellingCell | null {
  const { heading, role, tokens } = cell;
  const [caption, terms] = [read(heading), read(tokens)];
  const countsGoods = role !== null && role !== "other";
  // "Bin" takes any name or number. "Driver's comments" and "Site count" do not.
  const takesAny =
    has([...caption, ...read(heading.slice(-1))], "naming", "measure") &&
    !(
      countsGoods ||
      warns(caption) ||
      namesRemarks(heading) ||
      heading.some(namesCount) ||
      hasCue(heading, "tally")
    );
  const isApart =
    !takesAny &&
    !countsGoods &&
    (setsGoodsApart(tokens) ||
      (/^(status)?$/.test(keyOf(heading)) && /^(nil|none|0 \p{L}+)$/iu.test(textOf(tokens))));
  if (takesAny && (isNameLike(terms) || terms.length <= 2)) return null;

  const { values } =
    terms.find((term, at) => is(term, "figure") && !is(terms[at - 1], "naming", "measure", "reference")) ??
    {};
  const isTelling = (figure: number[]): boolean => {
    if (role === "received") return !valuesOf(line.figure).some((quantity) => figure.includes(quantity));
    if (warns(caption) && !has(caption, "remainder")) return figure[0] !== 0;
    return role !== "toFollow" && !isDerived(figure, line);
  };
  const hasFigure = values !== undefined && isTelling(values);
  const isMarked = /^(y|yes|x|ja|oui|all)$/i.test(textOf(tokens))
    ? warns(caption)
    : /^(n|no|nein|non)$/i.test(textOf(tokens))
      ? !warns(caption)
      : role === "received" && is(terms[0], "nothing");
  const hasWords = isMarked || isApart || has(terms, "unknown");
  const [{ key, text, second = text }] = tokens as [Token];
  const isSpeck = tokens.length === 1 && key.length === 1 && second !== text;
  const mayBePart = hasFigure && (hasWords || mayBePartOf(values, valuesOf(line.figure)));
  return !isSpeck && (hasFigure || hasWords) ? { ...cell, mayBePart, hasWords, countsGoods } : null;
}

/**
 * The cells that were not read and hold more than codes and ticks: a column's first figure, and each of its
 * wordings, since a person who has passed one has not passed the others.
 */
export function tellingCells(lines: RawLine[], read: TermReader): TellingCell[] {
  const found = new Map<string, TellingCell>();
  for (const line of lines.filter((each) => !deliversNothing(each)))
    for (const spare of line.spareCells ?? []) {
      const cell = judgeCell(spare, line, read);
      if (!cell) continue;
      const key = `${keyOf(cell.heading)} ${cell.hasWords && !cell.countsGoods ? keyOf(cell.tokens) : ""}`;
      const first = found.get(key);
      if (!first) found.set(key, cell);
      else if (!cell.hasWords) first.mayBePart &&= cell.mayBePart;
    }
  return [...found.values()];
}
