import { Stack } from "@mantine/core";
import { cache, type ReactNode } from "react";
import { formatDay, formatMoney } from "@/app/components/format";
import type { JobApprover, SiteDetails } from "@/lib/ledger";
import { hasAccess, type Person } from "@/lib/people/pure";
import { loadApproverContext } from "@/lib/queries";
import { served } from "@/lib/served";
import { DialogActions } from "../components/dialog-actions";
import { ApproversForm } from "./approvers-form";

/** Once for a page, however many sites it lists. */
const loadContext = cache(() => loadApproverContext(served().store));

/** A job's approvers, which an administrator can change. */
export async function JobApprovers({
  site,
  person,
}: {
  site: SiteDetails;
  person: Person;
}): Promise<ReactNode> {
  const { members, rules, day } = await loadContext();
  const { approvers = null } = site;
  const nameOf = (userId: string): string =>
    members.find(({ id }) => id === userId)?.name ?? "Someone who can no longer approve";
  const inWords = ({ userId, limit, standIn }: JobApprover): string =>
    [
      nameOf(userId),
      limit && `up to ${formatMoney(limit, rules.baseCurrency)}`,
      standIn &&
        standIn.to >= day &&
        `${nameOf(standIn.userId)} stands in ${formatDay(standIn.from)} to ${formatDay(standIn.to)}`,
    ]
      .filter(Boolean)
      .join(", ");
  const people = members.map(({ id, name }) => ({ value: id, label: name }));
  const action = {
    ...({ label: "Approvers", title: `The approvers of ${site.name}`, as: "button", wide: true } as const),
    explanation:
      "Any one of them approves the job's share of an invoice. This holds at once for every invoice that is not yet in your accounts.",
    form: (
      <ApproversForm siteId={site.id} approvers={approvers} people={people} currency={rules.baseCurrency} />
    ),
  };
  const isAdministrator = hasAccess(person, "administrator");
  return (
    <Stack gap={4} align="flex-start">
      {approvers?.map((approver) => (
        <div key={approver.userId}>{inWords(approver)}</div>
      ))}
      {isAdministrator ? <DialogActions of={site.name} actions={[action]} /> : !approvers && "–"}
    </Stack>
  );
}
