import { isRetryable } from "@/lib/store/pure";
import { kindNamed } from "../kinds/registry";
import { loadReferenceData } from "../model/reference-data";
import { postOrHold } from "../promote/post-or-hold";
import type { BatchRun } from "./batch-run";

async function checkCandidate(run: BatchRun, id: string): Promise<void> {
  const { store, lease, batch, checkLocks } = run;
  const candidate = batch.candidate(id);
  const source = await batch.sourcePagesOf(candidate);
  if ([...source.pages, ...source.bordering].some((page) => page.stage === "pending")) return;
  const referenceData = run.freshReferenceData ?? (await loadReferenceData(store));
  run.freshReferenceData = undefined;
  const extraction = kindNamed(candidate.kind).extract({ candidate, source, referenceData });
  await checkLocks.acquire(extraction.contentionKey ?? id, () => postOrHold(lease, extraction));
}

/** Checks each pending candidate whose pages, and their neighbours, have been read. */
export async function checkCandidates(run: BatchRun): Promise<void> {
  const failures: unknown[] = [];
  for (const { id } of run.batch.pendingCandidates) {
    run.signal.throwIfAborted();
    await checkCandidate(run, id).catch((error: unknown) => {
      if (isRetryable(error)) throw error;
      failures.push(error);
    });
  }
  // Only now, so that one bad candidate does not stop the rest.
  if (failures.length) throw failures[0];
}
