/**
 * What notes, invoices and orders each add to a job. Amounts here are whole pennies.
 *
 * A note's cost less what is invoiced of it is always its accrual. So a write-off lowers the cost.
 */
import Big from "big.js";
import type { Invoice } from "../invoices/invoice";
import type { ExtraCost } from "../invoices/invoice-terms";
import { isZero, toPennies } from "../model/amounts";
import { orderDateOf } from "../model/date-rule";
import type { AgreedOrder, CostOrigin, Day, Decimal, OrderLine, Placement } from "../model/types";
import { siteOfLine } from "../orders/line-sites";
import { awaitsPrice, type Movement, type NoteEntry, type NoteHistory } from "../receipts/note-history";

export interface JobCost extends CostOrigin {
  source: "note" | "invoice";
  /** The note's or the invoice's, and its line there. */
  id: string;
  line: number;
  supplierId: string;
  currency: string;
  day: Day;
  cost: number;
  invoiced: number;
  /** It came with no order, so what is not invoiced of it is an estimate. */
  isUnordered: boolean;
  /** It stands for a line that has no price yet, and so is in no figure. */
  isUnpriced: boolean;
}

/** Gives a function that takes a note's movements in their order, and says what each adds to the invoiced amount. */
export function invoicedCounter(): (entry: NoteEntry, movement: Movement) => number {
  const cleared = new Map<string, { quantity: Big; pennies: number }>();
  return ({ kind, invoice }, { line, quantity, amount, revalued = "0" }) => {
    if (kind !== "invoice" && kind !== "invoiced_elsewhere") return 0;
    // An invoice's price for goods with no order clears no quantity, and is undone at its own amount.
    if (isZero(quantity)) return -toPennies(amount);
    const key = `${invoice?.id}/${line}`;
    const before = cleared.get(key) ?? { quantity: new Big(0), pennies: 0 };
    const left = before.quantity.plus(quantity);
    // Once all of a clearing is undone nothing is invoiced, at whatever price the goods came back.
    const pennies = left.eq(0) ? 0 : before.pennies + toPennies(revalued) - toPennies(amount);
    cleared.set(key, { quantity: left, pennies });
    return pennies - before.pennies;
  };
}

/** A cost for each movement that is worth anything and for each unpriced line, on the job that the line has now. */
export function costsOfNote(note: NoteHistory): JobCost[] {
  const { id, supplierId, orderId, currency, lines, entries } = note;
  function costOf(line: number, day: Day, cost: number, invoiced: number, isUnpriced = false): JobCost {
    const { kind, siteId, orderLine, costCode = null } = lines[line - 1]!;
    const isUnordered = kind === "unordered";
    return {
      source: "note",
      id,
      line,
      supplierId,
      currency,
      siteId,
      costCode,
      orderId,
      orderLine,
      day,
      cost,
      invoiced,
      isUnordered,
      isUnpriced,
    };
  }
  const invoicedBy = invoicedCounter();
  const moved = entries.flatMap((entry) =>
    entry.movements.flatMap((movement) => {
      const invoiced = invoicedBy(entry, movement);
      const cost = toPennies(movement.amount) + invoiced;
      return cost || invoiced ? costOf(movement.line, entry.ledgerDate, cost, invoiced) : [];
    }),
  );
  const unpriced = lines.flatMap((_, at) =>
    awaitsPrice(note, at + 1) ? costOf(at + 1, entries[0].ledgerDate, 0, 0, true) : [],
  );
  return [...moved, ...unpriced];
}

export function costsOfInvoice(
  { id, supplierId, currency }: Pick<Invoice, "id" | "supplierId" | "currency">,
  extraCosts: ExtraCost[],
): JobCost[] {
  return extraCosts.map(({ amount, ...origin }) => {
    const cost = toPennies(amount);
    return {
      source: "invoice",
      id,
      supplierId,
      currency,
      ...origin,
      cost,
      invoiced: cost,
      isUnordered: false,
      isUnpriced: false,
    };
  });
}

export interface JobOrderLine extends Placement, Pick<OrderLine, "line" | "prices"> {
  /** What is ordered beyond its opening balance. Null on a call-off and on a closed line, which commit nothing. */
  expected: Decimal | null;
}

/** As much of an order as job cost needs. */
export interface JobOrder extends Pick<AgreedOrder, "id" | "supplierId" | "currency"> {
  date: Day | null;
  lines: JobOrderLine[];
  /** What its notes have delivered, by line. */
  received: Record<number, Decimal> | null;
}

export function jobOrderOf(order: AgreedOrder, received: JobOrder["received"] = null): JobOrder {
  const { id, supplierId, currency } = order;
  const lines = order.lines.map((agreed) => ({
    line: agreed.line,
    siteId: siteOfLine(order, agreed),
    costCode: agreed.costCode ?? null,
    expected:
      agreed.closed || agreed.ordered === null
        ? null
        : new Big(agreed.ordered).minus(agreed.opening).toFixed(),
    prices: agreed.prices,
  }));
  return { id, supplierId, currency, date: orderDateOf(order), lines, received };
}
