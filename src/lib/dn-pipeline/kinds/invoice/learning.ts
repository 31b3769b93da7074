/** What an invoice teaches as a person enters it. Only the supplier's name and details hold for its notes too. */
import { bodiesOf, INVOICES, type Day } from "@/lib/ledger";
import { where, type Actor, type Store, type Transaction } from "@/lib/store";
import { lessonsAbout } from "../../extract/header/master-data-index";
import { stationeryLessons } from "../../extract/unexplained/stationery";
import { vocabulary, type LabelMeaning } from "../../layout/languages/vocabulary";
import { layoutsOf } from "../../layout/stored-layout";
import { fold } from "../../layout/text/fold";
import { keyOf } from "../../layout/tokens";
import type { Lesson } from "../../model/lessons";
import type { PageReading } from "../../model/page-reading";
import { CANDIDATE_SUMMARIES } from "../../model/records";
import { forInvoices, type ReferenceData } from "../../model/reference-data";
import { loadPages } from "../../model/source-pages";
import { dateLessons, isSurely, labelLessons, LessonSearch } from "../learning/lesson-search";
import { saveLessons, withLessons } from "../learning/save-lessons";
import { supplierLessons } from "../learning/supplier-lessons";
import type { InvoiceCheckInput } from "./assessment";
import type { InvoiceEvaluation } from "./evaluate";
import { extractInvoice } from "./extract/extract-invoice";
import { invoiceLabels } from "./extract/header/header-words";
import type { ExtractedInvoice } from "./fields";

/** Each is extracted again while a clerk's entry waits. */
const RECENT_INVOICE_COUNT = 3;
const MAX_LESSONS_PER_INVOICE = 100;
const OTHER_MEANINGS: LabelMeaning[] = [
  "dueDate",
  "otherDate",
  "deliveryDate",
  "buyerOrder",
  "anyOrder",
  "noteNumber",
];

/** An invoice's pages, and the values that it was entered with. */
export interface EnteredPages {
  pages: { reading: PageReading | null }[];
  supplierId: string;
  number: string;
  date: Day;
}

function reread(entered: EnteredPages, referenceData: ReferenceData, lessons: Lesson[]): ExtractedInvoice {
  return extractInvoice(entered, forInvoices(withLessons(referenceData, lessons)), entered);
}

/** The date that a clerk typed may happen to equal the due date, whose label still does not name the invoice's. */
function meansOtherwise(lesson: Lesson): boolean {
  if (lesson.kind !== "label") return false;
  const key = fold(lesson.label);
  return [...vocabulary().labels.get(key), ...invoiceLabels().get(key)].some((one) =>
    OTHER_MEANINGS.includes(one),
  );
}

const ofInvoices = (lessons: Lesson[]): Lesson[] =>
  lessons.filter((lesson) => !meansOtherwise(lesson)).map((lesson) => ({ ...lesson, document: "invoice" }));

/** Another name, and where the number and the date are. A lesson is kept only if these pages read rightly with it. */
export function readingLessons(entered: EnteredPages, referenceData: ReferenceData): Lesson[] {
  const { supplierId, number, date } = entered;
  const layouts = layoutsOf(entered.pages.map(({ reading }) => reading));
  const search = new LessonSearch((lessons) => reread(entered, referenceData, lessons));
  search.learn(
    (read) => isSurely(read.supplier, ({ id }) => id === supplierId),
    () => supplierLessons(supplierId, layouts, search.read, referenceData),
  );
  if (search.read.doubts.some(({ reason }) => reason === "handwritten_change")) return search.learnt;
  search.learn(
    (read) => isSurely(read.number, (value) => fold(value) === fold(number)),
    () => ofInvoices(labelLessons(supplierId, layouts, "number", (tokens) => keyOf(tokens) === fold(number))),
  );
  search.learn(
    (read) => isSurely(read.date, (value) => value === date),
    () => ofInvoices(dateLessons(supplierId, layouts, date)),
  );
  return search.learnt;
}

/** The text that a person passes by entering it. Where they changed an amount, that text may be why. */
function passedStationery(input: InvoiceCheckInput, supplierId: string): Lesson[] {
  const { extracted, typed, referenceData } = input;
  const isAsRead =
    [typed.type, typed.net, typed.tax, typed.gross, typed.vatBands].every((value) => value === undefined) &&
    !typed.lines?.some(({ source, removed, net }) => source === null || removed || net !== undefined);
  const passed = isAsRead ? extracted.doubts.flatMap(({ stationery }) => stationery ?? []) : [];
  const known = lessonsAbout(forInvoices(referenceData), supplierId);
  return ofInvoices(stationeryLessons(passed, supplierId, known));
}

async function loadRecentInvoices(store: Store, supplierId: string): Promise<EnteredPages[]> {
  const filter = where`supplierId = ${supplierId} && candidateId != "" && isWithdrawn = false`;
  const invoices = bodiesOf(
    await store.list(INVOICES, { filter, sort: "-date", limit: RECENT_INVOICE_COUNT }),
  );
  return Promise.all(
    invoices.map(async ({ candidateId, number, date }) => {
      const { pageIds } = await store.get(CANDIDATE_SUMMARIES, candidateId!, "invoice");
      return { pages: await loadPages(store, pageIds), supplierId, number, date };
    }),
  );
}

/** Whether a lesson moves the number or the date of an entered invoice, other than to what was entered. */
function isHarmful(lesson: Lesson, recent: EnteredPages[], referenceData: ReferenceData): boolean {
  return recent.some((entered) => {
    const [before, after] = [[], [lesson]].map((lessons) => reread(entered, referenceData, lessons));
    return (["number", "date"] as const).some(
      (name) =>
        ![before![name]?.value, entered[name]]
          .map((value) => fold(value ?? ""))
          .includes(fold(after![name]?.value ?? "")),
    );
  });
}

export async function harmsRecentInvoices(
  store: Store,
  lesson: Lesson,
  referenceData: ReferenceData,
): Promise<boolean> {
  return (
    meansOtherwise(lesson) ||
    isHarmful(lesson, await loadRecentInvoices(store, lesson.supplierId), referenceData)
  );
}

export async function teachFromInvoice(
  store: Store,
  tx: Transaction,
  { candidate, source, input }: InvoiceEvaluation,
  actor: Actor,
): Promise<void> {
  const { supplierId, number, date } = input.header;
  if (!supplierId || !number || !date || source.pages.length === 0) return;
  const lessons = passedStationery(input, supplierId).slice(0, MAX_LESSONS_PER_INVOICE);
  for (const lesson of readingLessons({ pages: source.pages, supplierId, number, date }, input.referenceData))
    if (!lesson.document || !(await harmsRecentInvoices(store, lesson, input.referenceData)))
      lessons.push(lesson);
  await saveLessons(store, tx, lessons, candidate.id, actor);
}
