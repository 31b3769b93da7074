import type { InvoiceCandidate, Reason } from "@/lib/dn-pipeline";
import {
  INVOICES,
  type Day,
  type Decimal,
  type HoldReason,
  type Invoice,
  type InvoiceType,
} from "@/lib/ledger";
import { where, type Store } from "@/lib/store";

/** An invoice or a credit note that came in a batch. A credit note's figures are positive. */
export interface InvoiceOutcome {
  id: string;
  status: "pending" | "needs_review" | "entered" | "rejected" | "withdrawn";
  reasons: Reason[];
  /** The id of the entered invoice that it became, or that it is a copy of. */
  invoiceId: string | null;
  pageIds: string[];
  type: InvoiceType | null;
  supplier: string | null;
  number: string | null;
  date: Day | null;
  currency: string | null;
  net: Decimal | null;
  tax: Decimal | null;
  gross: Decimal | null;
  lines: {
    description: string;
    quantity: Decimal;
    net: Decimal | null;
    note: string | null;
    po: string | null;
    /** As it stands now. Null too while the invoice is not entered. */
    hold: HoldReason | null;
  }[];
}

function outcomeOf(candidate: InvoiceCandidate, entered: Invoice | undefined): InvoiceOutcome {
  const { id, stage, reasons, pageIds, assessment, copyOf } = candidate;
  const { header, totals, lines = [] } = assessment ?? {};
  const posted = entered ? "entered" : "withdrawn";
  return {
    ...{ id, reasons, pageIds },
    status: stage === "posted" ? posted : stage === "superseded" ? "rejected" : stage,
    invoiceId: entered?.id ?? (copyOf || null),
    type: header?.type ?? null,
    supplier: candidate.supplierName || null,
    number: candidate.number || null,
    date: candidate.date || null,
    currency: header?.currency ?? null,
    net: totals?.net ?? null,
    tax: totals?.tax ?? null,
    gross: totals?.gross ?? null,
    lines: lines.map(({ description, quantity, net, noteNumber, orderNumber }, at) => {
      const stored = entered?.lines[at];
      const hold = (stored?.status === "held" && stored.hold?.reason) || null;
      return { description, quantity: quantity ?? "1", net, note: noteNumber, po: orderNumber, hold };
    }),
  };
}

/** Returns a function that gives the outcome of any of these candidates. */
export async function loadInvoiceOutcomes(
  store: Store,
  candidates: InvoiceCandidate[],
): Promise<(candidate: InvoiceCandidate) => InvoiceOutcome> {
  const postedIds = candidates.filter(({ stage }) => stage === "posted").map(({ id }) => id);
  const invoices = await store.allAmong(INVOICES, "candidateId", postedIds, where`isWithdrawn = false`);
  const byCandidate = new Map(invoices.map(({ body }) => [body.candidateId, body]));
  return (candidate) => outcomeOf(candidate, byCandidate.get(candidate.id));
}

/** For those who may not see prices. */
export const withoutFigures = (outcome: InvoiceOutcome): InvoiceOutcome => ({
  ...outcome,
  ...{ invoiceId: null, net: null, tax: null, gross: null, lines: [] },
});
