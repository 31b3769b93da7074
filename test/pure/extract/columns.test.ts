import { expect, test } from "vitest";
import { GOODS, HEAD, linesOf, read, scan, worriesOf } from "./paper";

test("a column of catalogue codes is no part of the description, and a column of grades is", () => {
  const wordings = (first, second) =>
    read(`${HEAD}
Type      Description                Qty
${first}    Roof hatch                   4
${second}    Loft ladder                  2`).lines.map(({ code, description }) => [code, description]);
  expect(wordings("RH6090", "LL2800")).toEqual([
    ["RH6090", "Roof hatch"],
    ["LL2800", "Loft ladder"],
  ]);
  expect(wordings("FD30S ", "EI120 ")).toEqual([
    [null, "Roof hatch FD30S"],
    [null, "Loft ladder EI120"],
  ]);
});

test("a code is split off where a scan lost the space before its dash, and a grade is not", () => {
  const wording = (text) =>
    read(scan(`${HEAD}\nDescription                  Qty\n${text.padEnd(30)}12`)).lines[0];
  expect(wording("RHT600- Roof hatch")).toMatchObject({ code: "RHT600", description: "Roof hatch" });
  expect(wording("OSB2- Roof deck")).toMatchObject({ code: null, description: "OSB2- Roof deck" });
});

test("an unknown column of units gives the unit from afar, unless it may be the packaging or a price's", () => {
  const lines = (unit, price = "") =>
    linesOf(
      read(`${HEAD}
Qty    Description             Vended     ${price && "Price"}
  6    Flashing tape           roll       ${price}
200    Coach screw             ${unit.padEnd(11)}${price}`),
    );
  expect(lines("each")).toEqual(["6 roll Flashing tape", "200 each Coach screw"]);
  expect(lines("box")).toEqual(["6 Flashing tape", "200 Coach screw"]);
  expect(lines("each", "2.50")).toEqual(["6 Flashing tape", "200 Coach screw"]);
});

test("figures whose heading was lost are no rival quantity where they are the quantity times the price", () => {
  const worries = (amount) =>
    worriesOf(
      read(
        scan(`${HEAD}
Code      Description          Qty     Price
CEM25     Cement 25kg           40      5.50       220.00
BLK100    Dense block 100mm    144      2.00       ${amount}`),
      ),
    );
  expect(worries("288.00")).toEqual([]);
  expect(worries("120.00")).toContain("alternatives");
});

test("a closing phrase that runs across the columns is no line, and a line with a misread quantity still is", () => {
  const under = (row) =>
    read(`${HEAD}
   Qty Unit    Description                 Code
    40 bag     Cement 25kg                 CEM25
   144 each    Dense block 100mm           BLK100
${row}`);
  expect(worriesOf(under("    END OF DOCKET"))).toEqual([]);
  expect(under("    END OF DOCKET").lines).toHaveLength(2);
  expect(worriesOf(under("    END OF LINE STOCK MISSING"))).not.toEqual([]);
  expect(linesOf(under("    lO bag     Lime")).at(-1)).toBe("? bag Lime");
});

test("a title does not take the number under it from the label on that number's row", () => {
  const { number, doubts } = read(`
^Oakes ^& ^Finch ^Ltd                                  Despatch Note
                                   Despatch No             48213
                                   Date               03/11/2026
                                   Your order            PO-7001
${GOODS}`);
  expect([number.value, number.label, doubts]).toEqual(["48213", "Despatch No", []]);
});
