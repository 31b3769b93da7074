// Orders are changed while many notes wait, and their batch's page is opened. Its argument is how many notes.
import { CANDIDATE_HEADINGS, CANDIDATES } from "@/lib/dn-pipeline/model/records";
import { applyTriggers } from "@/lib/dn-pipeline/runner/apply-triggers";
import { FaultCounts } from "@/lib/dn-pipeline/runner/fault-counts";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { where } from "@/lib/store/filter";
import { embeddedStore } from "@/lib/store/server/embedded";
import { Store } from "@/lib/store/store";
import { BLOCKS, notesPdf } from "../../test/support/paper";
import { signIn } from "./clerk";
import { medianOfRounds, range, report, timeMs, withBench, type Bench } from "./harness";
import { addOrderLike, changeQuantity } from "./order-edits";

const NOTES = Number(process.argv[2] ?? 1500);
const BATCH_NOTES = Math.min(1000, NOTES);
const NOTES_PER_ORDER = 3;
const ROUNDS = 3;
const SUPPLIER = "Marlow Building Supplies Ltd";

const orderNumber = (at: number): string => `PO-${70_000 + at}`;

/** One supplier's notes, which each lack only their date. */
async function fillQueue(bench: Bench): Promise<void> {
  const { code, description, unit } = BLOCKS;
  const orders = range(Math.ceil(NOTES / NOTES_PER_ORDER))
    // The first orders are not on file, so that each round can add one that some notes quote.
    .slice(ROUNDS)
    .map((at) => [orderNumber(at), SUPPLIER, 1, code, description, 500, unit, "1.50", "GBP"].join());
  const heading = "po_number,supplier,line,item_code,description,quantity,unit,unit_price,currency";
  await bench.goodsin("import", "orders", await bench.file("orders.csv", [heading, ...orders].join("\n")));
  const notes = range(NOTES).map((at) => ({
    number: `DN-${300_000 + at * 137}`,
    date: null,
    po: orderNumber(Math.floor(at / NOTES_PER_ORDER)),
  }));
  for (let from = 0; from < NOTES; from += BATCH_NOTES)
    await bench.goodsin(
      "ingest",
      await bench.file("notes.pdf", await notesPdf(...notes.slice(from, from + BATCH_NOTES))),
    );
  await bench.goodsin("work", "--once");
}

/** A worker's store, which keeps the id of each candidate that it reads whole. */
class WatchedStore extends Store {
  readonly checkedIds = new Set<string>();

  override get: Store["get"] = (collection, id, what) => {
    if ((collection as unknown) === CANDIDATES) this.checkedIds.add(id);
    return super.get(collection, id, what);
  };
}

async function reportRechecks(store: WatchedStore): Promise<void> {
  const applyAll = (): Promise<boolean> =>
    applyTriggers(store, new FaultCounts(), new AbortController().signal);
  const { orders } = await loadMasterData(store);
  const changes = {
    "An order's quantity changed": (round: number) => changeQuantity(store, orders[round]!.id, "5"),
    "An order added that notes quote": (round: number) =>
      addOrderLike(store, orders[0]!.id, orderNumber(round)),
  };
  for (const [name, change] of Object.entries(changes)) {
    const { ms, checked } = await medianOfRounds(ROUNDS, async (round) => {
      await change(round);
      store.checkedIds.clear();
      // The second pass is for the notes that the first one changed.
      return { ms: await timeMs(() => applyAll().then(applyAll)), checked: store.checkedIds.size };
    });
    if (checked < NOTES_PER_ORDER) throw new Error(`Only ${checked} notes were checked again.`);
    report(`${name}: ${checked} of ${NOTES} waiting notes checked again`, ms / 1000, 2, "s");
  }
}

async function reportBatchPage(bench: Bench, store: Store): Promise<void> {
  const { batch } = (await store.first(CANDIDATE_HEADINGS, { sort: "created" }))!;
  const { url } = await bench.serve();
  const headers = { cookie: `goodsin=${await signIn(store)}` };
  const paths = { page: `/batches/${batch}`, "live refresh": `/api/dn-batches/${batch}/part` };
  for (const [name, path] of Object.entries(paths)) {
    const { ms, bytes } = await medianOfRounds(ROUNDS, async () => {
      const start = performance.now();
      const response = await fetch(url + path, { headers, redirect: "error" });
      if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
      const { byteLength } = await response.arrayBuffer();
      return { ms: performance.now() - start, bytes: byteLength };
    });
    report(
      `The ${name} of a batch of ${BATCH_NOTES} notes, in ${ms.toFixed()} ms`,
      bytes / 1000,
      name === "page" ? 300 : 30,
      "kB",
    );
  }
}

await withBench(async (bench) => {
  const store = new WatchedStore(embeddedStore(bench.data, console.error));
  try {
    await store.ready();
    await fillQueue(bench);
    const waiting = await store.count(CANDIDATE_HEADINGS, where`stage = "needs_review"`);
    if (waiting !== NOTES) throw new Error(`${waiting} notes wait, of ${NOTES}.`);
    await reportRechecks(store);
    await reportBatchPage(bench, store);
  } finally {
    await store.close();
  }
});
