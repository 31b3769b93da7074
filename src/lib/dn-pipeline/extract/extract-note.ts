import type { PageReading } from "../read/reading";
import { isDayFirst } from "./conventions";
import type { Doubt, ExtractedNote, Knowledge, Lesson } from "./extracted";
import { indexDirectory, indexLessons } from "./header/directory-index";
import { findKind } from "./header/kind";
import { findDate, lostDate } from "./header/note-date";
import { findNumber, findReferredNote } from "./header/note-number";
import { findOrder, sightOrders } from "./header/order";
import { findPaging, missingPages } from "./header/paging";
import { findSupplier } from "./header/supplier";
import type { LabelMeaning } from "./languages/vocabulary";
import { findLabels } from "./layout/labels";
import { toSheet, type Sheet } from "./layout/sheet";
import { isLegible, unreadAmongLines } from "./legibility";
import { findLines } from "./lines/find-lines";
import { penChanges } from "./pen";
import { fold } from "./text/fold";
import { Phrasebook } from "./text/phrasebook";

type TaughtField = Extract<Lesson, { kind: "label" }>["field"];

const TAUGHT_MEANINGS: Record<TaughtField, LabelMeaning> = {
  number: "noteNumber",
  date: "deliveryDate",
  order: "buyerOrder",
  quantity: "thisLoad",
};

/**
 * Reads one note from the words of its pages. A null page failed to read. `known.supplierId` is the supplier
 * that a clerk picked, whose country, orders and lessons then apply; `supplier` is still what the page shows.
 */
export function extractNote(
  pages: (PageReading | null)[],
  knowledge: Knowledge,
  known: { supplierId?: string } = {},
): ExtractedNote {
  const index = indexDirectory(knowledge.directory);
  const sheets = pages.flatMap((reading, page) => (reading ? [toSheet(reading, page)] : []));
  const printedSupplier = findSupplier(
    sheets,
    knowledge,
    sightOrders(sheets, index).map((sighting) => sighting.order),
  );
  const supplierId = known.supplierId ?? printedSupplier?.value.id ?? null;
  const supplier = index.suppliers.get(supplierId ?? "");
  const lessons = indexLessons(knowledge).bySupplier.get(supplierId ?? "") ?? [];
  const taught = applyLabelLessons(sheets, lessons);

  const { kind, sure } = findKind(sheets);
  const { lines, drafts, doubts: lineDoubts, inTable } = findLines(sheets, supplier, taught("quantity"));
  const order = findOrder(sheets, index, supplierId, inTable);
  const number = findNumber(sheets, { kind, inTable, order: order?.text, taught: taught("number") });
  const date = findDate(sheets, {
    dayFirst: isDayFirst(sheets, supplier, lessons),
    inTable,
    taught: taught("date"),
  });
  const refersTo = kind === "delivery_note" ? null : findReferredNote(sheets, number?.field.value);

  const doubts: Doubt[] = [
    ...lineDoubts,
    ...lostDate(sheets, date, inTable),
    ...missingPages(sheets.map(findPaging), pages.length),
    ...sheets.flatMap((sheet) => [...penChanges(sheet, drafts), ...unreadAmongLines(sheet, drafts)]),
  ];
  if (pages.length && !sheets.some(isLegible))
    doubts.push({ reason: "unreadable", message: "Too little of it could be read." });
  else if (sheets.length && !sure && kind === "delivery_note")
    doubts.push({ reason: "low_confidence", message: "It is unclear whether this is a delivery note." });
  if (number?.guessed)
    doubts.push({
      reason: "low_confidence",
      message: "Nothing says that this reference is the note's own number.",
      page: number.field.page,
      box: number.field.box,
    });
  return {
    kind,
    supplier: printedSupplier,
    number: number?.field ?? null,
    date,
    order,
    lines,
    doubts,
    ...(refersTo ? { refersTo } : {}),
  };
}

/** Finds the labels that a clerk has taught on the sheets, and returns a way to ask for a field's, folded. */
function applyLabelLessons(sheets: Sheet[], lessons: Lesson[]): (field: TaughtField) => string[] {
  const labels = lessons.filter((lesson) => lesson.kind === "label");
  const phrases = new Phrasebook<LabelMeaning>();
  for (const { label, field } of labels) phrases.add(label, TAUGHT_MEANINGS[field]);
  if (labels.length) for (const sheet of sheets) sheet.labels = findLabels(sheet, phrases);
  return (field) => labels.filter((lesson) => lesson.field === field).map((lesson) => fold(lesson.label));
}
