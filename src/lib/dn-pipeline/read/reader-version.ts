import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { packagePath } from "@/lib/folders";

let version: string | undefined;

export const readerScript = (): string => packagePath("dist", "reader.mjs");

/** A hash of the reader's code, so that nobody has to remember to raise a number. */
export function readerVersion(): string {
  return (version ??= createHash("sha256").update(readFileSync(readerScript())).digest("hex").slice(0, 12));
}
