// Readies a fresh clone. It runs before anything is installed, so it uses only Node itself.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
Object.assign(process.env, {
  ONNXRUNTIME_NODE_INSTALL: "skip",
  ORT_DISABLE_TELEMETRY: "1",
  NEXT_TELEMETRY_DISABLED: "1",
});

/** Ends this process if the program fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Its output goes to standard error, so that goodsin's first line is the first on standard output. */
export function npm(...args) {
  run(process.execPath, [process.env.npm_execpath, ...args], { stdio: ["inherit", 2, 2] });
}

function changedAt(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found?.mtimeMs ?? 0;
  return Math.max(found.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

const isStale = (made, sources) => sources.some((source) => changedAt(source) > changedAt(made));

export function install() {
  if (isStale("node_modules/.package-lock.json", ["package-lock.json"])) npm("ci", "--include=dev");
}

export function build() {
  const sources = ["src", "scripts", "migrations", "package-lock.json", "next.config.mjs"];
  if (isStale("dist/goodsin.mjs", sources)) npm("run", "build:command");
  if (isStale(".next/BUILD_ID", sources)) npm("run", "build:app");
}
