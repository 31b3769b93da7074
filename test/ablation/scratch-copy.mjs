import { execFileSync } from "node:child_process";
import { cp, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createVitest } from "vitest/node";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const COPIED = [
  ...["migrations", "pb_hooks", "public", "samples", "scripts", "src", "test"],
  ...["next.config.mjs", "package.json", "tsconfig.json", "vitest.config.mjs"],
];
/** A test that waits for something which a missing guard never brings about fails after this long. */
const POLL_LIMIT_MS = 8000;

const patternOf = (words) => words.map((word) => `(?=.*${word.replace(/\W/g, "\\$&")})`).join("");

/** A copy of the source to patch, with one Vitest that stays up, since starting it takes longer than most tests. */
export async function openScratchCopy() {
  // Inside the checkout, as Next.js follows no link to a node_modules outside it.
  await mkdir(join(CHECKOUT, "try"), { recursive: true });
  const root = await mkdtemp(join(CHECKOUT, "try", "ablation-"));
  for (const part of COPIED) await cp(join(CHECKOUT, part), join(root, part), { recursive: true });
  await symlink(join(CHECKOUT, "node_modules"), join(root, "node_modules"), "junction");

  // The app is served from its source, which spares a build for each patch.
  process.env.GOODSIN_TEST_DEV = "1";
  const vitest = await createVitest("test", {
    root,
    watch: false,
    reporters: [{}],
    expect: { poll: { timeout: POLL_LIMIT_MS } },
  });
  await vitest.standalone();

  async function write(file, text) {
    await writeFile(join(root, file), text);
    vitest.invalidateFile(join(root, file));
    vitest.provide("schemaIsPatched", file.startsWith("migrations/"));
    // Readers run from the bundle.
    if (file.includes("/read/")) execFileSync(process.execPath, ["scripts/build-command.mjs"], { cwd: root });
  }

  return {
    /** Runs the tests that these ablations name. `faults` are errors outside any test, such as in set-up. */
    async runTestsOf(ablations) {
      const files = [...new Set(ablations.map(({ testFile }) => testFile))];
      const specifications = files.map((file) => {
        const patterns = ablations.flatMap((one) => (one.testFile === file ? patternOf(one.testWords) : []));
        const testNamePattern = new RegExp(`^(${patterns.join("|")})`);
        return vitest.getRootProject().createSpecification(join(root, file), { testNamePattern });
      });
      await vitest.runTestSpecifications(specifications);
      const modules = specifications.map(({ testModule }) => testModule);
      return {
        tests: modules
          .flatMap(({ children }) => [...children.allTests()])
          .map((test) => ({ file: test.module.relativeModuleId, name: test.fullName, ...test.result() }))
          .filter(({ state }) => state !== "skipped"),
        faults: modules
          .flatMap((module) => [module, ...module.children.allSuites()])
          .flatMap((one) => one.errors()),
      };
    },

    /** Resolves with what `work` gives, or with null where the patch no longer applies. */
    async withPatch({ file, patched }, work) {
      const source = await readFile(join(root, file), "utf8").catch(() => "");
      if (patched(source) === null) return null;
      await write(file, patched(source));
      return work().finally(() => write(file, source));
    },

    async close() {
      await vitest.close();
      await rm(root, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
