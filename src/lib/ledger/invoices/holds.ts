import { z } from "zod";
import { GoodsinError, notFound } from "@/lib/errors";
import { containsText, recordTrigger, where, type Actor, type Affected, type Store } from "@/lib/store";
import { loadMasterData } from "../master-data/load";
import { ledgerDay } from "../model/days";
import { referenceKey } from "../model/identity";
import { invalid, parseInput } from "../model/inputs";
import { isUnreversed } from "../receipts/posted";
import { changeLedger, draftChange, type LedgerChange } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import { reopenLine, setBookings, notesHolding } from "./clear-lines";
import { invoicesLackingGoodsOn, invoicesLackingGoodsSince } from "./find-goods";
import { itemNamed } from "./find-targets";
import { inheritDoubt } from "./in-accounts";
import {
  isInAccounts,
  isCredit,
  isPassed,
  isReopenable,
  markChanged,
  quotedNumbers,
  waitingLines,
  type Invoice,
  type InvoiceLine,
} from "./invoice";
import {
  awaitedKeysIn,
  awaitedOrderKey,
  INVOICE_HEADINGS,
  INVOICES,
  NOTE_WITHOUT_ORDER,
} from "./invoice-table";
import { likeNumberKey } from "./like-numbers";
import { matchInvoices } from "./match-invoices";
import { putRule } from "./standing-rules";
import * as field from "../model/inputs";

/** `line` is its place on the invoice, from 1. */
export const heldLine = z.object({ invoiceId: field.id, line: z.number().int().positive() });

export const decideHoldSchema = heldLine.extend({ reason: field.reason });
export const markBookedSchema = heldLine.extend({ booked: z.boolean() });
export const assignHoldSchema = heldLine.extend({
  /** Either posted notes, or the right numbers of notes that may be still to come. */
  noteIds: z.array(field.id).max(1000).default([]),
  noteNumbers: z.array(field.reference).max(500).default([]),
  /** The line of a single note, where the invoice words it so that it cannot be found. */
  noteLine: z.number().int().positive().optional(),
});

/** Matches the waiting invoice lines, and saves the unit of work. Every change to notes or invoices ends with this. */
export async function matchAndSave(work: UnitOfWork, supplierIds: string[]): Promise<void> {
  await matchInvoices(work, supplierIds);
  for (const { id, body } of await work.change.store.allAmong(INVOICES, "id", work.invoices.addedIds())) {
    inheritDoubt(work.invoices.loaded(id), body);
    // A withdrawn invoice has no approval left, but the auditor needs its history.
    work.invoices.loaded(id).approval ??= body.approval;
  }
  work.save();
  // A note may post, and its own trigger be dealt with, between our looking for it and our commit.
  const awaiting = work.invoices
    .all()
    .filter((invoice) =>
      waitingLines(invoice).some(
        (line) => line.awaitsDelivery || (!line.noteIds[0] && quotedNumbers(line)[0]),
      ),
    );
  recheckSuppliers(work.change, awaiting);
}

/** Has a worker look again at these invoices' suppliers: at their holds, and at their documents that wait for review. */
export function recheckSuppliers({ tx }: LedgerChange, invoices: Pick<Invoice, "supplierId">[]): void {
  const [supplier, another] = new Set(invoices.map(({ supplierId }) => supplierId));
  if (supplier) recordTrigger(tx, "postings", another ? {} : { supplier });
}

/** The waiting invoices that these postings may release. An `Affected` with no key stands for any. */
async function invoicesAwaiting(store: Store, postings: Affected[]): Promise<string[]> {
  const suppliers = postings.map(({ supplier, identity }) => supplier ?? identity?.split(":")[0] ?? "");
  const waiting = where`waiting = true`;
  if (suppliers.includes("")) {
    const [headings, { closedThrough }] = await Promise.all([
      store.all(INVOICE_HEADINGS, waiting),
      loadMasterData(store),
    ]);
    return [...headings.map(({ id }) => id), ...(await invoicesLackingGoodsSince(store, closedThrough))];
  }
  const headings = await store.allAmong(INVOICE_HEADINGS, "supplierId", suppliers, waiting);
  const orderIds = new Set(postings.map(({ order }) => order));
  const orders =
    headings.length > 0 ? (await loadMasterData(store)).orders.filter(({ id }) => orderIds.has(id)) : [];
  const orderKeys = new Set(orders.map(({ number }) => awaitedOrderKey(number)));
  const posted = new Set(
    postings.map(
      ({ supplier, identity }, at) =>
        supplier ?? `${suppliers[at]} ${likeNumberKey(identity!.split(":")[1]!)}`,
    ),
  );
  const unordered = suppliers.filter((_, at) => postings[at]!.identity && !postings[at]!.order);
  const onJobs = await store.allAmong(
    INVOICE_HEADINGS,
    "supplierId",
    unordered,
    containsText("awaits", NOTE_WITHOUT_ORDER),
  );
  return headings
    .filter(
      ({ supplierId, awaits }) =>
        posted.has(supplierId) ||
        awaitedKeysIn(awaits).some(
          (key) => orderKeys.has(key) || posted.has(`${supplierId} ${likeNumberKey(key)}`),
        ),
    )
    .concat(onJobs)
    .map(({ id }) => id)
    .concat(
      await invoicesLackingGoodsOn(
        store,
        postings.flatMap(({ identity }) => identity ?? []),
      ),
    );
}

async function rematch(change: LedgerChange, invoiceIds: string[]): Promise<boolean> {
  const work = new UnitOfWork(change);
  await work.invoices.getAll(invoiceIds);
  await matchInvoices(work);
  const moved = work.save();
  if (moved)
    change.record({ kind: "release", summary: "Matched held invoice lines against notes posted since" });
  return moved;
}

const wouldChange = async (store: Store, invoiceIds: string[]): Promise<boolean> =>
  invoiceIds.length > 0 && rematch(await draftChange(store, null), invoiceIds);

/** Whether a note has posted that some held line has not yet been matched against. */
export const hasUnsettledHolds = async (store: Store): Promise<boolean> =>
  wouldChange(store, await invoicesAwaiting(store, [{}]));

/**
 * The held invoices that their credits put right, which format 11 released only for one exact credit. An invoice
 * whose note has just posted is left out, since a worker is about to match it.
 */
export async function stuckInvoices(store: Store): Promise<Invoice[]> {
  const work = new UnitOfWork(await draftChange(store, null));
  const invoices = await work.invoices.getAll(await invoicesAwaiting(store, [{}]));
  const notesOf = ({ lines }: Invoice): string => lines.map(({ noteIds }) => noteIds).join();
  const before = invoices.map((invoice) => ({
    invoice,
    notes: notesOf(invoice),
    held: invoice.lines.filter(({ status }) => status === "held"),
  }));
  await matchInvoices(work);
  const isPutRight = (line: InvoiceLine): boolean =>
    isPassed(line) && !isCredit(line) && line.setOffs.length > 0;
  return before.flatMap(({ invoice, notes, held }) =>
    notes === notesOf(invoice) && held.some(isPutRight) ? [invoice] : [],
  );
}

/** Releases the holds that postings have resolved. One query where there are none, and safe to repeat. */
export async function settleHolds(store: Store, ...postings: Affected[]): Promise<void> {
  const invoiceIds = await invoicesAwaiting(store, postings);
  // The wait for the ledger's lease may be long, so first check that it is needed.
  if (await wouldChange(store, invoiceIds))
    await changeLedger(store, null, (change) => rematch(change, invoiceIds));
}

interface HeldLine {
  work: UnitOfWork;
  invoice: Invoice;
  line: InvoiceLine;
}

function requireHeld(invoice: Invoice, line: InvoiceLine): void {
  if (invoice.withdrawn || line.status !== "held")
    throw new GoodsinError("not_held", "This line is no longer on hold.", { status: 409 });
}

function requireReopenable(invoice: Invoice, line: InvoiceLine): void {
  if (invoice.withdrawn || !isReopenable(line))
    throw new GoodsinError("not_decided", "This line has no decision that can be undone.", { status: 409 });
}

/** `act` returns what it did, in a word or two. */
function changeHold<Input extends z.output<typeof heldLine> & { reason?: string }>(
  store: Store,
  actor: Actor,
  input: Input,
  kind: string,
  act: (held: HeldLine) => Promise<string> | string,
  requireState = requireHeld,
): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const work = new UnitOfWork(change);
    const invoice = await work.invoices.get(input.invoiceId);
    const line = invoice.lines[input.line - 1];
    if (!line) throw notFound("invoice line");
    requireState(invoice, line);

    const about = `line ${input.line} of invoice ${invoice.number}, ${invoice.currency} ${line.amount}. ${line.hold?.message}`;
    const did = await act({ work, invoice, line });
    await matchAndSave(work, [invoice.supplierId]);
    const overriddenOn = ledgerDay(invoice.ledgerDate, change.masterData.closedThrough);
    change.record({
      kind,
      subject: invoice.id,
      summary: `${did} ${about}`,
      reason: input.reason,
      overriddenOn,
    });
  });
}

const decisionOn = (
  work: UnitOfWork,
  invoice: Invoice,
  actor: Actor,
  reason: string,
): InvoiceLine["decision"] => ({
  by: actor.name,
  reason,
  from: ledgerDay(invoice.ledgerDate, work.change.masterData.closedThrough),
});

/** To accept a ticked invoice's shortfall is to say that it bills all its notes, for less. */
async function clearUnbilled(work: UnitOfWork, invoice: Invoice): Promise<void> {
  const short = invoice.lines.filter((line) => line.unbilled);
  await work.notes.getAll(short.flatMap((line) => line.noteIds));
  for (const line of short) delete line.unbilled;
}

/**
 * Passes a held line for payment as billed. It clears as much of its quantity as is open, and the rest is
 * a variance.
 */
export async function acceptHold(
  store: Store,
  actor: Actor,
  input: z.input<typeof decideHoldSchema>,
): Promise<void> {
  const parsed = parseInput(decideHoldSchema, input);
  await changeHold(store, actor, parsed, "accept_hold", async ({ work, invoice, line }) => {
    const notes = await work.notes.getAll(line.noteIds);
    const foreign = notes.find(({ currency }) => field.isCurrency(currency) && currency !== invoice.currency);
    if (foreign)
      throw invalid(
        "line",
        `The invoice is in ${invoice.currency} and note ${foreign.number} in ${foreign.currency}, so one cannot clear the other. To pay it, withdraw it here and clear the note as invoiced elsewhere.`,
      );
    // With no notes it waits once more, and matching then clears it.
    Object.assign(line, {
      status: "accepted",
      noteIds: [],
      decision: decisionOn(work, invoice, actor, parsed.reason),
    });
    if (line.isDifference) await clearUnbilled(work, invoice);
    return "Accepted";
  });
}

/** Marks a held line as not to be paid. It clears nothing. */
export async function dismissHold(
  store: Store,
  actor: Actor,
  input: z.input<typeof decideHoldSchema>,
): Promise<void> {
  const parsed = parseInput(decideHoldSchema, input);
  await changeHold(store, actor, parsed, "dismiss_hold", async ({ work, invoice, line }) => {
    await work.notes.getAll([...line.noteIds, ...notesHolding(line)]);
    setBookings(work, invoice, line, []);
    Object.assign(line, { status: "dismissed", decision: decisionOn(work, invoice, actor, parsed.reason) });
    return "Dismissed";
  });
}

/** Undoes an acceptance or a dismissal. The line is judged afresh with its credits, which may release it. */
export async function reopenHold(
  store: Store,
  actor: Actor,
  input: z.input<typeof decideHoldSchema>,
): Promise<void> {
  const reopen = async ({ work, invoice, line }: HeldLine): Promise<string> => {
    await reopenLine(work, invoice, line);
    return "Put back on hold";
  };
  await changeHold(
    store,
    actor,
    parseInput(decideHoldSchema, input),
    "reopen_hold",
    reopen,
    requireReopenable,
  );
}

/** A booked line is in the accounts as an invoice, so the journal must not accrue its receipt as well. */
export async function markBooked(
  store: Store,
  actor: Actor,
  input: z.input<typeof markBookedSchema>,
): Promise<void> {
  const parsed = parseInput(markBookedSchema, input);
  await changeHold(store, actor, parsed, "mark_booked", ({ invoice, line }) => {
    if (!parsed.booked && isInAccounts(invoice))
      throw invalid("booked", "All of its invoice is in your accounts. Change that on the invoice's page.");
    line.booked = parsed.booked;
    return parsed.booked ? "Marked as booked" : "Marked as not booked";
  });
}

/**
 * Says which notes a line bills, where it quotes none or the wrong one. It is then matched as any other. Choosing
 * the line of a note makes a standing rule that this wording is that item.
 */
export async function assignHold(
  store: Store,
  actor: Actor,
  input: z.input<typeof assignHoldSchema>,
): Promise<void> {
  const parsed = parseInput(assignHoldSchema, input);
  await changeHold(store, actor, parsed, "assign_hold", async ({ work, invoice, line }) => {
    const notes = (await work.notes.getAll(parsed.noteIds)).sort((a, b) => a.date.localeCompare(b.date));
    if (line.isDifference) throw invalid("line", "A difference in the total belongs to no note.");
    if (notes.length > 0 === parsed.noteNumbers.length > 0)
      throw invalid("noteIds", "Either tick the notes that it bills, or type their numbers.");
    if (notes.some((note) => note.supplierId !== invoice.supplierId || !isUnreversed(note)))
      throw invalid("noteIds", "Choose notes of this supplier that are not reversed.");
    if (parsed.noteLine && (notes.length !== 1 || !notes[0]!.lines[parsed.noteLine - 1]))
      throw invalid("noteLine", "Choose a line of one note.");
    const numbers = [...notes.map((note) => note.number), ...parsed.noteNumbers];
    const noteNumbers = [...new Map(numbers.map((number) => [referenceKey(number), number])).values()];
    line.assigned = { noteNumbers, line: parsed.noteLine };
    delete line.awaitsDelivery;
    markChanged(invoice, actor);
    if (parsed.noteLine && line.description && !isCredit(line)) {
      const { code, description } = itemNamed(notes[0]!.lines[parsed.noteLine - 1]!);
      putRule(work.change, invoice.supplierId, line, { kind: "item", item: { code, description } });
    }
    return `Chose ${noteNumbers.length === 1 ? "note" : "notes"} ${noteNumbers.join(", ").slice(0, 2000)} for`;
  });
}
