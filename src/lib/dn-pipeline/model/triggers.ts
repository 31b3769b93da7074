import type { HeaderField } from "./fields";
import { sameJson } from "./same-json";

/** What can invalidate a computation. The store records those that happen outside a batch. */
export type Trigger =
  /** Which pages the note has, or how they read. */
  | "pages"
  | HeaderField
  | "lines"
  /** An invoice's totals, VAT or currency. */
  | "totals"
  | "bank"
  /** A clerk accepted a finding, or took that back. */
  | "acceptance"
  /** Suppliers, sites, orders or receiving rules changed. */
  | "directory"
  | "lessons"
  /** Other documents changed: a note was posted, corrected or reversed, a candidate was edited, rejected or reopened, or a rate was set. */
  | "postings"
  /** What is known of the sender changed. */
  | "origin";

/** What invalidates a document's extraction. No edit invalidates the reading of its pages. */
export const EXTRACTION_TRIGGERS: Trigger[] = ["pages", "supplier", "directory", "lessons"];

export const isExtractionFresh = (triggers: Trigger[] | undefined): boolean =>
  !!triggers && !EXTRACTION_TRIGGERS.some((trigger) => triggers.includes(trigger));

/** Gives the triggers of an edit, from the trigger of each field that can be typed. */
export function editTriggers<Typed>(
  byField: Record<keyof Typed, Trigger>,
): (before: Typed, after: Typed) => Trigger[] {
  const fields = Object.keys(byField) as (keyof Typed)[];
  return (before, after) => [
    ...new Set(
      fields.filter((field) => !sameJson(before[field], after[field])).map((field) => byField[field]),
    ),
  ];
}
