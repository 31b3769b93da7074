import { Argument, Option, type Command } from "commander";
import { counted } from "@/lib/counted";
import {
  cellsOf,
  REPORT_FORMATS,
  REPORT_NAMES,
  runReport,
  tableFile,
  totalsByCurrency,
  type ReportFormat,
  type ReportName,
  type ReportTable,
} from "@/lib/ledger";
import { defineCommand, withGoodsin, type DataOption } from "./context";
import { printTable, saveFile } from "./terminal";

interface Options extends DataOption {
  asOf?: string;
  from?: string;
  json?: boolean;
  format?: ReportFormat;
  output?: string;
}

type AmountRow = { currency: string; [field: string]: string };

const ROWS_SHOWN = 200;
/** Columns that are left out on a terminal, where a row must fit on a line. */
const DETAIL_COLUMNS = [
  "orderLine",
  "unitPrice",
  "ledgerDate",
  "late",
  "by",
  "ageDays",
  "line",
  "booked",
  "message",
  "releasedOn",
];

function printReport({ title, columns, rows }: ReportTable, name: ReportName): void {
  const shown = Object.fromEntries(Object.entries(columns).filter(([key]) => !DETAIL_COLUMNS.includes(key)));
  if (rows.length > 0)
    printTable(
      Object.keys(shown),
      cellsOf({ title, columns: shown, rows: rows.slice(0, ROWS_SHOWN) }, (cell) => cell),
    );

  const figure =
    { "do-not-pay": "doNotPay", variances: "variance", jobs: "cost" }[name as string] ?? "amount";
  const amountRows = figure in columns ? (rows as AmountRow[]) : [];
  const totalsOf = (some: AmountRow[]): string[] =>
    totalsByCurrency(some, (row) => row[figure]!).map(({ currency, amount }) => `${currency} ${amount}`);
  // What one supplier billed too little does not make up for what another billed too much.
  const isCredit = (row: AmountRow): boolean => name === "exceptions" && row[figure]!.startsWith("-");
  const credits = totalsOf(amountRows.filter(isCredit));
  const totals = totalsOf(amountRows.filter((row) => !isCredit(row)));
  console.log(`${title}: ${[counted(rows.length, "row"), ...totals].join(", ")}.`);
  if (credits.length > 0) console.log(`Besides, under-billed or credited: ${credits.join(", ")}.`);
  if (rows.length > ROWS_SHOWN)
    console.log(`The first ${ROWS_SHOWN} are shown. --format csv gives them all.`);
}

export function register(program: Command): void {
  defineCommand(program, "report", "print a report, or save it", [
    "report accruals --as-of 2026-11-30",
    "report receipts --output receipts.xlsx",
  ])
    .addArgument(new Argument("<name>", "which report").choices(REPORT_NAMES))
    .option("--as-of <date>", "count only up to the end of this day, such as 2026-11-30")
    .option("--from <date>", "for receipts and invoices, the first day to count")
    .option("--json", "print it as JSON")
    .addOption(
      new Option("--format <format>", "(default: that of --output)")
        .choices(REPORT_FORMATS)
        .conflicts("json"),
    )
    .option("--output <file>", "save it to this file")
    .action((name: ReportName, options: Options) =>
      withGoodsin(options, async ({ store }) => {
        const { asOf, from, output } = options;
        const byName =
          output && (REPORT_FORMATS.find((each) => output.toLowerCase().endsWith(`.${each}`)) ?? "csv");
        const format = options.json ? "json" : (options.format ?? byName);
        const table = await runReport(store, name, { asOf, from });
        if (format) await saveFile(await tableFile(name, table, format), output);
        else printReport(table, name);
      }),
    );
}
