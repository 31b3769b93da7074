import {
  currentParty,
  equivalentIds,
  findPosted,
  hiresOfOrder,
  lastReversed,
  latestOnCallOff,
  loadOrder,
  loadPaidPrices,
  loadReversed,
  noteIdentity,
  postedFrom,
  postedOnWith,
  reversedFrom,
  type MasterData,
  type PostedReceipt,
} from "@/lib/ledger";
import { allOf, among, where, type Store } from "@/lib/store";
import { pageFaultsOf } from "../../check/page-faults";
import { loadOrigin } from "../../intake/origin";
import {
  CANDIDATE_SUMMARIES,
  PAGES,
  type Candidate,
  type CandidateSummary,
  type Page,
} from "../../model/records";
import type { SourcePages } from "../../model/source-pages";
import type { CheckInput, NoteHeader } from "./assessment";
import { isRelatedNumber } from "./checks/misread-number";

export type NoteFacts = Omit<CheckInput, "extracted" | "pageIds" | "typed" | "referenceData" | "header">;

const cameBefore = (one: CandidateSummary, other: CandidateSummary): boolean =>
  one.batch === other.batch ? one.position < other.position : one.created <= other.created;

/** Other candidates with one of these identities that are not posted. */
async function loadDuplicates(
  store: Store,
  candidateId: string,
  identities: string[],
): Promise<CandidateSummary[]> {
  if (identities.length === 0) return [];
  const isOther = where`id != ${candidateId} && stage != "posted" && stage != "superseded"`;
  const filter = allOf(among("identity", identities), isOther);
  return store.list(CANDIDATE_SUMMARIES, { filter, sort: "created", limit: 50 });
}

/** Two parts of one sheet are different notes. The whole sheet holds both. */
const isSamePaper = (one: Page, other: Page): boolean =>
  one.number === other.number && (!one.part || !other.part || one.part.index === other.part.index);

/** The unreversed note, if any, that was posted from one of these pages of an identical file. */
async function postedFromPages(store: Store, { files, pages }: SourcePages): Promise<PostedReceipt | null> {
  for (const { id, original } of files) {
    const own = pages.filter((page) => page.file === id);
    const filter = allOf(
      where`file.original = ${original} && candidate.stage = "posted"`,
      among(
        "number",
        own.map((page) => page.number),
      ),
    );
    for (const posted of await store.list(PAGES, { filter })) {
      if (!own.some((page) => isSamePaper(page, posted))) continue;
      const note = await postedFrom(store, posted.candidate);
      const standing = note && (await findPosted(store, noteIdentity(note.supplierId, note.number))).posted;
      if (standing && standing.id === note.id) return standing;
    }
  }
  return null;
}

/** What the checks need from the store about one candidate. */
export async function loadFacts(
  store: Store,
  candidate: Candidate,
  source: SourcePages,
  { orderId, supplierId, number, date, identity }: NoteHeader,
  { suppliers, sites }: MasterData,
  hasNoOrder: boolean,
): Promise<NoteFacts> {
  // A rejected candidate keeps the supplier that it had before a merge.
  const supplierIds = supplierId ? equivalentIds(suppliers, supplierId) : [null];
  const identities = number === null ? [] : supplierIds.map((id) => noteIdentity(id, number));
  // The order comes first: a posting that the later reads miss has then raised the version that we expect.
  const order = orderId ? await loadOrder(store, orderId) : null;
  const [standing, postedNearby, duplicates, postedFromSamePage, origin, hires, earlierReceipts, paidPrices] =
    await Promise.all([
      identity && supplierId ? findPosted(store, identity) : { posted: null, reversed: false },
      supplierId && number && date
        ? postedOnWith(store, supplierId, date, (other) => isRelatedNumber(number, other))
        : [],
      loadDuplicates(store, candidate.id, identities),
      postedFromPages(store, source),
      loadOrigin(
        store,
        source.batch,
        source.pages.map(({ id }) => id),
      ),
      // Only an order that has had a note can have a hire.
      order?.version ? hiresOfOrder(store, order.id) : [],
      order ? latestOnCallOff(store, order) : [],
      hasNoOrder && supplierId && date ? loadPaidPrices(store, supplierId, date) : [],
    ]);
  const waitingDuplicateIds = duplicates
    .filter(
      (duplicate) =>
        duplicate.stage !== "rejected" && (candidate.stage === "pending" || cameBefore(duplicate, candidate)),
    )
    .map((duplicate) => duplicate.id);
  const rejected = duplicates.find((duplicate) => duplicate.stage === "rejected" && !duplicate.copyOf);
  const rejectedDuplicate = rejected ? { reason: rejected.decisionReason } : null;
  const { fromCandidateId, fromNoteId } = source.batch.origin;
  const replaces =
    (fromCandidateId && (await reversedFrom(store, fromCandidateId))) ||
    (fromNoteId && (await loadReversed(store, fromNoteId))) ||
    (identity && standing.reversed ? await lastReversed(store, identity) : null);
  return {
    order,
    hires,
    paidPrices,
    replaces,
    ...standing,
    postedNearby,
    earlierReceipts,
    postedFromSamePage,
    waitingDuplicateIds,
    rejectedDuplicate,
    pageFaults: pageFaultsOf(candidate, source),
    origin: { ...origin, siteId: currentParty(sites, origin.siteId)?.id ?? origin.siteId },
  };
}
