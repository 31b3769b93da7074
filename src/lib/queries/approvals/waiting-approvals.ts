/** Lists of invoices for approval, with a row for each job's share. */
import {
  bodiesOf,
  currentParty,
  groupBy,
  INVOICES,
  loadMasterData,
  whoMayApprove,
  type ApprovalEvent,
  type Day,
  type Decimal,
  type Invoice,
  type Member,
} from "@/lib/ledger";
import { maySeeSite, type Person } from "@/lib/people/pure";
import { containsText, where, type Store } from "@/lib/store";
import { loadApproverContext } from "./members";

export interface ApprovalRow {
  invoiceId: string;
  invoice: string;
  supplier: string;
  date: Day;
  siteId: string | null;
  job: string;
  /** The job's share, without VAT. */
  amount: Decimal;
  currency: string;
  /** Those who may approve it today. */
  approvers: Member[];
  /** Nobody of the job may, so `approvers` are the administrators. */
  hasNobody: boolean;
  approved: ApprovalEvent | null;
  query: ApprovalEvent | null;
}

async function rowsOf(store: Store, invoices: Invoice[]): Promise<ApprovalRow[]> {
  if (invoices.length === 0) return [];
  const [context, { suppliers }] = await Promise.all([loadApproverContext(store), loadMasterData(store)]);
  return invoices.flatMap((invoice) =>
    invoice.approval!.shares.map((share) => {
      const { id: invoiceId, number, date, currency, supplierId } = invoice;
      const { siteId, amount, approved, query } = share;
      const { approvers, hasNobody } = whoMayApprove(invoice, share, context);
      return {
        ...{ invoiceId, invoice: number, date, currency, siteId, amount, approved, query, hasNobody },
        supplier: currentParty(suppliers, supplierId)!.name,
        job: currentParty(context.sites, siteId)?.name ?? "Overheads",
        approvers: approvers.map(({ member }) => member),
      };
    }),
  );
}

/** Every share that waits, oldest first. */
export async function waitingApprovals(store: Store): Promise<ApprovalRow[]> {
  const invoices = bodiesOf(await store.all(INVOICES, where`awaitsApproval = true`));
  invoices.sort((a, b) => a.date.localeCompare(b.date) || a.number.localeCompare(b.number));
  return (await rowsOf(store, invoices)).filter(({ approved }) => !approved);
}

/** One with an open query waits for the office instead. */
export const waitsFor = ({ approvers, query }: ApprovalRow, userId: string): boolean =>
  !query && approvers.some(({ id }) => id === userId);

/** What waits for each person, by their id. */
export async function waitingByApprover(store: Store): Promise<Map<string, ApprovalRow[]>> {
  const rows = (await waitingApprovals(store)).filter(({ query }) => !query);
  const pairs = rows.flatMap((row) => row.approvers.map(({ id }) => ({ id, row })));
  return new Map([...groupBy(pairs, ({ id }) => id)].map(([id, own]) => [id, own.map(({ row }) => row)]));
}

/** What this person has approved, on their newest invoices. */
export async function approvedBy(store: Store, person: Person, limit: number): Promise<ApprovalRow[]> {
  const query = { filter: containsText("approverIds", person.id), sort: "-approvalRevision", limit };
  const rows = await rowsOf(store, bodiesOf(await store.list(INVOICES, query)));
  return rows.filter(({ approved, siteId }) => approved?.by?.id === person.id && maySeeSite(person, siteId));
}
