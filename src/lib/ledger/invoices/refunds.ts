/**
 * A credit for goods that were kept is usually followed by a new bill, so the goods accrue again. But nobody bills a
 * refunded deposit or extra again. Its credit clears nothing, and so comes off the job's cost.
 */
import Big from "big.js";
import { DEPOSIT_PATTERN } from "../items/words/charge-words";
import { isZero, upTo } from "../model/amounts";
import { wordingsOf } from "../receipts/note-history";
import { BilledGoods } from "./billed-goods";
import type { Outcome } from "./net-position";
import { billsIn, creditsIn, type PositionLine } from "./positions";
import { targetKey, type MatchTarget } from "./three-way-match";

/** On a note with no order, every line that a clerk priced is stored as an extra, though it is ordinary goods. */
const isRefundable = ({ note, terms }: MatchTarget): boolean =>
  !terms.hire &&
  ((terms.kind === "extra" && !!note.orderId) ||
    wordingsOf(terms).some(({ description }) => DEPOSIT_PATTERN.test(description)));

/** Takes out of what a position's credits give back whatever no return and no further bill accounts for. */
export function withRefunds(outcomes: Map<PositionLine, Outcome>): Map<PositionLine, Outcome> {
  const lines = [...outcomes.keys()];
  const credits = creditsIn(lines).filter(
    (each) =>
      !each.line.decision && outcomes.get(each)!.allocations.some(({ target }) => isRefundable(target)),
  );
  // A bill that is on hold may be the new one, and its goods must stay in the accrual.
  if (credits.length === 0 || billsIn(lines).some((bill) => outcomes.get(bill)!.status === "held"))
    return outcomes;

  const billed = new BilledGoods(new Map(lines.map((each) => [each, each.day])));
  for (const [each, { allocations }] of outcomes) billed.add(each, allocations);
  const result = new Map(outcomes);
  for (const credit of credits.toReversed()) {
    const outcome = outcomes.get(credit)!;
    const unbilled = new Map(billed.roomFor([credit]).targets.map((each) => [targetKey(each), each.open]));
    const refunded = outcome.allocations.map(({ target, quantity }) => ({
      target,
      quantity: isRefundable(target) ? upTo(quantity.neg(), unbilled.get(targetKey(target))!) : new Big(0),
    }));
    if (refunded.every(({ quantity }) => isZero(quantity))) continue;
    billed.add(credit, refunded);
    const allocations = outcome.allocations
      .map(({ target, quantity }, at) => ({ target, quantity: quantity.plus(refunded[at]!.quantity) }))
      .filter(({ quantity }) => !isZero(quantity));
    result.set(credit, { ...outcome, allocations, isRefund: true });
  }
  return result;
}
