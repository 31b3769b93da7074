/** Matches one invoice line against the notes that it quotes, which carry their orders' prices. */
import type { FullMasterData } from "../master-data/load";
import { billedDays, type BilledDays } from "../hire/billed-days";
import { limitIn } from "../model/limits";
import Big from "big.js";
import { balancesOf, entriesOn, type NoteHistory, type NoteHistoryLine } from "../receipts/note-history";
import { isZero, money, PENNY, priceText, sumBy, upTo } from "../model/amounts";
import { isValued, type Decimal } from "../model/types";
import type { FirmSettings } from "../master-data/settings";
import { sameUnit, toOrderUnit } from "../items/units";
import { isSameCarriage, tripsIn } from "./carriage";
import type { Hold, InvoiceLine } from "./invoice";

/** A line of a note that an invoice line may be for. */
export interface MatchTarget {
  note: NoteHistory;
  line: number;
  terms: NoteHistoryLine;
  open: Big;
  /** The numbers of the invoices that have cleared some of it. */
  billedOn?: string[];
}

export interface Allocation {
  target: MatchTarget;
  quantity: Big;
}

/** A quantity in the order's unit, and its exact worth on the invoice. */
export interface InvoiceClaim {
  quantity: Big;
  worth: Big;
  currency: string;
  /** For hire, whose quantity is in days. */
  period?: BilledDays["period"];
}

const QUANTITY_DECIMALS = 6;
const HALF_PENNY = new Big("0.005");

export const targetKey = ({ note, line }: MatchTarget): string => `${note.id}/${line}`;

export const areHires = (targets: MatchTarget[]): boolean =>
  targets.length > 0 && targets.every(({ terms }) => terms.hire);

/** Whether they all came with no order, and so have no agreed price. */
export const areUnordered = (targets: MatchTarget[]): boolean =>
  targets.length > 0 && targets.every(({ terms }) => terms.kind === "unordered");

export const isOrderedCarriage = (line: InvoiceLine, { terms }: MatchTarget): boolean =>
  terms.kind === "ordered" && !line.isDeduction && isSameCarriage(line, terms.item ?? terms);

export const targetsOn = (note: NoteHistory): MatchTarget[] =>
  [...balancesOf(note)].map(([line, { open }]) => ({ note, line, terms: note.lines[line - 1]!, open }));

/** A line's quantity in the unit of a note's order. One that names no unit and repeats the ticket's figure is in the ticket's. */
function inOrderUnit(
  { quantity, unit: billedIn }: InvoiceLine,
  { note, line, terms }: MatchTarget,
): Big | null {
  const { unit, item, printedQuantity, rejectedQuantity } = terms;
  const orderUnit = item?.unit ?? unit;
  if (!orderUnit || (billedIn && sameUnit(billedIn, orderUnit))) return null;
  const isAsTicket =
    unit &&
    !sameUnit(unit, orderUnit) &&
    (billedIn ? sameUnit(billedIn, unit) : new Big(quantity).abs().eq(printedQuantity));
  const delivered =
    isAsTicket &&
    entriesOn(note, line)
      .flatMap((entry) => entry.movements)
      .find((moved) => moved.line === line && !isZero(moved.quantity));
  if (delivered && !isZero(printedQuantity))
    return new Big(delivered.quantity)
      .plus(rejectedQuantity)
      .times(quantity)
      .div(printedQuantity)
      .round(QUANTITY_DECIMALS);
  const converted = billedIn && toOrderUnit(quantity, billedIn, { unit: orderUnit, conversions: [] });
  return converted ? new Big(converted) : null;
}

/** One amount for carriage may be several trips. More than its own ticket shows is a wrong price instead. */
function asTrips(line: InvoiceLine, targets: MatchTarget[]): Big | null {
  const [first] = targets;
  if (!first || line.quantity !== "1" || !isOrderedCarriage(line, first)) return null;
  const trips = tripsIn(new Big(line.unitPrice), first.terms.unitPrice);
  const received = sumBy(targets, ({ terms }) => terms.receivedQuantity);
  return trips?.gt(0) && (!line.noteNumber || trips.lte(received)) ? trips : null;
}

/** Where the units cannot be related, the figures are taken as they are, and must then agree in price too. */
export function claimOf(line: InvoiceLine, currency: string, targets: MatchTarget[]): InvoiceClaim {
  const quantity = new Big(line.quantity);
  if (areHires(targets)) {
    const { days, period } = billedDays(
      line,
      targets.map(({ terms }) => terms.hire!),
    );
    return { quantity: days.times(quantity.s), worth: quantity.times(line.unitPrice), currency, period };
  }
  const converted =
    asTrips(line, targets) ?? targets.map((target) => inOrderUnit(line, target)).find(Boolean);
  return { quantity: converted ?? quantity, worth: quantity.times(line.unitPrice), currency };
}

/** A supplier may round a line's net the other way. */
export function isRounding({ quantity, worth }: InvoiceClaim, expected: Big): boolean {
  const isNear = (billed: Big): boolean =>
    [PENNY, quantity.abs().times(HALF_PENNY)].every((most) => billed.minus(expected).abs().lte(most));
  return money(worth) === money(expected) || isNear(worth) || isNear(new Big(money(worth)));
}

export const isAtAgreedPrice = (claim: InvoiceClaim, { terms }: MatchTarget): boolean =>
  !!terms.unitPrice && isRounding(claim, claim.quantity.times(terms.unitPrice));

/** Spreads a quantity over what each target has room for: exact fits first, then in the notes' order. */
export function allocate(
  claim: InvoiceClaim,
  targets: MatchTarget[],
  roomOf: (target: MatchTarget) => Big,
): Allocation[] {
  const fit = ({ open, terms }: MatchTarget): number =>
    Number(claim.quantity.times(terms.unitPrice ?? 0).eq(claim.worth)) * 4 +
    Number(open.eq(claim.quantity)) * 2 +
    Number(open.times(claim.quantity).gt(0));
  let left = claim.quantity;
  return targets
    .toSorted((a, b) => fit(b) - fit(a))
    .flatMap((target) => {
      const quantity = upTo(left, roomOf(target));
      left = left.minus(quantity);
      return isZero(quantity) ? [] : [{ target, quantity }];
    });
}

export const receivedOf = ({ terms }: MatchTarget): Big => new Big(terms.receivedQuantity);

export const billedOf = (target: MatchTarget): Big => receivedOf(target).minus(target.open);

/** What a bill comes to beyond the agreed worth of the goods that it could clear. */
export function excessOf(claim: InvoiceClaim, amount: Big, targets: MatchTarget[]): Big {
  const alike = targets.filter(({ note }) => note.currency === claim.currency);
  return amount.minus(money(agreedWorth(allocateRoom(claim, alike))));
}

export function isTolerated(difference: Big, base: Big, percent: Decimal, cap: Decimal | null): boolean {
  return (
    difference.abs().times(100).lte(base.abs().times(percent)) && (cap === null || difference.abs().lte(cap))
  );
}

function quantityHold(claim: InvoiceClaim, targets: MatchTarget[], room: Big): Hold {
  const { terms } = targets[0]!;
  const unit = terms.item?.unit ?? terms.unit;
  const some = (quantity: Big): string => [quantity.abs().toFixed(), unit].filter(Boolean).join(" ");
  const named = `Note ${[...new Set(targets.map((target) => target.note.number))].join(", ")}`;
  const [received, billed] = [
    sumBy(targets, ({ terms }) => terms.receivedQuantity),
    sumBy(targets, billedOf),
  ];

  if (claim.quantity.lt(0))
    return {
      reason: "quantity",
      message: `${some(claim.quantity)} is credited, and ${some(billed)} was billed.`,
    };
  if (isZero(room) && billed.gt(0)) {
    const invoices = new Set(targets.flatMap(({ billedOn = [] }) => billedOn));
    const where = invoices.size > 0 ? `billed already, on ${[...invoices].join(", ")}` : "cleared already";
    return { reason: "billed_twice", message: `${named} was ${where}.` };
  }
  if (!isValued(terms))
    return {
      reason: "quantity",
      message: `${named} has this line at no value, so there is nothing to match it to.`,
    };
  const earlier = billed.gt(0) ? `, of which ${some(billed)} was billed before` : "";
  return {
    reason: "quantity",
    message: `${some(claim.quantity)} is billed, and ${some(received)} was received${earlier}.`,
  };
}

export type Tolerances = Pick<
  FirmSettings,
  "pricePercent" | "priceCap" | "quantityPercent" | "quantityCap" | "unorderedPricePercent"
>;

/** The firm's tolerances, with their caps in an invoice's currency. */
export function tolerancesIn(currency: string, { settings, rules }: FullMasterData): Tolerances {
  const { pricePercent, priceCap, quantityPercent, quantityCap, unorderedPricePercent } = settings;
  return {
    unorderedPricePercent,
    pricePercent,
    priceCap: limitIn(currency, priceCap, rules),
    quantityPercent,
    quantityCap: limitIn(currency, quantityCap, rules),
  };
}

/** Spreads a claim over what is unbilled. A credit gives back what was billed, returned yet or not. */
export const allocateRoom = (claim: InvoiceClaim, targets: MatchTarget[]): Allocation[] =>
  allocate(claim, targets, (target) => (claim.quantity.gt(0) ? target.open : billedOf(target).neg()));

export const quantityOf = (allocations: Allocation[]): Big => sumBy(allocations, ({ quantity }) => quantity);

export const agreedWorth = (allocations: Allocation[]): Big =>
  sumBy(allocations, ({ target, quantity }) => quantity.times(target.terms.unitPrice ?? 0));

/** `priced` gives the agreed price: what the claim would clear, or else the line that it is for. */
function priceHold(claim: InvoiceClaim, priced: Allocation[], tolerances: Tolerances): Hold | null {
  const { quantity, worth } = claim;
  const expected = agreedWorth(priced).times(quantity).div(quantityOf(priced));
  const { currency } = priced[0]!.target.note;
  const difference = worth.minus(expected).abs();
  const sameCurrency = priced.every(({ target }) => target.note.currency === claim.currency);
  const { pricePercent, priceCap, unorderedPricePercent } = tolerances;
  const isEstimate = quantity.gt(0) && worth.gte(0) && areUnordered(priced.map(({ target }) => target));
  const isAllowed = isEstimate
    ? isZero(expected) ||
      worth.lte(expected) ||
      isTolerated(difference, expected, unorderedPricePercent, null)
    : isTolerated(difference, expected, pricePercent, priceCap);
  const isAgreed = isRounding(claim, expected) || isAllowed;
  if (sameCurrency && isAgreed) return null;

  const each = (amount: Big): string => priceText(amount.div(quantity).round(6));
  const unpriced = isEstimate ? `the note was posted in ${currency}` : "no price was agreed";
  const ordered = isZero(expected)
    ? unpriced
    : `${currency} ${each(expected)} was ${isEstimate ? "expected" : "agreed"}`;
  return { reason: "price", message: `The price is ${claim.currency} ${each(worth)}, and ${ordered}.` };
}

function isQuantityAgreed(
  { quantity }: InvoiceClaim,
  allocations: Allocation[],
  tolerances: Tolerances,
): boolean {
  const room = quantityOf(allocations);
  if (isZero(room)) return false;
  const excess = quantity.minus(room);
  const { quantityPercent, quantityCap } = tolerances;
  const withinCap =
    quantityCap === null || agreedWorth(allocations).times(excess).div(room).abs().lte(quantityCap);
  return isZero(excess) || (withinCap && isTolerated(excess, room, quantityPercent, null));
}

/** What the claim clears, or why it is held. There is at least one target. */
export function matchClaim(
  claim: InvoiceClaim,
  targets: MatchTarget[],
  tolerances: Tolerances,
): Allocation[] | Hold {
  const allocations = allocateRoom(claim, targets);
  const room = quantityOf(allocations);
  if (isZero(room) && isZero(claim.worth)) return [];
  if (isQuantityAgreed(claim, allocations, tolerances))
    return priceHold(claim, allocations, tolerances) ?? allocations;

  const hold = quantityHold(claim, targets, room);
  const valued = targets.filter(({ terms }) => terms.unitPrice);
  const priced = isZero(room) ? allocate(claim, valued, () => claim.quantity) : allocations;
  const second = priced.length > 0 && !claim.quantity.lt(0) && priceHold(claim, priced, tolerances);
  return second
    ? { ...hold, secondReason: second.reason, message: `${hold.message} ${second.message}` }
    : hold;
}
