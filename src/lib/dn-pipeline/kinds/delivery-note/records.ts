import type { Collection } from "@/lib/store";
import { reasonsOf } from "../../model/assessment";
import { CANDIDATES, type Candidate } from "../../model/records";
import type { Evaluation } from "../document-kind";
import type { CheckInput, NoteAssessment } from "./assessment";
import type { ExtractedNote } from "./fields";
import { findingsOf } from "./findings";
import { siteOfNote } from "./header";
import type { TypedNote } from "./typed";

/** A candidate, with the shapes that a delivery note stores in it. */
export interface NoteCandidate extends Candidate {
  typed: TypedNote;
  extracted: ExtractedNote | null;
  assessment: NoteAssessment | null;
}

export const NOTE_CANDIDATES = CANDIDATES as Collection<NoteCandidate>;

export function asNote(candidate: Candidate): NoteCandidate {
  if (candidate.kind && candidate.kind !== "delivery_note")
    throw new Error(`A candidate of the kind ${candidate.kind} is no delivery note.`);
  return candidate as NoteCandidate;
}

/** What a check stores in a note's candidate. */
export function candidateFields(
  input: CheckInput,
  assessment: NoteAssessment,
  edited: boolean,
): Evaluation["fields"] {
  const { header } = assessment;
  const short = (text: string | null): string => text?.slice(0, 500) ?? "";
  return {
    extracted: input.extracted,
    assessment,
    supplier: header.supplierId ?? "",
    supplierName: short(header.supplierName),
    number: short(header.number),
    date: header.date ?? "",
    order: header.orderId ?? "",
    orderNumber: short(header.orderNumber),
    site: siteOfNote(input, assessment) ?? "",
    identity: short(header.identity),
    reasons: reasonsOf(findingsOf(assessment), edited),
    urgent: findingsOf(assessment).some((finding) => Boolean(finding.repeats?.differences.length)),
  };
}

/** The header as it stands, and the lines that a clerk added, which are on no page. */
export function searchWordsOf({ header, lines }: NoteAssessment): string[] {
  const added = lines.filter((line) => line.source === null).map((line) => line.description);
  return [header.supplierName, header.number, header.orderNumber, header.date, ...added].flatMap(
    (text) => text || [],
  );
}
