/** Hires and their notes, with no store. */
import { STANDARD_TERMS } from "@/lib/ledger/hire/calendar";
import { startHistory } from "@/lib/ledger/receipts/note-history";

/** One dumper at 215 a week from Monday 16 November 2026. An off-hire is `[day, items]`. */
export function hireOf({ rate = "215", returns = [], terms = {}, ...more } = {}) {
  return {
    ...{ per: "week", from: "2026-11-16", items: "1", fixedThrough: null },
    prices: [{ from: null, unitPrice: rate }],
    terms: { ...STANDARD_TERMS, ...terms },
    returns: returns.map(([day, items = "1"]) => ({ day, items, paper: null })),
    ...more,
  };
}

export function onHireNote(hire, { number = "OH1", code = null, description = "Dumper" } = {}) {
  const nothing = { unit: null, receivedQuantity: "0", rejectedQuantity: "0", unitPrice: null };
  const line = {
    ...nothing,
    kind: "hire",
    code,
    description,
    printedQuantity: hire.items,
    orderLine: 1,
    hire,
  };
  const date = hire.from;
  const receipt = {
    supplierId: "s",
    number,
    date,
    orderId: "o",
    siteId: null,
    currency: "GBP",
    lines: [line],
  };
  const heading = { kind: "receipt", changeId: "c", date, ledgerDate: date, late: false, by: null };
  const order = { number: "P1", siteId: null, lines: [] };
  return startHistory({ id: number, candidateId: null }, receipt, order, heading);
}
