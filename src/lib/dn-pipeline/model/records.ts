import { z } from "zod";
import { defineCollection, stored, where, withAllFields, type RowOf } from "@/lib/store";
import type { Assessment } from "./assessment";
import type { FileContents, Rotation, UnlessNote } from "./file-contents";
import type { BatchOrigin, Channel } from "./origin";
import type { PageReading } from "./page-reading";
import type { Reason } from "./reasons";
import type { SheetPart } from "./sheet-part";
import { stagesOf } from "./states";

/** Why a page belongs to no note. `goods` is a photo of the delivery; `moved` joined a note in another batch. */
export type SetAside = "" | "blank" | "terms" | UnlessNote | "goods" | "discarded" | "moved";

export const BATCHES = withAllFields(
  defineCollection("dn_batches", {
    stage: z.enum(stagesOf("batch")),
    channel: stored<Channel>(),
    title: z.string(),
    senderId: z.string(),
    senderName: z.string(),
    /** The site that the sender confirmed. */
    site: z.string(),
    origin: stored<BatchOrigin>(),
    /** The error that last stopped work on the batch. It is cleared when the batch settles. */
    error: z.string(),
    /** How often one piece of the batch's work has been retried after a worker crashed. */
    crashes: stored<{ piece: string; retries: number } | null>(),
    created: z.string(),
  }),
);

/** Batches with no field but their id, for counting and listing them cheaply. */
export const BATCH_IDS = defineCollection("dn_batches", {});

export const FILES = withAllFields(
  defineCollection("dn_files", {
    batch: z.string(),
    position: z.number(),
    name: z.string(),
    /** Empty where the file was refused unread: empty, or too large. */
    original: z.string(),
    sizeBytes: z.number(),
    stage: z.enum(stagesOf("file")),
    contents: stored<FileContents | null>(),
    pageCount: z.number(),
    setAside: stored<SetAside>(),
    error: stored<{ code: string; message: string } | null>(),
  }),
);

const pageFields = {
  batch: z.string(),
  file: z.string(),
  /** Orders the pages of a batch. */
  position: z.number(),
  /** Within its file, from 1, through all of the file's documents. */
  number: z.number(),
  document: z.number(),
  index: z.number(),
  /** Null for a whole sheet. */
  part: stored<SheetPart | null>(),
  stage: z.enum(stagesOf("page")),
  generation: z.number(),
  candidate: z.string(),
  setAside: stored<SetAside>(),
  rotation: stored<Rotation>(),
  turnedByClerk: z.boolean(),
  picture: z.string(),
  /** Why the page's last reading failed. The page may still hold an earlier, good reading. */
  error: z.string(),
};
export const PAGES = { ...withAllFields(defineCollection("dn_pages", pageFields)), view: "dn_page_headings" };
export const PAGES_WITH_READING = withAllFields(
  defineCollection("dn_pages", {
    ...pageFields,
    reading: stored<PageReading | null>(),
  }),
);

/** What a clerk typed on a candidate. Each kind of document adds its own fields. */
export interface TypedValues {
  /** `source` names the page and the line that a change is to. */
  lines?: { source: string | null; addedId?: string }[];
  /** The reason given for each accepted finding, by the finding's key. */
  accepted?: Record<string, string>;
}

/** The typing that means the same on every kind of document. */
export function typingOfAnyKind(typed: TypedValues): TypedValues {
  return Object.fromEntries(
    Object.entries(typed).filter(([field]) => ["supplierId", "number", "date"].includes(field)),
  );
}

/** What was typed on a note that has since been merged into another, kept so that it leaves with its pages. */
export interface MergedTyping {
  pageIds: string[];
  header: Record<string, unknown>;
  /** The header's values that the note had without borrowing any, by the candidate's field names. */
  has: string[];
  /** The fields of `header` that the merged note took, for want of its own. */
  lent: string[];
  addedIds: string[];
}

/** The id of the page that a line was read on, so that a clerk's change can follow that page. */
export function pageOfSource(source: string): string {
  return source.slice(0, source.indexOf(":"));
}

const candidateFields = {
  batch: z.string(),
  /** The `name` of the candidate's `DocumentKind`. Empty, as format 11 left it, means a delivery note. */
  kind: z.string(),
  stage: z.enum(stagesOf("candidate")),
  /** Raised by every person's change, so that a second clerk is told. */
  revision: z.number(),
  position: z.number(),
  /** Once true, only a person posts it. */
  edited: z.boolean(),
  pageIds: z.array(z.string()),
  // From `supplier` to `urgent` the fields repeat the assessment, for lists and filters. Unknown is the empty string.
  supplier: z.string(),
  supplierName: z.string(),
  number: z.string(),
  date: z.string(),
  order: z.string(),
  orderNumber: z.string(),
  site: z.string(),
  identity: z.string(),
  reasons: stored<Reason[]>(),
  /** A repeat that differs from the posted note, which may therefore be wrong. */
  urgent: z.boolean(),
  /** The posted note that it was attached to as a second copy. */
  copyOf: z.string(),
  /** Who posted or rejected it. Empty where goodsin posted it unattended. */
  decidedBy: z.string(),
  decidedAt: z.string(),
  decisionReason: z.string(),
  created: z.string(),
};
export const IS_NOTE = where`(kind = "" || kind = "delivery_note")`;

export const CANDIDATE_SUMMARIES = defineCollection("dn_batch_notes", candidateFields);
/** From a view, since the store reads a whole record for any of its fields, and a long invoice's is very large. */
export const CANDIDATE_HEADINGS = withAllFields(
  defineCollection(
    "dn_listed_notes",
    z.object(candidateFields).pick({ batch: true, kind: true, stage: true, revision: true, reasons: true })
      .shape,
  ),
);
/** `typed`, `extracted` and `assessment` have the shapes that its kind gives them. */
export const CANDIDATES = withAllFields(
  defineCollection("dn_batch_notes", {
    ...candidateFields,
    groupingDoubt: z.string(),
    typed: stored<TypedValues>(),
    merged: stored<MergedTyping[] | null>(),
    /** Both are null until its first check. */
    extracted: stored<object | null>(),
    assessment: stored<Assessment | null>(),
  }),
);

/** Shares its candidate's id. `text` is in lower case. */
export const NOTE_TEXTS = defineCollection("dn_note_texts", {
  batch: z.string(),
  candidate: z.string(),
  text: z.string(),
  /** Stored whenever it is left waiting, to tell which changes of orders affect it. */
  printedNumbers: stored<string[] | null>(),
});

export type Batch = RowOf<typeof BATCHES>;
export type StoredFile = RowOf<typeof FILES>;
export type Page = RowOf<typeof PAGES>;
export type PageWithReading = RowOf<typeof PAGES_WITH_READING>;
export type CandidateSummary = RowOf<typeof CANDIDATE_SUMMARIES>;
export type CandidateHeading = RowOf<typeof CANDIDATE_HEADINGS>;
export type Candidate = RowOf<typeof CANDIDATES>;
