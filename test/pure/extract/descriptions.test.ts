/** What belongs to a line's description, and what only stands near it. */
import { describe, expect, test } from "vitest";
import { extractNote } from "@/lib/dn-pipeline/kinds/delivery-note/extract/extract-note";
import { HEAD, linesOf, page, read, referenceData, scan, worriesOf } from "./paper";

const outcomeOf = (reading) => {
  const note = read(reading);
  return [...linesOf(note), ...worriesOf(note)];
};

/** The page with its letters smaller, so that its rows stand this many letter heights apart. */
function spaced(reading, heights) {
  for (const { box } of reading.words) box.height *= 1.4 / heights;
  return reading;
}

describe("in a table", () => {
  const blocks = (last) => `${HEAD}
Pos    Article                        Qty    Unit

1      HG75                            12    each
       Butt hinge 75mm
       ${last}

2      LT20                             4    each
       Tubular latch
       Pick location C4-12
`;

  test("the rows under a code are its description, however widely they are set, and a bin is not", () => {
    const lines = ["12 each Butt hinge 75mm", "4 each Tubular latch"];
    expect(outcomeOf(spaced(scan(blocks("Pick location A1-7")), 2))).toEqual(lines);
  });

  test("a reference under an unknown label stands aside, and a grade does not", () => {
    expect(read(blocks("Racking A1-7")).lines[0].aside).toMatchObject({ unknownRows: ["Racking A1-7"] });
    expect(read(blocks("Strength C32/40")).lines[0].aside).toBeUndefined();
  });

  test("a code in small type under the description is its code, and a last word in the same type is not", () => {
    const withHeight = (height) => {
      const reading = page(`${HEAD}Item                     Quantity\nSoil pipe grey           6\nPVC-U`);
      reading.words.at(-1).box.height = height;
      return read(reading).lines.map(({ code, description }) => [code, description]);
    };
    expect(withHeight(8)).toEqual([["PVC-U", "Soil pipe grey"]]);
    expect(withHeight(10)).toEqual([[null, "Soil pipe grey PVC-U"]]);
  });

  test("an unknown first column that counts the rows holds their numbers", () => {
    const table = (second) =>
      `${HEAD}Lfd   Description        Qty    Unit\n1     Cement 25kg         40    bag\n${second}     Sharp sand          12    bag`;
    expect(worriesOf(read(table(2)))).toEqual([]);
    expect(worriesOf(read(table(7)))).toEqual(["unexplained_text"]);
  });

  test("an unknown column of units beside the quantities gives their unit", () => {
    const table = `${HEAD}Description        Comes as       Qty\nWood screws        Box              4`;
    expect(outcomeOf(table)).toEqual(["4 Box Wood screws"]);
  });

  test("a section's size comes before its finish, and without its item number", () => {
    const table = `${HEAD}Item    Pieces    Section                   Finish\n01      3         RHS 80 x 40 x 4 6000      GALVANISED\n${"\n".repeat(22)}Sold on our conditions of sale`;
    expect(linesOf(read(table))).toEqual(["3 Pieces RHS 80 x 40 x 4 6000 GALVANISED"]);
  });

  test("empty boxes for ticks are no noughts, and noughts are", () => {
    const table = (first, second) =>
      scan(
        `${HEAD}Description        Qty    Unit    Check\nCement 25kg         40    bag       ${first}\nSharp sand          12    bag       ${second}`,
      );
    expect(worriesOf(read(table("O", "~0")))).toEqual([]);
    expect(worriesOf(read(table("", "~0")))).toContain("handwritten_change");
    expect(worriesOf(read(table("~0", "~0")))).toContain("handwritten_change");
  });

  test("a scanned nought in a word is an O, and one in a size is not", () => {
    const table = `${HEAD}Description              Qty    Unit\nH0PPER HEAD M10X50         4    each`;
    expect(linesOf(read(scan(table)))).toEqual(["4 each HOPPER HEAD M10X50"]);
  });

  test("1.500 pieces are not one and a half, and 1.500 tonnes may be", () => {
    const german = (unit) =>
      read(
        `^Lenz ^Baustoffe ^GmbH      ^Lieferschein\n\nLieferschein-Nr. 4471\n\nBezeichnung        Menge    Einheit\nKlinker rot 11.5   1.500    ${unit}`,
      ).lines[0].quantity;
    expect(german("pcs")).toMatchObject({ value: "1500", alternatives: [] });
    expect(german("t").alternatives).toHaveLength(1);
  });
});

test("in a list, a description may open with a label's word", () => {
  const list = `${HEAD}6 rolls     Project film 50m\n4 bags      Sharp sand 25kg`;
  expect(outcomeOf(list)).toEqual(["6 rolls Project film 50m", "4 bags Sharp sand 25kg"]);
});

describe("on a ticket", () => {
  test("a product stands in line with the other values, and a sentence under it is no part of it", () => {
    const ticket = `${HEAD}
Gross                              29.00 t
Tare                               11.00 t
Net                                18.00 t
Material                    Washed grit 6
Tipping on soft ground at 2 metres must be agreed with the driver.`;
    expect(linesOf(read(ticket))).toEqual(["18 t Washed grit 6"]);
  });

  test("a product's name may stand under its code", () => {
    const ticket = `${HEAD}Order                    4471\nProduct                   K28\n             Premium kerosene\nDelivered          500 litres`;
    expect(read(ticket).lines).toMatchObject([{ code: "K28", description: "Premium kerosene" }]);
  });
});

describe("a collection note on a delivery note's form", () => {
  const note = (title) =>
    page(`^Oakes ^& ^Finch ^Ltd               ${title}

Advice Note No       Date            Your order
0388/2214            03/11/2026      PO-7001

Description        Qty    Unit
Cement 25kg         40    bag`);

  test("has its number read, and is a delivery once a person has posted one", () => {
    const first = read(note("^COLLECTION ^NOTE"));
    expect(first).toMatchObject({ kind: "returns_note", number: { value: "0388/2214" } });
    const lessons = [{ supplierId: "oakes", kind: "title", title: "COLLECTION NOTE", example: "0388/2190" }];
    const next = extractNote([note("^COLLECTION ^NOTE")], { ...referenceData, lessons });
    expect(next).toMatchObject({ kind: "delivery_note", number: { value: "0388/2214" }, doubts: [] });
  });

  test("is unlike a returns note, where that number is the delivery's", () => {
    expect(read(note("^RETURNS ^NOTE"))).toMatchObject({ number: null, refersTo: { value: "0388/2214" } });
  });
});
