import pRetry from "p-retry";
import { GoodsinError } from "@/lib/errors";
import {
  batchScope,
  commitAtOnce,
  derivedId,
  isRetryable,
  newId,
  Transaction,
  where,
  type Store,
} from "@/lib/store";
import { BATCHES, FILES } from "../model/records";
import { inMegabytes, MAX_FILE_BYTES } from "../read/limits";
import type { Bytes, NewBatch, ReceivedFile } from "./inputs";
import { storeOriginal } from "./originals";

export const MAX_BATCH_FILES = 500;
const MAX_NAME_LENGTH = 500;

export function refusedFile(name: string, code: string, cause: string, sizeBytes = 0): ReceivedFile {
  const short = name.slice(-MAX_NAME_LENGTH);
  return { name: short, original: "", sizeBytes, error: { code, message: `${short}: ${cause}` } };
}

/**
 * Stores a file, or refuses it as empty or too large. `bytes` is not called if `knownSizeBytes` is already
 * over the limit.
 */
export async function receiveFile(
  store: Store,
  name: string,
  bytes: () => Bytes,
  knownSizeBytes = 0,
): Promise<ReceivedFile> {
  const { original, sizeBytes } =
    knownSizeBytes > MAX_FILE_BYTES
      ? { original: "", sizeBytes: knownSizeBytes }
      : await storeOriginal(store, bytes());
  if (original) return { name: name.slice(-MAX_NAME_LENGTH), original, sizeBytes, error: null };
  if (sizeBytes === 0) return refusedFile(name, "empty_file", "the file is empty. Scan or save it again.");
  const limit = inMegabytes(MAX_FILE_BYTES);
  return refusedFile(
    name,
    "too_large",
    `the file is over ${limit}. Split it, and send the parts.`,
    sizeBytes,
  );
}

export function checkFileCount(count: number): void {
  if (count === 0) throw new GoodsinError("no_files", "No file came with the request.");
  if (count > MAX_BATCH_FILES)
    throw new GoodsinError("too_many_files", `Send at most ${MAX_BATCH_FILES} files at a time.`, {
      status: 413,
    });
}

async function batchExists(store: Store, batchId: string, files: ReceivedFile[]): Promise<boolean> {
  const taken = await store.list(FILES, { filter: where`batch = ${batchId}`, sort: "position" });
  if (taken.length === 0) return false;
  const isSame = (file: ReceivedFile, at: number): boolean => file.original === taken[at]?.original;
  if (files.length === taken.length && files.every(isSame)) return true;
  throw new GoodsinError("key_reused", "This idempotency key was already used for other files.", {
    status: 422,
  });
}

/** Makes the batch, its lease and its files in one transaction. Once it returns, they are acknowledged. */
export async function createBatch(store: Store, files: ReceivedFile[], batch: NewBatch): Promise<string> {
  checkFileCount(files.length);
  const { channel, sender, siteId, origin = {}, key } = batch;
  const id = batch.id ?? (key === undefined ? newId() : derivedId("batch", channel, key));
  const others = files.length > 1 ? ` and ${files.length - 1} more` : "";

  const tx = new Transaction();
  tx.create(BATCHES, {
    id,
    stage: "working",
    channel,
    title: `${files[0]?.name}${others}`,
    senderId: sender?.id,
    senderName: sender?.name,
    site: siteId,
    origin,
  });
  for (const [position, file] of files.entries()) {
    const stage = file.error ? "refused" : "pending";
    tx.create(FILES, { ...file, id: sentFileId(id, position), batch: id, position, stage });
  }

  const commit = async (attempt: number): Promise<void> => {
    const mayExist = key !== undefined || attempt > 1;
    if (mayExist && (await batchExists(store, id, files))) return;
    await commitAtOnce(store, batchScope(id), null, tx);
  };
  await pRetry(commit, { retries: 3, minTimeout: 100, shouldRetry: ({ error }) => isRetryable(error) });
  return id;
}

/** The id of a file that came with its batch. One that was copied in with a joined page has another. */
export function sentFileId(batchId: string, position: number): string {
  return derivedId("file", batchId, position);
}
