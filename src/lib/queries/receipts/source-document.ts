/** Values from a document in the review queue, for filling in the ledger's forms. */
import Big from "big.js";
import {
  asNote,
  differencesFrom,
  evaluateNote,
  findingsOf,
  isNote,
  isOpen,
  NOTE_CANDIDATES,
  NOTE_TEXTS,
  type Candidate,
  type InvoiceCandidate,
  type NoteCandidate,
  type PrintedKind,
} from "@/lib/dn-pipeline";
import {
  draftCorrection,
  identityOf,
  type CorrectionLine,
  type Day,
  type DocumentRole,
  type DraftCorrection,
  type NoteHistory,
} from "@/lib/ledger";
import type { Store } from "@/lib/store";

export interface SourceDocument {
  id: string;
  pageIds: string[];
  kind: PrintedKind;
  supplierId: string;
  number: string;
  date: Day;
}

export interface CorrectingDocument extends SourceDocument {
  role: DocumentRole;
  revision: number;
  /** It is a copy with the note's number, and another date or order, which no correction can give the note. */
  hasOtherHeader: boolean;
  draft: DraftCorrection;
  differences: string[];
}

async function waitingCandidate(store: Store, id: string | undefined): Promise<NoteCandidate | null> {
  const candidate = id ? await store.find(NOTE_CANDIDATES, id) : null;
  return candidate && isOpen(candidate) ? candidate : null;
}

function titleOf(candidate: Candidate): PrintedKind {
  if (isNote(candidate)) return asNote(candidate).extracted?.kind ?? "other";
  return candidate.kind === "invoice"
    ? ((candidate as InvoiceCandidate).assessment?.header.type ?? "invoice")
    : "other";
}

function headingOf(candidate: Candidate): SourceDocument {
  const { id, pageIds, supplier, number, date } = candidate;
  return { id, pageIds, kind: titleOf(candidate), supplierId: supplier, number, date };
}

/** A waiting invoice or credit note, with the text of its pages. Null once it has left the queue. */
export async function loadBillingDocument(
  store: Store,
  candidateId: string | undefined,
): Promise<{ document: SourceDocument; text: string } | null> {
  const candidate = await waitingCandidate(store, candidateId);
  if (!candidate) return null;
  return { document: headingOf(candidate), text: (await store.find(NOTE_TEXTS, candidate.id))?.text ?? "" };
}

const READING_DOUBTS = ["handwritten_change", "low_confidence", "ambiguous", "row_not_understood"];

/** What the desk still doubts about the document's figures. */
function doubtsAbout({ assessment }: NoteCandidate): string[] {
  const findings = assessment ? findingsOf(assessment) : [];
  return findings
    .filter(({ reason, field }) => !field && READING_DOUBTS.includes(reason))
    .map(({ message }) => message);
}

type PostedHeader = Pick<NoteHistory, "id" | "supplierId" | "number" | "date" | "orderId">;

/** The document's lines, matched to the posted note's order. A line that the clerk removed delivers nothing. */
async function linesFor(
  store: Store,
  candidate: NoteCandidate,
  note: PostedHeader,
): Promise<CorrectionLine[]> {
  const { supplierId, orderId, date } = note;
  const lines = candidate.typed.lines?.map(({ removed, ...line }) =>
    removed ? { ...line, quantity: "0", rejected: "0" } : line,
  );
  const typed = { ...candidate.typed, supplierId, orderId, date, lines };
  const { assessment } = await evaluateNote(store, { ...candidate, typed });
  return assessment.lines.flatMap(
    ({ source, code, description, quantity, rejected, unit, orderLine, unitPrice }) => {
      if (quantity === null) return [];
      const accepted = new Big(quantity).minus(rejected).toFixed();
      return [
        { code, description, quantity: accepted, unit, orderLine, unitPrice, isKeyed: source === null },
      ];
    },
  );
}

/**
 * A waiting returns note, second copy or late page, with its lines matched to a posted note's. Null once it has
 * left the queue.
 */
export async function loadCorrectingDocument(
  store: Store,
  candidateId: string | undefined,
  note: PostedHeader,
  isLatePage = false,
): Promise<CorrectingDocument | null> {
  const candidate = await waitingCandidate(store, candidateId);
  if (!candidate || !isNote(candidate)) return null;
  const heading = headingOf(candidate);
  const role = heading.kind === "returns_note" ? "return" : isLatePage ? "page" : "copy";
  const { identity, date, order, revision } = candidate;
  const isOther = (date !== "" && date !== note.date) || (order !== "" && order !== note.orderId);
  return {
    ...heading,
    role,
    revision,
    hasOtherHeader: role === "copy" && isOther && identity === identityOf(note),
    draft: await draftCorrection(store, note.id, await linesFor(store, candidate, note), role),
    differences: role === "copy" ? (differencesFrom(candidate, note.id) ?? []) : doubtsAbout(candidate),
  };
}
