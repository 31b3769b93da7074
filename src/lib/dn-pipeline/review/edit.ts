import type { Actor, Store } from "@/lib/store";
import { PLAIN_MESSAGES } from "@/lib/input-messages";
import type { NoteEvaluation } from "../kinds/delivery-note/evaluate";
import { deliveryNote } from "../kinds/delivery-note/kind";
import type { TypedNote } from "../kinds/delivery-note/typed";
import type { DocumentKind, Evaluation, Extraction } from "../kinds/document-kind";
import { evaluateAs } from "../kinds/evaluate";
import type { InvoiceEvaluation } from "../kinds/invoice/evaluate";
import { invoiceKind } from "../kinds/invoice/kind";
import type { TypedInvoice } from "../kinds/invoice/typed";
import { recordEvent } from "../model/events";
import { CANDIDATES, type TypedValues } from "../model/records";
import { sameJson } from "../model/same-json";
import { recordIdentityChange } from "../promote/identity-change";
import { saveSearchText } from "../promote/search-text";
import { changeCandidate, expectKind, expectOpen, expectRevision } from "./change-candidate";

export interface Edit<Typed> {
  /** The revision that the clerk was looking at. */
  revision: number;
  /** All that is typed on the document, not only what is new. */
  typed: Typed;
}

/** Saves a clerk's typing and reruns the checks that it invalidates, in one transaction. Null if none ran. */
export function editAs<Checked extends Evaluation, Typed extends TypedValues>(
  kind: DocumentKind<Extraction, Checked, Typed>,
  store: Store,
  actor: Actor,
  candidateId: string,
  edit: Edit<Typed>,
): Promise<Checked | null> {
  const typed = kind.typedSchema.parse(edit.typed, PLAIN_MESSAGES);
  return changeCandidate(store, candidateId, async (tx, before) => {
    expectKind(before, kind);
    const typedBefore = before.typed as Typed;
    if (sameJson(typed, typedBefore)) return null;
    expectOpen(before);
    await expectRevision(store, before, edit.revision);

    const fields = { typed, edited: true, revision: before.revision + 1 };
    const changed = (Object.keys({ ...typedBefore, ...typed }) as (keyof Typed)[]).filter(
      (key) => !sameJson(typedBefore[key], typed[key]),
    );
    const changes = Object.fromEntries(changed.map((key) => [key, typed[key] ?? null]));
    recordEvent(tx, before, "edited", { actor, details: changes });
    // A pending document's pages are being read again. The worker checks it afterwards, with this typing.
    if (before.stage === "pending") {
      tx.update(CANDIDATES, candidateId, fields);
      return null;
    }

    const triggers = kind.triggersOfEdit(typedBefore, typed);
    const evaluation = await evaluateAs(kind, store, { ...before, ...fields }, triggers);
    // Most edits leave the extraction, by far the largest field, as it is stored.
    const { extracted, ...checked } = evaluation.fields;
    tx.update(CANDIDATES, candidateId, {
      ...checked,
      ...fields,
      ...(extracted !== before.extracted && { extracted }),
    });
    saveSearchText(tx, evaluation);
    recordIdentityChange(tx, evaluation);
    return evaluation;
  });
}

export const editCandidate = (
  store: Store,
  actor: Actor,
  candidateId: string,
  edit: Edit<TypedNote>,
): Promise<NoteEvaluation | null> => editAs(deliveryNote, store, actor, candidateId, edit);

export const editInvoice = (
  store: Store,
  actor: Actor,
  candidateId: string,
  edit: Edit<TypedInvoice>,
): Promise<InvoiceEvaluation | null> => editAs(invoiceKind, store, actor, candidateId, edit);
