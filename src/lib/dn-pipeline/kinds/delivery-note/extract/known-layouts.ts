/** Compares a note with the layouts of the notes that people have posted for its supplier. */
import { distance } from "fastest-levenshtein";
import { fold } from "../../../layout/text/fold";
import { detailKey, ownDetails } from "../../../extract/header/supplier-details";
import { findDates } from "../../../layout/text/dates";
import type { PageLayout } from "../../../layout/types";
import { isHireKind, type Doubt, type Field, type PrintedKind } from "../../../model/fields";
import { centreOf, unionOf, type Point } from "../../../model/geometry";
import type { Lesson, NoteLayout, Place } from "../../../model/lessons";
import type { ExtractedNote } from "../fields";

/** The share of a label's letters that a scan may get wrong. */
const LABEL_TOLERANCE = 0.3;
/** How far a value may lie from its usual place, as a share of the page. */
const PLACE_TOLERANCE = 0.06;
/** The share of a page's height in which its header lies. */
const HEADER_END = 0.4;
/** How many digits of a VAT number a scan may get wrong. */
const VAT_SLIPS = 2;

type NumberLayout = NonNullable<NoteLayout["number"]>;

/** The centre of a value. */
export function placeOf({ page, box }: Field<unknown>, pages: PageLayout[]): Required<Place> {
  const { width, height, words } = pages.find((layout) => layout.page === page)!.reading;
  const printed = words.filter((word) => word.text.length > 2 && word.confidence > 0.9 && !word.handwritten);
  const print = unionOf([box, ...printed.map((word) => word.box)]);
  const { x, y } = centreOf(box);
  const share = (part: number, whole: number): number => Number((part / whole).toFixed(2));
  return {
    x: share(x, width),
    y: share(y, height),
    inPrint: { x: share(x - print.x, print.width), y: share(y - print.y, print.width) },
  };
}

function isSameLabel(one: string | null, other: string | null): boolean {
  const [first, second] = [fold(one ?? ""), fold(other ?? "")];
  return distance(first, second) <= LABEL_TOLERANCE * Math.min(first.length, second.length);
}

/** The same letters before the first digit, and the same length. A count may also have gained a digit. */
export function isSameShape(number: string, example: string): boolean {
  const [own, known] = [fold(number), fold(example)];
  const prefixOf = (key: string): string => key.replace(/\d.*/, "");
  const hasRolledOver = own.length === known.length + 1 && /^\D*9/.test(known);
  return prefixOf(own) === prefixOf(known) && (own.length === known.length || hasRolledOver);
}

const mayHaveLostLabel = ({ label, support }: Field<string>): boolean =>
  label === null && !support.includes("text_layer");

/** Under the usual label, a PDF's own text is the number whatever its shape. A scan may have lost a character. */
function fitsNumber(number: Field<string>, pages: PageLayout[], known: NumberLayout): boolean {
  const isBeyondDoubt = number.label !== null && number.support.includes("text_layer");
  if (isSameLabel(number.label, known.label))
    return isBeyondDoubt || isSameShape(number.value, known.example);
  // The label may have been illegible on the note that taught the layout, or on this scan.
  const isLabelLost = mayHaveLostLabel(number) && isNear(number, pages, known.place);
  return (known.label === null || isLabelLost) && isSameShape(number.value, known.example);
}

const layoutsIn = (lessons: Lesson[]): NoteLayout[] => lessons.filter((lesson) => lesson.kind === "layout");

/** A supplier's delivery, on-hire and off-hire notes are three forms, each with its own labels and numbers. */
export const layoutsOfKind = (kind: PrintedKind, lessons: Lesson[]): NoteLayout[] =>
  layoutsIn(lessons).filter(({ hireKind }) => hireKind === (isHireKind(kind) ? kind : undefined));

export const usualHeadingGaps = (lessons: Lesson[]): number[] =>
  layoutsIn(lessons).flatMap((layout) => layout.headingGap ?? []);

function isNear(field: Field<unknown>, pages: PageLayout[], usual: Place): boolean {
  const place = placeOf(field, pages);
  const isClose = (one: Point, other?: Point): boolean =>
    other !== undefined && Math.hypot(one.x - other.x, one.y - other.y) <= PLACE_TOLERANCE;
  return isClose(place, usual) || isClose(place.inPrint, usual.inPrint);
}

/** A month's name, a year in front, or figures alone. */
function dateShape(text: string): string {
  const [date] = findDates(text);
  if (!date?.inFigures) return "words";
  return /^\d{4}\D/.test(text.slice(date.start)) ? "year first" : "figures";
}

/** The VAT numbers in a note's letterhead and footer. */
export const vatNumbersOn = (pages: PageLayout[]): string[] =>
  pages.flatMap(ownDetails).flatMap(({ type, text }) => (type === "vat" ? text : []));

/**
 * Whether a PDF's date has a known shape and, where it has no label, a known place. A hand writes a date as it
 * pleases and a photo shifts it, so a scan's is not compared.
 */
function fitsDate(date: Field<string>, pages: PageLayout[], known: NonNullable<NoteLayout["date"]>): boolean {
  const { example, place } = known;
  if (!example || !place || !date.support.includes("text_layer")) return true;
  // Under the goods, a date moves down with the number of lines.
  const isPlaced =
    date.label !== null ||
    (place.y > HEADER_END ? placeOf(date, pages).y > HEADER_END : isNear(date, pages, place));
  return isPlaced && dateShape(date.text) === dateShape(example);
}

/** Whether a number that nothing names has the label, shape and place of one that a person has posted. */
export function isUsualNumber(number: Field<string>, pages: PageLayout[], lessons: Lesson[]): boolean {
  return layoutsIn(lessons).some(
    ({ number: known }) =>
      known &&
      (isSameLabel(number.label, known.label) || mayHaveLostLabel(number)) &&
      isSameShape(number.value, known.example) &&
      isNear(number, pages, known.place),
  );
}

const standing = (label: string | null): string => (label ? `is labelled “${label}”` : "has no label");

/** A doubt for each of the number, the date, the quantities and the VAT number that fits none of the supplier's known layouts. */
export function departures(
  { kind, number, date, lines }: Pick<ExtractedNote, "kind" | "number" | "date" | "lines">,
  pages: PageLayout[],
  lessons: Lesson[],
  vatNumberOnFile?: string | null,
): Doubt[] {
  const layouts = layoutsOfKind(kind, lessons);
  const doubt = ({ page, box }: Field<unknown>, here: string, usual: string): Doubt => ({
    reason: "low_confidence",
    message: `${here}, but on this supplier's notes it usually ${usual}. Compare it with the page.`,
    page,
    box,
  });
  const byLabel = (name: "date" | "quantity", fields: Field<unknown>[]): Doubt[] => {
    const labels = layouts.flatMap((layout) => layout[name]?.labels ?? []);
    const odd = fields.find((field) => !labels.some((label) => isSameLabel(field.label, label)));
    return odd && labels.length
      ? [doubt(odd, `The ${name} ${standing(odd.label)}`, standing(labels[0]!))]
      : [];
  };
  const numbers = layouts.flatMap((layout) => layout.number ?? []);
  const [usual] = numbers;
  const dateByLabel = byLabel("date", date ? [date] : []);
  const dates = layouts.flatMap((layout) => layout.date ?? []);
  const isDateOdd = date && dates.length > 0 && !dates.some((known) => fitsDate(date, pages, known));
  const dateByShape = isDateOdd
    ? [
        doubt(
          date,
          `The date is printed as ${date.text}`,
          `stands elsewhere or looks like ${dates[0]!.example}`,
        ),
      ]
    : [];
  return [
    ...(number && usual && !numbers.some((known) => fitsNumber(number, pages, known))
      ? [
          doubt(
            number,
            `The number ${number.value} ${standing(number.label)}`,
            `${standing(usual.label)} and looks like ${usual.example}`,
          ),
        ]
      : []),
    ...[...dateByLabel, ...dateByShape].slice(0, 1).map((each) => ({ ...each, isAboutDate: true })),
    ...otherVatNumber(
      pages,
      [vatNumberOnFile, ...layoutsIn(lessons).map(({ vatNumber }) => vatNumber)].flatMap(
        (each) => each || [],
      ),
    ),
    ...byLabel(
      "quantity",
      lines.flatMap((line) => line.quantity ?? []),
    ),
  ];
}

/** A sister company may share a supplier's name and stationery, and send its own invoices. */
function otherVatNumber(pages: PageLayout[], known: string[]): Doubt[] {
  const printed = vatNumbersOn(pages);
  const slips = pages.some((page) => page.scanned) ? VAT_SLIPS : 0;
  const keyOf = (text: string): string => detailKey({ type: "vat", text });
  // The digits after the letter of a Dutch number, as in "B01", are not read.
  const isSame = (own: string, usual: string): boolean => distance(own, usual.slice(0, own.length)) <= slips;
  const isKnown = printed.some((own) => known.some((usual) => isSame(keyOf(own), keyOf(usual))));
  const message = `The VAT number is ${printed[0]}, but this supplier's is ${known[0]}. Is the note this supplier's?`;
  return printed.length && known.length && !isKnown ? [{ reason: "low_confidence", message }] : [];
}
