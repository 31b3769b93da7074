import { isZero, sumBy } from "../model/amounts";
import type { NoteHistory } from "../receipts/note-history";

/** What must hold of goods that came with no order. check-ledger.ts compares their prices with their invoices. */
export function* unorderedBreaches({ orderId, lines, entries }: NoteHistory): Generator<string> {
  const pricings = entries.filter(({ kind }) => kind === "invoice_price").flatMap((entry) => entry.movements);
  for (const [at, { kind, orderLine, siteId }] of lines.entries()) {
    const priced = sumBy(pricings, ({ line, amount }) => (line === at + 1 ? amount : "0"));
    if (kind !== "unordered") {
      if (!isZero(priced)) yield `line ${at + 1} has its own price, and an invoice has changed its cost`;
    } else if (orderId || orderLine !== null) yield `line ${at + 1} came with no order, and is on one`;
    else if (!siteId) yield `line ${at + 1} came with no order, and is on no job`;
  }
}
