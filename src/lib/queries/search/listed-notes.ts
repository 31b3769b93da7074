/** Candidates as lists show them, read from database views that omit the large JSON fields. */
import { z } from "zod";
import { stagesOf, type Reason } from "@/lib/dn-pipeline/pure";
import { defineCollection, stored, withAllFields, type RowOf } from "@/lib/store";

const listed = {
  kind: z.string(),
  stage: z.enum(stagesOf("candidate")),
  position: z.number(),
  supplier: z.string(),
  supplierName: z.string(),
  number: z.string(),
  date: z.string(),
  orderNumber: z.string(),
  site: z.string(),
  reasons: stored<Reason[]>(),
  urgent: z.boolean(),
  copyOf: z.string(),
  decidedBy: z.string(),
  decisionReason: z.string(),
  created: z.string(),
  isReversed: z.boolean(),
};

export const LISTED_NOTES = withAllFields(defineCollection("dn_listed_notes", listed));

const withText = { ...listed, text: z.string() };
export const NOTES_WITH_TEXT = withAllFields(defineCollection("dn_worded_notes", withText));
/** The same rows, found through the full-text index. migrations/schema/search.ts says how to query it. */
export const NOTE_MATCHES = withAllFields(defineCollection("dn_note_matches", withText));

export type ListedNote = RowOf<typeof LISTED_NOTES>;
export type NoteWithText = RowOf<typeof NOTES_WITH_TEXT>;
