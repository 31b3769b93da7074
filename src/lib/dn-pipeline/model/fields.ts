import type { Box } from "./page-reading";

/** The evidence for a value. Each kind's checks decide which evidence is enough to post. */
export type Support =
  /** Every word is a PDF's own visible text, or the value is from a document's XML. */
  | "text_layer"
  /** Two independent readings agree on it. */
  | "two_readers"
  /** It is printed again elsewhere on the note, and reads the same. */
  | "repeated"
  /** Other figures on the page add up to it: gross less tare, ordered less to-follow, a total. */
  | "arithmetic"
  /** It is a supplier, or an order of that supplier, that the firm has on file. */
  | "on_file";

/** A value that was read, and where. */
export interface Field<T> {
  value: T;
  /** As printed. */
  text: string;
  /** Which of the note's pages, from 0. */
  page: number;
  box: Box;
  /** The lowest confidence among the value's words. */
  confidence: number;
  support: Support[];
  /** Other readings that the page allows. Any at all means doubt. */
  alternatives: T[];
  /** The label or column heading that it stood under, as printed. */
  label: string | null;
}

export type HeaderField = "supplier" | "number" | "date" | "order";

export type HireKind = "on_hire" | "off_hire";

export const isHireKind = (kind: PrintedKind): kind is HireKind => kind === "on_hire" || kind === "off_hire";

/** What a document calls itself. */
export type PrintedKind =
  "delivery_note" | "invoice" | "credit_note" | "returns_note" | HireKind | "statement" | "other";

/** Something on the page that a person must see. */
export interface Doubt {
  /** Typing the date answers it. */
  isAboutDate?: boolean;
  reason:
    | "handwritten_change"
    | "missing_page"
    | "unreadable"
    | "row_not_understood"
    | "low_confidence"
    | "ambiguous"
    | "unexplained_text"
    | "other_customer";
  message: string;
  /** The line that it concerns, from 0. */
  line?: number;
  page?: number;
  box?: Box;
  /** The folded words that make a line's text a remark. Where its order line has them too, they name the goods. */
  warnings?: string[];
  /** Unexplained text that may be on all of the supplier's documents, and that a person passes by posting. */
  stationery?: { text: string; mayBeMisread: boolean };
}

/** `id` is null where the printed name is no supplier on file. */
export type SupplierField = Field<{ id: string | null; name: string }>;

/** `id` is null where the printed number is no order on file. */
export type OrderField = Field<{ id: string | null; number: string }>;

/** One of the firm's sites. */
export type JobField = Field<{ id: string; name: string }>;
