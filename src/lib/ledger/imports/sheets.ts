import { execFile, type ExecFileException } from "node:child_process";
import { promisify } from "node:util";
import { deserialize } from "node:v8";
import { fileTypeFromBuffer } from "file-type";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { GoodsinError } from "@/lib/errors";
import { packagePath } from "@/lib/folders";
import type { SheetCell } from "./cells";
import {
  MAX_CELLS,
  MAX_IMPORT_BYTES,
  MAX_ROWS,
  MAX_WORKBOOK_UNPACKED_BYTES,
  MAX_WORKBOOK_MEMORY_BYTES,
  tooManyMessage,
  WORKBOOK_TIME_LIMIT_MS,
} from "./limits";
import type { WorkbookContents } from "./workbook-process";

/** How far down a header may be. */
const TOP_ROWS = 40;
/** What spreadsheets save in Western Europe. With more to choose from, a lone accent is often misread. */
const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];
const SEPARATORS = [",", ";", "\t", "|"];

export interface TableFile {
  name: string;
  bytes: Uint8Array;
}

/** One way to read a file: a workbook's sheet, or text split at one separator. */
export interface ImportSheet {
  name?: string;
  separator?: string;
  top: SheetCell[][];
  rows(): SheetCell[][];
}

export function unreadableTable(file: TableFile, cause: string): GoodsinError {
  return new GoodsinError("unreadable_table", `${file.name} ${cause}`);
}

function withinLimit<Row>(file: TableFile, rows: Row[]): Row[] {
  if (rows.length <= MAX_ROWS) return rows;
  throw unreadableTable(file, tooManyMessage(MAX_ROWS, "rows"));
}

/** Counts separators before parsing, since the parser allocates memory for every cell. */
function hasTooManyCells({ bytes }: TableFile): boolean {
  const counts = new Uint32Array(256);
  for (let at = 0; at < bytes.length; at++) counts[bytes[at]!]!++;
  const most = (marks: string[]): number => Math.max(...marks.map((mark) => counts[mark.charCodeAt(0)]!));
  return most(SEPARATORS) + most(["\n", "\r"]) > MAX_CELLS;
}

async function textSheets(file: TableFile): Promise<ImportSheet[]> {
  if (hasTooManyCells(file)) throw unreadableTable(file, tooManyMessage(MAX_CELLS, "cells"));
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(file.bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: MAX_IMPORT_BYTES,
  });
  const text = encoding && iconv.decode(file.bytes, encoding);
  if (text === null || text.includes("\0"))
    throw unreadableTable(file, "is not text. Save it as CSV or XLSX.");
  const lines = text.replace(/\r\n?/g, "\n");

  return SEPARATORS.map((separator) => {
    const options = { delimiter: separator, newline: "\n" as const };
    const rows = (): SheetCell[][] => {
      const { data, errors } = Papa.parse<string[]>(lines, { ...options, preview: MAX_ROWS + 1 });
      const row = errors[0] && (errors[0].row ?? 0) + 1;
      if (row)
        throw unreadableTable(
          file,
          `has a quotation mark in row ${row} that is not closed. Correct that cell.`,
        );
      return withinLimit(file, data);
    };
    return { separator, top: Papa.parse<string[]>(lines, { ...options, preview: TOP_ROWS }).data, rows };
  });
}

async function workbookSheets(file: TableFile, type: string): Promise<ImportSheet[]> {
  const reading = promisify(execFile)(process.execPath, [packagePath("dist", "workbook.mjs"), type], {
    encoding: "buffer",
    maxBuffer: MAX_WORKBOOK_UNPACKED_BYTES,
    timeout: WORKBOOK_TIME_LIMIT_MS,
    windowsHide: true,
  });
  // A process that ends early is reported below.
  reading.child.stdin?.on("error", () => undefined).end(file.bytes);
  const { stdout } = await reading.catch((error: ExecFileException) => {
    if (!error.signal && error.code !== "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") throw error;
    const limits = `${MAX_WORKBOOK_MEMORY_BYTES >> 30} GB of memory or ${WORKBOOK_TIME_LIMIT_MS / 60_000} minutes`;
    throw unreadableTable(
      file,
      `takes over ${limits} to open. Delete stray cells far from the table, or save it as CSV.`,
    );
  });
  const workbook = deserialize(stdout) as WorkbookContents;
  if ("refusal" in workbook) throw unreadableTable(file, workbook.refusal);
  return workbook.sheets.map(({ name, rows }) => ({
    name,
    top: rows.slice(0, TOP_ROWS),
    rows: () => withinLimit(file, rows),
  }));
}

export async function readSheets(file: TableFile): Promise<ImportSheet[]> {
  if (file.bytes.length === 0) throw unreadableTable(file, "is empty.");
  if (file.bytes.length > MAX_IMPORT_BYTES)
    throw unreadableTable(file, "is larger than 50 MB. Import it in parts.");
  const type = (await fileTypeFromBuffer(file.bytes))?.ext;
  if (type && ["xlsx", "xlsm", "zip", "cfb"].includes(type)) return workbookSheets(file, type);
  if (type && ["pdf", "ods", "docx", "jpg", "png", "xml"].includes(type))
    throw unreadableTable(file, `is a ${type.toUpperCase()} file, not a table. Use CSV or XLSX.`);
  return textSheets(file);
}
