// A clerk clears notes and edits invoices in a real browser while a scanned stack is read. Its argument is how many
// notes there are, and how often each invoice is edited.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { lightFormat } from "date-fns";
import type { Page } from "playwright-core";
import { BATCHES, CANDIDATE_SUMMARIES, PAGES } from "@/lib/dn-pipeline/model/records";
import { where } from "@/lib/store/filter";
import { embeddedStore } from "@/lib/store/server/embedded";
import { Store } from "@/lib/store/store";
import { launchChromium } from "../../test/support/chromium";
import { BLOCKS, CEMENT, notesPdf } from "../../test/support/paper";
import { signIn } from "./clerk";
import { percentile, range, report, timeMs, withBench, type Bench } from "./harness";
import { invoicePdf, loadTickets, ticket } from "./quarry-invoice";
import { stackOfScans } from "./scans";

const NOTES = Number(process.argv[2] ?? 20);
const SCANNED_PAGES_PER_NOTE = 8;
/** Quicker than any clerk finds and types a date. */
const LOOKING_MS = 1000;
const BETWEEN_EDITS_MS = 500;
const EDIT_TARGET_MS = 150;
/** By how many lines it has, each invoice's target for an edit. */
const INVOICE_TARGETS_MS = new Map([
  [20, EDIT_TARGET_MS],
  [400, 1000],
]);
const NOTES_PER_ORDER = 2;
const SUPPLIER = "Marlow Building Supplies Ltd";

/**
 * Imports notes that each lack only their date. There is one more than is measured, so that the last has a
 * next note.
 */
async function fillQueue(bench: Bench): Promise<void> {
  const orders = ["po_number,supplier,line,item_code,description,quantity,unit,unit_price,currency"];
  const lines = [BLOCKS, CEMENT];
  const notes = Array.from({ length: NOTES + 1 }, (_, at) => {
    const po = `PO-${7000 + Math.floor(at / NOTES_PER_ORDER)}`;
    if (at % NOTES_PER_ORDER === 0)
      for (const [line, { code, description, unit }] of lines.entries())
        orders.push([po, SUPPLIER, line + 1, code, description, 50, unit, "1.50", "GBP"].join());
    return {
      number: `DN-${300_000 + at * 1371}`,
      date: null,
      po,
      lines: lines.map((line) => ({ ...line, quantity: 20 + (at % NOTES_PER_ORDER) })),
    };
  });
  await bench.goodsin("import", "orders", await bench.file("orders.csv", orders.join("\n")));
  await bench.goodsin("ingest", await bench.file("notes.pdf", await notesPdf(...notes)));
}

/** Each invoice is numbered by its count of lines, and waits for its date. */
async function addInvoices(bench: Bench): Promise<void> {
  const invoices = [...INVOICE_TARGETS_MS.keys()].map((count) =>
    range(count).map((at) => ticket(count * 10 + at)),
  );
  await loadTickets(bench, invoices.flat());
  for (const tickets of invoices) {
    const pdf = await invoicePdf(tickets, { number: `SI-${tickets.length}`, isDated: false });
    await bench.goodsin("ingest", await bench.file("invoice.pdf", pdf));
  }
}

const typeToday = (page: Page): Promise<void> => page.keyboard.type(lightFormat(new Date(), "d/M/yy"));

type Result = "rechecked" | "next note" | "posted";

/** From one press of Enter to the end of the frame that shows each result, by the page's own clock. */
async function timeEnterMs(page: Page, ...results: Result[]): Promise<number[]> {
  const timing = await page.evaluateHandle((wanted) => {
    const textOf = (selector: string): string => document.querySelector(selector)?.textContent?.trim() ?? "";
    const number = textOf("h1 span");
    const progress = (): string => textOf('[aria-label="Progress"]');
    const stale = [progress(), "Saving…"];
    const shows = {
      rechecked: () => !stale.includes(progress()),
      "next note": () =>
        textOf("h1 span") !== number &&
        Boolean(document.querySelector<HTMLImageElement>("[data-sheet] img")?.naturalWidth) &&
        Boolean(document.activeElement?.hasAttribute("data-stop")),
      posted: () => textOf('[aria-label="The note before"]') === `${number} posted`,
    };
    const pressed = new Promise<number>((resolve) =>
      addEventListener("keydown", (event) => resolve(event.timeStamp), { once: true, capture: true }),
    );
    const done = wanted.map(async (result) => {
      const start = await pressed;
      do await new Promise(requestAnimationFrame);
      while (!shows[result]());
      // A task that is set from a frame runs once that frame is laid out and painted.
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    });
    return { done: Promise.all(done) };
  }, results);
  await page.keyboard.press("Enter");
  return timing.evaluate(({ done }) => done);
}

/** Makes a line's amount wrong and right by turns, so that each edit changes what there is to check. */
async function timeInvoiceEditsMs(page: Page): Promise<number[]> {
  await page.getByRole("button", { name: "Edit line 1", exact: true }).click();
  const amount = page.getByLabel("Amount of line 1", { exact: true });
  const printed = await amount.inputValue();
  const editsMs: number[] = [];
  for (const at of range(NOTES)) {
    await sleep(BETWEEN_EDITS_MS);
    await amount.fill(at % 2 ? printed : "1.00");
    editsMs.push(...(await timeEnterMs(page, "rechecked")));
  }
  return editsMs;
}

function reportTimes(name: string, timesMs: number[], limitMs: number): void {
  const basis = `95th percentile of ${timesMs.length} (median ${percentile(timesMs, 50).toFixed()})`;
  report(`${name}, ${basis}`, percentile(timesMs, 95), limitMs, "ms");
}

/** The readers are the app's children, and the app and the store both name the data folder. */
function printNiceness(appPid: number, data: string): void {
  const rows = execFileSync("ps", ["-A", "-ww", "-o", "ni=,ppid=,args="], { encoding: "utf8" }).split("\n");
  const nicenessOf = (some: string[]): string => some.map((row) => parseInt(row)).join(", ");
  const own = rows.filter((row) => row.includes(data));
  const readers = rows.filter((row) => row.trim().split(/\s+/)[1] === String(appPid) && !own.includes(row));
  console.log(
    `Niceness of the app and the store: ${nicenessOf(own)}. Of the readers, of which those that draw pages for the desk are not lowered: ${nicenessOf(readers)}`,
  );
}

await withBench(async (bench) => {
  const store = new Store(embeddedStore(bench.data, console.error));
  await store.ready();
  await fillQueue(bench);
  const first = await store.first(CANDIDATE_SUMMARIES, { sort: "created,position" });
  await addInvoices(bench);
  const { url, pid } = await bench.serve("--no-backups");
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

    const [editsMs, nextsMs, postingsMs]: [number[], number[], number[]] = [[], [], []];
    let lookedMs = 0;
    for (let at = 0; at < NOTES; at++) {
      await sleep(Math.max(0, LOOKING_MS - lookedMs));
      await typeToday(page);
      editsMs.push(...(await timeEnterMs(page, "rechecked")));
      const [nextMs = NaN, postedMs = NaN] = await timeEnterMs(page, "next note", "posted");
      nextsMs.push(nextMs);
      postingsMs.push(postedMs);
      lookedMs = postedMs - nextMs;
    }
    reportTimes("An edit of a note saved and rechecked", editsMs, EDIT_TARGET_MS);
    reportTimes("The next note shown", nextsMs, 300);
    console.log(
      `The posting confirmed, 95th percentile of ${NOTES}: ${percentile(postingsMs, 95).toFixed()} ms`,
    );

    for (const [lines, limitMs] of INVOICE_TARGETS_MS) {
      const invoice = await store.first(CANDIDATE_SUMMARIES, { filter: where`number = ${`SI-${lines}`}` });
      const openedMs = await timeMs(async () => {
        await page.goto(`${url}/review/${invoice?.id}`);
        await page.locator("[data-stop]:focus").waitFor();
      });
      await typeToday(page);
      await page.keyboard.press("Enter");
      // With a date its lines are matched, after each edit too.
      await page.locator("[data-line] dl").first().waitFor();
      console.log(`An invoice of ${lines} lines opened: ${openedMs.toFixed()} ms`);
      reportTimes("An edit of it saved and rechecked", await timeInvoiceEditsMs(page), limitMs);
    }
    printNiceness(pid, bench.data);
    if (!(await store.count(BATCHES, where`stage = "working"`)))
      throw new Error("The stack was read too soon.");
  } finally {
    await browser.close();
    await store.close();
  }
});
