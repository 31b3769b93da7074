/** Gives a value to a line that was filed without one, and corrects prices. */
import Big from "big.js";
import { z } from "zod";
import { counted } from "@/lib/counted";
import { notFound } from "@/lib/errors";
import { where, type Actor, type Store } from "@/lib/store";
import { matchAndSave } from "../invoices/holds";
import { toOrderUnit } from "../items/units";
import { isZero, money, sumBy } from "../model/amounts";
import { latest, ledgerDay, today } from "../model/days";
import { invalid, isCurrency, orNone, parseInput, refuseOtherSigns } from "../model/inputs";
import type { Day, Decimal, Order, OrderLine } from "../model/types";
import { getOrder } from "../orders/edit-order";
import { sitesOfOrder } from "../orders/line-sites";
import { addToBalances, agreedPart } from "../orders/load-orders";
import { isHire, priceOn } from "../orders/prices";
import {
  awaitsPrice,
  entriesOn,
  firstMoveOf,
  itemOf,
  openQuantity,
  type NoteHistory,
  type NoteHistoryLine,
} from "../receipts/note-history";
import { changeLedger, type Alongside } from "../storage/change";
import { ORDERS } from "../storage/tables";
import { confirmPriceDates } from "../model/date-rule";
import { UnitOfWork } from "../storage/unit-of-work";
import {
  chosenLine,
  correctNote,
  correctionSchema,
  inLineUnit,
  linePosition,
  type CorrectionContext,
} from "./correct-note";
import * as field from "../model/inputs";

/** An order line, which brings its price; or a price alone, which makes the line an extra. */
export const valuationSchema = z.object({
  orderLine: z.number().int().nullish(),
  unitPrice: orNone(field.price),
  /** The order's opening balances left it out, though it was delivered by their day. */
  notYetCounted: z.boolean().optional(),
});

export const valueLineSchema = correctionSchema.extend({
  ...valuationSchema.shape,
  line: linePosition,
  /** In the order line's unit, where the printed quantity does not convert. */
  quantity: orNone(field.positive),
  /** For a note with no order. */
  currency: orNone(field.currency),
});

export const repriceSchema = z.object({
  confirmed: field.confirmed,
  orderId: field.id,
  orderLine: z.number().int(),
  unitPrice: field.price.refine((price) => !isZero(price), "Enter more than zero."),
  /** The right price holds from this day, or from the start, until the line's next dated price. */
  from: orNone(field.day),
  reason: field.reason,
});

/** The ledger date of a line's last movement. A new price must not count from before it. */
const lastMoved = (note: NoteHistory, line: number): Day =>
  latest(note.date, ...entriesOn(note, line).map((entry) => entry.ledgerDate));

/** A note that has a valued order line was left out of the opening balances, whatever its date. */
export function isInOpening(note: Pick<NoteHistory, "date" | "lines">, order: Order | null): boolean {
  return note.date <= (order?.openingDay ?? "") && !note.lines.some(({ kind }) => kind === "ordered");
}

/** The kind that a posting would give a line matched to this order line. */
function kindOn(
  { note, order }: CorrectionContext,
  agreed: OrderLine,
  notYetCounted = false,
): NoteHistoryLine["kind"] {
  if (isHire(agreed)) return "hire";
  return isInOpening(note, order) && !notYetCounted ? "already_counted" : "ordered";
}

/** What was turned away, in the order line's unit: by conversion, or else in proportion to what was kept. */
function rejectedOn(line: NoteHistoryLine, agreed: OrderLine, received: Big): Decimal {
  const { printedQuantity, rejectedQuantity, unit } = line;
  const kept = new Big(printedQuantity).minus(rejectedQuantity);
  const converted = toOrderUnit(rejectedQuantity, unit, agreed);
  return converted ?? (isZero(kept) ? "0" : received.times(rejectedQuantity).div(kept).round(6).toFixed());
}

export function valueLine(
  context: CorrectionContext,
  kind: "match" | "correction",
  line: number,
  valuation: z.output<typeof valuationSchema> & { quantity?: Decimal | null },
): void {
  const { work, note, order, heading } = context;
  const { orderLine, unitPrice: typed, quantity, notYetCounted } = valuation;
  const before = chosenLine(note, line);
  const agreed = order?.lines.find((each) => each.line === orderLine);
  if (orderLine && !agreed) throw invalid("orderLine", `The note's order has no line ${orderLine}.`);
  const terms: Partial<NoteHistoryLine> = agreed
    ? {
        kind: kindOn(context, agreed, notYetCounted),
        orderLine: agreed.line,
        item: itemOf(agreed),
        siteId: firstMoveOf(note, line) ? before.siteId : (agreed.siteId ?? order?.siteId ?? before.siteId),
      }
    : { kind: "extra" };
  // A note that was posted to another job than its order's stays there.
  if (order && before.siteId && !sitesOfOrder(order).includes(before.siteId)) terms.siteId = before.siteId;
  const enter = (received: Big, unitPrice: Decimal | null): void => {
    const rejectedQuantity = agreed ? rejectedOn(before, agreed, received) : before.rejectedQuantity;
    const details = { ...heading, kind, notBefore: lastMoved(note, line) };
    work.addMovement(note, details, line, received, { ...terms, unitPrice, rejectedQuantity });
  };
  if (terms.kind === "hire" || terms.kind === "already_counted") return enter(new Big(0), null);

  const unitPrice = [agreed && priceOn(agreed, note.date), typed].find((price) => price && !isZero(price));
  if (!unitPrice) throw invalid("unitPrice", "Give a price, or an order line that has one.");
  if (!isCurrency(note.currency)) throw invalid("currency", "A note with no order needs a currency.");
  const kept = {
    quantity: new Big(before.printedQuantity).minus(before.rejectedQuantity).toFixed(),
    unit: before.unit,
  };
  enter(quantity ? new Big(quantity) : inLineUnit(order, { ...before, ...terms }, kept), unitPrice);
}

/** Matches or prices a line that was posted as unmatched, or sets the price of one that is not yet billed. */
export async function valueNoteLine(
  store: Store,
  actor: Actor,
  input: z.input<typeof valueLineSchema>,
  alongside?: Alongside,
): Promise<void> {
  const { line, orderLine, unitPrice, quantity, notYetCounted, currency, ...correction } = parseInput(
    valueLineSchema,
    input,
  );
  await correctNote(store, actor, "match", { ...correction, alongside }, (context) => {
    const { work, note, heading } = context;
    const { kind } = chosenLine(note, line);
    if (kind === "hire" || kind === "already_counted")
      throw invalid(
        "line",
        "This line cannot be priced here. Hire is priced under Hire, and deliveries in the opening balances do not accrue.",
      );
    if (kind === "unmatched" ? !awaitsPrice(note, line) : isZero(openQuantity(note, line)))
      throw invalid("line", `Line ${line} is billed already.`);
    if (currency && !isCurrency(note.currency)) note.currency = currency;
    if (isCurrency(note.currency)) refuseOtherSigns(input, note.currency);
    if (kind === "unmatched")
      return valueLine(context, "match", line, { orderLine, unitPrice, quantity, notYetCounted });

    if (!unitPrice || orderLine)
      throw invalid("unitPrice", `Line ${line} is matched already. Give only a price.`);
    const details = { ...heading, kind: "price", notBefore: lastMoved(note, line) } as const;
    work.addMovement(note, details, line, new Big(0), { unitPrice });
  });
}

/** Mends an order line's price, and every receipt at that price that is not yet billed. Says how many. */
export function repriceReceipts(
  store: Store,
  actor: Actor,
  input: z.input<typeof repriceSchema>,
): Promise<{ lines: number; amount: Decimal }> {
  return changeLedger(store, actor, async (change) => {
    const { orderId, orderLine, unitPrice, from, reason, confirmed } = parseInput(repriceSchema, input);
    const stored = await getOrder(store, orderId);
    refuseOtherSigns(input, stored.currency);
    const order = agreedPart(stored);
    const agreed = order.lines.find(({ line }) => line === orderLine);
    if (!agreed) throw notFound("order line");
    const earlier = agreed.prices.filter((price) => (price.from ?? "") < (from ?? ""));
    const later = agreed.prices.filter((price) => (price.from ?? "") > (from ?? ""));
    confirmPriceDates(agreed.prices, [{ from, unitPrice }], confirmed);
    agreed.prices = [...earlier, { from, unitPrice }, ...later];

    const work = new UnitOfWork(change);
    const open = await work.notes.where(where`orderId = ${orderId} && settledOn = ""`);
    const inPeriod = open.filter(({ date }) => date >= (from ?? "") && (!later[0] || date < later[0].from!));
    const mended = inPeriod.flatMap((note) =>
      note.lines.flatMap((terms, at) => {
        const wrong =
          terms.kind === "ordered" && terms.orderLine === orderLine && terms.unitPrice !== unitPrice;
        if (!wrong || isZero(openQuantity(note, at + 1))) return [];
        const details = {
          kind: "price",
          date: note.date,
          reason,
          notBefore: lastMoved(note, at + 1),
        } as const;
        return work.addMovement(note, details, at + 1, new Big(0), { unitPrice });
      }),
    );
    change.put(ORDERS, order);
    await matchAndSave(work, [order.supplierId]);

    // A note that posts meanwhile, at the old price, moves the version, and this is built again with it.
    addToBalances(change.tx, stored, []);
    const amount = money(sumBy(mended, (each) => each.amount));
    change.record({
      kind: "price",
      subject: orderId,
      summary: `Corrected the price of line ${orderLine} of ${order.number} to ${unitPrice} on ${counted(mended.length, "delivery", "deliveries")}: ${order.currency} ${amount}`,
      reason,
      overriddenOn:
        mended.map((each) => each.ledgerDate).sort()[0] ??
        ledgerDay(today(), change.masterData.closedThrough),
    });
    return { lines: mended.length, amount };
  });
}
