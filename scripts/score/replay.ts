/**
 * Does in memory what the runner does with a store, for a firm that takes each file as a batch of its own
 * and has no clerk. `teach.ts` adds the clerk.
 */
import { assemblePages } from "@/lib/dn-pipeline/assemble/assemble-pages";
import { summarisePage } from "@/lib/dn-pipeline/assemble/page-summary";
import type { Grouping, UngroupedPage } from "@/lib/dn-pipeline/assemble/grouping";
import { mayHoldSeveralNotes, splitSheet } from "@/lib/dn-pipeline/assemble/split-sheet";
import { boxOfPart, cropReading } from "@/lib/dn-pipeline/model/sheet-part";
import { assessNote } from "@/lib/dn-pipeline/kinds/delivery-note/assess";
import type { CheckInput, NoteAssessment } from "@/lib/dn-pipeline/kinds/delivery-note/assessment";
import { isRelatedNumber } from "@/lib/dn-pipeline/kinds/delivery-note/checks/misread-number";
import { extractNote } from "@/lib/dn-pipeline/kinds/delivery-note/extract/extract-note";
import { findingsOf } from "@/lib/dn-pipeline/kinds/delivery-note/findings";
import { resolveHeader, fullOrderNumber } from "@/lib/dn-pipeline/kinds/delivery-note/header";
import { decidePosting } from "@/lib/dn-pipeline/kinds/delivery-note/posting-decision";
import { withLayout } from "@/lib/dn-pipeline/layout/stored-layout";
import type { PageReading } from "@/lib/dn-pipeline/model/page-reading";
import type { ReferenceData } from "@/lib/dn-pipeline/model/reference-data";
import { sumBy } from "@/lib/ledger/model/amounts";
import { today } from "@/lib/ledger/model/days";
import { noteIdentity, referenceKey } from "@/lib/ledger/model/identity";
import type { Day, Order, PostedReceipt } from "@/lib/ledger/model/types";
import { firmOf } from "./firm";
import type { Outcome } from "./judge";
import type { RecordedFile, Recording } from "./recording";

/** A candidate, with the part of its checks' input that no posting changes. */
export interface Note extends Pick<CheckInput, "extracted" | "header" | "pageIds" | "pageFaults" | "typed"> {
  id: string;
  readings: (PageReading | null)[];
  assessment?: NoteAssessment;
  receipt?: PostedReceipt;
}

/** A file's pages and their grouping. A page's id is its number, to which a part of a sheet adds its index after a point. */
export function assembleFile(
  { file, contents, pages }: RecordedFile,
  referenceData: ReferenceData,
): Grouping & { loose: UngroupedPage[] } {
  const loose = pages.flatMap(({ document, index, reading: recorded }, at): UngroupedPage[] => {
    const { pageCount, mimeType, unlessNote } = contents!.documents[document]!;
    const standsAlone = pageCount === 1 && mimeType.startsWith("image/");
    const reading = recorded && withLayout(recorded);
    const page = { id: String(at + 1), fileId: file, document, index, standsAlone, unlessNote, reading };
    const parts = reading && mayHoldSeveralNotes(reading) ? splitSheet(reading, referenceData) : [];
    if (!reading || parts.length === 0) return [page];
    return parts.map((part) => ({
      ...page,
      id: `${page.id}.${part.index}`,
      isCutInDoubt: !part.isSure,
      reading: withLayout(cropReading(reading, boxOfPart({ ...part, rotation: 0 }, reading, 0))),
    }));
  });
  return { loose, ...assemblePages(loose.map((page) => summarisePage(page, referenceData))) };
}

function notesIn(recorded: RecordedFile, referenceData: ReferenceData): Note[] {
  const { loose, groups, setAside } = assembleFile(recorded, referenceData);
  const inUse = loose.filter(({ id }) => !setAside.some(({ pageId }) => pageId === id));

  return groups.map(({ pageIds, doubt }) => {
    const readings = pageIds.map((id) => loose.find((page) => page.id === id)!.reading);
    const extracted = extractNote(readings, referenceData);
    const isInOrBeside = (at: number): boolean =>
      inUse.slice(Math.max(0, at - 1), at + 2).some(({ id }) => pageIds.includes(id));
    const pageFaults: Note["pageFaults"] = inUse
      .filter((page, at) => !page.reading && isInOrBeside(at))
      .map(({ id }) => ({ reason: "unread_page", message: `Page ${id} could not be read.` }));
    if (doubt) pageFaults.push({ reason: "doubtful_grouping", message: doubt });
    const header = resolveHeader(extracted, {}, referenceData);
    return { id: `${recorded.file} ${pageIds}`, pageIds, pageFaults, extracted, header, readings, typed: {} };
  });
}

function withBalances(order: Order, receipts: PostedReceipt[]): Order {
  const posted = receipts.filter(({ orderId }) => orderId === order.id).flatMap(({ lines }) => lines);
  const receivedOn = (line: number): string =>
    sumBy(posted, (each) => (each.orderLine === line ? each.receivedQuantity : "0")).toFixed();
  return { ...order, lines: order.lines.map((line) => ({ ...line, received: receivedOn(line.line) })) };
}

export function outcomeOf({ pageIds, header, extracted, assessment, receipt }: Note): Outcome {
  return {
    pages: pageIds.map((id) => parseInt(id)),
    posted: receipt !== undefined,
    supplier: header.supplierName,
    number: header.number,
    date: header.date,
    po: fullOrderNumber(header.orderNumber, extracted),
    lines: assessment!.lines.map(({ code, description, quantity, orderLine }) => ({
      ...{ code, description, orderLine },
      quantity: quantity === null ? null : Number(quantity),
    })),
    findings: findingsOf(assessment!).map(({ reason, message }) => ({ reason, message })),
  };
}

/** A set comes in on the day of its latest note that should post, so that its score does not age. */
function arrivalOf({ files }: Recording): Day {
  const clean = files.flatMap(({ notes }) => notes).filter((note) => note.expect === "post");
  return (
    clean
      .flatMap(({ date }) => date ?? [])
      .sort()
      .at(-1) ?? today()
  );
}

/** A firm as it takes a recording's files in. */
export class Replay {
  referenceData: ReferenceData;
  readonly notes: Note[] = [];
  private readonly orders: Map<string, Order>;
  private readonly arrivedOn: Day;
  private readonly receipts = new Map<string, PostedReceipt>();

  constructor(recording: Recording) {
    const { masterData, orders } = firmOf(recording);
    this.referenceData = { masterData, lessons: [] };
    this.orders = orders;
    this.arrivedOn = arrivalOf(recording);
  }

  take(file: RecordedFile): Note[] {
    const notes = notesIn(file, this.referenceData);
    this.notes.push(...notes);
    for (const note of notes) this.postOrHold(note);
    return notes;
  }

  /** Extracts a note again, after a lesson or a clerk's typing. */
  extract(note: Note): void {
    note.extracted = extractNote(note.readings, this.referenceData, { supplierId: note.typed.supplierId });
    note.header = resolveHeader(note.extracted, note.typed, this.referenceData);
  }

  orderNow(orderId: string | null): Order | null {
    return orderId ? withBalances(this.orders.get(orderId)!, [...this.receipts.values()]) : null;
  }

  evaluate(note: Note): { input: CheckInput; assessment: NoteAssessment } {
    const { notes, receipts, referenceData, arrivedOn } = this;
    const { extracted, header, pageIds, pageFaults, typed } = note;
    const { supplierId, number, date, orderId, identity } = header;
    const input: CheckInput = {
      ...{ extracted, header, pageIds, pageFaults, typed, referenceData },
      order: this.orderNow(orderId),
      posted: receipts.get(identity ?? "") ?? null,
      postedNearby: [...receipts.values()]
        .filter((other) => other.supplierId === supplierId && other.date === date)
        .filter((other) => number && isRelatedNumber(number, referenceKey(other.number))),
      earlierReceipts: [...receipts.values()].filter((other) => other.orderId === orderId),
      waitingDuplicateIds: notes
        .slice(0, notes.indexOf(note))
        .filter((other) => identity && other.header.identity === identity && !other.receipt)
        .map((other) => other.id),
      // The rest takes a reversal, a rejection, or another channel than the command.
      reversed: false,
      postedFromSamePage: null,
      rejectedDuplicate: null,
      origin: { arrivedOn, mail: null, siteId: null, damageRemark: null },
    };
    return { input, assessment: assessNote(input) };
  }

  postOrHold(note: Note, by: "goodsin" | "person" = "goodsin"): void {
    const { input, assessment } = this.evaluate(note);
    const { supplierId, orderId, identity } = note.header;
    note.assessment = assessment;
    const verdict = decidePosting(input, assessment, by);
    const isEdited = Object.keys(note.typed).length > 0;
    if (!verdict.post || (isEdited && by === "goodsin")) return;
    note.receipt = { ...verdict.receipt, id: note.id, candidateId: note.id, laterChanges: [] };
    this.receipts.set(noteIdentity(supplierId, verdict.receipt.number), note.receipt);

    // As the `postings` trigger does, oldest first.
    const affected = this.notes.filter(
      (other) => other.header.identity === identity || (orderId && other.header.orderId === orderId),
    );
    for (const other of affected) if (other.assessment && !other.receipt) this.postOrHold(other);
  }
}

/** What becomes of the notes of each of the recording's files. */
export function replay(recording: Recording): Outcome[][] {
  const firm = new Replay(recording);
  return recording.files.map((file) => firm.take(file)).map((inFile) => inFile.map(outcomeOf));
}
