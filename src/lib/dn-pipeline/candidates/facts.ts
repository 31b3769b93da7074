import { loadOrder } from "@/lib/ledger/orders";
import { findPosted, postedOn } from "@/lib/ledger/posted";
import { where } from "@/lib/store/filter";
import type { Store } from "@/lib/store/store";
import type { CheckInput, NoteHeader } from "../check/assessment";
import { loadOrigin } from "../intake/origin";
import { BATCHES, CANDIDATE_SUMMARIES, type Candidate, type CandidateSummary, type Page } from "../records";
import { pageFaultsOf } from "./page-faults";

export type Facts = Omit<CheckInput, "extracted" | "pageIds" | "typed" | "knowledge" | "header">;

const cameBefore = (one: CandidateSummary, other: CandidateSummary): boolean =>
  one.batch === other.batch ? one.position < other.position : one.created <= other.created;

/** Other candidates with this identity that are not posted. */
async function loadTwins(
  store: Store,
  candidateId: string,
  identity: string | null,
): Promise<CandidateSummary[]> {
  if (!identity) return [];
  const filter = where`identity = ${identity} && id != ${candidateId} && (stage = "needs_review" || stage = "rejected")`;
  return store.list(CANDIDATE_SUMMARIES, { filter, sort: "created", limit: 50 });
}

/** What the checks need from the store about one candidate. */
export async function loadFacts(
  store: Store,
  candidate: Candidate,
  pages: Page[],
  { orderId, supplierId, date, identity }: NoteHeader,
): Promise<Facts> {
  // The order comes first: a posting that the later reads miss has then raised the version that we expect.
  const order = orderId ? await loadOrder(store, orderId) : null;
  const [standing, postedNearby, twins, pageFaults, origin] = await Promise.all([
    identity && supplierId ? findPosted(store, identity) : { posted: null, reversed: false },
    supplierId && date ? postedOn(store, supplierId, date) : [],
    loadTwins(store, candidate.id, identity),
    pageFaultsOf(store, candidate, pages),
    store.get(BATCHES, candidate.batch, "batch").then((batch) => loadOrigin(store, batch)),
  ]);
  const waitingTwinIds = twins
    .filter(
      (twin) =>
        twin.stage === "needs_review" && (candidate.stage === "pending" || cameBefore(twin, candidate)),
    )
    .map((twin) => twin.id);
  const rejected = twins.find((twin) => twin.stage === "rejected" && !twin.copyOf);
  const rejectedTwin = rejected ? { reason: rejected.decisionReason } : null;
  return { order, ...standing, postedNearby, waitingTwinIds, rejectedTwin, pageFaults, origin };
}
