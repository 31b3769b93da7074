// A clerk clears notes in a real browser while a scanned stack is read. Its argument is how many notes.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { BATCHES, CANDIDATE_SUMMARIES, PAGES } from "@/lib/dn-pipeline/records";
import { where } from "@/lib/store/filter";
import { embeddedStore } from "@/lib/store/server/embedded";
import { Store } from "@/lib/store/store";
import { launchChromium } from "../../test/support/chromium";
import { BLOCKS, CEMENT, notesPdf } from "../../test/support/paper";
import { signIn } from "./clerk";
import { percentile, report, withBench, type Bench } from "./harness";
import { stackOfScans } from "./scans";

const NOTES = Number(process.argv[2] ?? 40);
const SCANNED_PAGES_PER_NOTE = 3;
/** Quicker than any clerk finds and types a date. */
const LOOKING_MS = 1000;
const SUPPLIER = "Marlow Building Supplies Ltd";

/** Each lacks its date, and nothing else. One more than is measured, so that the last has a next. */
async function fillQueue(bench: Bench): Promise<void> {
  const orders = ["po_number,supplier,line,item_code,description,quantity,unit,unit_price,currency"];
  const lines = [BLOCKS, CEMENT].map((item) => ({ ...item, quantity: 20 }));
  const notes = Array.from({ length: NOTES + 1 }, (_, at) => {
    const po = `PO-${7000 + at}`;
    for (const [line, { code, description, unit }] of lines.entries())
      orders.push([po, SUPPLIER, line + 1, code, description, 50, unit, "1.50", "GBP"].join());
    return { number: `DN-${300_000 + at * 1371}`, date: null, po, lines };
  });
  await bench.goodsin("import", "orders", await bench.file("orders.csv", orders.join("\n")));
  await bench.goodsin("ingest", await bench.file("notes.pdf", await notesPdf(...notes)));
}

/** From a press of Enter to the frame that shows its result, by the page's own clock. */
async function timeEnterMs(page: Page, result: "rechecked" | "next note"): Promise<number> {
  const timing = await page.evaluateHandle((wanted) => {
    const noteId = (): string | undefined => document.querySelector<HTMLElement>("[data-note]")?.dataset.note;
    const before = noteId();
    const shows = (): boolean =>
      wanted === "rechecked"
        ? document.querySelector('[aria-label="Progress"]')?.textContent === "Ready to post"
        : noteId() !== before &&
          Boolean(document.querySelector<HTMLImageElement>("[data-sheet] img")?.naturalWidth) &&
          Boolean(document.activeElement?.hasAttribute("data-stop"));
    const done = new Promise<number>((resolve) => {
      const watch = (start: number): unknown =>
        requestAnimationFrame(() => (shows() ? resolve(performance.now() - start) : watch(start)));
      addEventListener("keydown", (event) => watch(event.timeStamp), { once: true, capture: true });
    });
    return { done };
  }, result);
  await page.keyboard.press("Enter");
  return timing.evaluate(({ done }) => done);
}

await withBench(async (bench) => {
  const store = new Store(embeddedStore(bench.data, console.error));
  await store.ready();
  await fillQueue(bench);
  const first = await store.first(CANDIDATE_SUMMARIES, { sort: "created,position" });
  const { url } = await bench.serve();
  const browser = await launchChromium();
  try {
    const context = await browser.newContext({ viewport: { width: 1366, height: 850 } });
    await context.addCookies([{ name: "goodsin", value: await signIn(store), url }]);
    const page = await context.newPage();
    await page.goto(`${url}/review/${first?.id}?supplier=${first?.supplier}`);
    await page.locator("[data-stop]:focus").waitFor();
    const stack = await bench.file("stack.pdf", await stackOfScans(NOTES * SCANNED_PAGES_PER_NOTE));
    await bench.goodsin("ingest", "--no-wait", stack);
    while (!(await store.count(PAGES, where`stage = "pending"`))) await sleep(100);

    const [editsMs, nextMs]: [number[], number[]] = [[], []];
    for (let at = 0; at < NOTES; at++) {
      await sleep(LOOKING_MS);
      await page.keyboard.type("3/11/25");
      editsMs.push(await timeEnterMs(page, "rechecked"));
      nextMs.push(await timeEnterMs(page, "next note"));
    }
    if (!(await store.count(BATCHES, where`stage = "working"`)))
      throw new Error("The stack was read too soon.");
    console.log(
      `Medians: ${percentile(editsMs, 50).toFixed()} ms and ${percentile(nextMs, 50).toFixed()} ms`,
    );
    report(`An edit saved and rechecked, 95th percentile of ${NOTES}`, percentile(editsMs, 95), 300, "ms");
    report(
      `A note posted and the next shown, 95th percentile of ${NOTES}`,
      percentile(nextMs, 95),
      300,
      "ms",
    );
  } finally {
    await browser.close();
    await store.close();
  }
});
