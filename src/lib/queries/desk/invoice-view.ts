import {
  documentOf,
  enteredInvoiceId,
  expectKind,
  INVOICE_CANDIDATES,
  invoiceEtag,
  invoiceKind,
  type CandidateHeading,
  type InvoiceCandidate,
  type InvoiceEvaluation,
  type InvoiceHeader,
  type InvoiceTotals,
} from "@/lib/dn-pipeline";
import {
  getInvoice,
  previewInvoice,
  summariseInvoice,
  type InvoiceSummary,
  type MatchRow,
} from "@/lib/ledger";
import type { Actor, Store } from "@/lib/store";
import { loadStatuses } from "../documents/statuses";
import {
  candidateHeading,
  inputsAfterEdit,
  loadViewInputs,
  type DocumentView,
  type ViewInputs,
} from "./document-view";
import type { DeskFinding } from "./highlights";
import { invoiceDeskFindings, invoiceLineViews, type InvoiceLineView } from "./invoice-highlights";
import { loadPageImages, pageImageOf, regionOf, type PageImage, type PageRegion } from "./page-views";
import { listWaitingDuplicates } from "./related-notes";

const FIELDS_ON_PAGE = [
  "supplier",
  "number",
  "date",
  "dueDate",
  "currency",
  "creditedInvoice",
  "bank",
  "net",
  "tax",
  "gross",
] as const;

/** All that the desk shows of an invoice or a credit note that is not yet entered. */
export interface InvoiceView extends DocumentView, Pick<InvoiceCandidate, "typed"> {
  handledAs: "invoice";
  /** `stampOf` its candidate. */
  stamp: string;
  /** These two are null until the candidate's first check. */
  header: InvoiceHeader | null;
  totals: InvoiceTotals | null;
  regions: Partial<Record<(typeof FIELDS_ON_PAGE)[number] | "order", PageRegion | null>>;
  lines: InvoiceLineView[];
  /** The entered invoice that it repeats, or seems to. */
  repeat: { entered: InvoiceSummary; pageImages: PageImage[] } | null;
}

/** Changes with any person's change, and with the reasons why it waits. A long invoice is sent again only then. */
export const stampOf = ({ kind, stage, revision, reasons }: CandidateHeading): string =>
  [kind, stage, revision, ...reasons].join();

async function loadRepeated(store: Store, findings: DeskFinding[]): Promise<InvoiceView["repeat"]> {
  const invoiceId = findings.find(({ repeats }) => repeats)?.repeats?.noteId;
  if (!invoiceId) return null;
  const invoice = await getInvoice(store, invoiceId);
  return { entered: summariseInvoice(invoice), pageImages: await loadPageImages(store, invoice.candidateId) };
}

async function loadCandidate(store: Store, candidateId: string): Promise<InvoiceCandidate> {
  const candidate = await store.get(INVOICE_CANDIDATES, candidateId, "invoice");
  expectKind(candidate, invoiceKind);
  return candidate;
}

async function viewOf(store: Store, candidate: InvoiceCandidate, inputs: ViewInputs): Promise<InvoiceView> {
  const { batch, pages, masterData, successorId, ...events } = inputs;
  const { id, stage, revision, typed, extracted, assessment, reasons } = candidate;
  const [statusOf, waitingDuplicates, invoiceId] = await Promise.all([
    loadStatuses(store, [candidate]),
    reasons.includes("missing_page") ? listWaitingDuplicates(store, candidate) : [],
    stage === "posted" ? enteredInvoiceId(store, id) : null,
  ]);
  const findings = invoiceDeskFindings(candidate, pages);
  return {
    ...candidateHeading(candidate, batch, masterData),
    ...{ typed, findings, waitingDuplicates, ...events },
    handledAs: "invoice",
    stamp: stampOf(candidate),
    status: statusOf(candidate),
    etag: assessment && invoiceEtag(assessment, revision),
    header: assessment?.header ?? null,
    totals: assessment?.totals ?? null,
    regions: Object.fromEntries(FIELDS_ON_PAGE.map((name) => [name, regionOf(pages, extracted?.[name])])),
    pageImages: pages.map(pageImageOf),
    lines: invoiceLineViews(candidate, pages),
    repeat: await loadRepeated(store, findings),
    resultId: invoiceId ?? successorId,
  };
}

export async function loadInvoiceView(store: Store, candidateId: string): Promise<InvoiceView> {
  const candidate = await loadCandidate(store, candidateId);
  return viewOf(store, candidate, await loadViewInputs(store, candidate));
}

/** Builds the view from an edit's result, without reading the candidate back. */
export function invoiceViewAfterEdit(
  store: Store,
  evaluation: InvoiceEvaluation,
  actor: Actor,
): Promise<InvoiceView> {
  const candidate = { ...evaluation.candidate, ...evaluation.fields } as InvoiceCandidate;
  return viewOf(store, candidate, inputsAfterEdit(evaluation, actor));
}

/** How a waiting invoice would be matched if it were entered now. */
export interface MatchPreview {
  /** Null while a value that the match needs is missing. */
  summary: InvoiceSummary | null;
  /** By the line's key. */
  rows: Record<string, MatchRow>;
}

export async function loadMatchPreview(store: Store, candidateId: string): Promise<MatchPreview> {
  const { assessment } = await loadCandidate(store, candidateId);
  const document = assessment && documentOf(assessment, candidateId);
  if (!document) return { summary: null, rows: {} };
  const { invoice, rows } = await previewInvoice(store, document);
  return {
    summary: summariseInvoice(invoice),
    rows: Object.fromEntries(assessment.lines.map(({ key }, at) => [key, rows[at]!])),
  };
}
