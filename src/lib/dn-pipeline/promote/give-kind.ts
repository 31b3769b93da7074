import type { Actor, Store, Transaction } from "@/lib/store";
import type { DocumentKind } from "../kinds/document-kind";
import { evaluate } from "../kinds/evaluate";
import { kindNamed } from "../kinds/registry";
import { recordEvent } from "../model/events";
import type { PrintedKind } from "../model/fields";
import { typingOfAnyKind, type Candidate } from "../model/records";
import { leaveForReview } from "./leave-for-review";

/**
 * Format 11 stored no kind, and held an invoice as "not a delivery note". This gives the kind that such a candidate
 * now has, unless a clerk has said that it counts as a note.
 */
export function kindDueTo({ kind, reasons, extracted }: Candidate): DocumentKind | null {
  if (kind !== "" || !reasons.includes("not_a_delivery_note")) return null;
  const due = kindNamed((extracted as { kind: PrintedKind }).kind);
  return due === kindNamed(kind) ? null : due;
}

/** Leaves the candidate waiting as another kind of document. The event keeps whatever typing does not carry over. */
export async function giveKind(
  store: Store,
  tx: Transaction,
  candidate: Candidate,
  { name }: DocumentKind,
  actor: Actor | null,
  more: Partial<Candidate> = {},
): Promise<void> {
  const fields = {
    kind: name,
    typed: typingOfAnyKind(candidate.typed),
    merged: null,
    edited: candidate.edited || actor !== null,
    revision: candidate.revision + 1,
    ...{ number: "", order: "", orderNumber: "", site: "", urgent: false },
    ...more,
  };
  const evaluation = await evaluate(store, { ...candidate, ...fields, extracted: null, assessment: null });
  leaveForReview(tx, evaluation, { ...fields, ...evaluation.fields });
  recordEvent(tx, candidate, "kind_changed", { actor, details: { kind: name, typed: candidate.typed } });
}
