import Table from "cli-table3";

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

/** One line that rewrites itself, on a terminal only. An empty text clears it. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.write(plain(text).slice(0, process.stderr.columns - 1));
  process.stderr.clearLine(1);
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
