import { isUsualGap } from "../../../extract/unexplained/lost-rows";
import { fold } from "../../../layout/text/fold";
import type { PageLayout } from "../../../layout/types";
import { isHireKind, type Field } from "../../../model/fields";
import type { Lesson, NoteLayout } from "../../../model/lessons";
import {
  departures,
  isUsualNumber,
  layoutsOfKind,
  placeOf,
  usualHeadingGaps,
  vatNumbersOn,
} from "../extract/known-layouts";
import type { ExtractedNote } from "../fields";
import type { PostedValues } from "./posted-values";

const labelsOf = (fields: Field<unknown>[]): { labels: (string | null)[] } => ({
  labels: [...new Set(fields.map(({ label }) => label))],
});

/** Where the values that were posted stand on this note, unless the supplier's known layouts say that already. */
export function layoutLesson(
  note: ExtractedNote,
  pages: PageLayout[],
  posted: PostedValues,
  known: Lesson[],
): Lesson[] {
  const number = note.number && fold(note.number.value) === fold(posted.number) ? note.number : null;
  const date = note.date?.value === posted.date ? note.date : null;
  const lines = note.lines.filter(
    ({ quantity }) => quantity && posted.quantities.some((each) => Number(each) === Number(quantity.value)),
  );
  const [vatNumber] = vatNumbersOn(pages);
  // Where the clerk added a line, the gap may have been that line's.
  const headingGap = lines.length === posted.quantities.length ? note.headingGap : undefined;
  // Only a PDF's date is compared by its place, so only a PDF shows that place.
  const datePlace = date?.support.includes("text_layer") && { place: placeOf(date, pages) };
  const layout: NoteLayout = {
    ...(number && { number: { label: number.label, example: number.value, place: placeOf(number, pages) } }),
    ...(date && { date: { ...labelsOf([date]), example: date.text, ...datePlace } }),
    ...(lines.length > 0 && { quantity: labelsOf(lines.map(({ quantity }) => quantity!)) }),
    ...(headingGap && { headingGap }),
    ...(vatNumber && { vatNumber }),
  };
  const { kind } = note;
  const isNew =
    Object.keys(layout).some((part) => !layoutsOfKind(kind, known).some((usual) => part in usual)) ||
    departures({ kind, number, date, lines }, pages, known).length > 0 ||
    (number?.label === null && !isUsualNumber(number, pages, known)) ||
    (note.doubts.some(({ reason }) => reason === "row_not_understood") &&
      headingGap !== undefined &&
      !isUsualGap(headingGap, usualHeadingGaps(known)));
  const form = isHireKind(kind) && { hireKind: kind };
  return isNew ? [{ supplierId: posted.supplierId, kind: "layout", ...form, ...layout }] : [];
}
