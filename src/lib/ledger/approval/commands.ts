/** An approver's and the office's actions on an invoice, and an administrator's on a job's approvers. */
import { z } from "zod";
import { expectAsSeen, seenSchema } from "@/lib/edits";
import { GoodsinError, notFound } from "@/lib/errors";
import type { Actor, Store } from "@/lib/store";
import { loadCostSources } from "../invoices/cost-sources";
import { hasHandled, invoiceName, type Invoice } from "../invoices/invoice";
import { INVOICES } from "../invoices/invoice-table";
import { getInvoice } from "../invoices/load-invoices";
import { money } from "../model/amounts";
import { today } from "../model/days";
import * as field from "../model/inputs";
import { currentParty } from "../model/merged";
import type { JobApprover } from "../model/types";
import { changeLedger } from "../storage/change";
import { SITES } from "../storage/tables";
import { EVENT_NAMES, shareEtag, type ApprovalEvent } from "./approval";
import { allowedActions, APPROVAL_ACTIONS, jobsOf, whoMayApprove, type Member } from "./approvers";
import { assessApproval } from "./assess-approval";
import { stampOf } from "./update-approvals";

const MAX_APPROVERS = 20;

const EVENT_KINDS = {
  approve: "approved",
  query: "queried",
  take_back: "taken_back",
  answer: "answered",
} as const;

export const approvalActionSchema = z
  .object({
    invoiceId: field.id,
    siteId: field.id.nullable(),
    action: z.enum(APPROVAL_ACTIONS),
    /** The share's, as the page had it. */
    etag: field.id,
    comment: z.string().trim().max(2000).default(""),
  })
  .refine(({ action, comment }) => action === "approve" || comment, {
    path: ["comment"],
    message: "Write a comment.",
  });

function refusal(invoice: Invoice, actor: Actor, action: keyof typeof EVENT_KINDS): GoodsinError {
  const message = invoice.exported
    ? `It has gone to the accounts in export ${invoice.exported.number}, so its approval cannot change.`
    : action === "approve" && hasHandled(invoice, actor)
      ? "You entered or changed this invoice, so someone else must approve it."
      : "This is not for you to do. The invoice's page says who must approve it.";
  return new GoodsinError("not_approver", message, { status: 403 });
}

export function actOnApproval(
  store: Store,
  actor: Actor,
  input: z.input<typeof approvalActionSchema>,
  members: Member[],
): Promise<void> {
  const { invoiceId, siteId, action, etag, comment } = field.parseInput(approvalActionSchema, input);
  return changeLedger(store, actor, async (change) => {
    const { sites, rules } = change.masterData;
    const context = { members, sites, rules, day: today() };
    const site = currentParty(sites, siteId);
    const isOffice = members.some(({ id, role }) => id === actor.id && role !== "approver");
    if (!isOffice && !jobsOf(actor.id, context).includes(site!)) throw notFound("invoice");

    const invoice = await getInvoice(store, invoiceId);
    const sources = await loadCostSources(store, change.masterData, [invoice]);
    const approval = assessApproval(invoice, { sites, sources }, { ...stampOf(change), by: null });
    const share = approval?.shares.find((each) => each.siteId === siteId);
    expectAsSeen("This invoice", { etag: share && shareEtag(approval!, share) }, { etag });
    if (!approval || !share || !allowedActions(invoice, share, actor.id, context).includes(action))
      throw refusal(invoice, actor, action);

    const { amount } = share;
    const event: ApprovalEvent = { kind: EVENT_KINDS[action], siteId, amount, comment, ...stampOf(change) };
    if (action === "approve")
      event.authority = whoMayApprove(invoice, share, context).approvers.find(
        ({ member }) => member.id === actor.id,
      )?.authority;
    share.approved = action === "approve" ? event : null;
    share.query = action === "query" ? event : null;
    approval.events.push(event);
    change.put(INVOICES, { ...invoice, approval });
    const about = `${invoice.currency} ${amount} of ${invoiceName(invoice)}, for ${site?.name ?? "overheads"}`;
    const summary = `${EVENT_NAMES[event.kind]}: ${about}`;
    change.record({ kind: "approval", subject: invoiceId, summary, reason: comment });
  });
}

const approverSchema = z.object({
  userId: z.string().min(1, "Choose someone.").max(50),
  limit: field.orNone(field.moneyLimit),
  standInId: field.orNone(field.id),
  from: field.orNone(field.day),
  to: field.orNone(field.day),
});

/** `seen` has the site's `approvers`. */
export const approversSchema = z.object({
  siteId: field.id,
  approvers: z.array(approverSchema).max(MAX_APPROVERS),
  seen: seenSchema,
});

/** Replaces a job's approvers. Its invoices that have not gone to the accounts follow at once. */
export function saveApprovers(
  store: Store,
  actor: Actor,
  input: z.input<typeof approversSchema>,
  members: Member[],
): Promise<void> {
  const { siteId, approvers: typed, seen } = field.parseInput(approversSchema, input);
  return changeLedger(store, actor, (change) => {
    const { sites, settings } = change.masterData;
    const site = sites.find(({ id }) => id === siteId);
    if (!site) throw notFound("site");
    field.refuseOtherSigns(input, settings.baseCurrency);
    expectAsSeen(`The list of approvers`, { approvers: site.approvers }, seen);

    const rows = typed.map(({ userId, limit, standInId, from, to }, at) => {
      const invalid = (name: string, message: string): Error =>
        field.invalid(`approvers.${at}.${name}`, message);
      const nameOf = (name: string, memberId: string): string => {
        const member = members.find(({ id }) => id === memberId);
        if (!member) throw invalid(name, "Choose an approver, a clerk or an administrator who can sign in.");
        return member.name;
      };
      if (typed.findIndex((other) => other.userId === userId) < at)
        throw invalid("userId", "Name each person once.");
      if (standInId === userId) throw invalid("standInId", "Choose someone else to stand in.");
      if (standInId && !from) throw invalid("from", "Enter the stand-in's first day.");
      if (standInId && !(to && to >= from!))
        throw invalid("to", "Enter a last day that is not before the first.");
      const approver: JobApprover = {
        userId,
        limit: limit && money(limit),
        standIn: standInId ? { userId: standInId, from: from!, to: to! } : null,
      };
      const words = [
        nameOf("userId", userId),
        limit ? `up to ${settings.baseCurrency} ${approver.limit}` : "with no limit",
        standInId && `with ${nameOf("standInId", standInId)} standing in from ${from} to ${to}`,
      ];
      return { approver, words: words.filter(Boolean).join(", ") };
    });
    change.put(SITES, { ...site, approvers: rows[0] ? rows.map(({ approver }) => approver) : null });
    const summary = `Set the approvers of ${site.name}: ${rows.map(({ words }) => words).join("; ") || "none"}`;
    change.record({ kind: "approvers", subject: siteId, summary: summary.slice(0, 5000) });
    change.raiseMasterDataVersion();
  });
}
