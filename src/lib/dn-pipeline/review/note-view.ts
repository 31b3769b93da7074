import type { Decimal, Order, PostedReceipt } from "@/lib/ledger/model";
import { loadOrder } from "@/lib/ledger/orders";
import { postedFrom } from "@/lib/ledger/posted";
import { where } from "@/lib/store/filter";
import type { Store } from "@/lib/store/store";
import { loadPages } from "../candidates/paper";
import { CHECKS } from "../check/assess";
import type { Finding, NoteHeader, NoteLine } from "../check/assessment";
import { allFindings, findingsOf } from "../check/findings";
import { lineSources } from "../check/line-source";
import { MAX_NOTE_LINES } from "../check/typed";
import { EVENTS } from "../events";
import type { DocumentKind, HeaderField } from "../extract/extracted";
import { BATCHES, CANDIDATES, PAGES, type Batch, type Candidate, type PageWithReading } from "../records";
import {
  referredTo,
  repeatOf,
  sameDayAs,
  twinsOf,
  type Repeat,
  type SameDay,
  type WaitingNote,
} from "./related-notes";
import { sealOf } from "./seal";
import { placeOf, sheetOf, type Place, type Sheet } from "./sheets";
import { lineKey } from "./typing";

export interface DeskFinding extends Finding {
  /** The line that it is about. */
  lineKey: string | null;
  /** Where on the page to look. */
  place: Place | null;
  /** Other readings that the page allows. */
  alternatives: string[];
}

/** A line as it was read. */
export interface ReadLine {
  key: string;
  code: string | null;
  description: string;
  quantity: Decimal | null;
  unit: string | null;
  place: Place | null;
  quantityPlace: Place | null;
}

/** All that the desk shows of one candidate. It holds prices. */
export interface NoteView extends Pick<
  Candidate,
  "id" | "stage" | "revision" | "typed" | "decidedBy" | "decisionReason" | "copyOf" | "created"
> {
  batch: Pick<Batch, "id" | "title" | "channel" | "senderName" | "site" | "origin">;
  kind: DocumentKind;
  /** Both are null until its first check. */
  header: NoteHeader | null;
  seal: string | null;
  places: Record<HeaderField, Place | null>;
  sheets: Sheet[];
  /** Pages that are photos of short or damaged goods. */
  photoIds: string[];
  readLines: ReadLine[];
  /** As they were last checked, by their keys. */
  lines: Record<string, NoteLine>;
  findings: DeskFinding[];
  order: Order | null;
  repeat: Repeat | null;
  sameDay: SameDay | null;
  twins: WaitingNote[];
  returnsTo: PostedReceipt | null;
  /** Who changed it last. */
  changedBy: string | null;
  /** Why its last posting failed, where nothing has happened to it since. */
  failure: string | null;
  /** The delivery note that it became, or the candidate that took its pages. */
  becameId: string | null;
}

function readLinesOf({ extracted, pageIds }: Candidate, pages: PageWithReading[]): ReadLine[] {
  const lines = extracted?.lines.slice(0, MAX_NOTE_LINES + 1) ?? [];
  return lineSources(lines, pageIds).map((key, at) => {
    const { code, description, quantity, unit, ...line } = lines[at]!;
    const places = { place: placeOf(pages, line), quantityPlace: placeOf(pages, quantity) };
    return { key, code, description, unit, quantity: quantity?.value ?? null, ...places };
  });
}

/** In the order of `Assessment.lines`, where the added lines come last. */
function lineKeysOf({ assessment, typed }: Candidate): string[] {
  const added = (typed.lines ?? []).flatMap((line, at) =>
    line.source || line.removed ? [] : lineKey(line, at),
  );
  return (assessment?.lines ?? []).map((line) => line.source ?? added.shift() ?? "");
}

function deskFindings(candidate: Candidate, pages: PageWithReading[], keys: string[]): DeskFinding[] {
  const { assessment, extracted } = candidate;
  if (!assessment || !extracted) return [];
  const open = new Set(findingsOf(assessment));
  // The store gives the results back in any order, and a clerk should meet them in that of the checks.
  const inOrder = Object.keys(CHECKS).flatMap((name) => {
    const result = assessment.results[name];
    return result && !result.withheld ? result.findings : [];
  });
  const shown = [...new Set([...inOrder, ...allFindings(assessment)])].filter(
    (finding) => finding.accepted || open.has(finding),
  );
  return shown.map((finding) => {
    const { field, line, message, reason } = finding;
    const index = assessment.lines[line ?? -1]?.extractedIndex ?? undefined;
    const read = extracted.lines[index ?? -1];
    // Two doubts can be worded alike, and are then told apart by their order.
    const nth = shown.filter((other) => other.key === finding.key).indexOf(finding);
    const doubt = extracted.doubts.filter((one) => one.message === message && one.line === index)[nth];
    const value = field ? extracted[field] : read?.quantity;
    // Too much of something is often a misread figure.
    const isAboutFigure =
      ["ambiguous", "over_delivery"].includes(reason) ||
      (reason === "low_confidence" && !read?.secondWording);
    const alternatives = reason === "ambiguous" && value ? value.alternatives : [];
    return {
      ...finding,
      lineKey: keys[line ?? -1] ?? null,
      place: placeOf(pages, doubt) ?? placeOf(pages, field || isAboutFigure ? value : read),
      alternatives: alternatives.filter((reading) => typeof reading === "string"),
    };
  });
}

export async function loadNoteView(store: Store, candidateId: string): Promise<NoteView> {
  const candidate = await store.get(CANDIDATES, candidateId, "note");
  const { id, stage, revision, typed, decidedBy, decisionReason, copyOf, created, assessment, extracted } =
    candidate;
  const open = assessment && stage !== "posted" ? findingsOf(assessment) : [];
  const has = (...reasons: Finding["reason"][]): boolean =>
    open.some(({ reason }) => reasons.includes(reason));

  const [batch, pages, order, events, repeat, sameDay, twins, returnsTo, posted, photos] = await Promise.all([
    store.get(BATCHES, candidate.batch, "batch"),
    loadPages(store, candidate.pageIds),
    candidate.order ? loadOrder(store, candidate.order) : null,
    store.list(EVENTS, { filter: where`candidate = ${id}`, sort: "-@rowid", limit: 3 }),
    repeatOf(store, open),
    has("missing_number", "duplicate") ? sameDayAs(store, candidate) : null,
    has("missing_page", "duplicate") ? twinsOf(store, candidate) : [],
    extracted?.kind === "returns_note" ? referredTo(store, candidate) : null,
    stage === "posted" ? postedFrom(store, id) : null,
    has("damage_reported") ? store.all(PAGES, where`batch = ${candidate.batch} && setAside = "goods"`) : [],
  ]);
  const keys = lineKeysOf(candidate);
  const successorId = events.find(({ kind }) => kind === "superseded")?.details?.successorId as string | null;
  const { title, channel, senderName, site, origin } = batch;
  return {
    ...{ id, stage, revision, typed, decidedBy, decisionReason, copyOf, created },
    ...{ order, repeat, sameDay, twins, returnsTo },
    batch: { id: batch.id, title, channel, senderName, site, origin },
    kind: extracted?.kind ?? "delivery_note",
    header: assessment?.header ?? null,
    seal: assessment && sealOf(assessment, candidate.revision),
    places: {
      supplier: placeOf(pages, extracted?.supplier),
      number: placeOf(pages, extracted?.number),
      date: placeOf(pages, extracted?.date),
      order: placeOf(pages, extracted?.order),
    },
    sheets: pages.map(sheetOf),
    photoIds: photos.map((page) => page.id),
    readLines: readLinesOf(candidate, pages),
    lines: Object.fromEntries((assessment?.lines ?? []).map((line, at) => [keys[at], line])),
    findings: deskFindings(candidate, pages, keys),
    changedBy: events.find(({ actorName }) => actorName)?.actorName ?? null,
    failure: events[0]?.kind === "promotion_failed" ? events[0].reason : null,
    becameId: posted?.id ?? successorId ?? null,
  };
}
