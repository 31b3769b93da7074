import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@/lib/errors";
import type { Store } from "@/lib/store/store";
import { assessNote } from "../check/assess";
import type { Assessment, CheckInput, Trigger } from "../check/assessment";
import { resolveHeader } from "../check/header";
import { extractNote } from "../extract/extract-note";
import type { ExtractedNote, Knowledge } from "../extract/extracted";
import { loadKnowledge } from "../knowledge";
import { READ_PAGES, type Candidate, type PageWithReading } from "../records";
import { loadFacts } from "./facts";

interface Step<Result> {
  triggers: [Trigger, ...Trigger[]];
  run(candidate: Candidate, pages: PageWithReading[], knowledge: Knowledge): Result;
}

/** The one step between a page's reading and the checks. No edit invalidates the reading itself. */
export const EXTRACTION: Step<ExtractedNote> = {
  triggers: ["pages", "supplier", "directory", "lessons"],
  run({ typed }, pages, knowledge) {
    const readings = pages.map((page) => page.reading);
    try {
      return extractNote(readings, knowledge, { supplierId: typed.supplierId });
    } catch (error) {
      const message = `The pages could not be understood (${messageOf(error)}). Key the note from its picture.`;
      return { ...extractNote([], knowledge), doubts: [{ reason: "unreadable", message }] };
    }
  },
};

/** A candidate against the firm's present facts. Nothing of it is stored yet. */
export interface Evaluation {
  candidate: Candidate;
  pages: PageWithReading[];
  input: CheckInput;
  assessment: Assessment;
}

/** Compares as the store would keep them, where an undefined property is no property. */
export const sameJson = (one: unknown, other: unknown): boolean =>
  isDeepStrictEqual(JSON.parse(JSON.stringify([one])), JSON.parse(JSON.stringify([other])));

export async function loadPages(store: Store, pageIds: string[]): Promise<PageWithReading[]> {
  const pages = await store.allAmong(READ_PAGES, "id", pageIds);
  return pages.sort((one, other) => pageIds.indexOf(one.id) - pageIds.indexOf(other.id));
}

/** Runs, once each, what the triggers invalidate. With no list of triggers it runs everything. */
export async function evaluate(
  store: Store,
  candidate: Candidate,
  triggers?: Trigger[],
): Promise<Evaluation> {
  const [knowledge, pages] = await Promise.all([loadKnowledge(store), loadPages(store, candidate.pageIds)]);
  const { typed, pageIds, assessment: previous } = candidate;

  const stands = triggers && !EXTRACTION.triggers.some((trigger) => triggers.includes(trigger));
  const extracted = (stands && candidate.extracted) || EXTRACTION.run(candidate, pages, knowledge);
  const header = resolveHeader(extracted, typed, knowledge);
  const facts = await loadFacts(store, candidate, pages, header);
  const input = { extracted, pageIds, typed, knowledge, header, ...facts };

  // A new extraction, or another order, is new input to every check.
  const sameGround = previous?.header.orderId === header.orderId && sameJson(extracted, candidate.extracted);
  const since = triggers && previous && sameGround ? { previous, triggers } : undefined;
  return { candidate, pages, input, assessment: assessNote(input, since) };
}
