import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { tooManyBytes } from "@/lib/dn-pipeline/read/files/refusals";
import { MAX_FILE_BYTES } from "@/lib/dn-pipeline/read/limits";
import type { PhotoVerdict, Reader } from "@/lib/dn-pipeline/read/reader";

const NAME = "This file";

/** For a photo that the phone cannot open itself, such as HEIC on Android. Nothing of it is kept. */
export async function judgeUpload(reader: Reader, { body }: Request): Promise<PhotoVerdict> {
  const folder = await mkdtemp(join(tmpdir(), "goodsin-"));
  const path = join(folder, "photo");
  try {
    let sizeBytes = 0;
    await pipeline(async function* () {
      for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
        if ((sizeBytes += chunk.length) > MAX_FILE_BYTES) throw tooManyBytes(NAME);
        yield chunk;
      }
    }, createWriteStream(path));
    return await reader.judgePhoto({ path, name: NAME });
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
