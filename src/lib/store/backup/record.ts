/** The outcome of the last backup. It is kept outside the store, so that it can be read when the store is down. */
import { readFile } from "node:fs/promises";
import { formatDistanceStrict } from "date-fns/formatDistanceStrict";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import type { DataFolder } from "../server/data-folder";

const OLD_MS = 2 * 24 * 60 * 60_000;

export const OWN_SERVER =
  "goodsin does not back up a PocketBase of the firm's own. See that the server does.";

const SAME_DISK =
  "It is on the same disk as your data. Ask whoever runs goodsin to keep the backups on another disk.";

const recordSchema = z.object({
  /** `spoiltCount` is the number of stored files that were missing or changed. */
  last: z.object({ at: z.number(), path: z.string(), spoiltCount: z.number() }).optional(),
  /** Why the daily backup has failed since. */
  failure: z.string().optional(),
});

type BackupRecord = z.infer<typeof recordSchema>;

export interface BackupState {
  isHealthy: boolean;
  summary: string;
}

/** A record that cannot be read counts as none, which only brings the next backup forward. */
export function loadBackupRecord(folder: DataFolder): Promise<BackupRecord> {
  return readFile(folder.backupRecord, "utf8")
    .then((text) => recordSchema.parse(JSON.parse(text)))
    .catch(() => ({}));
}

function save(folder: DataFolder, record: BackupRecord): Promise<void> {
  return writeFileAtomic(folder.backupRecord, JSON.stringify(record));
}

export function recordBackup(folder: DataFolder, path: string, damagedCount: number): Promise<void> {
  return save(folder, { last: { at: Date.now(), path, spoiltCount: damagedCount } });
}

export async function recordFailure(folder: DataFolder, failure: string): Promise<void> {
  await save(folder, { ...(await loadBackupRecord(folder)), failure });
}

export async function backupState(folder: DataFolder, nowMs = Date.now()): Promise<BackupState> {
  const { last, failure } = await loadBackupRecord(folder);
  const age = last
    ? `The last backup was made ${formatDistanceStrict(last.at, nowMs, { addSuffix: true })}, in ${last.path}.`
    : "No backup has been made yet.";
  const faults = [
    failure && `The daily backup failed. ${failure}`,
    !failure &&
      (!last || nowMs - last.at > OLD_MS) &&
      "Leave goodsin serve running, which makes one a day, or run goodsin backup.",
    last?.spoiltCount &&
      `The store had lost or changed ${last.spoiltCount} of its files. Run goodsin verify.`,
  ].filter(Boolean);
  if (faults.length > 0) return { isHealthy: false, summary: [...faults, age].join(" ") };
  return { isHealthy: true, summary: last?.path.startsWith(folder.backups) ? `${age} ${SAME_DISK}` : age };
}
