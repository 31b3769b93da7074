/** Judges some bills and credits together, as one claim for their net. */
import Big from "big.js";
import { isZero, money, sumBy } from "../model/amounts";
import type { Day } from "../model/types";
import { amountOfAll, billsIn, creditsIn, type PositionLine } from "./positions";
import {
  allocateRoom,
  areUnordered,
  billedOf,
  matchClaim,
  quantityOf,
  type Allocation,
  type InvoiceClaim,
  type MatchTarget,
  type Tolerances,
} from "./three-way-match";

const EXACT = { pricePercent: "0", priceCap: null, quantityPercent: "0", quantityCap: null };

const quantityOfAll = (lines: PositionLine[]): Big => sumBy(lines, ({ claim }) => claim.quantity);

export const isAtPriceOf = ({ claim }: Pick<PositionLine, "claim">, bill: PositionLine): boolean =>
  !isZero(bill.claim.quantity) &&
  money(claim.quantity.times(bill.claim.worth).div(bill.claim.quantity)) === money(claim.worth);

/** A credit at the billed or the agreed price takes goods off. Any other is an allowance, and takes only money off. */
export const isForGoods = (credit: PositionLine, bills: PositionLine[]): boolean =>
  bills.some((bill) => isAtPriceOf(credit, bill)) ||
  credit.targets.some(
    ({ terms }) => money(credit.claim.quantity.times(terms.unitPrice ?? 0)) === money(credit.claim.worth),
  );

export function netClaim(group: PositionLine[]): InvoiceClaim {
  const bills = billsIn(group);
  const goods = creditsIn(group).filter((credit) => bills.length === 0 || isForGoods(credit, bills));
  const worth = sumBy(group, ({ claim }) => claim.worth);
  return { quantity: quantityOfAll([...bills, ...goods]), worth, currency: group[0]!.claim.currency };
}

/**
 * A credit note does not say whether it takes off goods or money. So the net may also stand for all that the
 * bills name, for just what is unbilled, or for giving back all that was billed, where its worth is exactly that.
 */
function otherQuantities(group: PositionLine[], targets: MatchTarget[], unbilled: Big): Big[] {
  if (creditsIn(group).length === 0) return [];
  const gross = quantityOfAll(billsIn(group));
  const open = sumBy(targets, (target) => target.open);
  // With no agreed price any worth would fit, so a credit takes goods off only at the price that was billed.
  const mayBe = (quantity: Big): boolean =>
    !areUnordered(targets) ||
    quantity.eq(gross) ||
    billsIn(group).some((bill) => isAtPriceOf({ claim: { ...netClaim(group), quantity } }, bill));
  return [gross, open, unbilled, sumBy(targets, billedOf).neg()].filter(
    (quantity) => quantity.lte(gross) && mayBe(quantity),
  );
}

/** Lines that passed together stay passed when a price or a tolerance is changed, while their goods are there. */
function asPassedBefore(
  group: PositionLine[],
  targets: MatchTarget[],
  quantities: Big[],
): Allocation[] | null {
  const { passed } = group[0]!.line;
  const amount = amountOfAll(group);
  if (!passed || !group.every(({ line }) => line.passed && amount.eq(line.passed.amount))) return null;
  if (!quantities.some((quantity) => quantity.eq(passed.quantity))) return null;
  const allocations = allocateRoom({ ...netClaim(group), quantity: new Big(passed.quantity) }, targets);
  return allocations.length > 0 && quantityOf(allocations).eq(passed.quantity) ? allocations : null;
}

export interface Room {
  /** With what is open to these lines. */
  targets: MatchTarget[];
  /** What is unbilled today, which is less where goods have gone back since the lines' date. */
  unbilled: Big;
  /** For hire, the days that these lines bill and that others have cleared. */
  twice?: { day: Day; billedOn: string[] }[];
  /** For a credit on goods with no order, the net of the lines that have passed. */
  paid?: Big;
  /** Paid already beyond what was cleared, which these lines' credits may be for. */
  surplus?: Big;
}

/** What the lines clear together, or null where their net does not agree with the delivery. */
export function matchNet(group: PositionLine[], room: Room, tolerances: Tolerances): Allocation[] | null {
  const { targets, unbilled, surplus = new Big(0) } = room;
  const net = netClaim(group);
  const claim = { ...net, worth: net.worth.plus(surplus) };
  const cancels = isZero(claim.worth) || isZero(amountOfAll(group).plus(surplus));
  if (cancels && (group.length > 1 || targets.length === 0)) return [];
  if (targets.length === 0) return null;

  const others = otherQuantities(group, targets, unbilled);
  const verdicts = [
    matchClaim(claim, targets, tolerances),
    ...others.map((quantity) => matchClaim({ ...claim, quantity }, targets, { ...tolerances, ...EXACT })),
  ];
  const passed = verdicts.find((verdict) => Array.isArray(verdict));
  if (passed) return passed;
  // Goods with no order may cost anything less. But while some have gone back, a credit is likely to be for those.
  if (room.paid) return group.length === 1 && unbilled.gte(0) && room.paid.plus(net.worth).gt(0) ? [] : null;
  return asPassedBefore(group, targets, [quantityOf(allocateRoom(claim, targets)), ...others]);
}
