import { STATEMENT_CANDIDATES } from "@/lib/dn-pipeline";
import { equivalentIds, loadMasterData, STATEMENTS } from "@/lib/ledger";
import { allOf, among, where, type Store } from "@/lib/store";
import { tickDraft, type TickedStatement } from "./statement-view";

export interface ListedStatement extends TickedStatement {
  id: string;
  isWaiting: boolean;
}

const MAX_WAITING_LISTED = 50;

interface StatementQuery {
  supplierId?: string;
  page: number;
  limit: number;
}

async function listed(store: Store, ids: string[]): Promise<ListedStatement[]> {
  const [candidates, { suppliers }] = await Promise.all([
    store.allAmong(STATEMENT_CANDIDATES, "id", ids),
    loadMasterData(store),
  ]);
  const rows: ListedStatement[] = [];
  for (const { id, stage, assessment } of candidates.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)))
    rows.push({
      ...(await tickDraft(store, suppliers, assessment!.draft)),
      id,
      isWaiting: stage !== "posted",
    });
  return rows;
}

/** A page of the filed statements that stand, newest first. */
export async function listStatements(
  store: Store,
  { supplierId, page, limit }: StatementQuery,
): Promise<ListedStatement[]> {
  const { suppliers } = await loadMasterData(store);
  const filter = allOf(
    where`removedBy = ""`,
    supplierId && among("supplierId", equivalentIds(suppliers, supplierId)),
  );
  const filed = await store.list(STATEMENTS, { filter, sort: "-date,id", page, limit });
  return listed(
    store,
    filed.map(({ id }) => id),
  );
}

/** Oldest first. Review lists any more. */
export async function listWaitingStatements(store: Store): Promise<ListedStatement[]> {
  const filter = where`stage = "needs_review" && kind = "statement"`;
  const waiting = await store.list(STATEMENT_CANDIDATES, {
    filter,
    sort: "created",
    limit: MAX_WAITING_LISTED,
  });
  return listed(
    store,
    waiting.map(({ id }) => id),
  );
}
