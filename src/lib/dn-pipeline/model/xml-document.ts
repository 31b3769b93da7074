/** What an e-invoice or a despatch advice says, whatever its syntax. Figures have the signs that were sent. */
import type { Day, Decimal, HirePeriod, VatBand } from "@/lib/ledger";

export interface XmlParty {
  /** The registered name first, and then those that it trades under. */
  names: string[];
  vatNumber: string | null;
  address: string[];
}

/** A charge, or with a negative amount an allowance. */
export interface XmlAdjustment {
  reason: string | null;
  amount: Decimal;
  percent: Decimal | null;
  vatRate: Decimal | null;
}

export interface XmlItem {
  code: string | null;
  name: string;
  description: string | null;
  quantity: Decimal | null;
  unit: string | null;
  orderNumber: string | null;
  notes: string[];
}

export interface XmlInvoiceLine extends XmlItem {
  /** For `pricePer` units, and before the line's adjustments. */
  unitPrice: Decimal | null;
  pricePer: Decimal;
  adjustments: XmlAdjustment[];
  net: Decimal;
  vatRate: Decimal | null;
  noteNumber: string | null;
  jobReference: string | null;
  period: HirePeriod | null;
}

export interface XmlAccount {
  /** An IBAN, or an account's number at its branch. */
  number: string;
  /** A BIC or a sort code. */
  branch: string | null;
}

interface XmlHeader {
  number: string | null;
  date: Day | null;
  seller: XmlParty;
  buyer: XmlParty;
  orderNumber: string | null;
  deliveryDate: Day | null;
  deliveryAddress: string[];
  notes: string[];
}

export interface XmlInvoice extends XmlHeader {
  type: "invoice";
  /** From the code list UNTDID 1001, in which 380 is an invoice and 381 a credit note. */
  typeCode: string;
  isTest: boolean;
  taxPoint: Day | null;
  dueDate: Day | null;
  currency: string | null;
  buyerReference: string | null;
  noteNumbers: string[];
  earlierInvoices: string[];
  jobReference: string | null;
  period: HirePeriod | null;
  accounts: XmlAccount[];
  lines: XmlInvoiceLine[];
  adjustments: XmlAdjustment[];
  /** `category` is from UNTDID 5305, in which AE is the reverse charge. */
  vatBands: (VatBand & { category: string | null })[];
  net: Decimal | null;
  tax: Decimal | null;
  /** The VAT again, in the currency in which the seller accounts for it. */
  convertedTax: { amount: Decimal; currency: string } | null;
  gross: Decimal | null;
  prepaid: Decimal | null;
  rounding: Decimal | null;
  payable: Decimal | null;
}

export interface XmlDespatchAdvice extends XmlHeader {
  type: "despatch_advice";
  /** As sent, such as "Cancelled". */
  status: string | null;
  lines: (XmlItem & { outstanding: Decimal | null })[];
}

export type XmlDocument = XmlInvoice | XmlDespatchAdvice;

/** What the first page of an XML document keeps. The pages are its PDF's, or were drawn from the XML. */
export interface PageXml {
  document: XmlDocument;
  isDrawn: boolean;
}

export type XmlKind = "invoice" | "credit_note" | "delivery_note";

const CREDIT_CODES = ["81", "83", "261", "262", "296", "308", "381", "396", "420", "458", "532"];

export const hasCreditCode = ({ typeCode }: XmlInvoice): boolean => CREDIT_CODES.includes(typeCode);

export const isProForma = ({ typeCode }: XmlInvoice): boolean => typeCode === "325";

export const isNegative = ({ gross, net }: XmlInvoice): boolean => Number(gross ?? net) < 0;

export function kindOfXml(document: XmlDocument): XmlKind {
  if (document.type === "despatch_advice") return "delivery_note";
  return hasCreditCode(document) || isNegative(document) ? "credit_note" : "invoice";
}

export function xmlOf(pages: ({ xml?: PageXml } | null)[]): PageXml | undefined {
  return pages.find((reading) => reading?.xml)?.xml;
}

export const adjustmentName = ({ reason, amount }: XmlAdjustment): string =>
  reason ?? (amount.startsWith("-") ? "Discount" : "Charge");
