/** Runs before each test file that has a store. The files share their imports, so an import's own hooks would run only once. */
import { afterAll, vi } from "vitest";
import { runCleanUps } from "./store";

afterAll(async () => {
  await runCleanUps();
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});
