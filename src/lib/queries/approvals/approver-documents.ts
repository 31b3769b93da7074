/** An approver sees a document only where all of it is on their own jobs, since a picture cannot hide a line. */
import {
  bodiesOf,
  INVOICES,
  jobShares,
  loadCostSources,
  loadMasterData,
  NOTE_HISTORIES,
  type NoteHistory,
} from "@/lib/ledger";
import { maySeeSite, type Person } from "@/lib/people/pure";
import { where, type Store } from "@/lib/store";

export const isAllOnOwnJobs = (person: Person, { lines }: NoteHistory): boolean =>
  lines.every(({ siteId }) => maySeeSite(person, siteId));

export async function mayApproverSee(store: Store, person: Person, candidateId: string): Promise<boolean> {
  if (!candidateId) return false;
  const filter = where`candidateId = ${candidateId}`;
  const note = await store.first(NOTE_HISTORIES, { filter });
  if (note) return isAllOnOwnJobs(person, note.body);
  const [invoices, masterData] = await Promise.all([
    store.all(INVOICES, filter).then(bodiesOf),
    loadMasterData(store),
  ]);
  const context = { sites: masterData.sites, sources: await loadCostSources(store, masterData, invoices) };
  const shares = invoices.flatMap((invoice) => jobShares(invoice, context));
  return shares.length > 0 && shares.every(({ site }) => maySeeSite(person, site?.id ?? null));
}
