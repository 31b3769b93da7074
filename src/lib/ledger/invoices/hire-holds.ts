/** Says why a line of hire is held, and by how much, in words that the supplier may read. */
import type Big from "big.js";
import { daysOut, lastCharged } from "../hire/billed-days";
import { chargedDays } from "../hire/calendar";
import { daysOfOne, HIRE_UNITS } from "../hire/hire";
import { isZero, money, priceText, sumBy } from "../model/amounts";
import { daysAfter, latest } from "../model/days";
import type { Day } from "../model/types";
import { priceOn } from "../orders/prices";
import type { Hold } from "./invoice";
import { netClaim, type Room } from "./net-claim";
import { amountOfAll, type PositionLine } from "./positions";
import { excessOf } from "./three-way-match";

const inDays = (days: Big): string => `${days.round(2).toFixed()} ${days.eq(1) ? "day" : "days"}`;

const during = (from: Day, to: Day): string => (from === to ? `for ${from}` : `from ${from} to ${to}`);

function faultsInDays([bill]: PositionLine[], { targets, twice = [] }: Room): string[] {
  const { period, quantity } = bill!.claim;
  const hires = targets.map(({ terms }) => terms.hire!);
  const invoices = [...new Set(twice.flatMap(({ billedOn }) => billedOn))].join(", ");
  const already = invoices ? `billed already, on ${invoices}` : "cleared already";
  if (!period) {
    const open = sumBy(targets, (target) => (target.open.gt(0) ? target.open : "0"));
    return [
      `It bills ${inDays(quantity)}, and the hire has ${inDays(open)} unbilled.${twice[0] ? ` The rest was ${already}.` : ""}`,
    ];
  }

  const { from, to, items } = period;
  const ends = hires.map(lastCharged);
  const [first, last] = [
    hires.map((each) => each.from).sort()[0]!,
    ends.includes(null) ? to : latest("", ...(ends as string[])),
  ];
  const hire = hires[0]!;
  const [start, end] = [latest(from, first), last < to ? last : to];
  const isTooMany =
    items &&
    daysOfOne(hire, start, end)
      .times(items)
      .gt(sumBy(hires, (each) => daysOut(each, start, end)));
  const days = twice.map(({ day }) => day).sort();
  const faults = [
    chargedDays(hire, from, daysAfter(first, -1)) > 0 &&
      `It went on hire on ${first}, and is billed from ${from}.`,
    chargedDays(hire, daysAfter(last, 1), to) > 0 && `Its hire ended on ${last}, and it is billed to ${to}.`,
    isTooMany &&
      `It bills a quantity of ${items} ${during(start, end)}, and fewer were on hire for some or all of that time.`,
    days[0] && `The hire ${during(days[0], days.at(-1)!)} was ${already}.`,
  ].flatMap((sentence) => sentence || []);
  return faults.length > 0 ? faults : ["Some or all of this hire was cleared already."];
}

/** `verdict` is the match's own, in the words that it has for goods. The first of the lines is the one that is held. */
export function holdOnHire(verdict: Hold, group: PositionLine[], room: Room): Hold {
  const claim = netClaim(group);
  const { note, terms } = room.targets[0]!;
  if (claim.quantity.lt(0) || note.currency !== claim.currency) return verdict;
  const hire = terms.hire!;
  if (hire.per === "hour")
    return {
      reason: "price",
      message: "This hire is by the hour, so it must be checked against its time sheets.",
    };
  if (!terms.unitPrice) return { reason: "price", message: "No rate was agreed for this hire." };

  const rates = [group[0]!.claim.period?.from, group[0]!.claim.period?.to].map((day) =>
    priceOn(hire, day ?? group[0]!.invoice.date),
  );
  const prices = [...new Set(rates)].map((rate) => `${claim.currency} ${priceText(rate ?? "0")}`);
  const agreed = `${prices.join(" and then ")} ${HIRE_UNITS[hire.per]}`;
  const isPrice = [verdict.reason, verdict.secondReason].includes("price");
  const excess = excessOf(claim, amountOfAll(group), room.targets);
  const sentences = [
    ...(verdict.reason === "price" || isZero(claim.quantity) ? [] : faultsInDays(group, room)),
    isZero(claim.quantity) && "It bills no day that is charged for.",
    isPrice && `It is not billed at the agreed ${agreed}.`,
    !isZero(excess) &&
      `That is ${claim.currency} ${money(excess.abs())} too ${excess.gt(0) ? "much" : "little"}.`,
  ];
  // With no period, a bill is a repeat only where nothing is left.
  const isTwice = group[0]!.claim.period ? !!room.twice?.[0] : verdict.reason === "billed_twice";
  const reason = verdict.reason === "price" ? "price" : isTwice ? "billed_twice" : "quantity";
  return { ...verdict, reason, message: sentences.filter(Boolean).join(" ") };
}
