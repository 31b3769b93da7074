/** Scanned stacks: from files to posted receipts against ocrmypdf, which only reads them, and a long one's memory. */
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { counted } from "@/lib/counted";
import { BATCHES } from "@/lib/dn-pipeline/model/records";
import { where } from "@/lib/store/filter";
import { embeddedStore } from "@/lib/store/server/embedded";
import { Store } from "@/lib/store/store";
import {
  type Bench,
  countPostedLines,
  medianOfRounds,
  processTreeMegabytes,
  percentile,
  report,
  timeMs,
  withBench,
} from "./harness";
import { scannedStacks, type Stacks } from "./scanned-notes";

const OCRMYPDF = ["-j2", "--rotate-pages", "--deskew", "--output-type", "pdf", "--optimize", "0", "--quiet"];
const STACK_PAGES = 10;
const SAMPLE_EVERY_MS = 250;
/** A scan may rightly go to review, but a time means nothing unless nearly all of the work was done. */
const MIN_POSTED_SHARE = 0.9;

async function importTables(bench: Bench, { tables }: Stacks): Promise<void> {
  for (const table of ["suppliers", "sites", "orders"] as const) {
    const path = tables[table];
    if (path) await bench.goodsin("import", table, path);
  }
}

async function postedLines(bench: Bench, { lineCount = 1 }: Stacks): Promise<number> {
  const posted = await countPostedLines(bench);
  if (posted < lineCount * MIN_POSTED_SHARE) throw new Error(`Only ${posted} lines were posted.`);
  return posted;
}

/** One round, in a new firm. Each figure is a share: of ocrmypdf's time, and of the first reading's. */
async function timeStacks(stacks: Stacks): Promise<{ againstPeer: number; sentAgain: number }> {
  const shares = { againstPeer: NaN, sentAgain: NaN };
  await withBench(async (bench) => {
    await importTables(bench, stacks);
    const timeIngest = (): Promise<number> => timeMs(() => bench.goodsin("ingest", ...stacks.files));
    const goodsinMs = await timeIngest();
    const lines = await postedLines(bench, stacks);
    const againMs = await timeIngest();
    const peerMs = await timeMs(async () => {
      for (const file of stacks.files)
        await promisify(execFile)("ocrmypdf", [...OCRMYPDF, file, bench.path("read.pdf")]);
    });
    const [ours, again, theirs] = [goodsinMs, againMs, peerMs].map((ms) => (ms / 1000).toFixed(1));
    console.log(
      `${counted(stacks.files.length, "stack")}: goodsin ${ours} s with ${counted(lines, "line")} posted, ${again} s when sent again, ocrmypdf ${theirs} s`,
    );
    Object.assign(shares, { againstPeer: goodsinMs / peerMs, sentAgain: againMs / goodsinMs });
  });
  return shares;
}

/** Times goodsin against ocrmypdf on the given stacks, or on generated ones of about this many pages in all. */
export async function compareStacks(given: Stacks | number, rounds: number): Promise<void> {
  await withBench(async (bench) => {
    const stacks =
      typeof given === "number"
        ? await scannedStacks(bench, Math.ceil(given / STACK_PAGES), Math.min(given, STACK_PAGES))
        : given;
    const { againstPeer, sentAgain } = await medianOfRounds(rounds, () => timeStacks(stacks));
    report("Scanned stacks, against ocrmypdf (the aim is 0.33)", againstPeer, 0.45, "times");
    console.log(`The same stacks sent again, against the first time: ${sentAgain.toFixed(2)} times`);
  });
}

async function checkHealth(url: string): Promise<void> {
  const answer = await fetch(`${url}/api/health`);
  const text = await answer.text();
  if (!answer.ok) throw new Error(`The app answered ${answer.status}: ${text}`);
}

/** Reads one stack in a new firm, sampling memory and the health route's latency throughout. */
async function profileStack(pages: number): Promise<{ megabytes: number; latenciesMs: number[] }> {
  const seen = { megabytes: 0, latenciesMs: [] as number[] };
  await withBench(async (bench) => {
    const stacks = await scannedStacks(bench, 1, pages);
    // `serve` runs first, so that the store is its child process and counts in its memory.
    const { url, pid } = await bench.serve();
    await checkHealth(url);
    await importTables(bench, stacks);
    await bench.goodsin("ingest", "--no-wait", ...stacks.files);
    const store = new Store(embeddedStore(bench.data, console.error));
    try {
      await store.ready();
      while (await store.count(BATCHES, where`stage = "working"`)) {
        seen.latenciesMs.push(await timeMs(() => checkHealth(url)));
        seen.megabytes = Math.max(seen.megabytes, await processTreeMegabytes(pid));
        await sleep(SAMPLE_EVERY_MS);
      }
    } finally {
      await store.close();
    }
    const lines = await postedLines(bench, stacks);
    console.log(
      `A stack of ${pages} pages: ${Math.round(seen.megabytes)} MB at most, with ${lines} lines posted`,
    );
  });
  return seen;
}

/** The memory is that of the app, its worker, the readers and the store together. */
export async function compareMemory(pages = 500): Promise<void> {
  const few = Math.ceil(pages / 10);
  const [short, long] = [await profileStack(few), await profileStack(pages)];
  report(`Peak memory over ${pages} pages`, long.megabytes, 2000, "MB");
  report(`The same, against that over ${few}`, long.megabytes / short.megabytes, 1.2, "times");
  report("The app's answer meanwhile, 95th percentile", percentile(long.latenciesMs, 95), 300, "ms");
}
