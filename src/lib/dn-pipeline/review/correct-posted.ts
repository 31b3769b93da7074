/** A clerk's corrections of a posted note. Each returns the lessons that it withdrew. */
import type { z } from "zod";
import {
  correctQuantities,
  reverseNote,
  valueNoteLine,
  type correctionSchema,
  type quantitiesSchema,
  type valueLineSchema,
} from "@/lib/ledger";
import type { Actor, Store } from "@/lib/store";
import type { Lesson } from "../model/lessons";
import { enterFromDocument } from "./enter-from-document";
import { withdrawLessonsWith } from "./withdraw-lessons";

export function correctPostedQuantities(
  store: Store,
  actor: Actor,
  input: z.input<typeof quantitiesSchema>,
): Promise<Lesson[]> {
  return withdrawLessonsWith(actor, input, (withdrawing) =>
    enterFromDocument(store, actor, input.candidateId, (filing) =>
      correctQuantities(store, actor, input, async (change) => {
        await withdrawing(change);
        await filing?.(change);
      }),
    ),
  );
}

export function valuePostedLine(
  store: Store,
  actor: Actor,
  input: z.input<typeof valueLineSchema>,
): Promise<Lesson[]> {
  return withdrawLessonsWith(actor, input, (withdrawing) => valueNoteLine(store, actor, input, withdrawing));
}

export function reversePostedNote(
  store: Store,
  actor: Actor,
  input: z.input<typeof correctionSchema>,
): Promise<Lesson[]> {
  return withdrawLessonsWith(actor, input, (withdrawing) => reverseNote(store, actor, input, withdrawing));
}
