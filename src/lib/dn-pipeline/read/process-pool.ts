import { pathToFileURL } from "node:url";
import pLimit from "p-limit";
import { Tinypool } from "tinypool";
import { GoodsinError } from "@/lib/errors";
import { inMegabytes, MAX_READER_MEMORY_BYTES } from "./limits";
import type { TaskResult, ReaderTasks } from "./reader-process";
import { readerScript } from "./reader-version";

const IDLE_MS = 60_000;
/**
 * By default glibc keeps a heap for each of libvips's threads, and maps every image's memory afresh from the
 * kernel. These settings stop both. Other C libraries ignore them.
 */
const GLIBC_SETTINGS = {
  MALLOC_ARENA_MAX: "1",
  MALLOC_MMAP_MAX_: "0",
  MALLOC_TRIM_THRESHOLD_: String(256 * 2 ** 20),
};
/**
 * By default V8 optimises hundreds of functions that a page hardly uses, and shares out collections too small to
 * gain by it. That took a tenth of a scan's time. These flags are Node 20's, and Node refuses one that it lacks.
 */
const V8_FLAGS = process.versions.node.startsWith("20.")
  ? ["--interrupt-budget=1000000", "--max-bytecode-size-for-early-opt=0", "--single-threaded-gc"]
  : [];

type Input<Name extends keyof ReaderTasks> = Parameters<ReaderTasks[Name]>[0];
type Output<Name extends keyof ReaderTasks> = Awaited<ReturnType<ReaderTasks[Name]>>;

export interface ProcessPool {
  /** `subject` names the file or page in an error. */
  run<Name extends keyof ReaderTasks>(name: Name, input: Input<Name>, subject: string): Promise<Output<Name>>;
  close(): Promise<void>;
}

/**
 * A pool of reader processes, which start on demand and exit when idle. Threads would not do: ending one
 * while onnxruntime runs aborts the whole program, as a decoder's crash would.
 */
export function createProcessPool(processes: number, timeLimitMs: number): ProcessPool {
  // Tasks queue here and not in Tinypool, so that waiting does not count against the time limit.
  const queue = pLimit(processes);
  // A Tinypool for each process, since Tinypool does not say whose process has died while it started.
  const pools = new Set<Tinypool>();
  const idle: Tinypool[] = [];
  let closed = false;

  async function runNow(task: unknown, subject: string): Promise<TaskResult> {
    if (closed) throw stopped();
    const pool = idle.pop() ?? startPool();
    pools.add(pool);
    const ended = new AbortController();
    const timer = setTimeout(() => ended.abort(), timeLimitMs);
    // Tinypool emits "drain" as it hands the task over. If the process dies first, the task would wait for ever.
    let hasStarted = false;
    const onDrain = (): void => void (hasStarted = true);
    const onError = (): void => void (hasStarted || ended.abort());
    pool.on("drain", onDrain).on("error", onError);
    try {
      return await pool.run(task, { signal: ended.signal });
    } catch (cause) {
      if (closed) throw stopped();
      if (!hasStarted) throw notStarted(cause);
      if (!ended.signal.aborted) {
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
      idle.push(pool.off("drain", onDrain).off("error", onError));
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
      // An idle process does not keep Node running, which would end with status 13 while one was slow to die.
      const keepRunning = setInterval(() => undefined, IDLE_MS);
      await Promise.all([...pools].map((pool) => pool.destroy())).finally(() => clearInterval(keepRunning));
    },
  };
}

function startPool(): Tinypool {
  const pool = new Tinypool({
    filename: pathToFileURL(readerScript()).href,
    runtime: "child_process",
    serialization: "advanced",
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    execArgv: V8_FLAGS,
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

/** Retryable, since the reader never saw the file. */
function notStarted(cause: unknown): GoodsinError {
  const message =
    "goodsin's reader stops as it starts, so files are waiting. Ask an administrator whether the machine is short of memory, or a virus scanner is ending it.";
  return new GoodsinError("reader_not_started", message, { cause, status: 503, retryable: true });
}
