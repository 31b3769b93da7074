/** The steps of set-up that an administrator has left for later. */
import type { Store } from "@/lib/store";
import { changePeople, PEOPLE, PEOPLE_ID } from "./records";

/** Null for a firm that was running before there were steps, and so is never reminded of them. */
export async function loadSkippedSteps(store: Store): Promise<string[] | null> {
  return (await store.get(PEOPLE, PEOPLE_ID, "list of people")).skippedSteps;
}

export function skipStep(store: Store, step: string): Promise<void> {
  return changePeople(store, async (tx) => {
    const skipped = await loadSkippedSteps(store);
    if (skipped) tx.update(PEOPLE, PEOPLE_ID, { skippedSteps: [...new Set([...skipped, step])] });
  });
}
