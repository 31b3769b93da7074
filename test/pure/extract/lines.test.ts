import { describe, expect, test } from "vitest";
import { GOODS, HEAD, linesOf, page, read, readAgain, scan, worriesOf } from "./paper";

const TABLES = {
  "delivered, not ordered or to follow": [
    `
Description                 Qty        Qty          To
                            Ordered    Delivered    Follow
Cement 25kg                 50         40           10
Lime 25kg                   5                       5
Sand bulk bag               2          -            2`,
    ["40 Cement 25kg", "0 Lime 25kg", "0 Sand bulk bag"],
  ],
  "this delivery, under a heading that runs into the next": [
    `
Description              Ordered   Previously       This UOM
                                    Delivered   Delivery
Roof tile grey              3840          960       1920 EA`,
    ["1920 EA Roof tile grey"],
  ],
  "columns under one spanning heading": [
    `
                                      Quantity
Description                  Ordered  Shipped  Back order
Anchor bolt M12              100      60       40`,
    ["60 Anchor bolt M12"],
  ],
  "the total of packs times pack size": [
    `
Product                       Packs   Per pack   Quantity
Dense block 100mm                 4         72        288
Dense block 140mm                 2         48         96
Total                             6                   384`,
    ["288 Dense block 100mm", "96 Dense block 140mm"],
  ],
  "a wrapped description, without its batch numbers": [
    `
Item   Description                        Quantity
10     Fire door 826 x 2040 oak,          14 EA
       left hand
       Batch 30058966    10 EA
20     Skirting 18 x 119                  176 M`,
    ["14 EA Fire door 826 x 2040 oak, left hand", "176 M Skirting 18 x 119"],
  ],
  "a quantity on its line's last row": [
    `
Code     Description                      Qty
FD30     Fire door 826 x 2040 oak,
         left hand                        14
SK18     Skirting 18 x 119
         primed                           176`,
    ["14 Fire door 826 x 2040 oak, left hand", "176 Skirting 18 x 119 primed"],
  ],
  "groups with headings and subtotals": [
    `
Code     Description                      Qty
Plot 14
RAD6     Radiator 600 x 1000              4
TRV15    Radiator valve 15mm              8
         Subtotal plot 14                 12

Plot 15 first floor and landing
RAD6     Radiator 600 x 1000              3
TRV15    Radiator valve 15mm              6
         Plot 15                          9
         Total                            21`,
    ["4 Radiator 600 x 1000", "8 Radiator valve 15mm", "3 Radiator 600 x 1000", "6 Radiator valve 15mm"],
  ],
  "only what came, above a list of what did not": [
    `${GOODS}

Items to follow:
Code      Description                        Qty    Unit
LIM25     Lime 25kg                           12    bag`,
    ["40 bag Cement 25kg", "144 each Dense block 100mm"],
  ],
  "no packing details from under the table": [
    `${GOODS}
Carriage          Driver             Pallets    Net weight
Paid              J Marsh            3          1840

Gross weight:                                1900`,
    ["40 bag Cement 25kg", "144 each Dense block 100mm"],
  ],
  "goods whose names open like a remark": [
    `
Description                                  Qty
Cast iron gully 300mm                        2
Total Finish plaster 25kg                    30
Bin liner heavy duty 100                     5
Floor paint grey 5L                          3`,
    [
      "2 Cast iron gully 300mm",
      "30 Total Finish plaster 25kg",
      "5 Bin liner heavy duty 100",
      "3 Floor paint grey 5L",
    ],
  ],
  "a unit before its figure, beside prices": [
    `
Sr   Item               Description               Quantity       Rate      Amount
1    CEM25              Cement 25kg               Bag    40      £ 6.40    £ 256.00
2    SND                Sharp sand                Tonne  2.5     £ 30.00   £ 75.00

Total Quantity:   42.5                            Total                    £ 331.00`,
    ["40 Bag Cement 25kg", "2.5 Tonne Sharp sand"],
  ],
  "a column of quantities whose heading was lost": [
    `
Code      Description                            Unit   Price    Amount
CEM25     Cement 25kg                      40    bag    6.40     256.00`,
    ["40 bag Cement 25kg"],
  ],
  "the quantity, where a count of pieces stands beside it": [
    `
Description                      Pcs      Quantity
Rebar 12mm                       120      1492 kg`,
    ["1492 kg Rebar 12mm"],
  ],
  "full cylinders, not empties": [
    `
Description              Full delivered     Empties collected
Propane 47kg             4                  3`,
    ["4 Propane 47kg"],
  ],
  "a table beside a strip of other fields": [
    `
Tel 0113 496 0172     Code     Product              Bales    Quantity
                      B100     Solid block 100mm    15       1320
Account   BRA001      B140     Solid block 140mm    8        704
Lorry     YX21 ABF    B215     Cavity block         5        200`,
    ["1320 Solid block 100mm", "704 Solid block 140mm", "200 Cavity block"],
  ],
  "lines without the indented rows that break them down": [
    `
Item   Product                   No. of bars   Delivered   Unit
1      12mm cut and bent                       1.344       t
         Mark 01                 304
         Mark 02                 202
2      Transformer 3kVA                        2           each
         K73492                                1
         K38144                                1`,
    ["1.344 t 12mm cut and bent", "2 each Transformer 3kVA"],
  ],
  "a quantity that the prices bear out, under no headings": [
    `
 6 bag    Post mix 20kg          5.60     33.60
 4 bag    Hydrated lime         14.10     56.40`,
    ["6 bag Post mix 20kg", "4 bag Hydrated lime"],
  ],
  "a table with no headings": [
    `
CEM25     Cement 25kg                         40    bag
BLK100    Dense block 100mm                  144    each`,
    ["40 bag Cement 25kg", "144 each Dense block 100mm"],
  ],
  "bare figures before their goods": [
    `
  6 Play bark bulk bag
 18 Oak sleeper 200 x 100`,
    ["6 Play bark bulk bag", "18 Oak sleeper 200 x 100"],
  ],
  "a list in a letter": [
    `
Please receive the following:

  • 4 no. – Site board 1220 x 810
  • 12 x Fence panel 6x6

Tell us of any shortage within 3 days.`,
    ["4 no. Site board 1220 x 810", "12 Fence panel 6x6"],
  ],
  "cards from a driver's app": [
    `
Wall tie 225mm
                                  Delivered: 1 BOX
SKU 402225

Wall tie 275mm
                                  Delivered: 5 BOX
SKU 402275`,
    ["1 BOX Wall tie 225mm", "5 BOX Wall tie 275mm"],
  ],
  "a weighbridge's net weight": [
    `
Material   Type 1 sub-base               Gross    31.88 t
Vehicle    FJ22 KXD                      Tare     12.24 t
Max legal weight 32 t                    Net      19.64 t`,
    ["19.64 t Type 1 sub-base"],
  ],
  "a net weight, where each weight's unit is spelt out": [
    `
Product          Clean limestone
Gross weight     43.80 tonnes
Tare weight      15.08 tonnes
Net weight       28.72 tonnes`,
    ["28.72 tonnes Clean limestone"],
  ],
  "a net weight in a row of boxes, with each figure right of its caption": [
    `
Material: Type 1 sub-base

Gross weight              Tare weight               Net weight

               31.88 t                   12.24 t                   19.64 t`,
    ["19.64 t Type 1 sub-base"],
  ],
  "a net weight, with a temperature beside a weighing": [
    `
Material: AC 20 dense binder

Tare weight      12.24 tonnes            Temp 158 C
Gross weight     31.88 tonnes
Net weight       19.64 tonnes`,
    ["19.64 tonnes AC 20 dense binder"],
  ],
  "a till's items, well under its address": [
    `



Cutting disc 115mm
  18830                     Qty 36 each
Marker spray yellow
  77041                     Qty 8 each
Woodscrew 5 x 80
  41877                     Qty 11 box`,
    ["36 each Cutting disc 115mm", "8 each Marker spray yellow", "11 box Woodscrew 5 x 80"],
  ],
  "a net weight whose unit stands before it": [
    `
Product          Clean limestone
Gross weight     kg 43800
Tare weight      kg 15080
Net weight       kg 28720`,
    ["28720 kg Clean limestone"],
  ],
  "a ticket whose product has no label": [
    `
TYPE 1 SUB BASE

Gross   31.88 t
Tare    12.24 t
Nett    19.64 t`,
    ["19.64 t TYPE 1 SUB BASE"],
  ],
  "the quantity, where an area stands before it": [
    `
Description                  Area m2     Qty
Glazed unit 900 x 1200       7.56        7`,
    ["7 Glazed unit 900 x 1200"],
  ],
  "bricks by the thousand": [
    `
Description          Qty       Unit
Facing brick         10.400    TH`,
    ["10.4 TH Facing brick"],
  ],
  "a net weight whose label was lost": [
    `
Material   Type 1 sub-base               Gross    31.88 t
Vehicle    FJ22 KXD                      Tare     12.24 t
                                                  19.64 t`,
    ["19.64 t Type 1 sub-base"],
  ],
  "a mixer's load, not the order or the running total": [
    `
Mix description
C32/40 20mm S3

Total ordered      This load       Cumulative
43.00 m³           7.50 m³         37.00 m³

Cement content     Slump
340 kg             120 mm`,
    ["7.5 m³ C32/40 20mm S3"],
  ],
  "one line from a docket of boxes": [
    `
Description           Quantity m3      Vehicle
C25/30 pump mix       8.00             YH21 FWH
Cement type           Min content      Admixture
CEM II 42.5           285              Plasticiser`,
    ["8 m3 C25/30 pump mix"],
  ],
  "a fuel meter's litres": [
    `
PRODUCT GAS OIL
METER START        4871799
METER END          4872739
DELIVERED       940 LITRES`,
    ["940 LITRES GAS OIL"],
  ],
};

describe("a note's lines are read with no doubt", () => {
  // These have a heading, or lack one, that a person confirms once.
  const ASKS_ONCE = [
    "groups with headings and subtotals",
    "a column of quantities whose heading was lost",
    "full cylinders, not empties",
    "bare figures before their goods",
  ];

  test.each(Object.entries(TABLES))("%s", (name, [table, lines]) => {
    for (const reading of [page(HEAD + table), scan(HEAD + table)]) {
      const note = read(reading);
      expect(linesOf(note)).toEqual(lines);
      expect(worriesOf(note)).toEqual(ASKS_ONCE.includes(name) ? ["unexplained_text"] : []);
      expect(worriesOf(readAgain(reading))).toEqual([]);
    }
  });
});

describe("no line is silently lost or wrong", () => {
  const DOUBTFUL = {
    "a row with a code and no quantity": `${GOODS}LIM25     Lime 25kg                                 bag`,
    "a row of words alone, where the table has nothing else": `
Description                       Qty

Cement 25kg                       40

Lime 25kg

Sharp sand                        2`,
    "a line that has lost its words, in a widely spaced table": `
Description                       Qty


Cement 25kg                       40


                                  12`,
    "a card that has lost its quantity": `
Wall tie 225mm
SKU 402225

Wall tie 275mm                    Delivered: 5 BOX
SKU 402275`,
    "a list whose last line has lost its figure": `
  6 Play bark bulk bag
 18 Oak sleeper
    Weed membrane`,
    "weights, where the heading of the quantities was lost": `
Description                          Unit     Weight
Grout 25kg                        8  BAG      200`,
    "a second table, whose caption was lost": `${GOODS.replace("Qty    Unit", "Sent   Unit")}\n${GOODS}`,
    "a count of lines that is more than were read": `${GOODS}Total lines: 3`,
    "a weighing that has lost its net and its tare": `
Product    Sharp sand
Vol        48960 kg`,
    "a speck before a quantity": GOODS.replace(" 40", ".40"),
    "a quantity that is a sum to do": `${GOODS}T47       Timber 47 x 100                   10x4.8  m`,
    "lines that do not add up to their total": `${GOODS}          Total                              194`,
    "a line under the signature": `${GOODS}\nReceived by\n\nLIM25     Lime 25kg                           12    bag`,
    "two columns of quantities": `
Description                Qty      Qty
Cement 25kg                50       40`,
    "figures under an unknown heading beside the quantity": `
Description                Qty      Tipped
Cement 25kg                50       40
Lime 25kg                  5        5`,
    "only what was ordered": `
Description                Ordered
Cement 25kg                50`,
    "a net weight that is not gross less tare": `
Material   Type 1 sub-base               Gross    31.88 t
                                         Tare     12.24 t
                                         Net      19.84 t`,
    "extras under a ticket's load": `
Product    Gas oil
Delivered  940 litres

2 drums   AdBlue 205L`,
    "concrete that went back": `
Mix          C32/40 20mm S3
This load    7.50 m³
Returned     1.50 m³`,
    "a remark that may head goods still to come": `${GOODS}          To follow
LIM25     Lime 25kg                           12    bag`,
  };
  test.each(Object.entries(DOUBTFUL))("%s", (_, table) => {
    const note = read(scan(HEAD + table));
    expect(note.lines.length === 0 || worriesOf(note).length > 0).toBe(true);
  });

  test("a page whose headings are illegible does not vanish from its note", () => {
    const first = HEAD + GOODS.replace("Description", "D3$cr1p7i0n").replace("Qty", "Q77");
    expect(worriesOf(read(scan(first), scan(HEAD + GOODS)))).toContain("row_not_understood");
  });

  test("a tick beside no line shows the row that no reader saw", () => {
    const reading = scan(HEAD + GOODS);
    const last = reading.words.at(-2).box;
    reading.penMarks = [0, 28].map((drop) => ({
      shape: "tick",
      box: { ...last, x: last.x - 20, y: last.y + drop },
    }));
    expect(worriesOf(read(reading))).toEqual(["row_not_understood"]);
  });

  test("a punch hole beside the headings does not hide the table", () => {
    const reading = scan(HEAD + GOODS);
    const { box } = reading.words.find((word) => word.text === "Code");
    reading.words.push({ text: "0", second: "©", confidence: 0.5, box: { ...box, x: -20, width: 8 } });
    expect(read(reading).lines.map((line) => line.code)).toEqual(["CEM25", "BLK100"]);
  });

  test("a heading whose Q was read as 0 still heads the quantities", () => {
    expect(read(scan(HEAD + GOODS.replace("Qty", "0ty"))).lines[0].quantity.label).toBe("0ty");
  });

  test("two copies on one sheet deliver once, or are doubted where nothing says that they are copies", () => {
    const twice = (first, second) => read(`${HEAD}${GOODS}\n${first}\n\n${HEAD}${GOODS}\n${second}`);
    const marked = twice("Customer copy", "Office copy");
    expect([...linesOf(marked), ...worriesOf(marked)]).toEqual([
      "40 bag Cement 25kg",
      "144 each Dense block 100mm",
    ]);
    expect([...new Set(worriesOf(twice("", "")))]).toEqual(["row_not_understood", "unexplained_text"]);
  });

  test("a table goes on over a page that does not repeat its headings", () => {
    const note = read(HEAD + GOODS, "Page 2\n\nLIM25     Lime 25kg                           12    bag");
    expect(linesOf(note).at(-1)).toBe("12 bag Lime 25kg");
    expect(note.lines.map((line) => line.page)).toEqual([0, 0, 1]);
  });

  test.each([
    ["lies askew", (x) => 0.03 * x],
    ["was folded", (x) => 0.04 * Math.max(0, x - 160)],
  ])("a page that %s keeps each quantity on its own line", (_, drop) => {
    const reading = scan(HEAD + GOODS);
    for (const { box } of reading.words) box.y += drop(box.x);
    expect(linesOf(read(reading))).toEqual(["40 bag Cement 25kg", "144 each Dense block 100mm"]);
  });
});

describe("a quantity says what stands behind it", () => {
  const quantityOf = (reading) => read(reading).lines[0].quantity;

  test("two readers count only where both saw the same figure", () => {
    expect(quantityOf(scan(HEAD + GOODS)).support).toEqual(["two_readers"]);
    expect(quantityOf(scan(HEAD + GOODS, { 40: "46" }))).toMatchObject({ support: [], alternatives: ["46"] });
    expect(quantityOf({ ...scan(HEAD + GOODS), source: "single_reader" }).support).toEqual([]);
  });

  test("a total that adds up outweighs a second reader", () => {
    const reading = scan(`${HEAD}${GOODS}          Total                              184`, { 40: "46" });
    expect(quantityOf(reading)).toMatchObject({ support: ["arithmetic"], alternatives: [] });
  });

  test("a second reader's other dimension is passed on", () => {
    expect(read(scan(HEAD + GOODS, { "100mm": "140mm" })).lines[1].secondWording).toBe(
      "BLK100 Dense block 140mm",
    );
  });

  test("a weight beside a count is offered too", () => {
    const [line] = read(
      `${HEAD}Description            Qty      Weight kg\nRebar H12 6m           40       213.1`,
    ).lines;
    expect(line.otherMeasures).toMatchObject([{ unit: "kg", quantity: { value: "213.1" } }]);
  });

  test("1.250 follows the note's language, and is doubted where language and country differ", () => {
    const german =
      "Lenz Baustoffe GmbH\n\nLieferschein Nr. 771\nLieferdatum 03.11.2026\n\nBezeichnung        Menge   Einheit\nKalksandstein      1.250   kg";
    expect(quantityOf(page(german))).toMatchObject({ value: "1250", alternatives: [] });
    const english =
      "Lenz Baustoffe GmbH\n\nDelivery note 771\n\nDescription        Qty     Unit\nSand               1.250   t";
    expect(quantityOf(page(english))).toMatchObject({ value: "1.25", alternatives: ["1250"] });
  });

  test("thousandths of a counted thing are doubted even at home", () => {
    expect(quantityOf(page(HEAD + GOODS.replace("   40", "1.250"))).alternatives).toEqual(["1250"]);
  });
});

test("a table of tall rows does not end at a row with a shorter description", () => {
  const note = read(
    page(`${HEAD}
Code        Description             Quantity
            Steel flange 80mm
FL-80                               240
            to drawing



            Steel flange 120mm
FL-120                              160
            to drawing




SC-316      Steel offcuts           94`),
  );
  expect(linesOf(note).map((line) => parseInt(line))).toEqual([240, 160, 94]);
});

test("a scrap that reads as a figure between tall rows does not end the table", () => {
  const note = read(
    page(`${HEAD}
Code        Description             Quantity    Batch
FL-80       Steel flange 80mm       240
            to drawing
            in stainless

FL-120      Steel flange 120mm      160
            to drawing
                                    7

FL-160      Steel flange 160mm      420



            Steel offcuts           94          R074`),
  );
  expect(linesOf(note).map((line) => parseInt(line))).toEqual([240, 160, 420, 94]);
  expect(note.doubts).toMatchObject([{ reason: "row_not_understood" }]);
});

test.each([
  ["a label in brackets", "Fence post (Qty Delivered: 1,200 each)", "1200 each Fence post"],
  [
    "a ticket's label as a heading",
    "Mix description      Load size (m3)     Ordered (m3)\nC28/35 slab mix      7.5                60",
    "7.5 m3 C28/35 slab mix",
  ],
])("the quantity is told from the wording by %s", (_, text, line) => {
  expect(linesOf(read(HEAD + text))).toEqual([line]);
});
