// What a change of one order costs another process, where there are many. Its argument is how many orders.
import { indexMasterData } from "@/lib/dn-pipeline/extract/header/master-data-index";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { embeddedStore } from "@/lib/store/server/embedded";
import { Store } from "@/lib/store/store";
import { medianOfRounds, range, report, timeMs, withBench } from "./harness";
import { addOrderLike, changeQuantity } from "./order-edits";

const ORDERS = Number(process.argv[2] ?? 40_000);
const SUPPLIERS = 50;
const ROUNDS = 3;

await withBench(async (bench) => {
  const rows = range(ORDERS).map(
    (at) => `PO-${100_000 + at},Merchant ${at % SUPPLIERS} Ltd,1,Sharp sand,100,t,24.10,GBP`,
  );
  const heading = "po_number,supplier,line,description,quantity,unit,unit_price,currency";
  const suppliers = range(SUPPLIERS).map((at) => `Merchant ${at} Ltd`);
  await bench.goodsin(
    "import",
    "suppliers",
    await bench.file("suppliers.csv", ["name", ...suppliers].join("\n")),
  );
  await bench.goodsin("import", "orders", await bench.file("orders.csv", [heading, ...rows].join("\n")));

  // Each store has its own cache, as each process does.
  const office = new Store(embeddedStore(bench.data, console.error));
  const worker = new Store(embeddedStore(bench.data, console.error));
  try {
    await Promise.all([office.ready(), worker.ready()]);
    const { orders } = await loadMasterData(office);
    const readyToRead = async (): Promise<unknown> => indexMasterData(await loadMasterData(worker));
    console.log(`Loading ${orders.length} orders at the start: ${(await timeMs(readyToRead)).toFixed()} ms`);

    const changes = {
      "an order's quantity is changed": (round: number) => changeQuantity(office, orders[round]!.id, "5"),
      "an order is added": (round: number) => addOrderLike(office, orders[0]!.id, `NEW-${round}`),
    };
    for (const [name, change] of Object.entries(changes)) {
      const { savedMs, followedMs } = await medianOfRounds(ROUNDS, async (round) => ({
        savedMs: await timeMs(() => change(round)),
        followedMs: await timeMs(readyToRead),
      }));
      report(
        `Another process is up to date after ${name} (saved in ${savedMs.toFixed()} ms)`,
        followedMs,
        200,
        "ms",
      );
    }
    const seen = await loadMasterData(worker);
    if (!seen.orders.some(({ number }) => number === "NEW-2")) throw new Error("The worker missed an order.");
  } finally {
    await Promise.all([office.close(), worker.close()]);
  }
});
