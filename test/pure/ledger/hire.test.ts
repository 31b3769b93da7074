import fc from "fast-check";
import { expect, test } from "vitest";
import { accrueHires } from "@/lib/ledger/hire/accrue";
import { chargedDays } from "@/lib/ledger/hire/calendar";
import { hiresOn, shareOffHire, statedHireUnit } from "@/lib/ledger/hire/register";
import { daysAfter, lastDayOf, monthOf } from "@/lib/ledger/model/days";
import { balancesOf, settledOn } from "@/lib/ledger/receipts/note-history";
import { hireBreaches } from "@/lib/ledger/verify/hire-breaches";
import { hireOf, onHireNote } from "../../support/hire";

function accruedOn(stored, day) {
  const note = structuredClone(stored);
  accrueHires(note, [day]);
  return balancesOf(note, day).get(1)?.amount.toFixed(2) ?? "0.00";
}
const costOn = (day, hire = {}) => accruedOn(onHireNote(hireOf(hire)), day);

test("a dumper at 215 a week from Monday the 16th has cost 473 on the 30th, and 301 if off-hired on the 24th", () => {
  expect(costOn("2026-11-30")).toBe("473.00");
  expect(costOn("2026-11-30", { returns: [["2026-11-24"]] })).toBe("301.00");
  expect(["15", "16", "20", "22", "23"].map((day) => costOn(`2026-11-${day}`))).toEqual([
    ...["0.00", "43.00", "215.00", "215.00", "258.00"],
  ]);
});

test.each([
  ["a week of seven days", { terms: { weekdays: [0, 1, 2, 3, 4, 5, 6] } }, "460.71"],
  ["a holiday, and one on a Sunday", { terms: { holidays: ["2026-11-18", "2026-11-22"] } }, "430.00"],
  ["a minimum period", { terms: { minimumDays: 5 }, returns: [["2026-11-17"]] }, "215.00"],
  ["a minimum period that has passed", { terms: { minimumDays: 5 }, returns: [["2026-11-24"]] }, "301.00"],
  ["a daily rate", { per: "day", rate: "60" }, "660.00"],
  ["a part return", { items: "100", rate: "1.50", returns: [["2026-11-20", "40"]] }, "258.00"],
  [
    "a change of rate",
    {
      prices: [
        { from: null, unitPrice: "215" },
        { from: "2026-11-23", unitPrice: "230" },
      ],
    },
    "491.00",
  ],
])("%s", (_, hire, cost) => expect(costOn("2026-11-30", hire)).toBe(cost));

test("an order line says what its rate is for, or leaves it open", () => {
  const lines = [
    ["wk"],
    ["each/day"],
    [null, "Dumper per week"],
    ["hour"],
    [null, "Day joint former"],
    ["each"],
  ];
  expect(lines.map(([unit, description = "Dumper"]) => statedHireUnit({ unit, description }))).toEqual([
    ...["week", "day", "week", "hour", undefined, undefined],
  ]);
});

const dayAt = (offset) => daysAfter("2026-01-01", offset);
const hires = fc
  .record({
    start: fc.nat(60),
    per: fc.constantFrom("week", "day"),
    pence: fc.tuple(fc.integer({ min: 1, max: 300_000 }), fc.integer({ min: 1, max: 300_000 })),
    changeAt: fc.nat(200),
    weekdays: fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 }),
    holidays: fc.uniqueArray(fc.nat(200), { maxLength: 6 }),
    minimumDays: fc.nat(10),
    returns: fc.array(fc.tuple(fc.nat(120), fc.integer({ min: 1, max: 40 })), { minLength: 1, maxLength: 3 }),
  })
  .map(({ start, per, pence, changeAt, weekdays, holidays, minimumDays, returns }) => {
    const isCharged = (at) => weekdays.includes(new Date(dayAt(at)).getUTCDay()) && !holidays.includes(at);
    // Day by day, in whole pence, and divided once.
    let whole = 0;
    for (const [length, items] of returns)
      for (let at = start, days = 0; at <= start + length || days < minimumDays; at++)
        if (isCharged(at)) [whole, days] = [whole + items * pence[Number(at >= changeAt)], days + 1];
    const hire = hireOf({
      per,
      from: dayAt(start),
      items: String(returns.reduce((sum, [, items]) => sum + items, 0)),
      prices: pence.map((each, at) => ({
        from: at ? dayAt(changeAt) : null,
        unitPrice: (each / 100).toFixed(2),
      })),
      terms: { weekdays, holidays: holidays.map(dayAt), minimumDays },
      returns: returns.map(([length, items]) => [dayAt(start + length), String(items)]),
    });
    return { hire, exact: whole / (per === "week" ? weekdays.length : 1) };
  });

test("a hire's months add up to the whole hire, however many of them were closed on the way", () => {
  fc.assert(
    fc.property(hires, fc.nat(6), ({ hire, exact }, closes) => {
      const ends = ["01", "02", "03", "04", "05", "06", "07"].map((month) => lastDayOf(`2026-${month}`));
      const note = onHireNote(hire);
      const before = ends.map((day) => accruedOn(note, day));
      for (const day of ends.slice(0, closes)) accrueHires(note, [day]);
      expect(ends.map((day) => accruedOn(note, day))).toEqual(before);

      accrueHires(note, [ends.at(-1)]);
      const pence = ends.map((end) =>
        note.entries
          .filter(({ ledgerDate }) => monthOf(ledgerDate) === monthOf(end))
          .reduce((sum, { movements }) => sum + Math.round(Number(movements[0].amount) * 100), 0),
      );
      expect(pence.reduce((sum, each) => sum + each)).toBe(Math.round(exact));
      expect(Math.min(...pence)).toBeGreaterThanOrEqual(0);
      expect([...hireBreaches(note)]).toEqual([]);
    }),
    { seed: 18, numRuns: 50 },
  );
});

test("an off-hire that comes after the close leaves the month alone, and the difference counts on the first open day", () => {
  const note = onHireNote(hireOf());
  accrueHires(note, ["2026-11-30"]);
  note.lines[0].hire = hireOf({ returns: [["2026-11-24"]], fixedThrough: "2026-11-30" });
  expect([...hireBreaches(note)]).toEqual([
    "the hire of line 1 is -172.00 from what it had cost by 2026-11-30",
  ]);
  accrueHires(note);
  expect(["2026-11-30", "2026-12-01", "2026-12-31"].map((day) => accruedOn(note, day))).toEqual([
    ...["473.00", "301.00", "301.00"],
  ]);
  expect(note.entries.at(-1)).toMatchObject({ ledgerDate: "2026-12-01", late: true });
  expect(settledOn(note)).toBeNull();
});

test("days are counted across a change of the clocks", () => {
  expect(chargedDays(hireOf(), "2026-10-23", "2026-10-26")).toBe(2);
});

test("an off-hire takes its own fleet number, else the oldest hire, and only what was out on its day", () => {
  const register = [
    onHireNote(hireOf({ from: "2026-11-02", items: "2" }), { number: "A" }),
    onHireNote(hireOf({ from: "2026-11-09" }), { number: "B", code: "DU 7" }),
  ].flatMap(hiresOn);
  const shares = (day, items, code = null, taken = []) =>
    shareOffHire(register, { orderLine: 1, code, day, items }, taken).map((each) => each.noteId + each.items);
  expect(shares("2026-11-20", "1", "du7")).toEqual(["B1"]);
  expect(shares("2026-11-20", "3")).toEqual(["A2", "B1"]);
  expect(shares("2026-11-06", "3")).toEqual(["A2"]);
  expect(shares("2026-11-20", "2", null, [{ noteId: "A", line: 1, items: "1" }])).toEqual(["A1", "B1"]);
});
