import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { GoodsinError } from "@/lib/errors";
import type { Actor, Store } from "@/lib/store";
import { changeLedger, draftChange, type LedgerChange } from "../storage/change";
import { day, invalid, parseInput } from "../model/inputs";
import { cellText } from "./cells";
import { ImportTally, type Importer, type ImportOptions, type ImportRemarks } from "./importer";
import {
  chooseColumns,
  findHeader,
  mappingId,
  COLUMN_MAPPINGS,
  type ColumnChoice,
  type ColumnMapping,
} from "./column-mapping";
import { invoicesImporter } from "./invoices";
import { openingReceiptsImporter } from "./opening-receipts";
import { ordersImporter } from "./orders";
import { ImportRows, type ImportProblem } from "./rows";
import { readSheets, unreadableTable, type TableFile } from "./sheets";
import { sitesImporter } from "./sites";
import { suppliersImporter } from "./suppliers";
import { budgetsImporter } from "./budgets";

const IMPORTERS = {
  suppliers: suppliersImporter,
  sites: sitesImporter,
  budgets: budgetsImporter,
  orders: ordersImporter,
  invoices: invoicesImporter,
  receipts: openingReceiptsImporter,
};

export type ImportKind = keyof typeof IMPORTERS;
export const IMPORT_KINDS = Object.keys(IMPORTERS) as ImportKind[];

const SAMPLE_ROWS = 10;
const PROBLEMS_IN_MESSAGE = 50;
const MAX_NAMES_LENGTH = 2000;

export const importOptionsSchema = z.object({
  columns: z.record(z.string(), z.string().max(2000).nullable()).optional(),
  decimalMark: z.enum([".", ","]).optional(),
  dateOrder: z.enum(["day-first", "month-first"]).optional(),
  pricesFrom: day.optional(),
  openingDay: day.optional(),
  confirmDates: z.union([z.boolean(), z.stringbool()]).optional(),
  replaceOpening: z.union([z.boolean(), z.stringbool()]).optional(),
});

export interface ImportResult {
  rows: number;
  added: number;
  updated: number;
  unchanged: number;
  /** What the import decided by itself, which a clerk should know. */
  notices: string[];
  /** How each record on file changes. */
  changes: ImportRemarks[];
  /** The records that stay as they are until a person settles something. The rest are imported. */
  held: ImportRemarks[];
}

/** What importing would do. It can go ahead once nothing is `missing` and there are no `problems`. */
export interface ImportPreview extends ImportResult, ColumnChoice {
  /** As a spreadsheet numbers it. */
  headerRow: number;
  headers: string[];
  /** The first rows under the header, as they are in the file. */
  sample: string[][];
  fields: { field: string; label: string; required: boolean }[];
  /** A person chose how to read a file with these headers before. */
  remembered: boolean;
  problems: ImportProblem[];
}

/** Reads the file once. Returns a function that applies it to a change, and that runs again after a race. */
async function prepare(
  store: Store,
  kind: ImportKind,
  file: TableFile,
  input: ImportOptions,
): Promise<(change: LedgerChange) => Promise<ImportPreview>> {
  const importer: Importer<string> = IMPORTERS[kind];
  const options = parseInput(importOptionsSchema, input);
  const unknown = Object.keys(options.columns ?? {}).find((field) => !Object.hasOwn(importer.columns, field));
  if (unknown)
    throw invalid(
      "columns",
      `There is no field "${unknown}". There are: ${Object.keys(importer.columns).join(", ")}.`,
    );

  const sheets = await readSheets(file);
  const header = findHeader(sheets, importer.columns, options);
  if (!header) throw unreadableTable(file, "has no row of column names.");
  const id = mappingId(kind, header);
  const remembered = (await store.find(COLUMN_MAPPINGS, id))?.body;
  const layout: ColumnMapping & { id: string } = {
    id,
    columns: { ...remembered?.columns, ...options.columns },
    decimalMark: options.decimalMark ?? remembered?.decimalMark,
    dateOrder: options.dateOrder ?? remembered?.dateOrder,
  };
  const asJson = (value: object): unknown => JSON.parse(JSON.stringify(value));
  const learnt = !isDeepStrictEqual(asJson(layout), remembered ?? { id, columns: {} });
  const choice = chooseColumns(header, importer.columns, layout.columns);

  return async (change) => {
    const rows = new ImportRows(header, importer.columns, choice.columns, options, remembered ?? {});
    const tally = new ImportTally();
    const otherSheets = sheets.filter(
      (sheet) => sheet.name && sheet !== header.sheet && sheet.top.length > 0,
    );
    tally.notice(
      `Read the sheet "${header.sheet.name}" and not`,
      otherSheets.map((sheet) => `"${sheet.name}"`),
    );
    if (choice.missing.length === 0) await importer.apply(change, rows, tally, options);
    const leftOut = rows.columnsLeftOut();
    if (leftOut.length > 0) tally.notices.push(`Columns that are not read: ${leftOut.join(", ")}.`);

    const { added, updated, unchanged, notices, changes, held, overriddenOn } = tally;
    if (learnt) change.put(COLUMN_MAPPINGS, layout);
    if (change.hasRevisions) {
      const summary = `Imported ${kind === "receipts" ? "opening deliveries" : kind} from ${file.name.slice(0, 500)}: ${added} added, ${updated} updated`;
      const names = changes.map(({ name }) => name).join(", ");
      const updates = names && ` (${names.slice(0, MAX_NAMES_LENGTH)})`;
      change.record({ kind: `import_${kind}`, summary: summary + updates, overriddenOn });
    }
    return {
      rows: rows.all.length,
      added,
      updated,
      unchanged,
      notices,
      changes,
      held,
      ...choice,
      headerRow: header.at + 1,
      headers: header.names,
      sample: rows.all.slice(0, SAMPLE_ROWS).map((row) => row.cells.map(cellText)),
      fields: Object.entries(importer.columns).map(([field, { label, required = false }]) => ({
        field,
        label,
        required,
      })),
      remembered: !!remembered,
      problems: rows.problems.sort((a, b) => a.row - b.row),
    };
  };
}

/** Says what importing the file would do, and changes nothing. */
export async function previewImport(
  store: Store,
  kind: ImportKind,
  file: TableFile,
  options: ImportOptions = {},
): Promise<ImportPreview> {
  const apply = await prepare(store, kind, file, options);
  return apply(await draftChange(store, null));
}

/** Throws `columns_unknown` or `bad_rows`, with the preview as its details, unless the import can go ahead. */
export function assertImportable(file: TableFile, preview: ImportPreview): void {
  const { missing, problems, fields, headers, headerRow } = preview;
  if (missing.length > 0) {
    const labels = fields.filter(({ field }) => missing.includes(field)).map(({ label }) => label);
    const message = `${file.name} was not imported: say which column holds ${labels.join(", ")}. Row ${headerRow} names these: ${headers.join(", ")}.`;
    throw new GoodsinError("columns_unknown", message, { details: preview });
  }
  if (problems.length === 0) return;
  const lines = problems
    .slice(0, PROBLEMS_IN_MESSAGE)
    .map(({ row, column, cause }) => `Row ${row}, ${column}: ${cause}`);
  if (problems.length > lines.length) lines.push(`There are ${problems.length - lines.length} more.`);
  throw new GoodsinError(
    "bad_rows",
    [`${file.name} was not imported, and nothing has changed.`, ...lines].join("\n"),
    {
      details: preview,
    },
  );
}

/** Imports a file, or none of it where a row is bad. What `options` says of its layout is remembered. */
export async function importTable(
  store: Store,
  actor: Actor,
  kind: ImportKind,
  file: TableFile,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const apply = await prepare(store, kind, file, options);
  return changeLedger(store, actor, async (change) => {
    const preview = await apply(change);
    assertImportable(file, preview);
    const { rows, added, updated, unchanged, notices, changes, held } = preview;
    return { rows, added, updated, unchanged, notices, changes, held };
  });
}
