import { describe, expect, test } from "vitest";
import { inOrderUnit } from "@/lib/dn-pipeline/kinds/delivery-note/matching/line-unit";
import { readUnit } from "@/lib/ledger/items/unit-doubt";
import { orderLine } from "../check/notes";
import { HEAD, linesOf, page, read, readAgain, scan, worriesOf } from "./paper";

const row = (code, description, quantity = "", unit = "") =>
  `${code.padEnd(12)}${description.padEnd(42)}${quantity.padStart(16)}    ${unit}`;
const HEADINGS = row("Code", "Description", "Qty", "Unit");
const SAND = row("SND25", "Sharp sand 25kg", "40", "bag");
const LIME = row("LIM25", "Hydrated lime 25kg", "10", "bag");
const note = (...rows) => `${HEAD}${rows.join("\n")}${"\n".repeat(10)}Received by:`;
const waits = (text) => worriesOf(read(text)).length > 0;

const waitsAgain = (text) => worriesOf(readAgain(page(text))).length > 0;

describe("a row with no quantity", () => {
  const placings = (text) => [
    note(HEADINGS, SAND, row("", text), LIME),
    note(HEADINGS, SAND, "", text, LIME),
    note(HEADINGS, SAND, "", row("", text), LIME),
    note(HEADINGS, row("", text), SAND, LIME),
  ];

  test.each([
    "Goes well with",
    "Popular this month",
    "Customer favourites",
    "Driver to keep",
    "Van stock",
    "Stop 2",
    "Drop 2",
    "Vehicle 2",
    "Job 2231",
    "Account KH004",
    "Site Fenwick Rise",
    "For the office",
    "No bricks",
    "Please ask for",
    "Yard",
    "Second",
    "and for next door:",
    "Timber:",
  ])("waits unless it is known: %s", (text) =>
    expect(placings(text).map(waits)).toEqual([true, true, true, true]),
  );

  test.each(["Plot 4", "Ground floor", "Batch 30091"])("passes as a place on site or a batch: %s", (text) =>
    expect(placings(text).map(waits)).toEqual([false, false, false, false]),
  );

  test.each(["Sanitaryware and brassware", "Ring the site an hour before arrival"])(
    "passes as a common heading or instruction: %s",
    (text) => expect(placings(text).slice(1).map(waits)).toEqual([false, false, false]),
  );

  test.each(["Dense", "Dense concrete block 140mm", "Safety boot size 9", "Access panel 300 x 300"])(
    "waits on a scan, which may have lost the rest of its line: %s",
    (text) => expect(waits(scan(placings(text)[2]))).toBe(true),
  );

  test("passes where it ends the description above", () =>
    expect(waits(placings("washed and graded")[0])).toBe(false));

  test("asks once, unless it names another firm", () => {
    expect(waitsAgain(placings("Groundworks range")[3])).toBe(false);
    expect(placings("Stop 2 Fenwick Homes Ltd").map(waitsAgain)).toEqual([true, true, true, true]);
  });
});

describe("the heading of the quantities", () => {
  const headed = (heading, units = ["Unit", "bag"]) =>
    note(
      row("Code", "Description", heading, units[0]),
      row("SND25", "Sharp sand 25kg", "40", units[1]),
      row("LIM25", "Hydrated lime 25kg", "10", units[1]),
    );

  test.each([
    "Qty in stock",
    "Qty quoted",
    "Usual qty",
    "Qty on site",
    "Qty per unit",
    "Allowance",
    "Qty (thousands)",
  ])("is confirmed once where it is not known: %s", (heading) =>
    expect([waits(headed(heading)), waitsAgain(headed(heading))]).toEqual([true, false]),
  );

  test.each(["Qty", "Qty delivered", "Menge / Qty", "Qty (bags)"])(
    "passes where it is known: %s",
    (heading) => expect(waits(headed(heading))).toBe(false),
  );

  test("gives the lines its unit", () => {
    const text = headed("Dozens", ["", ""]);
    expect(linesOf(read(text))).toEqual(["40 Dozens Sharp sand 25kg", "10 Dozens Hydrated lime 25kg"]);
    expect(waits(text)).toBe(true);
  });

  test("waits where the unit is a factor", () => expect(waits(headed("Qty", ["Unit", "1000"]))).toBe(true));
});

describe("a count under the table", () => {
  const under = (text) => note(HEADINGS, SAND, LIME, "", text);

  test.each([
    ["Number of lines on this ticket: #", 2],
    ["Lines on this note      #", 2],
    ["# lines", 2],
    ["Items on this delivery note: #", 50],
    ["Total quantity on this ticket: #", 50],
    ["Delivery total for this note: #", 50],
    ["Lines: 2 Total qty: #", 50],
  ])("must agree: %s", (text, right) => {
    const disagrees = (figure) =>
      read(under(text.replace("#", figure))).doubts.some(({ message }) => message.includes("do not add up"));
    expect([disagrees(right), disagrees(right + 8)]).toEqual([false, true]);
    expect(waitsAgain(under(text.replace("#", right + 8)))).toBe(true);
  });

  test.each(["Total weight 1250 kg", "Total pallets 3"])("may be of something else: %s", (text) =>
    expect(waits(under(text))).toBe(false),
  );
});

describe("a printed unit", () => {
  const item = (unit) => ({ code: null, description: "Batten", quantity: "100", unit });
  const line = (unit, conversions = []) => ({ ...orderLine(1, "Batten"), unit, conversions });

  test.each(["each", null])("that is not known is in doubt, even for all of an order by the %s", (unit) =>
    expect(readUnit(item("score"), line(unit)).doubt).toBe("unknown_unit"),
  );

  test("in feet becomes metres only by the item's own conversion", () => {
    expect(inOrderUnit("100", item("ft"), line("m"))).toBeNull();
    expect(inOrderUnit("100", item("ft"), line("m", [{ unit: "ft", factor: "0.3" }]))).toBe("30");
    expect(inOrderUnit("100", item("feet"), line("ft"))).toBe("100");
  });
});

test.each([
  [["6", "9", "15"], true],
  [["15", "6", "9"], true],
  [["6", "9", "14"], false],
  [["6", "9"], false],
])("lines of one code for %j wait only where one may be their total: %s", (quantities, isHeld) => {
  const rows = quantities.map((quantity, at) =>
    row("SND25", `Plot ${at + 1}: Sharp sand 25kg`, quantity, "bag"),
  );
  expect(waits(note(HEADINGS, ...rows, LIME))).toBe(isHeld);
});

test("lines that are worded alike are no total, even if two add up to the third", () => {
  const rows = ["1", "2", "3"].map((quantity) => row("SND25", "Sharp sand 25kg", quantity, "bag"));
  expect(waits(note(HEADINGS, ...rows, LIME))).toBe(false);
});
