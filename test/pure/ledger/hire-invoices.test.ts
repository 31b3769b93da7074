/** Hire invoices against the register, on the ledger's own records with no store behind them. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMessage, formatQuantity } from "@/lib/format";
import { accrueHires } from "@/lib/ledger/hire/accrue";
import { setHires } from "@/lib/ledger/invoices/find-hires";
import { newInvoiceLine } from "@/lib/ledger/invoices/invoice";
import { linesOf } from "@/lib/ledger/invoices/positions";
import { settleLines } from "@/lib/ledger/invoices/settle-lines";
import { sumBy } from "@/lib/ledger/model/amounts";
import { balancesOf, settledOn } from "@/lib/ledger/receipts/note-history";
import { UnitOfWork } from "@/lib/ledger/storage/unit-of-work";
import { hireOf, onHireNote } from "../../support/hire";

const settings = { pricePercent: "0", priceCap: null, quantityPercent: "0", quantityCap: null };
const november = (day) => `2026-11-${String(day).padStart(2, "0")}`;

/** A line for these days of November, or for none. */
function billed(days, unitPrice, more = {}) {
  const period = days && { from: november(days[0]), to: november(days[1]) };
  return {
    noteNumber: null,
    orderNumber: "P1",
    code: null,
    description: "Dumper",
    quantity: "1",
    unitPrice,
    period,
    ...more,
  };
}

/** Each line is an invoice of its own, numbered in this order and entered in `order`. */
function books(hires, lines, order = [...lines.keys()]) {
  const work = new UnitOfWork({ id: "change", actor: null, masterData: { settings, closedThrough: null } });
  const notes = hires.map((hire, at) =>
    onHireNote(hireOf(hire), { number: `OH${at + 1}`, code: `DU0${at + 1}` }),
  );
  for (const note of notes) work.notes.add(note);
  for (const at of order) {
    const heading = { id: `I${at}`, number: `I${at}`, supplierId: "s", currency: "GBP", withdrawn: null };
    work.invoices.add({
      ...heading,
      date: november(30),
      ledgerDate: november(30),
      lines: [newInvoiceLine(lines[at])],
    });
    const all = work.invoices.all().flatMap(linesOf);
    setHires(all, notes);
    for (const note of notes) accrueHires(note);
    settleLines(work, all);
  }
  for (const note of notes) accrueHires(note, [november(30)]);
  const stored = lines.map((_, at) => work.invoices.loaded(`I${at}`).lines[0]);
  return {
    holds: stored.map(({ hold }) => hold?.reason ?? null),
    messages: stored.map(({ hold }) => hold?.message),
    accrued: sumBy(notes, (note) => balancesOf(note).get(1).amount).toFixed(2),
    isSettled: notes.every(settledOn),
  };
}

const ENDED = { returns: [[november(24)]] };
const SEVEN_DAYS = { ...ENDED, terms: { weekdays: [0, 1, 2, 3, 4, 5, 6] } };
const SHORT = { returns: [[november(17)]], terms: { minimumDays: 5 } };
const RISE = {
  ...ENDED,
  prices: [
    { from: null, unitPrice: "215" },
    { from: november(23), unitPrice: "230" },
  ],
};

test.each([
  ["its period", [ENDED], [billed([16, 24], "301")]],
  ["its weeks and its period", [ENDED], [billed([16, 24], "215", { quantity: "1.4" })]],
  ["only its weeks", [ENDED], [billed(null, "215", { quantity: "1.4" })]],
  ["only its days", [ENDED], [billed(null, "43", { quantity: "7", unit: "days" })]],
  ["only its whole amount", [ENDED], [billed(null, "301")]],
  ["the month, for what was out in it", [ENDED], [billed([1, 30], "301")]],
  ["its on-hire note", [ENDED], [billed([16, 24], "301", { orderNumber: null, noteNumber: "OH1" })]],
  [
    "its contract",
    [{ ...ENDED, contract: "C-9" }],
    [billed([16, 24], "301", { orderNumber: null, noteNumber: "C9", description: "Hire charges" })],
  ],
  [
    "its fleet number",
    [ENDED],
    [billed([16, 24], "301", { orderNumber: null, description: "DU01 Site tipper" })],
  ],
  ["two periods, the later first", [RISE], [billed([23, 24], "92"), billed([16, 22], "215")]],
  [
    "sevenths that are rounded apart",
    [SEVEN_DAYS],
    [billed([16, 18], "92.14"), billed([19, 21], "92.14"), billed([22, 24], "92.14")],
  ],
  ["its minimum period, to the off-hire", [SHORT], [billed([16, 17], "215")]],
  ["its minimum period, to its end", [SHORT], [billed([16, 20], "215")]],
  ["two machines on one line", [ENDED, ENDED], [billed([16, 24], "301", { quantity: "2" })]],
  [
    "two machines, a line each",
    [ENDED, { returns: [[november(18)]] }],
    [billed([16, 18], "129"), billed([16, 24], "301")],
  ],
  [
    "what was left after a part return",
    [{ items: "3", returns: [[november(20)], [november(24), "2"]] }],
    [billed([16, 20], "215", { quantity: "3" }), billed([23, 24], "86", { quantity: "2" })],
  ],
])("a bill that gives %s clears the hire to the penny", (_, hires, lines) =>
  expect(books(hires, lines)).toMatchObject({
    holds: lines.map(() => null),
    accrued: "0.00",
    isSettled: true,
  }),
);

test.each([
  [
    "past the off-hire",
    [billed([16, 30], "473")],
    "quantity",
    "Its hire ended on 24 Nov 2026, and it is billed to 30 Nov 2026. That is £172.00 too much.",
  ],
  [
    "before the on-hire",
    [billed([12, 20], "301")],
    "quantity",
    "It went on hire on 16 Nov 2026, and is billed from 12 Nov 2026. That is £86.00 too much.",
  ],
  [
    "twice for one day, though as many days were hired",
    [billed([16, 18], "129"), billed([18, 20], "129")],
    "billed_twice",
    "The hire for 18 Nov 2026 was billed already, on I0. That is £43.00 too much.",
  ],
  [
    "for more items than were out",
    [billed([16, 18], "129", { quantity: "2" })],
    "quantity",
    "It bills a quantity of 2 from 16 Nov 2026 to 18 Nov 2026, and fewer were on hire for some or all of that time. That is £129.00 too much.",
  ],
  [
    "at another rate",
    [billed([16, 24], "230", { quantity: "1.4" })],
    "price",
    "It is not billed at the agreed £215.00 a week. That is £21.00 too much.",
  ],
  [
    "for more weeks than were hired",
    [billed(null, "215", { quantity: "2" })],
    "quantity",
    "It bills 10 days, and the hire has 7 days unbilled. That is £129.00 too much.",
  ],
  [
    "for one week at the price of six days",
    [billed(null, "258")],
    "price",
    "It is not billed at the agreed £215.00 a week. That is £43.00 too much.",
  ],
])("billing %s is held, and says by how much", (_, lines, reason, message) => {
  const { holds, messages } = books([ENDED], lines);
  expect(holds.at(-1)).toBe(reason);
  expect(formatMessage(messages.at(-1))).toBe(message);
});

test("days of hire are counted in the plural", () =>
  expect(["1", "60"].map((days) => formatQuantity(days, "day"))).toEqual(["1\u00a0day", "60\u00a0days"]));

test("hire by the month accrues a thirtieth a day, and any whole month costs the rate", () => {
  const cabin = (from, last?) => ({ per: "month", rate: "400", from, returns: last ? [[last]] : [] });
  expect(books([cabin(november(16))], [billed(null, "9", { orderNumber: "P2" })]).accrued).toBe("200.00");
  for (const [from, to, months] of [
    ["2026-10-01", "2026-10-31", "1"],
    ["2026-02-01", "2026-02-28", "1"],
    ["2026-10-16", "2026-11-15", "1"],
    ["2026-01-16", "2026-04-15", "3"],
    ["2026-11-16", "2026-11-30", "0.5"],
  ])
    for (const period of [{ from, to }, null])
      expect(
        books([cabin(from, to)], [billed(null, "400", { quantity: months, unit: "month", period })]),
      ).toMatchObject({
        holds: [null],
        accrued: "0.00",
        isSettled: true,
      });
  expect(books([cabin(november(1), november(15))], [billed([1, 30], "400")]).messages).toEqual([
    "Its hire ended on 2026-11-15, and it is billed to 2026-11-30. That is GBP 200.00 too much.",
  ]);
});

test("one machine is not billed for two others' days", () => {
  const early = { returns: [[november(20)]] };
  expect(books([early, early], [billed([16, 24], "301")]).holds).toEqual(["quantity"]);
});

test("a charge that names the machine, and hire on an order that is not on file, clear no hire", () => {
  const lines = [
    billed([16, 24], "37.63", { description: "Damage waiver DU01 Dumper" }),
    billed(null, "86", { description: "Puncture repair DU01" }),
    billed([16, 24], "301", { orderNumber: "P2" }),
  ];
  expect(books([ENDED], lines)).toMatchObject({ holds: ["charge", "charge", "charge"], accrued: "301.00" });
});

test("bills and credits whose net is the hire pass in whatever order they come", () => {
  const credit = (days, unitPrice, quantity = "-1") => billed(days, unitPrice, { quantity });
  const stories = [
    [billed([16, 30], "473"), credit([25, 30], "172")],
    [billed([16, 30], "473"), credit(null, "100"), credit(null, "72")],
    [billed([16, 30], "215", { quantity: "2.2" }), credit(null, "215", "-0.8")],
    [billed([16, 24], "322"), credit(null, "21")],
    [billed([16, 24], "344"), credit([16, 24], "43")],
    [billed([16, 20], "215"), billed([16, 24], "301"), credit([16, 20], "215")],
    [billed([16, 30], "473"), credit([16, 30], "473"), billed([16, 24], "301")],
  ];
  for (const lines of stories)
    fc.assert(
      fc.property(fc.shuffledSubarray([...lines.keys()], { minLength: lines.length }), (order) => {
        expect(books([ENDED], lines, order)).toMatchObject({ holds: lines.map(() => null), accrued: "0.00" });
      }),
      { seed: 32, numRuns: 6 },
    );
  expect(books([ENDED], [billed([16, 30], "473"), credit(null, "100")])).toMatchObject({
    holds: ["quantity", "price"],
    accrued: "301.00",
  });
});
