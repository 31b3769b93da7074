import { loadMasterData, today, type ApproverContext, type Member } from "@/lib/ledger";
import { listActiveUsers } from "@/lib/people";
import type { Store } from "@/lib/store";

/** Those who can be a job's approver or a stand-in, by name. */
export async function loadMembers(store: Store): Promise<Member[]> {
  return (await listActiveUsers(store)).flatMap(({ id, name, role }) =>
    role === "site" ? [] : { id, name, role },
  );
}

export async function loadApproverContext(store: Store): Promise<ApproverContext> {
  const [members, { sites, rules }] = await Promise.all([loadMembers(store), loadMasterData(store)]);
  return { members, sites, rules, day: today() };
}
