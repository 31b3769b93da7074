/** A correction of a posted note withdraws the lessons that it contradicts, in its own transaction. */
import { currentParty, loadOrder, NOTE_HISTORIES, type Alongside, type LedgerChange } from "@/lib/ledger";
import { where, type Actor, type RowOf } from "@/lib/store";
import { extractNote } from "../kinds/delivery-note/extract/extract-note";
import { contradictedLessons } from "../kinds/delivery-note/learning/contradicted-lessons";
import { NOTE_CANDIDATES } from "../kinds/delivery-note/records";
import { LESSONS, type Lesson } from "../model/lessons";
import { referenceDataOf } from "../model/reference-data";
import { sameJson } from "../model/same-json";
import { loadPages } from "../model/source-pages";
import { reviseLesson } from "./edit-lesson";

interface Correction {
  noteId: string;
  isMisread?: boolean;
}

async function findContradicted(
  change: LedgerChange,
  { noteId, isMisread = false }: Correction,
): Promise<RowOf<typeof LESSONS>[]> {
  const { store, masterData } = change;
  const note = change.bodiesIn(NOTE_HISTORIES).find(({ id }) => id === noteId);
  if (!note?.candidateId) return [];
  const { supplierId, candidateId, orderId } = note;
  const [inUse, candidate, order] = await Promise.all([
    store.all(LESSONS, where`removedBy = ""`),
    store.get(NOTE_CANDIDATES, candidateId, "note"),
    orderId ? loadOrder(store, orderId) : null,
  ]);
  const rowOf = new Map(
    inUse
      .filter(
        (row) => !row.lesson.document && currentParty(masterData.suppliers, row.supplier)?.id === supplierId,
      )
      .map((row) => [{ ...row.lesson, supplierId } as Lesson, row]),
  );
  const lessons = [...rowOf.keys()];
  const readings = isMisread ? (await loadPages(store, candidate.pageIds)).map((page) => page.reading) : [];
  const readWith = (some: Lesson[]): object =>
    extractNote(readings, referenceDataOf(masterData, some), { supplierId });
  let asRead: object | undefined;
  return contradictedLessons(lessons, {
    ...{ note, order, isMisread },
    changeId: change.id,
    rows: candidate.extracted?.lines ?? [],
    taught: (lesson) => rowOf.get(lesson)!.candidate === candidateId,
    wasReadWith: (lesson) =>
      !sameJson((asRead ??= readWith(lessons)), readWith(lessons.filter((other) => other !== lesson))),
  }).map((lesson) => rowOf.get(lesson)!);
}

/** Returns the lessons that were withdrawn. `correct` must pass `withdrawing` on to its change of the ledger. */
export async function withdrawLessonsWith(
  actor: Actor,
  correction: Correction,
  correct: (withdrawing: Alongside) => Promise<void>,
): Promise<Lesson[]> {
  let withdrawn: RowOf<typeof LESSONS>[] = [];
  await correct(async (change) => {
    withdrawn = await findContradicted(change, correction);
    for (const row of withdrawn) reviseLesson(change, row, { removedBy: actor.name });
  });
  return withdrawn.map(({ lesson }) => lesson);
}
