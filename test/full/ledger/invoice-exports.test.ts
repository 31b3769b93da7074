/** Invoices on their way to the accounts, on one firm. Each test exports all that it enters. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { exportFile, exportInvoices, takeBackExport } from "@/lib/ledger/exports/export-invoices";
import { listExports } from "@/lib/ledger/exports/export-table";
import { markInvoice, markUnknown } from "@/lib/ledger/exports/mark-invoices";
import { previewExport } from "@/lib/ledger/exports/plan-export";
import { confirmRecoded, listRecodings } from "@/lib/ledger/exports/recoding";
import { withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import { assignHold, dismissHold } from "@/lib/ledger/invoices/holds";
import { saveSettings } from "@/lib/ledger/master-data/edit";
import { closeMonth } from "@/lib/ledger/month-end/close-month";
import { exportJournal } from "@/lib/ledger/month-end/journal-files";
import { accrualRows } from "@/lib/ledger/reports/accruals";
import { readFeed } from "@/lib/ledger/reports/feed";
import { doNotPayRows } from "@/lib/ledger/reports/invoices";
import { dueRows, fallenDueRows } from "@/lib/ledger/reports/money-totals";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { codedSupplier, vatOn } from "../../store/ledger/books";
import {
  readSageInvoices,
  readSageJournal,
  readXeroBills,
  readXeroJournal,
  sum,
} from "../../support/accounts-programs";
import { setToday } from "../../support/calendar";
import { runGoodsin } from "../../support/command";
import { CLERK, importCsv, INVOICES_HEADER, loadFirm, ORDERS_HEADER, postNote } from "../../support/ledger";
import { scratchFolder, startStore } from "../../support/store";

setToday("2025-12-20");
const { store, env, superuser } = await startStore();
await loadFirm(store, { sites: "code,department\nS1,1\nS2,2" });
await saveSettings(store, CLERK, { accrualAccount: "2109" });
afterEach(async () => expect(await checkLedger(store)).toEqual([]));

const reason = "A test";
const mark = (invoiceId, mark) => markInvoice(store, CLERK, { invoiceId, mark });
const takeBack = (number, invoiceId?) => takeBackExport(store, CLERK, { number, invoiceId, reason });

async function exported() {
  const { made } = await exportInvoices(store, CLERK, { program: "sage" });
  return { number: made?.number, rows: made ? readSageInvoices(await exportFile(store, made.number)) : [] };
}

/** 10 t came at 20.00, and are billed at 21.00. */
async function disputed() {
  const supplier = await codedSupplier(store);
  const { supplierId, post, add } = supplier;
  await post("N1", [[1, "10"]]);
  return {
    ...supplier,
    id: await add("I1", ["N1,Sharp sand,10,210.00"], vatOn(210)),
    credit: (net) =>
      add("C1", [`N1,Sharp sand,10,${net}`], {
        ...vatOn(net),
        type: "credit_note",
        date: "2025-12-05",
        creditedInvoice: "I1",
      }),
    /** What the journal takes of its note. */
    async inJournal(asOf = "2025-11-30") {
      const rows = await accrualRows(store, { supplierId, asOf });
      return rows.reduce((total, { amount, booked }) => total + Number(amount) - Number(booked), 0);
    },
  };
}

test("a disputed invoice goes in full, stays on Do not pay, and is never in the journal as well", async () => {
  const { id, supplierId, credit, inJournal } = await disputed();
  expect([(await exported()).rows, await inJournal()]).toEqual([[], 200]);
  await mark(id, "in_full");
  const first = await exported();
  expect(first.rows).toMatchObject([
    { type: "PI", net: 21_000, tax: 4200, department: "1", details: "Due 28/12/2025, Job S1: N1" },
  ]);
  expect(await doNotPayRows(store, { supplierId })).toMatchObject([{ doNotPay: "210.00" }]);
  expect(await inJournal()).toBe(0);
  expect(readSageJournal(await exportJournal(store, "2025-11", "sage"))).toEqual([]);

  await takeBack(first.number);
  await takeBack(first.number);
  expect(await inJournal()).toBe(200);
  const second = await exported();
  await credit(10);
  expect([await inJournal(), await inJournal("2025-12-31")]).toEqual([0, 0]);
  await takeBack(second.number);
  expect([await inJournal(), await inJournal("2025-12-31")]).toEqual([200, 0]);

  // It goes only after its credit note has come, and is in the accounts from November all the same.
  expect((await exported()).rows).toMatchObject([
    { type: "PI", date: "2025-11-28", net: 21_000 },
    { type: "PC", date: "2025-12-05", net: -1000, tax: -200, department: "1" },
  ]);
  expect([await inJournal(), await inJournal("2025-12-31")]).toEqual([0, 0]);
  expect((await exportFile(store, first.number)).name).toBe("export-1-sage-taken-back.csv");
});

test.each(["dismissed", "held"])(
  "goods accrue again from the day that an exported, %s bill is credited in full",
  async (status) => {
    const { id, credit, inJournal } = await disputed();
    await mark(id, "in_full");
    await exported();
    if (status === "dismissed") await dismissHold(store, CLERK, { invoiceId: id, line: 1, reason });
    expect(await inJournal("2025-12-31")).toBe(0);
    const creditId = await credit(210);
    expect([await inJournal(), await inJournal("2025-12-31")]).toEqual([0, 200]);
    await withdrawInvoice(store, CLERK, { invoiceId: creditId, reason });
    expect([await inJournal(), await inJournal("2025-12-31")]).toEqual([0, 0]);
  },
);

test("a line that finds its note on another job after its export is listed until the accounts follow", async () => {
  const { name, add } = await codedSupplier(store);
  await importCsv(
    store,
    "orders",
    `${ORDERS_HEADER},account,order_date\nOTHER,${name},S2,1,SAND,Sharp sand,50,t,20,GBP,5010,2025-11-01`,
  );
  const noteId = await postNote(store, { po: "OTHER", number: "N2", date: "2025-11-03", lines: [[1, "10"]] });
  const invoiceId = await add("I1", ["N9,Sharp sand,10,200.00"], vatOn(200));
  await mark(invoiceId, "in_full");
  expect((await exported()).rows).toMatchObject([{ account: "5000", department: "1" }]);
  await assignHold(store, CLERK, { invoiceId, line: 1, noteIds: [noteId] });

  const moves = "Credit 5000, S1 with GBP 200.00. Debit 5010, S2 with GBP 200.00.";
  expect(await listRecodings(store)).toMatchObject([{ moves }]);
  await expect(confirmRecoded(store, CLERK, { invoiceId, seen: { moves: "" } })).rejects.toMatchObject({
    code: "edit_conflict",
  });
  await confirmRecoded(store, CLERK, { invoiceId, seen: { moves } });
  expect(await listRecodings(store)).toEqual([]);
});

test("an imported invoice stays out of the accounts until a person says, and so does one that replaces it", async () => {
  const { post, bill, add } = await codedSupplier(store);
  await post("N1", [[1, "10"]]);
  const invoiceId = await bill("I1", ["N1,SAND,10,20"]);
  expect(await previewExport(store, "sage")).toMatchObject({ ready: [], blocked: [], unknown: 1 });
  await mark(invoiceId, "to_export");
  expect((await previewExport(store, "sage")).blocked).toMatchObject([{ blockers: [{ about: "vat" }] }]);
  await mark(invoiceId, "in_accounts");
  await withdrawInvoice(store, CLERK, { invoiceId, reason });
  await add("I1", ["N1,Sharp sand,10,200.00"], vatOn(200));
  expect(await previewExport(store, "sage")).toMatchObject({ ready: [], blocked: [], unknown: 1 });

  const all = { upTo: "2025-11-28", mark: "in_accounts" };
  await expect(markUnknown(store, CLERK, { ...all, seen: { unknown: 0 } })).rejects.toMatchObject({
    code: "edit_conflict",
  });
  expect(await markUnknown(store, CLERK, { ...all, seen: { unknown: 1 } })).toEqual({ count: 1 });
  expect(await previewExport(store, "sage")).toMatchObject({ ready: [], blocked: [], unknown: 0 });
});

test("one invoice comes back out of an export, the accounts' own list changes nothing, and the feed follows", async () => {
  const { name, post, add } = await codedSupplier(store);
  await post("N1", [[1, "10"]]);
  await post("N2", [[1, "5"]]);
  const start = await readFeed(store, { limit: 500, invoices: true });
  const invoiceId = await add("I1", ["N1,Sharp sand,10,200.00"], vatOn(200));
  await add("I2", ["N2,Sharp sand,5,100.00"], { ...vatOn(100), dueDate: "2026-03-01" });
  const due = (await dueRows(store)).filter(({ supplier }) => supplier === name);
  expect(due).toMatchObject([{ invoice: "I1", dueDate: "2025-12-28", amount: "240.00" }]);
  const fallenDueOn = async (day) =>
    (await fallenDueRows(store, day)).some((row) => row.invoiceId === invoiceId);
  const days = ["2025-12-28", "2025-12-29", "2026-01-27", "2026-01-28"];
  expect(await Promise.all(days.map(fallenDueOn))).toEqual([false, true, true, false]);
  const { number } = await exported();
  const rows = [
    `${name},I1,2025-11-28,,,,Job S1,1,200,GBP,Voided`,
    `${name},I2,2025-11-28,,,,Job S1,1,100,GBP,Paid`,
  ];
  const imported = await importCsv(store, "invoices", [`${INVOICES_HEADER},status`, ...rows].join("\n"));
  expect(imported).toMatchObject({ unchanged: 1, held: [{ name: "I1" }] });
  await takeBack(number, invoiceId);
  await withdrawInvoice(store, CLERK, { invoiceId, reason });
  expect((await exported()).rows).toEqual([]);
  expect((await exportFile(store, number)).name).toContain("part-taken-back");

  const { invoices } = await readFeed(store, { cursor: start.cursor, invoices: true });
  expect(invoices.filter((event) => event.invoiceId === invoiceId)).toMatchObject([
    {
      status: "passed",
      export: null,
      net: "200.00",
      tax: "40.00",
      gross: "240.00",
      dueDate: "2025-12-28",
      lines: [{ notes: ["N1"] }],
    },
    { status: "passed", export: number, isInAccounts: true },
    { status: "passed", export: null },
    { status: "withdrawn" },
  ]);
  expect(await readFeed(store, { cursor: start.cursor })).toEqual({
    events: [],
    cursor: start.cursor,
    more: false,
  });
});

test("of two commands at once one gets the invoice, and a file that was never written is named and can be fetched", async () => {
  const folder = await scratchFolder();
  const goodsin = (...words) => runGoodsin(words, env);
  const billsIn = async (name) => readXeroBills({ name, bytes: await readFile(join(folder, name)) });
  const first = await disputed();
  await mark(first.id, "in_full");
  // As after a crash between the commit and the file's writing.
  const { made } = await exportInvoices(store, CLERK, { program: "xero" });
  const second = await disputed();
  await second.post("N2", [[1, "1"]]);
  await second.add("I2", ["N2,Sharp sand,1,20.00"], vatOn(20));
  const nowhere = await goodsin("export", "--for", "xero", "--output", join(folder, "no", "a.csv"));
  expect(nowhere).toMatchObject({ status: 2, stderr: expect.stringContaining("nothing was exported") });

  const runs = await Promise.all(
    ["a.csv", "b.csv"].map((name) => goodsin("export", "--for", "xero", "--output", join(folder, name))),
  );
  expect([...(await billsIn("a.csv")), ...(await billsIn("b.csv"))]).toMatchObject([
    { number: "I2", net: 2000, tax: 400 },
  ]);
  for (const { status, stdout } of runs) {
    expect(status).toBe(0);
    expect(stdout).toContain(`${second.name} I1: It has 1 line on hold.`);
    expect(stdout).toContain(`The file of export ${made.number} has not been saved.`);
  }
  await goodsin("exports", `${made.number}`, "--output", join(folder, "c.csv"));
  expect(await billsIn("c.csv")).toMatchObject([{ supplier: first.name, net: 21_000 }]);
  await goodsin("export", "--for", "xero", "--in-full", "I1", "--output", join(folder, "d.csv"));
  expect(await billsIn("d.csv")).toMatchObject([{ supplier: second.name, net: 21_000 }]);
  expect((await listExports(store, { limit: 3 })).map(({ savedBy }) => !!savedBy)).toEqual([
    true,
    true,
    true,
  ]);
});

test("no export or taking back changes a closed month, and what it accrued is posted after it", async () => {
  const [early, late] = [await disputed(), await disputed()];
  await mark(early.id, "in_full");
  const { number } = await exported();
  await closeMonth(store, CLERK, { month: "2025-11" }, async () => []);
  const journals = async () => [
    readSageJournal(await exportJournal(store, "2025-11", "sage")),
    readXeroJournal(await exportJournal(store, "2025-11", "xero")),
  ];
  const closed = await journals();
  const costs = (rows) =>
    sum(
      rows.filter(({ date, account }) => date === "2025-11-30" && account === "5000"),
      "net",
    );
  // The note of the invoice that was withdrawn, and that of `late`.
  expect(closed.map(costs)).toEqual([40_000, 40_000]);

  await takeBack(number);
  expect([await early.inJournal(), await early.inJournal("2025-12-31")]).toEqual([0, 200]);
  await mark(late.id, "in_full");
  expect((await exported()).rows).toMatchObject([
    { supplier: early.po, date: "2025-11-28" },
    { supplier: late.po, date: "2025-12-01" },
  ]);
  expect([
    await late.inJournal(),
    await late.inJournal("2025-12-31"),
    await early.inJournal("2025-12-31"),
  ]).toEqual([200, 0, 0]);
  expect(await journals()).toEqual(closed);
});

test.each([
  [
    "dn_export_revisions",
    (body) => body.invoices.forEach((each) => (each.takenBack = null)),
    "and in export",
  ],
  ["dn_export_file_revisions", (body) => (body.base64 = ""), "The file of export"],
  ["dn_invoice_revisions", (body) => delete body.exported, "disagree on which one it is in"],
  [
    "dn_invoice_revisions",
    (body) => body.vat && (body.vat.bands[0].tax = "1.00"),
    "has changed since export",
  ],
])("verify finds damage to %s (%#)", async (table, damage, breach) => {
  const records = superuser.collection(table);
  const whole = await records.getFullList({ sort: "-revision" }).then((all) => all.slice(0, 3));
  for (const { id, body } of structuredClone(whole)) await records.update(id, { body: (damage(body), body) });
  expect((await checkLedger(store)).join()).toContain(breach);
  for (const { id, body } of whole) await records.update(id, { body });
});
