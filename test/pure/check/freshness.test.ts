import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { defineCheck } from "@/lib/dn-pipeline/check/define-check";
import { assessNote, CHECKS, triggersOfEdit } from "@/lib/dn-pipeline/kinds/delivery-note/assess";
import { findingsOf } from "@/lib/dn-pipeline/kinds/delivery-note/findings";
import { typedNoteSchema } from "@/lib/dn-pipeline/kinds/delivery-note/typed";
import { decidePosting } from "@/lib/dn-pipeline/kinds/delivery-note/posting-decision";
import { BLOCK, CEMENT, check, field, inputOf, line, orderLine, postedNote } from "./notes";

afterEach(() => vi.restoreAllMocks());

test("no check can go stale by declaring no trigger", () => {
  expect(Object.keys(CHECKS).filter((name) => CHECKS[name].triggers.length === 0)).toEqual([]);
  expect(() => defineCheck({ triggers: [], run: vi.fn() })).toThrow("invalidates");
});

test("an edit runs each check that its triggers name once, and no other", () => {
  const previous = assessNote(inputOf());
  const runs = Object.entries(CHECKS).map(([name, one]) => [name, vi.spyOn(one, "run")]);
  assessNote(inputOf(), { previous, triggers: ["number", "origin", "number"] });
  const ran = Object.fromEntries(runs.map(([name, run]) => [name, run.mock.calls.length]));
  expect(ran).toMatchObject({ hasNumber: 1, sameNumber: 1, trustedSender: 1, hasDate: 0, matchedLines: 0 });
});

test("one missing fact gives one reason, and what rests on it says that it is withheld", () => {
  const noSupplier = check({ read: { supplier: field({ id: null, name: "Stranger" }) } });
  expect(noSupplier.reasons).toEqual(["unknown_supplier"]);
  expect(noSupplier.assessment.header.identity).toBe("unknown:DN20453");
  expect(noSupplier.assessment.results.matchedLines).toEqual({ withheld: true, needs: "an order" });

  const noDate = check({ read: { date: null } });
  expect([noDate.reasons, noDate.assessment.header.date]).toEqual([["missing_date"], null]);
  expect(noDate.assessment.results.prices).toEqual({ withheld: true, needs: "a date" });

  expect(check({ read: { kind: "invoice", number: null } }).reasons).toEqual(["not_a_delivery_note"]);
});

test("a withheld check keeps a note from posting, even with nothing found", () => {
  const input = inputOf();
  expect(decidePosting(input, assessNote(input), "goodsin").post).toBe(true);
  vi.spyOn(CHECKS.prices, "run").mockReturnValue({ withheld: true, needs: "a date" });
  expect(decidePosting(input, assessNote(input), "person")).toEqual({ post: false, blocking: [] });
});

test("a check that throws blocks the note, stops no other, and is tried again", () => {
  vi.spyOn(CHECKS.documentKind, "run").mockImplementationOnce(() => {
    throw new Error("Broken");
  });
  const input = inputOf({ origin: { siteId: "south" } });
  const previous = assessNote(input);
  expect(findingsOf(previous).map(({ reason }) => reason)).toEqual(["check_failed", "site_differs"]);
  expect(decidePosting(input, previous, "person").blocking[0].reason).toBe("check_failed");
  expect(findingsOf(assessNote(input, { previous, triggers: ["acceptance"] }))).toHaveLength(1);
});

const LINES = [line(BLOCK, "40"), line("Widget", field("3", { support: [] })), line(CEMENT, "200")];
const [first, second] = check({ read: { lines: LINES } }).sources;
const oneOf = (...values) => fc.constantFrom(...values);

/** By trigger: every part of a note's world that it stands for. */
const PARTS = {
  pages: fc.record({
    lines: fc.subarray(LINES),
    kind: oneOf("delivery_note", "invoice"),
    doubts: oneOf([], [{ reason: "handwritten_change", message: "Pen.", line: 0 }]),
    number: oneOf(null, field("DN-20458"), field("DN-1", { support: [] })),
    date: oneOf(null, field("2026-11-03")),
    pageFaults: oneOf([], [{ reason: "unread_page", message: "Failed." }]),
  }),
  directory: fc.record({
    rules: oneOf({}, { alwaysReviewAbove: "50" }, { overDeliveryPercent: "200" }),
    orderTerms: oneOf({}, { openingDay: "2026-11-05" }, { siteId: "south" }),
    cement: oneOf({}, { price: null }, { unit: "week" }, { closed: true }),
  }),
  lessons: oneOf(
    [],
    [{ kind: "item", supplierId: "acme", wording: "Widget", itemCode: null, description: CEMENT }],
  ),
  postings: fc.record({
    received: oneOf("0", "90"),
    facts: oneOf({}, { posted: postedNote() }, { postedNearby: [postedNote()] }, { reversed: true }),
  }),
  origin: oneOf(
    {},
    { siteId: "south" },
    { damageRemark: "Wet" },
    { mail: { address: "a@example.com", acceptedFor: [] } },
  ),
  typed: fc.record(
    {
      supplierId: oneOf("acme", "other"),
      number: oneOf("20453", "9"),
      date: oneOf("2026-11-01", "2026-11-09", "2062-11-09"),
      orderId: oneOf(null, "po2"),
      currency: oneOf("EUR"),
      notYetCounted: oneOf(true),
      hireKind: oneOf("off_hire"),
      lines: oneOf(
        [{ source: first, quantity: "500", unit: "box" }],
        [{ source: second, unitPrice: "90" }],
        [{ source: first, removed: true }],
      ),
    },
    { requiredKeys: [] },
  ),
};

function inputFor({
  pages: { pageFaults, ...read },
  directory: { cement, ...masterData },
  postings,
  ...rest
}) {
  const orderLines = [orderLine(1, BLOCK, { received: postings.received }), orderLine(2, CEMENT, cement)];
  // What is loaded by the note's number changes with it.
  const facts = rest.typed.number === "9" ? {} : postings.facts;
  return inputOf({ read, pageFaults, orderLines, ...masterData, ...facts, ...rest });
}

test("rechecking after any change gives just what a full run gives", () => {
  const world = fc.record(PARTS);
  const changed = oneOf(...Object.keys(PARTS), ...Object.keys(typedNoteSchema.shape));
  const property = fc.property(world, world, changed, (before, other, part) => {
    const previous = assessNote(inputFor(before));
    const accepted = Object.fromEntries(findingsOf(previous).map(({ key }) => [key, "Seen"]));
    const after =
      part in PARTS
        ? { ...before, [part]: other[part] }
        : { ...before, typed: { ...before.typed, [part]: { ...other.typed, accepted }[part] } };
    const triggers = part in PARTS && part !== "typed" ? [part] : triggersOfEdit(before.typed, after.typed);
    const full = assessNote(inputFor(after));
    expect(assessNote(inputFor(after), { previous, triggers })).toEqual(full);
    expect(JSON.stringify(full)).not.toContain("check_failed");
  });
  fc.assert(property, { seed: 13, numRuns: 1000 });
});
