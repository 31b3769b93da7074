import { expect, test } from "vitest";
import { monthBefore, workingDay } from "../../scripts/command/sample-firm/calendar";
import { INVOICES, PHOTOGRAPHED, TICKET_FILES } from "../../scripts/command/sample-firm/documents";

test.each([
  ["2027-01-01", "2026-12", "2026-12-04", "2026-12-31"],
  ["2027-03-31", "2027-02", "2027-02-01", "2027-02-26"],
  ["2028-03-01", "2028-02", "2028-02-02", "2028-02-29"],
])("on %s the sample firm shows %s, from %s to %s", (today, month, first, last) => {
  expect([monthBefore(today), workingDay(month, 1), workingDay(month, 20)]).toEqual([month, first, last]);
});

test("no sample document is dated on Christmas Day or Boxing Day", () => {
  const documents = [...Object.values(TICKET_FILES).flat(), PHOTOGRAPHED, ...INVOICES];
  for (let year = 2026; year < 2040; year++)
    for (const { day } of documents) expect(workingDay(`${year}-12`, day)).toMatch(/-12-(?!25|26)/);
});
