/** Who may approve what. */
import Big from "big.js";
import { hasHandled, type Invoice } from "../invoices/invoice";
import { limitIn } from "../model/limits";
import { currentParty } from "../model/merged";
import type { Day, Decimal, ExchangeRates, SiteDetails } from "../model/types";
import type { ApprovalShare } from "./approval";

/** Someone who can sign in and whose role can approve. The ledger keeps no people, so its callers list them. */
export interface Member {
  id: string;
  name: string;
  role: "administrator" | "clerk" | "approver";
}

export interface ApproverContext {
  members: Member[];
  sites: SiteDetails[];
  rules: ExchangeRates;
  day: Day;
}

export interface Authority {
  member: Member;
  /** In words, for the auditor. */
  authority: string;
}

/** A job's approvers and, between their dates, their stand-ins. A stand-in ends with the approver. */
function actingFor(
  site: SiteDetails | undefined,
  { members, day }: Pick<ApproverContext, "members" | "day">,
): (Authority & { limit: Decimal | null })[] {
  const memberOf = (userId: string): Member | undefined => members.find(({ id }) => id === userId);
  return (site?.approvers ?? []).flatMap(({ userId, limit, standIn }) => {
    const member = memberOf(userId);
    if (!member) return [];
    const deputy = standIn && standIn.from <= day && day <= standIn.to && memberOf(standIn.userId);
    return [
      { member, limit, authority: "as the job's approver" },
      ...(deputy ? [{ member: deputy, limit, authority: `as stand-in for ${member.name}` }] : []),
    ];
  });
}

export const jobsOf = (userId: string, context: Omit<ApproverContext, "rules">): SiteDetails[] =>
  context.sites.filter((site) => actingFor(site, context).some(({ member }) => member.id === userId));

/** Where nobody of the job is left, `hasNobody` is set and they are the administrators. */
export function whoMayApprove(
  invoice: Invoice,
  { siteId, amount }: ApprovalShare,
  context: ApproverContext,
): { approvers: Authority[]; hasNobody: boolean } {
  const { members, sites, rules } = context;
  const site = currentParty(sites, siteId);
  const inRole = (roles: Member["role"][], authority: string): Authority[] =>
    members.filter(({ role }) => roles.includes(role)).map((member) => ({ member, authority }));
  const independent = (all: Authority[]): Authority[] =>
    all.filter(
      ({ member }, at) =>
        !hasHandled(invoice, member) && at === all.findIndex((other) => other.member.id === member.id),
    );
  const withinLimit = actingFor(site, context)
    .filter(({ limit }) => new Big(amount).lte(limitIn(invoice.currency, limit, rules) ?? amount))
    .map(({ member, limit, authority }) => ({
      member,
      authority: `${authority}, ${limit === null ? "with no limit" : `up to ${rules.baseCurrency} ${limit}`}`,
    }));
  const own = independent(
    site?.approvers
      ? withinLimit
      : inRole(["administrator", "clerk"], "for the office, as the job has no approver"),
  );
  if (own.length > 0) return { approvers: own, hasNobody: false };
  const administrators = inRole(["administrator"], "as an administrator, since nobody else could");
  return { approvers: independent(administrators), hasNobody: true };
}

export const APPROVAL_ACTIONS = ["approve", "query", "take_back", "answer"] as const;
export type ApprovalAction = (typeof APPROVAL_ACTIONS)[number];

/** What this person may do about a share now. */
export function allowedActions(
  invoice: Invoice,
  share: ApprovalShare,
  userId: string,
  context: ApproverContext,
): ApprovalAction[] {
  const role = context.members.find(({ id }) => id === userId)?.role;
  if (!role || invoice.exported) return [];
  const site = currentParty(context.sites, share.siteId);
  if (share.approved) {
    // An approver answers for the job, and so may undo what a stand-in approved.
    const isOwnJob = site?.approvers?.some((approver) => approver.userId === userId);
    return share.approved.by?.id === userId || isOwnJob || role === "administrator" ? ["take_back"] : [];
  }
  const isAmong = (all: Authority[]): boolean => all.some(({ member }) => member.id === userId);
  const mayApprove = isAmong(whoMayApprove(invoice, share, context).approvers);
  const allowed = {
    approve: mayApprove,
    query: mayApprove || isAmong(actingFor(site, context)),
    take_back: false,
    answer: !!share.query && role !== "approver",
  };
  return APPROVAL_ACTIONS.filter((action) => allowed[action]);
}
