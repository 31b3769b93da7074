import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "../store/store";

/** What a channel that runs by itself is given. */
export interface ChannelHost {
  store: Store;
  signal: AbortSignal;
  /** Called after each batch, so that a worker need not wait for its next poll. */
  onBatch(): void;
}

/** Ends early, and quietly, on a stop. */
export function rest(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => undefined);
}
