import type { StoredLayout, PageReading } from "../model/page-reading";
import type { LabelMeaning } from "./languages/vocabulary";
import { layOutPage } from "./page-layout";
import { toRow } from "./rows";
import { toTokens, levelBoxOf } from "./tokens";
import type { Label, PageLayout, Token } from "./types";

/** A page is laid out once, in the reader's process. Everything later starts from what was stored then. */

/** Raise it with any change to tokens, rows, labels or their vocabulary, so that stored pages are laid out anew. */
const LAYOUT_VERSION = 5;

/** The reading, with its layout. */
export function withLayout(reading: PageReading): PageReading {
  const { size, rows, cells, labels, scanned } = layOutPage(reading, 0);
  const wordIndex = indexOf(reading.words);
  const tokenIndex = indexOf(rows.flatMap((row) => row.tokens));
  const cellIndex = indexOf(cells);
  const layout: StoredLayout = {
    version: LAYOUT_VERSION,
    size,
    rows: rows.map((row) =>
      row.cells.map((cell) =>
        cell.tokens.map(({ word, part, at }) =>
          scanned ? [wordIndex(word), part, at.x, at.y] : [wordIndex(word), part],
        ),
      ),
    ),
    labels: labels.map(({ meanings, tokens, cell, leads, places, value }) => ({
      meanings,
      tokens: tokens.map(tokenIndex),
      cell: cellIndex(cell),
      leads,
      places: places.map((place) => ({ ...place, tokens: place.tokens.map(tokenIndex) })),
      value: value ? places.indexOf(value) : -1,
    })),
  };
  return { ...reading, layout };
}

function indexOf<T>(items: T[]): (item: T) => number {
  const indexes = new Map(items.map((item, at) => [item, at]));
  return (item) => indexes.get(item)!;
}

/** The stored layout, or a new one where an earlier version read the page. `page` is its place in its document. */
export function layoutOf(reading: PageReading, page: number): PageLayout {
  const stored = reading.layout;
  if (stored?.version !== LAYOUT_VERSION) return layOutPage(reading, page);
  const tokensByWord = reading.words.map(toTokens);
  const toToken = ([word, part, x, y]: StoredLayout["rows"][0][0][0]): Token => {
    const token = tokensByWord[word]![part]!;
    return x === undefined || y === undefined ? token : { ...token, at: { ...token.box, x, y } };
  };
  const rows = stored.rows.map((cells, row) =>
    toRow(
      cells.map((cell) => cell.map(toToken)),
      row,
    ),
  );
  const cells = rows.flatMap((row) => row.cells);
  const pageTokens = rows.flatMap((row) => row.tokens);
  const tokensAt = (indexes: number[]): Token[] => indexes.map((at) => pageTokens[at]!);
  const labels = stored.labels.map((label): Label => {
    const tokens = tokensAt(label.tokens);
    const places = label.places.map((place) => ({ ...place, tokens: tokensAt(place.tokens) }));
    return {
      meanings: label.meanings as LabelMeaning[],
      tokens,
      at: levelBoxOf(tokens),
      cell: cells[label.cell]!,
      leads: label.leads,
      places,
      value: places[label.value] ?? null,
    };
  });
  return { page, reading, scanned: reading.source !== "text_layer", size: stored.size, rows, cells, labels };
}

/** A null page failed to read, and has no layout. */
export function layoutsOf(pages: (PageReading | null)[]): PageLayout[] {
  return pages.flatMap((reading, page) => (reading ? layoutOf(reading, page) : []));
}
