import { createReadStream } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { Readable } from "node:stream";
import type { Command } from "commander";
import { counted } from "@/lib/counted";
import { errorCode } from "@/lib/disk";
import { createBatch, PAGES, receiveFile, refusedFile, type ReceivedFile } from "@/lib/dn-pipeline";
import { describeBatches, loadStatementOutcomes, type BatchView } from "@/lib/queries";
import { defineCollection, where, type Store } from "@/lib/store";
import { GoodsinError, isGoodsinError, messageOf } from "@/lib/errors";
import type { Goodsin } from "@/lib/goodsin";
import { outcomeOf, printOutcomes } from "./ingest-report";
import { commandActor, defineCommand, stopSignal, withGoodsin, type DataOption } from "./context";
import { printJson, showProgress } from "./terminal";

/** Names of files that operating systems leave in folders, which are never documents. */
const IGNORED_NAMES = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__MACOSX$)/i;

/** How many files are stored concurrently, ahead of the creation of their batches. */
const FILES_AHEAD = 4;
/** Bounds the memory that the summary takes. */
const BATCHES_DESCRIBED_AT_ONCE = 100;

/**
 * Lists the files under a path, recursively. An unreadable path is returned as it is, and gets its error with
 * the other outcomes.
 */
async function filesUnder(path: string, above: string[] = []): Promise<string[]> {
  const found = await stat(path).catch(() => null);
  if (!found?.isDirectory()) return [path];
  const folder = await realpath(path);
  if (above.includes(folder)) return [];
  const names = await readdir(path).catch(() => null);
  if (!names) return [path];
  const wanted = names
    .filter((name) => !IGNORED_NAMES.test(name))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  return (await Promise.all(wanted.map((name) => filesUnder(join(path, name), [...above, folder])))).flat();
}

async function receivePath(store: Store, path: string): Promise<ReceivedFile> {
  try {
    const { size } = await stat(path);
    return await receiveFile(store, basename(path), () => createReadStream(path), size);
  } catch (error) {
    if (isGoodsinError(error)) throw error;
    const isMissing = errorCode(error) === "ENOENT";
    const cause = isMissing ? "there is no such file." : `it could not be opened (${messageOf(error)}).`;
    return refusedFile(basename(path), isMissing ? "not_found" : "cannot_open", cause);
  }
}

/** Creates a batch for each file, in the files' order, so that of two copies the first is the earlier. */
async function createBatches(store: Store, paths: string[]): Promise<string[]> {
  const sender = commandActor();
  const batchIds: string[] = [];
  const receive = async (path: string): Promise<[string, ReceivedFile]> => [
    path,
    await receivePath(store, path),
  ];
  for await (const [path, file] of Readable.from(paths).map(receive, { concurrency: FILES_AHEAD })) {
    showProgress(`Storing ${batchIds.length + 1} of ${counted(paths.length, "file")}`);
    const newBatch = { channel: "command" as const, sender, origin: { detail: resolve(path) } };
    batchIds.push(await createBatch(store, [file], newBatch));
  }
  showProgress("");
  return batchIds;
}

async function settle({ store, runner }: Goodsin, batchIds: string[], signal: AbortSignal): Promise<void> {
  let filesDone = 0;
  const updateProgress = async (): Promise<void> => {
    const waiting = await store.count(PAGES, where`stage = "pending"`);
    if (progress)
      showProgress(
        `Read ${filesDone} of ${counted(batchIds.length, "file")}, ${counted(waiting, "page")} in hand`,
      );
  };
  let progress = process.stderr.isTTY
    ? setInterval(() => void updateProgress().catch(() => undefined), 500)
    : undefined;
  try {
    await runner.run({ until: "settled", batchIds, signal, onSettled: () => filesDone++ });
  } finally {
    clearInterval(progress);
    progress = undefined;
    showProgress("");
  }
}

async function wasReadWithoutModels(store: Store, batchIds: string[]): Promise<boolean> {
  const pageIds = defineCollection(PAGES.name, {});
  return (
    (await store.allAmong(pageIds, "batch", batchIds, where`reading.source = "single_reader"`)).length > 0
  );
}

async function ingest(
  goodsin: Goodsin,
  paths: string[],
  options: { wait: boolean; json?: boolean },
): Promise<void> {
  const { store } = goodsin;
  const files = (await Promise.all(paths.map((path) => filesUnder(path)))).flat();
  if (files.length === 0) throw new GoodsinError("no_files", `There are no files in ${paths.join(", ")}.`);

  const batchIds = await createBatches(store, files);
  if (options.wait) await settle(goodsin, batchIds, stopSignal());

  const batches: BatchView[] = [];
  for (let at = 0; at < batchIds.length; at += BATCHES_DESCRIBED_AT_ONCE)
    batches.push(...(await describeBatches(store, batchIds.slice(at, at + BATCHES_DESCRIBED_AT_ONCE))));
  const statements = await loadStatementOutcomes(store, batchIds);
  const outcomes = batches.map((batch, at) => outcomeOf(files[at] ?? "", batch, statements.get(batch.id)));
  if (options.json) printJson({ files: outcomes });
  else printOutcomes(outcomes);
  const modelWarning = await goodsin.reader.modelWarning();
  if (modelWarning && (await wasReadWithoutModels(store, batchIds))) console.error(modelWarning);
  const unfinished = options.wait && batches.some((batch) => batch.status !== "ready");
  if (unfinished || outcomes.some((outcome) => outcome.error)) process.exitCode = 1;
}

export function register(program: Command): void {
  defineCommand(
    program,
    "ingest <paths...>",
    "take in delivery notes, invoices and statements from files and folders, and post them",
    ["ingest note.pdf scans", "ingest scans --no-wait"],
  )
    .option("--no-wait", "only store the files, for a worker or the tick to take")
    .option("--json", "print the outcome as JSON")
    .action((paths: string[], options: DataOption & { wait: boolean; json?: boolean }) =>
      withGoodsin(options, (goodsin) => ingest(goodsin, paths, options)),
    );
}
