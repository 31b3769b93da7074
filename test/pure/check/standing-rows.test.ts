import { expect, test } from "vitest";
import { standingRowLessons } from "@/lib/dn-pipeline/kinds/delivery-note/learning/standing-row-lessons";
import { BLOCK, check, checkAccepted, inputOf, line, orderLine } from "./notes";

const noteWith = (row, more = {}) => ({ read: { lines: [line(BLOCK, "40"), row], ...more } });

/** What posting the note teaches, once its second row has this change. */
function taughtBy(note, change, ...added) {
  const typed = { lines: [{ source: check(note).sources[1], ...change }, ...added] };
  return standingRowLessons(inputOf({ ...note, typed }), check({ ...note, typed }).assessment);
}

test("a deposit that was priced once posts at that price, up to twice the quantity", () => {
  const lessons = taughtBy(noteWith(line("Pallet deposit", "2")), { unitPrice: "15" });
  const next = (quantity, more) => check({ ...noteWith(line("Pallet deposit", quantity)), lessons, ...more });
  expect(next("4").unattended.receipt.lines[1]).toMatchObject({
    kind: "extra",
    receivedQuantity: "4",
    unitPrice: "15",
  });
  expect(next("5").reasons).toEqual(["unmatched_line"]);
  expect(next("4", { orderTerms: { currency: "EUR" } }).reasons).toEqual(["unmatched_line"]);
});

test("a deposit that was accepted at no value posts so, and that neither covers goods nor undoes a price", () => {
  const accept = (note) => standingRowLessons(inputOf(note), checkAccepted(note).assessment);
  const deposit = (quantity) => noteWith(line("Pallet deposit", quantity));
  const lessons = accept(deposit("2"));
  expect(check({ ...deposit("4"), lessons }).unattended.receipt.lines[1]).toMatchObject({
    kind: "unmatched",
    printedQuantity: "4",
    receivedQuantity: "0",
    unitPrice: null,
  });
  expect(check({ ...deposit("5"), lessons }).reasons).toEqual(["unmatched_line"]);
  expect(taughtBy(deposit("2"), { orderLine: null })).toEqual(lessons);
  expect(accept(noteWith(line("Pallet of sand", "1")))).toEqual([]);
  expect(accept({ ...deposit("5"), lessons: taughtBy(deposit("2"), { unitPrice: "15" }) })).toEqual([]);
});

test("a row that was removed as no goods delivers nothing next time, unless the order has it", () => {
  const note = noteWith(line("Returnable pallets", "3"));
  const lessons = taughtBy(note, { removed: true });
  expect(check({ ...note, lessons }).unattended.receipt.lines).toHaveLength(1);
  const orderLines = [orderLine(1, BLOCK), orderLine(2, "Returnable pallets")];
  expect(check({ ...note, lessons, orderLines }).assessment.lines[1]).toMatchObject({
    quantity: "3",
    orderLine: 2,
  });
});

test("a remark in brackets neither hides a charge nor makes one of goods", () => {
  const taught = (wording) => taughtBy(noteWith(line(wording, "2")), { removed: true }).length;
  expect(["Drum deposit (credited later)", "Sharp sand (delivery)"].map(taught)).toEqual([1, 0]);
});

test("a row with no figure is passed over only while it has none", () => {
  const doubts = [{ reason: "row_not_understood", message: "This row was not understood.", line: 1 }];
  const note = noteWith(line("Crane offload", null), { doubts });
  const lessons = taughtBy(note, { removed: true });
  expect(check({ ...note, lessons }).unattended.post).toBe(true);
  expect(check({ ...noteWith(line("Crane offload", "1")), lessons }).reasons).toEqual(["unmatched_line"]);
});

test("goods teach no standing row, and nor does a row that a pen struck out or a clerk keyed again", () => {
  const goods = noteWith(line("Pallet of sand", "1"));
  expect([...taughtBy(goods, { removed: true }), ...taughtBy(goods, { unitPrice: "80" })]).toEqual([]);
  const pallets = line("Pallets", "3");
  const doubts = [{ reason: "handwritten_change", message: "A pen has struck through this line.", line: 1 }];
  expect(taughtBy(noteWith(pallets, { doubts }), { removed: true })).toEqual([]);
  expect(
    taughtBy(noteWith(pallets), { removed: true }, { source: null, description: "Pallets", quantity: "3" }),
  ).toEqual([]);
});

test("a charge that was keyed is offered at its price, and takes it unasked only in the same unit", () => {
  const keyed = (description, unit) => {
    const note = {
      typed: { lines: [{ source: null, description, unit, quantity: "45", unitPrice: "1.5" }] },
    };
    return standingRowLessons(inputOf(note), check(note).assessment);
  };
  const next = (lessons) => check({ ...noteWith(line("Waiting time", "20", { unit: "mins" })), lessons });
  const offered = next(keyed("Waiting time", null));
  expect(offered.reasons).toEqual(["unmatched_line"]);
  expect(offered.assessment.lines[1]).toMatchObject({ unitPrice: null, earlierPrice: { unitPrice: "1.5" } });
  expect(next(keyed("Waiting time", "mins")).unattended.receipt.lines[1].unitPrice).toBe("1.5");
  expect(keyed("Sharp sand", "t")).toEqual([]);
});
