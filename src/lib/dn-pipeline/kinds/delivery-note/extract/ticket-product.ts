import { hasMeaning } from "../../../layout/labels";
import { cellBelow, cellHolding, cellRightOf } from "../../../layout/value-positions";
import { countLetters, hasDigit } from "../../../layout/text/fold";
import { isHandwritten, isSentence, levelBoxOf, textOf } from "../../../layout/tokens";
import type { Label, PageCell, PageLayout, Token } from "../../../layout/types";
import { isCode } from "../../../extract/table/wording";
import { linesUp, rightOf } from "../../../model/geometry";
import { bestOf } from "../../../model/statistics";
import { partyNameTokens } from "../../../extract/header/parties";
import { splitCode, type RawLine } from "../../../extract/lines/raw-line";
import { figureIn } from "../../../extract/lines/figure";

export type TicketProduct = Pick<RawLine, "code" | "description" | "tokens" | "isGuess">;

/** What stands after or under each "product" label of a ticket. */
export function findProducts(layout: PageLayout): TicketProduct[] {
  return layout.labels.flatMap((label) =>
    hasMeaning(label, "product") && label.leads && !opensSentence(label)
      ? (productOf(label, layout) ?? [])
      : [],
  );
}

/** The "Goods" of "Goods travel at the buyer's risk" labels nothing. */
function opensSentence({ cell, tokens }: Label): boolean {
  const rest = cell.tokens.slice(cell.tokens.indexOf(tokens.at(-1)!) + 1);
  return !textOf(tokens).endsWith(":") && rest.length > 3 && /^\p{Ll}+$/u.test(rest[0]!.text);
}

/**
 * The product of a ticket with one load: the first that is named in words, with any code from a label of its
 * own.
 */
export function mainProduct(products: TicketProduct[], load: PageCell, layout: PageLayout): TicketProduct {
  const product =
    bestOf(products, (each) => Math.min(12, countLetters(each.description))) ??
    unlabelledProduct(load, layout);
  const label = layout.labels.find((each) => hasMeaning(each, "productCode") && each.places.length > 0);
  const place = label?.value ?? bestOf(label?.places ?? [], (each) => -each.cost);
  return { ...product, code: product.code ?? place?.tokens[0]?.text ?? null };
}

function productOf(label: Label, layout: PageLayout): TicketProduct | null {
  const named = nameAfter(label, layout);
  if (!named) return null;
  const cell = cellHolding(layout, named[0]!);
  const next = cellRightOf(cell, layout);
  const under = next || cell === label.cell ? [] : nameUnderCode(cell, layout);
  if (under.length) return { code: textOf(named), description: textOf(under), tokens: [...named, ...under] };
  const hasCode =
    named.length === 1 &&
    next &&
    !opensLabel(next.tokens[0]!, layout) &&
    next.at.x - rightOf(cell.at) < 5 * layout.size &&
    countLetters(textOf(next.tokens)) > 2;
  const more =
    cell === label.cell
      ? wrappedLine(cell, label, layout)
      : (secondLine(cell, label, layout) ?? (hasCode ? secondLine(next, label, layout) : null) ?? []);
  const words = [...(hasCode ? next.tokens : named), ...more];
  const text = textOf(words);
  if (countLetters(text) < 2 && !hasDigit(text)) return null;
  return {
    ...(hasCode ? { code: textOf(named), description: text } : splitCode(text)),
    tokens: [...new Set([...named, ...words])],
  };
}

/**
 * The product name for a label. A name has no digits to recognise it by, so this takes the nearest words that
 * are not another label.
 */
function nameAfter({ cell, tokens }: Label, layout: PageLayout): Token[] | undefined {
  const isWrapped = !cell.tokens.includes(tokens.at(-1)!);
  const rest = isWrapped ? [] : cell.tokens.slice(cell.tokens.indexOf(tokens.at(-1)!) + 1);
  const beside = cellRightOf(cell, layout);
  const foot = cellHolding(layout, tokens.at(-1)!);
  const under = cellBelow(foot.at, foot.row, layout);
  // Far from its label, a name is told from the next label below by its grade or size.
  const hasFigures = (each: PageCell | undefined): boolean => hasDigit(textOf(each?.tokens ?? []));
  const isBeside =
    beside !== undefined &&
    (beside.at.x - rightOf(cell.at) < 10 * layout.size ||
      textOf(under?.tokens ?? []).endsWith(":") ||
      isInListOfLabels(cell, beside, layout) ||
      (hasFigures(beside) && /\p{L}{3}/u.test(textOf(beside.tokens)) && !hasFigures(under)));
  return [
    /^[(/&]/.test(rest[0]?.text ?? "") ? [] : rest,
    ...(isBeside ? [beside, under] : [under, beside]).map((each) => each?.tokens ?? []),
  ]
    .map((words) => words.filter((token) => token.text !== ":"))
    .find((words) => words.some(({ key }) => key) && !opensLabel(words[0]!, layout) && !isSentence(words));
}

/** Whether a label near by stands in line with this one, and has its value in line with the cell beside this one. */
function isInListOfLabels(cell: PageCell, beside: PageCell, { labels, size }: PageLayout): boolean {
  return labels.some(
    ({ cell: other, value }) =>
      other !== cell &&
      value?.side === "right" &&
      Math.abs(other.at.y - cell.at.y) < 6 * size &&
      linesUp(other.at, cell.at, size) &&
      linesUp(levelBoxOf(value.tokens), beside.at, size),
  );
}

/** The name that a narrow ticket prints on a row of its own, under the product's code. */
function nameUnderCode(cell: PageCell, layout: PageLayout): Token[] {
  // "C32/40" is a grade, and belongs in the description.
  const below =
    isCode(textOf(cell.tokens)) && !textOf(cell.tokens).includes("/")
      ? cellBelow(cell.at, cell.row, layout, 1.5)
      : undefined;
  if (!below || layout.rows[below.row]!.cells.length > 1 || !linesUp(cell.at, below.at, layout.size))
    return [];
  const { tokens } = below;
  const isName = /\p{L}{3}/u.test(textOf(tokens)) && !isHandwritten(tokens) && !isSentence(tokens);
  return isName && !opensLabel(tokens[0]!, layout) ? tokens : [];
}

/** The rest of a name that follows its label, where the paper had no room for its next word. */
function wrappedLine(cell: PageCell, label: Label, layout: PageLayout): Token[] {
  const next = secondLine(cell, label, layout) ?? [];
  const margin = Math.min(...layout.rows.map((row) => row.at.x));
  const isFull =
    next.length > 0 && rightOf(cell.at) + layout.size + next[0]!.at.width > layout.reading.width - margin;
  const isAlone = isFull && layout.rows[cellHolding(layout, next[0]!).row]!.cells.length === 1;
  return isAlone && !textOf(next).includes(":") ? next : [];
}

function secondLine(cell: PageCell, own: Label, layout: PageLayout): Token[] | null {
  const below = cellBelow(cell.at, cell.row, layout, 0.8);
  if (!below || isHandwritten(below.tokens) || isSentence(below.tokens)) return null;
  const [first] = below.tokens;
  const isAnothers = layout.labels.some(
    (other) =>
      (other.tokens[0] === first && !hasMeaning(other, "buyer")) ||
      (other !== own && other.places.some((place) => place.side === "right" && place.tokens[0] === first)),
  );
  const { cells } = layout.rows[below.row]!;
  const followsColon = textOf(cells[cells.indexOf(below) - 1]?.tokens ?? []).endsWith(":");
  return isAnothers || followsColon ? null : below.tokens;
}

/**
 * Whether a label starts at this token. "AC 20 dense binder" starts with a label's letters, but is a product.
 */
function opensLabel(token: Token, layout: PageLayout): boolean {
  return layout.labels.some(({ tokens, cell, value }) => {
    const hasOwnValue = value?.side === "inline" && value.tokens.length <= 2;
    return (
      tokens[0] === token &&
      (tokens.length === cell.tokens.length || hasOwnValue || textOf(tokens).endsWith(":"))
    );
  });
}

/**
 * Guesses the product from the nearest printed words above the load that belong to no label. Only a match
 * with the order can confirm it.
 */
function unlabelledProduct(load: PageCell, layout: PageLayout): TicketProduct {
  const claimed = new Set(
    layout.labels.flatMap((label) => [
      label.tokens[0],
      bestOf(label.places, (place) => -place.cost)?.tokens[0],
    ]),
  );
  for (const token of partyNameTokens(layout, "buyer", "haulier")) claimed.add(token);
  const cell = layout.cells.findLast(
    ({ row, tokens }) =>
      row <= load.row &&
      row >= load.row - 5 &&
      !claimed.has(tokens[0]) &&
      !isHandwritten(tokens) &&
      tokens.length > 1 &&
      /\p{L}{4}/u.test(textOf(tokens)) &&
      !figureIn(tokens)?.unit,
  );
  return { ...splitCode(textOf(cell?.tokens ?? [])), tokens: cell?.tokens ?? [], isGuess: true };
}
