/** What an invoice's candidate writes to the ledger, always in the transaction that settles the candidate. */
import { GoodsinError } from "@/lib/errors";
import {
  addInvoice,
  attachDocument,
  changeLedgerWithin,
  detachDocument,
  getInvoice,
  type LedgerChange,
} from "@/lib/ledger";
import { recordTrigger, where, type Actor, type Store, type Transaction } from "@/lib/store";
import { allFindings, isInTheWay, overridesOf } from "../../model/assessment";
import { EVENTS } from "../../model/events";
import type { Candidate } from "../../model/records";
import type { Promotion } from "../document-kind";
import { hasSameNet } from "./checks/repeats";
import { documentOf } from "./decision";
import { checkInvoice, type InvoiceEvaluation } from "./evaluate";
import { invoiceEtag } from "./records";

/**
 * The checks ran before the ledger's lease was taken, so they run again under it. `write_conflict` has the
 * candidate evaluated afresh.
 */
async function expectSameFindings(
  { store, masterData }: LedgerChange,
  evaluation: InvoiceEvaluation,
): Promise<void> {
  const { candidate, source, input, assessment } = evaluation;
  const { extracted, referenceData } = input;
  const again = await checkInvoice(store, { candidate, source, extracted, referenceData });
  const isSame = invoiceEtag(again.assessment, 0) === invoiceEtag(assessment, 0);
  if (isSame && masterData.version === referenceData.masterData.version) return;
  throw new GoodsinError(
    "write_conflict",
    "The ledger changed while this invoice was being checked. Try again.",
    {
      status: 409,
      retryable: true,
    },
  );
}

/** Those who typed over its figures. Accepting a finding changes none. */
async function editorsOf(store: Store, { id, edited }: Candidate): Promise<Actor[]> {
  const edits = edited ? await store.all(EVENTS, where`candidate = ${id} && kind = "edited"`) : [];
  const typing = edits.filter(({ details }) => Object.keys(details ?? {}).some((key) => key !== "accepted"));
  return [...new Map(typing.map(({ actorId: id, actorName: name }) => [id, { id, name }])).values()];
}

export async function enterInvoiceCandidate(
  store: Store,
  tx: Transaction,
  evaluation: InvoiceEvaluation,
  actor: Actor | null,
): Promise<Promotion> {
  const { candidate, assessment, input } = evaluation;
  const document = documentOf(assessment, candidate.id);
  if (!document) throw new Error("An invoice that its checks hold was promoted.");
  const overrides = overridesOf(assessment, input.typed);
  const changedBy = await editorsOf(store, candidate);
  const { id } = await changeLedgerWithin(store, tx, actor, async (change) => {
    await expectSameFindings(change, evaluation);
    const invoice = await addInvoice(change, { ...document, changedBy });
    change.recordOverrides(overrides, invoice.ledgerDate);
    return invoice;
  });
  // Bank details that a person has passed may free the supplier's other invoices. Otherwise only copies are affected.
  const { identity, supplierId } = assessment.header;
  recordTrigger(tx, "postings", actor ? { supplier: supplierId! } : { identity: identity! });
  return { id, details: { invoiceId: id, overrides } };
}

export async function enteredInvoiceId(store: Store, candidateId: string): Promise<string | undefined> {
  const event = await store.first(EVENTS, { filter: where`candidate = ${candidateId} && kind = "posted"` });
  return event?.details?.invoiceId as string | undefined;
}

/** Gives an invoice that was imported or ticked its document and, where nothing is in doubt, its VAT and terms. */
export async function attachToInvoice(
  store: Store,
  tx: Transaction,
  evaluation: InvoiceEvaluation,
  invoiceId: string,
  actor: Actor | null,
): Promise<void> {
  const { candidate, assessment } = evaluation;
  const entered = await getInvoice(store, invoiceId);
  const isSound = allFindings(assessment).every((one) => one.repeats || !isInTheWay(one));
  const terms =
    !entered.vat && isSound && hasSameNet(assessment, entered) ? documentOf(assessment, candidate.id) : null;
  if (!terms && entered.candidateId) return;
  await changeLedgerWithin(store, tx, actor, async (change) => {
    await expectSameFindings(change, evaluation);
    await attachDocument(change, invoiceId, candidate.id, terms);
  });
}

export async function detachFromInvoice(
  store: Store,
  tx: Transaction,
  { id, copyOf }: Candidate,
  actor: Actor,
): Promise<void> {
  if ((await getInvoice(store, copyOf)).candidateId !== id) return;
  await changeLedgerWithin(store, tx, actor, (change) => detachDocument(change, copyOf, id));
}
