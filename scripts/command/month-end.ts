import { Option, type Command } from "commander";
import { counted } from "@/lib/counted";
import {
  ACCOUNTS_PROGRAMS,
  closeMonth,
  DEFAULT_SETTINGS,
  exportJournal,
  exportPack,
  invalid,
  loadMasterData,
  MOVEMENT_FIGURES,
  saveRates,
  saveSettings,
  totalsByCurrency,
  viewMonth,
  type AccountsProgram,
  type FirmSettings,
  type MonthView,
} from "@/lib/ledger";
import { waitingNotes } from "@/lib/queries";
import type { Store } from "@/lib/store";
import { GoodsinError, isGoodsinError } from "@/lib/errors";
import { collectAssignments, commandActor, defineCommand, withGoodsin, type DataOption } from "./context";
import { printJson, printTable, saveFile } from "./terminal";

type Assigned = Record<string, string>;

function printMonth({ month, closed, movement, estimates, unpriced, waiting, holds }: MonthView): void {
  console.log(closed ? `${month} was closed by ${closed.by} on ${closed.on}.` : `${month} is open.`);
  if (movement[0]) {
    const rows = MOVEMENT_FIGURES.map((heading) => [heading, ...movement.map((figures) => figures[heading])]);
    printTable(["Accrual", ...movement.map(({ currency }) => currency)], rows);
  }
  for (const { currency, amount } of totalsByCurrency(estimates, (estimate) => estimate.amount))
    console.log(`Estimated besides: ${currency} ${amount}.`);
  console.log(
    `Not in the accrual: ${counted(unpriced.length, "unpriced line")} and ${counted(waiting.length, "waiting note")}.`,
  );
  console.log(`On hold: ${counted(holds.length, "invoice line")}.`);
}

interface MonthOptions extends DataOption {
  rate: Assigned;
  confirmRate?: boolean;
  close?: boolean;
  estimate: Assigned;
  pack?: string;
  json?: boolean;
}

async function setRates(
  store: Store,
  month: string,
  { rate: rates, confirmRate }: MonthOptions,
): Promise<void> {
  await saveRates(store, commandActor(), { month, rates }).catch((error: unknown) => {
    if (!isGoodsinError(error, "needs_confirming")) throw error;
    if (confirmRate) return saveRates(store, commandActor(), { month, rates, confirmed: error.message });
    throw new GoodsinError(error.code, `${error.message} If it is right, add --confirm-rate.`);
  });
}

export function register(program: Command): void {
  defineCommand(program, "month <month>", "show a month, such as 2026-11; set its rates, or close it", [
    "month 2026-11",
    "month 2026-11 --rate EUR=0.87 --close",
  ])
    .option(
      "--rate <currency=rate>",
      "what one unit of a currency is worth in the base currency",
      collectAssignments,
      {},
    )
    .option("--confirm-rate", "take a rate that is far from last month's, or from the usual")
    .option("--close", "freeze it and keep its pack; this cannot be undone")
    .option(
      "--estimate <description=amount>",
      "with --close, an estimate in the base currency",
      collectAssignments,
      {},
    )
    .option("--pack <file>", "save a closed month's pack for the auditor, as XLSX")
    .option("--json", "print it as JSON")
    .action((month: string, options: MonthOptions) =>
      withGoodsin(options, async ({ store }) => {
        const currency = (await loadMasterData(store)).settings.baseCurrency;
        const estimates = Object.entries(options.estimate).map(([description, amount]) => ({
          description,
          amount,
          currency,
        }));
        if (estimates.length > 0 && !options.close)
          throw invalid("estimate", "An estimate is given with --close.");
        if (Object.keys(options.rate).length > 0) await setRates(store, month, options);
        if (options.close) await closeMonth(store, commandActor(), { month, estimates }, waitingNotes);
        if (options.pack) await saveFile(await exportPack(store, month), options.pack);
        (options.json ? printJson : printMonth)(await viewMonth(store, month, waitingNotes));
      }),
    );

  defineCommand(program, "journal <month>", "write a month's accrual journal and its reversal", [
    "journal 2026-11 --for xero --output journal.csv",
  ])
    .addOption(
      new Option("--for <package>", "the accounts package").choices(ACCOUNTS_PROGRAMS).makeOptionMandatory(),
    )
    .option("--output <file>", "save it to this file")
    .action((month: string, options: DataOption & { for: AccountsProgram; output?: string }) =>
      withGoodsin(options, async ({ store }) =>
        saveFile(await exportJournal(store, month, options.for), options.output),
      ),
    );

  defineCommand(program, "settings", "show the firm's tolerances and accounts, or change them", [
    "settings",
    "settings baseCurrency=EUR",
  ])
    .argument(
      "[name=value...]",
      "an empty value clears a setting; | separates the entries of a list",
      collectAssignments,
      {},
    )
    .action((given: Assigned, options: DataOption) =>
      withGoodsin(options, async ({ store }) => {
        const unknown = Object.keys(given).find((name) => !Object.hasOwn(DEFAULT_SETTINGS, name));
        if (unknown)
          throw invalid(unknown, `There is no setting "${unknown}". \`goodsin settings\` lists them.`);
        const typed = Object.entries(given).map(([name, value]) => [
          name,
          Array.isArray(DEFAULT_SETTINGS[name as keyof FirmSettings])
            ? value.split("|").filter(Boolean)
            : value,
        ]);
        if (typed.length > 0) await saveSettings(store, commandActor(), Object.fromEntries(typed));
        const settings = Object.entries((await loadMasterData(store)).settings);
        printTable(
          ["Setting", "Value"],
          settings.map(([name, value]) => [name, [value].flat().join("|")]),
        );
      }),
    );
}
