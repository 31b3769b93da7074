/** How an invoice line finds its goods, and what it is held for. LEDGER_RUNS runs more of the property. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { namesCharge } from "@/lib/ledger/invoices/billed-wording";
import { chargeOf, invoiceTotal, savedOn, varianceOf } from "@/lib/ledger/invoices/invoice";
import { likeNumberKey } from "@/lib/ledger/invoices/like-numbers";
import { putTypedVat } from "@/lib/ledger/invoices/typed-vat";
import { booksOf } from "../../support/matching";

const RUNS = 60 * Number(process.env.LEDGER_RUNS ?? 1);
const CREDIT = { type: "credit_note", date: "2025-12-04" };

function tenTonnes() {
  const books = booksOf();
  books.post("N1", [[1, "10"]]);
  return books;
}

describe("against a note for 10 t of sharp sand at 20.00", () => {
  test.each([
    ["other words for it", "N1|Washed Sharp Sand 0/4|10|200.00", null],
    ["no words that tell", "N1|Materials as ticket|10|200.00", null],
    ["kilograms", ["N1|Sharp sand|10000|200.00", { unit: "kg" }], null],
    ["a part in kilograms", ["N1|Sharp sand|2500|50.00", { unit: "kg" }], null],
    ["ten kilograms at the price of ten tonnes", ["N1|Sharp sand|10|200.00", { unit: "kg" }], "price"],
    ["a dearer price", "N1|Washed Sharp Sand 0/4|10|215.00", "price"],
    ["more than came", "N1|Washed Sharp Sand 0/4|12|240.00", "quantity"],
    ["a substitute at its price", "N1|Building sand|10|200.00", "not_received"],
    ["another item of the order", "N1|Cement|4|25.40", "not_received"],
    ["a note that has not come", "N2|Sharp sand|10|200.00", "not_received"],
    ["unknown goods on a note that has not come", "N2|Zorbex|10|70.00", "not_received"],
    ["a levy on its quantity", "N1|Sand levy|10|20.80", "charge"],
    ["carriage at its price", "N1|Carriage|1|20.00", "charge"],
    ["an unknown extra at another price", "N1|Sundries|1|7.00", "charge"],
    ["waiting time on a note that has not come", "N2|Waiting time|1|35.00", "charge"],
    ["a discount at its price", "N1|Loyalty||-20.00", "charge"],
    ["a discount that names it", "N1|Discount on sharp sand||-20.00", "charge"],
    ["a sum among the totals", ["N1|Other|1|20.00", { isAmongTotals: true }], "charge"],
    ["goods on an order that is not on file", ["|Sharp sand|10|200.00", { orderNumber: "PO9" }], "charge"],
    ["goods on no order and no note", ["|Sharp sand|10|200.00", { orderNumber: null }], "charge"],
  ])("%s", (_, line, hold) => expect(tenTonnes().bill("I1", [line])).toEqual([hold]));

  test("a discount does not put right a price that is too high", () => {
    expect(tenTonnes().bill("I1", ["N1|Sharp sand|10|210.00", "N1|Discount||-10.00"])).toEqual([
      "price",
      "charge",
    ]);
  });

  test("goods that an invoice takes off are a credit for them", () => {
    const books = tenTonnes();
    expect(books.bill("I1", ["N1|Sharp sand|12|240.00", "N1|Sharp sand|2|-40.00"])).toEqual([null, null]);
    expect(books.accrued()).toEqual([]);
  });

  test("a hold saves what was billed too much, and not the goods that are still owed", () => {
    const books = tenTonnes();
    books.bill("I1", ["N1|Sharp sand|12|240.00"]);
    expect(savedOn(books.lines("I1")[0]).toFixed()).toBe("0");
    books.bill("C1", ["N1|Sharp sand|12|240.00"], CREDIT);
    expect(savedOn(books.lines("I1")[0]).toFixed()).toBe("40");
  });

  test.each([
    ["Carriage", "36"],
    ["Pallet deposit (refundable)", "0"],
  ])("%s that is held and then credited saves %s", (wording, saved) => {
    const books = tenTonnes();
    books.bill("I1", [`N1|${wording}|2|36.00`]);
    expect(books.bill("C1", [`N1|${wording}|2|36.00`], CREDIT)).toEqual([null]);
    expect(savedOn(books.lines("I1")[0]).toFixed()).toBe(saved);
  });
});

test.each([
  ["C32/40 concrete", "C25/30 concrete", "not_received"],
  ["Plywood 18mm", "OSB 18mm", "not_received"],
  ["Sulphate resisting cement", "Cement", "not_received"],
  ["Treated batten 25x38", "Untreated batten 25x38", "not_received"],
  ["Cable 2.5mm", "Cable 25mm", "not_received"],
  ["Fence post", "Wall tie", "not_received"],
  ["Fence posts", "Sawn Fence Post 75x75mm", null],
])("%s, billed at its figures as %s", (ordered, billed, hold) => {
  for (const candidateId of ["paper", null]) {
    const books = booksOf([`${ordered},each,9.00`]);
    books.post("N1", [[1, "7"]], { candidateId });
    expect(books.bill("I1", [`N1|${billed}|7|63.00`])).toEqual([hold]);
  }
});

test("a substitute is held under its item's own code too", () => {
  const books = booksOf(["C32/40 concrete,m3,100.00,RMC"]);
  books.post("N1", [[1, "6"]]);
  expect(books.bill("I1", [["N1|C25/30 concrete|6|600.00", { code: "RMC" }]])).toEqual(["not_received"]);
});

test("a variant that the ticket does not have is held, and an imported receipt has no ticket to go by", () => {
  const books = booksOf(["Type 1 sub-base,t,20.00"]);
  books.post("N1", [[1, "10"]]);
  books.post("N2", [[1, "10"]], { candidateId: null });
  const billed = ["N1", "N2"].map((note) => `${note}|Recycled Type 1 sub-base|10|200.00`);
  expect(books.bill("I1", billed)).toEqual(["not_received", null]);
});

test.each([
  ["Mesh Q257", "Mesh Q257A", null],
  ["Mesh Q257", "Mesh Q335A", "not_received"],
  ["Mesh Q257A", "Mesh Q257B", "not_received"],
  ["Block 14", "Block 440x215x140", null],
  ["Block 14", "Block 440x215x100", "not_received"],
  ["Gravel 0/63", "Sub-base 0/63", null],
  ["Gravel 0/63", "Sub-base 0/32", "not_received"],
])("an imported receipt for %s, billed as %s", (ordered, billed, hold) => {
  const books = booksOf([`${ordered},each,9.00`]);
  books.post("N1", [[1, "7"]], { candidateId: null });
  expect(books.bill("I1", [`N1|${billed}|7|63.00`])).toEqual([hold]);
});

test("another code with no words in common is another item, whatever the figures", () => {
  const books = booksOf(["Dense concrete block 100mm,each,2.00,BLK100"]);
  for (const number of ["N1", "N2"]) books.post(number, [[1, "10"]]);
  const billed = ["N1|Masonry units|10|20.00", "N2|Solid dense block|10|20.00"].map((line) => [
    line,
    { code: "X9" },
  ]);
  expect(books.bill("I1", billed)).toEqual(["not_received", null]);
});

test("a price for a thousand keeps its printed net, and agrees to the rounding of that", () => {
  const books = booksOf(["Facing brick,each,0.41437"]);
  for (const number of ["N1", "N2"]) books.post(number, [[1, "1155"]]);
  expect(books.bill("I1", ["N1|Facing brick|1155|478.59", "N2|Facing brick|1155|478.63"])).toEqual([
    null,
    "price",
  ]);
  expect(books.lines("I1").map(({ amount }) => amount)).toEqual(["478.59", "478.63"]);
});

test("an extra that is priced on its note clears that, and one at no value is a charge", () => {
  const books = booksOf();
  const waiting = { description: "Waiting time", printedQuantity: "2" };
  books.post("N1", [{ ...waiting, receivedQuantity: "2", unitPrice: "35.00", kind: "extra" }]);
  books.post("N2", [{ ...waiting, receivedQuantity: "0", unitPrice: null, kind: "unmatched" }]);
  expect(books.bill("I1", ["N1|Standing time|2|70.00", "N2|Waiting time|2|70.00"])).toEqual([null, "charge"]);
  expect(books.accrued()).toEqual([]);
});

test.each([
  ["Energiezuschlag", true],
  ["Frais de déchargement", true],
  ["Brandstoftoeslag", true],
  ["Carriage bolts M10", false],
  ["Heavy duty rubble sacks", false],
  ["Sand including delivery", false],
  ["Sand 24.00/t less 5% discount", false],
  ["Less 5% discount", true],
  ["Portland cement", false],
  ["Porte isoplane", false],
])("%s names a charge: %s", (description, expected) => expect(namesCharge({ description })).toBe(expected));

test("a short number may differ in its zeros, and only a long one in its prefix", () => {
  expect(["DN-004512", "4512", "DN 012", "DN12", "12"].map(likeNumberKey)).toEqual([
    "4512",
    "4512",
    "DN12",
    "DN12",
    "12",
  ]);
});

describe("a line that quotes only an order", () => {
  function delivered(...quantities) {
    const books = booksOf();
    for (const [at, quantity] of quantities.entries())
      books.post("ABCD"[at], [[1, quantity]], { date: `2025-11-0${at + 1}` });
    return books;
  }

  test.each([
    ["the delivery of just its quantity", "7|140.00", [null], ["A 200.00", "C 200.00"]],
    ["the oldest that cover it", "15|300.00", [null], ["B 40.00", "C 200.00"]],
    [
      "a delivery at another price, and is held for that",
      "7|147.00",
      ["price"],
      ["A 200.00", "B 140.00", "C 200.00"],
    ],
    ["nothing where too little came", "28|560.00", ["not_received"], ["A 200.00", "B 140.00", "C 200.00"]],
  ])("takes %s", (_, figures, holds, accrued) => {
    const books = delivered("10", "7", "10");
    expect([books.bill("I1", [`|Sharp sand|${figures}`]), books.accrued()]).toEqual([holds, accrued]);
  });

  test("gives way to a later invoice that names its note", () => {
    const books = delivered("10", "10");
    books.bill("I1", ["|Sharp sand|10|200.00"], { date: "2025-11-20" });
    expect([books.bill("I2", ["A|Sharp sand|10|200.00"]), books.holds("I1")]).toEqual([[null], [null]]);
    expect([books.lines("I1")[0].found, books.accrued()]).toEqual([["B"], []]);
  });

  test("is not paid beside one that names its only note, until a further delivery comes", () => {
    const books = delivered("10");
    books.bill("I1", ["|Sharp sand|10|200.00"], { date: "2025-11-20" });
    expect(books.bill("I2", ["A|Sharp sand|10|200.00"])).toEqual(["billed_twice"]);
    books.post("B", [[1, "10"]]);
    expect([books.holds("I1"), books.holds("I2"), books.accrued()]).toEqual([[null], [null], []]);
  });

  test("leaves a note to the held line that names it", () => {
    const books = delivered("10");
    books.bill("I1", ["A|Sharp sand|10|210.00"]);
    expect(books.bill("I2", ["|Sharp sand|10|200.00"])).toEqual(["not_received"]);
  });

  test.each([
    ["quantity", "12|240.00", "2|40.00"],
    ["price", "10|210.00", "10|10.00"],
  ])("is released by a credit for its %s that quotes only the order", (_, billed, credited) => {
    const books = delivered("10");
    books.bill("I1", [`|Sharp sand|${billed}`]);
    expect([books.bill("C1", [`|Sharp sand|${credited}`], CREDIT), books.holds("I1")]).toEqual([
      [null],
      [null],
    ]);
    expect(books.accrued()).toEqual([]);
  });

  test("is never paid for goods that did not come, and is not held where each delivery is billed once", async () => {
    const delivery = fc.record({ quantity: fc.constantFrom(5, 10, 10), isNamed: fc.boolean() });
    const stray = fc.record({
      quantity: fc.constantFrom(5, 10, 15),
      note: fc.constantFrom("", "", "N0", "N1"),
    });
    const date = fc.constantFrom("2025-11-10", "2025-11-20");
    const stories = fc
      .record({
        deliveries: fc.array(delivery, { minLength: 1, maxLength: 4 }),
        strays: fc.array(stray, { maxLength: 2 }),
      })
      .chain(({ deliveries, strays }) => {
        const steps = [
          ...deliveries.map(({ quantity }, at) => ({ posts: `N${at}`, quantity })),
          ...deliveries.map(({ quantity, isNamed }, at) => ({
            number: `I${at}`,
            quantity,
            note: isNamed ? `N${at}` : "",
          })),
          ...strays.map((each, at) => ({ ...each, number: `X${at}` })),
        ];
        const length = { minLength: steps.length, maxLength: steps.length };
        return fc.tuple(fc.shuffledSubarray(steps, length), fc.array(date, length));
      });
    const property = fc.asyncProperty(stories, async ([steps, dates]) => {
      const books = booksOf();
      const bills = steps.filter(({ number }) => number);
      let received = 0;
      for (const [at, { posts, number, note, quantity }] of steps.entries()) {
        if (posts) books.post(posts, [[1, `${quantity}`]]);
        else books.bill(number, [`${note}|Sharp sand|${quantity}|${quantity * 20}`], { date: dates[at] });
        received += posts ? quantity * 20 : 0;
        const passed = books.work.invoices.all().filter(({ lines }) => lines[0].status === "cleared");
        const accrued = books.accrued().map((row) => Number(row.split(" ")[1]));
        expect(Math.min(0, ...accrued)).toBe(0);
        expect([...passed.map(invoiceTotal), ...accrued].reduce((sum, each) => sum + Number(each), 0)).toBe(
          received,
        );
        const stored = () => JSON.stringify([books.work.invoices.all(), books.work.notes.all()]);
        const before = stored();
        books.match();
        expect(JSON.parse(stored()), "matching again changes nothing").toEqual(JSON.parse(before));
      }
      for (const { number } of bills) if (number.startsWith("X")) await books.withdraw(number);
      expect(books.accrued()).toEqual([]);
    });
    await fc.assert(property, { seed: 33, numRuns: RUNS });
  });
});

describe("a standing rule for carriage up to 30.00", () => {
  function withRule() {
    const books = tenTonnes();
    const coding = { account: "5100", siteId: null, costCode: null, toOwnJob: true };
    const wording = { code: null, description: "Carriage October 2025" };
    books.rules.push({
      id: "rule",
      supplierId: "s",
      kind: "charge",
      currency: "GBP",
      upTo: "30.00",
      wording,
      coding,
    });
    return books;
  }

  test.each([
    ["passes a later month's", "N1|Carriage Nov 2025|1|30.00", null],
    ["holds a dearer one", "N1|Carriage|1|30.01", "charge"],
    ["holds two that come to more", "N1|Carriage|2|40.00", "charge"],
    ["holds other words", "N1|Carriage surcharge|1|5.00", "charge"],
    ["holds one on a note that has not come", "N2|Carriage|1|30.00", "charge"],
    ["holds one that has no job", ["|Carriage|1|30.00", { orderNumber: null }], "charge"],
  ])("%s", (_, line, hold) => expect(withRule().bill("I1", [line])).toEqual([hold]));

  test("passes one for each note, and none in another currency", () => {
    const books = withRule();
    const carriage = ["N1|Carriage|1|25.00"];
    expect([books.bill("I2", carriage), books.bill("I1", carriage)]).toEqual([[null], ["charge"]]);
    expect(withRule().bill("I1", carriage, { currency: "EUR" })).toEqual(["charge"]);
  });

  test("makes it a cost of its note's job and no variance, which a credit lowers", () => {
    const books = withRule();
    books.bill("I1", ["N1|Carriage|1|25.00"]);
    expect(books.bill("C1", ["N1|Carriage|1|10.00"], CREDIT)).toEqual([null]);
    const lines = [...books.lines("I1"), ...books.lines("C1")];
    const coding = { account: "5100", siteId: "site", costCode: null };
    expect(lines.map((line) => [line.coding, `${chargeOf(line)}`, `${varianceOf(line)}`])).toEqual([
      [coding, "15", "0"],
      [coding, "0", "0"],
    ]);
  });
});

describe("VAT that is typed", () => {
  function typed(type, bands, isReverseCharge = false) {
    const amount = type === "invoice" ? "100.00" : "-100.00";
    const invoice = { type, date: "2025-11-28", lines: [{ amount }] };
    const vat = { isReverseCharge, bands: bands.map(([rate, net, tax]) => ({ rate, net, tax })) };
    const doubts = putTypedVat(invoice, { vat, dueDate: null });
    return [invoice.vat.bands.map(({ net, tax }) => `${net} ${tax}`), doubts];
  }

  test("takes its invoice's sign, however a credit note's is typed", () => {
    for (const band of [
      ["20", null, "20"],
      ["20", "-100", "-20"],
      ["20", "100", "20.00"],
    ])
      expect(typed("credit_note", [band])).toEqual([["-100.00 -20.00"], []]);
    expect(
      typed("credit_note", [
        ["20", "-60", "-12"],
        ["0", "-40", "0"],
      ]),
    ).toEqual([["-60.00 -12.00", "-40.00 0.00"], []]);
  });

  test("is questioned where it is not its rate of the net, and refused where the nets are not the total", () => {
    expect(typed("invoice", [["20", null, "19.99"]])[1]).toEqual([]);
    expect(typed("invoice", [["0", null, "0.01"]])[1]).toEqual([
      "0% of 100.00 is 0.00, and the VAT is given as 0.01.",
    ]);
    expect(typed("invoice", [["20", null, "2.00"]])[1]).toEqual([
      "20% of 100.00 is 20.00, and the VAT is given as 2.00.",
    ]);
    expect(typed("invoice", [["20", null, "0"]], true)).toEqual([["100.00 0.00"], []]);
    expect(() => typed("invoice", [["20", null, "20"]], true)).toThrow("reverse charge");
    expect(() =>
      typed("invoice", [
        ["20", "60", "12"],
        ["5", "30", "1.50"],
      ]),
    ).toThrow("come to 90.00");
  });
});

describe("a line whose note has not come", () => {
  function rowOf(line) {
    const books = booksOf(["MOT Type 1,tonne,21.75", "6F2 capping,tonne,15.40"]);
    books.bill("I1", [line]);
    return books.rows("I1")[0];
  }

  test("names a wrong rate too", () => {
    expect(rowOf(["N9|TYPE 1 SUB BASE CL803|19.66|442.35", { unit: "Tonnes" }])).toMatchObject({
      ordered: { line: 1, unitPrice: "21.75" },
      hold: {
        reason: "not_received",
        secondReason: "price",
        message: "Note N9 has not been received. The price is GBP 22.50, and GBP 21.75 was agreed.",
      },
      difference: "442.35",
    });
  });

  test.each([
    ["at the agreed rate", "N9|6F2 CAPPING|19.58|301.53"],
    ["in another unit", ["N9|6F2 CAPPING|19580|301.53", { unit: "kg" }]],
    ["for other goods", "N9|Sharp sand|10|200.00"],
  ])("says nothing of its price %s", (_, line) => {
    expect(rowOf(line).hold).toEqual({ reason: "not_received", message: "Note N9 has not been received." });
  });
});

test("goods with no order and no price show no difference from their invoice", () => {
  const books = booksOf();
  const quantities = { printedQuantity: "12", receivedQuantity: "12" };
  books.post("N1", [{ description: "Line marker", ...quantities, unitPrice: null, kind: "unordered" }], {
    hasOrder: false,
  });
  books.bill("I1", [["N1|Line marker|12|52.20", { orderNumber: null }]]);
  expect(books.rows("I1")).toMatchObject([{ status: "cleared", difference: "0.00" }]);
});
