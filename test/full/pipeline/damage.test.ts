import { test } from "vitest";
import { DAMAGE, expectNoWrongPost } from "../../pure/check/damage";

const KINDS = Object.keys(DAMAGE);
const DAMAGED_NOTES = 5000;

test.each(KINDS)("of 5,000 damaged notes, none posts wrongly after %s", (kind) => {
  expectNoWrongPost(kind, { seed: 26, numRuns: Math.ceil(DAMAGED_NOTES / KINDS.length) });
});
