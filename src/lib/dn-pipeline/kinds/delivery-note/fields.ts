import type { Day, Decimal } from "@/lib/ledger";
import type { Field, PrintedKind, Doubt, JobField, OrderField, SupplierField } from "../../model/fields";
import type { Box } from "../../model/page-reading";

/** Rows that were read into a description, and stand apart from it as a remark among the goods does, or a code before it. */
export interface Aside {
  rows: string[];
  /** Those of the rows that are neither known to be harmless nor stationery. */
  unknownRows: string[];
  /** The line's wording without any of the rows. */
  bare: Pick<ExtractedLine, "code" | "description">;
}

export interface ExtractedLine {
  code: string | null;
  description: string;
  /** Its code and description as the second reader made them out, where that changes a digit. */
  secondWording?: string;
  aside?: Aside;
  /** What this note delivers. Null where a row was seen and its quantity was not understood. */
  quantity: Field<Decimal> | null;
  unit: string | null;
  /** The note's own "ordered" column, where it has one. */
  ordered: Decimal | null;
  /** The same goods in other units, where the note prints them too: a weight beside a count of bars. */
  otherMeasures?: { quantity: Field<Decimal>; unit: string }[];
  /** For one of `unit`, where the note prints it. `sign` is its currency's, or empty. */
  price?: { value: Decimal; sign: string };
  page: number;
  box: Box;
}

export interface ExtractedNote {
  kind: PrintedKind;
  /** As printed, for the kind `other`, and for a `returns_note` that is titled as a collection. */
  title?: string;
  supplier: SupplierField | null;
  number: Field<string> | null;
  date: Field<Day> | null;
  order: OrderField | null;
  lines: ExtractedLine[];
  doubts: Doubt[];
  /** The firm's sites that its delivery address names. */
  siteIds?: string[];
  /** The sites that it names beside its order, or in a job's field. */
  jobIds?: string[];
  /** The job that stands in its order's place. It then has no `order`. */
  job?: JobField;
  /** How far the first line stands under the table's headings, as a share of their width. */
  headingGap?: number;
  /** A hire note's contract number, which its invoices may quote. */
  contract?: string;
  /** The number of the delivery note that a returns note, a credit note or an invoice names. */
  refersTo?: Field<string>;
}
