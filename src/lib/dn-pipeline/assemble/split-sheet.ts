// Finds the notes on a sheet that has several: one above another, or two side by side. A sheet is cut only where
// every part is a whole note with a number of its own, so a note with its office copy stays in one piece.
import { distance } from "fastest-levenshtein";
import { findTitle, TITLE_LABELS } from "../extract/header/title";
import { hasMeaning } from "../layout/labels";
import { layoutOf } from "../layout/stored-layout";
import type { PageLayout } from "../layout/types";
import { bottomOf, boxBetween, centreOf, contains, frameOf, rightOf } from "../model/geometry";
import { MAX_SHEET_PARTS } from "../model/limits";
import type { Box, PageReading } from "../model/page-reading";
import type { ReferenceData } from "../model/reference-data";
import { cropReading, type SheetPart } from "../model/sheet-part";
import { bestOf } from "../model/statistics";
import { summariseReading, type ReadingSummary } from "./page-summary";

interface Sheet {
  layout: PageLayout;
  referenceData: ReferenceData;
}

interface Part extends ReadingSummary {
  box: Box;
  isSure: boolean;
}

/** A band with no words in it, right across an area. */
interface Gap {
  from: number;
  to: number;
}

type Axis = "x" | "y";

/** Each gap that is tried costs a layout, so both are bounded. */
const MAX_GAPS = 16;
const MAX_WORDS = 2000;
const MAX_ROWS = MAX_SHEET_PARTS / 2;
/** How far, as a share of the sheet, a scanner may shift the line that divides it equally. */
const DIVISION_TOLERANCE = 0.02;

const TITLES = Object.values(TITLE_LABELS);
const widthOf = ({ from, to }: Gap): number => to - from;

/** A quick test that nearly every page fails, before reference data is loaded for `splitSheet`. */
export function mayHoldSeveralNotes(reading: PageReading): boolean {
  if (reading.words.length > MAX_WORDS) return false;
  const layout = layoutOf(reading, 0);
  // An invoice's captions name its tickets, and look like the headings of notes.
  const { kind, sure } = findTitle([layout]);
  if (sure && (kind === "invoice" || kind === "credit_note")) return false;
  return (["y", "x"] as const).some((axis) => gapsBetweenHeadings(layout, frameOf(reading), axis).length > 0);
}

/** The parts of the sheet, in reading order. Empty unless it holds several notes. */
export function splitSheet(
  reading: PageReading,
  referenceData: ReferenceData,
): Omit<SheetPart, "rotation">[] {
  const sheet = { layout: layoutOf(reading, 0), referenceData };
  const parts = rowsOfNotes(sheet, frameOf(reading), MAX_ROWS)?.flat() ?? [];
  if (parts.length < 2 || new Set(parts.map(({ number }) => number)).size < parts.length) return [];
  // Each entry of a statement has a title and a number.
  if (summariseReading(reading, referenceData).kind === "statement") return [];
  const { width, height } = reading;
  return parts.map(({ box, isSure, ...part }, index) => ({
    index,
    box: { x: box.x / width, y: box.y / height, width: box.width / width, height: box.height / height },
    isSure:
      isSure && !(sheet.layout.scanned && parts.some((other, at) => at !== index && mayBeCopy(part, other))),
  }));
}

/** A note's office copy looks like another note once its number is misread. */
function mayBeCopy(one: ReadingSummary, other: ReadingSummary): boolean {
  return distance(one.number!, other.number!) <= 2 && distance(one.lines.join(), other.lines.join()) <= 2;
}

/** Cuts the last row of notes off the area, and then the rows above it. Null unless all of it is whole notes. */
function rowsOfNotes(sheet: Sheet, area: Box, maxRows: number): Part[][] | null {
  const gaps = maxRows > 1 ? gapsAboveLastRow(sheet, area) : [];
  const last = gaps.at(-1);
  if (!last) {
    const only = rowOfNotes(sheet, area);
    return only && [only];
  }
  const rowsAround = (gap: Gap): Part[][] | null => {
    const [upper, lower] = cut(area, "y", gap);
    const [above, row] = [rowsOfNotes(sheet, upper, maxRows - 1), rowOfNotes(sheet, lower)];
    return above && row && [...above, row];
  };
  const rows = rowsAround(last);
  if (!rows) return null;

  // What lies between two of these gaps, such as a remark or a stamp, could be either note's. Forms divide a
  // sheet equally, so the cut is sure where that agrees with the lower note's beginning.
  const division = area.y + (area.height * (rows.length - 1)) / rows.length;
  const equal = gapAt(gaps, division, area.height);
  const chosen = equal ?? last;
  const isSure =
    chosen === last
      ? last === (equal ?? bestOf(gaps, widthOf)) || followsSignature(sheet, last)
      : isLetterhead(sheet, boxBetween(area.x, chosen.to, rightOf(area), gaps[gaps.indexOf(chosen) + 1]!.to));
  const found = chosen === last ? rows : (rowsAround(chosen) ?? rows);
  const isKept = isSure && (chosen === last || found !== rows);
  return found.map((row, at) =>
    isKept || at < found.length - 2 ? row : row.map((part) => ({ ...part, isSure: false })),
  );
}

/** The gaps, from the top down, below which lies all that identifies the last row of notes, and no other note. */
function gapsAboveLastRow(sheet: Sheet, area: Box): Gap[] {
  const found: { gap: Gap; row: Part[] }[] = [];
  const keyOf = (row: Part[]): string => row.map(({ number, lines }) => `${number} ${lines.length}`).join();
  for (const gap of gapsBetweenHeadings(sheet.layout, area, "y").reverse()) {
    const row = rowOfNotes(sheet, cut(area, "y", gap)[1]);
    if (found[0] && (!row || keyOf(row) !== keyOf(found[0].row))) break;
    if (row) found.push({ gap, row });
  }
  const known = (row: Part[]): number =>
    row.flatMap((part) => [part.supplierId, part.order]).filter(Boolean).length;
  const most = Math.max(...found.map(({ row }) => known(row)));
  return found.flatMap(({ gap, row }) => (known(row) === most ? gap : [])).reverse();
}

/** Two notes side by side, or else one. Null where the area is neither. */
function rowOfNotes(sheet: Sheet, area: Box): Part[] | null {
  const gap = gapAt(gapsBetweenHeadings(sheet.layout, area, "x"), centreOf(area).x, area.width);
  const halves = gap ? cut(area, "x", gap).flatMap((half) => wholeNote(sheet, half) ?? []) : [];
  if (halves.length === 2) return halves;
  const whole = wholeNote(sheet, area);
  return whole && [whole];
}

function summaryOf({ layout, referenceData }: Sheet, box: Box): ReadingSummary {
  return summariseReading(cropReading(layout.reading, box), referenceData);
}

function wholeNote(sheet: Sheet, box: Box): Part | null {
  const summary = summaryOf(sheet, box);
  return summary.kind && summary.number && summary.lines.length > 0
    ? { ...summary, box, isSure: true }
    : null;
}

function isLetterhead(sheet: Sheet, box: Box): boolean {
  return summaryOf(sheet, box).supplierId !== null;
}

function followsSignature({ layout }: Sheet, gap: Gap): boolean {
  return layout.labels.some(
    (label) =>
      hasMeaning(label, "signature") && Math.abs(gap.from - bottomOf(label.tokens[0]!.box)) < layout.size,
  );
}

function gapAt(gaps: Gap[], place: number, length: number): Gap | undefined {
  const missOf = ({ from, to }: Gap): number => Math.max(from - place, place - to);
  const near = gaps.filter((gap) => missOf(gap) <= DIVISION_TOLERANCE * length);
  return bestOf(near, (gap) => -missOf(gap)) ?? undefined;
}

function cut(area: Box, axis: Axis, { from, to }: Gap): [Box, Box] {
  const [at, right, bottom] = [(from + to) / 2, rightOf(area), bottomOf(area)];
  return axis === "y"
    ? [boxBetween(area.x, area.y, right, at), boxBetween(area.x, at, right, bottom)]
    : [boxBetween(area.x, area.y, at, bottom), boxBetween(at, area.y, right, bottom)];
}

/** The widest gaps in the area that have a numbered title or a note's number on both sides, in order. */
function gapsBetweenHeadings({ reading, labels, size }: PageLayout, area: Box, axis: Axis): Gap[] {
  const isInside = (box: Box): boolean => contains(area, centreOf(box));
  const headings = labels
    .filter((label) => label.value && hasMeaning(label, "noteNumber", "anyNumber", ...TITLES))
    .map(({ tokens }) => tokens[0]!.box)
    .filter(isInside)
    .map((box) => box[axis]);
  if (headings.length < 2) return [];

  const boxes = reading.words.flatMap(({ box, slanted }) => (!slanted && isInside(box) ? box : []));
  const gaps: Gap[] = [];
  let from = -Infinity;
  for (const box of boxes.sort((one, other) => one[axis] - other[axis])) {
    const to = box[axis];
    if (to - from >= size && headings.some((at) => at < from) && headings.some((at) => at >= to))
      gaps.push({ from, to });
    from = Math.max(from, axis === "y" ? bottomOf(box) : rightOf(box));
  }
  const widest = gaps.toSorted((one, other) => widthOf(other) - widthOf(one)).slice(0, MAX_GAPS);
  return gaps.filter((gap) => widest.includes(gap));
}
