import { createHash } from "node:crypto";
import { createWriteStream, openAsBlob } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { rethrowAsDiskFull } from "@/lib/disk";
import { GoodsinError } from "@/lib/errors";
import {
  defineCollection,
  derivedId,
  isRetryable,
  newScratchFolder,
  storeBusy,
  storeUnreachable,
  throwIfDiskFull,
  type ScratchFolder,
  type Store,
} from "@/lib/store";
import { MAX_FILE_BYTES } from "../read/limits";
import type { SourceFile } from "../read/reader";
import type { StoredFile } from "../model/records";
import type { Bytes } from "./inputs";

export const ORIGINALS = defineCollection("dn_originals", { sha256: z.string(), content: z.string() });

/** An unused copy is kept this long, so that the pages of a long file share one download. */
const KEEP_IDLE_COPY_MS = 5000;

/** An original is stored under its hash, so its id proves its bytes. */
export const originalIdOf = (sha256: string): string => derivedId("original", sha256);

/**
 * Writes the bytes to `path` and hashes them. It stops once past the size limit, and `sizeBytes` is then over
 * the limit.
 */
async function spool(bytes: Bytes, path: string): Promise<{ sha256: string; sizeBytes: number }> {
  const hash = createHash("sha256");
  let sizeBytes = 0;
  await pipeline(async function* () {
    for await (const chunk of bytes) {
      sizeBytes += chunk.length;
      if (sizeBytes > MAX_FILE_BYTES) return;
      hash.update(chunk);
      yield chunk;
    }
  }, createWriteStream(path)).catch(rethrowAsDiskFull(tmpdir()));
  return { sha256: hash.digest("hex"), sizeBytes };
}

/** Stores a file's bytes, once for each hash. `original` is empty if the file is empty or too large. */
export async function storeOriginal(
  store: Store,
  bytes: Bytes,
): Promise<Pick<StoredFile, "original" | "sizeBytes">> {
  const folder = await newScratchFolder();
  try {
    // A private copy, so that what is stored is what was hashed even if the source is still changing.
    const path = join(folder.path, "original");
    const { sha256, sizeBytes } = await spool(bytes, path);
    if (sizeBytes === 0 || sizeBytes > MAX_FILE_BYTES) return { original: "", sizeBytes };

    const id = originalIdOf(sha256);
    const content = new File([await openAsBlob(path)], "original.bin");
    if (!(await store.find(ORIGINALS, id)))
      await store.unfenced.create(ORIGINALS, { id, sha256, content }).catch(async (error: unknown) => {
        if (await store.find(ORIGINALS, id)) return;
        // No validation rule refuses a new original, so this error means that the store could not write it.
        await throwIfDiskFull(store.connection.source.folder, error);
        throw isRetryable(error) ? error : storeBusy(error);
      });
    return { original: id, sizeBytes };
  } finally {
    await folder.remove();
  }
}

/** An original's bytes, as they were received. */
export async function openOriginal(store: Store, originalId: string): Promise<Response> {
  const { content } = await store.get(ORIGINALS, originalId, "file");
  return store.download(ORIGINALS, originalId, content);
}

interface Copy {
  folder: Promise<ScratchFolder>;
  users: number;
  expiry?: NodeJS.Timeout;
}

/** Temporary copies of originals for the reader, so that a worker needs no shared disk. */
export class LocalOriginals {
  private readonly copies = new Map<string, Copy>();

  constructor(private readonly store: Store) {}

  async use<T>({ original, name }: StoredFile, work: (file: SourceFile) => Promise<T>): Promise<T> {
    const copy = this.copies.get(original) ?? { folder: this.fetch(original, name), users: 0 };
    this.copies.set(original, copy);
    clearTimeout(copy.expiry);
    copy.users++;
    try {
      const folder = await copy.folder.catch((error: unknown) => {
        this.copies.delete(original);
        throw error;
      });
      return await work({ path: join(folder.path, "original"), name });
    } finally {
      if (--copy.users === 0 && this.copies.get(original) === copy)
        copy.expiry = setTimeout(() => void this.drop(original), KEEP_IDLE_COPY_MS).unref();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.copies.keys()].map((id) => this.drop(id)));
  }

  private async drop(originalId: string): Promise<void> {
    const copy = this.copies.get(originalId);
    this.copies.delete(originalId);
    await copy?.folder.then((folder) => folder.remove()).catch(() => undefined);
  }

  /**
   * Downloads an original and checks its hash. A truncated download can look complete, so only the same wrong
   * hash twice proves damage.
   */
  private async fetch(originalId: string, name: string, wrongHash?: string): Promise<ScratchFolder> {
    const { body } = await openOriginal(this.store, originalId);
    const folder = await newScratchFolder();
    try {
      const { sha256 } = await spool(body as unknown as Bytes, join(folder.path, "original")).catch(
        (error: unknown) => Promise.reject(isRetryable(error) ? error : storeUnreachable(error)),
      );
      if (originalIdOf(sha256) === originalId) return folder;
      if (!wrongHash) return await folder.remove().then(() => this.fetch(originalId, name, sha256));
      if (sha256 !== wrongHash) throw storeUnreachable("Two downloads of an original differed.");
      const message = `${name}: the stored copy has been changed or damaged. Restore a backup.`;
      throw new GoodsinError("original_damaged", message, { status: 500 });
    } catch (error) {
      await folder.remove();
      throw error;
    }
  }
}
