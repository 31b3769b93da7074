/** Splits an invoice's net by nominal account, job and cost code. Exports and job cost both rest on this. */
import Big from "big.js";
import { exactRules } from "../items/matching/exact-rules";
import { matchItem } from "../items/matching/match-item";
import { amountOf, apportion, groupBy, isZero, money, sumBy } from "../model/amounts";
import type { AgreedLine, AgreedOrder, CostOrigin, Decimal, Site } from "../model/types";
import { siteOfLine } from "../orders/line-sites";
import { priceOn } from "../orders/prices";
import { quotedOrders, type OrderHeadings } from "../orders/quoted-orders";
import { itemOf, lineAt, type NoteHistory } from "../receipts/note-history";
import { orderedCarriage } from "./carriage";
import { targetsOf } from "./find-targets";
import type { Invoice, InvoiceLine } from "./invoice";
import type { Coding, Cost } from "./invoice-terms";
import { quotedJob } from "./quoted-job";
import { targetsOn } from "./three-way-match";

/** What some invoices' lines lead to. `loadCostSources` reads it. */
export interface CostSources {
  notes: Map<string, NoteHistory>;
  orders: Map<string, AgreedOrder>;
  headings: OrderHeadings;
  sites: Site[];
}

/** Part of one line. Its account and its cost code are null where the supplier's or the firm's default applies. */
export interface LineCost extends Cost {
  /** Its place on the invoice, from 1. */
  line: number;
}

type Weighted = { coding: Coding; weight: Big | Decimal };
type Destination = Weighted & { origin: CostOrigin };

const OVERHEAD: Coding = { account: null, siteId: null, costCode: null };

/** A cost goes to an order only where its number names just one. */
export function quotedOrderId(
  headings: OrderHeadings,
  invoice: Invoice,
  line: InvoiceLine,
): string | undefined {
  const [order, another] = quotedOrders(headings, invoice, line);
  return another ? undefined : order?.id;
}

export const codingKey = ({ account, siteId, costCode }: Coding): string =>
  JSON.stringify([account, siteId, costCode]);

/** One cost for each coding. */
export function sumCosts(costs: Cost[]): Cost[] {
  return [...groupBy(costs, codingKey).values()].map((group) => {
    const { account, siteId, costCode } = group[0];
    return { account, siteId, costCode, amount: money(sumBy(group, ({ amount }) => amount)) };
  });
}

/** What `own` leaves out comes from the order line. */
function destination(own: Partial<Coding>, orderId: string | null = null, agreed?: AgreedLine): Destination {
  const { siteId = null, costCode = null, account = agreed?.account ?? null } = own;
  return {
    coding: { account, siteId, costCode: costCode ?? agreed?.costCode ?? null },
    origin: { siteId, costCode, orderId, orderLine: agreed?.line ?? null },
    weight: "1",
  };
}

const drawingOnOrder = (found: Destination): Destination => ({
  ...found,
  origin: { ...found.origin, drawsOnOrder: true },
});

function destinationOnNote(note: NoteHistory, line: number, { orders }: CostSources): Destination {
  const { siteId, costCode, orderLine, kind, unitPrice } = lineAt(note, line);
  const agreed = orders.get(note.orderId ?? "")?.lines.find((each) => each.line === orderLine);
  const found = destination({ siteId, costCode }, note.orderId, agreed);
  return kind === "hire" && !unitPrice ? drawingOnOrder(found) : found;
}

/** The goods that a line cleared or, while it clears none, those that it names. */
function onNotes(line: InvoiceLine, sources: CostSources): Destination[] {
  if (line.cleared.length > 0)
    return line.cleared.map((share) => ({
      ...destinationOnNote(sources.notes.get(share.noteId)!, share.line, sources),
      weight: new Big(share.quantity).abs(),
    }));
  const notes = line.noteIds.map((id) => sources.notes.get(id)!);
  const named = targetsOf(line, notes.flatMap(targetsOn)).map((target) => ({
    ...destinationOnNote(target.note, target.line, sources),
    weight: new Big(target.terms.receivedQuantity).abs(),
  }));
  return named.length > 0 ? named : notes.map(({ siteId }) => destination({ siteId }));
}

function onOrder(invoice: Invoice, line: InvoiceLine, { orders, headings }: CostSources): Destination[] {
  const order = orders.get(quotedOrderId(headings, invoice, line) ?? "");
  if (!order) return [];
  const [agreed] = matchItem(
    line,
    order.lines,
    exactRules((each: AgreedLine) => [itemOf(each)!]),
  );
  return [destination({ siteId: agreed ? siteOfLine(order, agreed) : order.siteId }, order.id, agreed)];
}

function onNamedJob(line: InvoiceLine, sources: CostSources): Destination[] {
  const siteId = quotedJob(sources, line);
  return siteId ? [destination({ siteId })] : [];
}

/** A passed charge goes where it was coded. Carriage is also on the lines that its order has for it, if any. */
function asCoded(invoice: Invoice, line: InvoiceLine, coding: Coding, sources: CostSources): Destination[] {
  const orderIds = new Set([
    ...line.noteIds.map((id) => sources.notes.get(id)?.orderId),
    quotedOrderId(sources.headings, invoice, line),
  ]);
  const orders = [...orderIds].flatMap((id) => sources.orders.get(id ?? "") ?? []);
  const own = { ...coding, account: coding.account ?? undefined };
  const carriage = orderedCarriage(line, invoice.currency, orders).map(({ order, agreed }) => ({
    ...drawingOnOrder(destination(own, order.id, agreed)),
    weight: amountOf(agreed.ordered ?? "1", priceOn(agreed, invoice.date)),
  }));
  return carriage.length > 0 ? carriage : [destination(coding)];
}

/** The site of the order or the job that a line quotes. */
export function quotedSite(invoice: Invoice, line: InvoiceLine, sources: CostSources): string | null {
  const quoted = [...onOrder(invoice, line, sources), ...onNamedJob(line, sources)];
  return quoted.find(({ coding }) => coding.siteId)?.coding.siteId ?? null;
}

/** Where a line belongs, by the best evidence that it has. Empty where it has none. */
function destinationsOf(invoice: Invoice, line: InvoiceLine, sources: CostSources): Destination[] {
  if (line.coding) return asCoded(invoice, line, line.coding, sources);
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

/** Shares out an amount that belongs to one line, in the proportions in which `splitCosts` splits that line. */
export function splitByOrigin(
  invoice: Invoice,
  line: InvoiceLine,
  amount: Big,
  sources: CostSources,
): (CostOrigin & { amount: Decimal })[] {
  const partsOf = (of: InvoiceLine, total: Big): { origin: CostOrigin; weight: Big }[] => {
    const destinations = destinationsOf(invoice, of, sources);
    const weights = apportion(
      total,
      destinations.map(({ weight }) => weight),
    );
    return destinations.map(({ origin }, at) => ({ origin, weight: weights[at]! }));
  };
  const own = partsOf(line, amount);
  const parts =
    own.length > 0 ? own : invoice.lines.flatMap((other) => partsOf(other, new Big(other.amount)));
  const groups = [...groupBy(parts, ({ origin }) => JSON.stringify(origin)).values()];
  if (groups.length === 0) return [{ ...destination(OVERHEAD).origin, amount: money(amount) }];
  const amounts = apportion(
    amount,
    groups.map((group) => sumBy(group, ({ weight }) => weight).abs()),
  );
  return groups.map(([{ origin }], at) => ({ ...origin, amount: money(amounts[at]!) }));
}
