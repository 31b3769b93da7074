import { postedFrom } from "@/lib/ledger";
import type { DocumentKind } from "../document-kind";
import { triggersOfEdit } from "./assess";
import { etagOf } from "./etag";
import { checkNote, extractCandidate, type NoteEvaluation, type NoteExtraction } from "./evaluate";
import { identifyPage } from "./extract/extract-note";
import { teachLessons } from "./learning/teach-lessons";
import { decidePosting } from "./posting-decision";
import { promoteNote } from "./promotion";
import { typedNoteSchema, type TypedNote } from "./typed";

export const deliveryNote: DocumentKind<NoteExtraction, NoteEvaluation, TypedNote> = {
  name: "delivery_note",
  noun: "note",
  identifyPage,
  extract: extractCandidate,
  check: checkNote,
  promote: promoteNote,
  postedId: async (store, candidateId) => (await postedFrom(store, candidateId))?.id,
  typedSchema: typedNoteSchema,
  triggersOfEdit,
  etagOf: ({ assessment, candidate }) => etagOf(assessment, candidate.revision),
  blockersOf({ input, assessment }) {
    const decision = decidePosting(input, assessment, "person");
    return decision.post ? null : decision.blocking;
  },
  teach: teachLessons,
};
