import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import { packageDirectorySync } from "package-directory";

const USER_FOLDERS = envPaths("goodsin", { suffix: "" });

// The web app's bundle knows only the folder that it was built in, so it takes the one that the command found.
const ROOT = Symbol.for("goodsin.root");
const shared = globalThis as { [ROOT]?: string };

/** A path inside goodsin's own package, wherever it is installed. */
export function packagePath(...parts: string[]): string {
  const root = (shared[ROOT] ??= packageDirectorySync({ cwd: dirname(fileURLToPath(import.meta.url)) }));
  if (!root) throw new Error("goodsin's package.json is missing. Install goodsin again.");
  return join(root, ...parts);
}

/** Where downloads are kept: PocketBase and the reading models. */
export function cachePath(...parts: string[]): string {
  return join(process.env.GOODSIN_CACHE || USER_FOLDERS.cache, ...parts);
}

export function defaultDataFolder(): string {
  return process.env.GOODSIN_DATA || USER_FOLDERS.data;
}
