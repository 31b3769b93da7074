import type { Lease } from "@/lib/store/lease";
import type { Pipeline } from "../pipeline";
import type { KeptReadings } from "./kept-readings";

/** One spell of work on one batch, under one lease. */
export interface Turn extends Pipeline {
  batchId: string;
  lease: Lease;
  readings: KeptReadings;
  /** Aborts when the lease is lost or the runner is told to stop. */
  signal: AbortSignal;
}

/** Stops waiting when the turn ends. The work itself runs on, and its result can be kept. */
export function untilAborted<T>({ signal }: Turn, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
