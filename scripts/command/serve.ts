import { resolve as resolvePath } from "node:path";
import { InvalidArgumentError, Option, type Command } from "commander";
import { runChannels, sendDigestsDaily, validateWatchFolder } from "@/lib/channels";
import { newSetupLink } from "@/lib/people";
import { draftDigests } from "@/lib/queries";
import { backUpDaily } from "@/lib/store";
import type { Goodsin } from "@/lib/goodsin";
import { redirectConsoleToLog } from "@/lib/log";
import { serveWith } from "@/lib/served";
import { readSettings } from "@/lib/settings";
import {
  defineCommand,
  stopSignal,
  printModelWarning,
  printRuntimeWarning,
  withGoodsin,
  type DataOption,
} from "./context";
import { prepareSampleFolder } from "./sample-firm/folder";
import { openSampleFirm } from "./sample-firm/open";
import { startWebApp, type WebOptions } from "./web-app";

interface ServeOptions extends DataOption, WebOptions {
  worker: boolean;
  demo?: boolean;
  watch?: string[];
  /** False after --no-backups. */
  backups?: string | false;
}

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a number from 0 to 65535.");
}

async function runBackups(
  { store, settings }: Goodsin,
  { backups }: ServeOptions,
  signal: AbortSignal,
): Promise<void> {
  const { folder } = store.connection.source;
  if (!folder || settings.demo || backups === false) return;
  await backUpDaily(folder, resolvePath(backups ?? folder.backups), signal);
}

async function serve(goodsin: Goodsin, options: ServeOptions): Promise<void> {
  const signal = stopSignal();
  const { store, runner, settings } = goodsin;
  const folders = (options.watch ?? []).map((folder) =>
    validateWatchFolder(folder, settings.dataFolder, console.error),
  );
  // A watched folder must not hold the backups either, or each would be taken for notes.
  for (const folder of folders)
    if (options.backups) validateWatchFolder(folder, resolvePath(options.backups), () => undefined);
  serveWith(goodsin);
  const app = await startWebApp(options);
  if (!options.dev) redirectConsoleToLog();
  try {
    const path = await (options.demo ? openSampleFirm(goodsin, signal) : newSetupLink(store));
    const purpose = options.demo ? "Open the sample firm" : "Create the administrator";
    if (path) console.log(`${purpose} with this link. It works once:\n\n  ${app.url}${path}\n`);
    console.log(`goodsin is running at ${app.url}`);
    for (const folder of folders) console.log(`Watching ${folder}`);
    // Real mail must never land in the sample firm.
    const channels =
      !options.demo &&
      runChannels({ store, signal, onBatch: () => runner.wake() }, settings.dataFolder, folders);
    const digests = !options.demo && sendDigestsDaily({ store, settings, draftDigests }, signal);
    const backups = runBackups(goodsin, options, signal);
    if (options.worker) await printRuntimeWarning();
    await printModelWarning(goodsin);
    const stopped = new Promise((resolve) =>
      signal.aborted ? resolve(null) : signal.addEventListener("abort", resolve),
    );
    await Promise.all([
      stopped,
      channels,
      digests,
      backups,
      options.worker && runner.run({ until: "stopped", signal }),
    ]);
  } finally {
    await app.close();
  }
}

export function register(program: Command): void {
  defineCommand(program, "serve", "run the web app, a worker and the daily backup", [
    "serve --demo",
    "serve --watch /srv/scans --backups /mnt/backup/goodsin",
  ])
    .option("--port <number>", "the port to listen on; 0 picks a free one", parsePort, 3000)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .addOption(
      new Option("--watch <folder>", "take in the files that arrive in this folder; may be repeated")
        .argParser((folder, earlier: string[] = []) => [...earlier, folder])
        .conflicts("demo"),
    )
    .option(
      "--backups <folder>",
      "keep the daily backups in this folder (default: backups, in the data folder)",
    )
    .option("--no-backups", "make no daily backups")
    .option("--demo", "open a sample firm, kept apart from real data")
    .option("--no-worker", "leave the work to `goodsin work` or the tick")
    .option("--dev", "serve the app from its source, for working on goodsin")
    .action(async (options: ServeOptions) => {
      const settings = options.demo ? await prepareSampleFolder(options.data) : readSettings(options.data);
      await withGoodsin(options, (goodsin) => serve(goodsin, options), settings);
      // Next.js leaves timers behind that would keep the process alive.
      process.exit();
    });
}
