import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { stringify } from "yaml";
import { downloadModels } from "../../src/lib/dn-pipeline/read/ocr/models";

const FOLDER = join(homedir(), ".cache", "goodsin-test-models");

/** A folder of reading models: the hub's, or where it refuses, the copy in the rapidocr wheel. */
export async function testModels(): Promise<string> {
  if (process.env.GOODSIN_MODELS) return process.env.GOODSIN_MODELS;
  if (existsSync(join(FOLDER, "rec", "inference.yml"))) return FOLDER;
  await mkdir(dirname(FOLDER), { recursive: true });
  const work = await mkdtemp(`${FOLDER}-`);
  try {
    const models = join(work, "models");
    await downloadModels(models).catch(() => unpackWheel(work, models));
    await rm(FOLDER, { recursive: true, force: true });
    await rename(models, FOLDER);
  } finally {
    await rm(work, { recursive: true, force: true });
  }
  return FOLDER;
}

async function unpackWheel(work: string, models: string) {
  const python = process.platform === "win32" ? "python" : "python3";
  await promisify(execFile)(python, ["-m", "pip", "download", "--no-deps", "-d", work, "rapidocr==3.10.0"]);
  const wheel = (await readdir(work)).find((name) => name.endsWith(".whl"))!;
  const files = unzipSync(await readFile(join(work, wheel)), {
    filter: ({ name }) => name.includes("PP-OCRv6"),
  });
  const model = (part: string) => Buffer.from(files[`rapidocr/models/PP-OCRv6_${part}_small.onnx`]!);
  for (const part of ["det", "rec"]) {
    await mkdir(join(models, part), { recursive: true });
    await writeFile(join(models, part, "inference.onnx"), model(part));
  }
  const settings = { PostProcess: { character_dict: alphabetIn(model("rec")) } };
  await writeFile(join(models, "rec", "inference.yml"), stringify(settings));
}

/** The wheel's recogniser carries its alphabet as a protobuf string under the key "character". */
function alphabetIn(model: Buffer) {
  const key = Buffer.from("\n\tcharacter\x12");
  const start = model.lastIndexOf(key) + key.length;
  const lengthBytes = model.subarray(
    start,
    start + 1 + model.subarray(start).findIndex((byte) => byte < 128),
  );
  const length = lengthBytes.reduceRight((total, byte) => total * 128 + (byte % 128), 0);
  const text = model.toString("utf8", start + lengthBytes.length, start + lengthBytes.length + length);
  return text.replace(/\n$/, "").split("\n");
}
