/**
 * The watched folder's files. Nothing here writes.
 *
 * A path holds its bytes as Latin-1 characters, so that a name from an old scanner, which is not UTF-8,
 * can still be opened.
 */
import type { Stats } from "node:fs";
import { lstat, open, readdir, realpath, stat } from "node:fs/promises";
import { dirname, sep } from "node:path";
import { errorCode } from "@/lib/disk";

/** What programs write before they rename it, and what systems leave in folders. */
const PASSED_OVER =
  /^[.~]|(~|\.(te?mp|part|partial|filepart|crdownload|download|lock|lck|swp|\$\$\$))$|^(thumbs\.db|desktop\.ini|__MACOSX|@eaDir|[#@]recycle|#snapshot|\$RECYCLE\.BIN|System Volume Information|lost\+found)$/i;

const bytesOf = (path: string): Buffer => Buffer.from(path, "latin1");

export const rawPath = (shown: string): string => Buffer.from(shown).toString("latin1");
export const shownPath = (path: string): string => bytesOf(path).toString();

/** Changes with every write, even one that puts the old size and date back. */
export const versionOf = ({ size, mtimeMs, ctimeMs }: Stats): string => `${size}:${mtimeMs}:${ctimeMs}`;

/** Null where it is gone. A link is not followed, as it could lead to any file of this machine. */
export function lookAt(path: string): Promise<Stats | null> {
  return lstat(bytesOf(path)).catch((error: unknown) => {
    if (["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "")) return null;
    throw error;
  });
}

export async function lookAtRoot(root: string): Promise<{ stats: Stats; isMounted: boolean }> {
  const stats = await stat(bytesOf(root));
  return { stats, isMounted: stats.dev !== (await stat(bytesOf(dirname(root)))).dev };
}

export async function pathsIn(folder: string): Promise<string[]> {
  const prefix = folder.endsWith(sep) ? folder : folder + sep;
  const names = await readdir(bytesOf(folder), "latin1");
  return names.filter((name) => !PASSED_OVER.test(name)).map((name) => prefix + name);
}

export class ChangedMeanwhile extends Error {}

/** The bytes of this very version. Throws before it ends if the file has been touched, so no mixture is kept. */
export async function* readVersion(root: string, path: string, version: string): AsyncGenerator<Uint8Array> {
  const expectVersion = async (): Promise<void> => {
    const stats = await lookAt(path);
    if (!stats || versionOf(stats) !== version) throw new ChangedMeanwhile();
  };
  const file = await open(bytesOf(path));
  try {
    // Opening makes a network share drop the size and the date that it had cached.
    await expectVersion();
    const [realRoot, real] = [
      await realpath(bytesOf(root), "latin1"),
      await realpath(bytesOf(path), "latin1"),
    ];
    if (!real.startsWith(realRoot.endsWith(sep) ? realRoot : realRoot + sep))
      throw Object.assign(new Error(), { code: "a link leads out of the folder" });
    yield* file.createReadStream({ autoClose: false });
    await expectVersion();
  } finally {
    await file.close();
  }
}
