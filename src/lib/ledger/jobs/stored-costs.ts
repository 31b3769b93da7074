/**
 * Each revision of a note, an order or an invoice has its part in job cost in a short column, as JSON lists. The
 * views of migrations/schema/job-costs.ts join a job's columns into one row. A record whose column is empty, as all
 * of format 11 are, is read whole instead.
 */
import { hasExtraCosts, type Invoice } from "../invoices/invoice";
import type { ExtraCost } from "../invoices/invoice-terms";
import { groupBy } from "../model/amounts";
import { OVERHEADS, type AgreedOrder, type Day, type Decimal } from "../model/types";
import type { NoteHistory } from "../receipts/note-history";
import { costsOfInvoice, costsOfNote, jobOrderOf, type JobCost, type JobOrder } from "./job-cost";

type Code = string | null;

export type StoredNote = [
  id: string,
  supplierId: string,
  orderId: string | null,
  currency: string,
  days: [
    day: Day,
    lines: [
      line: number,
      orderLine: number | null,
      cost: number,
      invoiced: number,
      costCode?: Code,
      isUnordered?: boolean,
      isUnpriced?: boolean,
    ][],
  ][],
];

/** A hire grows by the day, and a note for several jobs is in no one job's row, so neither has the column. */
export function noteCostsColumn(note: NoteHistory): string {
  if (note.lines.some(({ hire, siteId }) => hire || siteId !== note.siteId)) return "";
  // Only a cost needs its day, for the chart.
  const byDay = groupBy(costsOfNote(note), ({ cost, day }) => (cost ? day : note.entries[0].ledgerDate));
  const days = [...byDay].map(([day, costs]): StoredNote[4][number] => [
    day,
    [...groupBy(costs, ({ line }) => String(line)).values()].map((own) => {
      const { line, orderLine, costCode, isUnordered } = own[0];
      const total = (figure: "cost" | "invoiced"): number => own.reduce((sum, each) => sum + each[figure], 0);
      const figures = [line, orderLine, total("cost"), total("invoiced")] as const;
      const isUnpriced = own.some((each) => each.isUnpriced);
      return costCode || isUnordered || isUnpriced
        ? [...figures, costCode, isUnordered, isUnpriced]
        : [...figures];
    }),
  ]);
  return JSON.stringify([note.id, note.supplierId, note.orderId, note.currency, days] satisfies StoredNote);
}

export function unpackNotes(notes: StoredNote[], siteId: string | null): JobCost[] {
  const costs: JobCost[] = [];
  for (const [id, supplierId, orderId, currency, days] of notes)
    for (const [day, lines] of days)
      for (const [
        line,
        orderLine,
        cost,
        invoiced,
        costCode = null,
        isUnordered = false,
        isUnpriced = false,
      ] of lines)
        costs.push({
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
        });
  return costs;
}

type OrderTerms = [
  id: string,
  supplierId: string,
  currency: string,
  lines: [line: number, costCode: Code, expected: Decimal | null, prices: [Day | null, Decimal | null][]][],
];

/** The view puts an order's balances beside its column. */
export type StoredOrder = [terms: OrderTerms, received: JobOrder["received"]];

export function orderCostsColumn(order: AgreedOrder): string {
  const { id, supplierId, currency, lines } = jobOrderOf(order);
  if (lines.some(({ siteId }) => siteId !== order.siteId)) return "";
  const packed = lines.map(({ line, costCode, expected, prices }): OrderTerms[3][number] => [
    line,
    costCode,
    expected,
    prices.map(({ from, unitPrice }) => [from, unitPrice]),
  ]);
  return JSON.stringify([id, supplierId, currency, packed] satisfies OrderTerms);
}

export function unpackOrders(orders: StoredOrder[], siteId: string | null): JobOrder[] {
  return orders.map(([[id, supplierId, currency, packed], received]) => {
    const lines = packed.map(([line, costCode, expected, dated]) => {
      const prices = dated.map(([from, unitPrice]) => ({ from, unitPrice }));
      return { line, siteId, costCode, expected, prices };
    });
    return { id, supplierId, currency, date: null, lines, received };
  });
}

export type StoredInvoice = [id: string, supplierId: string, currency: string, extraCosts: ExtraCost[]];

/** The `jobIds` of an invoice that has no variance and no charge. */
export const NO_JOBS = "-";

export function invoiceCostColumns(invoice: Invoice): { jobIds: string; jobCosts: string } {
  if (!hasExtraCosts(invoice)) return { jobIds: NO_JOBS, jobCosts: "" };
  const { id, supplierId, currency, extraCosts } = invoice;
  if (!extraCosts) return { jobIds: "", jobCosts: "" };
  return {
    jobIds: [...new Set(extraCosts.map(({ siteId }) => siteId ?? OVERHEADS))].sort().join(),
    jobCosts: JSON.stringify([id, supplierId, currency, extraCosts] satisfies StoredInvoice),
  };
}

export const unpackInvoices = (invoices: StoredInvoice[]): JobCost[] =>
  invoices.flatMap(([id, supplierId, currency, extraCosts]) =>
    costsOfInvoice({ id, supplierId, currency }, extraCosts),
  );
