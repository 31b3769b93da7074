import { namedAs } from "../header/parties";
import { best, right } from "../layout/geometry";
import { means, type Label } from "../layout/labels";
import { cellBelow, cellHolding, cellRightOf } from "../layout/places";
import type { Cell } from "../layout/rows";
import type { Sheet } from "../layout/sheet";
import { isHandwritten, textOf, type Token } from "../layout/tokens";
import { countLetters, hasDigit } from "../text/fold";
import { splitCode, type DraftLine } from "./draft";
import { figureIn } from "./figure";

export type Product = Pick<DraftLine, "code" | "description" | "tokens" | "isGuess">;

/** What stands after or under each "product" label of a ticket. */
export function findProducts(sheet: Sheet): Product[] {
  return sheet.labels.flatMap((label) =>
    means(label, "product") && label.leads ? (productOf(label, sheet) ?? []) : [],
  );
}

/** Of a ticket with one load: the first product that is named in words, with any code from a label of its own. */
export function mainProduct(products: Product[], load: Cell, sheet: Sheet): Product {
  const product =
    best(products, (each) => Math.min(12, countLetters(each.description))) ?? unlabelledProduct(load, sheet);
  const label = sheet.labels.find((each) => means(each, "productCode") && each.places.length > 0);
  const place = label?.value ?? best(label?.places ?? [], (each) => -each.cost);
  return { ...product, code: product.code ?? place?.tokens[0]?.text ?? null };
}

function productOf(label: Label, sheet: Sheet): Product | null {
  const named = nameAfter(label, sheet);
  if (!named) return null;
  const cell = cellHolding(sheet, named[0]!);
  const next = cellRightOf(cell, sheet);
  const isCode =
    named.length === 1 &&
    next &&
    !opensLabel(next.tokens[0]!, sheet) &&
    next.at.x - right(cell.at) < 5 * sheet.size &&
    countLetters(textOf(next.tokens)) > 2;
  const more =
    cell === label.cell
      ? []
      : (secondLine(cell, label, sheet) ?? (isCode ? secondLine(next, label, sheet) : null) ?? []);
  const words = [...(isCode ? next.tokens : named), ...more];
  const text = textOf(words);
  if (countLetters(text) < 2 && !hasDigit(text)) return null;
  return {
    ...(isCode ? { code: textOf(named), description: text } : splitCode(text)),
    tokens: [...new Set([...named, ...words])],
  };
}

/** A name has no figure to know it by, so the nearest words that are no other label are taken. */
function nameAfter({ cell, tokens }: Label, sheet: Sheet): Token[] | undefined {
  const isWrapped = !cell.tokens.includes(tokens.at(-1)!);
  const rest = isWrapped ? [] : cell.tokens.slice(cell.tokens.indexOf(tokens.at(-1)!) + 1);
  const beside = cellRightOf(cell, sheet);
  const foot = cellHolding(sheet, tokens.at(-1)!);
  const under = cellBelow(foot.at, foot.row, sheet);
  const isNear = beside !== undefined && beside.at.x - right(cell.at) < 10 * sheet.size;
  return [
    /^[(/&]/.test(rest[0]?.text ?? "") ? [] : rest,
    ...(isNear ? [beside, under] : [under, beside]).map((each) => each?.tokens ?? []),
  ]
    .map((words) => words.filter((token) => token.text !== ":"))
    .find((words) => words.some((token) => token.key) && !opensLabel(words[0]!, sheet));
}

function secondLine(cell: Cell, own: Label, sheet: Sheet): Token[] | null {
  const below = cellBelow(cell.at, cell.row, sheet, 0.8);
  if (!below || isHandwritten(below.tokens)) return null;
  const [first] = below.tokens;
  const isAnothers = sheet.labels.some(
    (other) =>
      (other.tokens[0] === first && !means(other, "buyer")) ||
      (other !== own && other.places.some((place) => place.side === "right" && place.tokens[0] === first)),
  );
  return isAnothers ? null : below.tokens;
}

/** "AC 20 dense binder" opens with a label's letters, and is none. */
function opensLabel(token: Token, sheet: Sheet): boolean {
  return sheet.labels.some(({ tokens, cell, value }) => {
    const hasOwnValue = value?.side === "inline" && value.tokens.length <= 2;
    return (
      tokens[0] === token &&
      (tokens.length === cell.tokens.length || hasOwnValue || textOf(tokens).endsWith(":"))
    );
  });
}

/** The nearest printed words above the load that are no label and no label's value. Only the order can bear them out. */
function unlabelledProduct(load: Cell, sheet: Sheet): Product {
  const claimed = new Set(
    sheet.labels.flatMap((label) => [label.tokens[0], best(label.places, (place) => -place.cost)?.tokens[0]]),
  );
  for (const token of namedAs(sheet, "buyer", "haulier")) claimed.add(token);
  const cell = sheet.cells.findLast(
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
