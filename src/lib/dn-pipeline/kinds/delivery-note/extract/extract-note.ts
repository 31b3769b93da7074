import { textOf } from "../../../layout/tokens";
import type { Supplier } from "@/lib/ledger";
import { isDayFirst } from "../../../extract/conventions";
import { addressedSiteIds } from "../../../extract/header/addressee";
import { findJobForOrder, findJobIds } from "../../../extract/header/job";
import { indexMasterData, lessonsAbout } from "../../../extract/header/master-data-index";
import { findOrder, findOrderMentions } from "../../../extract/header/order";
import { findPaging, missingPages } from "../../../extract/header/paging";
import { findSupplier } from "../../../extract/header/supplier";
import { findTitle, type DocumentTitle } from "../../../extract/header/title";
import { isLegible, unreadAmongLines } from "../../../extract/legibility";
import { headingGapOf } from "../../../extract/unexplained/lost-rows";
import { vocabulary } from "../../../layout/languages/vocabulary";
import { fold } from "../../../layout/text/fold";
import { layoutsOf } from "../../../layout/stored-layout";
import type { PageLayout, Token } from "../../../layout/types";
import { isHireKind, type Doubt } from "../../../model/fields";
import type { Lesson } from "../../../model/lessons";
import type { PageReading } from "../../../model/page-reading";
import type { ReferenceData } from "../../../model/reference-data";
import { xmlOf } from "../../../model/xml-document";
import type { PageIdentity } from "../../document-kind";
import type { ExtractedNote } from "../fields";
import { asHireNote, findContract, otherDaysOfLines, withFleetNumber } from "../hire/read-hire";
import { accountForNote } from "./account-for-note";
import { withAside } from "./asides";
import { noteFromDespatchAdvice } from "./despatch-advice";
import { findLines, type FoundLines } from "./find-lines";
import { departures, isSameShape, isUsualNumber } from "./known-layouts";
import { findNoteDate, unreadDeliveryDate } from "./note-date";
import { findNoteNumber, findReferredNote } from "./note-number";
import { penChanges } from "./pen-changes";
import { withTaughtLabels, taughtLabels } from "./taught-labels";
import { asDelivery, isCollection, taughtExample } from "./taught-title";

interface FoundValues extends FoundLines, DocumentTitle {
  /** The words of a title that only a lesson makes a delivery's. */
  taughtTitle?: Token[];
  /** The pages' layouts, with the labels that clerks have taught for this supplier. */
  layouts: PageLayout[];
  printedSupplier: ExtractedNote["supplier"];
  supplier: Supplier | undefined;
  lessons: Lesson[];
  order: ExtractedNote["order"];
  number: ReturnType<typeof findNoteNumber>;
}

/** The values that tell one note from another, which both grouping and extraction need. */
function findValues(
  pages: PageLayout[],
  referenceData: ReferenceData,
  pickedSupplierId?: string,
): FoundValues {
  const index = indexMasterData(referenceData.masterData);
  const printedSupplier = findSupplier(
    pages,
    referenceData,
    findOrderMentions(pages, index).map((sighting) => sighting.order),
  );
  const supplierId = pickedSupplierId ?? printedSupplier?.value.id ?? null;
  const supplier = index.suppliers.get(supplierId ?? "");
  const lessons = lessonsAbout(referenceData, supplierId);

  const readAs = (title: DocumentTitle, layouts: PageLayout[]): FoundValues => {
    const lines = findLines(layouts, supplier, taughtLabels(lessons, "quantity"));
    const { inTable } = lines;
    const order = findOrder(layouts, index, supplierId, inTable);
    const number = findNoteNumber(layouts, {
      kind: title.kind,
      isCollection: isCollection(title),
      inTable,
      order: order?.text,
      taught: taughtLabels(lessons, "number"),
      isUsual: (field) => isUsualNumber(field, layouts, lessons),
    });
    return { ...title, ...lines, layouts, printedSupplier, supplier, lessons, order, number };
  };
  const layouts = withTaughtLabels(pages, lessons);
  const title = findTitle(layouts);
  const hire = asHireNote(title, pages, lessons);
  if (hire) return { ...readAs({ ...title, kind: "delivery_note" }, hire.layouts), kind: hire.kind };
  const example = taughtExample(title, lessons);
  if (example !== undefined) {
    const delivery = readAs({ ...title, kind: "delivery_note", sure: true }, asDelivery(layouts, title));
    // A number that is not found yet may be taught next, and the note waits without it.
    if (!delivery.number || isSameShape(delivery.number.field.value, example))
      return { ...delivery, taughtTitle: title.titles.flatMap(({ tokens }) => tokens) };
  }
  return readAs(title, layouts);
}

export function identifyPage(layout: PageLayout, referenceData: ReferenceData): PageIdentity {
  const { supplier, number, order, lines, inTable } = findValues([layout], referenceData);
  return {
    supplierId: supplier?.id ?? null,
    number: number && !number.guessed ? number.field.value : null,
    orderNumber: order?.value.number ?? null,
    lines: lines.map((line) => `${line.code ?? ""}${line.description}`),
    hasTable: inTable.size > 0,
  };
}

/**
 * Reads one note from the words of its pages. A null page failed to read. `known.supplierId` is the supplier
 * that a clerk picked, whose country, orders and lessons then apply; `supplier` is still what the page shows.
 */
export function extractNote(
  pages: (PageReading | null)[],
  referenceData: ReferenceData,
  known: { supplierId?: string } = {},
): ExtractedNote {
  const xml = xmlOf(pages)?.document;
  if (xml?.type === "despatch_advice")
    return noteFromDespatchAdvice(xml, layoutsOf(pages), referenceData, known.supplierId);
  const values = findValues(layoutsOf(pages), referenceData, known.supplierId);
  const { layouts, kind, sure, printedSupplier, supplier, lessons, number } = values;
  const { rawLines, doubts: lineDoubts, inTable } = values;
  const { masterData } = referenceData;
  const job = !isHireKind(kind) && findJobForOrder(layouts, masterData, values.order, inTable);
  const order = job ? null : values.order;
  const lines = values.lines
    .map((line, at) => withAside(line, rawLines[at]!, lessons))
    .map((line, at) => (isHireKind(kind) ? withFleetNumber(line, rawLines[at]!) : line));
  const foundDate = findNoteDate(layouts, {
    dayFirst: isDayFirst(layouts, supplier, lessons),
    inTable,
    number: number?.field,
    taught: taughtLabels(lessons, "date"),
    isHire: isHireKind(kind),
  });
  const date = foundDate?.field ?? null;
  const headingGap = rawLines[0] && headingGapOf(rawLines[0]);
  const isPostable = kind === "delivery_note" || isHireKind(kind);
  const contract = isHireKind(kind) && findContract(layouts);
  // Under a delivery note's label, a collection note's only number may as well be that of the goods that go back.
  const isOwn =
    number &&
    !vocabulary()
      .labels.get(fold(number.field.label ?? ""))
      .includes("deliveryTitle");
  const refersTo = isPostable ? null : findReferredNote(layouts, isOwn ? number.field.value : undefined);

  const doubts: Doubt[] = [
    ...lineDoubts,
    ...unreadDeliveryDate(layouts, date, inTable),
    ...missingPages(layouts.map(findPaging), pages.length),
    ...layouts.flatMap((layout) => [
      ...penChanges(layout, rawLines, lessons),
      ...unreadAmongLines(layout, rawLines),
    ]),
  ];
  if (pages.length && !layouts.some(isLegible))
    doubts.push({ reason: "unreadable", message: "Too little of it could be read." });
  else if (layouts.length && !sure && isPostable)
    doubts.push({
      reason: "low_confidence",
      message: `It is unclear whether this is a ${isHireKind(kind) ? "hire" : "delivery"} note.`,
    });
  if (isHireKind(kind)) doubts.push(...otherDaysOfLines(rawLines, date, kind));
  doubts.push(
    ...departures(
      { kind, number: number?.field ?? null, date, lines },
      layouts,
      lessons,
      supplier?.vatNumber,
    ),
  );
  if (date && foundDate?.guessed)
    doubts.push({
      reason: "low_confidence",
      message: `Nothing says that this date is the day ${isHireKind(kind) ? "on which the hire starts or ends" : "of delivery"}.`,
      page: date.page,
      box: date.box,
    });
  if (number?.guessed)
    doubts.push({
      reason: "low_confidence",
      message: "This may not be the delivery note number. Compare it with the page.",
      page: number.field.page,
      box: number.field.box,
    });
  // What is no delivery note, or has no lines, waits already, and every word of it would be listed.
  if (isPostable && lines.length)
    doubts.push(...accountForNote({ ...values, date, order, job: job || undefined }, referenceData, doubts));
  const siteIds = addressedSiteIds(layouts, masterData);
  const jobIds = findJobIds(layouts, masterData, order, inTable);
  return {
    kind,
    ...((kind === "other" || isCollection(values)) && { title: textOf(values.titles[0]!.tokens) }),
    supplier: printedSupplier,
    number: number?.field ?? null,
    date,
    order,
    lines,
    doubts,
    ...(siteIds.length > 0 && { siteIds }),
    ...(jobIds.length > 0 && { jobIds }),
    ...(job && { job }),
    ...(headingGap ? { headingGap } : {}),
    ...(contract ? { contract } : {}),
    ...(refersTo ? { refersTo } : {}),
  };
}
