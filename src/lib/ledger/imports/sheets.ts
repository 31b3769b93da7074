import { unzipSync } from "fflate";
import { fileTypeFromBuffer } from "file-type";
import iconv from "iconv-lite";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/node";
import { GoodsinError, isGoodsinError } from "@/lib/errors";

export const MAX_FILE_BYTES = 50 << 20;
const MAX_UNPACKED_BYTES = 300 << 20;
const MAX_ROWS = 250_000;
/** How far down a header may be. */
const TOP_ROWS = 40;
/** What spreadsheets save in Western Europe. With more to choose from, a lone accent is often misread. */
const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];
const SEPARATORS = [",", ";", "\t", "|"];

export interface TableFile {
  name: string;
  bytes: Uint8Array;
}

/** A workbook's numbers and dates keep their type, and need no guessing. */
export type Cell = string | number | Date;

/** One way to read a file: a workbook's sheet, or text split at one separator. */
export interface Sheet {
  name?: string;
  separator?: string;
  top: Cell[][];
  rows(): Cell[][];
}

export function unreadable(file: TableFile, cause: string): GoodsinError {
  return new GoodsinError("unreadable_table", `${file.name} ${cause}`);
}

function withinLimit<Row>(file: TableFile, rows: Row[]): Row[] {
  if (rows.length <= MAX_ROWS) return rows;
  throw unreadable(file, `has more than ${MAX_ROWS.toLocaleString("en-GB")} rows. Import it in parts.`);
}

async function textSheets(file: TableFile): Promise<Sheet[]> {
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(file.bytes, { includeEncodings: ENCODINGS, maxBytes: MAX_FILE_BYTES });
  const text = encoding && iconv.decode(file.bytes, encoding);
  if (text === null || text.includes("\0")) throw unreadable(file, "is not text. Save it as CSV or XLSX.");
  const lines = text.replace(/\r\n?/g, "\n");

  return SEPARATORS.map((separator) => {
    const options = { delimiter: separator, newline: "\n" as const };
    const rows = (): Cell[][] => {
      const { data, errors } = Papa.parse<string[]>(lines, { ...options, preview: MAX_ROWS + 1 });
      const row = errors[0] && (errors[0].row ?? 0) + 1;
      if (row)
        throw unreadable(file, `has a quotation mark in row ${row} that is not closed. Mend that cell.`);
      return withinLimit(file, data);
    };
    return { separator, top: Papa.parse<string[]>(lines, { ...options, preview: TOP_ROWS }).data, rows };
  });
}

async function workbookSheets(file: TableFile): Promise<Sheet[]> {
  try {
    let unpackedBytes = 0;
    unzipSync(file.bytes, { filter: ({ originalSize }) => ((unpackedBytes += originalSize), false) });
    if (unpackedBytes > MAX_UNPACKED_BYTES)
      throw unreadable(file, "unpacks to over 300 MB. Import it in parts.");

    return (await readWorkbook(Buffer.from(file.bytes))).map(({ sheet, data }) => {
      const cells = (rows: typeof data): Cell[][] =>
        rows.map((row) =>
          row.map((cell) => (typeof cell === "boolean" ? String(cell) : ((cell ?? "") as Cell))),
        );
      return { name: sheet, top: cells(data.slice(0, TOP_ROWS)), rows: () => cells(withinLimit(file, data)) };
    });
  } catch (error) {
    if (isGoodsinError(error)) throw error;
    throw unreadable(file, "is damaged, or is not an Excel workbook. Save it again as CSV or XLSX.");
  }
}

export async function readSheets(file: TableFile): Promise<Sheet[]> {
  if (file.bytes.length === 0) throw unreadable(file, "is empty.");
  if (file.bytes.length > MAX_FILE_BYTES) throw unreadable(file, "is larger than 50 MB. Import it in parts.");
  const type = (await fileTypeFromBuffer(file.bytes))?.ext;
  if (type === "xlsx" || type === "xlsm" || type === "zip") return workbookSheets(file);
  if (type === "cfb")
    throw unreadable(file, "is an old Excel file, or has a password. Save it as CSV or XLSX.");
  if (type && ["pdf", "ods", "docx", "jpg", "png", "xml"].includes(type))
    throw unreadable(file, `is a ${type.toUpperCase()} file, not a table. Use CSV or XLSX.`);
  return textSheets(file);
}
