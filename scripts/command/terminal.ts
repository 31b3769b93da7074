import { writeFile } from "node:fs/promises";
import Table from "cli-table3";
import { GoodsinError, messageOf } from "@/lib/errors";
import type { ExportedFile } from "@/lib/ledger/reports/table";

/** Text from a file's name or a document must not be able to steer the terminal. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ");
}

export function printTable(head: string[], rows: (string | number | null)[][]): void {
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  for (const row of rows) table.push(row.map((cell) => plain(String(cell ?? ""))));
  console.log(table.toString());
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** To a path or else to standard output, unless that is a terminal and the file is not text. */
export async function saveFile({ name, bytes }: ExportedFile, path?: string): Promise<void> {
  if (!path && (!process.stdout.isTTY || /\.(csv|json)$/.test(name))) return void process.stdout.write(bytes);
  // A journal that is too long for one file comes as a ZIP, whatever name was asked for.
  const target = path && name.endsWith(".zip") ? path.replace(/(\.csv|\.zip)?$/i, ".zip") : (path ?? name);
  await writeFile(target, bytes, { flag: path ? "w" : "wx" }).catch((error: unknown) => {
    throw new GoodsinError("not_saved", `${target} could not be saved: ${messageOf(error)}`);
  });
  console.error(`Saved ${target}.`);
}

/** One line that rewrites itself, on a terminal only. An empty text clears it. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.write(plain(text).slice(0, process.stderr.columns - 1));
  process.stderr.clearLine(1);
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
