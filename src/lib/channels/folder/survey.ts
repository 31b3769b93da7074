/**
 * Which of a folder's files have changed, and for how long they have been quiet.
 *
 * It polls, because a network share sends no events, and each round does a bounded amount of work however
 * many old files there are. Quiet is timed by this machine's steady clock, never by a file's own date.
 */
import { errorCode } from "@/lib/disk";
import { GoodsinError, isGoodsinError } from "@/lib/errors";
import { lookAt, lookAtRoot, pathsIn, shownPath, versionOf } from "./disk";

const PER_ROUND = { folders: 20, unsettled: 200, settled: 150 };
/** Not every share moves a folder's date when a file is added to it. */
const RELIST_MS = 60_000;

export interface Unsettled {
  version: string;
  sizeBytes: number;
  modifiedMs: number;
  quietSinceMs: number;
  failures: number;
}

interface Listing {
  version: string;
  dueMs: number;
}

/** The versions in which these paths were last taken. */
type Recall = (paths: string[]) => Promise<Map<string, string>>;

/** The entries that have waited longest, which then go to the back. */
function nextInTurn<Value>(entries: Map<string, Value>, count: number): string[] {
  const turn: [string, Value][] = [];
  for (const entry of entries) if (turn.push(entry) >= count) break;
  for (const [path, value] of turn) {
    entries.delete(path);
    entries.set(path, value);
  }
  return turn.map(([path]) => path);
}

export class Survey {
  readonly unsettled = new Map<string, Unsettled>();
  private readonly settled = new Map<string, string>();
  private readonly folders = new Map<string, Listing | null>();
  private readonly faults = new Map<string, string>();
  private rootListing: Listing | null = null;
  private wasMounted = false;

  constructor(
    private readonly root: string,
    private readonly recall: Recall,
  ) {}

  /** A part of the folder that cannot be looked into. The rest is still watched. */
  get fault(): string | undefined {
    return this.faults.values().next().value;
  }

  async round(): Promise<void> {
    const { stats, isMounted } = await lookAtRoot(this.root);
    // What is left when a share goes is an empty folder, which would pass for a quiet day.
    if (this.wasMounted && !isMounted)
      throw new GoodsinError("not_mounted", "The share is no longer mounted there. Mount it again.");
    this.wasMounted = isMounted;
    this.rootListing = await this.list(this.root, versionOf(stats), this.rootListing);

    for (const path of nextInTurn(this.folders, PER_ROUND.folders)) await this.look(path);
    for (const path of nextInTurn(this.unsettled, PER_ROUND.unsettled)) await this.look(path);
    for (const path of nextInTurn(this.settled, PER_ROUND.settled)) await this.look(path);
  }

  settle(path: string, version: string): void {
    this.unsettled.delete(path);
    this.settled.set(path, version);
  }

  async look(path: string): Promise<void> {
    try {
      await this.update(path);
      this.faults.delete(path);
    } catch (error) {
      if (isGoodsinError(error)) throw error;
      if (!this.isKnown(path)) this.settled.set(path, "");
      this.faults.set(
        path,
        `${shownPath(path)} cannot be opened (${errorCode(error)}). Let goodsin read it.`,
      );
    }
  }

  private isKnown(path: string): boolean {
    return this.settled.has(path) || this.unsettled.has(path) || this.folders.has(path);
  }

  private async update(path: string): Promise<void> {
    const stats = await lookAt(path);
    const version = stats ? versionOf(stats) : "";
    if (stats?.isFile() && [this.settled.get(path), this.unsettled.get(path)?.version].includes(version))
      return;
    this.settled.delete(path);
    this.unsettled.delete(path);
    if (stats?.isDirectory()) {
      const last = this.folders.get(path) ?? null;
      this.folders.set(path, last);
      this.folders.set(path, await this.list(path, version, last));
      return;
    }
    this.folders.delete(path);
    if (stats?.isFile()) {
      const { size: sizeBytes, mtimeMs: modifiedMs } = stats;
      this.unsettled.set(path, {
        version,
        sizeBytes,
        modifiedMs,
        quietSinceMs: performance.now(),
        failures: 0,
      });
    } else if (stats) this.settled.set(path, version);
  }

  private async list(folder: string, version: string, last: Listing | null): Promise<Listing> {
    if (last?.version === version && performance.now() < last.dueMs) return last;
    const fresh = (await pathsIn(folder)).filter((path) => !this.isKnown(path));
    for (const [path, taken] of await this.recall(fresh)) this.settled.set(path, taken);
    for (const path of fresh) await this.look(path);
    // Some disks date a folder only to the second, so one that has just changed is listed once more.
    return { version, dueMs: last?.version === version ? performance.now() + RELIST_MS : 0 };
  }
}
