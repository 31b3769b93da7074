/** Files in the data folder that only goodsin's account can read. No page, export or backup of the store holds them. */
import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { syncFolders } from "@/lib/disk";

/** `path` is in a subfolder of the data folder. */
export async function writePrivateFile(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFileAtomic(path, text, { mode: 0o600 });
  await syncFolders(dirname(dirname(path)), [path]);
}

/**
 * `destination` is a hash of the server and account that the secrets were entered for. Without it, changing the
 * host would send them to another server.
 */
export const writeSecrets = (path: string, destination: string, secrets: object): Promise<void> =>
  writePrivateFile(path, JSON.stringify({ ...secrets, destination }));

export function readSecrets<T>(path: string, destination: string, schema: z.ZodType<T>): Promise<T | null> {
  const forDestination = z.looseObject({ destination: z.literal(destination) });
  // A parse error would quote the secret, so a damaged file counts as missing.
  return readFile(path, "utf8")
    .then((text) => schema.parse(forDestination.parse(JSON.parse(text))))
    .catch(() => null);
}
