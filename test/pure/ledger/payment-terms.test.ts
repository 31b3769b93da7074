import { expect, test } from "vitest";
import { dueDateOf, readTerms } from "@/lib/ledger/master-data/payment-terms";

test.each([
  ["30", "30 days"],
  ["Net 30", "30 days"],
  ["1 day", "1 day"],
  ["0", "0 days"],
  ["14 days from date of invoice", "14 days"],
  ["30 Days After", "30 days"],
  ["30 DAYSAFTERBILLDATE", "30 days"],
  ["30 E.O.M.", "30 days from month end"],
  ["60 days from month end", "60 days from month end"],
  ["30 Days After End of Month", "30 days from month end"],
  ["20th of the following month", "20 days from month end"],
  ["31 Following Month", null],
  ["20 Current Month", null],
  ["2/10 net 30", null],
  ["30.5", null],
  ["-5", null],
  ["400 days", null],
  ["2 months", null],
  ["5% 30 days", null],
  ["COD", null],
])("the terms %j are %j", (text, terms) => expect(readTerms(text)).toBe(terms));

test("an invoice is due on the day that it prints, or else by its supplier's terms", () => {
  const date = "2026-01-15";
  expect(dueDateOf({ date }, "30 days")).toBe("2026-02-14");
  expect(dueDateOf({ date }, "30 days from month end")).toBe("2026-03-02");
  expect(dueDateOf({ date, dueDate: "2026-01-22" }, "30 days")).toBe("2026-01-22");
  expect(dueDateOf({ date }, null)).toBeNull();
});
