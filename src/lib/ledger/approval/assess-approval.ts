/** Which jobs must approve an invoice as it stands, and which of its approvals still hold. */
import Big from "big.js";
import { derivedId } from "@/lib/store";
import { hasHandled, invoiceTotal, type Invoice } from "../invoices/invoice";
import { splitCosts, type CostSources, type LineCost } from "../invoices/split-costs";
import { groupBy, money, sumBy } from "../model/amounts";
import { currentParty } from "../model/merged";
import type { Decimal, SiteDetails } from "../model/types";
import type { NoteEntryKind, NoteHistory } from "../receipts/note-history";
import type { ApprovalEvent, ApprovalShare, InvoiceApproval } from "./approval";

/** What one job, or overheads, bears of an invoice. */
export interface JobShare {
  site: SiteDetails | null;
  amount: Decimal;
  /** Its part of each line, by the line's place from 1. */
  lines: Map<number, Decimal>;
}

export interface ApprovalContext {
  sites: SiteDetails[];
  sources: CostSources;
}

export type EventStamp = Pick<ApprovalEvent, "by" | "at" | "revision">;

const totalOf = (costs: LineCost[]): Decimal => money(sumBy(costs, ({ amount }) => amount));

export function jobShares(invoice: Invoice, { sites, sources }: ApprovalContext): JobShare[] {
  const byJob = groupBy(splitCosts(invoice, sources), ({ siteId }) => currentParty(sites, siteId)?.id ?? "");
  return [...byJob].map(([siteId, costs]) => ({
    site: sites.find(({ id }) => id === siteId) ?? null,
    amount: totalOf(costs),
    lines: new Map(
      [...groupBy(costs, ({ line }) => `${line}`).values()].map((parts) => [parts[0].line, totalOf(parts)]),
    ),
  }));
}

const notesOf = (invoice: Invoice, { lines }: JobShare, { notes }: CostSources): NoteHistory[] =>
  [...lines.keys()].flatMap((place) => invoice.lines[place - 1]!.noteIds.map((id) => notes.get(id)!));

const MENDING: NoteEntryKind[] = ["correction", "price", "match", "hire"];

/** The changes by which a person mended a note or a hire with no paper. Each can make a held line payable. */
export const mendsOf = ({ entries }: NoteHistory): string[] =>
  entries.flatMap(({ kind, by, candidateId, changeId }) =>
    MENDING.includes(kind) && by && !candidateId ? changeId : [],
  );

/** Otherwise a clerk could move a ticket to overheads, and so pay what its job's approver would not. */
const wasMovedFromApprover = ({ entries }: NoteHistory, sites: SiteDetails[]): boolean =>
  entries.some(({ moves = [] }) => moves.some(({ from }) => currentParty(sites, from.siteId)?.approvers));

/** A line's hold and its notes are left out, so that a note's arrival voids nothing. A person's decision is not. */
function versionOf(invoice: Invoice, { lines }: JobShare, notes: NoteHistory[]): string {
  const { number, date, dueDate, currency, vat, bank } = invoice;
  const bands = vat?.bands.map(({ rate, net, tax }) => [rate, net, tax]);
  const heading = [
    number,
    date,
    dueDate,
    currency,
    money(invoiceTotal(invoice)),
    bands,
    vat?.isReverseCharge,
  ];
  const own = [...lines].map(([place, amount]) => {
    const { quantity, unitPrice, coding, decision, status } = invoice.lines[place - 1]!;
    const isPaid = decision && status !== "dismissed";
    return [place, amount, quantity, unitPrice, coding?.account, coding?.costCode, isPaid];
  });
  // A note's line has a cost code of its own only where a person gave it one.
  const recoded = notes.flatMap((note) =>
    note.lines.flatMap(({ costCode }, at) => (costCode ? [note.id, at, costCode] : [])),
  );
  const account = [bank?.iban, bank?.sortCode, bank?.accountNumber];
  return derivedId(JSON.stringify([heading, account, own, recoded, notes.flatMap(mendsOf)]));
}

/** One that store format 11 had, or that was in the accounts before anything asked for its approval. */
const isExempt = ({ enteredBy, accounts, source, approval }: Invoice): boolean =>
  enteredBy === undefined || (accounts === "in_accounts" && (source === "file" || !approval));

/** Undefined where it needs none and never had any. An exported invoice keeps what it went with. */
export function assessApproval(
  invoice: Invoice,
  context: ApprovalContext,
  stamp: EventStamp,
): InvoiceApproval | undefined {
  if (invoice.exported) return invoice.approval;
  const { shares: before, events } = invoice.approval ?? { shares: [], events: [] };
  const overLimit = new Set(invoice.overLimit?.map(({ noteNumber }) => noteNumber));
  const jobs = invoice.withdrawn ? [] : jobShares(invoice, context);
  const isOn = (share: ApprovalShare, { site }: JobShare): boolean =>
    currentParty(context.sites, share.siteId)?.id === site?.id;
  // A query follows the cost to its new job.
  const left = before.find((share) => share.query && !jobs.some((job) => isOn(share, job)));
  const shares = jobs.flatMap((job): ApprovalShare[] => {
    const { site, amount } = job;
    const notes = notesOf(invoice, job, context.sources);
    const version = versionOf(invoice, job, notes);
    const earlier = before.find((share) => isOn(share, job));
    const given = earlier?.version === version ? earlier.approved : null;
    const approved = given && !hasHandled(invoice, given.by!) ? given : null;
    const isOverLimit = notes.some(({ number }) => overLimit.has(number));
    const hasCause =
      !!site?.approvers || isOverLimit || notes.some((note) => wasMovedFromApprover(note, context.sites));
    const isNeeded = !isExempt(invoice) && new Big(amount).gt(0) && hasCause;
    const share = { siteId: site?.id ?? null, amount, version, isOverLimit, approved };
    return isNeeded || approved ? [{ ...share, query: earlier?.query ?? left?.query ?? null }] : [];
  });
  const voided = before
    .filter(({ approved }) => approved && !shares.some((share) => share.approved === approved))
    .map(({ siteId, amount }): ApprovalEvent => ({ kind: "voided", siteId, amount, ...stamp }));
  return shares.length + events.length > 0 ? { shares, events: [...events, ...voided] } : undefined;
}

/** The invoice with its approval as it stands now, for a page or a check that stores nothing. */
export function withCurrentApproval(invoice: Invoice, context: ApprovalContext): Invoice {
  const stamp = { by: null, at: new Date().toISOString(), revision: 0 };
  return { ...invoice, approval: assessApproval(invoice, context, stamp) };
}
