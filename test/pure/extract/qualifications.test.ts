import { describe, expect, test } from "vitest";
import { extractNote } from "@/lib/dn-pipeline/kinds/delivery-note/extract/extract-note";
import { check, orderLine } from "../check/notes";
import { boxOfWord, HEAD, page, read, referenceData, scan, worriesOf } from "./paper";

const row = (code, description, quantity = "", unit = "") =>
  `${code.padEnd(12)}${description.padEnd(42)}${quantity.padStart(5)}    ${unit.padEnd(12)}`;
const HEADINGS = row("Code", "Description", "Qty", "Unit");
const SAND = row("SND25", "Sharp sand 25kg", "40", "bag");
const LIME = row("LIM25", "Hydrated lime 25kg", "10", "bag");
const note = (...rows) => `${HEAD}${rows.join("\n")}${"\n".repeat(10)}Received by:`;
const waits = (text) => worriesOf(read(text)).length > 0;

describe("a line that is set under another", () => {
  const withSecond = (description) => note(HEADINGS, SAND, row("LIM25", description, "10", "bag"));

  test.each([
    "   Hydrated lime 25kg",
    "- Hydrated lime 25kg",
    "or Hydrated lime 25kg",
    "incl. Hydrated lime",
  ])("waits: %s", (description) =>
    expect(read(withSecond(description)).doubts).toMatchObject([{ reason: "row_not_understood", line: 1 }]),
  );

  test("waits where its number is a part of the other's", () => {
    const numbered = (first, second) =>
      note(`Item   ${HEADINGS}`, `${first}    ${SAND}`, `${second}    ${LIME}`);
    expect([waits(numbered("1  ", "1.1")), waits(numbered("1.1", "1.2"))]).toEqual([true, false]);
  });

  test("is not one of a list with bullets, or of a centred column", () => {
    const bulleted = [SAND.replace("Sharp", "- Fat"), LIME.replace("Hydrated", "- Slaked")];
    expect(waits(note(HEADINGS, ...bulleted))).toBe(false);
    expect(waits(withSecond("   Lime 25kg"))).toBe(false);
  });
});

describe("a heading between lines", () => {
  const placings = (heading) => [
    note(HEADINGS, SAND, row("", heading), LIME),
    note(HEADINGS, SAND, "", heading, LIME),
  ];

  test.each([
    "Comprising",
    "Or",
    "On order",
    "Second load",
    "Due 10/11/2026",
    "Delivered 28/10/2026",
    "Delivered on note 48100",
    "Customer to collect",
    "Your own materials",
  ])("waits where it sets the goods apart: %s", (heading) =>
    expect(placings(heading).map(waits)).toEqual([true, true]),
  );

  test("waits where it is unknown and stands among the codes", () =>
    expect(waits(placings("Earmarked")[1])).toBe(true));

  test.each(["Plot 4", "Ground floor"])("changes nothing where it is a place: %s", (heading) =>
    expect(placings(heading).map(waits)).toEqual([false, false]),
  );
});

describe("a remark in ordinary words", () => {
  const under = (remark) => note(HEADINGS, SAND, LIME, "", "", remark);

  test.each([
    "Lime due 10/11/2026",
    "Please sign for sand only",
    "Lime may arrive separately",
    "Item 2 to site on Friday",
    "Only 10 received",
    "50% delivered",
    "Delivered: N",
    "Duplicate of 48100",
    "Status: Open",
    "Actual delivery 28/10/2026",
    "Quantities are cumulative",
    "Please ignore this note",
    "Please call to arrange delivery",
    "Delivered to our yard",
    "Please charge to Acme Homes Ltd",
    "RMA No: 55123",
  ])("stops the post: %s", (remark) => expect(waits(under(remark))).toBe(true));

  test.each([
    "Keep lime dry",
    "Duplicate of 48213",
    "Status: Delivered",
    "100% delivered",
    "Deliver weekdays only",
  ])("changes nothing: %s", (remark) => expect(waits(under(remark))).toBe(false));
});

test("a cell or a description that puts its line off stops the post", () => {
  const beside = (heading, cell) => waits(note(HEADINGS + heading, SAND, LIME + cell));
  for (const cell of ["on order", "due Friday", "T/F", "nil", "sent 28/10"])
    expect(beside("Status", cell), cell).toBe(true);
  expect([beside("Status", "complete"), beside("Checked", "6"), beside("Checked", "10")]).toEqual([
    false,
    true,
    false,
  ]);
  expect(waits(note(HEADINGS, SAND, row("LIM25", "Hydrated lime 25kg ETA 10/11", "10", "bag")))).toBe(true);
});

test.each(["Qty to pick", "Qty per plot", "Est qty", "Qty back"])(
  "quantities that are headed %s wait",
  (heading) =>
    expect(waits(note(`Description           Unit    ${heading}`, "Sharp sand 25kg       bag     40"))).toBe(
      true,
    ),
);

test.each(["^Delivery ^Summary", "^Weekly ^Delivery ^Note"])("a paper with the title %s waits", (title) =>
  expect(waits(note(HEADINGS, SAND).replace("^Delivery ^Note", title))).toBe(true),
);

test.each(["Anytown, AN2 4BD", "Anytown,AN2 4BD", "Anytown, AN3 1ML"])(
  "a postcode is no quantity: %s",
  (town) => {
    const text = note(HEADINGS, SAND).replace("Note\n", `Note\n14 Canal Street, ${town}\n`);
    expect([waits(page(text)), waits(scan(text))]).toEqual([false, false]);
  },
);

test("a stroke and the figure beside it are one finding, which asks for the quantity", () => {
  const reading = scan(note(HEADINGS, SAND.replace("40    bag", "40 ~36    bag"), LIME));
  const box = boxOfWord(reading, "40");
  const { lines, doubts } = read({ ...reading, penMarks: [{ shape: "stroke", box }] });
  const orderLines = lines.map(({ description }, at) => orderLine(at + 1, description, { unit: "bag" }));
  expect(check({ read: { lines, doubts }, orderLines }).findings).toMatchObject([
    { reason: "handwritten_change", line: 0 },
  ]);
});

test.each([
  ["CANCELL", true],
  ["DRAF", true],
  ["COPY", false],
])("a watermark of which %s was read stops the post: %s", (text, stops) => {
  const reading = scan(note(HEADINGS, SAND));
  const box = { x: 100, y: 400, width: 400, height: 80 };
  reading.words.push({ text, box, confidence: 0.99, slanted: true });
  expect(waits(reading)).toBe(stops);
});

describe("a figure under the table", () => {
  const placings = (text) =>
    [[text], ["", "", text], ["", "", row("", text)]].map((rows) =>
      waits(note(HEADINGS, SAND, LIME, ...rows)),
    );

  test.each([
    "Total received 65",
    "Total received 40",
    "Total delivered:      65",
    "Total 65",
    "Goods received 65",
    "Total no. received 65",
    "Gravel 12",
    "Total bags 45",
    "Cement 12",
    "Cement: 12 bags",
    "Pallets 3 @ £12",
    "Pallets 3 @ 12.00",
    "Crates £36",
    "Pallets 3      £36.00",
  ])("stops the post: %s", (text) => expect(placings(text)).toEqual([true, true, true]));

  test.each([
    "Total received 50",
    "Total bags 50",
    "Total weight 1250 kg",
    "Pallets 3",
    "Total pallets 3",
    "Bay 3",
  ])("changes nothing: %s", (text) => expect(placings(text)).toEqual([false, false, false]));

  test("stops the post where it counts a line's goods afresh", () =>
    expect(placings("Sand 12")).toEqual([true, true, true]));

  test("is never stationery where it is a total that disagrees", () => {
    const { doubts } = read(note(HEADINGS, SAND, LIME, "", "", "Total received 65"));
    expect(doubts.map(({ reason, stationery }) => [reason, stationery])).toEqual([
      ["unexplained_text", undefined],
    ]);
  });
});

test.each([
  ["Deliver to Kiln Wharf", true],
  ["Site: Kiln Wharf", true],
  ["Deliver to Tanpit Lane", true],
  ["Deliver to Weir Mill", true],
  ["Plot 4", false],
])("%s between two lines stops the post: %s", (text, stops) => {
  const { masterData } = referenceData;
  const sites = [...masterData.sites, { ...masterData.sites[0], id: "s2", code: "S2", name: "Kiln Wharf" }];
  for (const between of [text, row("", text)]) {
    const pages = [page(note(HEADINGS, SAND, between, LIME))];
    const found = extractNote(pages, { ...referenceData, masterData: { ...masterData, sites } });
    expect(worriesOf(found).length > 0).toBe(stops);
  }
});

test.each([
  ["10 C", true],
  ["10 R", true],
  ["10 B", true],
  ["10 m", false],
  ["10 ea", false],
  ["10 x", false],
])("the quantity %s stops the post: %s", (quantity, stops) =>
  expect(waits(note(HEADINGS, SAND, row("LIM25", "Hydrated lime 25kg", quantity, "bag")))).toBe(stops),
);
