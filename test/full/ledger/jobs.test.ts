/** Job cost against a real store: a month that is worked by hand, and random months. */
import Big from "big.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isGoodsinError } from "@/lib/errors";
import { clearReceipts, reinstateReceipts } from "@/lib/ledger/corrections/clear-receipts";
import { recordReturn } from "@/lib/ledger/corrections/quantities";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import { repriceReceipts } from "@/lib/ledger/corrections/value-lines";
import { exportFile, exportInvoices } from "@/lib/ledger/exports/export-invoices";
import { listRecodings } from "@/lib/ledger/exports/recoding";
import { offHire, putOnHire } from "@/lib/ledger/hire/commands";
import { withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import { acceptHold, settleHolds } from "@/lib/ledger/invoices/holds";
import { INVOICES } from "@/lib/ledger/invoices/invoice-table";
import { passCharges } from "@/lib/ledger/invoices/pass-charges";
import { saveBudget } from "@/lib/ledger/jobs/budgets";
import { describeCosts, sumByLine } from "@/lib/ledger/jobs/cost-lines";
import { jobRows } from "@/lib/ledger/jobs/job-totals";
import { loadJobs } from "@/lib/ledger/jobs/load-jobs";
import { moveNote } from "@/lib/ledger/jobs/move-note";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { mergeSites, undoSiteMerge } from "@/lib/ledger/master-data/merging/merge-sites";
import { lastDayOf, today } from "@/lib/ledger/model/days";
import { closeMonth, viewMonth } from "@/lib/ledger/month-end/close-month";
import { getNote } from "@/lib/ledger/receipts/load-notes";
import { accrualRows } from "@/lib/ledger/reports/accruals";
import { readFeed } from "@/lib/ledger/reports/feed";
import { hireRows } from "@/lib/ledger/reports/hire";
import { exceptionRows } from "@/lib/ledger/reports/invoices";
import { receiptRows } from "@/lib/ledger/reports/receipts";
import { partyNames } from "@/lib/ledger/reports/scan";
import { changeLedger } from "@/lib/ledger/storage/change";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { newSupplier, seen, vatOn } from "../../store/ledger/books";
import { CLERK, importCsv, orderNumbered, ORDERS_HEADER, postNote } from "../../support/ledger";
import { startStore } from "../../support/store";

const reason = "A test";
const close = (store, month) => closeMonth(store, CLERK, { month }, async () => []);
const inWords = ({ budget, committed, cost, invoiced, remaining }) =>
  [budget, committed, cost, invoiced, remaining].map((amount) => amount ?? "-").join(" ");

/** S1 has sand as MAT, uncoded cement and a dumper. S2 has an order in euros. */
async function startFirm() {
  const { store, stop } = await startStore();
  const supplier = await newSupplier(store);
  const { name, po } = supplier;
  const orders = `${ORDERS_HEADER},order_date,Cost Code
    ${po},${name},S1,1,SAND,Sharp sand,500,t,20.00,GBP,2019-12-02,mat
    ${po},${name},S1,2,CEM,Cement,500,bag,6.35,GBP,2019-12-02,
    ${po},${name},S1,3,TIE,Wall tie,,each,0.425,GBP,2019-12-02,
    H1,Plant Hire,S1,1,,Dumper,4,week,215,GBP,2025-01-02,PLANT
    E1,Rhein,S2,1,,Steel mesh,10,each,50,EUR,2025-12-01,`;
  await importCsv(store, "orders", orders);
  const [s1, s2] = (await loadMasterData(store)).sites.map(({ id }) => id);
  const hireOrder = await orderNumbered(store, "H1");
  const hire = (number, from) =>
    putOnHire(store, CLERK, { orderId: hireOrder.id, orderLine: 1, number, from, items: "1", reason });
  const move = async (noteId, to) => moveNote(store, CLERK, { ...(await seen(store, noteId)), ...to });
  return { store, stop, supplier, orders, s1, s2, hire, move };
}

test("a job's month, worked by hand", async () => {
  const { store, supplier, orders, s1, s2, hire, move } = await startFirm();
  const jobs = async (query?) =>
    (await jobRows(store, query)).map((row) => `${row.site} ${row.currency} ${inWords(row)}`);
  const codes = async (siteId) =>
    (await jobRows(store, { siteId })).at(-1).costCodes.map((row) => `${row.costCode} ${inWords(row)}`);
  expect(await importCsv(store, "orders", orders)).toMatchObject({ unchanged: 3, updated: 0 });

  const budgets = `Job,Cost Code,Description,Budget\nS1,MAT,Materials,"12,000.00"\nS1,plant,Plant,£1000\nS2,MAT,,500`;
  expect(await importCsv(store, "budgets", budgets)).toMatchObject({ added: 3 });
  expect(await importCsv(store, "budgets", budgets)).toMatchObject({ added: 0, unchanged: 3 });
  await expect(importCsv(store, "budgets", `${budgets}\nS1,mat,,1\nS9,MAT,,1\nS2,X,,-1`)).rejects.toThrow(
    /Row 5.*Row 2 has this job.*Row 6.*not a site on file.*Row 7.*below zero/s,
  );
  await expect(
    saveBudget(store, CLERK, { siteId: s1, seen: { lines: [] }, lines: [] }),
  ).rejects.toMatchObject({
    code: "edit_conflict",
  });

  // 10 t at 20.00 and 10 bags at 6.35. The sand is billed at 21.00, with carriage. The dumper is out for 7 days.
  const noteId = await supplier.post("A1", [
    [1, "10"],
    [2, "10"],
  ]);
  const invoiceId = await supplier.add("I1", ["A1,Sharp sand,10,210.00", ",Carriage,,25.00"], vatOn(235));
  await acceptHold(store, CLERK, { invoiceId, line: 1, reason });
  await passCharges(store, CLERK, { lines: [{ invoiceId, line: 2 }], job: s1, costCode: "HAUL" });
  const dumper = await hire("OH1", "2025-11-17");
  const [{ version }] = await hireRows(store);
  await offHire(store, CLERK, { noteId: dumper, version, reason, line: 1, day: "2025-11-25", items: "1" });
  expect((await codes(s1)).at(-1)).toBe("null 0.00 3111.50 63.50 0.00 -");
  await importCsv(
    store,
    "suppliers",
    `name,account_ref,account,terms,cost_code\n${supplier.name},SUP,5000,30 days,GEN`,
  );
  expect(await codes(s1)).toEqual([
    "GEN 0.00 3111.50 63.50 0.00 -3175.00",
    "HAUL 0.00 0.00 25.00 25.00 -25.00",
    "MAT 12000.00 9800.00 210.00 210.00 1990.00",
    "PLANT 1000.00 0.00 301.00 0.00 699.00",
  ]);
  const job = await loadJobs(store, { siteId: s1 });
  expect(
    (await describeCosts(job, sumByLine(job.costs))).map((row) => `${row.kind} ${row.number} ${row.cost}`),
  ).toEqual([
    "variance I1 10.00",
    "charge I1 25.00",
    "hire OH1 301.00",
    "ticket A1 200.00",
    "ticket A1 63.50",
  ]);
  // On the 18th the dumper has run for 2 days of its 4 weeks.
  expect((await jobs({ asOf: "2025-11-18" }))[0]).toBe("S1 GBP 13000.00 13685.50 349.50 0.00 -1035.00");

  await exportInvoices(store, CLERK, { program: "sage" });
  expect(Buffer.from((await exportFile(store, 1)).bytes).toString()).toMatch(
    /210\.00.*,S1,MAT\r\n.*25\.00.*,S1,HAUL/,
  );
  const november = ["S1 GBP 13000.00 12911.50 599.50 235.00 -511.00", "S2 GBP 500.00 0.00 0.00 0.00 500.00"];
  await close(store, "2025-11");
  expect(await jobs({ asOf: "2025-11-30" })).toEqual(november);

  // The sand moves, with its invoice and its variance.
  const { cursor } = await readFeed(store);
  const stale = await seen(store, noteId);
  await move(noteId, { line: 1, job: s2 });
  await expect(moveNote(store, CLERK, { ...stale, job: s2 })).rejects.toMatchObject({ code: "note_changed" });
  await expect(move(noteId, { line: 1, job: s2 })).rejects.toThrow("This would change nothing.");
  expect(await codes(s2)).toEqual(["MAT 500.00 0.00 210.00 210.00 290.00"]);
  expect((await jobs())[0]).toBe("S1 GBP 13000.00 12911.50 389.50 25.00 -301.00");
  const transfer = [
    { site: "S1", amount: "-200.00" },
    { site: "S2", amount: "200.00" },
  ];
  expect(await receiptRows(store, { from: "2025-12-01" })).toMatchObject(transfer);
  expect((await readFeed(store, { cursor })).events).toMatchObject([{ kind: "correction", lines: transfer }]);
  expect((await listRecodings(store)).map(({ moves }) => moves)).toEqual([
    "Credit 5000, S1, MAT with GBP 210.00. Debit 5000, S2, MAT with GBP 210.00.",
  ]);

  const apart = await jobs();
  await mergeSites(store, CLERK, { id: s2, intoId: s1 });
  expect(await importCsv(store, "budgets", budgets)).toMatchObject({ unchanged: 3 });
  expect(await jobs()).toEqual([
    "S1 EUR 0.00 500.00 0.00 0.00 -",
    "S1 GBP 13500.00 12911.50 599.50 235.00 -11.00",
  ]);
  await undoSiteMerge(store, CLERK, { id: s2 });
  expect(await jobs()).toEqual(apart);

  await move(noteId, { job: "overhead", costCode: "YARD" });
  expect(await codes("overhead")).toEqual(["YARD 0.00 0.00 273.50 210.00 -"]);
  await move(noteId, { job: s1 });
  expect((await jobs())[0]).toBe(november[0]);
  expect(await listRecodings(store)).toEqual([]);
  await saveBudget(store, CLERK, { siteId: s1, lines: [] });
  expect(await jobs({ asOf: "2025-11-30" })).toEqual(november);
  expect(await checkLedger(store)).toEqual([]);

  // Without what the match kept of its variance and its charge, an invoice is as format 11 stored it.
  const rewrite = (extraCosts) =>
    changeLedger(store, CLERK, async (change) => {
      change.put(INVOICES, { ...(await store.find(INVOICES, invoiceId)).body, extraCosts });
      change.record({ kind: "test", summary: reason });
    });
  await rewrite(undefined);
  expect(await jobRows(store, { siteId: s1 })).toMatchObject([{ cost: "599.50" }]);
  await rewrite([
    {
      line: 1,
      day: "2025-11-28",
      amount: "10.00",
      siteId: s1,
      costCode: null,
      orderId: null,
      orderLine: null,
    },
  ]);
  expect(await checkLedger(store)).toEqual([
    "What is invoiced on jobs and overheads is GBP 25.00 from the invoice lines that have passed.",
  ]);
});

test("what a hire has still to run to follows it to another job and cost code", async () => {
  const { store, s1, s2, move } = await startFirm();
  await importCsv(store, "orders", `${ORDERS_HEADER}\nH2,Plant Hire,S1,1,,Roller,1000,,100,GBP`);
  const orderId = (await orderNumbered(store, "H2")).id;
  const hire = (number, items) =>
    putOnHire(store, CLERK, { orderId, orderLine: 1, number, from: today(), items, per: "week", reason });
  async function committed(query) {
    const job = await loadJobs(store, query);
    const own = job.commitments.filter((each) => each.orderId === orderId);
    const spent = job.costs.filter((each) => each.orderId === orderId);
    const total = [...own.map((each) => each.committed), ...spent.map((each) => each.cost)];
    return {
      places: own.map((each) => [each.siteId, each.costCode]),
      pounds: total.reduce((a, b) => a + b, 0) / 100,
    };
  }
  const first = await hire("OH1", "3");
  await move(first, { job: s2, costCode: "ROLL" });
  const moved = { places: [[s2, "ROLL"]], pounds: 100_000 };
  for (const query of [{}, { siteId: s2 }, { asOf: today() }]) expect(await committed(query)).toEqual(moved);
  expect(await committed({ siteId: s1 })).toEqual({ places: [], pounds: 0 });

  await hire("OH2", "1");
  expect(await committed({ siteId: s1 })).toEqual({ places: [[s1, null]], pounds: 25_000 });
  expect(await committed({ siteId: s2 })).toEqual({ ...moved, pounds: 75_000 });
});

test("a purchase with no order is an estimate until its invoice prices it", async () => {
  const { store, supplier, s1 } = await startFirm();
  const line = {
    kind: "unordered",
    description: "Yard brush",
    printedQuantity: "2",
    receivedQuantity: "2",
    unitPrice: "10.00",
  };
  await supplier.post("A1", [line]);
  const figures = async () => (await jobRows(store, { siteId: s1 }))[0];
  expect(await figures()).toMatchObject({ cost: "20.00", estimated: "20.00", invoiced: "0.00" });
  const invoiceId = await supplier.add("I1", ["A1,Yard brush,2,21.00"]);
  expect(await figures()).toMatchObject({ cost: "21.00", estimated: "0.00", invoiced: "21.00" });
  await withdrawInvoice(store, CLERK, { invoiceId, reason });
  expect(await figures()).toMatchObject({ cost: "20.00", estimated: "20.00", invoiced: "0.00" });
});

test("a refunded deposit comes off its job once, and other credited goods are listed until they go back", async () => {
  const { store, supplier, s1 } = await startFirm();
  const pallets = { description: "Pallet deposit", printedQuantity: "2", receivedQuantity: "2" };
  const noteId = await supplier.post("A1", [[1, "10"], { ...pallets, kind: "extra", unitPrice: "18.00" }]);
  const rows = (sign) => [`A1,SAND,${sign}10,20.00`, `A1,Pallet deposit,${sign}2,18.00`];
  const giveBack = async (line, quantity, date) =>
    recordReturn(store, CLERK, { ...(await seen(store, noteId)), date, lines: [{ line, quantity }] });
  const books = async (asOf) => [
    (await jobRows(store, { siteId: s1, asOf }))[0].cost,
    await supplier.accrued(asOf),
  ];
  const listed = async () => (await viewMonth(store, "2025-11")).accruedAgain;
  await supplier.bill("I1", rows(""));
  await supplier.bill("C1", rows("-"), { date: "2025-11-29" });
  expect(await books()).toEqual(["200.00", ["A1 200.00"]]);
  expect(await listed()).toMatchObject([{ quantity: "10", amount: "200.00", creditNote: { number: "C1" } }]);
  await giveBack(1, "10", "2025-11-29");
  expect([await books(), await listed()]).toEqual([["0.00", []], []]);

  await close(store, "2025-11");
  await giveBack(2, "2", "2025-12-02");
  for (const asOf of ["2025-11-30", "2025-12-31"]) expect(await books(asOf)).toEqual(["0.00", []]);
  expect(await checkLedger(store)).toEqual([]);
});

test("a job counts and lists its unpriced lines, until they are priced", async () => {
  const { store, supplier, s1 } = await startFirm();
  const line = { description: "Yard brush", printedQuantity: "2", receivedQuantity: "2", unitPrice: null };
  await supplier.post("A1", [{ ...line, kind: "unordered" }], { hasOrder: false });
  await supplier.post("A2", [
    [1, "1"],
    { ...line, description: "Pallet", kind: "unmatched", receivedQuantity: "0" },
  ]);
  for (const asOf of [undefined, "2025-11-30"]) {
    expect(await jobRows(store, { siteId: s1, asOf })).toMatchObject([{ cost: "20.00", unpricedLines: 2 }]);
    const job = await loadJobs(store, { siteId: s1, asOf });
    const unpriced = (await describeCosts(job, sumByLine(job.costs))).filter((row) => row.isUnpriced);
    expect(unpriced.map((row) => row.description).sort()).toEqual(["Pallet", "Yard brush"]);
  }
  await supplier.add("I1", ["A1,Yard brush,2,21.00"]);
  expect(await jobRows(store, { siteId: s1 })).toMatchObject([{ cost: "41.00", unpricedLines: 1 }]);
});

/** Totals by job and currency, without those that come to nothing. */
function totals(rows, amountOf) {
  const sums = {};
  for (const row of rows)
    sums[`${row.site} ${row.currency}`] = new Big(amountOf(row)).plus(
      sums[`${row.site} ${row.currency}`] ?? 0,
    );
  return Object.fromEntries(
    Object.entries(sums).flatMap(([key, sum]) => (sum.eq(0) ? [] : [[key, sum.toFixed(2)]])),
  );
}

/** Each invoice line here bills one line of one note, so all of its amount belongs where that line is. */
async function passedLines(store) {
  const { site } = partyNames(await loadMasterData(store));
  const rows = [];
  for (const {
    body: { lines, currency, withdrawn },
  } of await store.all(INVOICES))
    for (const { status, coding, noteIds, amount } of withdrawn ? [] : lines) {
      if (status !== "cleared" && status !== "accepted") continue;
      const { siteId } =
        coding ?? (noteIds[0] ? (await getNote(store, noteIds[0])).lines[0] : { siteId: undefined });
      rows.push({ site: siteId === undefined ? "S1" : site(siteId), currency, amount });
    }
  return rows;
}

const KINDS =
  "post post post euros hire bill bill bill bill charge giveBack reverse writeOff reinstate reprice withdraw move move move merge close".split(
    " ",
  );

test(
  "after any events, the jobs add up to the ledger, and closed months stand",
  { timeout: 600_000 },
  async () => {
    const kinds = fc.shuffledSubarray([...KINDS, ...KINDS], { minLength: 2 * KINDS.length });
    const figures = fc.infiniteStream(fc.tuple(fc.nat(59), fc.integer({ min: 100, max: 900 })));
    const done = new Set();
    const property = fc.asyncProperty(fc.noBias(kinds), fc.noBias(figures), async (events, drawn) => {
      const { store, stop, supplier, s1, s2, hire, move } = await startFirm();
      const [ties, others, invoices, closed] = [[], [], [], new Map()];
      let [serial, month] = [100, 1];
      const day = (of) => `2025-${String(month).padStart(2, "0")}-${of}`;
      const among = (all, pick) => all[pick % all.length];
      const onNote =
        (act, notes = () => ties) =>
        (pick, quantity) =>
          notes()[0] && act(among(notes(), pick), pick, quantity);
      const actions = {
        async post(_, quantity) {
          const number = `N${++serial}`;
          ties.push({
            number,
            id: await supplier.post(
              number,
              [
                [3, (quantity * 3).toFixed(2)],
                [2, "1"],
              ],
              { date: day("05") },
            ),
          });
          await settleHolds(store, {});
        },
        euros: async () =>
          others.push({
            id: await postNote(store, {
              po: "E1",
              number: `E${++serial}`,
              date: day("06"),
              lines: [[1, "1"]],
            }),
          }),
        hire: async () => others.push({ id: await hire(`H${++serial}`, day("12")) }),
        bill: onNote(async ({ number }, pick, quantity) => {
          const line = `${number},TIE,${pick % 7 ? quantity : -quantity},${pick % 3 ? "0.425" : "0.60"}`;
          invoices.push(await supplier.bill(`I${++serial}`, [line], { date: day("20") }));
          for (const held of await exceptionRows(store))
            if (held.invoiceId === invoices.at(-1)) await acceptHold(store, CLERK, { ...held, reason });
        }),
        async charge(pick, quantity) {
          const invoiceId = await supplier.add(`C${++serial}`, [`,Carriage,,${quantity}`], {
            date: day("21"),
          });
          invoices.push(invoiceId);
          await passCharges(store, CLERK, {
            lines: [{ invoiceId, line: 1 }],
            job: among([s1, s2, "overhead"], pick),
          });
        },
        giveBack: onNote(async ({ id }) =>
          recordReturn(store, CLERK, {
            ...(await seen(store, id)),
            date: day("25"),
            lines: [{ line: 1, quantity: "1.11" }],
          }),
        ),
        reverse: onNote(async ({ id }) => reverseNote(store, CLERK, await seen(store, id))),
        writeOff: onNote(({ id }) =>
          clearReceipts(store, CLERK, { as: "written_off", noteIds: [id], date: day("10"), reason }),
        ),
        reinstate: onNote(({ id }) => reinstateReceipts(store, CLERK, { noteIds: [id], reason })),
        reprice: async (pick) =>
          repriceReceipts(store, CLERK, {
            orderId: (await supplier.order()).id,
            orderLine: 3,
            unitPrice: among(["0.425", "0.555"], pick),
            reason,
          }),
        withdraw: (pick) =>
          invoices[0] && withdrawInvoice(store, CLERK, { invoiceId: among(invoices, pick), reason }),
        move: onNote(
          ({ id }, pick) =>
            move(id, {
              job: among([s1, s2, "overhead"], pick >> 2),
              line: pick % 2 || null,
              costCode: pick % 5 ? null : "X",
            }),
          () => [...ties, ...others],
        ),
        merge: async () =>
          (await loadMasterData(store)).mergedSites[0]
            ? undoSiteMerge(store, CLERK, { id: s2 })
            : mergeSites(store, CLERK, { id: s2, intoId: s1 }),
        async close() {
          const name = day("01").slice(0, 7);
          await close(store, name);
          closed.set(lastDayOf(name), await jobRows(store, { asOf: lastDayOf(name) }));
          month++;
        },
      };

      for (const [at, kind] of ["post", "bill", "post", ...events].entries()) {
        const [pick, hundredths] = drawn.next().value;
        try {
          await actions[kind](pick, hundredths / 100);
          done.add(kind);
        } catch (error) {
          if (!isGoodsinError(error) || error.status >= 500) throw error;
        }
        if (at % 5 < 4) continue;
        const jobs = await jobRows(store);
        expect(totals(jobs, (job) => new Big(job.cost).minus(job.invoiced))).toEqual(
          totals(await accrualRows(store), (row) => row.amount),
        );
        expect(totals(jobs, (job) => job.invoiced)).toEqual(
          totals(await passedLines(store), (row) => row.amount),
        );
      }
      const jobs = await jobRows(store);
      expect(await jobRows(store, { asOf: today() })).toEqual(jobs);
      for (const siteId of new Set(jobs.map((job) => job.siteId)))
        expect(await jobRows(store, { siteId: siteId ?? "overhead" })).toEqual(
          jobs.filter((job) => job.siteId === siteId),
        );
      for (const [asOf, rows] of closed) expect(await jobRows(store, { asOf })).toEqual(rows);
      expect(await checkLedger(store)).toEqual([]);
      await stop();
    });
    await fc.assert(property, {
      seed: 18,
      numRuns: Number(process.env.LEDGER_RUNS ?? 2),
      endOnFailure: true,
    });
    expect([...done].sort()).toEqual([...new Set(KINDS)].sort());
  },
);
