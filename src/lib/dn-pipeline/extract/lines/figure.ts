import { measureOf } from "@/lib/ledger/pure";
import { vocabulary } from "../../layout/languages/vocabulary";
import { hasDigit } from "../../layout/text/fold";
import { readNumber } from "../../layout/text/numbers";
import { textOf } from "../../layout/tokens";
import type { Token } from "../../layout/types";
import { rightOf } from "../../model/geometry";

/** A printed amount, before its decimal mark is known. */
export interface Figure {
  /** Digits and separators alone. */
  text: string;
  tokens: Token[];
  unit: string | null;
  /** The tokens after the figure and its unit. */
  rest: Token[];
}

/** What a tick becomes when it is read as a letter, or the "x" of "x4". */
const TICK = /^[vVxX×/\\✗*'`‘’"~]+/;

/** The number and any unit in one word: "7.5m³", "V40", "1O0". */
export function splitFigure(word: string): { text: string; unit: string | null } | null {
  const bare = word
    .replace(TICK, "")
    .replace(/(?<=\d)[vV/\\*'`’:;.,]+$/, "")
    .replace(/^([\d.,]+)-$/, "-$1");
  const [, digits, suffix] = /^(-?[\d.,'’]*\d)(.*)$/.exec(bare) ?? [];
  if (digits && readNumber(digits).length) {
    if (!suffix || /^[x×]$/i.test(suffix)) return { text: digits, unit: null };
    if (/^\p{L}/u.test(suffix) && isUnit(suffix)) return { text: digits, unit: suffix };
  }
  const mended = bare.replace(/[Oo]/g, "0").replace(/[Il]/g, "1");
  return hasDigit(bare) && readNumber(mended).length ? { text: mended, unit: null } : null;
}

export function isUnit(text: string): boolean {
  return /^\(?\p{L}/u.test(text) && measureOf(text) !== null;
}

/** Whether the unit counts whole things, such as pieces or packs. */
export function isCountUnit(unit: string | null): boolean {
  return ["count", "piece", "pack"].includes(measureOf(unit ?? "") ?? "");
}

/** The figure that these words open with. */
export function figureAt(words: readonly Token[]): Figure | null {
  const tokens = words.filter((token) => token.key);
  const start = tokens.length > 1 && !tokens[0]!.text.replace(TICK, "") ? 1 : 0;
  let end = start + 1;
  while (tokens[end] && isThousands(tokens[end - 1]!, tokens[end]!)) end++;
  const own = tokens.slice(start, end);
  const last = own.length ? splitFigure(own.at(-1)!.text) : null;
  if (!last) return null;
  const text = [...own.slice(0, -1).map((token) => token.text), last.text].join(" ");
  if (!readNumber(text).length) return null;
  const unitLength = last.unit
    ? 0
    : ([2, 1].find((length) => tokens[end + length - 1] && isUnit(textOf(tokens.slice(end, end + length)))) ??
      0);
  const unit =
    last.unit ?? (unitLength ? textOf(tokens.slice(end, end + unitLength)).replace(/[,;:]$/, "") : null);
  return { text, tokens: own, unit, rest: tokens.slice(end + unitLength) };
}

/** "1 250", with only a space between. */
export function isThousands(before: Token, token: Token): boolean {
  const gap = token.at.x - rightOf(before.at);
  return (
    /^\d{1,3}$/.test(before.text) &&
    /^\d{3}([.,]\d+)?$/.test(token.text) &&
    gap < 1.3 * (token.at.width / token.text.length)
  );
}

/** A figure that fills a table's cell: it may have a unit before or after it, or say "2 of 5". */
export function figureIn(words: readonly Token[]): Figure | null {
  const tokens = words.filter((token) => token.key);
  // A reader may drop the spaces of "2 of 5".
  const [, share, of] = /^(\d+) ?(\p{L}{2,3}) ?\d+$/u.exec(textOf(tokens)) ?? [];
  if (share && vocabulary().of.has(of!))
    return { text: share, tokens: tokens.slice(0, 1), unit: null, rest: [] };
  const leadingUnit = tokens.length === 2 && !splitFigure(tokens[0]!.text) && isUnit(tokens[0]!.text);
  const figure = figureAt(leadingUnit ? tokens.slice(1) : tokens);
  if (!figure) return null;
  const rest = figure.rest.filter((token) => token.text.replace(TICK, ""));
  if (leadingUnit) return { ...figure, unit: tokens[0]!.text };
  if (rest.length === 2 && vocabulary().of.has(rest[0]!.key) && splitFigure(rest[1]!.text))
    return { ...figure, rest: [] };
  // An accounts program marks a quantity that it takes back as a credit.
  if (rest.length === 1 && rest[0]!.text === "CR")
    return { ...figure, text: `-${figure.text.replace("-", "")}`, rest: [] };
  if (!figure.unit && rest.length === 1 && /^\p{L}{2,10}\.?$/u.test(rest[0]!.text))
    return { ...figure, unit: rest[0]!.text, rest: [] };
  return { ...figure, rest };
}

/** The unit that a heading or label names: "Qty (m³)", "Litres". */
export function unitNamedIn(tokens: readonly Token[]): string | null {
  const parts = tokens
    .flatMap((token) => token.text.split(/[(/]/))
    .map((part) => part.replace(/[().:[\]]/g, ""));
  return (
    parts.findLast(
      (part) =>
        isUnit(part) &&
        !/^(no|nr|n|num|number|to|off|un|load|items?|units?|unidades|uds|only|days?)$/i.test(part),
    ) ?? null
  );
}
