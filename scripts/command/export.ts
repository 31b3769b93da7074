import { access, constants, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { InvalidArgumentError, Option, type Command } from "commander";
import { counted } from "@/lib/counted";
import { GoodsinError, messageOf } from "@/lib/errors";
import {
  ACCOUNTS_PROGRAMS,
  csvFiles,
  exportFile,
  exportInvoices,
  exportTotals,
  getExport,
  invalid,
  listExports,
  listRecodings,
  markInvoice,
  markSaved,
  previewExport,
  PROGRAM_NAMES,
  takeBackExport,
  unexportedNumbered,
  unsavedExports,
  type AccountsProgram,
  type Bill,
  type ExportPreview,
} from "@/lib/ledger";
import type { Store } from "@/lib/store";
import { commandActor, defineCommand, withGoodsin, type DataOption } from "./context";
import { printTable, saveFile, stripControlCharacters } from "./terminal";

interface ExportOptions extends DataOption {
  for: AccountsProgram;
  output?: string;
  inFull: string[];
  dryRun?: boolean;
}

const say = (text: string): void => console.log(stripControlCharacters(text));
const nameOf = ({ supplier, invoice }: Bill): string => `${supplier.name} ${invoice.number}`;
const howToFetch = (number: number): string => `goodsin exports ${number} --output FILE`;

/** Finds the usual slips before anything is marked as exported. */
async function requireWritable(path: string): Promise<void> {
  const found = await stat(path).catch(() => null);
  if (found?.isDirectory()) throw invalid("output", `${path} is a folder. Name a file.`);
  await access(found ? path : dirname(path), constants.W_OK).catch((error: unknown) => {
    throw new GoodsinError(
      "not_saved",
      `${path} cannot be written, so nothing was exported: ${messageOf(error)}`,
    );
  });
}

async function saveExport(store: Store, number: number, path: string): Promise<void> {
  await saveFile(await exportFile(store, number), path).catch((error: unknown) => {
    throw new GoodsinError(
      "not_saved",
      `${messageOf(error)} Export ${number} is kept. Save it with: ${howToFetch(number)}`,
    );
  });
  await markSaved(store, commandActor(), number);
}

function printRemarks(bills: Bill[]): void {
  for (const bill of bills) for (const remark of bill.remarks) say(`${nameOf(bill)}: ${remark}`);
}

async function printWhatIsLeft(store: Store, { blocked, more, unknown }: ExportPreview): Promise<void> {
  if (blocked.length > 0) say(`${counted(blocked.length, "invoice")} cannot go yet:`);
  for (const bill of blocked) for (const { message } of bill.blockers) say(`  ${nameOf(bill)}: ${message}`);
  if (more > 0) say(`${counted(more, "more invoice")} will not fit in one export.`);
  if (unknown > 0)
    say(
      `Left out: ${counted(unknown, "invoice")} that may be in your accounts already, being imported from a file or stored by an earlier version, perhaps without VAT. Say which are under Invoices, Export.`,
    );
  for (const { invoice, moves } of await listRecodings(store))
    say(`${invoice.number} was recoded after export ${invoice.exported!.number}. In your accounts: ${moves}`);
  for (const { number } of await unsavedExports(store))
    say(`The file of export ${number} has not been saved. Save it with: ${howToFetch(number)}`);
}

async function runExport(store: Store, { for: program, output, inFull }: ExportOptions): Promise<void> {
  if (!output) throw invalid("output", "Name the file with --output, or add --dry-run.");
  await requireWritable(output);
  const named = await Promise.all(inFull.map((number) => unexportedNumbered(store, number)));
  for (const { id } of named) await markInvoice(store, commandActor(), { invoiceId: id, mark: "in_full" });

  const { made, plan } = await exportInvoices(store, commandActor(), { program });
  if (made) {
    await saveExport(store, made.number, output);
    const totals = exportTotals(made).map(({ currency, net, tax }) => `${currency} ${net} and VAT of ${tax}`);
    say(`Export ${made.number} has ${counted(made.invoices.length, "invoice")}: ${totals.join("; ")}.`);
    printRemarks(plan.ready);
  } else {
    // An earlier export that stayed under this name could be imported a second time.
    await saveFile(csvFiles("export", plan.tables), output);
    const [last] = await listExports(store, { limit: 1 });
    say(
      `Nothing was ready, so the file has no rows.${last ? ` For the last export: ${howToFetch(last.number)}` : ""}`,
    );
  }
  const left = await previewExport(store, program);
  if (left.ready.length > 0) say(`More is ready now. Export again, to another file.`);
  await printWhatIsLeft(store, left);
}

async function runPreview(store: Store, program: AccountsProgram): Promise<void> {
  const preview = await previewExport(store, program);
  say(`${counted(preview.ready.length, "invoice")} would go${preview.ready.length > 0 ? ":" : "."}`);
  for (const bill of preview.ready) say(`  ${nameOf(bill)}`);
  printRemarks(preview.ready);
  await printWhatIsLeft(store, preview);
}

async function printExports(store: Store): Promise<void> {
  const rows = (await listExports(store)).map((made) => [
    ...[made.number, made.on, PROGRAM_NAMES[made.program], made.by, made.invoices.length],
    made.invoices.filter(({ takenBack }) => takenBack).length,
    made.savedBy ? "yes" : "no",
  ]);
  printTable(["Export", "Date", "For", "By", "Invoices", "Taken back", "Saved"], rows);
}

function parseNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Give an export's number, such as 3.");
  return Number(text);
}

export function register(program: Command): void {
  defineCommand(
    program,
    "export",
    "write the invoices that are passed and not yet exported, and mark them so",
    ["export --for sage --dry-run", "export --for xero --output bills.csv --in-full SI-88120"],
  )
    .addOption(
      new Option("--for <package>", "the accounts package").choices(ACCOUNTS_PROGRAMS).makeOptionMandatory(),
    )
    .option("--output <file>", "save it to this file")
    .option(
      "--in-full <invoice>",
      "export this one too, though it is on hold or was imported",
      (number, earlier: string[]) => [...earlier, number],
      [],
    )
    .addOption(
      new Option("--dry-run", "say what would go and what cannot, and change nothing").conflicts("inFull"),
    )
    .action((options: ExportOptions) =>
      withGoodsin(options, ({ store }) =>
        options.dryRun ? runPreview(store, options.for) : runExport(store, options),
      ),
    );

  defineCommand(program, "exports", "list the exports; save one again, or take it back", [
    "exports",
    "exports 3 --output bills.csv",
    'exports 3 --take-back "Sage refused the file"',
  ])
    .argument("[number]", "the export's number", parseNumber)
    .option("--output <file>", "save its file again")
    .addOption(
      new Option(
        "--take-back <reason>",
        "its invoices are not in the accounts, and are to go again",
      ).conflicts("output"),
    )
    .action((number: number | undefined, options: DataOption & { output?: string; takeBack?: string }) =>
      withGoodsin(options, async ({ store }) => {
        const { output, takeBack: reason } = options;
        if (!number !== ((output ?? reason) === undefined))
          throw invalid("number", "Give an export's number together with --output or --take-back.");
        if (!number) return printExports(store);
        if (reason !== undefined) await takeBackExport(store, commandActor(), { number, reason });
        else await saveExport(store, number, output!);
        const { invoices } = await getExport(store, number);
        const back = invoices.filter(({ takenBack }) => takenBack).length;
        if (back > 0)
          say(`Taken back from export ${number}: ${counted(back, "invoice")}. Do not import its file.`);
      }),
    );
}
