import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import pLimit from "p-limit";
import type { Reader, SourceFile } from "@/lib/dn-pipeline/read/reader";
import { createReader } from "@/lib/dn-pipeline/read/reader-pool";
import { GoodsinError, messageOf } from "@/lib/errors";
import type { AnsweredFile, RecordedFile, RecordedPage, Recording } from "./recording";

type FileReading = Omit<RecordedFile, keyof AnsweredFile>;

async function readFile(reader: Reader, file: SourceFile): Promise<FileReading> {
  let contents;
  try {
    contents = await reader.open(file);
  } catch (error) {
    return { contents: null, error: messageOf(error), pages: [] };
  }
  const pages: RecordedPage[] = [];
  for (const [document, { pageCount }] of contents.documents.entries())
    for (let index = 0; index < pageCount; index++) {
      const outcome = await reader.readPage({ file, document, index }).then(
        // The layout is left out, so that a change to it is scored too.
        ({ reading: { layout, readerVersion, ...reading } }) => ({ reading, error: "" }),
        (error: unknown) => ({ reading: null, error: messageOf(error) }),
      );
      pages.push({ document, index, ...outcome });
    }
  return { contents, error: "", pages };
}

/** Reads every file of a set's folder with the real reader. `docs/figures.md` describes the folder. */
export async function recordSet(folder: string): Promise<Recording> {
  const textOf = (name: string): string =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : "";
  const truth = textOf("truth.json");
  if (!truth) throw new GoodsinError("not_found", `${folder} has no truth.json.`);
  const answered = (JSON.parse(truth) as { files: AnsweredFile[] }).files;
  const missing = answered.find(({ file }) => !existsSync(join(folder, file)));
  if (missing) throw new GoodsinError("not_found", `truth.json names ${missing.file}, which is missing.`);
  const { compare } = new Intl.Collator("en", { numeric: true });
  answered.sort((one, other) => compare(one.file, other.file));

  const reader = createReader();
  try {
    const files = await pLimit(reader.parallelPages).map(answered, async (answers) => {
      const source = { path: resolve(folder, answers.file), name: basename(answers.file) };
      return { ...answers, ...(await readFile(reader, source)) };
    });
    // Scans that were read without the models would give lower figures that no change of code explains.
    const modelWarning = await reader.modelWarning();
    if (modelWarning) throw new GoodsinError("no_models", modelWarning);
    return {
      firmName: textOf("firm.txt").trim(),
      suppliers: textOf("suppliers.csv"),
      sites: textOf("sites.csv"),
      orders: textOf("orders.csv"),
      files,
    };
  } finally {
    await reader.close();
  }
}
