import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { FileContents } from "@/lib/dn-pipeline/model/file-contents";
import type { PageReading } from "@/lib/dn-pipeline/model/page-reading";
import type { PageAddress } from "@/lib/dn-pipeline/read/reader";
import { packagePath } from "@/lib/folders";

export const RECORDINGS_FOLDER = packagePath("test", "recordings");
export const INVOICES_RECORDING = join(RECORDINGS_FOLDER, "invoices", "made.json.gz");
const SUFFIX = ".json.gz";

export interface AnswerLine {
  code: string | null;
  description: string;
  quantity: number | null;
  /** The line number on the order. Null where the order has no such line. */
  orderLine: number | null;
}

/** The right answer for one note, as a set's `truth.json` gives it. */
export interface Answer {
  layout: string;
  /** Within the file, from 1, through all of its documents. */
  pages: number[];
  supplier: string | null;
  number: string | null;
  date: string | null;
  po: string | null;
  lines: AnswerLine[];
  expect: "post" | "review";
  reasons: string[];
  /** Shared by the copies of one delivery, of which exactly one may post. */
  copyGroup?: string;
}

export interface InvoiceAnswerLine {
  description: string;
  quantity: number;
  net: string;
  /** These are absent where the set does not label them. */
  note?: string | null;
  po?: string | null;
  hold?: string | null;
}

/** The right answer for one invoice or credit note. A field that is null is not scored. */
export interface InvoiceAnswer extends Record<
  "type" | "supplier" | "number" | "date" | "currency" | "net" | "tax" | "gross",
  string | null
> {
  layout: string;
  pages?: number[];
  lines: InvoiceAnswerLine[];
  expect: "enter" | "review";
}

export interface StatementAnswer extends Record<"supplier" | "date" | "balance", string> {
  pages: number[];
  entries: { type: string; number: string | null; amount: string; match: string | null }[];
}

export interface AnsweredFile {
  /** Within the set's folder. */
  file: string;
  kind: string;
  notes: Answer[];
  invoices?: InvoiceAnswer[];
  statements?: StatementAnswer[];
}

export interface RecordedPage extends PageAddress {
  /** Null where the reader failed, and `error` then says why. */
  reading: PageReading | null;
  error: string;
}

export interface RecordedFile extends AnsweredFile {
  /** Null where the reader refused the file, and `error` then says why. */
  contents: FileContents | null;
  error: string;
  pages: RecordedPage[];
}

/** What the reader made of a set of documents, with the firm's data and the right answers. */
export interface Recording {
  firmName: string;
  /** As CSV. Empty where the set has no such table. */
  suppliers: string;
  sites: string;
  orders: string;
  /** In the order in which `goodsin ingest` takes them. */
  files: RecordedFile[];
}

/** The names of the sets that are recorded in the project. */
export function projectSets(): string[] {
  const files = readdirSync(RECORDINGS_FOLDER).filter((name) => name.endsWith(SUFFIX));
  return files.map((name) => basename(name, SUFFIX)).sort();
}

export const pathOfSet = (name: string): string => join(RECORDINGS_FOLDER, name + SUFFIX);

export function loadRecording(path: string): Recording {
  return JSON.parse(gunzipSync(readFileSync(path)).toString()) as Recording;
}

export function saveRecording(path: string, recording: Recording): void {
  writeFileSync(path, gzipSync(JSON.stringify(recording), { level: 9 }));
}
