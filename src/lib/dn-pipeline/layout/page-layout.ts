import { overlapX, unionOf } from "../model/geometry";
import type { PageReading, Word } from "../model/page-reading";
import { findLabels } from "./labels";
import { levelTokens } from "./level";
import { letterHeightOf, toRows } from "./rows";
import { stampTokens } from "./stamps";
import { hasDigit } from "./text/fold";
import { emptyTickBoxes } from "./tick-boxes";
import { toTokens } from "./tokens";
import type { Token, PageLayout } from "./types";

/** Several times what the densest page of terms holds. */
export const MAX_WORDS_PER_PAGE = 10_000;
export const MAX_WORD_LENGTH = 300;

export function layOutPage(reading: PageReading, page: number): PageLayout {
  const scanned = reading.source !== "text_layer";
  const tokens = withoutOverprint(
    reading.words
      .slice(0, MAX_WORDS_PER_PAGE)
      .filter((word) => isPlaced(word) && (!word.slanted || word.handwritten)),
  ).flatMap(toTokens);
  const size = letterHeightOf(tokens);
  const upright = withoutPunchHoles(tokens, size).filter((token) => !isSideways(token, size));
  if (scanned) levelTokens(upright, size, reading);
  let rows = toRows(upright);
  const leftOut = new Set([...stampTokens(rows, size), ...(scanned ? emptyTickBoxes(rows) : [])]);
  if (leftOut.size) rows = toRows(upright.filter((token) => !leftOut.has(token)));
  const layout = { page, reading, scanned, size, rows, cells: rows.flatMap((row) => row.cells) };
  return { ...layout, labels: findLabels(layout) };
}

function isPlaced({ box, text }: Word): boolean {
  return (
    text.length <= MAX_WORD_LENGTH &&
    Number.isFinite(box.x + box.y + box.width + box.height) &&
    box.height > 0 &&
    box.width >= 0
  );
}

/** Some PDFs make bold by printing a word twice. */
function withoutOverprint(words: Word[]): Word[] {
  const seen = new Map<string, Word>();
  return words
    .toSorted((a, b) => a.box.y - b.box.y || a.box.x - b.box.x)
    .filter((word) => {
      const duplicate = seen.get(word.text);
      seen.set(word.text, word);
      return (
        !duplicate ||
        Math.abs(duplicate.box.x - word.box.x) + Math.abs(duplicate.box.y - word.box.y) >
          0.15 * word.box.height
      );
    });
}

/** A watermark or a line up the margin, which would tie unrelated rows together. */
function isSideways({ at, text }: Token, size: number): boolean {
  return text.length > 2 && at.height > 2.5 * size && at.height > 0.7 * at.width && !/\d/.test(text);
}

/** A lone character out in the margin, on which the readers differ, is a punch hole or a staple. */
function withoutPunchHoles(tokens: Token[], size: number): Token[] {
  const print = unionOf(tokens.filter((token) => token.key.length > 2).map((token) => token.box));
  return tokens.filter(
    ({ box, word }) =>
      word.text.length > 1 || hasDigit(word.second ?? word.text) || overlapX(box, print) > -1.5 * size,
  );
}
