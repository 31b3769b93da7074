import { STATEMENT_CANDIDATES, type Reason } from "@/lib/dn-pipeline";
import { loadMasterData, type Day, type Decimal, type EntryType, type Tick } from "@/lib/ledger";
import { where, type Store } from "@/lib/store";
import { tickDraft } from "./statement-view";

/** A statement that came in a batch, as programs are told of it. */
export interface StatementOutcome {
  id: string;
  status: "pending" | "needs_review" | "entered" | "rejected";
  reasons: Reason[];
  /** The filed statement that it is a copy of. */
  copyOf: string | null;
  pageIds: string[];
  supplier: string | null;
  date: Day | null;
  currency: string | null;
  balance: Decimal | null;
  entries: {
    type: Exclude<EntryType, "adjustment">;
    number: string | null;
    amount: Decimal;
    match: "agreed" | "differs" | "missing" | null;
  }[];
}

const MATCHES = {
  agreed: "agreed",
  differs: "differs",
  other_currency: "differs",
  missing: "missing",
  no_vat: null,
} as const satisfies Record<Tick["match"], unknown>;

const STATUSES = {
  pending: "pending",
  needs_review: "needs_review",
  posted: "entered",
  rejected: "rejected",
  superseded: "rejected",
} as const;

/** The statements of these batches, by batch, ticked against the ledger as it stands now. */
export async function loadStatementOutcomes(
  store: Store,
  batchIds: string[],
): Promise<Map<string, StatementOutcome[]>> {
  const [candidates, { suppliers }] = await Promise.all([
    store.allAmong(
      STATEMENT_CANDIDATES,
      "batch",
      batchIds,
      where`kind = "statement" && stage != "superseded"`,
    ),
    loadMasterData(store),
  ]);
  const outcomes = new Map(batchIds.map((id) => [id, [] as StatementOutcome[]]));
  for (const { id, batch, stage, reasons, copyOf, pageIds, assessment } of candidates.sort(
    (a, b) => a.position - b.position,
  )) {
    const ticked = assessment && (await tickDraft(store, suppliers, assessment.draft));
    outcomes.get(batch)!.push({
      ...{ id, status: STATUSES[stage], reasons, copyOf: copyOf || null, pageIds },
      supplier: ticked?.supplierName ?? null,
      date: ticked?.date ?? null,
      currency: ticked?.currency ?? null,
      balance: ticked?.balance ?? null,
      entries: (ticked?.entries ?? []).flatMap(({ type, number, amount, tick }) =>
        type === "adjustment" ? [] : { type, number, amount, match: tick && MATCHES[tick.match] },
      ),
    });
  }
  return outcomes;
}
