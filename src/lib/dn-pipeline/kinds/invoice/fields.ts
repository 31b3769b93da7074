import type { BankDetails, Day, Decimal, HirePeriod, InvoiceType, VatBand } from "@/lib/ledger";
import type { Doubt, Field, OrderField, SupplierField } from "../../model/fields";
import type { Box } from "../../model/page-reading";

/** A row with an amount, or a charge or a discount that stands among the totals. */
export interface ExtractedInvoiceLine {
  code: string | null;
  description: string;
  /** Null where none is printed, which counts as 1. */
  quantity: Field<Decimal> | null;
  unit: string | null;
  /** As printed: for `pricePer` units, and before the discount. */
  unitPrice: Field<Decimal> | null;
  pricePer: Decimal;
  /** Discounts that follow one another are given as one: 10 and 5 make 14.5. */
  discountPercent: Decimal | null;
  /** A discount that is printed in money, off the whole line. */
  discountAmount?: Decimal;
  /** How many weeks or days a rate of hire is charged for, for each of the quantity. */
  duration?: Decimal;
  /** Without VAT, after the line's own discount. A discount that is a line of its own is negative. */
  net: Field<Decimal>;
  /** As a percentage. Null where the line has no rate or code that the invoice explains. */
  vatRate: Decimal | null;
  /** These three come from the line, from a heading above it, or from the header. */
  noteNumber: Field<string> | null;
  order: OrderField | null;
  /** Where the page gives it no ticket: the tickets near by or in the header, one of which may be its own. */
  possibleNotes?: Field<string>[];
  /** The job or the site, as printed. */
  jobReference: string | null;
  period: HirePeriod | null;
  isAmongTotals: boolean;
  page: number;
  box: Box;
}

/** An invoice or a credit note. A credit note's figures are positive, however it prints them. */
export interface ExtractedInvoice {
  type: InvoiceType;
  isProForma: boolean;
  supplier: SupplierField | null;
  number: Field<string> | null;
  /** The invoice's date, or its tax point. */
  date: Field<Day> | null;
  /** As printed, or worked out from the printed terms. */
  dueDate: Field<Day> | null;
  /** Null where the document shows none. */
  currency: Field<string> | null;
  /** The invoice that a credit note names. */
  creditedInvoice: Field<string> | null;
  net: Field<Decimal> | null;
  tax: Field<Decimal> | null;
  gross: Field<Decimal> | null;
  vatBands: VatBand[];
  isReverseCharge: boolean;
  bank: Field<BankDetails> | null;
  lines: ExtractedInvoiceLine[];
  /** Where it names no ticket: the references that nothing took, of which one may be a ticket under an unknown label. */
  otherReferences?: Field<string>[];
  /** Whether only their place on the page says that the lines' tickets are tickets. */
  areNotesUnlabelled?: boolean;
  doubts: Doubt[];
}
