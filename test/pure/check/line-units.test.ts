import { expect, test } from "vitest";
import { lineLessons } from "@/lib/dn-pipeline/kinds/delivery-note/learning/line-lessons";
import { askConversion, describeConversion } from "@/lib/ledger/items/unit-names";
import { BLOCK, check, checkAccepted, inputOf, line, orderLine } from "./notes";

const noteOf = ([description, quantity, unit], [ordered, total, orderUnit]) => ({
  read: { lines: [line(description, quantity, { unit })] },
  orderLines: [orderLine(1, ordered, { ordered: total, unit: orderUnit })],
});
const typing = (note, ...changes) => ({
  ...note,
  typed: { lines: changes.map((change, at) => ({ source: check(note).sources[at], ...change })) },
});
const lessonsAfter = (note, checked = check(note)) => lineLessons(inputOf(note), checked.assessment);
const received = (decision) => decision.receipt?.lines.map(({ receivedQuantity }) => receivedQuantity);

// prettier-ignore
test.each([
  [[BLOCK, "19420", null], [BLOCK, null, "t"]],
  [[BLOCK, "19420", "kg"], [BLOCK, null, null]],
  [[BLOCK, "19.42", null], [BLOCK, null, "kg"]],
  [[BLOCK, "19.42", null], [BLOCK, "60000", "kg"]],
  [[BLOCK, "19.42", "t"], [BLOCK, "60000", null]],
  [[BLOCK, "19.42", null], [BLOCK, null, "t"]],
  [[BLOCK, "25", null], [BLOCK, "200", "kg"]],
  [["Inert soil", "18.64", "t"], ["Inert soil", "60", null]],
  [["Screws 5x50", "200", null], ["Screws 5x50", "200", "box"]],
  [["Screws 5x50", "200", "each"], ["Screws 5x50 (200)", "200", "box"]],
  [["Screws 5x50 (200)", "200", null], ["Screws 5x50", "400", "box"]],
  [["Nuts M10, box of 100", "5", "each"], ["Nuts M10", "500", "each"]],
  [["Gloves", "24", "pair"], ["Gloves, pack of 12", "24", "pack"]],
  [["Sealant 12 x 300ml", "2", "each"], ["Sealant 300ml", "48", "each"]],
  [["Washers M8", "8", null], ["Washers M8", "800", "each"]],
  [["Conduit 20mm 3m", "30", null], ["Conduit 20mm", "40", "length"]],
  [["Conduit 20mm 3m", "10", null], ["Conduit 20mm", "90", "m"]],
  [["Conduit 20mm 3m", "30", "each"], ["Conduit 20mm", "30", "m"]],
  [["Bricks", "3", null], ["Bricks", "4", "1000"]],
  [["Bricks", "2", "pallet"], ["Bricks", "4", null]],
  [["Bricks", "3", "cradle"], ["Bricks", "10", "each"]],
])("%j against %j waits for a person", (note, ordered) => {
  expect(check(noteOf(note, ordered)).reasons).toEqual(["unit_mismatch"]);
});

// prettier-ignore
test.each([
  [[BLOCK, "19420", "kg"], [BLOCK, null, "t"], "19.42"],
  [["Gravel", "19.42", "t"], ["Gravel per tonne", "60", null], "19.42"],
  [["Screws 5x50 (200)", "5", null], ["Screws 5x50", "10", "box"], "5"],
  [["Screws 5x50 (200)", "5", "each"], ["Screws 5x50", "10", "box"], "5"],
  [["Screws 5x50", "5", "box"], ["Screws 5x50, box of 200", "10", null], "5"],
  [["Conduit 20mm 3m", "10", null], ["Conduit 20mm", "40", "length"], "10"],
  [["Back box 2 gang", "12", null], ["Back box 2 gang", "40", "each"], "12"],
])("%j against %j has one reading", (note, ordered, quantity) => {
  expect(received(check(noteOf(note, ordered)).unattended)).toEqual([quantity]);
});

test("a weighed load counts as one, on this note and on the line's later ones", () => {
  const ticket = (weight, unit = "t") => noteOf(["Inert soil", weight, unit], ["Inert soil", "60", null]);
  const answered = typing(ticket("18.64"), { orderLine: 1, countsAs: "load" });
  expect(received(check(answered).byPerson)).toEqual(["1"]);
  const lessons = lessonsAfter(answered);
  expect(received(check({ ...ticket("17.2"), lessons }).unattended)).toEqual(["1"]);
  expect(check({ ...ticket("17", "kg"), lessons }).reasons).toEqual(["unit_mismatch"]);
});

test("a pack's answer holds for that pack, and converts what was rejected too", () => {
  const nuts = (pack) => noteOf([`Nuts M10 (${pack})`, "5", null], ["Nuts M10", "2000", "each"]);
  const answered = typing(nuts(100), { orderLine: 1, countsAs: "100", rejected: "1" });
  expect(check(answered).byPerson.receipt.lines).toMatchObject([
    { receivedQuantity: "400", rejectedQuantity: "100" },
  ]);
  const lessons = lessonsAfter(answered);
  expect(received(check({ ...nuts(100), lessons }).unattended)).toEqual(["500"]);
  expect(check({ ...nuts(200), lessons }).unattended.post).toBe(false);
});

test("accepting a unit teaches that it is the order's, until the order line changes", () => {
  const cradles = (unit) => noteOf(["Bricks", "3", "cradle"], ["Bricks", "10", unit]);
  const lessons = lessonsAfter(cradles("each"), checkAccepted(cradles("each")));
  expect(received(check({ ...cradles("each"), lessons }).unattended)).toEqual(["3"]);
  expect(check({ ...cradles("pallet"), lessons }).reasons).toEqual(["unit_mismatch"]);
});

test("a figure that the clerk converted by hand does not teach that tonnes are loads", () => {
  const note = typing(noteOf(["Inert soil", "18.64", "t"], ["Inert soil", "60", null]), { quantity: "1" });
  expect(received(checkAccepted(note).byPerson)).toEqual(["1"]);
  expect(lessonsAfter(note, checkAccepted(note))).toEqual([]);
});

test("a schedule's bar marks are proposed for one line, and the next schedule's go there by weight", () => {
  const schedule = (...bars) => ({
    read: { lines: bars.map(([bar, kg], at) => line(bar, kg, { code: `0${at + 1}`, unit: "kg" })) },
    orderLines: [orderLine(1, "Mesh A393"), orderLine(2, "Cut and bent rebar to schedules", { unit: "t" })],
  });
  const first = schedule(["H16", "322"], ["H12", "197"], ["H16", "176"]);
  expect(check(first).assessment.lines.map(({ proposed }) => proposed)).toEqual([2, 2, 2]);
  const lessons = lessonsAfter(typing(first, ...Array(3).fill({ orderLine: 2 })));
  expect(lessons).toMatchObject([{ kind: "bar_marks" }]);
  expect(received(check({ ...schedule(["H25 5575mm", "321"], ["H10", "181"]), lessons }).unattended)).toEqual(
    ["0.321", "0.181"],
  );
  expect(check({ ...schedule(["H16 couplers", "20"]), lessons }).reasons).toEqual(["unmatched_line"]);
});

test.each([
  ["56", "pallet", "bag", "How many bags make 1 pallet?", "1 pallet is 56 bags"],
  ["0.001", "EA", null, "How much of the order is 1 item?", "1000 items make 1 on the order"],
  ["0.45", "t", "m3", "How many m3 make 1 tonne?", "1 tonne is 0.45 m3"],
  ["load", null, "load", "How many loads make 1 on the note?", "a delivery of any size is one load"],
])("a conversion of %s from %s to %s is put in words", (countsAs, onNote, onOrder, question, answer) => {
  expect(askConversion(onNote, onOrder)).toBe(question);
  expect(describeConversion(countsAs, onNote, onOrder)).toBe(answer);
});
