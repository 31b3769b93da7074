/** Rows as a file. Text stays text, whatever it begins with, and figures stay numbers. */
import { zipSync } from "fflate";
import Papa from "papaparse";
import writeWorkbook, { type Cell } from "write-excel-file/node";
import { fieldInWords } from "../model/field-names";

export const REPORT_FORMATS = ["csv", "xlsx", "json"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export type ColumnType = "text" | "day" | "number" | "money" | "flag";

export interface ReportTable {
  title: string;
  /** The fields of a row to show, in order. */
  columns: Record<string, ColumnType>;
  rows: object[];
}

export interface ExportedFile {
  name: string;
  mimeType: string;
  bytes: Uint8Array;
}

/** What a spreadsheet would run as a formula. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;
const BYTE_ORDER_MARK = "\ufeff";
const WIDTHS: Record<ColumnType, number> = { text: 24, day: 12, number: 12, money: 14, flag: 8 };

/** For a reference that must reach another program with no `'` in front. Its letters and digits identify it. */
export const withoutFormulaSigns = (reference: string): string => reference.replace(/^[\s=+\-@]+/, "");

/** A table for an accounts program to import. Only its amounts are numbers. */
export function importTableOf(header: string, rows: (string | null)[][]): ReportTable {
  const columns = header.split(",");
  return {
    title: "Import",
    columns: Object.fromEntries(
      columns.map((name) => [name, /(Amount|Total)$/.test(name) ? "money" : "text"]),
    ),
    rows: rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]]))),
  };
}

export function cellsOf<T>(
  { columns, rows }: ReportTable,
  cell: (value: string, type: ColumnType) => T,
): T[][] {
  const entries = Object.entries(columns);
  const textOf = (value: unknown): string =>
    typeof value === "boolean" ? (value ? "yes" : "") : String(value ?? "");
  return rows.map((row) =>
    entries.map(([key, type]) => cell(textOf((row as Record<string, unknown>)[key]), type)),
  );
}

export function csvText(table: ReportTable): string {
  const data = cellsOf(table, (value, type) =>
    type === "text" && FORMULA.test(value) ? `'${value}` : value,
  );
  return `${Papa.unparse([Object.keys(table.columns), ...data])}\r\n`;
}

function workbookCell(value: string, type: ColumnType): Cell {
  if (value === "") return null;
  if (type === "day") return { type: Date, value: new Date(value), format: "yyyy-mm-dd" };
  if (type === "money") return { type: Number, value: Number(value), format: "#,##0.00" };
  return type === "number" ? { type: Number, value: Number(value) } : { type: String, value, format: "@" };
}

const headingInWords = (field: string): string =>
  fieldInWords(field).replace(/^./, (first) => first.toUpperCase());

/** A sheet for each table. Its headings are for people, unless `headingOf` says otherwise. */
export async function workbookFile(
  name: string,
  tables: ReportTable[],
  headingOf = headingInWords,
): Promise<ExportedFile> {
  const sheets = tables.map((table) => ({
    sheet: table.title,
    stickyRowsCount: 1,
    columns: Object.values(table.columns).map((type) => ({ width: WIDTHS[type] })),
    data: [
      Object.keys(table.columns).map((field): Cell => ({ value: headingOf(field), fontWeight: "bold" })),
      ...cellsOf(table, workbookCell),
    ],
  }));
  const mimeType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  return { name: `${name}.xlsx`, mimeType, bytes: await writeWorkbook(sheets).toBuffer() };
}

export const csvFile = (name: string, text: string): ExportedFile => ({
  name: `${name}.csv`,
  mimeType: "text/csv; charset=utf-8",
  bytes: Buffer.from(text),
});

/** One CSV file, or a ZIP of several. */
export function csvFiles(name: string, tables: ReportTable[]): ExportedFile {
  if (tables.length === 1) return csvFile(name, csvText(tables[0]!));
  const files = tables.map((table, at) => csvFile(`${name}-${at + 1}`, csvText(table)));
  const bytes = zipSync(Object.fromEntries(files.map((file) => [file.name, file.bytes])));
  return { name: `${name}.zip`, mimeType: "application/zip", bytes };
}

export async function tableFile(
  name: string,
  table: ReportTable,
  format: ReportFormat,
): Promise<ExportedFile> {
  // Programs read a report, so its columns have the same names in every format.
  if (format === "xlsx") return workbookFile(name, [table], (field) => field);
  // Without the mark, Excel reads accents wrongly.
  if (format === "csv") return csvFile(name, BYTE_ORDER_MARK + csvText(table));
  const bytes = Buffer.from(`${JSON.stringify({ rows: table.rows })}\n`);
  return { name: `${name}.json`, mimeType: "application/json", bytes };
}
