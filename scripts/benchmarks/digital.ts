/** One-page digital notes, from files to posted receipts, against poppler, which only reads and draws them. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { generateDigitalNotes, expectAllPosted, type NoteSet } from "./digital-notes";
import { medianOfRounds, report, timeMs, withBench, type Bench } from "./harness";

/**
 * Times poppler on the files. It runs through xargs, since Node takes longer to start a program than poppler
 * takes to run.
 */
async function popplerMs(bench: Bench, { files }: NoteSet): Promise<number> {
  const list = await bench.file("files.txt", files.join("\0"));
  const each = 'pdftotext -bbox "$0" "$0.html" && pdftoppm -r 150 -jpeg "$0" "$0"';
  return timeMs(() => promisify(execFile)("sh", ["-c", 'xargs -0 -P2 -n1 sh -c "$1" <"$0"', list, each]));
}

/** The milliseconds for each note, for goodsin in a new firm and for poppler. */
async function timeNotes(count: number): Promise<{ goodsin: number; poppler: number }> {
  const times = { goodsin: NaN, poppler: NaN };
  await withBench(async (bench) => {
    const noteSet = await generateDigitalNotes(bench, count);
    await bench.goodsin("import", "orders", noteSet.orders);
    times.goodsin = (await timeMs(() => bench.goodsin("ingest", noteSet.folder))) / count;
    await expectAllPosted(bench, noteSet);
    times.poppler = (await popplerMs(bench, noteSet)) / count;
  });
  const { goodsin, poppler } = times;
  console.log(
    `${count} digital notes: goodsin ${goodsin.toFixed(1)} ms each, poppler ${poppler.toFixed(1)} ms`,
  );
  return times;
}

export async function compareDigital(count: number, rounds: number): Promise<void> {
  const fewer = Math.ceil(count / 10);
  const { againstPeer, againstFewer } = await medianOfRounds(rounds, async () => {
    const few = await timeNotes(fewer);
    const many = await timeNotes(count);
    return { againstPeer: many.goodsin / many.poppler, againstFewer: many.goodsin / few.goodsin };
  });
  report(`${count} digital notes, against poppler (the aim is 2)`, againstPeer, 2.5, "times");
  report(`A note of ${count}, against one of ${fewer}`, againstFewer, 1.2, "times");
}
