/** What the desk makes of typing, apart from any browser. */
import { expect, test } from "vitest";
import { day, figure, quotedQuantity, reference } from "@/app/(office)/review/[id]/fields/formats";
import { pickWords } from "@/app/(office)/review/[id]/viewer/pick-words";

test.for([
  ["19.42", "19.42"],
  ["19,42", "19.42"],
  ["1 250", "1250"],
  ["1,250.5", "1250.5"],
  ["1.250", "1.25"],
  [".5", "0.5"],
])("the typed quantity %s is %s", ([text, value]) => {
  expect(figure.parse(text, false)).toEqual({ value });
});

test("a figure that may be a thousand times too large is asked about, never guessed", () => {
  expect(figure.parse("1,250", false)).toMatchObject({ readings: ["1250", "1.25"] });
  expect(figure.parse("1.250", true)).toMatchObject({ readings: ["1.25", "1250"] });
});

test.for(["-4", "12x", "1e9", "1234567890123", "0.1234567"])("%s is no quantity", (text) => {
  expect(figure.parse(text, false)).toHaveProperty("problem");
});

test.for(["3/11/25", "03.11.2025", "031125", "3 11 25", "3 nov 25", "2025-11-03", "Nov 3, 2025"])(
  "the typed date %s is 3 November",
  (text) => expect(day.parse(text, false)).toEqual({ value: "2025-11-03" }),
);

test("a printed date that may have its month first is asked about", () => {
  expect(day.parse("03/11/2025", true)).toMatchObject({ readings: ["2025-11-03", "2025-03-11"] });
});

test.for([
  ["“Waiting time 45” was not understood.", "45"],
  ["The column “Part load m3” holds “2.5”, which was not understood.", "2.5"],
  ["“Waiting 45 of 60” was not understood.", undefined],
  ["“Waiting £ 45” was not understood.", undefined],
  ["“Left site 09:20” was not understood.", undefined],
  ["“Returned 1,250” was not understood.", undefined],
  ["3 more pieces of text were not understood.", undefined],
])("a line that is added for %s starts with the quantity %s", ([message, quantity]) => {
  expect(quotedQuantity(message)).toBe(quantity);
});

test("a click takes the value from among its neighbours on the page", () => {
  const word = (text, x, width) => ({ text, x, width, y: 0.1, height: 0.012 });
  const words = [
    ...[word("Date:", 0.1, 0.04), word("3", 0.145, 0.01), word("Nov", 0.16, 0.03), word("2025", 0.195, 0.04)],
    ...[word("No:A-771,", 0.5, 0.08), word("19.42t", 0.8, 0.05)],
  ];
  const click = (at) => pickWords(words, words[at], 0.7);
  expect(click(1).phrase).toBe("Date: 3 Nov 2025");
  expect([day.take(click(2)), reference.take(click(4)), figure.take(click(5))]).toEqual([
    "3 Nov 2025",
    "A-771",
    "19.42",
  ]);
});
