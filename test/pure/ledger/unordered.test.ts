/** Goods that came with no order: their estimate, their invoice's price, and the limit above which it needs approval. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { summariseInvoice } from "@/lib/ledger/invoices/invoice-summary";
import { overLimitOn } from "@/lib/ledger/invoices/unordered-limit";
import { sumBy } from "@/lib/ledger/model/amounts";
import { lastPriceFinder, paidPrices } from "@/lib/ledger/prices/last-price";
import { estimateLine } from "@/lib/ledger/prices/estimate-lines";
import { awaitsPrice, balancesOf, isReceiving } from "@/lib/ledger/receipts/note-history";
import { unorderedBreaches } from "@/lib/ledger/verify/unordered-breaches";
import { booksOf } from "../../support/matching";
import Big from "big.js";

const SPRAY = "Line marker spray yellow 750ml";

/** Note N1 brought 12 cans. A document is "quantity|net", and a credit note's number begins with C. */
function delivery(estimate = "4.00") {
  const books = booksOf([]);
  const figures = { printedQuantity: "12", receivedQuantity: "12", unit: "EA", unitPrice: estimate };
  books.post("N1", [{ description: SPRAY, kind: "unordered", ...figures }], { hasOrder: false });
  const note = books.work.notes.loaded("N1");
  const { masterData } = books.work.change;
  masterData.rules = { baseCurrency: "GBP", rates: { EUR: "0.5" } };
  const cost = (asOf = "9999") =>
    sumBy(
      note.entries
        .filter((entry) => isReceiving(entry) && entry.ledgerDate <= asOf)
        .flatMap((entry) => entry.movements),
      ({ amount }) => amount,
    ).toFixed(2);
  return {
    ...{ books, note, masterData, cost },
    enter: (number, text, more = {}) =>
      books.bill(number, [[`N1|${SPRAY}|${text}`, { orderNumber: null }]], {
        type: number.startsWith("C") ? "credit_note" : "invoice",
        ...more,
      })[0],
    sendBack: (quantity) =>
      books.work.addMovement(note, { kind: "return", date: "2025-11-29" }, 1, new Big(-quantity)),
    /** The cost on the job, the accrual, and the variances. */
    figures: () => [
      cost(),
      balancesOf(note).get(1).amount.toFixed(2),
      sumBy(books.work.invoices.all(), (invoice) => summariseInvoice(invoice).variance).toFixed(2),
    ],
    overLimit: (number) => overLimitOn(books.work.invoices.loaded(number), [note], masterData),
  };
}

describe("its invoice", () => {
  test.each([
    ["with no estimate", null, "12|52.20", null, ["52.20", "0.00", "0.00"]],
    ["below the estimate", "4.00", "12|24.00", null, ["24.00", "0.00", "0.00"]],
    ["a tenth above the estimate", "4.00", "12|52.80", null, ["52.80", "0.00", "0.00"]],
    ["for a part", "4.00", "5|21.75", null, ["49.75", "28.00", "0.00"]],
    ["well over the last price paid", "4.00", "12|52.92", "price", ["48.00", "48.00", "0.00"]],
    ["for more than came", null, "15|65.25", "quantity", ["0.00", "0.00", "0.00"]],
  ])("%s", (_, estimate, billed, hold, figures) => {
    const goods = delivery(estimate);
    expect(goods.enter("I1", billed)).toBe(hold);
    expect(goods.figures()).toEqual(figures);
    expect([...unorderedBreaches(goods.note)]).toEqual([]);
  });

  test("in another currency is held, and so is a second bill", () => {
    const goods = delivery(null);
    expect(goods.enter("I0", "12|52.20", { currency: "EUR" })).toBe("price");
    expect([goods.enter("I1", "12|52.20"), goods.enter("I2", "12|50.00")]).toEqual([null, "billed_twice"]);
  });

  test("does not take other goods for them by their quantity alone", () => {
    const { books, cost } = delivery(null);
    expect(books.bill("I1", ["N1|Zorbex|12|90.00"])).not.toEqual([null]);
    expect(cost()).toBe("0.00");
  });

  test.each([
    ["an allowance", "12|52.20", "12|4.20", [null, null], ["48.00", "0.00", "0.00"]],
    ["one amount", "12|52.20", "1|2.20", [null, null], ["50.00", "0.00", "0.00"]],
    ["the whole bill", "12|52.20", "12|52.20", [null, null], ["48.00", "48.00", "0.00"]],
    ["more than was billed", "12|52.20", "12|60.00", [null, "price"], ["52.20", "0.00", "0.00"]],
    ["the price that was held", "12|72.00", "12|21.00", [null, null], ["51.00", "0.00", "0.00"]],
    ["what never came", "15|65.25", "3|13.05", [null, null], ["52.20", "0.00", "0.00"]],
    ["what never came, as one amount", "15|65.25", "1|13.05", [null, null], ["52.20", "0.00", "0.00"]],
    [
      "too little of what never came",
      "15|65.25",
      "1|12.50",
      ["quantity", "price"],
      ["48.00", "48.00", "0.00"],
    ],
  ])("is credited with %s, whichever is entered first", (_, bill, credit, holds, figures) => {
    const documents = Object.entries({ I1: bill, C1: credit });
    for (const order of [documents, documents.toReversed()]) {
      const goods = delivery();
      for (const [number, text] of order) goods.enter(number, text);
      expect(["I1", "C1"].flatMap(goods.books.holds)).toEqual(holds);
      expect(goods.figures()).toEqual(figures);
    }
  });

  test("is credited for a return at the price that it billed, and not at the estimate", () => {
    const [right, wrong] = [delivery(), delivery()];
    for (const goods of [right, wrong]) {
      goods.enter("I1", "12|52.20");
      goods.sendBack(2);
    }
    expect(right.enter("C1", "2|8.70", { date: "2025-11-30" })).toBeNull();
    expect(right.figures()).toEqual(["43.50", "0.00", "0.00"]);
    expect(wrong.enter("C1", "2|8.00", { date: "2025-11-30" })).toBe("price");
  });

  test("sets the cost once a person accepts its price", () => {
    const { enter, books, figures } = delivery();
    enter("I1", "12|72.00");
    Object.assign(books.lines("I1")[0], {
      status: "accepted",
      noteIds: [],
      decision: { by: "A", reason: "B" },
    });
    books.match();
    expect(figures()).toEqual(["72.00", "0.00", "0.00"]);
  });

  test("leaves a closed month as it was, when it is matched again and when it is withdrawn", async () => {
    const { enter, books, masterData, note, cost, figures } = delivery();
    enter("I1", "12|52.20");
    masterData.closedThrough = "2025-11-30";
    const before = structuredClone(note);
    books.match();
    expect(note).toEqual(before);
    await books.withdraw("I1");
    expect([cost("2025-11-30"), ...figures()]).toEqual(["52.20", "48.00", "48.00", "0.00"]);
  });

  test("and its credits cost the job what is to be paid and what is still accrued, in any order", () => {
    const document = fc.record({
      kind: fc.constantFrom("I", "I", "C"),
      quantity: fc.constantFrom(1, 2, 5, 7, 12, 15),
      price: fc.constantFrom(0.35, 4, 4.35, 4.35, 6),
      date: fc.constantFrom("2025-11-10", "2025-11-20", "2025-12-04"),
    });
    const documents = fc.array(document, { minLength: 2, maxLength: 5 });
    fc.assert(
      fc.property(fc.constantFrom(null, "4.00"), documents, (estimate, all) => {
        const [one, other] = [[...all.entries()], [...all.entries()].reverse()].map((order) => {
          const goods = delivery(estimate);
          for (const [at, { kind, quantity, price, date }] of order)
            goods.enter(kind + at, `${quantity}|${(quantity * price).toFixed(2)}`, { date });
          const [cost, accrued] = goods.figures();
          const toPay = sumBy(goods.books.work.invoices.all(), (invoice) => summariseInvoice(invoice).toPay);
          expect(toPay.gte(0)).toBe(true);
          expect(goods.figures()).toEqual([toPay.plus(accrued).toFixed(2), accrued, "0.00"]);
          return [cost, accrued];
        });
        expect(one).toEqual(other);
      }),
      { seed: 18, numRuns: 60 },
    );
  });
});

describe("a line that quotes no note", () => {
  const onJob = (figures, quoted = { jobReference: "J1" }, wording = SPRAY) => [
    [`|${wording}|${figures}`, { orderNumber: null, ...quoted }],
  ];

  test.each([
    [{ jobReference: "J1" }, "12|50.00", null],
    [{ orderNumber: "J1/DAVE" }, "12|50.00", null],
    [{ orderNumber: "Dave, Mill Lane" }, "12|50.00", null],
    [{ orderNumber: "J1DAVE" }, "12|50.00", null],
    [{ jobReference: "J1" }, "12|72.00", "price"],
    [{ jobReference: "J1" }, "15|60.00", "not_received"],
    [{ orderNumber: "J1/5101" }, "12|50.00", "charge"],
    [{ jobReference: "J2" }, "12|50.00", "charge"],
  ])("and %o, for %s", (quoted, figures, hold) => {
    const { books, cost } = delivery();
    expect([books.bill("I1", onJob(figures, quoted)), cost()]).toEqual([[hold], hold ? "48.00" : "50.00"]);
  });

  test("is a charge on that job where it is no such goods", () => {
    expect(delivery().books.bill("I1", onJob("1|4.00", undefined, "Carriage"))).toEqual(["charge"]);
  });

  test("is not paid beside a line that names its note", () => {
    const { books, enter } = delivery();
    books.bill("I1", onJob("12|50.00"));
    expect(enter("I2", "12|50.00")).toBe("billed_twice");
  });

  test("credits what went back from that job", () => {
    const { books, sendBack, figures } = delivery();
    books.bill("I1", onJob("12|52.20"));
    sendBack(2);
    expect(books.bill("C1", onJob("2|8.70"), { type: "credit_note", date: "2025-11-30" })).toEqual([null]);
    expect(figures()).toEqual(["43.50", "0.00", "0.00"]);
  });

  test("is passed by a standing rule only while it looks like no unbilled delivery", () => {
    const { books, enter } = delivery();
    const coding = { account: null, siteId: null, costCode: null, toOwnJob: false };
    const rule = { kind: "charge", currency: "GBP", upTo: "99", wording: { code: null, description: SPRAY } };
    books.rules.push({ id: "rule", supplierId: "s", ...rule, coding });
    expect(books.bill("I1", onJob("12|50.00", {}))).toEqual(["charge"]);
    enter("I2", "12|50.00");
    expect(books.holds("I1")).toEqual([null]);
  });
});

describe("goods that were posted with no price", () => {
  function unpriced() {
    const goods = delivery(null);
    const learn = (price?) =>
      estimateLine(goods.books.work, goods.note, 1, price === undefined ? price : () => price);
    const accrued = (asOf?) => balancesOf(goods.note, asOf).get(1).amount.toFixed(2);
    return { ...goods, learn, accrued };
  }

  test("accrue at a price that is learnt later, for as long as it is the last", () => {
    const { learn, note, accrued, sendBack } = unpriced();
    learn("4.35");
    expect([accrued("2025-11-03"), awaitsPrice(note, 1)]).toEqual(["52.20", false]);
    sendBack(2);
    learn();
    expect([accrued("2025-11-28"), accrued()]).toEqual(["52.20", "43.50"]);
    const before = structuredClone(note);
    learn("4.35");
    expect(note).toEqual(before);
    learn(null);
    expect([accrued("2025-11-28"), accrued(), awaitsPrice(note, 1)]).toEqual(["0.00", "0.00", true]);
  });

  test("leave a closed month as it was", () => {
    const { learn, masterData, accrued } = unpriced();
    masterData.closedThrough = "2025-11-30";
    learn("4.35");
    expect([accrued("2025-11-30"), accrued("2025-12-01")]).toEqual(["0.00", "52.20"]);
  });

  test("accrue in their own month at the price of next month's invoice, which is not held against the estimate", () => {
    const { learn, enter, accrued, cost, figures } = unpriced();
    learn("4.35");
    expect(enter("I1", "12|72.00", { date: "2025-12-04" })).toBeNull();
    learn("4.35");
    expect([accrued("2025-11-30"), cost("2025-11-30"), ...figures()]).toEqual([
      "72.00",
      "72.00",
      "72.00",
      "0.00",
      "0.00",
    ]);
  });

  test("accrue the rest at the price of a part", () => {
    const { learn, enter, figures } = unpriced();
    enter("I1", "5|21.75");
    learn(null);
    expect(figures()).toEqual(["52.20", "30.45", "0.00"]);
  });
});

describe("the limit", () => {
  test("is passed by a penny, and by the second part of one note", () => {
    const [at, over, parts] = [delivery(null), delivery(null), delivery(null)];
    at.enter("I1", "12|100.00");
    over.enter("I1", "12|100.01");
    for (const number of ["I1", "I2"]) parts.enter(number, "6|60.00");
    expect([at.overLimit("I1"), parts.overLimit("I1")]).toEqual([[], []]);
    expect(over.overLimit("I1")).toEqual([
      { siteId: "site", noteNumber: "N1", amount: "100.01", limit: "100" },
    ]);
    expect(parts.overLimit("I2").map(({ siteId }) => siteId)).toEqual(["site"]);
  });

  test.each([
    ["500", null, []],
    [null, "500", []],
    ["500", "110", ["110"]],
    ["0", "500", ["0"]],
  ])("of %s for the supplier and %s for the job", (forSupplier, forJob, exceeded) => {
    const { enter, masterData, overLimit } = delivery(null);
    masterData.suppliers[0].unorderedLimit = forSupplier;
    masterData.sites[0].unorderedLimit = forJob;
    enter("I1", "12|120.00");
    expect(overLimit("I1").map(({ limit }) => limit)).toEqual(exceeded);
  });

  test("is in the base currency", () => {
    const { enter, overLimit } = delivery(null);
    enter("I1", "12|200.00", { currency: "EUR" });
    enter("I2", "12|1.00", { currency: "USD" });
    expect([overLimit("I1").length, overLimit("I2").length]).toEqual([0, 1]);
  });
});

describe("the last price paid", () => {
  const line = (description, unit, unitPrice) => ({
    ...{ itemCode: null, description, unit, conversions: [] },
    prices: [{ from: null, unitPrice }],
  });
  const order = (more) => ({
    ...{ date: "2025-10-01", isDated: true, currency: "GBP", ...more },
    lines: [line(SPRAY, "each", "3.90"), line("Sharp sand", "t", "20"), line("Facing brick", null, "420")],
  });
  const priceOf = (description, unit, invoices = [], terms = {}) =>
    lastPriceFinder(
      paidPrices(invoices, [order(terms)], "2025-12-01"),
      { id: "s", name: "Acme" },
      [],
    )({
      ...{ code: null, description, quantity: "3", unit },
    });

  test("is only ever that of the same item, in a unit that converts", () => {
    expect([priceOf(SPRAY, "EA"), priceOf("Sharp sand", "kg")]).toEqual(["3.90", "0.02"]);
    expect(priceOf("Line marker spray white 750ml", "EA")).toBeNull();
    expect([priceOf(SPRAY, "box"), priceOf(SPRAY, null), priceOf("Facing brick", "EA")]).toEqual([
      null,
      null,
      null,
    ]);
  });

  test("is the newest of an order's and a passed invoice's", async () => {
    const { enter, books } = delivery(null);
    enter("I1", "12|52.20");
    enter("I2", "12|99.00", { date: "2025-11-29" });
    const invoices = books.work.invoices.all();
    expect(priceOf(SPRAY, "EA", invoices)).toBe("4.35");
    expect(priceOf(SPRAY, "EA", invoices, { date: "2025-11-30" })).toBe("3.90");
    expect(priceOf(SPRAY, "EA", invoices, { date: "2025-11-30", isDated: undefined })).toBe("4.35");
    for (const number of ["I1", "I2"]) await books.withdraw(number);
    expect(priceOf(SPRAY, "EA", invoices)).toBe("3.90");
  });
});

test("verify finds such goods on no job, and an invoice's price on goods that have their own", () => {
  const { enter, note } = delivery();
  enter("I1", "12|52.20");
  const breaches = (terms) => [...unorderedBreaches({ ...note, lines: [{ ...note.lines[0], ...terms }] })];
  expect(breaches({ siteId: null })).toEqual([expect.stringContaining("on no job")]);
  expect(breaches({ kind: "extra" })).toEqual([expect.stringContaining("changed its cost")]);
});
