import { z } from "zod";
import { field, STATEMENTS } from "@/lib/ledger";
import { recordTrigger, type Actor, type Store } from "@/lib/store";
import { recordEvent } from "../model/events";
import { changeCandidate } from "./change-candidate";

export const statementRemovalSchema = z.object({ id: field.id, reason: field.reason });

/** Takes a statement that was filed wrongly out of the list. Its pages stay, and another copy waits for a person. */
export function removeStatement(
  store: Store,
  actor: Actor,
  input: z.input<typeof statementRemovalSchema>,
): Promise<void> {
  const { id, reason } = statementRemovalSchema.parse(input);
  return changeCandidate(store, id, async (tx, candidate) => {
    if ((await store.get(STATEMENTS, id, "statement")).removedBy) return;
    tx.update(STATEMENTS, id, { removedBy: actor.name, removedReason: reason });
    recordEvent(tx, candidate, "removed", { actor, reason });
    recordTrigger(tx, "postings", { identity: candidate.identity });
  });
}
