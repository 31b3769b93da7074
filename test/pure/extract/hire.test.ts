import { expect, test } from "vitest";
import { extractNote } from "@/lib/dn-pipeline/kinds/delivery-note/extract/extract-note";
import { lessonsFrom } from "@/lib/dn-pipeline/kinds/delivery-note/learning/lessons-from";
import { linesOf, page, read, referenceData, worriesOf } from "./paper";

const TABLE = `
Plant no    Description                      Qty Hours    Fuel
MX204       Kubota U27 3t excavator            1 815      3/4
            Fence panel                       60
`;

const paper = (title, fields, foot = "", table = TABLE) =>
  page(`
^Oakes ^& ^Finch ^Ltd                     ${title.replace(/\S+/g, "^$&")}

Deliver to:                             Your order     PO-7001
Bramhope Builders Ltd                   Contract no    C-5512
${fields.map((field) => " ".repeat(40) + field).join("\n")}

${table}


${foot}
`);

const note = (...parts) => read(paper(...parts));

const NUMBER = "Note no        48213";
const DATE = "Date           25/11/2026";
const gist = (each) => [each.kind, each.number?.value, each.date?.value, ...worriesOf(each)].join(" ");

test("an on-hire note gives its machines with their fleet numbers, and its contract", () => {
  const onHire = note("On Hire Note", [NUMBER, "On hire date   16/11/2026"]);
  expect(gist(onHire)).toBe("on_hire 48213 2026-11-16");
  expect(linesOf(onHire)).toEqual(["1 Kubota U27 3t excavator", "60 Fence panel"]);
  expect([onHire.contract, onHire.lines[0].code]).toEqual(["C-5512", "MX204"]);
});

test.each([
  [
    "Hire Note",
    [NUMBER, DATE],
    "Hire commences 16/11/2026. Charged daily until collected.",
    "on_hire 48213 2026-11-16",
  ],
  ["Delivery Note", [NUMBER, DATE, "Hire start     16/11/2026"], "", "on_hire 48213 2026-11-16"],
  ["On Hire Note", [NUMBER, DATE, "Due back       30/11/2026"], "", "on_hire 48213 2026-11-25"],
  [
    "Off Hire Note",
    [NUMBER, DATE],
    "Plant collected from site. Hire ended 24/11/2026.",
    "off_hire 48213 2026-11-24",
  ],
  [
    "Collection Note",
    [NUMBER, "Collected on   27/11/2026", "Off hire date  24/11/2026"],
    "",
    "off_hire 48213 2026-11-24",
  ],
  [
    "Off Hire Note",
    [
      "On hire no     48213",
      "Off hire no    51007",
      "On hire date   16/11/2026",
      "Off hire date  24/11/2026",
    ],
    "",
    "off_hire 51007 2026-11-24",
  ],
  [
    "Mietschein",
    ["Nr.            48213", "Datum          25.11.2026", "Mietbeginn     16.11.2026"],
    "",
    "on_hire 48213 2026-11-16",
  ],
])("%s with %j is dated by the day that it gives for the hire", (title, fields, foot, expected) =>
  expect(gist(note(title, fields, foot))).toBe(expected),
);

test.each([
  ["a denial", "Off Hire Note", [NUMBER, DATE], "Machine not collected from site."],
  ["the other side's words", "Off Hire Note", [NUMBER, DATE], "Hire continues until further notice."],
  ["damage", "Off Hire Note", [NUMBER, DATE], "Machine collected from site damaged."],
  ["a cancellation", "On Hire Note", [NUMBER, DATE], "CANCELLED"],
  ["its own end", "On Hire Note", [NUMBER, "On hire date   16/11/2026", "Off hire date  24/11/2026"], ""],
  ["two days for its end", "Off Hire Note", [NUMBER, "Off hire date  24/11/2026"], "Hire ends 27/11/2026."],
  ["only the day of its issue", "Off Hire Note", [NUMBER, "Issue date     25/11/2026"], ""],
  ["a day under an unknown label", "Off Hire Note", [NUMBER, DATE, "Stood down     20/11/2026"], ""],
])("a hire note with %s waits", (_, title, fields, foot) =>
  expect(worriesOf(note(title, fields, foot))).not.toEqual([]),
);

test("a line that ends on a day of its own waits", () => {
  const table = (day) => `
Description                 Qty     Stopped
Fence panel                  60     24/11/2026
Rubber foot                  61     ${day}`;
  const worries = (day) =>
    worriesOf(note("Off Hire Note", [NUMBER, "Off hire date  24/11/2026"], "", table(day)));
  expect([worries("24/11/2026"), worries("17/11/2026")]).toEqual([[], ["unexplained_text"]]);
});

test("a delivery note that only mentions hire is no hire note", () => {
  expect(note("Delivery Note", [NUMBER, DATE], "Ask about our tool hire").kind).toBe("delivery_note");
  expect(note("Collection Note", [NUMBER, DATE], "Ask about our tool hire").kind).toBe("returns_note");
});

test("a hire note is compared only with the supplier's notes of its own kind", () => {
  const taught = (pages, lessons, number, date) =>
    lessonsFrom(
      [pages],
      { ...referenceData, lessons },
      { supplierId: "oakes", number, date, quantities: ["1", "60"] },
    );
  const worries = (pages, lessons) => worriesOf(extractNote([pages], { ...referenceData, lessons }));
  const onHire = paper("On Hire Note", [NUMBER, "On hire date   16/11/2026"]);
  const offHire = paper("Off Hire Note", ["Off hire no    OF517", "Off hire date  24/11/2026"]);
  const [otherOn, otherOff] = ["On", "Off"].map((side) => paper(`${side} Hire Note`, [NUMBER, DATE]));

  const ofOnHire = taught(onHire, [], "48213", "2026-11-16");
  expect([offHire, otherOff, otherOn].map((each) => worries(each, ofOnHire))).toEqual([
    [],
    [],
    ["low_confidence"],
  ]);
  const ofBoth = [...ofOnHire, ...taught(offHire, ofOnHire, "OF517", "2026-11-24")];
  expect([onHire, offHire].map((each) => worries(each, ofBoth))).toEqual([[], []]);
  expect(worries(otherOff, ofBoth)).toContain("low_confidence");
});
