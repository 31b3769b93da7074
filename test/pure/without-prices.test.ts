import { expect, test } from "vitest";
import { withoutPrices } from "@/lib/queries/sites/without-prices";

test.each([
  ["Sharp sand @ £12.50/t", "Sharp sand @ …/t"],
  ["Sharp sand 20t @ 31", "Sharp sand 20t @ …"],
  ["Kies 16/32 zu 18,40 € je t", "Kies 16/32 zu … je t"],
  ["6t dumper 215 per week", "6t dumper … per week"],
  ["6t dumper 215/wk", "6t dumper …/wk"],
  ["Facing bricks 45p each", "Facing bricks …p each"],
  ["Rebar, GBP 1,250.00 the lot", "Rebar, … the lot"],
  ["Blocks 1,080.00", "Blocks …"],
  ["Blocks, rate 2", "Blocks, rate …"],
])("site staff do not see the price in “%s”", (description, shown) => {
  expect(withoutPrices(description)).toBe(shown);
});

test.each([
  "Dense block 7.3N 440x215x100mm",
  "C24 timber 47 x 150 x 4.80",
  "Lintel 2.10m",
  "Concrete C32/40 S3 20mm",
  "Type 1 to clause 803",
  "Joists at 400mm centres",
])("the sizes and grades of “%s” stay", (description) => {
  expect(withoutPrices(description, ["1.50", "90.00"])).toBe(description);
});

test("the line's own price and amount are left out, however they are written", () => {
  expect(withoutPrices("Skip 8yd (240) 1,200 or 240,0", ["240.00", "1200.00"])).toBe("Skip 8yd (…) … or …");
});
