/** A clerk codes and passes held charges, or puts passed ones on hold again. */
import Big from "big.js";
import { z } from "zod";
import { counted } from "@/lib/counted";
import { GoodsinError, notFound } from "@/lib/errors";
import type { Actor, Store } from "@/lib/store";
import { groupBy, money, totalsByCurrency } from "../model/amounts";
import { invalid, orNone, parseInput } from "../model/inputs";
import { currentParty } from "../model/merged";
import { OVERHEADS } from "../model/types";
import { changeLedger, draftChange } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import { codingFor, isHeldCharge, passCharge } from "./charge-rules";
import { reopenLine } from "./clear-lines";
import { heldLine, matchAndSave } from "./holds";
import { invoiceName, markChanged, MAX_INVOICE_LINES, type InvoiceLine, type LineReference } from "./invoice";
import { loadUnbilled, likeDeliveryFinder } from "./like-deliveries";
import { loadMatchContext, type MatchContext } from "./match-context";
import { lineKey, linesOf, referenceTo, type LineOfInvoice } from "./positions";
import { positionLinesIn } from "./settle-lines";
import { chargeKey, putRule, type CodingChoice } from "./standing-rules";
import * as field from "../model/inputs";

const MAX_INVOICES_NAMED = 10;
const MAX_NOTES_NAMED = 3;

export const chargeLinesSchema = z.object({
  lines: z.array(heldLine).min(1, "Choose a line.").max(MAX_INVOICE_LINES),
});

export const passChargesSchema = chargeLinesSchema.extend({
  /** Without one, it goes to the supplier's account, or else to the firm's cost account. */
  account: orNone(field.text),
  /** A site's id, `overhead`, or `own` for the job of each line's note or order. */
  job: field.id,
  costCode: orNone(field.text),
  /** Makes a standing rule for each supplier and wording among the lines. `upTo` is by default the largest of them. */
  rule: z.object({ upTo: orNone(field.moneyLimit) }).nullish(),
  confirmed: field.confirmed,
});

async function chosenLines(
  work: UnitOfWork,
  references: z.output<typeof heldLine>[],
  isInState: (line: InvoiceLine) => boolean,
  otherwise: { code: string; state: string },
): Promise<LineOfInvoice[]> {
  await work.invoices.getAll(references.map(({ invoiceId }) => invoiceId));
  return [...groupBy(references, lineKey).values()].map(([{ invoiceId, line: place }]) => {
    const invoice = work.invoices.loaded(invoiceId);
    const line = invoice.lines[place - 1];
    if (!line) throw notFound("invoice line");
    if (!invoice.withdrawn && isInState(line)) return { invoice, line, place };
    const message = `Line ${place} of ${invoiceName(invoice)} is not ${otherwise.state}, so nothing was changed.`;
    throw new GoodsinError(otherwise.code, message, { status: 409 });
  });
}

async function finish(work: UnitOfWork, lines: LineOfInvoice[], kind: string, did: string): Promise<void> {
  const invoices = [...new Set(lines.map(({ invoice }) => invoice))];
  for (const invoice of invoices) markChanged(invoice, work.change.actor);
  await matchAndSave(
    work,
    invoices.map(({ supplierId }) => supplierId),
  );
  const totals = totalsByCurrency(
    lines.map(({ invoice: { currency }, line: { amount } }) => ({ currency, amount })),
    ({ amount }) => amount,
  ).map(({ currency, amount }) => `${currency} ${amount}`);
  const named =
    invoices.length > MAX_INVOICES_NAMED
      ? counted(invoices.length, "invoice")
      : invoices.map(invoiceName).join(", ");
  const summary = `${did} ${counted(lines.length, "charge")} of ${totals.join(" and ")}, on ${named}`;
  work.change.record({ kind, subject: invoices.length === 1 ? invoices[0]!.id : undefined, summary });
}

function addRules(
  work: UnitOfWork,
  lines: LineOfInvoice[],
  coding: CodingChoice,
  limit: string | null,
): void {
  const alike = groupBy(lines, ({ invoice, line }) =>
    [invoice.supplierId, invoice.currency, chargeKey(line)].join(),
  );
  for (const same of alike.values()) {
    const [{ invoice, line }] = same;
    if (!chargeKey(line)) throw invalid("rule", "A line with no wording cannot have a standing rule.");
    const largest = same.map((each) => new Big(each.line.amount).abs()).reduce((a, b) => (a.gt(b) ? a : b));
    const terms = {
      kind: "charge",
      currency: invoice.currency,
      upTo: money(limit ?? largest),
      coding,
    } as const;
    putRule(work.change, invoice.supplierId, line, terms);
  }
}

/** Throws `needs_confirming` where a line looks like a delivery that is still to be billed. */
async function confirmNoDeliveries(
  work: UnitOfWork,
  lines: LineOfInvoice[],
  confirmed?: string,
): Promise<void> {
  const likeDeliveries = likeDeliveryFinder(work, await loadUnbilled(work, lines));
  const doubts = lines.flatMap((each) => {
    const like = likeDeliveries(each);
    if (like.length === 0) return [];
    each.line.notDeliveries = like;
    const numbers = like.slice(0, MAX_NOTES_NAMED).join(" or ");
    return `Line ${each.place} of ${invoiceName(each.invoice)} looks like note ${numbers}, which is not yet billed.`;
  });
  const advice = "If it bills that delivery, choose its note instead, or its cost counts twice.";
  field.requireConfirmed(doubts[0] ? [...doubts, advice].join(" ") : null, confirmed);
}

async function loadContext(work: UnitOfWork, lines: LineOfInvoice[]): Promise<MatchContext> {
  const notes = await work.notes.getAll(lines.flatMap(({ line }) => line.noteIds));
  return loadMatchContext(work.change, work.invoices.all().flatMap(linesOf), notes);
}

/** Gives a function that says whether a held charge of these invoices has one job, by its note or its order. */
export async function ownJobChecker(
  store: Store,
  invoiceIds: string[],
): Promise<(line: LineReference) => boolean> {
  if (invoiceIds.length === 0) return () => false;
  const work = new UnitOfWork(await draftChange(store, null));
  const lines = (await work.invoices.getAll(invoiceIds))
    .flatMap(linesOf)
    .filter(({ line }) => isHeldCharge(line));
  const context = await loadContext(work, lines);
  const choice = { toOwnJob: true, siteId: null, account: null, costCode: null };
  const found = positionLinesIn(work, lines, context).filter((each) =>
    codingFor(work, each, choice, context),
  );
  const keys = new Set(found.map((each) => lineKey(referenceTo(each))));
  return (line) => keys.has(lineKey(line));
}

/** Passes all the lines or none. A new rule also passes the supplier's other held charges that it covers. */
export function passCharges(
  store: Store,
  actor: Actor,
  input: z.input<typeof passChargesSchema>,
): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const { lines: references, job, rule, confirmed, ...codes } = parseInput(passChargesSchema, input);
    const site = currentParty(change.masterData.sites, job);
    if (!site && job !== "own" && job !== OVERHEADS) throw invalid("job", "Choose a job, or overheads.");
    const choice = { ...codes, siteId: site?.id ?? null, toOwnJob: job === "own" };
    const work = new UnitOfWork(change);
    const lines = await chosenLines(work, references, isHeldCharge, {
      code: "not_held",
      state: "a charge on hold",
    });
    await confirmNoDeliveries(work, lines, confirmed);

    const context = await loadContext(work, lines);
    for (const each of positionLinesIn(work, lines, context)) {
      const coding = codingFor(work, each, choice, context);
      if (!coding)
        throw invalid(
          "job",
          `Line ${each.place} of ${invoiceName(each.invoice)} has no clear job. Choose one.`,
        );
      passCharge(work, each, coding, { by: actor.name, reason: "Coded and passed" });
    }
    if (rule) addRules(work, lines, choice, rule.upTo);
    await finish(work, lines, "pass_charges", rule ? "Made a standing rule, and passed" : "Passed");
  });
}

/** Undoes the passing of charges, whether by a person or a rule. No rule passes these lines again. */
export function holdChargesAgain(
  store: Store,
  actor: Actor,
  input: z.input<typeof chargeLinesSchema>,
): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const work = new UnitOfWork(change);
    const isPassedCharge = ({ coding, decision }: InvoiceLine): boolean => !!coding && !!decision;
    const otherwise = { code: "not_decided", state: "a passed charge" };
    const lines = await chosenLines(
      work,
      parseInput(chargeLinesSchema, input).lines,
      isPassedCharge,
      otherwise,
    );
    for (const { invoice, line } of lines) await reopenLine(work, invoice, line);
    await finish(work, lines, "hold_charges", "Put back on hold");
  });
}
