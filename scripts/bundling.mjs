import { fileURLToPath } from "node:url";

/** How esbuild bundles whatever runs outside Next.js. */
export const COMMAND_BUNDLE = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
  logLevel: "warning",
};
