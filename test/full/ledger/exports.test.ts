import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/node";
import { expect, test } from "vitest";
import { waitingNotes } from "@/lib/queries/receipts/waiting-notes";
import { recordReturn } from "@/lib/ledger/corrections/quantities";
import { closeMonth } from "@/lib/ledger/month-end/close-month";
import { exportJournal } from "@/lib/ledger/month-end/journal-files";
import { accrualRows } from "@/lib/ledger/reports/accruals";
import { exportReport } from "@/lib/ledger/reports/reports";
import { readSageJournal, readXeroJournal } from "../../support/accounts-programs";
import { CLERK, importCsv, INVOICES_HEADER, loadFirm, ORDERS_HEADER, postNote } from "../../support/ledger";
import { scratchFolder, startStore } from "../../support/store";
import { seen } from "../../store/ledger/books";

const { store, env } = await startStore();
await loadFirm(store, {
  orders: `${ORDERS_HEADER},order_date\n+PO1,@Harlow,-S1,1,SAND,"=HYPERLINK(""x"")",100,t,20.50,GBP,2025-11-01`,
});
const noteId = await postNote(store, { po: "+PO1", number: "0042", date: "2025-11-03", lines: [[1, "10"]] });
await recordReturn(store, CLERK, {
  ...(await seen(store, noteId, "=1+1")),
  date: "2025-11-04",
  lines: [{ line: 1, quantity: "2" }],
});

const rowsOf = (bytes) => Papa.parse(Buffer.from(bytes).toString().trim(), { header: true }).data;
const goodsin = (...words) =>
  promisify(execFile)(process.execPath, ["scripts/goodsin.mjs", ...words], {
    env: { ...process.env, ...env },
  });

test("text that looks like a formula stays text in a CSV file, and amounts stay numbers", async () => {
  expect(rowsOf((await exportReport(store, "receipts", "csv")).bytes)[1]).toMatchObject({
    supplier: "'@Harlow",
    po: "'+PO1",
    site: "'-S1",
    description: `'=HYPERLINK("x")`,
    reason: "'=1+1",
    quantity: "-2",
    amount: "-41.00",
  });
});

test("a workbook has text as text, with no formula, and figures as numbers", async () => {
  const { bytes } = await exportReport(store, "receipts", "xlsx");
  const [{ data }] = await readWorkbook(Buffer.from(bytes));
  const row = Object.fromEntries(data[0].map((name, at) => [name, data[2][at]]));

  expect(row).toMatchObject({ number: "0042", reason: "=1+1", amount: -41, date: new Date("2025-11-04") });
  expect(strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"])).not.toContain("<f>");
});

test("the command line imports invoices, reports as of a day, and refuses a bad file with status 1", async () => {
  const path = join(await scratchFolder(), "invoices.csv");
  const lines = ["0042,,SAND,,5,20.50", "0099,,SAND,,1,20.50"].map(
    (line) => `@Harlow,I1,2025-12-01,${line},GBP`,
  );
  await writeFile(path, [INVOICES_HEADER, ...lines].join("\n"));
  // They quote no order, and are over a year old.
  await expect(goodsin("import", "invoices", path)).rejects.toThrow("--confirm-dates");
  await goodsin("import", "invoices", path, "--confirm-dates");
  const report = async (...words) => JSON.parse((await goodsin("report", ...words, "--json")).stdout).rows;

  expect(await report("accruals", "--as-of", "2025-11-30")).toMatchObject([
    { supplier: "@Harlow", number: "0042", po: "+PO1", site: "-S1", amount: "164.00", currency: "GBP" },
  ]);
  expect(await report("exceptions")).toMatchObject([
    { invoice: "I1", number: "0099", reason: "not_received" },
  ]);
  await writeFile(path, `${INVOICES_HEADER}\n@Harlow,C7,2025-12-01,0098,,,Sand,-1,7,GBP`);
  await goodsin("import", "invoices", path, "--confirm-dates");
  expect((await goodsin("report", "exceptions")).stdout).toMatch(
    /2 rows, GBP \d+\.\d\d\.\nBesides, under-billed or credited: GBP -7\.00\./,
  );
  await expect(goodsin("month", "2025-10", "--rate", "EUR=87")).rejects.toMatchObject({
    stderr: expect.stringContaining("add --confirm-rate"),
  });
  await goodsin("month", "2025-10", "--rate", "EUR=87", "--confirm-rate");
  await expect(goodsin("import", "sites", path)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--column "code=HEADER"'),
  });
});

test("a journal that is too long for Xero comes in files that each balance", async () => {
  await goodsin("settings", "costAccount=5000", "accrualAccount=2109");
  const estimates = Array.from({ length: 200 }, (_, at) => ({
    description: `Ticket ${at}`,
    amount: "1",
    currency: "GBP",
  }));
  await closeMonth(store, CLERK, { month: "2025-11", estimates }, waitingNotes);
  const zip = await exportJournal(store, "2025-11", "xero");
  const files = Object.values(unzipSync(zip.bytes)).map(rowsOf);
  expect(readXeroJournal(zip)).toHaveLength(406);
  expect(readSageJournal(await exportJournal(store, "2025-11", "sage"))).toHaveLength(404);
  const onLastDay = (rows) =>
    rows.filter((row) => row["*Date"] === "30/11/2025").map((row) => Number(row["*Amount"]));

  expect(files.map((rows) => rows.length)).toEqual([298, 108]);
  expect(files.map((rows) => onLastDay(rows).reduce((sum, amount) => sum + amount))).toEqual([0, 0]);
  expect(files.map((rows) => onLastDay(rows).at(-1))).toEqual([-148, -216]);
});

test("a site with no department stops an open month's journal once other sites have one", async () => {
  const closed = await exportJournal(store, "2025-11", "sage");
  await loadFirm(store, { sites: "code,department\nS2,2" });
  await expect(exportJournal(store, "2025-12", "sage")).rejects.toThrow("Site -S1 has no department");
  expect(await exportJournal(store, "2025-11", "sage")).toEqual(closed);
});

test("a report that is read in parts has every note once", async () => {
  const numbers = Array.from({ length: 2100 }, (_, at) => `MANY-${1000 + at}`);
  const rows = numbers.map((number) => `@Harlow,${number},2025-12-02,Sand,1,2`);
  await importCsv(store, "receipts", ["supplier,note,date,description,quantity,price", ...rows].join("\n"));
  expect((await accrualRows(store)).map((row) => row.number)).toEqual(["0042", ...numbers]);
});
