import { z } from "zod";
import { loadDirectory } from "../ledger/directory";
import { defineCollection, stored } from "../store/collection";
import { where } from "../store/filter";
import type { Store } from "../store/store";
import type { Knowledge, Lesson } from "./extract/extracted";

export const LESSONS = defineCollection("dn_lessons", {
  supplier: z.string(),
  /** What it is about. A later lesson on the same topic replaces it. */
  topic: z.string(),
  lesson: stored<Lesson>(),
  taughtBy: z.string(),
  candidate: z.string(),
  /** Empty while it stands. */
  removedBy: z.string(),
  updated: z.string(),
});

const known = new WeakMap<Store, { lessonsStamp: string; knowledge: Knowledge }>();

/** The same object until something changes, so that extraction can keep its indexes. */
export async function loadKnowledge(store: Store): Promise<Knowledge> {
  const [directory, latest] = await Promise.all([
    loadDirectory(store),
    store.list(LESSONS, { sort: "-updated", limit: 1 }),
  ]);
  const lessonsStamp = JSON.stringify(latest);
  const last = known.get(store);
  const sameLessons = last?.lessonsStamp === lessonsStamp;
  if (sameLessons && last.knowledge.directory === directory) return last.knowledge;

  const lessons = sameLessons
    ? last.knowledge.lessons
    : (await store.all(LESSONS, where`removedBy = ""`)).map((row) => row.lesson);
  const knowledge = { directory, lessons };
  known.set(store, { lessonsStamp, knowledge });
  return knowledge;
}
