/** An invoice for approval, with only what this person may see: the office all, and an approver their jobs' shares. */
import { CANDIDATE_SUMMARIES } from "@/lib/dn-pipeline";
import {
  allowedActions,
  currentParty,
  getInvoice,
  hasHandled,
  jobShares,
  loadCostSources,
  loadMasterData,
  money,
  quotedNumbers,
  receivedUnit,
  referenceKey,
  shareEtag,
  sumBy,
  whoMayApprove,
  withCurrentApproval,
  type AgreedOrder,
  type ApprovalAction,
  type ApprovalEvent,
  type ApprovalShare,
  type CostSources,
  type Decimal,
  type Invoice,
  type InvoiceLine,
  type JobShare,
  type NoteHistory,
} from "@/lib/ledger";
import { isOffice, maySeeSite, type Person } from "@/lib/people/pure";
import type { Store } from "@/lib/store";
import { notFound } from "@/lib/errors";
import { isAllOnOwnJobs } from "./approver-documents";
import { loadApproverContext } from "./members";

export interface ShareView extends ApprovalShare {
  job: string;
  etag: string;
  /** The names of those who may approve it today. */
  approvers: string[];
  hasNobody: boolean;
  actions: ApprovalAction[];
}

export interface TicketView extends Pick<NoteHistory, "id" | "number" | "date" | "orderNumber"> {
  lines: { description: string; quantity: Decimal; unit: string | null }[];
  /** Empty where it has no document, or the document shows another job's goods too. */
  pageIds: string[];
}

export interface ApprovalLine extends Pick<InvoiceLine, "description" | "unit" | "status"> {
  /** Its place on the invoice, from 1. */
  line: number;
  jobs: string[];
  /** What those jobs bear of it. */
  amount: Decimal;
  /** These three are null, and `missing` is empty, where another job bears part of the line. */
  quantity: Decimal | null;
  unitPrice: Decimal | null;
  remark: string | null;
  /** The numbers of the tickets that it bills and that are not posted. */
  missing: string[];
  tickets: TicketView[];
}

export interface ApprovalView extends Pick<Invoice, "id" | "type" | "number" | "date" | "currency"> {
  supplier: string;
  /** Without VAT, of the lines that are shown. */
  amount: Decimal;
  isWhole: boolean;
  isWithdrawn: boolean;
  isExported: boolean;
  enteredBy: string | null;
  changedBy: string[];
  /** This person entered or changed it. */
  isOwnWork: boolean;
  shares: ShareView[];
  events: (ApprovalEvent & { job: string })[];
  lines: ApprovalLine[];
  /** The invoice's own pages, where all of it may be seen. */
  pageIds: string[];
  /** The orders of its tickets and its lines. Only the office has them. */
  orders: AgreedOrder[];
}

const jobName = (site?: { name: string } | null): string => site?.name ?? "Overheads";

function ticketOf(note: NoteHistory, person: Person, pageIds: Map<string, string[]>): TicketView[] {
  const { id, number, date, orderNumber, candidateId } = note;
  const lines = note.lines
    .filter(({ siteId }) => maySeeSite(person, siteId))
    .map((line) => ({
      description: line.description,
      quantity: line.receivedQuantity,
      unit: receivedUnit(line),
    }));
  const pages = (isAllOnOwnJobs(person, note) && pageIds.get(candidateId ?? "")) || [];
  return lines.length > 0 ? [{ id, number, date, orderNumber, lines, pageIds: pages }] : [];
}

function linesFor(
  person: Person,
  invoice: Invoice,
  [own, others]: [JobShare[], JobShare[]],
  { notes }: CostSources,
  pageIds: Map<string, string[]>,
): ApprovalLine[] {
  return invoice.lines.flatMap((billed, at) => {
    const line = at + 1;
    const jobs = own.filter(({ lines }) => lines.has(line));
    if (jobs.length === 0) return [];
    const isShared = others.some(({ lines }) => lines.has(line));
    const { description, code, unit, unitPrice, status, hold, decision } = billed;
    const posted = billed.noteIds.map((id) => notes.get(id)!);
    const postedKeys = new Set(posted.map(({ number }) => referenceKey(number)));
    const remarks = [status !== "cleared" && hold?.message, decision && `${decision.by}: ${decision.reason}`];
    return {
      ...{ line, description: description || (code ?? ""), unit, status },
      jobs: jobs.map(({ site }) => jobName(site)),
      amount: money(sumBy(jobs, ({ lines }) => lines.get(line)!)),
      quantity: isShared ? null : billed.quantity,
      unitPrice: isShared ? null : unitPrice,
      remark: isShared ? null : remarks.filter(Boolean).join(" ") || null,
      missing: isShared
        ? []
        : quotedNumbers(billed).filter((number) => !postedKeys.has(referenceKey(number))),
      tickets: posted.flatMap((note) => ticketOf(note, person, pageIds)),
    };
  });
}

/** An invoice with nothing on an approver's jobs is not found. */
export async function loadApprovalView(
  store: Store,
  person: Person,
  invoiceId: string,
): Promise<ApprovalView> {
  const [stored, masterData, context] = await Promise.all([
    getInvoice(store, invoiceId),
    loadMasterData(store),
    loadApproverContext(store),
  ]);
  const { sites, suppliers } = masterData;
  const sources = await loadCostSources(store, masterData, [stored]);
  const jobs = jobShares(stored, { sites, sources });
  const own = jobs.filter(({ site }) => maySeeSite(person, site?.id ?? null));
  const others = jobs.filter((job) => !own.includes(job));
  if (own.length === 0) throw notFound("invoice");

  const invoice = withCurrentApproval(stored, { sites, sources });
  const { id, type, number, date, currency, candidateId, approval = { shares: [], events: [] } } = invoice;
  const candidateIds = [invoice, ...sources.notes.values()].flatMap((each) => each.candidateId ?? []);
  const documents = await store.allAmong(CANDIDATE_SUMMARIES, "id", candidateIds);
  const pageIds = new Map(documents.map((document) => [document.id, document.pageIds]));
  const visible = <T extends { siteId: string | null }>(all: T[]): (T & { job: string })[] =>
    all
      .filter(({ siteId }) => maySeeSite(person, siteId))
      .map((each) => ({ ...each, job: jobName(currentParty(sites, each.siteId)) }));
  return {
    ...{ id, type, number, date, currency },
    supplier: currentParty(suppliers, invoice.supplierId)!.name,
    amount: money(sumBy(own, ({ amount }) => amount)),
    isWhole: others.length === 0,
    isWithdrawn: !!invoice.withdrawn,
    isExported: !!invoice.exported,
    enteredBy: invoice.enteredBy?.name ?? null,
    changedBy: (invoice.changedBy ?? []).map(({ name }) => name),
    isOwnWork: hasHandled(invoice, person),
    shares: visible(approval.shares).map((share) => {
      const { approvers, hasNobody } = whoMayApprove(invoice, share, context);
      return {
        ...{ ...share, hasNobody, etag: shareEtag(approval, share) },
        approvers: approvers.map(({ member }) => member.name),
        actions: allowedActions(invoice, share, person.id, context),
      };
    }),
    events: visible(approval.events),
    lines: linesFor(person, invoice, [own, others], sources, pageIds),
    pageIds: (others.length === 0 && pageIds.get(candidateId ?? "")) || [],
    orders: isOffice(person) ? [...sources.orders.values()] : [],
  };
}
