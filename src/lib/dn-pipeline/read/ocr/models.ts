import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf } from "@/lib/errors";
import { cachePath } from "@/lib/folders";
import { fetchFromInternet } from "@/lib/internet";

export interface ModelFile {
  /** The file's path inside the models' folder. */
  path: string;
  /** The file's path on the model hub. */
  address: string;
  sha256: string;
}

const DETECTOR = "PaddlePaddle/PP-OCRv6_small_det_onnx/resolve/28fe5895c24fd108c19eb3e8479f4ab385fbfc62";
const RECOGNISER = "PaddlePaddle/PP-OCRv6_small_rec_onnx/resolve/b8f84f0b80c529de40b4fbb3544b84fa7233a513";
const MODEL_FILES: ModelFile[] = [
  {
    path: "det/inference.onnx",
    address: `${DETECTOR}/inference.onnx`,
    sha256: "d73e0058b7a8086bbd57f3d10b8bcd4ff95363f67e06e2762b5e814fe9c9410e",
  },
  {
    path: "rec/inference.onnx",
    address: `${RECOGNISER}/inference.onnx`,
    sha256: "5435fd747c9e0efe15a96d0b378d5bd157e9492ed8fd80edf08f30d02fa24634",
  },
  {
    path: "rec/inference.yml",
    address: `${RECOGNISER}/inference.yml`,
    sha256: "ab078671bb49f06228eadccd34f1bb501e157f7a047095ffb943ba81512c77d1",
  },
];
const DOWNLOAD_LIMIT_MS = 10 * 60_000;
const RETRY_AFTER_MS = 10 * 60_000;

export interface ModelCache {
  /** The models' folder, after downloading any missing files. Null if the models are unavailable. */
  folder(): Promise<string | null>;
  /** Whether the models have yet to be downloaded. */
  needsDownload(): boolean;
  /** Records the result of a reader's self-test of the models: the fault, or null. */
  recordSelfTest(fault: string | null): Promise<void>;
  /** A warning for the user if the models are known to be unavailable, or null. It downloads and loads nothing. */
  warning(): Promise<string | null>;
}

export function findModels(files: ModelFile[] = MODEL_FILES): ModelCache {
  const configuredFolder = process.env.GOODSIN_MODELS || null;
  const folder = configuredFolder ?? cachePath("models", "pp-ocrv6-small");
  // The fault is kept on disk, so that the app and `doctor` can report what a worker met.
  const faultPath = cachePath("models", `fault-${sha256Of(folder).slice(0, 12)}.txt`);
  const missing = (): ModelFile | undefined => files.find(({ path }) => !existsSync(join(folder, path)));
  let fault: string | null | undefined;
  let download: { startedAt: number; done: Promise<void> } | undefined;

  async function record(found: string | null): Promise<void> {
    if (found === fault) return;
    fault = found;
    const write = (text: string): Promise<void> => writeAtomically(faultPath, Buffer.from(text));
    // A cache that cannot be written must not stop the reading.
    await (found ? write(found) : rm(faultPath, { force: true })).catch(() => undefined);
  }

  const needsDownload = (): boolean => !configuredFolder && missing() !== undefined;

  return {
    needsDownload,
    async folder() {
      if (needsDownload()) {
        if (!download || Date.now() - download.startedAt > DOWNLOAD_LIMIT_MS + RETRY_AFTER_MS) {
          const done = downloadModels(folder, files).then(
            () => record(null),
            (error: unknown) => record(`the reading models could not be downloaded (${messageOf(error)})`),
          );
          download = { startedAt: Date.now(), done };
        }
        await download.done;
      }
      return missing() ? null : folder;
    },
    recordSelfTest: (found) => record(found && `the reading models in ${folder} do not work (${found})`),
    async warning() {
      const absent = configuredFolder && missing();
      const cause = absent
        ? `GOODSIN_MODELS names ${folder}, which has no ${absent.path}`
        : (fault ?? (await readFile(faultPath, "utf8").catch(() => null)));
      if (!cause) return null;
      return (
        `Scans and photos are read by Tesseract alone, so more of them go to review: ${cause}. ` +
        "Let this machine reach huggingface.co, or set GOODSIN_MODELS to a folder that holds the models, as docs/running/files.md describes."
      );
    },
  };
}

/** Downloads the files that the folder lacks. A file appears only once it is complete and has the right hash. */
export async function downloadModels(folder: string, files: ModelFile[] = MODEL_FILES): Promise<void> {
  const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/$/, "");
  const signal = AbortSignal.timeout(DOWNLOAD_LIMIT_MS);
  for (const { path, address, sha256 } of files) {
    if (existsSync(join(folder, path))) continue;
    const { ok, status, body } = await fetchFromInternet(`${hub}/${address}`, { signal });
    if (!ok) throw new Error(`${new URL(hub).host} answered ${status}`);
    if (sha256Of(body) !== sha256) throw new Error(`${path} arrived with the wrong checksum`);
    await writeAtomically(join(folder, path), body);
  }
}

function sha256Of(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex");
}

async function writeAtomically(path: string, bytes: Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const partial = `${path}.${randomUUID()}.part`;
  await writeFile(partial, bytes);
  await rename(partial, path);
}
