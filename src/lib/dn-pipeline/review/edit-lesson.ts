import { z } from "zod";
import { expectAsSeen, seenSchema } from "@/lib/edits";
import { GoodsinError } from "@/lib/errors";
import { changeLedger, currentParty, field, invalid, parseInput, type LedgerChange } from "@/lib/ledger";
import { recordTrigger, type Actor, type RowOf, type Store } from "@/lib/store";
import { meansOtherwise } from "../kinds/delivery-note/learning/lessons-from";
import { harmlessLessons, loadRecentNotes } from "../kinds/delivery-note/learning/recent-notes";
import { harmsRecentInvoices } from "../kinds/invoice/learning";
import { withLessons } from "../kinds/learning/save-lessons";
import { LESSONS, type Lesson } from "../model/lessons";
import { loadReferenceData, type ReferenceData } from "../model/reference-data";

type LessonRow = RowOf<typeof LESSONS>;

/** What a person may change in each kind of lesson. The other kinds have no value to change, and can be removed. */
const changeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("extra"), unitPrice: field.price, maxQuantity: field.positive }),
  z.object({ kind: z.literal("unit"), countsAs: z.union([z.literal("load"), field.positive]) }),
  z.object({ kind: z.literal("label"), label: field.reference }),
  z.object({ kind: z.literal("day_order"), dayFirst: z.boolean() }),
]);

export const lessonEditSchema = z.object({ id: field.id, seen: seenSchema }).and(changeSchema);

async function harmsRecentNotes(
  store: Store,
  lesson: Lesson,
  referenceData: ReferenceData,
): Promise<boolean> {
  const recent = await loadRecentNotes(store, lesson.supplierId);
  return harmlessLessons([lesson], recent, (tried) => withLessons(referenceData, tried)).length === 0;
}

/** An edit meets guarantee 28, as a lesson from a posting does. */
async function refuseHarm(store: Store, lesson: Lesson): Promise<void> {
  if (lesson.kind === "label" && !lesson.document && meansOtherwise(lesson.field, lesson.label))
    throw invalid("label", `“${lesson.label}” labels something other than the delivery's ${lesson.field}.`);
  const referenceData = await loadReferenceData(store);
  const harms = lesson.document ? harmsRecentInvoices : harmsRecentNotes;
  if (!(await harms(store, lesson, referenceData))) return;
  throw new GoodsinError(
    "lesson_harmful",
    `With this change, goodsin would misread ${lesson.document ? "an invoice" : "a note"} that was posted for this supplier. Nothing was saved.`,
    { status: 409 },
  );
}

/** It raises the master data version, so a note that was read with the lesson as it stood cannot post afterwards. */
export function reviseLesson(
  change: LedgerChange,
  { id, supplier }: LessonRow,
  fields: Partial<LessonRow>,
): void {
  change.tx.update(LESSONS, id, fields);
  recordTrigger(change.tx, "lessons", { supplier });
  change.raiseMasterDataVersion();
}

function saveLesson(change: LedgerChange, row: LessonRow, fields: Partial<LessonRow>, verb: string): void {
  const { id, supplier } = row;
  reviseLesson(change, row, fields);
  const name = currentParty(change.masterData.suppliers, supplier)?.name ?? "a supplier";
  change.record({ kind: "lesson", subject: id, summary: `${verb} a rule for ${name}` });
}

export async function editLesson(
  store: Store,
  actor: Actor,
  input: z.input<typeof lessonEditSchema>,
): Promise<void> {
  const { id, seen, ...typed } = parseInput(lessonEditSchema, input);
  await changeLedger(store, actor, async (change) => {
    const stored = await store.get(LESSONS, id, "rule");
    if (stored.removedBy)
      throw new GoodsinError("edit_conflict", `${stored.removedBy} has removed this rule.`, {
        status: 409,
      });
    if (stored.lesson.kind !== typed.kind) throw invalid("kind", "This rule cannot be changed in that way.");
    expectAsSeen("This rule", stored.lesson, seen);
    const lesson = { ...stored.lesson, ...typed } as Lesson;
    if (lesson.kind === "extra") field.refuseOtherSigns({ ...input, seen: undefined }, lesson.currency);
    await refuseHarm(store, lesson);
    saveLesson(change, stored, { lesson, taughtBy: actor.name }, "Changed");
  });
}

/** Returns the lesson that it removed. */
export function removeLesson(store: Store, actor: Actor, lessonId: string): Promise<Lesson> {
  return changeLedger(store, actor, async (change) => {
    const stored = await store.get(LESSONS, lessonId, "rule");
    if (!stored.removedBy) saveLesson(change, stored, { removedBy: actor.name }, "Removed");
    return stored.lesson;
  });
}
