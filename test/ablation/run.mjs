// `npm run ablate -- [NAME…]` takes each guard out in turn, and shows the test that misses it.
import { availableParallelism } from "node:os";
import { ABLATIONS } from "./ablations.mjs";
import { openScratchCopy } from "./scratch-copy.mjs";

/** Each holds one patch at a time. */
const MOST_COPIES = 4;

const names = process.argv.slice(2);
const unknown = names.find((name) => !ABLATIONS.some((ablation) => ablation.name === name));
if (unknown) {
  console.error(`There is no ablation "${unknown}". The files in test/ablation list them.`);
  process.exit(2);
}
const chosen = ABLATIONS.filter(({ name }) => names.length === 0 || names.includes(name));

const firstLine = ({ message }) => message.split("\n")[0].slice(0, 160);
const describe = ({ file, name, errors }) => `${file} > ${name}\n    ${firstLine(errors[0])}`;

/** Why the ablation's test would prove nothing by failing, or null. */
function faultOfBaseline({ testFile, testWords }, { tests }) {
  const own = tests.filter(
    ({ file, name }) => file === testFile && testWords.every((word) => name.includes(word)),
  );
  const failed = own.find(({ state }) => state !== "passed");
  if (failed) return `The test fails with the guard in place: ${describe(failed)}`;
  return own.length ? null : `No such test ran in ${testFile}.`;
}

async function judge(copy, ablation, baseline) {
  const fault = faultOfBaseline(ablation, baseline);
  if (fault) return ["BROKEN", fault];
  const run = await copy.withPatch(ablation, () => copy.runTestsOf([ablation]));
  if (!run) return ["BROKEN", `The patch no longer applies to ${ablation.file}.`];
  const failed = run.tests.find(({ state }) => state === "failed");
  if (!failed && run.faults.length)
    return ["BROKEN", `The patch breaks the set-up: ${firstLine(run.faults[0])}`];
  if (run.tests.length === 0) return ["BROKEN", "With the patch, the test does not run."];
  if (!failed) return ["SURVIVED", `${ablation.testFile} passes without it.`];
  // A property test reports the assertion that failed as its cause.
  const [error] = failed.errors;
  if ([error, error.cause].some((each) => each?.name === "AssertionError"))
    return ["caught", describe(failed)];
  return ["BROKEN", `The test fails, but by no assertion: ${describe(failed)}`];
}

const copies = [];
const waiting = [...chosen];
const missed = [];

async function workThrough(copy, baseline) {
  for (let ablation; (ablation = waiting.shift());) {
    const [verdict, detail] = await judge(copy, ablation, baseline);
    console.log(`${verdict} ${ablation.name}: ${ablation.guard}\n    ${detail}`);
    if (verdict !== "caught") missed.push(ablation.name);
  }
}

try {
  // A copy takes as long to open as a few ablations take to run.
  while (copies.length < Math.min(MOST_COPIES, availableParallelism(), chosen.length / 8))
    copies.push(await openScratchCopy());
  console.log("Running the tests with every guard in place.");
  const baseline = await copies[0].runTestsOf(chosen);
  for (const fault of baseline.faults) console.log(firstLine(fault));
  await Promise.all(copies.map((copy) => workThrough(copy, baseline)));
} finally {
  for (const copy of copies) await copy.close();
}
console.log(`\n${chosen.length - missed.length} of ${chosen.length} ablations were caught.`);
if (missed.length) console.log(`Not caught: ${missed.join(" ")}`);
process.exit(missed.length ? 1 : 0);
