// Looks for an XML document's values in the print of its pages, with no idea of their layout.
import Big from "big.js";
import type { Day, Decimal } from "@/lib/ledger";
import { findDates } from "../../layout/text/dates";
import { fold, hasDigit } from "../../layout/text/fold";
import { readNumber } from "../../layout/text/numbers";
import { boxOf, textOf, tokensBetween } from "../../layout/tokens";
import type { PageLayout, PageRow, Token } from "../../layout/types";
import type { Field } from "../../model/fields";

export interface PrintedRow {
  page: number;
  row: PageRow;
  /** Counted through all the pages. */
  position: number;
}

export interface Sighting extends PrintedRow {
  tokens: Token[];
}

export interface Print {
  /** Every place where the figure stands, with either sign and either decimal mark, in reading order. */
  findFigures(value: Decimal): Sighting[];
  /** The figure on the row of another, or else that other. */
  findOnRow(value: Decimal, row: Sighting | undefined): Sighting | undefined;
  /** The first place where the words stand, whatever their spaces and punctuation. */
  findReference(text: string): Sighting | undefined;
  findDay(day: Day): Sighting | undefined;
}

/** Whole digits straight after a letter are a code. The second shape has spaces between its thousands. */
const FIGURES = [/\d+(?:[.,'’]\d+)+|(?<![\p{L}\d])\d+/gu, /(?<![\d.,])\d{1,3}(?: \d{3})+(?:[.,]\d+)?/g];

function addTo<T>(map: Map<string, T[]>, key: string, item: T): void {
  if (!map.get(key)?.push(item)) map.set(key, [item]);
}

export function indexPrint(layouts: PageLayout[]): Print {
  const rows = layouts
    .flatMap(({ page, rows }) => rows.map((row) => ({ page, row })))
    .map((row, position): PrintedRow => ({ ...row, position }));
  const figures = new Map<string, Sighting[]>();
  const words = new Map<string, { printed: PrintedRow; at: number }[]>();
  for (const printed of rows) {
    for (const [at, { key }] of printed.row.tokens.entries()) addTo(words, key, { printed, at });
    for (const { tokens } of printed.row.cells) {
      const text = textOf(tokens);
      if (!hasDigit(text)) continue;
      for (const { 0: figure, index } of FIGURES.flatMap((shape) => [...text.matchAll(shape)])) {
        const sighting = { ...printed, tokens: tokensBetween(tokens, index, index + figure.length) };
        for (const value of readNumber(figure)) addTo(figures, value, sighting);
      }
    }
  }

  function findWords(key: string): Sighting | undefined {
    for (let length = key.length; length > 0; length--)
      for (const { printed, at } of words.get(key.slice(0, length)) ?? []) {
        const { tokens } = printed.row;
        let [found, end] = ["", at];
        while (tokens[end] && found !== key && key.startsWith(found)) found += tokens[end++]!.key;
        if (found === key) return { ...printed, tokens: tokens.slice(at, end) };
      }
    return undefined;
  }

  const findFigures = (value: Decimal): Sighting[] => figures.get(new Big(value).abs().toFixed()) ?? [];
  const references = new Map<string, Sighting | undefined>();
  return {
    findFigures,
    findOnRow(value, row) {
      const places = findFigures(value);
      const next = row && places[firstAfter(places, row.position - 1)];
      return next?.position === row?.position ? next : row;
    },
    findReference(text) {
      if (!references.has(text)) references.set(text, findWords(fold(text)));
      return references.get(text);
    },
    findDay(day) {
      for (const printed of rows)
        for (const { tokens } of printed.row.cells) {
          const date = findDates(textOf(tokens)).find((each) =>
            [each.dayFirst, each.monthFirst].includes(day),
          );
          if (date) return { ...printed, tokens: tokensBetween(tokens, date.start, date.end) };
        }
      return undefined;
    },
  };
}

/** How many of a figure's next places are tried for one that stands beside the line's own words. */
const MAX_PLACES_TRIED = 8;

/** Where each line's figure stands. Lines are printed in order, so each is looked for after the one before. */
export function findLineFigures(
  print: Print,
  lines: { figure: Decimal | null; wording: string }[],
): (Sighting | undefined)[] {
  let previous = -1;
  return lines.map(({ figure, wording }) => {
    const places = figure === null ? [] : print.findFigures(figure);
    const start = firstAfter(places, previous);
    const next = places.slice(start, start + MAX_PLACES_TRIED);
    const keys = wording
      .split(" ")
      .map(fold)
      .filter((key) => !/^\d*$/.test(key));
    const best = next.find(({ row }) => row.tokens.some(({ key }) => keys.includes(key))) ?? next[0];
    if (!best) return places[0];
    previous = best.position;
    // An amount stands to the right of a price that equals it.
    return next.findLast(({ position }) => position === best.position);
  });
}

function firstAfter(places: Sighting[], position: number): number {
  let [low, high] = [0, places.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (places[middle]!.position > position) high = middle;
    else low = middle + 1;
  }
  return low;
}

const NOWHERE = { page: 0, box: { x: 0, y: 0, width: 0, height: 0 } };

export const placeOfRow = (sighting: Sighting | undefined): Pick<Field<unknown>, "page" | "box"> =>
  sighting ? { page: sighting.page, box: boxOf(sighting.row.tokens) } : NOWHERE;

/** A value from XML, lit where it is printed. It was not read from a picture, so it is as sure as a PDF's own text. */
export function xmlField<T>(value: T, text: string, sighting: Sighting | undefined): Field<T> {
  const place = sighting ? { page: sighting.page, box: boxOf(sighting.tokens) } : NOWHERE;
  return { value, text, ...place, confidence: 1, support: ["text_layer"], alternatives: [], label: null };
}

export const referenceField = (text: string | null | undefined, print: Print): Field<string> | null =>
  text ? xmlField(text, text, print.findReference(text)) : null;

export const dayField = (day: Day | null, print: Print): Field<Day> | null =>
  day ? xmlField(day, day, print.findDay(day)) : null;
