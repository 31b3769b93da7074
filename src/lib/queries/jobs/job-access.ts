import { notFound } from "@/lib/errors";
import { currentParty, loadMasterData, OVERHEADS, type JobQuery } from "@/lib/ledger";
import { maySeeSite, type Person } from "@/lib/people/pure";
import type { Store } from "@/lib/store";

/** The query for one job, by the id in its address. Throws `not_found` for a job that this person may not see. */
export async function jobQueryFor(
  store: Store,
  person: Person,
  id: string,
  asOf?: string,
): Promise<JobQuery & { siteId: string }> {
  const site = currentParty((await loadMasterData(store)).sites, id);
  if ((!site && id !== OVERHEADS) || !maySeeSite(person, site?.id ?? null)) throw notFound("job");
  return { siteId: id, asOf };
}
