import { execFile } from "node:child_process";
import { packagePath } from "@/lib/folders";

/** Runs the real command, and resolves with `{ status, stdout, stderr }` whatever its status. */
export const runGoodsin = (args, env = {}) =>
  new Promise((resolve) =>
    execFile(
      process.execPath,
      [packagePath("scripts", "goodsin.mjs"), ...args],
      { env: { ...process.env, ...env } },
      (error, stdout, stderr) =>
        resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ),
  );
