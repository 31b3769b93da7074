/** Says why a line is held, in words that the supplier may read. */
import { money } from "../model/amounts";
import { holdOnHire } from "./hire-holds";
import { isCredit, quotedNumbers, type Hold } from "./invoice";
import { isForGoods, netClaim, type Room } from "./net-claim";
import { amountOfAll, type PositionLine } from "./positions";
import { agreedWorth, allocateRoom, areHires, matchClaim, type Tolerances } from "./three-way-match";

function notReceived({ line, notes, reversedNumbers }: PositionLine): Hold {
  if (reversedNumbers.length > 0)
    return {
      reason: "not_received",
      message: `Our entry of note ${reversedNumbers.join(", ")} was reversed.`,
    };
  if (line.period && notes.length === 0)
    return {
      reason: "not_received",
      message: `We have no record that ${line.description || "this"} went on hire.`,
    };
  const numbers = quotedNumbers(line).join(", ");
  const item = line.description || line.code || "this line";
  const message = !numbers
    ? line.awaitsDelivery
      ? `The line quotes no delivery note, and order ${line.orderNumber} has no unbilled deliveries that cover it.`
      : `The line quotes ${line.orderNumber ? `order ${line.orderNumber} and ` : ""}no delivery note.`
    : notes.length === 0
      ? quotedNumbers(line).length > 1
        ? `Notes ${numbers} have not all been received.`
        : `Note ${numbers} has not been received.`
      : `Note ${numbers} does not show ${item}.`;
  return { reason: "not_received", message };
}

function chargeHold({ line, carriage: [ordered] }: PositionLine): Hold {
  if (ordered && !isCredit(line)) {
    const message = `Order ${ordered.order.number} provides for “${ordered.agreed.description}”, but we have no unbilled delivery note that covers this charge.`;
    return { reason: "charge", message };
  }
  return {
    reason: "charge",
    message: `This ${isCredit(line) ? "credit" : "charge"} is on none of our orders.`,
  };
}

/** What is wrong with these lines together, the first being the one that is held. */
function faultOf(group: PositionLine[], room: Room, tolerances: Tolerances): Hold | null {
  const { targets } = room;
  const [held] = group as [PositionLine];
  const { isDifference, hold, formerHold } = held.line;
  if (held.isCharge) return chargeHold(held);
  // A difference in a ticked invoice's total got its hold when it was entered.
  if (held.targets.length === 0) return (isDifference && (hold ?? formerHold)) || notReceived(held);
  const verdict = matchClaim(netClaim(group), targets, tolerances);
  if (Array.isArray(verdict)) return null;
  return areHires(targets) ? holdOnHire(verdict, group, room) : verdict;
}

/** How far these lines are from the agreed worth of their goods, in words. Null where none was agreed in their currency. */
function amountLeft(net: PositionLine[], { targets }: Room): string | null {
  const claim = netClaim(net);
  if (targets.some(({ note, terms }) => note.currency !== claim.currency || !terms.unitPrice)) return null;
  const excess = amountOfAll(net).minus(money(agreedWorth(allocateRoom(claim, targets))));
  return `${claim.currency} ${money(excess.abs())} ${excess.lt(0) ? "less than was agreed" : "still billed too much"}`;
}

/** A bill's faults are those that its credits leave. */
export function holdOnBill(
  bill: PositionLine,
  credits: PositionLine[],
  room: Room,
  tolerances: Tolerances,
): Hold {
  const net = [bill, ...credits];
  const isNetted =
    credits.length > 0 && room.targets.length > 0 && netClaim(net).quantity.gt(0) && amountOfAll(net).gt(0);
  const left = isNetted && faultOf(net, room, tolerances);
  if (!left) return faultOf([bill], room, tolerances)!;
  const credited = `${bill.invoice.currency} ${money(amountOfAll(credits).neg())}`;
  const forGoods = credits.filter((credit) => isForGoods(credit, [bill]));
  if (forGoods.length === credits.length || ![left.reason, left.secondReason].includes("price"))
    return { ...left, message: `Credits of ${credited} leave this: ${left.message}` };

  // An allowance that is spread over the quantity gives a price that nobody billed.
  const fault = faultOf([bill, ...forGoods], room, tolerances);
  const message = `Credits of ${credited} leave ${amountLeft(net, room) ?? "it on hold"}. ${fault?.message ?? ""}`;
  return { reason: "price", ...fault, message: message.trim() };
}

/** `disputed` are the held and dismissed bills of its position, and `withdrawn` a withdrawn one that it was for. */
export function holdOnCredit(
  credit: PositionLine,
  disputed: PositionLine[],
  withdrawn: PositionLine | undefined,
  room: Room,
  tolerances: Tolerances,
): Hold {
  const bills = credit.bill && disputed.includes(credit.bill) ? [credit.bill] : disputed;
  const reason =
    !credit.line.isDifference && isForGoods(credit, [...bills, ...(withdrawn ? [withdrawn] : [])])
      ? "quantity"
      : "price";
  if (withdrawn)
    return {
      reason,
      message: `It credits ${withdrawn.invoice.number}, which was withdrawn.`,
      isForWithdrawnBill: true,
    };
  const fault =
    bills.every(({ isCharge }) => isCharge && credit.isCharge) && faultOf([credit], room, tolerances);
  if (fault) return fault;
  const numbers = [...new Set(bills.map(({ invoice }) => invoice.number))].sort().join(", ");
  return {
    reason,
    message: `This credit matches no return, and does not cover all of the overcharge on ${numbers}.`,
  };
}
