import { isDeepStrictEqual } from "node:util";
import type { LedgerChange } from "../storage/change";
import type { RevisionedTable } from "../storage/tables";
import type { Day, SupplierDetails } from "../model/types";
import { describeEdit } from "../master-data/edit";
import type { SupplierIndex } from "../master-data/parties";
import type { ImportColumns, ColumnMapping } from "./column-mapping";
import type { ImportRow, ImportRows } from "./rows";

export interface ImportOptions extends ColumnMapping {
  /** The day from which a changed price holds, where the file has none. By default, today. */
  pricesFrom?: Day;
  /** The last day that the file's delivered quantities count. The first one given is the firm's opening day. */
  openingDay?: Day;
  /** The person stands by the file's implausible dates. It is never remembered. */
  confirmDates?: boolean;
  /** The file's delivered quantities replace the opening balances on file. */
  replaceOpening?: boolean;
}

/** Sentences about one order, note, invoice, supplier or site. */
export interface ImportRemarks {
  name: string;
  remarks: string[];
}

/** What an import does, counted in suppliers, sites, orders, invoices or notes. */
export class ImportTally {
  added = 0;
  updated = 0;
  unchanged = 0;
  /** What it decided by itself, which a clerk should know. */
  readonly notices: string[] = [];
  /** How each record on file changes. */
  readonly changes: ImportRemarks[] = [];
  /** The records that stay as they are until a person settles something, and what that is. */
  readonly held: ImportRemarks[] = [];
  /** Set where the import takes a figure back, so that the month-end pack of this day lists it. */
  overriddenOn?: Day;

  /** Returns whether there is anything to save. */
  count<T>(before: T | undefined, after: T): boolean {
    const outcome = !before ? "added" : isDeepStrictEqual(before, after) ? "unchanged" : "updated";
    this[outcome]++;
    return outcome !== "unchanged";
  }

  /** A notice about some things, where there are any, with the first few named. */
  notice(about: string, names: Iterable<string>): void {
    const all = [...new Set(names)];
    const more = all.length > MAX_NAMES_IN_NOTICE ? ` and ${all.length - MAX_NAMES_IN_NOTICE} more` : "";
    if (all.length > 0)
      this.notices.push(`${about}: ${all.slice(0, MAX_NAMES_IN_NOTICE).join(", ")}${more}.`);
  }
}

const MAX_NAMES_IN_NOTICE = 8;

interface PartyImport<Party extends { id: string }, Field extends string> {
  noun: string;
  table: RevisionedTable<Party>;
  /** Kept up to date, so that later rows find what earlier ones added. */
  index: { set(party: Party): void };
  /** The field that a repeated row is reported on. */
  keyField: Field;
  /** The party on file and as the row leaves it, or null for a row that names none. */
  read(row: ImportRow<Field>, isImported: (party: Party) => boolean): { before?: Party; after: Party } | null;
}

/** Saves the suppliers or sites of a file. One that comes on several rows must be the same on each. */
export function importParties<Party extends { id: string; name: string }, Field extends string>(
  change: LedgerChange,
  rows: ImportRows<Field>,
  tally: ImportTally,
  { noun, table, index, keyField, read }: PartyImport<Party, Field>,
): void {
  const firstRows = new Map<string, number>();
  for (const row of rows.all) {
    const { before, after } = read(row, ({ id }) => firstRows.has(id)) ?? {};
    if (!after) continue;
    const firstRow = firstRows.get(after.id);
    if (firstRow) {
      if (!isDeepStrictEqual(before, after))
        row.reportProblem(keyField, `Row ${firstRow} is the same ${noun}, with other details.`);
      continue;
    }
    firstRows.set(after.id, row.number);
    if (!tally.count(before, after)) continue;
    if (before)
      tally.changes.push({ name: after.name, remarks: [`Changes ${describeEdit(before, after)}.`] });
    index.set(after);
    change.put(table, after);
  }
}

/** One kind of file. `apply` puts its rows in the change, and reports on a row whatever is wrong with it. */
export interface Importer<Field extends string> {
  columns: ImportColumns<Field>;
  apply(
    change: LedgerChange,
    rows: ImportRows<Field>,
    tally: ImportTally,
    options: ImportOptions,
  ): Promise<void> | void;
}

/** Columns that several kinds of file have. */
export const COMMON_COLUMNS = {
  supplier: {
    label: "Supplier",
    names:
      "supplier,supplier name,vendor,vendor name,contact,contact name,name,account name,creditor,company",
    required: true,
  },
  orderNumber: {
    label: "Order number",
    names:
      "po number,purchase order number,order number,order reference,purchase order,purchase order no,po no,po ref,order no,order ref,po,order",
  },
  noteNumber: {
    label: "Note number",
    names:
      "note number,delivery note number,delivery note,delivery note no,note no,ticket number,ticket no,ticket,dn number,dn no,advice note,note",
    required: true,
  },
  itemCode: {
    label: "Item code",
    names:
      "item code,stock code,item code (items),inventory item code,product code,sku,part number,part no,code",
  },
  description: {
    label: "Description",
    names:
      "description,order lines/description,item name (items),description (items),item description,item name,details,material",
  },
  quantity: {
    label: "Quantity",
    names:
      "quantity,qty order,order lines/quantity,quantity (items),qty,quantity ordered,qty ordered,order qty,ordered",
    type: "number",
    required: true,
  },
  unitPrice: {
    label: "Unit price",
    names:
      "unit price,unit amount,order lines/unit price,rate (items),unit cost,price each,net price,price,rate",
    type: "number",
    required: true,
  },
  currency: { label: "Currency", names: "currency,currency code,ccy" },
  site: {
    label: "Site",
    names:
      "site,site code,job number,job no,job,project,project (items),contract,site name,tracking option 1",
  },
  costCode: {
    label: "Cost code",
    names: "cost code,cost code ref,cost code refn,cost code reference,cost head",
  },
} satisfies ImportColumns;

/** The supplier that a row names. `unknown` says what becomes of one that is not on file. */
export function supplierOf<Field extends string>(
  row: ImportRow<Field | "supplier">,
  suppliers: SupplierIndex,
  unknown = (name: string): SupplierDetails | null =>
    row.reportProblem(
      "supplier",
      `"${name}" is not a supplier on file. Add it, or add this name to its other names.`,
    ),
): SupplierDetails | null {
  const name = row.required("supplier", row.reference("supplier"));
  if (name === null) return null;
  const [first, second] = suppliers.findByName(name);
  if (first && second)
    return row.reportProblem("supplier", `"${name}" can be ${first.name} or ${second.name}.`);
  return first ?? unknown(name);
}
