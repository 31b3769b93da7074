/** A line that is paid or in the accounts with no goods of its own must not leave those goods in the accrual. */
import { describe, expect, test } from "vitest";
import { paidBeyondAccrual } from "@/lib/ledger/invoices/invoice";
import { amountOf, sumBy } from "@/lib/ledger/model/amounts";
import { balancesOf } from "@/lib/ledger/receipts/note-history";
import { booksOf } from "../../support/matching";

const SPRAY = "Marker spray";
const spray = (quantity, more = {}) => ({
  ...{ description: SPRAY, kind: "unordered", unit: "EA", unitPrice: "4.00" },
  ...{ printedQuantity: quantity, receivedQuantity: quantity, ...more },
});

function decide(books, number, more = {}) {
  Object.assign(books.lines(number)[0], { status: "accepted", decision: { by: "A", reason: "B" }, ...more });
  books.match();
}

/** Matching again must change nothing. */
function settled(books) {
  const state = () => JSON.stringify([books.work.notes.all(), books.work.invoices.all()]);
  const before = state();
  books.match();
  expect(state()).toBe(before);
  return books.accrued();
}

describe("a passed charge", () => {
  function passed(quoted = {}, { siteId = "site", ...more } = {}, note = "") {
    const books = booksOf();
    books.post("N0", [[1, "1"]]);
    books.bill("I0", ["N0|Sharp sand|1|20.00"]);
    expect(books.bill("I1", [[`${note}|${SPRAY}|12|50.00`, { orderNumber: null, ...quoted }]])).toEqual([
      "charge",
    ]);
    decide(books, "I1", { coding: { account: null, siteId, costCode: null }, ...more });
    return books;
  }
  const extraOf = (books) => paidBeyondAccrual(books.lines("I1")[0]).toFixed(2);

  test.each([
    ["nothing", {}, {}, ""],
    ["nothing, and is on overheads", {}, { siteId: null }, ""],
    ["its job", { jobReference: "J1" }, {}, ""],
    ["an order that lacks it", { orderNumber: "PO1" }, {}, ""],
    ["an order that is not on file", { orderNumber: "PO9" }, {}, ""],
    ["a note that lacks it", {}, {}, "N0"],
    ["nothing, and was said not to be another note", {}, { notDeliveries: ["N7"] }, ""],
  ])("that quotes %s clears its goods when they are posted", (_, quoted, more, note) => {
    for (const hasOrder of [false, true]) {
      const books = passed(quoted, more, note);
      books.post("N1", [spray("12", { kind: hasOrder ? "extra" : "unordered" })], { hasOrder });
      expect([settled(books), extraOf(books)]).toEqual([[], "2.00"]);
    }
  });

  test.each([
    ["other goods", spray("12", { description: "Marker tape" }), {}, {}],
    ["another job's", spray("12"), {}, { siteId: "other" }],
    ["a later purchase", spray("12"), { date: "2025-12-06" }, {}],
    ["another quantity that came after it", spray("10"), { date: "2025-11-29" }, {}],
    ["a note that it was said not to be", spray("12"), {}, { notDeliveries: ["N1"] }],
  ])("leaves %s in the accrual", (_, goods, posting, more) => {
    const books = passed({}, more);
    books.post("N1", [goods], { hasOrder: false, ...posting });
    expect([settled(books).length, extraOf(books)]).toEqual([1, "50.00"]);
  });

  test("clears just its quantity that came days after it", () => {
    const books = passed();
    books.post("N1", [spray("12")], { hasOrder: false, date: "2025-12-01" });
    expect(settled(books)).toEqual([]);
  });

  test("clears its goods as they come in parts, and no more", () => {
    const books = passed();
    for (const number of ["N1", "N2", "N3"]) books.post(number, [spray("7")], { hasOrder: false });
    expect([settled(books), extraOf(books)]).toEqual([["N2 8.00", "N3 28.00"], "2.00"]);
  });

  test("shares no delivery with another, nor with a bill that names it", () => {
    const books = passed();
    books.bill("I2", [[`|${SPRAY}|12|50.00`, { orderNumber: null }]], { date: "2025-11-29" });
    decide(books, "I2", { coding: books.lines("I1")[0].coding });
    books.bill("I3", [`N2|${SPRAY}|12|90.00`]);
    for (const number of ["N1", "N2"]) books.post(number, [spray("12")], { hasOrder: false });
    expect([settled(books), books.lines("I2")[0].cleared]).toEqual([["N2 48.00"], []]);
    expect(books.bill("I4", [`N1|${SPRAY}|12|48.00`])).toEqual(["billed_twice"]);
  });

  test("keeps its credit, and gives its goods back when it is withdrawn", async () => {
    const books = passed({}, {}, "N0");
    expect(
      books.bill("C1", [[`N0|${SPRAY}|12|2.00`, { orderNumber: null }]], { type: "credit_note" }),
    ).toEqual([null]);
    books.post("N1", [spray("12")], { hasOrder: false });
    expect([settled(books), books.holds("C1"), extraOf(books)]).toEqual([[], [null], "0.00"]);
    await books.withdraw("I1");
    expect(books.accrued()).toEqual(["N1 48.00"]);
  });
});

describe("a line whose note lacks its item", () => {
  const inJournal = (books) =>
    sumBy(
      books.work.notes.all().flatMap((note) => [...balancesOf(note).values()]),
      ({ open, booked, last }) => amountOf(open.gt(booked) ? open.minus(booked) : "0", last.unitPrice),
    ).toFixed(2);
  function disputed(billed) {
    const books = booksOf(["Sharp sand,t,20.00", "Cement,bag,6.35", "Concrete C25/30,m3,100"]);
    books.post("N1", [[1, "10"]]);
    books.post("N2", [[3, "2"]]);
    books.bill("I1", billed);
    const mark = (accounts) => {
      books.work.invoices.loaded("I1").accounts = accounts;
      books.match();
      settled(books);
      return inJournal(books);
    };
    return { books, mark };
  }

  test.each([
    ["its substitute on that note", ["N2|Concrete C32/40|2|230.00"], "200.00"],
    ["the same goods on another note", ["N1|Sharp sand|10|200.00", "N1|Concrete C25/30|2|200.00"], "0.00"],
    ["what nobody has billed of that note, up to its amount", ["N1|Cement|20|127.00"], "273.00"],
    ["nothing that another line bills", ["N1|Sharp sand|10|250.00", "N1|Cement|20|127.00"], "200.00"],
    ["nothing, where it is carriage", ["N1|Carriage|1|25.00"], "400.00"],
  ])("stands in the accounts for %s", (_, billed, journal) => {
    const { books, mark } = disputed(billed);
    const before = inJournal(books);
    expect([mark("in_accounts"), mark("to_export")]).toEqual([journal, before]);
    expect(books.holds("I1").at(-1)).not.toBeNull();
  });

  test.each([
    ["its substitute", "N2|Concrete C32/40|2|230.00", ["N1 200.00"], "30.00"],
    ["the same goods on another note", "N1|Concrete C25/30|2|200.00", ["N1 200.00"], "0.00"],
    ["no other goods", "N1|Cement|10|63.50", ["N1 200.00", "N2 200.00"], "63.50"],
  ])("clears %s once it is accepted", (_, billed, accrued, variance) => {
    const { books, mark } = disputed([billed]);
    mark("in_accounts");
    decide(books, "I1", { noteIds: [] });
    expect([settled(books), paidBeyondAccrual(books.lines("I1")[0]).toFixed(2)]).toEqual([accrued, variance]);
    expect(inJournal(books)).toBe(`${200 * accrued.length}.00`);
  });
});
