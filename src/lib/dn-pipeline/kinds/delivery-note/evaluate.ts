import { messageOf } from "@/lib/errors";
import type { Store } from "@/lib/store";
import { loadCandidateInput, type CandidateInput } from "../../model/candidates";
import type { Candidate } from "../../model/records";
import { sameJson } from "../../model/same-json";
import { isExtractionFresh, type Trigger } from "../../model/triggers";
import type { Evaluation, Extraction } from "../document-kind";
import { assessNote } from "./assess";
import type { NoteHeader, NoteAssessment, CheckInput } from "./assessment";
import { extractNote } from "./extract/extract-note";
import { loadFacts } from "./facts";
import type { ExtractedNote } from "./fields";
import { hasNoOrder, resolveHeader } from "./header";
import { asNote, candidateFields, searchWordsOf } from "./records";
import { decidePosting } from "./posting-decision";

export interface NoteExtraction extends Extraction {
  extracted: ExtractedNote;
  header: NoteHeader;
}

export interface NoteEvaluation extends Evaluation {
  input: CheckInput;
  assessment: NoteAssessment;
}

function extractOrDoubt({ candidate, source, referenceData }: CandidateInput): ExtractedNote {
  const readings = source.pages.map((page) => page.reading);
  try {
    return extractNote(readings, referenceData, { supplierId: asNote(candidate).typed.supplierId });
  } catch (error) {
    const message = `The pages could not be understood (${messageOf(error)}). Key the note from its picture.`;
    return { ...extractNote([], referenceData), doubts: [{ reason: "unreadable", message }] };
  }
}

export function extractCandidate(input: CandidateInput, triggers?: Trigger[]): NoteExtraction {
  const { typed, extracted: stored } = asNote(input.candidate);
  const extracted = (isExtractionFresh(triggers) && stored) || extractOrDoubt(input);
  const header = resolveHeader(extracted, typed, input.referenceData);
  return { ...input, extracted, header, contentionKey: header.orderId };
}

/** Loads the ledger's facts, and has `assessNote` run the checks on them. */
export async function checkNote(
  store: Store,
  { candidate, source, referenceData, extracted, header }: NoteExtraction,
  triggers?: Trigger[],
): Promise<NoteEvaluation> {
  const { typed, pageIds, assessment: previous } = asNote(candidate);
  const facts = await loadFacts(
    store,
    candidate,
    source,
    header,
    referenceData.masterData,
    hasNoOrder({ typed, extracted }),
  );
  const input = { extracted, pageIds, typed, referenceData, header, ...facts };

  // A new extraction, or another order, is new input to every check.
  const isSameInput = previous?.header.orderId === header.orderId && sameJson(extracted, candidate.extracted);
  const assessment = assessNote(
    input,
    triggers && previous && isSameInput ? { previous, triggers } : undefined,
  );
  return {
    candidate,
    source,
    input,
    assessment,
    fields: candidateFields(input, assessment, candidate.edited),
    searchWords: searchWordsOf(assessment),
    isProven: decidePosting(input, assessment, "goodsin").post,
  };
}

/** `evaluate`, for the desk's commands, which need a note's own values. */
export async function evaluateNote(
  store: Store,
  candidate: Candidate,
  triggers?: Trigger[],
): Promise<NoteEvaluation> {
  return checkNote(store, extractCandidate(await loadCandidateInput(store, candidate), triggers), triggers);
}
