import type { Actor, Store, Transaction } from "@/lib/store";
import type { NoteEvaluation } from "../evaluate";
import { saveLessons, withLessons } from "../../learning/save-lessons";
import { accessoryLessons } from "../hire/hire-lines";
import { stationeryFrom } from "./stationery-from";
import { lessonsFrom } from "./lessons-from";
import { lineLessons } from "./line-lessons";
import { harmlessLessons, loadRecentNotes, type RecentNote } from "./recent-notes";
import { standingRowLessons } from "./standing-row-lessons";
import type { Lesson } from "../../../model/lessons";
import { sameJson } from "../../../model/same-json";

/** A note as a person posts it. */
export interface PostedNote extends Pick<NoteEvaluation, "input" | "assessment"> {
  source: { pages: Pick<NoteEvaluation["source"]["pages"][number], "reading">[] };
}

/** Leaves room in the posting's transaction for the longest note's lines. */
const MAX_LESSONS_PER_NOTE = 100;

/** Another name, the order of day and month, the label that holds a field, or a layout. */
function readingLessons({ source, input, assessment: { header, lines } }: PostedNote): Lesson[] {
  const { supplierId, number, date, orderNumber } = header;
  if (!supplierId || !number || !date) return [];
  const quantities = lines.flatMap(({ quantity }) => quantity ?? []);
  const product = lines.length === 1 ? lines[0]!.description : undefined;
  const readings = source.pages.map((page) => page.reading);
  return lessonsFrom(readings, input.referenceData, {
    supplierId,
    number,
    date,
    orderNumber,
    quantities,
    product,
  });
}

/** What is new in a note that a person posts, and changes no figure of the supplier's recent notes. */
export async function lessonsOf(
  note: PostedNote,
  loadRecent: () => Promise<RecentNote[]>,
): Promise<Lesson[]> {
  const { referenceData } = note.input;
  const lessons = [
    ...readingLessons(note),
    ...standingRowLessons(note.input, note.assessment),
    ...accessoryLessons(note.assessment),
    ...stationeryFrom(note.input, note.assessment),
    ...lineLessons(note.input, note.assessment),
  ]
    .filter((lesson) => !referenceData.lessons.some((known) => sameJson(known, lesson)))
    .slice(0, MAX_LESSONS_PER_NOTE);
  if (lessons.length === 0) return [];
  return harmlessLessons(lessons, await loadRecent(), (tried) => withLessons(referenceData, tried));
}

/** Learns from a note as a person posts it, since only then are its corrections known to be right. */
export async function teachLessons(
  store: Store,
  tx: Transaction,
  evaluation: NoteEvaluation,
  actor: Actor,
): Promise<void> {
  const { supplierId } = evaluation.assessment.header;
  const lessons = await lessonsOf(evaluation, () => loadRecentNotes(store, supplierId!));
  await saveLessons(store, tx, lessons, evaluation.candidate.id, actor);
}
