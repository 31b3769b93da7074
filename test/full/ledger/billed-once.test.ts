/** Where charges, purchases with no order, credits, hire and exports meet, each cost counts once. */
import { afterEach, expect, test } from "vitest";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import { exportFile, exportInvoices, takeBackExport } from "@/lib/ledger/exports/export-invoices";
import { markInvoice } from "@/lib/ledger/exports/mark-invoices";
import { offHire, putOnHire } from "@/lib/ledger/hire/commands";
import { enterCredit } from "@/lib/ledger/invoices/enter-credit";
import { enterInvoice, withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import { acceptHold, dismissHold, settleHolds } from "@/lib/ledger/invoices/holds";
import { markOf } from "@/lib/ledger/invoices/in-accounts";
import { getInvoice } from "@/lib/ledger/invoices/load-invoices";
import { ownJobChecker, passCharges } from "@/lib/ledger/invoices/pass-charges";
import { loadJobs } from "@/lib/ledger/jobs/load-jobs";
import { mergeSuppliers, undoSupplierMerge } from "@/lib/ledger/master-data/merging/merge-suppliers";
import { noteIdentity } from "@/lib/ledger/model/identity";
import { closeMonth, viewMonth } from "@/lib/ledger/month-end/close-month";
import { accrualRows } from "@/lib/ledger/reports/accruals";
import { settleEstimates } from "@/lib/ledger/prices/update-estimates";
import { readFeed } from "@/lib/ledger/reports/feed";
import { hireRows } from "@/lib/ledger/reports/hire";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { codedSupplier, seen, vatOn } from "../../store/ledger/books";
import { readSageInvoices } from "../../support/accounts-programs";
import { setToday } from "../../support/calendar";
import { CLERK, importCsv, loadFirm, orderNumbered, ORDERS_HEADER } from "../../support/ledger";
import { startStore } from "../../support/store";

setToday("2026-01-20");
const { store } = await startStore();
const { sites } = await loadFirm(store, { sites: "code,department\nS1,1\nS2,2" });
afterEach(async () => expect(await checkLedger(store)).toEqual([]));

const reason = "A test";
const CREDIT = { type: "credit_note", date: "2025-12-05", creditedInvoice: "I1" };
const SPRAY = { description: "Marker spray", unit: "EA", kind: "unordered", unitPrice: "4.00" };
const spray = (quantity, net, more = {}) => ({
  ...{ description: "Marker spray", orderNumber: null, jobReference: "S1", quantity, net, ...more },
});

async function supplier() {
  const made = await codedSupplier(store);
  const { supplierId } = made;
  /** Posts a note, and does what a worker then does. */
  async function post(number, lines, more = {}) {
    const id = await made.post(number, lines, more);
    const order = more.hasOrder === false ? undefined : (await made.order()).id;
    await settleHolds(store, { identity: noteIdentity(supplierId, number), order });
    return id;
  }
  return {
    ...made,
    post,
    phoned: (number, quantity, more = {}) =>
      post(number, [{ ...SPRAY, printedQuantity: quantity, receivedQuantity: quantity }], {
        hasOrder: false,
        ...more,
      }),
    /** What it has cost each job. */
    async costs() {
      const totals = {};
      for (const each of (await loadJobs(store)).costs.filter((cost) => cost.supplierId === supplierId)) {
        const job = sites.find(({ id }) => id === each.siteId)?.code ?? "overheads";
        totals[job] = (totals[job] ?? 0) + each.cost / 100;
      }
      return totals;
    },
    async inJournal(asOf = "2025-11-30") {
      const rows = await accrualRows(store, { supplierId, asOf });
      return rows.reduce((total, { amount, booked }) => total + Number(amount) - Number(booked), 0);
    },
    /** Exports what is ready, with this invoice in full, and gives this supplier's rows. */
    async exported(invoiceId?) {
      if (invoiceId) await markInvoice(store, CLERK, { invoiceId, mark: "in_full" });
      const { number } = (await exportInvoices(store, CLERK, { program: "sage" })).made;
      const rows = readSageInvoices(await exportFile(store, number));
      return { number, rows: rows.filter((row) => row.supplier === made.po) };
    },
  };
}

const pass = (invoiceId, more = {}) =>
  passCharges(store, CLERK, { lines: [{ invoiceId, line: 1 }], job: sites[0].id, ...more });

test.each(["note", "invoice", "passed charge"])(
  "a line that quotes only its job clears that job's note with no order, with the %s first",
  async (first) => {
    const { phoned, add, holds, accrued, costs } = await supplier();
    if (first === "note") await phoned("N1", "12");
    const invoiceId = await add("I1", [spray("12", "50.00")]);
    if (first === "passed charge") await pass(invoiceId);
    if (first !== "note") await phoned("N1", "12");
    expect([await holds(), await accrued(), await costs()]).toEqual([[], [], { S1: 50 }]);
  },
);

test("a passed charge that quotes nothing clears its goods when they are posted on an order", async () => {
  const { post, add, accrued, costs } = await supplier();
  await pass(await add("I1", [spray("12", "50.00", { jobReference: null })]));
  await post("N1", [{ ...SPRAY, kind: "extra", printedQuantity: "12", receivedQuantity: "12" }]);
  expect([await accrued(), await costs()]).toEqual([[], { S1: 50 }]);
});

test("goods that an exported line bills on the wrong note count once, in dispute and once it is accepted", async () => {
  const { post, add, exported, inJournal, holds, accrued, costs } = await supplier();
  await post("N1", [[2, "10"]]);
  const invoiceId = await add("I1", ["N1,Cement,10,63.50", "N1,Sharp sand,10,210.00"], vatOn(273.5));
  await exported(invoiceId);
  await post("N2", [[1, "10"]]);
  expect([await holds(), await inJournal(), await costs()]).toEqual([["I1 not_received"], 0, { S1: 263.5 }]);
  await acceptHold(store, CLERK, { invoiceId, line: 2, reason });
  expect([await accrued(), await costs()]).toEqual([[], { S1: 273.5 }]);
});

test("a later invoice's price reaches the unpriced notes, through a reversal and a withdrawal", async () => {
  const { supplierId, post, add, accrued, costs } = await supplier();
  const unpriced = (number, quantity) =>
    post(number, [{ ...SPRAY, unitPrice: null, printedQuantity: quantity, receivedQuantity: quantity }], {
      hasOrder: false,
    });
  const noteIds = [await unpriced("N1", "12"), await unpriced("N2", "12"), await unpriced("N3", "6")];
  const invoiceId = await add("I1", [spray("12", "52.20", { noteNumber: "N1" })], { date: "2025-12-04" });
  expect([await accrued("2025-11-30"), await costs()]).toEqual([
    ["N1 52.20", "N2 52.20", "N3 26.10"],
    { S1: 130.5 },
  ]);
  expect(await accrualRows(store, { supplierId })).toMatchObject([{ estimate: true, unitPrice: "4.35" }, {}]);
  expect((await readFeed(store, { invoices: true, limit: 500 })).more).toBe(false);
  await reverseNote(store, CLERK, await seen(store, noteIds[2]));
  await unpriced("N4", "2");
  await settleEstimates(store, [supplierId]);
  expect(await accrued()).toEqual(["N2 52.20", "N4 8.70"]);
  expect(await checkLedger(store)).toEqual([]);
  await withdrawInvoice(store, CLERK, { invoiceId, reason });
  expect([await accrued("2025-11-30"), await costs()]).toEqual([
    ["N1 0.00", "N2 0.00", "N4 0.00"],
    { S1: 0 },
  ]);
});

test("a line that looks like an unbilled delivery passes as a charge only once confirmed, and by no rule", async () => {
  const { phoned, add, holds, accrued } = await supplier();
  await phoned("N1", "12");
  const elsewhere = [spray("12", "50.00", { jobReference: "S2" })];
  const invoiceId = await add("I1", elsewhere);
  const warning = await pass(invoiceId, { rule: {} }).catch((error) => error);
  expect(warning).toMatchObject({ code: "needs_confirming", message: expect.stringContaining("note N1") });
  await pass(invoiceId, { rule: {}, confirmed: warning.message });
  await add("I2", elsewhere);
  expect([await holds(), await accrued()]).toEqual([["I2 charge"], ["N1 48.00"]]);
});

test.each([
  ["held", ""],
  ["dismissed", ""],
  ["held", "N1"],
  ["dismissed", "N1"],
])(
  "goods that come for an exported, %s line that quotes note '%s' are not in the journal",
  async (status, note) => {
    const { post, add, exported, inJournal } = await supplier();
    const invoiceId = await add("I1", [`${note},Sharp sand,12,240.00`], vatOn(240));
    if (status === "dismissed") await dismissHold(store, CLERK, { invoiceId, line: 1, reason });
    const { number } = await exported(invoiceId);
    await post("N1", [[1, "10"]]);
    expect(await inJournal()).toBe(0);
    await takeBackExport(store, CLERK, { number, invoiceId, reason });
    expect(await inJournal()).toBe(200);
    await exported();
    await post("N2", [[1, "5"]]);
    expect(await inJournal()).toBe(note ? 100 : 60);
  },
);

test("the first of two notes that an exported total awaits is not in the journal", async () => {
  const { supplierId, post, exported, inJournal, holds } = await supplier();
  const heading = { supplierId, number: "I1", date: "2025-11-28", currency: "GBP", total: "310" };
  const invoiceId = await enterInvoice(store, CLERK, {
    ...heading,
    noteIds: [],
    awaitedNotes: ["N1", "N2"],
    ...vatOn(310),
  });
  const { number } = await exported(invoiceId);
  await post("N1", [[1, "10"]]);
  expect(await inJournal()).toBe(0);
  await enterCredit(store, CLERK, {
    invoiceId,
    number: "C1",
    date: "2025-11-29",
    lines: [{ line: 1, amount: "10" }],
  });
  await post("N2", [[1, "5"]]);
  await takeBackExport(store, CLERK, { number, invoiceId, reason });
  expect([await holds(), await inJournal()]).toEqual([[], 0]);
});

test("an accepted line that quotes only its order clears what has come, and the rest as it comes", async () => {
  const { post, add, accrued, costs } = await supplier();
  await post("N1", [[1, "10"]]);
  await acceptHold(store, CLERK, { invoiceId: await add("I1", [",Sharp sand,12,240.00"]), line: 1, reason });
  expect([await accrued(), await costs()]).toEqual([[], { S1: 240 }]);
  await post("N2", [[1, "5"]]);
  expect([await accrued(), await costs()]).toEqual([["N2 60.00"], { S1: 300 }]);
});

test("a credit note that names only its invoice puts it right, though it came first", async () => {
  const { post, add, holds, costs } = await supplier();
  await post("N1", [[1, "10"]]);
  await add("C1", [{ description: "Sharp sand", orderNumber: null, quantity: "10", net: "10.00" }], CREDIT);
  await add("I1", ["N1,Sharp sand,10,210.00"]);
  expect([await holds(), await costs()]).toEqual([[], { S1: 200 }]);
});

test.each(["keyed", "entered on its line"])(
  "a credit that is %s leaves the job of the charge that it cancels",
  async (how) => {
    const { add, exported } = await supplier();
    const carriage = { description: "Carriage", orderNumber: null, net: "25.00" };
    const invoiceId = await add("I1", [{ ...carriage, jobReference: "S2" }], vatOn(25));
    const onLine = { invoiceId, number: "C1", date: CREDIT.date, lines: [{ line: 1, amount: "25" }] };
    if (how === "keyed") await add("C1", [carriage], { ...CREDIT, ...vatOn(25) });
    else await enterCredit(store, CLERK, { ...onLine, ...vatOn(25) });
    expect((await exported()).rows).toMatchObject([
      { net: 2500, department: "2" },
      { net: -2500, tax: -500, department: "2" },
    ]);
  },
);

test("a credit under the reverse charge lowers a purchase with no order, in its job and in the export", async () => {
  const { phoned, add, exported, costs } = await supplier();
  const reverse = (net) => ({ vat: { bands: [{ rate: "20", net, tax: "0" }], isReverseCharge: true } });
  await phoned("N1", "12");
  await add("I1", [spray("12", "52.00")], reverse("52.00"));
  await add("C1", [spray("12", "6.00", { jobReference: null })], { ...CREDIT, ...reverse("6.00") });
  expect((await exported()).rows).toMatchObject([
    { net: 5200, taxCode: "T21", department: "1" },
    { net: -600, taxCode: "T21", department: "1" },
  ]);
  expect(await costs()).toEqual({ S1: 46 });
});

test("an off-hire or a reversal under an exported invoice puts nothing back in the journal", async () => {
  const { name, supplierId, post, add, exported, inJournal, holds, costs } = await supplier();
  await importCsv(
    store,
    "orders",
    `${ORDERS_HEADER},order_date\nH1,${name},S1,1,,Dumper,4,week,215,GBP,2025-01-02`,
  );
  const orderId = (await orderNumbered(store, "H1")).id;
  const noteId = await putOnHire(store, CLERK, {
    orderId,
    orderLine: 1,
    number: "OH1",
    from: "2025-11-17",
    items: "1",
    reason,
  });
  const sand = await post("N1", [[1, "10"]]);
  const dumper = {
    description: "Dumper",
    orderNumber: "H1",
    period: { from: "2025-11-17", to: "2025-11-28" },
  };
  await add("I1", [{ ...dumper, net: "430.00" }, "N1,Sharp sand,10,200.00"], vatOn(630));
  await exported();
  const [{ version }] = await hireRows(store, { supplierId });
  await offHire(store, CLERK, { noteId, version, reason, line: 1, day: "2025-11-25", items: "1" });
  await reverseNote(store, CLERK, await seen(store, sand));
  expect([await holds(), await inJournal()]).toEqual([["I1 quantity", "I1 not_received"], 0]);
  await post("N1", [[1, "10"]], { by: CLERK });
  await add("C1", [{ description: "Dumper", orderNumber: null, net: "129.00" }], {
    ...CREDIT,
    ...vatOn(129),
  });
  expect((await exported()).rows).toMatchObject([{ net: -12_900, department: "1" }]);
  expect([await holds(), await inJournal(), await inJournal("2025-12-31"), await costs()]).toEqual([
    [],
    0,
    0,
    { S1: 501 },
  ]);
});

test("a merge of suppliers leaves a cost on its order's job, and a new rule replaces the merged supplier's", async () => {
  const [merged, kept] = [await supplier(), await supplier()];
  const carriage = (net) => [`,Carriage,,${net}`];
  await acceptHold(store, CLERK, {
    invoiceId: await merged.add("I1", ["N1,Sharp sand,10,200.00"]),
    line: 1,
    reason,
  });
  await pass(await merged.add("I2", carriage("30.00")), { rule: {} });
  const merge = { id: merged.supplierId, intoId: kept.supplierId };
  await mergeSuppliers(store, CLERK, merge);
  expect(await kept.costs()).toEqual({ S1: 230 });
  await pass(await kept.add("I3", carriage("40.00")), { rule: { upTo: "10" } });
  await kept.add("I4", carriage("20.00"));
  expect(await kept.holds()).toEqual(["I4 charge"]);
  await undoSupplierMerge(store, CLERK, merge);
  expect(await merged.costs()).toEqual({ S1: 230 });
});

test("a charge has a job of its own only where it has a note or an order", async () => {
  const { post, add } = await supplier();
  await post("N1", [[1, "10"]]);
  const ids = [
    await add("I1", ["N1,Waiting time,,30.00"]),
    await add("I2", [{ description: "Yard rent", net: "90.00", orderNumber: null }]),
  ];
  const hasOwnJob = await ownJobChecker(store, ids);
  expect(ids.map((invoiceId) => hasOwnJob({ invoiceId, line: 1 }))).toEqual([true, false]);
});

test("an invoice that a file lists after its document was entered is not exported unasked", async () => {
  const { post, add, bill } = await supplier();
  await post("N1", [[1, "10"]]);
  const invoiceId = await add("I1", ["N1,Sharp sand,10,200.00"], vatOn(200));
  const markAfterImport = async () => markOf(await getInvoice(store, await bill("I1", ["N1,SAND,10,20"])));
  expect(await markAfterImport()).toBe("unknown");
  await markInvoice(store, CLERK, { invoiceId, mark: "to_export" });
  expect(await markAfterImport()).toBe("to_export");
});

test("an invoice is posted after the last closed month that accrued it, though another has closed since", async () => {
  const { post, add, exported } = await supplier();
  await post("N1", [[1, "10"]]);
  await add("I1", ["N1,Sharp sand,10,210.00"], vatOn(210));
  await closeMonth(store, CLERK, { month: "2025-11" }, async () => []);
  await add("C1", ["N1,Sharp sand,10,10.00"], { ...CREDIT, ...vatOn(10) });
  await closeMonth(store, CLERK, { month: "2025-12" }, async () => []);
  expect((await exported()).rows).toMatchObject([{ date: "2025-12-01" }, { date: "2025-12-05" }]);
});

test("a price that is learnt after a close counts from the first open day, as received", async () => {
  const { post, add, accrued } = await supplier();
  const line = { ...SPRAY, unitPrice: null, printedQuantity: "6", receivedQuantity: "6" };
  for (const number of ["N1", "N2"]) await post(number, [line], { hasOrder: false, date: "2025-12-10" });
  await add("I1", [spray("6", "26.10", { noteNumber: "N1" })], { date: "2026-01-08" });
  expect([await accrued("2025-12-31"), await accrued()]).toEqual([[], ["N2 26.10"]]);
  const [{ received, corrected }] = (await viewMonth(store, "2026-01")).movement;
  expect([received, corrected]).toEqual(["52.20", "0.00"]);
});
