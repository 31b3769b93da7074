/** What benchmarks share: a scratch firm that is driven through the real command, and statistics. */
import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { packagePath } from "@/lib/folders";
import { dataFolder } from "@/lib/store/server/data-folder";

export interface Bench {
  data: string;
  /** The path of a scratch file of this name. */
  path(name: string): string;
  /** Writes a scratch file, and returns its path. */
  file(name: string, content: string | Uint8Array): Promise<string>;
  /** Runs a command on the scratch firm, and returns what it printed. */
  goodsin(...args: string[]): Promise<string>;
  serve(...args: string[]): Promise<{ url: string; pid: number }>;
}

/** Runs `work` on a scratch firm, which is removed afterwards unless `keptData` names its data folder. */
export async function withBench(
  work: (bench: Bench) => Promise<void>,
  keptData?: string,
  checkout = packagePath(),
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "goodsin-benchmark-"));
  const data = dataFolder(keptData ?? join(folder, "data")).path;
  const line = (args: string[]): string[] => [
    join(checkout, "scripts", "goodsin.mjs"),
    ...args,
    "--data",
    data,
  ];
  const servers: ChildProcess[] = [];
  try {
    await work({
      data,
      path: (name) => join(folder, name),
      async file(name, content) {
        await mkdir(dirname(join(folder, name)), { recursive: true });
        await writeFile(join(folder, name), content);
        return join(folder, name);
      },
      async goodsin(...args) {
        return (await promisify(execFile)(process.execPath, line(args), { maxBuffer: 1 << 30 })).stdout;
      },
      async serve(...args) {
        const server = spawn(process.execPath, line(["serve", "--port", "0", ...args]), {
          stdio: ["ignore", "pipe", "inherit"],
        });
        servers.push(server);
        for await (const printed of createInterface(server.stdout)) {
          const url = /running at (\S+)/.exec(printed)?.[1];
          if (url) return { url, pid: server.pid as number };
        }
        throw new Error("goodsin serve did not start.");
      },
    });
  } finally {
    for (const server of servers) if (server.kill()) await once(server, "exit");
    await rm(folder, { recursive: true, force: true, maxRetries: 10, retryDelay: 500 });
  }
}

/** How many receipt lines the firm has posted, by its own report. */
export async function countPostedLines(bench: Bench): Promise<number> {
  const { rows } = JSON.parse(await bench.goodsin("report", "receipts", "--json")) as { rows: unknown[] };
  return rows.length;
}

export const range = (length: number): number[] => Array.from({ length }, (_, at) => at);

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

/** Measures `rounds` times, one after another, and returns the median of each figure. */
export async function medianOfRounds<Name extends string>(
  rounds: number,
  measure: (round: number) => Promise<Record<Name, number>>,
): Promise<Record<Name, number>> {
  const results: Record<Name, number>[] = [];
  while (results.length < rounds) results.push(await measure(results.length));
  const medians = { ...results[0]! };
  for (const name in medians)
    medians[name] = percentile(
      results.map((result) => result[name]),
      50,
    );
  if (rounds > 1) console.log(`The medians of ${rounds} rounds:`);
  return medians;
}

/** The resident memory of a process and all its descendants. */
export async function processTreeMegabytes(pid: number): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const rows = stdout.split("\n").map((row) => row.trim().split(/\s+/).map(Number));
  const kilobytes = (id?: number): number =>
    rows.reduce(
      (sum, [own, parent, rss = 0]) => sum + (own === id ? rss : parent === id ? kilobytes(own) : 0),
      0,
    );
  return kilobytes(pid) / 1024;
}

/** Prints a figure beside its limit, and fails the benchmark where it is over. */
export function report(name: string, figure: number, limit: number, unit: string): void {
  const holds = figure < limit;
  console.log(`${name}: ${Number(figure.toPrecision(3))} ${unit} (${holds ? "under" : "OVER"} ${limit})`);
  if (!holds) process.exitCode = 1;
}
