/** Splits an invoice's net by nominal account, job and cost code. Exports and job cost both rest on this. */
import Big from "big.js";
import { exactRules } from "../items/matching/exact-rules";
import { matchItem } from "../items/matching/match-item";
import type { SiteIndex } from "../master-data/parties";
import { apportion, groupBy, isZero, money, sumBy } from "../model/amounts";
import { referenceKey } from "../model/identity";
import type { AgreedLine, AgreedOrder, Decimal } from "../model/types";
import { siteOfLine } from "../orders/line-sites";
import { itemOf, lineAt, type NoteHistory } from "../receipts/note-history";
import { targetsOf } from "./find-targets";
import type { Invoice, InvoiceLine } from "./invoice";
import type { Coding, Cost } from "./invoice-terms";
import { targetsOn } from "./three-way-match";

/** What some invoices' lines lead to. `loadCostSources` reads it. */
export interface CostSources {
  notes: Map<string, NoteHistory>;
  orders: Map<string, AgreedOrder>;
  /** The ids of orders, by `orderKey`. */
  orderIds: Map<string, string>;
  sites: SiteIndex;
}

/** Part of one line. Its account is null where the supplier's or the firm's default applies. */
export interface LineCost extends Cost {
  /** Its place on the invoice, from 1. */
  line: number;
}

type Weighted = { coding: Coding; weight: Big | Decimal };

const OVERHEAD: Coding = { account: null, siteId: null, costCode: null };

export const orderKey = (supplierId: string, number: string): string =>
  `${supplierId}:${referenceKey(number)}`;

export const codingKey = ({ account, siteId, costCode }: Coding): string =>
  JSON.stringify([account, siteId, costCode]);

/** One cost for each coding. */
export function sumCosts(costs: Cost[]): Cost[] {
  return [...groupBy(costs, codingKey).values()].map((group) => {
    const { account, siteId, costCode } = group[0];
    return { account, siteId, costCode, amount: money(sumBy(group, ({ amount }) => amount)) };
  });
}

const codingOf = (siteId: string | null, agreed?: AgreedLine): Coding => ({
  ...OVERHEAD,
  account: agreed?.account ?? null,
  siteId,
});

function codingOnNote(note: NoteHistory, line: number, { orders }: CostSources): Coding {
  const { siteId, orderLine } = lineAt(note, line);
  return codingOf(
    siteId,
    orders.get(note.orderId ?? "")?.lines.find((agreed) => agreed.line === orderLine),
  );
}

/** The goods that a line cleared or, while it clears none, those that it names. */
function onNotes(line: InvoiceLine, sources: CostSources): Weighted[] {
  if (line.cleared.length > 0)
    return line.cleared.map((share) => ({
      coding: codingOnNote(sources.notes.get(share.noteId)!, share.line, sources),
      weight: new Big(share.quantity).abs(),
    }));
  const notes = line.noteIds.map((id) => sources.notes.get(id)!);
  const named = targetsOf(line, notes.flatMap(targetsOn)).map((target) => ({
    coding: codingOnNote(target.note, target.line, sources),
    weight: new Big(target.terms.receivedQuantity).abs(),
  }));
  return named.length > 0 ? named : notes.map(({ siteId }) => ({ coding: codingOf(siteId), weight: "1" }));
}

function onOrder({ supplierId }: Invoice, line: InvoiceLine, { orders, orderIds }: CostSources): Weighted[] {
  const order = line.orderNumber && orders.get(orderIds.get(orderKey(supplierId, line.orderNumber)) ?? "");
  if (!order) return [];
  const [agreed] = matchItem(
    line,
    order.lines,
    exactRules((each: AgreedLine) => [itemOf(each)!]),
  );
  return [{ coding: codingOf(agreed ? siteOfLine(order, agreed) : order.siteId, agreed), weight: "1" }];
}

function onNamedJob({ jobReference }: InvoiceLine, { sites }: CostSources): Weighted[] {
  const [site, another] = jobReference ? sites.findByName(jobReference) : [];
  return site && !another ? [{ coding: codingOf(site.id), weight: "1" }] : [];
}

/** Where a line belongs, by the best evidence that it has. Empty where it has none. */
function destinationsOf(invoice: Invoice, line: InvoiceLine, sources: CostSources): Weighted[] {
  if (line.coding) return [{ coding: line.coding, weight: "1" }];
  const found = [onNotes(line, sources), onOrder(invoice, line, sources), onNamedJob(line, sources)];
  return found.find((destinations) => destinations.length > 0) ?? [];
}

function spread(amount: Decimal, line: number, destinations: Weighted[]): LineCost[] {
  const amounts = apportion(
    amount,
    destinations.map(({ weight }) => weight),
  );
  return destinations.map(({ coding }, at) => ({ ...coding, line, amount: money(amounts[at]!) }));
}

/**
 * Each line's parts add up to its amount, to the penny. A line that names nothing, such as a difference in the
 * total, is spread over the others.
 */
export function splitCosts(invoice: Invoice, sources: CostSources): LineCost[] {
  const own = invoice.lines.map((line, at) =>
    spread(line.amount, at + 1, destinationsOf(invoice, line, sources)),
  );
  const others = sumCosts(own.flat())
    .filter(({ amount }) => !isZero(amount))
    .map(({ amount, ...coding }) => ({ coding, weight: new Big(amount).abs() }));
  const elsewhere = others.length > 0 ? others : [{ coding: OVERHEAD, weight: "1" }];
  return own.flatMap((costs, at) =>
    costs.length > 0 ? costs : spread(invoice.lines[at]!.amount, at + 1, elsewhere),
  );
}
