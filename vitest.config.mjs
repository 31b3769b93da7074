import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Each project is a folder of test/. */
const project = (name, options) => ({
  extends: true,
  test: { name, include: [`test/${name}/**/*.test.ts`], ...options },
});
const WITH_STORE = {
  globalSetup: ["test/support/global-setup.ts"],
  setupFiles: ["test/support/store-hooks.ts"],
};
const WITH_BROWSER = {
  globalSetup: [...WITH_STORE.globalSetup, "test/support/browser-global-setup.ts"],
  setupFiles: [...WITH_STORE.setupFiles, "test/support/browser-hooks.ts"],
};

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL("src", import.meta.url)) } },
  test: {
    env: { ORT_DISABLE_TELEMETRY: "1", NEXT_TELEMETRY_DISABLED: "1", GOODSIN_LOG: "silent" },
    // One more than the cores, since a test often waits for its store. Vitest's own choice on two cores is one.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    // Importing the library anew for each file would take a sixth of the time.
    isolate: false,
    // These only end a hung test; no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 50 } },
    projects: [
      // Functions alone.
      project("pure"),
      // Real PocketBase, the command's bundle and the readers.
      project("store", WITH_STORE),
      // The built web app, and Chromium. With their imports, the files share a running app.
      project("browser", WITH_BROWSER),
      // The exhaustive matrices, for `npm run test:full`.
      project("full", { ...WITH_BROWSER, isolate: true, env: { GOODSIN_TEST_SCAN_ALL: "1" } }),
    ],
  },
});
