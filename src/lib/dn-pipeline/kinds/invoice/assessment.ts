import type { BankDetails, Day, Decimal, HirePeriod, Invoice, InvoiceType, VatBand } from "@/lib/ledger";
import type { PageFault } from "../../check/page-faults";
import type { Assessment } from "../../model/assessment";
import type { Origin } from "../../model/origin";
import type { ReferenceData } from "../../model/reference-data";
import type { ExtractedInvoice } from "./fields";
import type { TypedInvoice } from "./typed";

/** The header as it now stands: what was typed over what was read. */
export interface InvoiceHeader {
  type: InvoiceType;
  supplierId: string | null;
  supplierName: string | null;
  number: string | null;
  date: Day | null;
  dueDate: Day | null;
  currency: string;
  creditedInvoice: string | null;
  bank: BankDetails | null;
  /** The candidate's `identity`, which no delivery note can share. */
  identity: string | null;
}

/** A line as it now stands. */
export interface InvoiceRow {
  /** The `source` of its `TypedInvoiceLine`, or the `addedId` of a line that a clerk added. */
  key: string;
  /** Its place in `ExtractedInvoice.lines`. Null for a line that a clerk added. */
  extractedIndex: number | null;
  code: string | null;
  description: string;
  quantity: Decimal | null;
  unit: string | null;
  unitPrice: Decimal | null;
  pricePer: Decimal;
  discountPercent: Decimal | null;
  discountAmount: Decimal | null;
  /** How many weeks or days of hire the price is charged for. */
  duration: Decimal | null;
  /** Null only for an added line that has no amount yet. */
  net: Decimal | null;
  vatRate: Decimal | null;
  noteNumber: string | null;
  orderNumber: string | null;
  jobReference: string | null;
  period: HirePeriod | null;
  isAmongTotals: boolean;
}

/** As printed or typed. A total that is neither follows from the others, and is null where it cannot. */
export interface InvoiceTotals {
  net: Decimal | null;
  tax: Decimal | null;
  gross: Decimal | null;
  /** As printed or typed, and otherwise worked out from the lines' rates or from the totals. */
  vatBands: VatBand[];
  isReverseCharge: boolean;
}

export interface InvoiceValues {
  header: InvoiceHeader;
  lines: InvoiceRow[];
  totals: InvoiceTotals;
}

export interface InvoiceAssessment extends Assessment, InvoiceValues {}

/** What the checks need from the store. `facts.ts` loads it, so that they stay pure. */
export interface InvoiceFacts {
  /** The invoice with this identity that is entered and not withdrawn. */
  entered: Invoice | null;
  withdrawn: Invoice | null;
  /** The supplier's invoices that quote this one's first ticket, or with no ticket those of its date. */
  neighbours: Invoice[];
  /** A candidate with this identity that a person rejected. */
  rejectedDuplicate: { reason: string } | null;
  /** From the supplier's latest invoices, newest first. */
  earlierBanks: { number: string; bank: BankDetails }[];
  /** For each ticket that the invoice names, and each of the `otherReferences`, the quantities on the posted note with that number. */
  postedQuantities: Record<string, Decimal[]>;
  /** The numbers of the supplier's latest notes, where the invoice has `otherReferences` or unlabelled tickets. */
  latestTickets: string[];
  /** The date of the latest dated order that it quotes. */
  orderDate: Day | null;
  pageFaults: PageFault[];
  origin: Origin;
}

/** Everything that the checks see. */
export interface InvoiceCheckInput extends InvoiceValues, InvoiceFacts {
  extracted: ExtractedInvoice;
  pageIds: string[];
  typed: TypedInvoice;
  referenceData: ReferenceData;
}
