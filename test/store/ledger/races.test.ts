/** Each change to the ledger is held at its commit while a note posts, or the other way round. */
import { afterAll, expect, test } from "vitest";
import { waitingNotes } from "@/lib/queries/receipts/waiting-notes";
import { recordReturn } from "@/lib/ledger/corrections/quantities";
import { repriceReceipts } from "@/lib/ledger/corrections/value-lines";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { exportInvoices } from "@/lib/ledger/exports/export-invoices";
import { markInvoice } from "@/lib/ledger/exports/mark-invoices";
import { previewExport } from "@/lib/ledger/exports/plan-export";
import { withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import { accrualRows } from "@/lib/ledger/reports/accruals";
import { settleHolds } from "@/lib/ledger/invoices/holds";
import { closeMonth, viewMonth } from "@/lib/ledger/month-end/close-month";
import { getNote } from "@/lib/ledger/receipts/load-notes";
import { saveOrder } from "@/lib/ledger/orders/edit-order";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { SITES } from "@/lib/ledger/storage/tables";
import { TRIGGERS } from "@/lib/store/triggers";
import { writeLedger } from "@/lib/store/writing";
import { setInvoiceVat } from "@/lib/ledger/invoices/typed-vat";
import { approvalDesk, QUINN } from "../../support/approval";
import { CLERK, importCsv, INVOICES_HEADER, ORDERS_HEADER, preparePosting } from "../../support/ledger";
import { loseReply, loseRequest, startProxy, transactionWith } from "../../support/proxy";
import { setToday } from "../../support/calendar";
import { connect, startStore } from "../../support/store";
import { codedSupplier, newSupplier, seen, vatOn } from "./books";

setToday("2026-03-31");
const { store, superuser, url } = await startStore();
const proxy = await startProxy(url);
const office = connect(proxy.url);
afterAll(async () => expect(await checkLedger(store)).toEqual([]));

const goingLive = transactionWith("dn_changes");
const reason = "A test";

/** Lets `meanwhile` commit after `change` has read all that it needs. */
async function overtaken(change, meanwhile) {
  const caught = proxy.hold(goingLive);
  const changing = change();
  const letGo = await caught;
  await meanwhile();
  letGo();
  return changing;
}

test("a return and a posting on one order both reach its balance", async () => {
  const supplier = await newSupplier(store);
  const correction = await seen(store, await supplier.post("N1", [[1, "10"]]));
  await overtaken(
    () =>
      recordReturn(office, CLERK, { ...correction, date: "2025-11-04", lines: [{ line: 1, quantity: "3" }] }),
    () => supplier.post("N2", [[1, "5"]]),
  );
  expect((await supplier.order()).lines[0].received).toBe("12");
});

test("a note that posts while its price is being mended does not keep the wrong one", async () => {
  const supplier = await newSupplier(store);
  const { id: orderId } = await supplier.order();
  await overtaken(
    () => repriceReceipts(office, CLERK, { orderId, orderLine: 1, unitPrice: "25", reason }),
    () => supplier.post("N1", [[1, "10"]]),
  );
  expect(await supplier.accrued()).toEqual(["N1 250.00"]);
});

test("an order's currency cannot change under a note that posts meanwhile", async () => {
  const supplier = await newSupplier(store);
  const order = await supplier.order();
  const saving = overtaken(
    () => saveOrder(office, CLERK, { ...order, currency: "EUR" }),
    () => supplier.post("N1", [[1, "10"]]),
  );
  await expect(saving).rejects.toThrow("currency cannot change");
});

test("a note that posts while its invoice loads does not leave the line on hold", async () => {
  const supplier = await newSupplier(store);
  let dealtWith;
  await overtaken(
    () =>
      importCsv(office, "invoices", `${INVOICES_HEADER}\n${supplier.name},I1,2025-11-28,N1,,SAND,,10,20,GBP`),
    async () => {
      await supplier.post("N1", [[1, "10"]]);
      dealtWith = (await store.all(TRIGGERS)).map(({ id }) => id);
    },
  );
  const left = (await store.all(TRIGGERS)).filter(({ id }) => !dealtWith.includes(id));
  await settleHolds(store, ...left.map(({ affects }) => affects));
  expect([await supplier.holds(), await supplier.accrued()]).toEqual([[], []]);
});

test("a delivery is not owed twice where it posts while it is imported as an opening receipt", async () => {
  const supplier = await newSupplier(store);
  const receipt = (number) =>
    `supplier,note_number,date,po_number,line,quantity\n${supplier.name},${number},2025-11-03,${supplier.po},1,10`;
  await overtaken(
    () => importCsv(office, "receipts", receipt("N1")),
    () => supplier.post("N1", [[1, "10"]]),
  );
  const posting = await preparePosting(store, {
    po: supplier.po,
    number: "N2",
    date: "2025-11-03",
    lines: [[1, "10"]],
  });
  await importCsv(store, "receipts", receipt("N2"));

  await expect(posting.commit()).rejects.toMatchObject({ code: "write_conflict" });
  expect([await supplier.accrued(), (await supplier.order()).lines[0].received]).toEqual([
    ["N1 200.00", "N2 200.00"],
    "20",
  ]);
});

test("a long import that is cut short leaves nothing, and one whose reply is lost is not doubled", async () => {
  const rows = Array.from({ length: 600 }, (_, at) => `LONG-${at},Long Ltd,S9,1,,Sand,1,t,1,GBP`);
  const load = () => importCsv(office, "orders", [ORDERS_HEADER, ...rows].join("\n"));
  const before = await loadMasterData(store);

  proxy.intercept(goingLive, loseRequest);
  await expect(load()).rejects.toMatchObject({ code: "outcome_unknown" });
  expect(await loadMasterData(connect(url))).toEqual(before);

  proxy.intercept(goingLive, loseReply);
  await expect(load()).rejects.toMatchObject({ code: "outcome_unknown" });
  expect(await load()).toMatchObject({ added: 0, unchanged: 600 });
  expect((await loadMasterData(store)).orders).toHaveLength(before.orders.length + 600);
});

test("a note that posts during a close is in its pack, and one that was checked before it is not in its month", async () => {
  const supplier = await newSupplier(store);
  const january = { date: "2025-01-20" };
  let checked;
  await overtaken(
    () => closeMonth(office, CLERK, { month: "2025-01" }, waitingNotes),
    async () => {
      await supplier.post("N1", [[1, "10"]], january);
      checked = await preparePosting(store, { po: supplier.po, number: "N2", lines: [[1, "1"]], ...january });
    },
  );
  await expect(checked.commit()).rejects.toMatchObject({ code: "write_conflict" });

  expect(await getNote(store, await supplier.post("N2", [[1, "1"]], january))).toMatchObject({
    ledgerDate: "2025-02-01",
    late: true,
  });
  expect((await viewMonth(store, "2025-01")).movement).toMatchObject([{ closing: "200.00" }]);
  await expect(closeMonth(store, CLERK, { month: "2025-01" }, waitingNotes)).rejects.toThrow(
    "closed already",
  );
  await expect(closeMonth(store, CLERK, { month: "2025-03" }, waitingNotes)).rejects.toThrow(
    "Close February 2025 first",
  );
});

test("a note that posts during a close is not accrued beside the invoice that was held for it", async () => {
  const supplier = await newSupplier(store);
  await supplier.bill("I1", ["N1,SAND,10,20"], { date: "2025-02-25" });
  const { movement } = await viewMonth(store, "2025-02");
  await overtaken(
    () => closeMonth(office, CLERK, { month: "2025-02" }, waitingNotes),
    () => supplier.post("N1", [[1, "10"]], { date: "2025-02-20" }),
  );
  expect(await viewMonth(store, "2025-02")).toMatchObject({
    closed: { by: "Clerk" },
    holds: [],
    movement: [{ invoiced: "-200.00", closing: movement[0].closing }],
  });
});

test("the rows that a crashed import had staged go with the next change, and no live row can go", async () => {
  const staged = () => superuser.collection("dn_site_revisions").getFullList({ filter: 'body ~ "Staged"' });
  const rows = Array.from({ length: 260 }, (_, at) => `X${at},Staged ${at}`);
  proxy.intercept(goingLive, loseRequest);
  await expect(importCsv(office, "sites", ["code,name", ...rows].join("\n"))).rejects.toThrow();
  expect((await staged()).length).toBeGreaterThan(200);

  await importCsv(store, "sites", "code,name\nY1,Live");
  expect(await staged()).toEqual([]);
  const live = await store.first(SITES.revisions, { sort: "-revision" });
  expect(live.body.name).toBe("Live");
  await expect(writeLedger(store, async (tx) => tx.delete(SITES.revisions, live.id))).rejects.toMatchObject({
    code: "write_refused",
  });
});

test("an invoice goes in one export, from two tabs and a command at once, and then stays as it went", async () => {
  const { supplierId, post, add } = await codedSupplier(store);
  await post("E1", [[1, "10"]], { date: "2026-03-02" });
  const invoiceId = await add("X1", ["E1,Sharp sand,10,210.00"], { ...vatOn(210), date: "2026-03-20" });
  await markInvoice(store, CLERK, { invoiceId, mark: "in_full" });
  const shown = { invoiceIds: [invoiceId], etag: (await previewExport(store, "sage")).etag };
  const stale = exportInvoices(store, CLERK, { program: "xero", shown });
  await expect(stale).rejects.toMatchObject({ code: "edit_conflict" });

  const tries = [{ shown }, { shown }, {}].map((input) =>
    exportInvoices(store, CLERK, { program: "sage", ...input }),
  );
  const made = (await Promise.allSettled(tries)).flatMap(({ value }) => value?.made ?? []);
  expect(made).toMatchObject([{ number: 1, invoices: [{ id: invoiceId, net: "210.00", tax: "42.00" }] }]);
  expect(await accrualRows(store, { supplierId })).toMatchObject([{ amount: "200.00", booked: "200.00" }]);
  await expect(withdrawInvoice(store, CLERK, { invoiceId, reason })).rejects.toMatchObject({
    code: "invoice_exported",
  });
});

test("an invoice goes to the accounts only as its approver saw it", async () => {
  const { post, add } = await codedSupplier(store);
  const { appoint, act, etagOf, sharesOf } = approvalDesk(store);
  await post("A1", [[1, "10"]], { date: "2026-03-02" });
  await appoint("S1", QUINN);
  const invoiceId = await add("Y1", ["A1,Sharp sand,10,200.00"], { ...vatOn(200), date: "2026-03-20" });
  const exported = async () => (await exportInvoices(store, CLERK, { program: "sage" })).made?.invoices;
  expect(await sharesOf(invoiceId)).toEqual(["S1 200.00 waits"]);
  expect(await exported()).toBeUndefined();

  const etag = await etagOf(invoiceId, "S1");
  await setInvoiceVat(store, CLERK, { invoiceId, dueDate: "2026-04-01" });
  await expect(act(QUINN, "approve", invoiceId, "S1", { etag })).rejects.toMatchObject({
    code: "edit_conflict",
  });
  await act(QUINN, "approve", invoiceId, "S1");
  await setInvoiceVat(store, CLERK, { invoiceId, dueDate: "2026-04-02" });
  expect(await sharesOf(invoiceId)).toEqual(["S1 200.00 waits"]);
  await act(QUINN, "approve", invoiceId, "S1");
  expect(await exported()).toMatchObject([{ id: invoiceId }]);
  await appoint("S1");
});
