import type AsyncLock from "async-lock";
import type { Lease } from "@/lib/store";
import type { ReferenceData } from "../model/reference-data";
import type { BatchCache } from "./batch-cache";
import type { Pipeline } from "./pipeline";
import type { ReadingCache } from "./reading-cache";

/** One pass over one batch, under one lease. */
export interface BatchRun extends Pipeline {
  readings: ReadingCache;
  /**
   * One lock for each `contentionKey`, since notes of one order that are checked together force each other to
   * retry. No guarantee rests on it.
   */
  checkLocks: AsyncLock;
  lease: Lease;
  batch: BatchCache;
  /** What assembly has just loaded, which the first check after it need not ask for again. */
  freshReferenceData?: ReferenceData;
  /** Aborts when the lease is lost or the runner is told to stop. */
  signal: AbortSignal;
}

/** Stops waiting when the batch run ends. The work itself runs on, and its result can be kept. */
export function untilAborted<T>({ signal }: BatchRun, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
