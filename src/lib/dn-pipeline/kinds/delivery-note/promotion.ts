import { addOffHires, addReceipt } from "@/lib/ledger";
import type { Actor, Store, Transaction } from "@/lib/store";
import { overridesOf } from "../../model/assessment";
import { sourceOf } from "../../model/source-pages";
import type { Promotion } from "../document-kind";
import { contextOf } from "./checks/context";
import { carryOverOf } from "./checks/reposting";
import type { NoteEvaluation } from "./evaluate";
import { decidePosting } from "./posting-decision";

/**
 * Adds the delivery note and all its lines. The transaction fails as a `write_conflict` if the order, the
 * master data or the note's identity has changed since the evaluation.
 */
export async function promoteNote(
  store: Store,
  tx: Transaction,
  { candidate, source, input, assessment }: NoteEvaluation,
  actor: Actor | null,
): Promise<Promotion> {
  const decision = decidePosting(input, assessment, actor ? "person" : "goodsin");
  if (!decision.post) throw new Error("A note that its checks hold was promoted.");
  const [first] = source.pages;
  const file = source.files.find(({ id }) => id === first?.file);
  const overrides = overridesOf(assessment, input.typed);
  const noteId = await addReceipt(store, tx, {
    receipt: decision.receipt,
    batchId: candidate.batch,
    candidateId: candidate.id,
    order: input.order,
    masterData: input.referenceData.masterData,
    postedBy: actor,
    overrides,
    carried: carryOverOf(contextOf(input, assessment.lines)).carried,
    source: first && file ? sourceOf(file, first) : null,
  });
  await addOffHires(store, tx, actor, noteId, decision.receipt);
  return { id: noteId, details: { noteId, overrides } };
}
