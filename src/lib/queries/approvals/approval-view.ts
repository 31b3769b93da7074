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
  matchRows,
  money,
  quotedNumbers,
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
  type MatchRow,
} from "@/lib/ledger";
import { isOffice, maySeeSite, type Person } from "@/lib/people/pure";
import type { Store } from "@/lib/store";
import { notFound } from "@/lib/errors";
import { counted } from "@/lib/counted";
import { formatMoney } from "@/lib/format";
import { loadApproverContext } from "./members";
import { loadTickets, offHireNoteIds, type TicketView } from "./tickets";

export interface ShareView extends ApprovalShare {
  job: string;
  etag: string;
  /** The names of those who may approve it today. */
  approvers: string[];
  hasNobody: boolean;
  actions: ApprovalAction[];
  /** Sentences on what is held or was passed by hand, to be read before approving. */
  doubts: string[];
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
  /** Among the view's `tickets`. */
  ticketIds: string[];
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
  /** Each once, however many lines bill it. */
  tickets: TicketView[];
  /** The invoice's own pages, where all of it may be seen. */
  pageIds: string[];
  /** The orders of its tickets and its lines. Only the office has them. */
  orders: AgreedOrder[];
}

const jobName = (site?: { name: string } | null): string => site?.name ?? "Overheads";

/** What approving a job's share takes in besides the lines that agree. */
function doubtsIn({ lines, currency }: Invoice, job: JobShare | undefined): string[] {
  const parts = [...(job?.lines ?? [])];
  const described = (status: InvoiceLine["status"]): string | false => {
    const own = parts.filter(([line]) => lines[line - 1]!.status === status);
    const amount = formatMoney(money(sumBy(own, ([, part]) => part)), currency);
    return own.length > 0 && `${amount} (${counted(own.length, "line")})`;
  };
  const [held, accepted] = [described("held"), described("accepted")];
  return [
    held &&
      `${held} is on hold. Approving does not release it, but once a delivery note or a credit note does, it is paid without coming back for approval.`,
    accepted &&
      `${accepted} did not match an order and a delivery note, and the office passed it. Approving lets it be paid.`,
  ].filter((sentence) => sentence !== false);
}

function linesFor(
  invoice: Invoice,
  [own, others]: [JobShare[], JobShare[]],
  { notes }: CostSources,
  tickets: Map<string, TicketView>,
  matches: MatchRow[],
): ApprovalLine[] {
  return invoice.lines.flatMap((billed, at) => {
    const line = at + 1;
    const jobs = own.filter(({ lines }) => lines.has(line));
    if (jobs.length === 0) return [];
    const isShared = others.some(({ lines }) => lines.has(line));
    const { description, code, unitPrice, status, hold, decision } = billed;
    const unit = matches[at]?.lineUnit ?? billed.unit;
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
      ticketIds: [
        ...new Set(posted.flatMap((note) => [note.id, ...offHireNoteIds(note, billed.hires)])),
      ].filter((id) => tickets.has(id)),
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
  const [tickets, matches, document] = await Promise.all([
    loadTickets(store, person, [...sources.notes.values()]),
    invoice.withdrawn ? [] : matchRows(store, stored),
    candidateId && others.length === 0 ? store.find(CANDIDATE_SUMMARIES, candidateId) : null,
  ]);
  const lines = linesFor(invoice, [own, others], sources, tickets, matches);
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
        doubts: doubtsIn(
          invoice,
          own.find(({ site }) => site?.id === currentParty(sites, share.siteId)?.id),
        ),
      };
    }),
    events: visible(approval.events),
    lines,
    tickets: [...new Set(lines.flatMap(({ ticketIds }) => ticketIds))].map((each) => tickets.get(each)!),
    pageIds: document?.pageIds ?? [],
    orders: isOffice(person) ? [...sources.orders.values()] : [],
  };
}

export const LINE_STATUSES: Record<ApprovalLine["status"], string> = {
  cleared: "Matched",
  held: "On hold",
  accepted: "Passed by the office",
  dismissed: "Not to be paid",
};
