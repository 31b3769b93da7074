/** Passes a charge with its coding, as a person or a standing rule says. */
import Big from "big.js";
import { groupBy } from "../model/amounts";
import { ledgerDay } from "../model/days";
import { currentParty } from "../model/merged";
import type { NoteHistory } from "../receipts/note-history";
import type { UnitOfWork } from "../storage/unit-of-work";
import { quotedIdentities, type InvoiceLine, type Invoice } from "./invoice";
import type { Coding } from "./invoice-terms";
import { likeDeliveryFinder } from "./like-deliveries";
import type { MatchContext } from "./match-context";
import { billsIn, inLedgerOrder, type LineOfInvoice, type PositionLine } from "./positions";
import { quotedJob } from "./quoted-job";
import { chargeKey, type CodingChoice } from "./standing-rules";

export const isHeldCharge = ({ status, hold }: InvoiceLine): boolean =>
  status === "held" && hold?.reason === "charge";

/** The one job of a line's notes, or else of its order, or that it names, or of all the orders that its invoice quotes. */
function ownJob(
  work: UnitOfWork,
  { invoice, line, notes }: PositionLine,
  context: MatchContext,
): string | undefined {
  const sources = [
    () => notes,
    () => context.ordersOf(invoice, line, []),
    () => [{ siteId: quotedJob(work.change.masterData, line) }],
    () => invoice.lines.flatMap((other) => context.ordersOf(invoice, other, [])),
  ];
  for (const source of sources) {
    const [job, another] = new Set(source().flatMap(({ siteId }) => siteId ?? []));
    if (job) return another ? undefined : job;
  }
}

/** The coding that a choice gives a line. Null where it is to go to its own job, and has no one job. */
export function codingFor(
  work: UnitOfWork,
  each: PositionLine,
  { toOwnJob, siteId, account, costCode }: CodingChoice,
  context: MatchContext,
): Coding | null {
  const site = currentParty(work.change.masterData.sites, toOwnJob ? ownJob(work, each, context) : siteId);
  return site || !(toOwnJob || siteId) ? { account, siteId: site?.id ?? null, costCode } : null;
}

export function passCharge(
  work: UnitOfWork,
  { invoice, line }: LineOfInvoice,
  coding: Coding,
  decision: { by: string; reason: string; ruleId?: string },
): void {
  const from = ledgerDay(invoice.ledgerDate, work.change.masterData.closedThrough);
  Object.assign(line, { status: "accepted", coding, decision: { ...decision, from } });
}

export const mayPassByRule = (invoice: Invoice, line: InvoiceLine): boolean =>
  line.status === "held" && invoice.type === "invoice" && !invoice.withdrawn && !line.needsPerson;

/**
 * Passes the held charges that a rule covers, and returns whether there were any. One on a note that has not come,
 * one on a note that has had the same charge before, and one that looks like an unbilled delivery wait for a person.
 */
export function passByRules(
  work: UnitOfWork,
  settled: PositionLine[],
  context: MatchContext,
  unbilled: NoteHistory[],
): boolean {
  const covered = settled.flatMap((each) => {
    const { invoice, line, amount } = each;
    const rule = isHeldCharge(line) && mayPassByRule(invoice, line) && context.chargeRuleFor(invoice, line);
    return rule && amount.abs().lte(new Big(rule.upTo)) ? [{ each, rule }] : [];
  });
  if (covered.length === 0) return false;

  const keyOf = ({ invoice, line }: PositionLine): string =>
    `${quotedIdentities(invoice, line)} ${chargeKey(line)}`;
  const alike = groupBy(billsIn(inLedgerOrder(settled)), keyOf);
  const isFirstOnNote = (each: PositionLine): boolean =>
    (alike.get(keyOf(each)) ?? []).every(
      (other, at, all) => other === each || (at > all.indexOf(each) && isHeldCharge(other.line)),
    );
  const likeDeliveries = likeDeliveryFinder(work, unbilled);
  let hasPassed = false;
  for (const { each, rule } of covered) {
    const quotesNote = quotedIdentities(each.invoice, each.line).length > 0;
    if (quotesNote && (each.notes.length === 0 || !isFirstOnNote(each))) continue;
    const coding = codingFor(work, each, rule.coding, context);
    if (!coding || likeDeliveries(each).length > 0) continue;
    passCharge(work, each, coding, { by: rule.by, reason: "Passed by a standing rule", ruleId: rule.id });
    hasPassed = true;
  }
  return hasPassed;
}
