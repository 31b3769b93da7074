import { expect, test } from "vitest";
import { answerSchema } from "@/lib/dn-pipeline/kinds/delivery-note/answers/answer";
import { MAX_ANSWER_STEPS, nextStep } from "@/lib/dn-pipeline/kinds/delivery-note/answers/next-step";
import { lineLessons } from "@/lib/dn-pipeline/kinds/delivery-note/learning/line-lessons";
import { BLOCK, CEMENT, check, field, inputOf, line, orderLine, postedNote } from "./notes";

const BLOCKS = { description: BLOCK, quantity: 40, orderLine: 1 };
const RIGHT = {
  id: "n1",
  supplier: "Acme Ltd",
  number: "DN-20453",
  date: "2026-11-03",
  po: "po 1001",
  lines: [BLOCKS],
};

/** The note once it has taken the answer, and whether it then posts or waits. */
function answered(note, changes = {}) {
  const answer = answerSchema.parse({ ...RIGHT, ...changes });
  let typed = {};
  for (let steps = 0; steps < MAX_ANSWER_STEPS; steps++) {
    const checked = check({ ...note, typed });
    const step = nextStep(answer, inputOf({ ...note, typed }), checked.assessment);
    if (typeof step === "string") return { ...checked, step, typed };
    typed = step;
  }
  throw new Error("The answer never settled.");
}

test("an answer mends, matches, removes and adds lines, and settles the doubts about the reading", () => {
  const read = {
    number: field("SO-1", { alternatives: ["X-2"] }),
    lines: [line("Solid grey 7N", "48"), line("Carried forward", "3"), line("Sand", "0")],
    doubts: [
      { reason: "handwritten_change", message: "A pen has marked it." },
      { reason: "missing_page", message: "Page 2 is missing." },
    ],
  };
  const lines = [
    { description: CEMENT, quantity: "2.0", unit: "bag", orderLine: 2 },
    { description: "Solid grey 7N", quantity: 40, orderLine: 1 },
  ];
  const { step, byPerson, typed, sources } = answered({ read }, { lines });
  expect(step).toBe("post");
  expect(byPerson.receipt).toMatchObject({
    number: "DN-20453",
    lines: [
      { orderLine: 1, receivedQuantity: "40" },
      { orderLine: 2, receivedQuantity: "2" },
    ],
  });
  // The match is typed on the line that was read, so that its wording is learnt.
  expect(typed.lines[0]).toMatchObject({ source: sources[0], orderLine: 1 });
});

test("a line of another size is replaced, so that its wording is not learnt as the answer's item", () => {
  const { typed, sources } = answered({ read: { lines: [line("Dense concrete block 140mm", "40")] } });
  expect(typed.lines).toMatchObject([
    { source: sources[0], removed: true },
    { source: null, orderLine: 1 },
  ]);
});

test("an answer confirms a unit that goodsin does not know as the order's, for later notes too", () => {
  const note = { read: { lines: [line(BLOCK, "40", { unit: "zq" })] } };
  expect(check(note).reasons).toEqual(["unit_mismatch"]);
  const { step, byPerson, typed, assessment } = answered(note, { lines: [{ ...BLOCKS, unit: "zq" }] });
  expect(step).toBe("post");
  expect(byPerson.receipt.lines).toMatchObject([{ unit: "zq", receivedQuantity: "40" }]);
  const lessons = lineLessons(inputOf({ ...note, typed }), assessment);
  expect(check({ ...note, lessons }).unattended.post).toBe(true);
});

test.each([
  ["duplicate", { posted: postedNote() }, {}],
  ["duplicate", { waitingDuplicateIds: ["other"] }, {}],
  ["rejected_before", { rejectedDuplicate: { reason: "Refused on site" } }, {}],
  ["over_delivery", {}, { lines: [{ ...BLOCKS, quantity: 400 }] }],
  ["implausible_date", {}, { date: "2062-11-03" }],
  ["no_price", { orderLines: [orderLine(1, BLOCK, { price: null })] }, {}],
  [
    "other_customer",
    { read: { doubts: [{ reason: "other_customer", message: "It is addressed to Tarn Ltd." }] } },
    {},
  ],
  [
    "unit_mismatch",
    { orderLines: [orderLine(1, BLOCK, { unit: null })] },
    { lines: [{ ...BLOCKS, quantity: 18.64, unit: "t" }] },
  ],
  ["unit_mismatch", {}, { lines: [{ ...BLOCKS, quantity: 2, unit: "pallet" }] }],
])("an answer does not override %s", (reason, note, changes) => {
  expect(answered(note, changes)).toMatchObject({ step: "wait", reasons: [reason] });
});

test.each([
  ["unknown_supplier", { supplier: "Nobody Ltd" }],
  ["unknown_order", { supplier: "Other Ltd" }],
  ["unknown_order_line", { lines: [{ ...BLOCKS, orderLine: 9 }] }],
])("an answer that names what is not on file is refused as %s", (code, changes) => {
  expect(() => answered({}, changes)).toThrow(expect.objectContaining({ code }));
});

test("an answer is for the line that prints its code after its description, so that the wording is learnt", () => {
  const read = { lines: [line("Grey solid (GS7140)", "40")] };
  const typedFor = (code) =>
    answered({ read }, { lines: [{ ...BLOCKS, description: "Grey solid", code }] }).typed.lines;
  expect(typedFor("GS7140")).toMatchObject([{ source: expect.anything(), orderLine: 1 }]);
  expect(typedFor("GS7100")).toMatchObject([{ removed: true }, { source: null }]);
});
