import { equivalentIds, idsOf, jobsOf, loadMasterData } from "@/lib/ledger";
import type { Person } from "@/lib/people";
import type { Store } from "@/lib/store";
import { loadApproverContext } from "../approvals/members";

/**
 * The person with every id that their sites have had, so that they see all of a merged site's notes. An approver's
 * sites are the jobs that they approve for today.
 */
export async function withMergedSites(store: Store, person: Person): Promise<Person> {
  if (person.role === "approver")
    return { ...person, siteIds: jobsOf(person.id, await loadApproverContext(store)).flatMap(idsOf) };
  if (person.siteIds.length === 0) return person;
  const { sites } = await loadMasterData(store);
  return { ...person, siteIds: [...new Set(person.siteIds.flatMap((id) => equivalentIds(sites, id)))] };
}
