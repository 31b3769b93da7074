import { wordingKey } from "@/lib/ledger/pure";
import { derivedId, recordTrigger, type Actor, type Store, type Transaction } from "@/lib/store";
import { digest } from "../../check/digest";
import { detailKey } from "../../extract/header/supplier-details";
import { stationeryKey } from "../../extract/unexplained/stationery";
import { LESSONS, type Lesson } from "../../model/lessons";
import { referenceDataOf, type ReferenceData } from "../../model/reference-data";
import { sameJson } from "../../model/same-json";

function subjectOf(lesson: Lesson): string {
  switch (lesson.kind) {
    case "detail":
      return `detail:${detailKey(lesson)}`;
    case "name":
      return `name:${wordingKey(lesson.name)}`;
    case "item":
      return `item:${wordingKey(lesson.wording)}`;
    case "extra":
    case "no_goods":
      return `row:${wordingKey(lesson.wording)}`;
    case "layout":
      return `${lesson.hireKind ?? "layout"}:${digest(lesson.number, lesson.date, lesson.quantity, lesson.vatNumber, lesson.headingGap)}`;
    case "title":
      return `title:${wordingKey(lesson.title)}`;
    case "bar_marks":
      return `bar_marks:${wordingKey(lesson.description)}`;
    case "unit":
      return `unit:${lesson.orderId}:${lesson.orderLine}:${wordingKey(lesson.unit ?? "")}:${lesson.packSize ?? ""}`;
    case "label":
      return `label:${lesson.field}`;
    case "stationery":
      return `stationery:${stationeryKey(lesson.text)}`;
    case "day_order":
    case "accessories":
      return lesson.kind;
  }
}

const topicOf = (lesson: Lesson): string =>
  `${lesson.document ? `${lesson.document}:` : ""}${subjectOf(lesson)}`;

const idOf = (lesson: Lesson): string => derivedId("lesson", lesson.supplierId, topicOf(lesson));

/** The reference data once these lessons have replaced any on the same topics. */
export function withLessons(
  { masterData, lessons, invoiceLessons = [] }: ReferenceData,
  learnt: Lesson[],
): ReferenceData {
  const isReplaced = (old: Lesson): boolean =>
    learnt.some((lesson) => lesson.supplierId === old.supplierId && topicOf(lesson) === topicOf(old));
  return referenceDataOf(masterData, [
    ...[...lessons, ...invoiceLessons].filter((old) => !isReplaced(old)),
    ...learnt,
  ]);
}

/** Adds the lessons that a person's posting of this candidate teaches, and has what waits checked again. */
export async function saveLessons(
  store: Store,
  tx: Transaction,
  lessons: Lesson[],
  candidate: string,
  actor: Actor,
): Promise<void> {
  const byId = new Map(lessons.map((lesson) => [idOf(lesson), lesson]));
  const known = await store.allAmong(LESSONS, "id", byId.keys());

  const taught: Lesson[] = [];
  for (const [id, lesson] of byId) {
    const before = known.find((row) => row.id === id);
    if (before && !before.removedBy && sameJson(before.lesson, lesson)) continue;
    const fields = { lesson, taughtBy: actor.name, candidate, removedBy: "" };
    if (before) tx.update(LESSONS, id, fields);
    else
      tx.create(LESSONS, {
        ...fields,
        id,
        supplier: lesson.supplierId,
        topic: topicOf(lesson).slice(0, 1000),
      });
    taught.push(lesson);
  }
  // A new name or detail may resolve a note that has no supplier yet, so it affects every waiting note.
  const identifies = taught.some(({ kind }) => kind === "name" || kind === "detail");
  const supplier = identifies ? undefined : taught[0]?.supplierId;
  if (taught.length) recordTrigger(tx, "lessons", { supplier });
}
