import { z } from "zod";
import { GoodsinError } from "@/lib/errors";
import { PLAIN_MESSAGES } from "@/lib/input-messages";
import type { Actor, Store } from "@/lib/store";
import { KINDS, kindNamed } from "../kinds/registry";
import { giveKind } from "../promote/give-kind";
import { changeCandidate, expectOpen, expectRevision } from "./change-candidate";

export const kindChangeSchema = z.object({
  revision: z.number().int(),
  kind: z.string().refine((name) => KINDS.some((kind) => kind.name === name), "Choose a kind of document."),
});

/** For a document that is not what its title says. It is extracted afresh, and then only a person posts it. */
export function changeKind(
  store: Store,
  actor: Actor,
  candidateId: string,
  input: z.input<typeof kindChangeSchema>,
): Promise<void> {
  const { revision, kind } = kindChangeSchema.parse(input, PLAIN_MESSAGES);
  return changeCandidate(store, candidateId, async (tx, candidate) => {
    if (kindNamed(candidate.kind).name === kind) return;
    expectOpen(candidate);
    await expectRevision(store, candidate, revision);
    if (candidate.stage === "pending")
      throw new GoodsinError("note_pending", "This is still being read. Try again in a moment.", {
        status: 409,
      });
    await giveKind(store, tx, candidate, kindNamed(kind), actor);
  });
}
