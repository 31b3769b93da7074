/** Keeps the list of ablations true to the source. `npm run ablate` runs them. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "@/lib/folders";
import { ABLATIONS } from "../ablation/ablations.mjs";

const textOf = (file) => readFileSync(packagePath(file), "utf8");

test.each(ABLATIONS)("$name still applies, and names a test", (ablation) => {
  const { file, patched, testFile, testWords } = ablation;
  expect(patched(textOf(file)), `its text is in ${file} once`).not.toBeNull();
  expect(textOf(testFile)).toContain(testWords[0]);
  expect(testFile, "`npm test` runs it, with no web app").toMatch(/^test\/(pure|store)\//);
});

test("each guarantee has an ablation, and no two ablations share a name", () => {
  const covered = new Set(ABLATIONS.flatMap(({ guarantee }) => guarantee ?? []));
  expect(covered).toEqual(new Set(Array.from({ length: 35 }, (_, at) => at + 1)));
  expect(new Set(ABLATIONS.map(({ name }) => name)).size).toBe(ABLATIONS.length);
});
