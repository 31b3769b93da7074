import { expect, test } from "vitest";
import { accessoryLessons } from "@/lib/dn-pipeline/kinds/delivery-note/hire/hire-lines";
import { hiresOn, statedHireUnit } from "@/lib/ledger/hire/register";
import { hireOf, onHireNote } from "../../support/hire";
import { check, checkAccepted, field, line, orderLine } from "./notes";

const ORDER = [
  orderLine(1, "6t swivel dumper hire", { unit: "week", price: "215" }),
  orderLine(2, "Transport each way", { price: "150" }),
  orderLine(3, "Bomag 120 roller", { unit: null, price: "185" }),
];
const DUMPER = line("THWAITES 6T SWIVEL DUMPER", "1", { code: "D7" });

const hireNote = (kind, lines, more = {}) => ({
  read: { kind, lines, date: field("2026-11-24") },
  orderLines: ORDER,
  ...more,
});
const register = (hire = {}, heading = {}) => hiresOn(onHireNote(hireOf(hire), { code: "D7", ...heading }));
const posted = (note) => check(note).unattended.receipt?.lines ?? check(note).findings;

test("an on-hire note posts its machine as hire, and its transport as goods", () => {
  const lines = [DUMPER, line("Transport each way", "1")];
  expect(posted(hireNote("on_hire", lines))).toMatchObject([
    { kind: "hire", receivedQuantity: "0", hire: { per: "week", from: "2026-11-24", items: "1" } },
    { kind: "ordered", receivedQuantity: "1", unitPrice: "150" },
  ]);
});

test("accessories wait until a person has said once that this supplier's are in the rate", () => {
  const note = hireNote("on_hire", [DUMPER, line("600mm bucket", "1"), line("Ignition keys", "2")]);
  expect(check(note).reasons).toEqual(["unmatched_line", "unmatched_line"]);
  const answered = check({ ...note, typed: { accessoriesInRate: true } });
  expect(answered.byPerson.receipt.lines).toMatchObject([{ kind: "hire" }]);
  const lessons = accessoryLessons(answered.assessment);
  expect([lessons, accessoryLessons(checkAccepted(note).assessment)]).toEqual([
    [{ supplierId: "acme", kind: "accessories" }],
    lessons,
  ]);

  const later = (lines, taught = lessons) => hireNote("on_hire", lines, { lessons: taught });
  expect(posted(later([DUMPER, line("Grading bucket", "1")]))).toMatchObject([{ kind: "hire" }]);
  for (const other of [
    later([DUMPER, line("Grading bucket", "1")], [{ ...lessons[0], supplierId: "other" }]),
    later([line("Grading bucket", "1"), DUMPER]),
    later([DUMPER, line("Riddle bucket", "1", { code: "B2" })]),
    later([DUMPER, line("Hydraulic breaker", "1")]),
  ])
    expect(check(other).reasons).toEqual(["unmatched_line"]);
});

test("an accessory that a person puts on no order line teaches it too, unless it is priced", () => {
  const note = hireNote("on_hire", [DUMPER, line("600mm bucket", "1")]);
  const taught = (more) => {
    const lines = [{ source: check(note).sources[1], orderLine: null, ...more }];
    return accessoryLessons(check({ ...note, typed: { lines } }).assessment).length;
  };
  expect([taught({}), taught({ unitPrice: "25" })]).toEqual([1, 0]);
});

test.each([
  ["month", "Cabin, 7 day notice", "month"],
  [null, "Cabin per month, 7 day notice", "month"],
  ["each", "Cabin per week, 6 month minimum", "week"],
  ["hr", "Excavator, 8 hour day", "hour"],
  ["4 weeks", "Cabin", undefined],
  ["each", "Day joint former", undefined],
])("a price in %s for “%s” is by the %s", (unit, description, per) =>
  expect(statedHireUnit({ unit, description })).toBe(per),
);

test("hire by the month posts by itself, hire by the hour says that it will not accrue, and a time sheet starts none", () => {
  const by = (unit, kind = "on_hire") =>
    hireNote(kind, [DUMPER], { orderLines: [orderLine(1, DUMPER.description, { unit })] });
  expect(posted(by("month"))).toMatchObject([{ hire: { per: "month" } }]);
  expect(check(by("hour")).findings).toMatchObject([{ message: expect.stringContaining("cannot accrue") }]);
  const hireOn = (note) =>
    checkAccepted(note).byPerson.receipt.lines.map(({ kind, hire }) => [kind, hire?.per]);
  expect([hireOn(by("hour")), hireOn(by("hour", "delivery_note"))]).toEqual([
    [["hire", "hour"]],
    [["hire", undefined]],
  ]);
});

test.each([
  ["another size", [line("THWAITES 9T SWIVEL DUMPER", "1")]],
  ["a machine that is on no order line", [DUMPER, line("Hydraulic breaker", "1")]],
  ["a bucket with a fleet number of its own", [DUMPER, line("Riddle bucket", "1", { code: "B2" })]],
  ["another make than was ordered", [line("HAMM HD12 ROLLER", "1")]],
])("an on-hire note with %s waits", (_, lines) =>
  expect(check(hireNote("on_hire", lines)).reasons).toEqual(["unmatched_line"]),
);

test("an order line with no unit is asked about once", () => {
  const roller = hireNote("on_hire", [line("BOMAG 120 ROLLER", "1")]);
  const { reasons, sources } = check(roller);
  expect(reasons).toEqual(["hire"]);
  const answered = check({ ...roller, typed: { lines: [{ source: sources[0], hirePer: "day" }] } });
  expect(answered.byPerson.receipt.lines).toMatchObject([{ kind: "hire", hire: { per: "day" } }]);
  expect(checkAccepted(roller).byPerson.receipt.lines).toMatchObject([{ kind: "ordered" }]);

  const hires = register({ per: "day" }, { code: null }).map((each) => ({ ...each, orderLine: 3 }));
  expect(posted({ ...roller, hires })).toMatchObject([{ kind: "hire", hire: { per: "day" } }]);
  expect(check({ ...hireNote("delivery_note", roller.read.lines), hires }).reasons).toEqual(["hire"]);
});

test("an off-hire waits until as much was on hire on its day", () => {
  const offHire = (items, hires) => hireNote("off_hire", [line("6t swivel dumper", items)], { hires });
  for (const note of [
    offHire("1", []),
    offHire("2", register()),
    offHire("1", register({ from: "2026-11-25" })),
  ])
    expect(checkAccepted(note).byPerson).toMatchObject({ post: false, blocking: [{ reason: "hire" }] });
  expect(posted(offHire("2", register({ items: "3" })))).toMatchObject([
    { kind: "hire", receivedQuantity: "0", offHire: [{ noteId: "OH1", line: 1, items: "2" }] },
  ]);
});

test("an off-hire finds its machine by its fleet number, and asks about another", () => {
  const offHire = (code, words) => hireNote("off_hire", [line(words, "1", { code })], { hires: register() });
  expect(posted(offHire("D7", "Site tipper"))).toMatchObject([{ orderLine: 1 }]);
  expect(check(offHire("D9", DUMPER.description)).reasons).toEqual(["hire"]);
});

test("a second paper for the same event waits", () => {
  const keyed = register({ from: "2026-11-23" }, { code: null }).map((each) => ({ ...each, isKeyed: true }));
  const partReturned = register({ items: "3", returns: [["2026-11-23"]] });
  const notes = [
    hireNote("on_hire", [DUMPER], { hires: register() }),
    hireNote("on_hire", [DUMPER], { hires: keyed }),
    hireNote("off_hire", [DUMPER], { hires: partReturned }),
  ];
  expect(notes.map((note) => check(note).reasons)).toEqual([["hire"], ["hire"], ["hire"]]);
  const again = hireNote("on_hire", [DUMPER], { hires: register({ returns: [["2026-11-20"]] }) });
  expect(check(again).reasons).toEqual([]);
});

test("an off-hire note delivers no goods unasked, and a number of weeks is no count of machines", () => {
  const orderLines = [orderLine(1, "White diesel", { unit: "litre" })];
  const fuel = (kind) =>
    check(hireNote(kind, [line("White diesel", "20", { unit: "litre" })], { orderLines }));
  expect([fuel("on_hire").reasons, fuel("off_hire").reasons]).toEqual([[], ["hire"]]);
  expect(check(hireNote("on_hire", [line("6t swivel dumper", "4", { unit: "weeks" })])).reasons).toEqual([
    "hire",
  ]);
});

test("a clerk can say that a collection note is an off-hire", () => {
  const note = hireNote("returns_note", [DUMPER], { hires: register() });
  expect(check(note).reasons).toEqual(["not_a_delivery_note"]);
  expect(check({ ...note, typed: { hireKind: "off_hire" } }).byPerson.receipt.lines[0].offHire).toHaveLength(
    1,
  );
});
