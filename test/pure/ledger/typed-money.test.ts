import { expect, test } from "vitest";
import { moneyLimit, price, signedMoney } from "@/lib/ledger/model/inputs";

test.each([
  ["30,000", "30000"],
  ["£30,000.00", "30000.00"],
  ["-1,250,000.5", "-1250000.5"],
  ["30,00", undefined],
  ["3,0000", undefined],
  ["0,125", undefined],
  ["1.250,00", undefined],
])("an amount that is typed as %s is %s", (typed, amount) => {
  expect(signedMoney.safeParse(typed).data).toBe(amount);
});

test("a limit may have thousands, and a price with three figures after its comma is still in doubt", () => {
  expect(moneyLimit.parse("£5,000")).toBe("5000");
  expect(price.safeParse("1,184").error.issues[0].message).toContain("1184 or 1.184");
});
