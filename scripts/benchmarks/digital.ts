/** One-page digital notes, from files to posted receipts, against poppler, which only reads and draws them. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { digitalPile, expectAllPosted, type Pile } from "./digital-notes";
import { report, timeMs, withBench, type Bench } from "./harness";

/** Through xargs, since Node takes longer to start a program than these take to run. */
async function popplerMs(bench: Bench, { files }: Pile): Promise<number> {
  const list = await bench.file("files.txt", files.join("\0"));
  const each = 'pdftotext -bbox "$0" "$0.html" && pdftoppm -r 150 -jpeg "$0" "$0"';
  return timeMs(() => promisify(execFile)("sh", ["-c", 'xargs -0 -P2 -n1 sh -c "$1" <"$0"', list, each]));
}

/** Milliseconds a note, in a new firm. */
async function timePile(count: number): Promise<{ goodsin: number; poppler: number }> {
  const times = { goodsin: NaN, poppler: NaN };
  await withBench(async (bench) => {
    const pile = await digitalPile(bench, count);
    await bench.goodsin("import", "orders", pile.orders);
    times.goodsin = (await timeMs(() => bench.goodsin("ingest", pile.folder))) / count;
    await expectAllPosted(bench, pile);
    times.poppler = (await popplerMs(bench, pile)) / count;
  });
  const { goodsin, poppler } = times;
  console.log(
    `${count} digital notes: goodsin ${goodsin.toFixed(1)} ms each, poppler ${poppler.toFixed(1)} ms`,
  );
  return times;
}

export async function compareDigital(count = 3000): Promise<void> {
  const few = await timePile(count / 10);
  const many = await timePile(count);
  report(`${count} digital notes, against poppler`, many.goodsin / many.poppler, 4, "times");
  report(`A note of ${count}, against one of ${count / 10}`, many.goodsin / few.goodsin, 1.2, "times");
}
