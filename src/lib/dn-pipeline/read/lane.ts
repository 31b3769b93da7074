import { pathToFileURL } from "node:url";
import pLimit from "p-limit";
import { Tinypool } from "tinypool";
import { GoodsinError } from "@/lib/errors";
import { packagePath } from "@/lib/folders";
import { inMegabytes, MAX_READER_MEMORY_BYTES } from "./limits";
import type { Outcome, Tasks } from "./reader-process";

const IDLE_MS = 60_000;
/**
 * Left alone, glibc keeps a heap for each of the image library's threads, and takes the memory of every
 * picture afresh from the system, page by page. Other systems ignore these.
 */
const GLIBC_SETTINGS = {
  MALLOC_ARENA_MAX: "1",
  MALLOC_MMAP_THRESHOLD_: String(32 * 2 ** 20),
  MALLOC_TRIM_THRESHOLD_: String(256 * 2 ** 20),
};

type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Output<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

export interface Lane {
  /** `subject` names the file or page in an error. */
  run<Name extends keyof Tasks>(name: Name, input: Input<Name>, subject: string): Promise<Output<Name>>;
  close(): Promise<void>;
}

/**
 * A queue and the processes that serve it, which start on demand and end when idle. They are not
 * threads: ending a thread while onnxruntime runs aborts the whole program, as a decoder's crash would.
 */
export function createLane(processes: number, timeLimitMs: number): Lane {
  // Tasks wait here and not in the pool, so that waiting does not count against the time limit.
  const queue = pLimit(processes);
  let pool: Tinypool | undefined;
  let closed = false;

  async function runNow(task: unknown, subject: string): Promise<Outcome> {
    if (closed) throw stopped();
    pool ??= startPool(processes);
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), timeLimitMs);
    try {
      return await pool.run(task, { signal: limit.signal });
    } catch (cause) {
      if (closed) throw stopped();
      if (!limit.signal.aborted) {
        const message = `${subject} is damaged, or takes over ${inMegabytes(MAX_READER_MEMORY_BYTES)} of memory to read. Scan or save it again.`;
        throw new GoodsinError("reader_crashed", message, { cause });
      }
      const seconds = Math.ceil(timeLimitMs / 1000);
      throw new GoodsinError(
        "reader_timed_out",
        `${subject} was not read within ${seconds} s. Scan or save it again.`,
      );
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    async run(name, input, subject) {
      const outcome = await queue(runNow, { name, input }, subject);
      if ("refusal" in outcome) throw new GoodsinError(outcome.refusal.code, outcome.refusal.message);
      return outcome.output as never;
    },
    async close() {
      closed = true;
      await pool?.destroy();
    },
  };
}

function startPool(processes: number): Tinypool {
  const pool = new Tinypool({
    filename: pathToFileURL(packagePath("dist", "reader.mjs")).href,
    runtime: "child_process",
    serialization: "advanced",
    minThreads: 0,
    maxThreads: processes,
    idleTimeout: IDLE_MS,
    execArgv: [],
    env: { ...(process.env as Record<string, string>), ORT_DISABLE_TELEMETRY: "1", ...GLIBC_SETTINGS },
  });
  // A process that dies while idle has harmed no page, and the next task starts another.
  return pool.on("error", () => undefined);
}

function stopped(): GoodsinError {
  return new GoodsinError("reader_closed", "goodsin is stopping. The work goes on at its next start.", {
    status: 503,
    retryable: true,
  });
}
