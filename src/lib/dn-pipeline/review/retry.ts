import { GoodsinError } from "@/lib/errors";
import { batchScope, writeAsPerson, type Actor, type Store } from "@/lib/store";
import { recordEvent } from "../model/events";
import { FILES, PAGES } from "../model/records";
import { moveTo } from "../model/states";
import { changeCandidate, expectOpen, markBatchWorking } from "./change-candidate";
import { borderingNotes, queueRecheck, queueReread, supersede } from "./requeue";

/** Gives a refused file another try. */
export async function retryFile(store: Store, actor: Actor, fileId: string): Promise<void> {
  const { batch } = await store.get(FILES, fileId, "file");
  await writeAsPerson(store, batchScope(batch), async (tx) => {
    const file = await store.get(FILES, fileId, "file");
    if (file.stage === "pending") return;
    if (!file.original)
      throw new GoodsinError(
        "nothing_stored",
        `${file.name} was refused before it was read. Send it again.`,
        {
          status: 409,
        },
      );
    tx.update(FILES, fileId, { ...moveTo("file", file.stage, "pending"), error: null });
    recordEvent(tx, { batch }, "file_retried", { actor, details: { name: file.name } });
    markBatchWorking(tx, batch);
  });
}

/**
 * Reads a note's pages again, and keeps what was typed. A failed page was grouped without its text, so its
 * note and the neighbouring notes are regrouped, unless a clerk has edited them.
 */
export function rereadCandidate(store: Store, actor: Actor, candidateId: string): Promise<void> {
  return changeCandidate(store, candidateId, async (tx, candidate) => {
    expectOpen(candidate);
    const pages = await store.allAmong(PAGES, "id", candidate.pageIds);
    if (pages.every((page) => page.stage === "pending")) return;
    const failed = pages.filter((page) => page.stage === "failed");
    for (const page of pages) queueReread(tx, page);
    recordEvent(tx, candidate, "reread", { actor });

    const regroup = failed.length > 0 && !candidate.edited;
    for (const note of [candidate, ...(await borderingNotes(store, failed))]) {
      if (!regroup || note.edited) {
        queueRecheck(tx, note);
        continue;
      }
      supersede(tx, note, actor);
      for (const pageId of note.pageIds) tx.update(PAGES, pageId, { candidate: "" });
    }
    markBatchWorking(tx, candidate.batch);
  });
}
