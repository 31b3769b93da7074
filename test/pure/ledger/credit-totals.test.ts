import { expect, test } from "vitest";
import { creditTotals } from "@/app/(office)/(books)/invoices/[id]/credit-totals";

const line = (quantity, unitPrice, amount = "") => ({ quantity, unitPrice, amount });
const LINES = [line("3", "0.425"), line("", "9.00"), line("", "9.00", "£10")];
const totalsOf = (band, lines = LINES, isReverseCharge = false) =>
  creditTotals({ lines, vat: { bands: [{ rate: "", net: "", tax: "", ...band }], isReverseCharge } });

test("a credit note's VAT follows from its rate, unless an amount is typed or a figure is unclear", () => {
  expect(totalsOf({ rate: "20" })).toMatchObject({
    net: "11.28",
    gross: "13.54",
    vat: { bands: [{ tax: "2.26" }] },
  });
  expect(totalsOf({ rate: "20", tax: "2.25" })).toMatchObject({
    gross: "13.53",
    vat: { bands: [{ tax: "2.25" }] },
  });
  for (const { vat, gross } of [
    totalsOf({}),
    totalsOf({ rate: "20" }, LINES, true),
    totalsOf({ rate: "20" }, [line("1,000", "2")]),
  ])
    expect([vat.bands[0].tax, gross]).toEqual(["", undefined]);
});
