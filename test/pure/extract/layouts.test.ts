import { expect, test } from "vitest";
import { extractNote } from "@/lib/dn-pipeline/kinds/delivery-note/extract/extract-note";
import { lessonsFrom } from "@/lib/dn-pipeline/kinds/delivery-note/learning/lessons-from";
import { describeLesson } from "@/lib/queries/lessons/describe-lesson";
import { check } from "../check/notes";
import { GOODS, HEAD, page, referenceData, scan, worriesOf } from "./paper";

const POSTED = {
  supplierId: "oakes",
  number: "48213",
  date: "2026-11-03",
  orderNumber: "PO-7001",
  quantities: ["40", "144"],
};
const NOTE = HEAD + GOODS;

const taughtBy = (text, lessons = [], posted = POSTED) => [
  ...lessons,
  ...lessonsFrom([page(text)], { ...referenceData, lessons }, posted),
];
const worries = (reading, lessons) => worriesOf(extractNote([reading], { ...referenceData, lessons }));

test("one posted note teaches the layout, in plain words, and a note that is like it teaches no more", () => {
  const lessons = taughtBy(NOTE);
  expect(lessons.map(describeLesson)).toEqual([
    "On its notes the number is labelled “Note no” and looks like 48213, the date is labelled “Date” and looks like 03/11/2026 and the quantity is labelled “Qty”. A note that differs goes to review.",
  ]);
  const next = NOTE.replace("48213", "48977");
  expect(worries(scan(next), lessons)).toEqual([]);
  expect(taughtBy(next, lessons, { ...POSTED, number: "48977" })).toEqual(lessons);
});

test.each([
  ["number's label", "Note no  ", "Ticket no"],
  ["date's label", "Date         ", "Despatched   "],
  ["quantity's column", "      Qty", "Delivered"],
])("a note waits whose %s differs, until a person has posted one like it", (_, usual, changed) => {
  const lessons = taughtBy(NOTE);
  const other = NOTE.replace(usual, changed);
  expect(worries(page(other), [])).toEqual([]);
  expect(worries(page(other), lessons)).toEqual(["low_confidence"]);
  const both = taughtBy(other, lessons);
  expect([...worries(page(other), both), ...worries(page(NOTE), both)]).toEqual([]);
});

test("a scanned number that has lost a digit waits", () => {
  const short = scan(NOTE.replace("48213", "4821"));
  expect([worries(short, []), worries(short, taughtBy(NOTE))]).toEqual([[], ["low_confidence"]]);
});

test("a number with no label is trusted in its usual place and shape", () => {
  const unlabelled = (number) =>
    NOTE.replace("Note no      48213", "").replace(
      "\n\nDeliver to",
      `\n\n${" ".repeat(25)}^${number}\n\nDeliver to`,
    );
  const lessons = taughtBy(unlabelled("48213"));
  expect(worries(page(unlabelled("48977")), [])).toEqual(["low_confidence"]);
  expect(worries(page(unlabelled("48977")), lessons)).toEqual([]);
  expect(worries(page(unlabelled("K8977")), lessons)).toContain("low_confidence");
  expect(worries(page(unlabelled("48977").replace(/ +\^48977/, "^48977")), lessons)).toContain(
    "low_confidence",
  );
});

test("the label of a ticket's product is learnt", () => {
  const ticket = (product) =>
    `${HEAD}\nRecipe:       ${product}\n\n\nThis load:    6.0 m3\nAccess road is narrow`;
  const lessons = taughtBy(ticket("GEN3 20mm S2"), [], {
    ...POSTED,
    quantities: ["6"],
    product: "GEN3 20mm S2",
  });
  expect(lessons).toContainEqual({ supplierId: "oakes", kind: "label", field: "product", label: "Recipe" });
  const [line] = extractNote([page(ticket("C32/40 20mm S3"))], { ...referenceData, lessons }).lines;
  expect([line.code, line.description].join(" ")).toContain("C32/40 20mm S3");
});

test("a note waits whose date has another shape, or has no label and stands elsewhere", () => {
  expect(worries(page(NOTE.replace("03/11/2026", "2026-11-03")), taughtBy(NOTE))).toEqual(["low_confidence"]);
  const undated = NOTE.replace(/Date.*/, "");
  const [right, left] = [" ".repeat(60), ""].map((indent) =>
    undated.replace("\nDeliver to", `${indent}03/11/2026\n\nDeliver to`),
  );
  expect([right, left].map((text) => worries(page(text), taughtBy(right)))).toEqual([[], ["low_confidence"]]);
});

test("a note with another VAT number waits, and one with a misread digit does not", () => {
  const withVat = (number) => NOTE.replace("\n\nDeliver to", `\nVAT No GB ${number}\n\nDeliver to`);
  const lessons = taughtBy(withVat("123456782"));
  expect(worries(page(withVat("555000111")), lessons)).toEqual(["low_confidence"]);
  expect(worries(scan(withVat("123456732")), lessons)).toEqual([]);
});

test("a gap under the headings is learnt, and a wider one is still a lost line", () => {
  const spaced = (rows) => NOTE.replace("\nCEM25", `${"\n".repeat(rows)}\nCEM25`);
  expect(worries(scan(spaced(2)), taughtBy(NOTE))).toEqual(["row_not_understood"]);
  expect(worries(scan(spaced(2)), taughtBy(spaced(2)))).toEqual([]);
  expect(worries(scan(spaced(3)), taughtBy(spaced(2)))).toEqual(["row_not_understood"]);
  const withAddedLine = taughtBy(spaced(2), [], { ...POSTED, quantities: ["7", "40", "144"] });
  expect(worries(scan(spaced(2)), withAddedLine)).toEqual(["row_not_understood"]);
});

const titled = (title) => NOTE.replace("^Delivery ^Note", title);
const kindOf = (text, lessons) => extractNote([page(text)], { ...referenceData, lessons }).kind;

test("a collection note is a delivery once a person has posted one of its series", () => {
  const counter = titled("^Collection ^Note");
  const lessons = taughtBy(counter);
  expect([kindOf(counter, []), kindOf(counter, lessons)]).toEqual(["returns_note", "delivery_note"]);
  expect(worries(page(counter.replace("48213", "48977")), lessons)).toEqual([]);
  expect(kindOf(counter.replace("48213", "RC-4897"), lessons)).toBe("returns_note");
  expect(worries(page(`${counter}\n\nCollected from site for credit`), lessons)).toEqual([
    "unexplained_text",
  ]);
});

test.each(["^Returns ^Note", "^Off ^Hire ^Note", "^Hire ^Note", "^Invoice"])(
  "no posting makes a delivery of the title %s",
  (title) => expect(kindOf(titled(title), taughtBy(titled(title)))).not.toBe("delivery_note"),
);

test("a note with no title is asked about once", () => {
  const untitled = titled("").replace("Note no", "No.    ");
  expect(worries(page(untitled), [])).toEqual(["low_confidence"]);
  expect(worries(page(untitled), taughtBy(untitled))).toEqual([]);
});

test("a labelled number fits a layout that was learnt without its label, in the same shape only", () => {
  const number = { label: null, example: "47001", place: { x: 0.5, y: 0.1 } };
  const lessons = [{ supplierId: "oakes", kind: "layout", number }];
  expect(worries(scan(NOTE), lessons)).toEqual([]);
  expect(worries(scan(NOTE.replace("48213", "4821")), lessons)).toEqual(["low_confidence"]);
});

test("typing the date answers its departure", () => {
  const reading = page(NOTE.replace("03/11/2026", "2026-11-03"));
  const { doubts } = extractNote([reading], { ...referenceData, lessons: taughtBy(NOTE) });
  const reasons = [{}, { date: "2026-11-04" }].map((typed) => check({ read: { doubts }, typed }).reasons);
  expect(reasons).toEqual([["low_confidence"], []]);
});

/** As a photo shows it: smaller, with the table around it. */
function photographed(text) {
  const reading = scan(text);
  for (const { box } of reading.words) Object.assign(box, { x: box.x + 150, y: box.y + 200 });
  return { ...reading, width: 940, height: 1242 };
}

test("a place is known again on a photo, whatever lies around the paper", () => {
  const unlabelled = (indent) =>
    NOTE.replace("Note no      48213", "").replace(
      "\n\nDeliver to",
      `\n\n${" ".repeat(indent)}^48213\n\nDeliver to`,
    );
  const lessons = taughtBy(unlabelled(25));
  expect(worries(photographed(unlabelled(25)), [])).toEqual(["low_confidence"]);
  expect(worries(photographed(unlabelled(25)), lessons)).toEqual([]);
  expect(worries(photographed(unlabelled(8)), lessons)).toContain("low_confidence");
});

test("a photo does not teach where a PDF's date stands", () => {
  const [{ date }] = lessonsFrom([photographed(NOTE)], referenceData, POSTED);
  expect(date).toEqual({ labels: ["Date"], example: "03/11/2026" });
});

test("a scan may lose the label of a number that has its usual place and shape", () => {
  const numbered = (text) => `^Oakes ^& ^Finch ^Ltd                          ^Delivery ^Note

${text.padStart(32)}

Date   03/11/2026       Your order   PO-7001

${GOODS}`;
  const lessons = taughtBy(numbered("No ^48213"));
  expect(worries(scan(numbered("^48977")), lessons)).toEqual([]);
  expect(worries(scan(numbered("^4897")), lessons)).toContain("low_confidence");
  expect(worries(page(numbered("^48977")), lessons)).toContain("low_confidence");
});
