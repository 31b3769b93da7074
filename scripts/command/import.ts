import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { Argument, Option, type Command } from "commander";
import { counted } from "@/lib/counted";
import { GoodsinError, isGoodsinError, messageOf } from "@/lib/errors";
import {
  assertImportable,
  IMPORT_KINDS,
  importTable,
  MAX_IMPORT_BYTES,
  previewImport,
  type ImportKind,
  type ImportOptions,
  type ImportPreview,
  type ImportResult,
  type TableFile,
} from "@/lib/ledger";
import { collectAssignments, commandActor, defineCommand, withGoodsin, type DataOption } from "./context";
import { stripControlCharacters, printJson, printTable } from "./terminal";

interface Options extends DataOption, Omit<ImportOptions, "columns"> {
  column: Record<string, string>;
  dryRun?: boolean;
  json?: boolean;
}

const REFUSALS = ["unreadable_table", "columns_unknown", "bad_rows"];
const ANSWERS = {
  decimalMark: "Run it again with --decimal-mark . or --decimal-mark ,",
  dateOrder: "Run it again with --date-order day-first or --date-order month-first",
  confirmDates: "If the dates are right, run it again with --confirm-dates",
};

async function readTable(path: string): Promise<TableFile> {
  try {
    // Reading one byte past the limit is enough for the import to refuse the file.
    return { name: basename(path), bytes: await buffer(createReadStream(path, { end: MAX_IMPORT_BYTES })) };
  } catch (error) {
    throw new GoodsinError("unreadable_table", `${path} cannot be read: ${messageOf(error)}`);
  }
}

function printResult(
  { rows, added, updated, unchanged, notices, changes, held }: ImportResult,
  kind: string,
): void {
  const counts = `${added} added, ${updated} updated, ${unchanged} unchanged`;
  const lines = [
    `${counted(rows, "row")} of ${kind}: ${counts}${held.length > 0 ? `, ${held.length} held` : ""}.`,
    ...changes.flatMap(({ name, remarks }) => [`${name}:`, ...remarks.map((remark) => `  ${remark}`)]),
    ...held.flatMap(({ name, remarks }) => [`${name} is held:`, ...remarks.map((remark) => `  ${remark}`)]),
    ...notices,
  ];
  for (const line of lines) console.log(stripControlCharacters(line));
}

function printRefusal({ code, message, details }: GoodsinError, json?: boolean): void {
  const { missing = [], problems = [] } = (details ?? {}) as Partial<ImportPreview>;
  if (json) printJson({ error: { code, message, missing, problems } });
  const next = [
    ...missing.map(
      (field) => `Run it again with --column "${field}=HEADER", or with --column "${field}=" for none`,
    ),
    ...new Set(problems.flatMap(({ ask }) => (ask ? ANSWERS[ask] : []))),
  ];
  for (const line of [...`${code}: ${message}`.split("\n"), ...next])
    console.error(stripControlCharacters(line));
}

async function runImport(kind: ImportKind, path: string, options: Options): Promise<void> {
  const file = await readTable(path);
  const { decimalMark, dateOrder, pricesFrom, openingDay, replaceOpening, confirmDates } = options;
  const columns = Object.fromEntries(
    Object.entries(options.column).map(([field, name]) => [field, name || null]),
  );
  const how = { columns, decimalMark, dateOrder, pricesFrom, openingDay, replaceOpening, confirmDates };

  const result = await withGoodsin(options, async ({ store }) => {
    if (!options.dryRun) return importTable(store, commandActor(), kind, file, how);
    const preview = await previewImport(store, kind, file, how);
    if (!options.json) printTable(["Field", "Column"], Object.entries(preview.columns));
    assertImportable(file, preview);
    return preview;
  });
  if (result.held.length > 0) process.exitCode = 1;
  if (options.json) return printJson(result);
  printResult(result, kind);
  if (options.dryRun) console.log("This was a dry run, and nothing has changed.");
}

export function register(program: Command): void {
  defineCommand(program, "import", "load a CSV or Excel file, or none of it where a row is bad", [
    "import orders orders.csv --dry-run",
    "import invoices november.xlsx",
  ])
    .addArgument(
      new Argument("<kind>", "what it holds; receipts are unbilled deliveries from before goodsin").choices(
        IMPORT_KINDS,
      ),
    )
    .argument("<file>", "a CSV, XLSX or XLS file, with a row of headings")
    .option(
      "--column <field=header>",
      "the column that holds a field; remembered for this layout",
      collectAssignments,
      {},
    )
    .addOption(new Option("--decimal-mark <mark>", "where the file leaves it in doubt").choices([".", ","]))
    .addOption(
      new Option("--date-order <order>", "where the file leaves it in doubt").choices([
        "day-first",
        "month-first",
      ]),
    )
    .option("--prices-from <date>", "the day from which changed prices apply (default: today)")
    .option("--opening-day <date>", "the last day that delivered quantities count; the firm has one")
    .option("--replace-opening", "take the delivered quantities in place of the opening balances on file")
    .option("--confirm-dates", "take dates that look mistyped as they are")
    .option("--dry-run", "show the columns and what would change, and change nothing")
    .option("--json", "print the result as JSON")
    .action((kind: ImportKind, path: string, options: Options) =>
      runImport(kind, path, options).catch((error: unknown) => {
        if (!isGoodsinError(error, ...REFUSALS)) throw error;
        printRefusal(error, options.json);
        process.exitCode = 1;
      }),
    );
}
