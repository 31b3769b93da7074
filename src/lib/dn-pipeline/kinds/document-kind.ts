import type { ZodType } from "zod";
import type { Finding } from "../model/assessment";
import type { Actor, Store, Transaction } from "@/lib/store";
import type { DocumentTitle } from "../extract/header/title";
import type { PageLayout } from "../layout/types";
import type { CandidateInput } from "../model/candidates";
import type { PrintedKind } from "../model/fields";
import type { Candidate, TypedValues } from "../model/records";
import type { ReferenceData } from "../model/reference-data";
import type { SourcePages } from "../model/source-pages";
import type { Trigger } from "../model/triggers";

/** What a candidate's pages say, before that is checked against the ledger. */
export interface Extraction extends CandidateInput {
  /** Candidates that share this key, such as one order's, are checked one at a time. Only speed rests on it. */
  contentionKey: string | null;
}

/** A candidate as checked against the ledger just now. Nothing of it is stored yet. */
export interface Evaluation {
  candidate: Candidate;
  source: SourcePages;
  /** What to store in the candidate's record: its extraction and assessment, and the columns that lists show. */
  fields: Pick<Candidate, "extracted" | "assessment" | "reasons"> & Partial<Candidate>;
  /** Search terms for the candidate, in addition to the words on its pages. */
  searchWords: string[];
  /** Whether the evidence is enough for it to post with no person. */
  isProven: boolean;
  /** The id of the posted document that it is a plain copy of, where it may attach itself with no person. */
  copyOf?: string;
}

export interface Promotion {
  /** The id of the posted document in the ledger. */
  id: string;
  /** For the candidate's `posted` event. */
  details: Record<string, unknown>;
}

/** What one page says about the document that it belongs to. */
export interface PageIdentity {
  supplierId: string | null;
  /** Null where no label says that a reference is the document's own number. */
  number: string | null;
  orderNumber: string | null;
  /** Each line's code and description. */
  lines: string[];
  hasTable: boolean;
  /** Whether it has the totals that end an invoice. */
  hasTotals?: boolean;
}

/**
 * All that the stages and a clerk's commands ask of a kind of document. `triggers` names what has changed since the candidate was
 * last checked, so that the rest can be kept; without it everything runs.
 */
export interface DocumentKind<
  Read extends Extraction = Extraction,
  Checked extends Evaluation = Evaluation,
  Typed extends TypedValues = TypedValues,
> {
  /** The title of the documents that this kind handles. It is stored on each of their candidates. */
  name: PrintedKind;
  otherTitles?: PrintedKind[];
  /** What messages call one, such as "note". */
  noun: string;
  /** Whether a page is of this kind, where it has no title that says so. */
  recognises?(layout: PageLayout, title: DocumentTitle): boolean;
  /** For grouping pages. It is pure, as `extract` is. */
  identifyPage(layout: PageLayout, referenceData: ReferenceData): PageIdentity;
  extract(input: CandidateInput, triggers?: Trigger[]): Read;
  /** Reads the ledger, and writes nothing. */
  check(store: Store, extraction: Read, triggers?: Trigger[]): Promise<Checked>;
  /**
   * Adds the document's ledger records to the transaction, which commits under its batch's lease. Records that need
   * the ledger's lease go through `changeLedgerWithin`.
   */
  promote(store: Store, tx: Transaction, evaluation: Checked, actor: Actor | null): Promise<Promotion>;
  /** The id of what a posted candidate became. */
  postedId(store: Store, candidateId: string): Promise<string | undefined>;
  /** Adds what a posted document gains when this one is filed as its copy, and takes that back. */
  attachCopy?(
    store: Store,
    tx: Transaction,
    evaluation: Checked,
    id: string,
    actor: Actor | null,
  ): Promise<void>;
  detachCopy?(store: Store, tx: Transaction, copy: Candidate, actor: Actor): Promise<void>;

  /** What a clerk may type on one. */
  typedSchema: ZodType<Typed>;
  triggersOfEdit(before: Typed, after: Typed): Trigger[];
  /** A hash of the candidate's revision, and of the figures and findings on a clerk's screen. */
  etagOf(evaluation: Checked): string;
  /** Null where a person may post it. Otherwise the findings in the way, of which there may be none. */
  blockersOf(evaluation: Checked): Finding[] | null;
  /** Adds what a person's posting teaches. */
  teach?(store: Store, tx: Transaction, evaluation: Checked, actor: Actor): Promise<unknown>;
}
