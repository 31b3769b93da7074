import { readdirSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";

/** Makes this process take only what is spare, so that a clerk does not feel a stack being read. */
export function lowerPriority(): void {
  const low = constants.priority.PRIORITY_BELOW_NORMAL;
  if (getPriority() >= low) return;
  // On Linux each thread has its own priority, and hands it only to the threads that it starts later.
  const threads = process.platform === "linux" ? readdirSync("/proc/self/task").map(Number) : [process.pid];
  for (const thread of threads) {
    try {
      setPriority(thread, low);
    } catch {
      // It has ended meanwhile.
    }
  }
}
