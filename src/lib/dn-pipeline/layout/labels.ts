import { measureOf } from "@/lib/ledger/pure";
import { linesUp } from "../model/geometry";
import { vocabulary, type LabelMeaning } from "./languages/vocabulary";
import { cellBelow, cellRightOf, valuePositions } from "./value-positions";
import { findDates } from "./text/dates";
import { hasDigit } from "./text/fold";
import type { PhraseMatch, PhraseIndex } from "./text/phrase-index";
import { keyOf, levelBoxOf, textOf } from "./tokens";
import type { ValuePosition, PageCell, PageRows, Token, Label } from "./types";

const MISFIT_COST = 1.5;

export function hasMeaning(label: Label, ...meanings: LabelMeaning[]): boolean {
  return meanings.some((meaning) => label.meanings.includes(meaning));
}

/** The labels of a page, each with its value: after it, to its right or below it. */
export function findLabels(layout: PageRows, taught?: PhraseIndex<LabelMeaning>): Label[] {
  const inCells = new Map(layout.cells.map((cell) => [cell, labelsIn(cell, layout.scanned, taught)]));
  for (const label of [...inCells.values()].flat()) label.places = valuePositions(label, layout, inCells);
  const wrapped = layout.cells.flatMap((cell) => wrappedLabel(cell, layout, inCells) ?? []);
  const replaced = new Set(wrapped.flatMap((label) => label.tokens));
  const labels = layout.cells.flatMap((cell) => [
    ...wrapped.filter((label) => label.cell === cell),
    ...inCells.get(cell)!.filter((label) => !replaced.has(label.tokens[0]!)),
  ]);

  const claims = labels.flatMap((label) =>
    label.places
      .filter((place) => hasDigit(textOf(place.tokens)))
      .map((place) => ({ label, place, cost: place.cost + (misfits(label, place) ? MISFIT_COST : 0) })),
  );
  const taken = new Set<Token>();
  for (const { label, place } of claims.sort((a, b) => a.cost - b.cost)) {
    if (label.value || taken.has(place.tokens[0]!)) continue;
    label.value = place;
    taken.add(place.tokens[0]!);
  }
  return labels;
}

/** A label for a date yields what is no date to any other label near by. */
function misfits({ meanings }: Label, { tokens }: ValuePosition): boolean {
  return meanings.every((meaning) => meaning.endsWith("Date")) && !findDates(textOf(tokens)).length;
}

/** A label that is broken over two lines: "Customer's purchase" above "order date". */
function wrappedLabel(cell: PageCell, layout: PageRows, inCells: Map<PageCell, Label[]>): Label | null {
  if (cell.tokens.length > 3 || /[\d:]/.test(textOf(cell.tokens))) return null;
  const below = cellBelow(cell.at, cell.row, layout, 1.1);
  if (!below || !linesUp(cell.at, below.at, layout.size)) return null;
  const tokens = [...cell.tokens, ...below.tokens];
  const meanings = vocabulary().labels.get(keyOf(tokens));
  // Two labels in a list each have something of their own to their right.
  const isListed =
    cellRightOf(cell, layout) &&
    hasDigit(textOf(cellRightOf(below, layout)?.tokens ?? [])) &&
    cellRightOf(cell, layout) !== cellRightOf(below, layout);
  if (!meanings.length || isListed) return null;
  const [upper, lower] = [cell, below].map((each): ValuePosition[] => {
    const part = {
      meanings,
      tokens: each.tokens,
      at: each.at,
      cell: each,
      leads: true,
      places: [],
      value: null,
    };
    return valuePositions(part, layout, new Map([...inCells, [each, [part]]]));
  });
  const places = [...upper!.filter((place) => place.side === "right"), ...lower!];
  return { meanings, tokens, at: levelBoxOf(tokens), cell, leads: true, places, value: null };
}

function labelsIn(cell: PageCell, scanned: boolean, taught?: PhraseIndex<LabelMeaning>): Label[] {
  const labels: Label[] = [];
  const { tokens } = cell;
  for (let from = 0; from < tokens.length; from++) {
    const mayBeMisread = scanned && !vocabulary().columns.get(tokens[from]!.key).length;
    const known = vocabulary().labels.match(tokens, from, mayBeMisread) ?? orderAbbreviation(tokens[from]!);
    // "Invoice to" is a label as it stands, and so no misread "Invoice no".
    const isExact =
      taught && known && vocabulary().labels.get(keyOf(tokens.slice(from, from + known.length))).length > 0;
    const near = taught?.match(tokens, from, scanned);
    const match = longer(isExact && near?.length === known.length ? taught.match(tokens, from) : near, known);
    if (!match) continue;
    const own = tokens.slice(from, from + match.length);
    const previous = labels.at(-1);
    const between = previous ? tokens.slice(tokens.indexOf(previous.tokens.at(-1)!) + 1, from) : [];
    if (previous && extendsLabel(previous, between, match.meanings)) {
      previous.tokens.push(...between, ...own);
      previous.at = levelBoxOf(previous.tokens);
    } else {
      const before = tokens[from - 1];
      const leads =
        !before?.key || hasDigit(before.text) || /[,;/]$/.test(before.text) || own[0]!.text.startsWith("(");
      const label = {
        meanings: match.meanings,
        tokens: own,
        at: levelBoxOf(own),
        cell,
        leads,
        places: [],
        value: null,
      };
      const isPrefix = previous !== undefined && !between.length && /^\p{Lu}{1,3}$/u.test(textOf(own));
      if (isPrefix || isUnitOf(before, own, tokens[from + match.length]) || !(leads || countsInText(label)))
        continue;
      labels.push(label);
    }
    from += match.length - 1;
  }
  return labels;
}

/** "O/N" is an order number, but folds to the word "on", so no language can list it. */
function orderAbbreviation({ text }: Token): PhraseMatch<LabelMeaning> | null {
  return /^O\/N[.:]*$/i.test(text) ? { meanings: ["anyOrder"], length: 1 } : null;
}

/** "Order no / date" and "Lieferschein / Delivery note" are each one label. */
function extendsLabel(label: Label, between: Token[], meanings: LabelMeaning[]): boolean {
  if (between.some((token) => token.key) || textOf([...label.tokens, ...between]).includes(":")) return false;
  return meanings.some(
    (meaning) => meaning === "anyDate" || meaning === "anyNumber" || hasMeaning(label, meaning),
  );
}

/** In "43.80 tonnes" and "30 no. lintels" the word is the figure's unit, and labels nothing. */
function isUnitOf(before: Token | undefined, own: Token[], after: Token | undefined): boolean {
  const text = textOf(own);
  return (
    /^[\d.,]+$/.test(before?.text ?? "") &&
    measureOf(text) !== null &&
    !text.endsWith(":") &&
    !hasDigit(after?.text ?? "")
  );
}

/** In running text, one common word is no label. */
function countsInText(label: Label): boolean {
  const isMarked =
    label.tokens.length > 1 ||
    textOf(label.tokens).endsWith(":") ||
    (label.cell.tokens.at(-1) === label.tokens.at(-1) && hasMeaning(label, "anyNumber"));
  return isMarked || hasMeaning(label, "numbered", "buyerOrder", "anyOrder", "deliveryTitle");
}

function longer(
  taught: PhraseMatch<LabelMeaning> | null | undefined,
  known: PhraseMatch<LabelMeaning> | null,
): PhraseMatch<LabelMeaning> | null {
  return taught && taught.length >= (known?.length ?? 0) ? taught : known;
}
