/**
 * Phrases separated by commas. Letter case, accents, spaces and punctuation do not matter.
 * `(your|customer) order` stands for both phrases, and `(a|)` makes a word optional.
 * A phrase that starts with `#` counts only with a word for "number": `#delivery` is "Delivery no".
 */
export type Phrases = string;

/** What a document calls itself. */
export type TitleLabel =
  | "deliveryTitle"
  | "invoiceTitle"
  | "creditTitle"
  | "returnsTitle"
  | "onHireTitle"
  | "offHireTitle"
  | "statementTitle"
  | "otherTitle";

/** Labels of references. Each may also be printed with a word for "number". */
type ReferenceLabel =
  | "noteNumber"
  /** Often the note's number, where it has no better label: "No.", "Document". */
  | "anyNumber"
  /** Sometimes the note's number, and sometimes the supplier's own order: "Our ref". */
  | "ownReference"
  | "buyerOrder"
  /** An order that may be either side's. */
  | "anyOrder"
  /** The buyer's order only where nothing says better: "Reference". */
  | "anyReference"
  /** Never the note's number or the buyer's order: an account, a vehicle, a telephone. */
  | "otherReference";

type PlainLabel =
  | "deliveryDate"
  | "despatchDate"
  | "noteDate"
  | "anyDate"
  | "otherDate"
  | "supplier"
  | "buyer"
  /** Or any other third party, such as a bank. */
  | "haulier"
  | "signature"
  /** The word on a goods-in stamp. */
  | "stamp"
  /** Only a demand for money says this. */
  | "amountDue"
  | "product"
  | "productCode"
  | "thisLoad"
  | "anyQuantity"
  | "net"
  | "gross"
  | "tare"
  | "meterStart"
  | "meterEnd"
  /** What went back on the lorry. */
  | "sentBack"
  /** A figure on a ticket that is not what it delivers. */
  | "otherFigure";

/** Looked for only on invoices and credit notes. Their words are in `kinds/invoice/`. */
export type InvoiceLabel =
  | "invoiceNumber"
  | "creditNumber"
  /** The invoice that a credit note credits, or that this one follows. */
  | "earlierInvoice"
  | "invoiceDate"
  | "creditDate"
  | "taxPointDate"
  | "dueDate"
  | "job";

/** Looked for only on hire notes. Their words are in `kinds/delivery-note/hire/`. */
type HireLabel = "hireTitle" | "hireDate" | "otherHireDate" | "contractNumber";

export type LabelRole = HireLabel | TitleLabel | ReferenceLabel | PlainLabel | InvoiceLabel;

export type ColumnRole =
  | "position"
  | "code"
  /** Holds a position, a code or a description, and only its content says which. */
  | "item"
  | "description"
  /** Describes the goods further: a size, a grade, a colour. */
  | "size"
  | "unit"
  | "thisDelivery"
  | "delivered"
  | "quantity"
  | "received"
  | "ordered"
  | "toFollow"
  | "previous"
  | "sentBack"
  | "packs"
  | "perPack"
  | "weight"
  | "tare"
  | "price"
  | "other";

/** What the words that open a row or a remark say about it. */
export type Marker =
  | "total"
  /** A total that is the sum of the quantities, or the count of the lines. */
  | "totalCount"
  /** Heads goods that this note does not deliver. */
  | "notDelivered"
  /** Says more about the line above: a batch, a tariff code. */
  | "detail"
  /** Heads a group of lines or a remark. */
  | "heading"
  | "continues"
  | "continued"
  | "page"
  /** Before a label, it makes the value another delivery's. */
  | "earlier"
  /** Before a label, it changes nothing: "Our ticket no". */
  | "own"
  /** Says whose copy of a note this is. */
  | "copy"
  | "terms"
  /** Written by hand, it says that the delivery was not as printed. */
  | "complaint"
  /** Like `complaint`, but never part of a product's name, so it counts even where OCR took it for print. */
  | "fault";

export interface Language {
  decimalMark: "." | ",";
  /** How a label is printed with a word for "number". `*` is the label. */
  numbered: Phrases;
  titles: Record<TitleLabel, Phrases>;
  references: Record<ReferenceLabel, Phrases>;
  labels: Record<PlainLabel, Phrases>;
  columns: Record<ColumnRole, Phrases>;
  markers: Record<Marker, Phrases>;
  /** January first. */
  months: Phrases[];
  /** The word in "page 1 of 2". */
  of: Phrases;
  legalForms: Phrases;
}
