import { expect, inject, test } from "vitest";
import { atEnd } from "../support/store";
import { openBenches } from "./bench";
import { describeFailure, runSeed } from "./run";

const SEEDS = Array.from({ length: 16 }, (_, at) => at + 1);

const benches = await openBenches(inject("pocketBaseProgram"), 4);
atEnd(benches.close);

test.concurrent.for(SEEDS)("the books equal the model's after the faults of seed %i", async (seed) => {
  const result = await benches.use((bench) => runSeed(bench, seed));
  expect(result.breaches, describeFailure(`seed ${seed}`, result)).toEqual([]);
});
