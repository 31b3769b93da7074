import {
  allFindings,
  CANDIDATE_SUMMARIES,
  evaluateAs,
  STATEMENT_CANDIDATES,
  statementKind,
  statementOf,
  type KeyedEntry,
  type StatementCandidate,
  type StatementDraft,
} from "@/lib/dn-pipeline";
import {
  currentParty,
  documentFinder,
  equivalentIds,
  isBilling,
  loadMasterData,
  loadTicking,
  STATEMENTS,
  type InvoiceType,
  type LedgerDocument,
  type Supplier,
  type Tick,
} from "@/lib/ledger";
import { allOf, among, where, type Store } from "@/lib/store";
import { notFound } from "@/lib/errors";

export interface EntryView extends KeyedEntry {
  /** Null for a payment or an adjustment, and until the statement has its supplier and its date. */
  tick: Tick | null;
  /** Where it is missing from the ledger, the candidate that waits for review with its number. */
  waitingId: string | null;
}

export interface TickedStatement extends Omit<StatementDraft, "entries"> {
  entries: EntryView[];
  missingThere: LedgerDocument[];
}

export interface StatementView extends TickedStatement {
  candidate: Omit<StatementCandidate, "extracted" | "assessment">;
  supplierEmail: string | null;
  removed: { by: string; reason: string } | null;
  /** These two are for a statement that waits. */
  findings: { message: string; blocks: boolean; repeatedId: string | null }[];
  etag: string | null;
}

async function loadWaitingInvoices(
  store: Store,
  supplierIds: string[],
): Promise<{ id: string; type: InvoiceType; number: string }[]> {
  const filter = allOf(among("supplier", supplierIds), where`stage = "needs_review" && kind = "invoice"`);
  const waiting = await store.all(CANDIDATE_SUMMARIES, filter);
  // A waiting document's type may be what is wrong with it.
  return waiting.flatMap(({ id, number }) =>
    (["invoice", "credit_note"] as const).map((type) => ({ id, type, number })),
  );
}

/** A draft, under the supplier that it has after any merge, ticked against the ledger as that stands now. */
export async function tickDraft(
  store: Store,
  suppliers: Supplier[],
  stored: StatementDraft,
): Promise<TickedStatement> {
  const supplier = currentParty(suppliers, stored.supplierId ?? "");
  const draft = supplier ? { ...stored, supplierId: supplier.id, supplierName: supplier.name } : stored;
  const statement = statementOf(draft);
  const [ticking, waiting] = statement
    ? await Promise.all([
        loadTicking(store, suppliers, statement),
        loadWaitingInvoices(store, equivalentIds(suppliers, statement.supplierId)),
      ])
    : [null, []];
  const findWaiting = documentFinder(waiting);
  const entries = draft.entries.map((entry, at) => {
    const tick = ticking?.entries[at]?.tick ?? null;
    return { ...entry, tick, waitingId: (tick?.match === "missing" && findWaiting(entry)?.id) || null };
  });
  return { ...draft, entries, missingThere: ticking?.missingThere ?? [] };
}

/** The invoices and credit notes to ask the supplier for: those that are neither entered nor waiting for review. */
export const copiesToRequest = ({ entries }: TickedStatement): EntryView[] =>
  entries.filter((entry) => isBilling(entry) && entry.tick?.match === "missing" && !entry.waitingId);

export async function loadStatementView(store: Store, id: string): Promise<StatementView> {
  const [stored, filed, { suppliers }] = await Promise.all([
    store.get(STATEMENT_CANDIDATES, id, "statement"),
    store.find(STATEMENTS, id),
    loadMasterData(store),
  ]);
  if (stored.kind !== statementKind.name) throw notFound("statement");
  const { extracted: _extracted, assessment: _assessment, ...candidate } = stored;
  const isDecided = stored.stage === "posted" || stored.stage === "rejected";
  const evaluation = isDecided && stored.assessment ? null : await evaluateAs(statementKind, store, stored);
  const assessment = evaluation?.assessment ?? stored.assessment!;
  const ticked = await tickDraft(store, suppliers, assessment.draft);
  const isWaiting = stored.stage === "needs_review";
  return {
    ...ticked,
    candidate,
    supplierEmail: suppliers.find((supplier) => supplier.id === ticked.supplierId)?.email ?? null,
    removed: filed?.removedBy ? { by: filed.removedBy, reason: filed.removedReason } : null,
    findings: (isWaiting ? allFindings(assessment) : []).map(({ message, cure, repeats }) => ({
      message,
      blocks: cure === "mend",
      repeatedId: repeats?.noteId ?? null,
    })),
    etag: isWaiting ? statementKind.etagOf(evaluation!) : null,
  };
}
