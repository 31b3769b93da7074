import {
  allFindings,
  asNote,
  deliveryNote,
  etagOf,
  expectKind,
  findingsOf,
  hasNoOrder,
  NOTE_CANDIDATES,
  type Finding,
  type NoteCandidate,
  type NoteEvaluation,
  type NoteHeader,
  type NoteLine,
  type PrintedKind,
} from "@/lib/dn-pipeline";
import {
  amountOf,
  loadOrder,
  money,
  postedFrom,
  sitesOfOrder,
  sumBy,
  type Decimal,
  type Order,
  type PostedReceipt,
} from "@/lib/ledger";
import type { Actor, Store } from "@/lib/store";
import { loadSiteReports, type SiteReport } from "../documents/site-reports";
import { loadStatuses } from "../documents/statuses";
import {
  candidateHeading,
  inputsAfterEdit,
  loadViewInputs,
  type DocumentView,
  type ViewInputs,
} from "./document-view";
import { deskFindings, lineKeysOf, extractedLineViews, type ExtractedLineView } from "./highlights";
import { regionOf, pageImageOf } from "./page-views";
import {
  findReturnedReceipt,
  loadPostedDuplicate,
  loadSameDayNotes,
  listWaitingDuplicates,
  type PostedDuplicate,
  type SameDayNotes,
} from "./related-notes";

/** All that the desk shows of one note. It holds prices. */
export interface NoteView extends DocumentView, Pick<NoteCandidate, "typed"> {
  handledAs: "delivery_note";
  kind: PrintedKind;
  /** Its title fits a purchase at a counter as well as a return. */
  isCollection: boolean;
  /** Null until the candidate's first check. */
  header: NoteHeader | null;
  siteReports: SiteReport[];
  extractedLines: ExtractedLineView[];
  /** The lines as last checked, by line key. */
  lines: Record<string, NoteLine>;
  order: Order | null;
  /** The names of the order's sites. */
  orderSite: string | null;
  /** It has no order, by a person's word or because a job stands in its order's place. */
  hasNoOrder: boolean;
  repeat: PostedDuplicate | null;
  sameDay: SameDayNotes | null;
  returnsTo: PostedReceipt | null;
  /** What its priced lines come to, as last checked. Null where none is priced, or its currency is not known. */
  value: { amount: Decimal; currency: string } | null;
  /** How its receipt has changed since it was posted. `lines` stay as they were then. */
  laterChanges: string[];
}

function valueOf(assessment: NoteEvaluation["assessment"], currency: string | undefined): NoteView["value"] {
  // What the opening balances have counted is filed at no value.
  if (allFindings(assessment).some(({ reason }) => reason === "before_opening")) return null;
  const amount = sumBy(assessment.lines, (line) =>
    amountOf(line.received ?? "0", line.estimate ?? line.unitPrice),
  );
  return currency && !amount.eq(0) ? { amount: money(amount), currency } : null;
}

async function viewOf(
  store: Store,
  candidate: NoteCandidate,
  order: Order | null,
  inputs: ViewInputs,
): Promise<NoteView> {
  const { batch, pages, masterData, changedBy, failure, successorId } = inputs;
  const { id, stage, typed, assessment, extracted } = candidate;
  const open = assessment && stage !== "posted" ? findingsOf(assessment) : [];
  const has = (...reasons: Finding["reason"][]): boolean =>
    open.some(({ reason }) => reasons.includes(reason));

  const [repeat, sameDay, waitingDuplicates, returnsTo, posted, siteReports, statusOf] = await Promise.all([
    loadPostedDuplicate(store, open),
    has("missing_number", "duplicate") ? loadSameDayNotes(store, candidate) : null,
    has("missing_page", "duplicate") ? listWaitingDuplicates(store, candidate) : [],
    extracted?.kind === "returns_note" ? findReturnedReceipt(store, candidate) : null,
    stage === "posted" ? postedFrom(store, id) : null,
    loadSiteReports(store, [candidate], batch),
    loadStatuses(store, [candidate]),
  ]);
  const keys = lineKeysOf(candidate);
  const siteIds = order ? sitesOfOrder(order) : [];
  return {
    ...candidateHeading(candidate, batch, masterData),
    handledAs: "delivery_note",
    ...{ typed, order, repeat, sameDay, waitingDuplicates, returnsTo, changedBy, failure },
    orderSite:
      masterData.sites
        .filter((one) => siteIds.includes(one.id))
        .map(({ name }) => name)
        .join(", ") || null,
    hasNoOrder: !!extracted && hasNoOrder({ typed, extracted }),
    status: statusOf(candidate),
    kind: extracted?.kind ?? "delivery_note",
    isCollection: extracted?.kind === "returns_note" && Boolean(extracted.title),
    value: assessment && valueOf(assessment, order?.currency ?? typed.currency?.toUpperCase()),
    header: assessment?.header ?? null,
    etag: assessment && etagOf(assessment, candidate.revision),
    regions: {
      supplier: regionOf(pages, extracted?.supplier),
      number: regionOf(pages, extracted?.number),
      date: regionOf(pages, extracted?.date),
      order: regionOf(pages, extracted?.order ?? extracted?.job),
    },
    pageImages: pages.map(pageImageOf),
    siteReports,
    extractedLines: extractedLineViews(candidate, pages),
    lines: Object.fromEntries((assessment?.lines ?? []).map((line, at) => [keys[at], line])),
    findings: deskFindings(candidate, pages, keys),
    resultId: posted?.id ?? successorId,
    laterChanges: posted?.laterChanges ?? [],
  };
}

export async function loadNoteView(store: Store, candidateId: string): Promise<NoteView> {
  const candidate = await store.get(NOTE_CANDIDATES, candidateId, "note");
  expectKind(candidate, deliveryNote);
  const [order, inputs] = await Promise.all([
    candidate.order ? loadOrder(store, candidate.order) : null,
    loadViewInputs(store, candidate),
  ]);
  return viewOf(store, candidate, order, inputs);
}

/** Builds the view from an edit's result, without reading the candidate back. */
export function viewAfterEdit(store: Store, evaluation: NoteEvaluation, actor: Actor): Promise<NoteView> {
  const { candidate, fields, input } = evaluation;
  return viewOf(store, asNote({ ...candidate, ...fields }), input.order, inputsAfterEdit(evaluation, actor));
}
