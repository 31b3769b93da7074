// From files to posted receipts: a digital note, a scanned page, memory, and the app's answers meanwhile.
import { setTimeout as sleep } from "node:timers/promises";
import { BATCHES } from "@/lib/dn-pipeline/records";
import { where } from "@/lib/store/filter";
import { embeddedStore } from "@/lib/store/server/embedded";
import { Store } from "@/lib/store/store";
import { BLOCKS, CEMENT, notesPdf } from "../../test/support/paper";
import { familyMegabytes, percentile, report, timeMs, withBench, type Bench } from "./harness";
import { stackOfScans } from "./scans";

const DIGITAL_NOTES = 100;
const SCANNED_PAGES = 30;
const SUPPLIER = "Marlow Building Supplies Ltd";

async function digitalNotes(bench: Bench): Promise<void> {
  const orders = ["po_number,supplier,line,item_code,description,quantity,unit,unit_price,currency"];
  const files: string[] = [];
  const lines = [BLOCKS, CEMENT].map((item) => ({ ...item, quantity: 20 }));
  for (let at = 0; at < DIGITAL_NOTES; at++) {
    const po = `PO-${7000 + at}`;
    for (const [line, { code, description, unit }] of lines.entries())
      orders.push([po, SUPPLIER, line + 1, code, description, 50, unit, "1.50", "GBP"].join());
    files.push(await bench.file(`${at}.pdf`, await notesPdf({ number: `DN-${300_000 + at}`, po, lines })));
  }
  await bench.goodsin("import", "orders", await bench.file("orders.csv", orders.join("\n")));

  const ms = await timeMs(() => bench.goodsin("ingest", ...files));
  const { rows } = JSON.parse(await bench.goodsin("report", "receipts", "--json")) as { rows: unknown[] };
  if (rows.length !== DIGITAL_NOTES * lines.length) throw new Error(`Only ${rows.length} lines were posted.`);
  report(`A digital note, of ${DIGITAL_NOTES} in one ingest`, ms / DIGITAL_NOTES / 1000, 1, "s");
}

async function scannedStack(bench: Bench, store: Store): Promise<void> {
  const path = await bench.file("stack.pdf", await stackOfScans(SCANNED_PAGES));
  const { url, pid } = await bench.serve();
  await fetch(`${url}/api/health`);
  await bench.goodsin("ingest", "--no-wait", path);

  const answersMs: number[] = [];
  let peakMegabytes = 0;
  const ms = await timeMs(async () => {
    while (await store.count(BATCHES, where`stage = "working"`)) {
      answersMs.push(await timeMs(async () => (await fetch(`${url}/api/health`)).json()));
      peakMegabytes = Math.max(peakMegabytes, await familyMegabytes(pid));
      await sleep(250);
    }
  });
  report(`A scanned page, of ${SCANNED_PAGES} in one stack`, ms / SCANNED_PAGES / 1000, 4, "s");
  report("Peak memory of the app, the worker and its readers", peakMegabytes, 2048, "MB");
  report("The app's answer meanwhile, 95th percentile", percentile(answersMs, 95), 300, "ms");
}

await withBench(async (bench) => {
  const store = new Store(embeddedStore(bench.data, console.error));
  await store.ready();
  await digitalNotes(bench);
  await scannedStack(bench, store);
  await store.close();
});
