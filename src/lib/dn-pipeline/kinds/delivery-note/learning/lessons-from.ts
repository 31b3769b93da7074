import { itemWording } from "@/lib/ledger/pure";
import { lessonsAbout } from "../../../extract/header/master-data-index";
import { findTitle } from "../../../extract/header/title";
import { splitFigure } from "../../../extract/lines/figure";
import { findHeadings } from "../../../extract/table/headings";
import type { ColumnRole } from "../../../layout/languages/language";
import { vocabulary, type LabelMeaning } from "../../../layout/languages/vocabulary";
import { layoutsOf } from "../../../layout/stored-layout";
import { fold } from "../../../layout/text/fold";
import { readNumber } from "../../../layout/text/numbers";
import { keyOf, textOf } from "../../../layout/tokens";
import type { PageLayout, Token } from "../../../layout/types";
import type { Field } from "../../../model/fields";
import { grown, overlaps } from "../../../model/geometry";
import type { Lesson } from "../../../model/lessons";
import type { PageReading } from "../../../model/page-reading";
import type { ReferenceData } from "../../../model/reference-data";
import { xmlOf } from "../../../model/xml-document";
import { dateLessons, isSurely, labelLessons, LessonSearch } from "../../learning/lesson-search";
import { supplierLessons } from "../../learning/supplier-lessons";
import { extractNote } from "../extract/extract-note";
import type { TaughtField } from "../extract/taught-labels";
import { openTitle } from "../extract/taught-title";
import type { ExtractedNote } from "../fields";
import { layoutLesson } from "./layout-lesson";
import type { PostedValues } from "./posted-values";

/** A product's place is found by this many of its first letters. */
const PRODUCT_START = 6;
/** Ink this near a value, in its letters' heights, may be a change to it. */
const PEN_REACH = 3;
const UNDELIVERED_COLUMNS: ColumnRole[] = [
  "ordered",
  "toFollow",
  "previous",
  "sentBack",
  "perPack",
  "price",
  "tare",
  "position",
];
const UNDELIVERED_LABELS: LabelMeaning[] = ["gross", "tare", "sentBack", "otherFigure"];

/**
 * Derives lessons about a supplier's notes from the values that a clerk posted. A lesson is kept only if
 * these pages are extracted correctly with it.
 */
export function lessonsFrom(
  pages: (PageReading | null)[],
  referenceData: ReferenceData,
  posted: PostedValues,
): Lesson[] {
  const { supplierId } = posted;
  const layouts = layoutsOf(pages);
  const search = new LessonSearch((learnt) =>
    extractNote(pages, { ...referenceData, lessons: [...referenceData.lessons, ...learnt] }, { supplierId }),
  );
  const labels = (field: TaughtField, holds: (tokens: Token[]) => boolean): Lesson[] =>
    labelLessons(supplierId, layouts, field, holds);
  const learn = (isRight: (note: ExtractedNote, tried?: Lesson) => boolean, tries: () => Lesson[]): void =>
    search.learn(isRight, () =>
      tries().filter((each) => each.kind !== "label" || !meansOtherwise(each.field, each.label)),
    );

  learn(
    (note) => isSurely(note.supplier, ({ id }) => id === supplierId),
    () => supplierLessons(supplierId, layouts, search.read, referenceData),
  );
  if (isChangedByPen(search.read, layouts)) return search.learnt;
  // A page that was drawn from XML says nothing of how the supplier's paper looks.
  if (xmlOf(pages)) return search.learnt;

  const title = openTitle(findTitle(layouts));
  if (title !== null)
    learn(
      (note) => note.kind === "delivery_note",
      () => [{ supplierId, kind: "title", title, example: posted.number }],
    );
  learn(
    (note) => isSurely(note.number, (number) => fold(number) === fold(posted.number)),
    () => labels("number", (tokens) => keyOf(tokens) === fold(posted.number)),
  );
  learn(
    (note) => isSurely(note.date, (day) => day === posted.date),
    () => dateLessons(supplierId, layouts, posted.date),
  );
  const order = fold(posted.orderNumber ?? "");
  if (order)
    learn(
      (note) => isSurely(note.order, ({ number }) => fold(number) === order),
      () => labels("order", (tokens) => keyOf(tokens).length > 2 && order.endsWith(keyOf(tokens))),
    );
  const quantities = posted.quantities.map(Number);
  const isQuantity = (tokens: Token[]): boolean =>
    readNumber(splitFigure(textOf(tokens))?.text ?? "").some((value) => Number(value) === quantities[0]);
  if (quantities.length)
    learn(
      ({ lines }, tried) =>
        lines.length === quantities.length &&
        // A wrong heading can put a note right by chance, as where it makes a stray row vanish.
        (tried?.kind !== "label" || fold(lines[0]!.quantity?.label ?? "").includes(fold(tried.label))) &&
        lines.every((line, at) => isSurely(line.quantity, (value) => Number(value) === quantities[at])),
      () => {
        const headings = layouts
          .flatMap((layout) => findHeadings(layout, []))
          .flatMap((heading) => heading.columns);
        const named = headings
          .filter((column) => column.tokens.length)
          .map((column): Lesson => ({
            supplierId,
            kind: "label",
            field: "quantity",
            label: textOf(column.tokens),
          }));
        return [...labels("quantity", isQuantity).slice(0, 2), ...named.toReversed()];
      },
    );
  const product = fold(posted.product ?? "");
  const namesProduct = ({ lines }: ExtractedNote): boolean =>
    lines.length === 1 && fold(itemWording(lines[0]!)).includes(product);
  if (product && !namesProduct(search.read))
    learn(namesProduct, () =>
      labels("product", (tokens) => keyOf(tokens).includes(product.slice(0, PRODUCT_START))),
    );

  const known = lessonsAbout(referenceData, supplierId);
  return [...search.learnt, ...layoutLesson(search.read, layouts, posted, known)];
}

/** Whether a pen may have changed a figure. What was posted then says nothing of how the print is read. */
function isChangedByPen(note: ExtractedNote, layouts: PageLayout[]): boolean {
  const isMarked = ({ page, box }: Field<unknown>): boolean => {
    const { penMarks = [], words = [] } = layouts.find((layout) => layout.page === page)?.reading ?? {};
    const ink = [
      ...penMarks.filter(({ shape }) => shape !== "tick"),
      ...words.filter((word) => word.handwritten),
    ];
    const isPrinted = words.some((word) => !word.handwritten && overlaps(word.box, box));
    return isPrinted && ink.some((mark) => overlaps(mark.box, grown(box, PEN_REACH * box.height, 0)));
  };
  return (
    note.doubts.some(({ reason }) => reason === "handwritten_change") ||
    [note.number, note.date, note.order].some((field) => field && isMarked(field))
  );
}

/** A changed figure may happen to equal the one under "Ordered" or "Order date", which still holds no delivery. */
export function meansOtherwise(field: TaughtField, label: string): boolean {
  const { columns, labels } = vocabulary();
  const key = fold(label);
  if (field === "date") return labels.get(key).includes("otherDate");
  return (
    field === "quantity" &&
    (columns.get(key).some((role) => UNDELIVERED_COLUMNS.includes(role)) ||
      labels.get(key).some((meaning) => UNDELIVERED_LABELS.includes(meaning)))
  );
}
