/** What was ordered, received and billed for each line of an invoice, side by side. */
import Big from "big.js";
import { newId, type Store } from "@/lib/store";
import { daysInUnit } from "../hire/hire";
import { isZero, money, priceText, sumBy } from "../model/amounts";
import type { AgreedOrder, Day, Decimal } from "../model/types";
import { accruedAgainOn, type AccruedAgain } from "../receipts/accrued-again";
import { identityOf, type NoteHistory } from "../receipts/note-history";
import { draftChange, type LedgerChange } from "../storage/change";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";
import { UnitOfWork } from "../storage/unit-of-work";
import { stageInvoice, withCurrentSupplier } from "./add-invoice";
import { awaitedGoods, type AwaitedGoods } from "./awaited-goods";
import { BilledGoods } from "./billed-goods";
import { isPassed, type Hold, type Invoice, type InvoiceLine } from "./invoice";
import type { InvoiceDocument } from "./invoice-document";
import { loadMatchContext } from "./match-context";
import { matchInvoices, suppliersFreedBy } from "./match-invoices";
import { clearedBy, linesOf, toPositionLines, type PositionLine } from "./positions";
import { agreedWorth, allocate, areHires, areUnordered, type MatchTarget } from "./three-way-match";

export interface MatchRow {
  /** Its place on the invoice, from 1. */
  line: number;
  status: InvoiceLine["status"];
  hold: Hold | null;
  /** The posted notes that it bills, each with the lines of it that were found. */
  notes: { id: string; number: string; date: Day; candidateId: string | null; lines: number[] }[];
  /** The order's unit, which the three quantities below are in. The invoice's own where no goods were found. */
  unit: string | null;
  /** Null where it found no line of an order. A call-off has no quantity. `unitPrice` is given while no note has come. */
  ordered: {
    orderId: string;
    number: string;
    line: number;
    quantity: Decimal | null;
    unitPrice?: Decimal;
  } | null;
  /** Null where it found no line of a note. `unitPrice` is the agreed one. */
  received: {
    description: string;
    quantity: Decimal;
    /** What other lines have billed of that, or a person has cleared. */
    billedElsewhere: Decimal;
    unitPrice: Decimal | null;
    currency: string;
  } | null;
  /** The unit of the line's own quantity. A line that names none, as no imported one does, counts in that of its goods. */
  lineUnit: string | null;
  billed: { quantity: Decimal; unitPrice: Decimal; amount: Decimal };
  /** What the received goods that it may clear are worth at the agreed price. */
  agreed: Decimal;
  /** The billed amount, less the agreed one. */
  difference: Decimal;
  /** For a credit, the goods that it has put back in the accrual. */
  accruedAgain: AccruedAgain[];
}

const PRICE_DECIMALS = 6;

function orderedOf({ note, terms }: MatchTarget, orders: AgreedOrder[]): MatchRow["ordered"] {
  const order = orders.find(({ id }) => id === note.orderId);
  const found = order?.lines.find(({ line }) => line === terms.orderLine);
  if (!order || !found) return null;
  const quantity =
    terms.hire && found.ordered
      ? new Big(found.ordered).times(daysInUnit(terms.hire, terms.hire.per)).toFixed()
      : found.ordered;
  return { orderId: order.id, number: order.number, line: found.line, quantity };
}

const awaitedOrderLine = ({ order, item, unitPrice }: AwaitedGoods): MatchRow["ordered"] => ({
  ...{ orderId: order.id, number: order.number },
  ...{ line: item.line, quantity: item.ordered, unitPrice },
});

export function matchRow(each: PositionLine, orders: AgreedOrder[]): MatchRow {
  const { line, place, notes, claim } = each;
  const isHire = areHires(each.targets);
  const targets = isHire
    ? new BilledGoods(new Map([[each, each.day]])).roomFor([each]).targets
    : each.targets;
  const [first] = targets;
  const openToIt = (target: MatchTarget): Big =>
    isHire
      ? target.open
      : sumBy(
          line.cleared.filter((share) => share.noteId === target.note.id && share.line === target.line),
          ({ quantity }) => quantity,
        ).plus(target.open);
  const received = sumBy(targets, ({ terms }) => terms.receivedQuantity);
  const inCurrency = targets.filter(({ note }) => note.currency === claim.currency);
  const awaited = awaitedGoods(each, orders);
  // Goods that came with no order and no price are worth what their invoice says.
  const givesPrice = areUnordered(targets) && targets.every(({ terms }) => isZero(terms.unitPrice ?? "0"));
  const agreed = isPassed(line)
    ? sumBy<{ amount: Decimal }>(givesPrice || line.isRefund ? [line] : line.cleared, ({ amount }) => amount)
    : isHire && line.overbilled
      ? new Big(line.amount).minus(line.overbilled)
      : agreedWorth(allocate(claim, inCurrency, openToIt));
  // Of hire, what was out in the line's period and that it cannot have.
  const usable =
    isHire && line.hold?.reason === "billed_twice"
      ? agreed.div(first!.terms.unitPrice!).round(2)
      : sumBy(targets, openToIt);
  const isConverted = !isZero(claim.quantity) && !line.unbilled && !claim.quantity.eq(line.quantity);
  const goodsUnit = first?.terms.item?.unit ?? first?.terms.unit ?? awaited?.item.unit;
  const countsGoods = !isHire && !isConverted && !line.isDifference;
  return {
    line: place,
    status: line.status,
    hold: awaited?.hold ?? line.hold,
    notes: notes.map(({ id, number, date, candidateId }) => ({
      ...{ id, number, date, candidateId },
      lines: targets.filter(({ note }) => note.id === id).map((target) => target.line),
    })),
    unit: isHire ? "day" : (goodsUnit ?? line.unit ?? null),
    lineUnit: line.unit ?? ((countsGoods && goodsUnit) || null),
    ordered: first ? orderedOf(first, orders) : awaited && awaitedOrderLine(awaited),
    received: first
      ? {
          description: first.terms.item?.description ?? first.terms.description,
          quantity: received.toFixed(),
          billedElsewhere: received.minus(usable).toFixed(),
          unitPrice: first.terms.unitPrice,
          currency: first.note.currency,
        }
      : null,
    billed: {
      quantity: isConverted ? claim.quantity.toFixed() : line.quantity,
      unitPrice: isConverted
        ? priceText(claim.worth.div(claim.quantity).round(PRICE_DECIMALS))
        : line.unitPrice,
      amount: line.amount,
    },
    agreed: money(agreed),
    difference: money(new Big(line.amount).minus(money(agreed))),
    accruedAgain: clearedBy(each).flatMap(({ target, quantity }) =>
      quantity.lt(0) ? (accruedAgainOn(target.note, target.line) ?? []) : [],
    ),
  };
}

async function rowsOn(change: LedgerChange, invoice: Invoice, notes: NoteHistory[]): Promise<MatchRow[]> {
  const context = await loadMatchContext(change, linesOf(invoice), notes);
  return toPositionLines(
    linesOf(invoice),
    new Map(notes.map((note) => [identityOf(note), note])),
    undefined,
    context,
  )
    .map((each) => matchRow(each, context.ordersOf(invoice, each.line, each.notes)))
    .sort((a, b) => a.line - b.line);
}

const noteIdsOf = ({ lines }: Invoice): string[] => lines.flatMap((line) => line.noteIds);

/** A row for each line of an entered invoice. */
export async function matchRows(store: Store, invoice: Invoice): Promise<MatchRow[]> {
  return rowsOn(
    await draftChange(store, null),
    invoice,
    bodiesOf(await store.allAmong(NOTE_HISTORIES, "id", noteIdsOf(invoice))),
  );
}

/** How a document would be matched if it were entered now. It writes nothing, and does not look for a repeat. */
export async function previewInvoice(
  store: Store,
  document: InvoiceDocument,
): Promise<{ invoice: Invoice; rows: MatchRow[] }> {
  const work = new UnitOfWork(await draftChange(store, null));
  const invoice = await stageInvoice(work, withCurrentSupplier(work.change, document), newId());
  await matchInvoices(work, await suppliersFreedBy(work, invoice));
  return { invoice, rows: await rowsOn(work.change, invoice, await work.notes.getAll(noteIdsOf(invoice))) };
}
