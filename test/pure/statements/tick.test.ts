import { describe, expect, test } from "vitest";
import { tickStatement } from "@/lib/ledger/statements/tick";

const ours = (number, gross, more = {}) => ({
  ...{ id: number, type: "invoice", number, date: "2026-11-10", currency: "GBP" },
  ...{ net: "100.00", gross, isHeld: false, ...more },
});
const theirs = (number, amount, more = {}) => ({
  type: "invoice",
  number,
  date: "2026-11-10",
  amount,
  outstanding: null,
  ...more,
});
const tick = (entries, documents, more = {}) =>
  tickStatement(
    { date: "2026-11-30", from: null, currency: "GBP", broughtForward: null, entries, ...more },
    documents,
  );
const resultsOf = (...input) =>
  tick(...input).entries.map(({ tick }) => [tick?.match, tick?.difference].filter(Boolean).join(" "));
const missingThere = (...input) => tick(...input).missingThere.map(({ number }) => number);

describe("entries", () => {
  test("are agreed, differ by an amount or are missing, and a payment is not ticked", () => {
    const entries = [
      theirs("A1", "120.00"),
      theirs("A2", "119.99"),
      theirs("A3", "5.00"),
      theirs("A1", "120.00", { type: "payment" }),
    ];
    expect(resultsOf(entries, [ours("A1", "120.00"), ours("A2", "120.00")])).toEqual([
      "agreed",
      "differs -0.01",
      "missing",
      "",
    ]);
  });

  test("one that was entered without VAT, or in another currency, is not compared", () => {
    const documents = [ours("A1", null), ours("A2", "120.00", { currency: "EUR" })];
    expect(resultsOf([theirs("A1", "120.00"), theirs("A2", "120.00")], documents)).toEqual([
      "no_vat",
      "other_currency",
    ]);
  });

  test("a credit note is never ticked against the invoice with its number", () => {
    expect(resultsOf([theirs("77", "120.00", { type: "credit_note" })], [ours("77", "120.00")])).toEqual([
      "missing",
    ]);
  });

  test.each([
    ["si 004410", "agreed"],
    ["4410", "agreed"],
    ["INV SI-4410", "agreed"],
    ["HR-004410", "missing"],
    ["SI-004411", "missing"],
  ])("%s against SI-004410 is %s", (number, result) => {
    expect(resultsOf([theirs(number, "120.00")], [ours("SI-004410", "120.00")])).toEqual([result]);
  });

  test("a bare number that two series have is not guessed, and a scan's second reading counts", () => {
    const documents = [ours("SI-4410", "120.00"), ours("HR-4410", "120.00")];
    const entries = [theirs("4410", "120.00"), theirs("SI-4418", "120.00", { secondNumber: "SI-4410" })];
    expect(resultsOf(entries, documents)).toEqual(["missing", "agreed"]);
  });

  test("instalments agree together, and an invoice that is listed twice does not", () => {
    const documents = [ours("A1", "120.00")];
    expect(resultsOf([theirs("A1", "70.00"), theirs("A1", "50.00")], documents)).toEqual([
      "agreed",
      "agreed",
    ]);
    expect(resultsOf([theirs("A1", "120.00"), theirs("A1", "120.00")], documents)).toEqual([
      "agreed",
      "differs 120.00",
    ]);
  });
});

describe("missing there", () => {
  const dated = (date, more = {}) => ours(date, "9.00", { date, ...more });
  const DAYS = ["2026-09-14", "2026-10-31", "2026-11-01", "2026-11-30", "2026-12-01"];
  const OLDEST = [theirs("A1", "120.00", { date: "2026-09-15" })];

  test("a balance-forward statement must show all of its period, in its currency", () => {
    const documents = [...DAYS.map((day) => dated(day)), dated("2026-11-05", { currency: "EUR" })];
    expect(missingThere([], documents, { broughtForward: "0.00" })).toEqual(["2026-11-01", "2026-11-30"]);
    expect(missingThere([], documents, { broughtForward: "0.00", from: "2026-10-01" })).toEqual(
      DAYS.slice(1, 4),
    );
  });

  test("an open-item statement may leave out earlier months' invoices, unless we hold them", () => {
    const documents = [...DAYS.map((day) => dated(day)), dated("2026-10-02", { isHeld: true })];
    expect(missingThere(OLDEST, documents)).toEqual(["2026-10-02", "2026-11-01", "2026-11-30"]);
  });

  test("an open-item statement may leave out a credit note only where it has been used", () => {
    const credit = (number) => ours(number, "20.00", { type: "credit_note" });
    const partPaid = [theirs("A1", "120.00", { outstanding: "100.00" })];
    expect(missingThere(OLDEST, [credit("C1")])).toEqual(["C1"]);
    expect(missingThere(partPaid, [credit("C1"), credit("C2")])).toEqual(["C2"]);
    expect(missingThere(OLDEST, [credit("C1"), ours("A9", "20.00")])).toEqual([]);
  });
});
