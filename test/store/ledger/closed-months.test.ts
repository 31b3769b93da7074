/** A closed month is a record. LEDGER_RUNS tries more series of later actions. */
import fc from "fast-check";
import readWorkbook from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { isGoodsinError } from "@/lib/errors";
import { clearReceipts, reinstateReceipts } from "@/lib/ledger/corrections/clear-receipts";
import { correctQuantities, recordReturn } from "@/lib/ledger/corrections/quantities";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import { repriceReceipts, valueNoteLine } from "@/lib/ledger/corrections/value-lines";
import { withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import { acceptHold, dismissHold, markBooked, settleHolds } from "@/lib/ledger/invoices/holds";
import { listInvoices } from "@/lib/ledger/invoices/load-invoices";
import { saveSettings, saveSite, saveSupplier } from "@/lib/ledger/master-data/edit";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { mergeSites, undoSiteMerge } from "@/lib/ledger/master-data/merging/merge-sites";
import { mergeSuppliers, undoSupplierMerge } from "@/lib/ledger/master-data/merging/merge-suppliers";
import { lastDayOf } from "@/lib/ledger/model/days";
import { closeMonth, viewMonth } from "@/lib/ledger/month-end/close-month";
import { exportJournal } from "@/lib/ledger/month-end/journal-files";
import { exportPack } from "@/lib/ledger/month-end/pack";
import { saveRates } from "@/lib/ledger/month-end/rates";
import { amendOrder } from "@/lib/ledger/orders/amend-order";
import { loadOrder } from "@/lib/ledger/orders/load-orders";
import { getNote, listNotes } from "@/lib/ledger/receipts/load-notes";
import { exceptionRows } from "@/lib/ledger/reports/invoices";
import { putOnHire } from "@/lib/ledger/hire/commands";
import { saveBudget } from "@/lib/ledger/jobs/budgets";
import { moveNote } from "@/lib/ledger/jobs/move-note";
import { REPORT_NAMES, runReport } from "@/lib/ledger/reports/reports";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { setToday } from "../../support/calendar";
import {
  CLERK,
  importCsv,
  INVOICES_HEADER,
  loadFirm,
  orderNumbered,
  ORDERS_HEADER,
  postNote,
} from "../../support/ledger";
import { startStore } from "../../support/store";
import { seen } from "./books";

setToday("2025-12-20");

const RUNS = Number(process.env.LEDGER_RUNS ?? 1);
const reason = "A test";
const noneWaiting = async () => [];
const WAITING_TIME = { description: "Waiting time", printedQuantity: "1" };

/** Each month's notes and invoices, on a store of its own. */
async function startFirm() {
  const { store, stop } = await startStore();
  await loadFirm(store, {
    orders: `${ORDERS_HEADER}
      P1,Harlow,S1,1,SAND,Sand,,t,20.00,GBP
      P2,Harlow Aggregates,S2,1,SAND,Sand,,t,20.00,GBP
      P3,Rhein,S1,1,SAND,Sand,,t,20.00,EUR
      P4,Rhein,S3,1,SAND,Sand,,t,20.00,EUR`,
  });
  const bill = (supplier, number, date, note, quantity, price, currency = "GBP") =>
    importCsv(
      store,
      "invoices",
      `${INVOICES_HEADER}\n${[supplier, number, date, note, "", "SAND", "", quantity, price, currency]}`,
    );
  const post = (po, number, date, ...lines) => postNote(store, { po, number, date, lines, by: CLERK });
  const journal = async (month, layout = "xero") =>
    Buffer.from((await exportJournal(store, month, layout)).bytes).toString();
  async function pack(month) {
    const sheets = await readWorkbook(Buffer.from((await exportPack(store, month)).bytes));
    return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data.slice(1)]));
  }
  const site = async (code) => (await loadMasterData(store)).sites.find((each) => each.code === code);
  return { store, stop, bill, post, journal, pack, site };
}

const { store, bill, post, journal, pack, site } = await startFirm();

describe("one November, step by step", () => {
  test("a December credit leaves a booked amount out of November's journal", async () => {
    await saveSettings(store, CLERK, { costAccount: "5000" });
    const noteId = await post("P1", "N1", "2025-11-03", [1, "27.4"]);
    await post("P1", "N2", "2025-11-04", [1, "5"]);
    await bill("Harlow", "I1", "2025-11-28", "N1", 30, "20.00");
    const [held] = await exceptionRows(store);
    await markBooked(store, CLERK, { invoiceId: held.invoiceId, line: 1, booked: true });
    const november = async () => {
      const { movement, charges } = await viewMonth(store, "2025-11");
      return [movement[0].closing - movement[0].booked, charges.map(({ amount }) => amount)];
    };
    expect(await november()).toEqual([100, ["100.00"]]);

    await bill("Harlow", "C1", "2025-12-05", "N1", -2.6, "20.00");
    expect(await exceptionRows(store)).toEqual([]);
    expect(await november()).toEqual([100, ["100.00"]]);

    // Nor does the credit's withdrawal put it back, or a December return.
    await withdrawInvoice(store, CLERK, {
      invoiceId: (await listInvoices(store, { search: "C1" }))[0].id,
      reason,
    });
    await recordReturn(store, CLERK, {
      ...(await seen(store, noteId)),
      date: "2025-12-06",
      lines: [{ line: 1, quantity: "2" }],
    });
    expect(await november()).toEqual([100, ["100.00"]]);
    await bill("Harlow", "C2", "2025-12-07", "N1", -4.6, "20.00");
    expect([await exceptionRows(store), await november()]).toEqual([[], [100, ["100.00"]]]);
    expect((await viewMonth(store, "2025-12")).movement).toMatchObject([
      { closing: "100.00", booked: "0.00" },
    ]);
  });

  test("a journal that lacked a code at the close is final as soon as it can be made", async () => {
    await post("P3", "E1", "2025-11-10", [1, "0.333"]);
    await post("P4", "E2", "2025-11-11", [1, "0.333"]);
    const estimates = [{ description: "On site", amount: "0.30", currency: "USD" }];
    await saveRates(store, CLERK, { month: "2025-11", rates: { USD: "0.75", CHF: "0.9" } });
    await closeMonth(store, CLERK, { month: "2025-11", estimates }, noneWaiting);
    expect((await exportPack(store, "2025-11")).name).toBe("month-end-2025-11-incomplete.xlsx");
    expect((await pack("2025-11")).Journal).toEqual([
      ["EUR has no exchange rate for November 2025."],
      ["The firm has no accrual account."],
    ]);

    await saveSettings(store, CLERK, { accrualAccount: "2109" });
    await saveRates(store, CLERK, { month: "2025-11", rates: { EUR: "0.8725" } });
    const made = await journal("2025-11");
    await saveSite(store, CLERK, { ...(await site("S2")), department: "2" });
    await saveSettings(store, CLERK, { accrualAccount: "2200", xeroTaxRate: "Exempt" });
    await expect(journal("2025-11")).resolves.toBe(made);
    expect(made).toContain("Goods received not invoiced,2109,No VAT,-111.85");
    await expect(journal("2025-12")).rejects.toThrow("Site S1 has no department");
    await expect(saveRates(store, CLERK, { month: "2025-11", rates: { SEK: "0.08" } })).rejects.toThrow(
      "accrued nothing in SEK",
    );
  });

  test("the auditor's pack has the journal, every rate, and a total that ties to the journal", async () => {
    const sheets = await pack("2025-11");
    // 6.66 × 0.8725 = 5.81085 on each site, and 0.30 × 0.75 = 0.225.
    expect(sheets.Journal.map(([account, , , amount]) => [account, amount])).toEqual([
      ["5000", 0.23],
      ["5000", 100],
      ["5000", 5.81],
      ["5000", 5.81],
      ["2109", -111.85],
    ]);
    expect(sheets.Rates).toEqual([
      ["CHF", 0.9, "GBP"],
      ["EUR", 0.8725, "GBP"],
      ["USD", 0.75, "GBP"],
    ]);
    const [eur, gbp, usd, total] = sheets.Reconciliation;
    expect(eur).toEqual(["EUR", 13.32, 0, 0, 13.32, 0.8725, 11.62, 0, 11.62]);
    expect([gbp[1] - gbp[2], ...gbp.slice(3)]).toEqual([100, 0, 100, 1, 100, 0, 100]);
    expect(usd).toEqual(["USD", 0, 0, 0.3, 0.3, 0.75, 0.23, 0, 0.23]);
    expect([total[0], ...total.slice(-3)]).toEqual(["Total in GBP", 111.85, 0, 111.85]);
  });
});

test("an invoice's price cap is money in the base currency", async () => {
  await saveSettings(store, CLERK, { pricePercent: "50", priceCap: "10" });
  await post("P3", "E3", "2025-12-01", [1, "1"]);
  await post("P3", "E4", "2025-12-01", [1, "2"]);
  await post("P3", "E5", "2025-12-01", [1, "2"]);
  // At 0.8725, €11.40 is £9.95 and €11.60 is £10.12.
  await bill("Rhein", "R4", "2025-12-02", "E4", 2, "25.70", "EUR");
  await bill("Rhein", "R5", "2025-12-02", "E5", 2, "25.80", "EUR");
  expect(await exceptionRows(store)).toMatchObject([{ invoice: "R5", reason: "price" }]);

  await saveRates(store, CLERK, { month: "2025-12", rates: { EUR: "0.85" } });
  await settleHolds(store, {});
  expect(await exceptionRows(store)).toEqual([]);
});

/** Everything that a person can do to the books. `pick` chooses what it is done to. */
function actionsOn({ store, bill, post }, openMonth) {
  let serial = 0;
  const among = (items, pick) => items[pick % items.length];
  const masterData = () => loadMasterData(store);
  const date = (pick) => `${pick % 2 ? "2025-01" : openMonth()}-${10 + (pick % 15)}`;
  const onNote = (act) => async (pick) => {
    const notes = (await listNotes(store)).filter(({ status }) => status !== "reversed");
    const note = await getNote(store, among(notes, pick).id);
    await act({ noteId: note.id, version: note.version, reason }, pick, note);
  };
  const onHold = (act) => async (pick) => {
    const held = among(await exceptionRows(store), pick);
    if (held)
      await act(store, CLERK, { invoiceId: held.invoiceId, line: held.line, reason, booked: !held.booked });
  };
  const onOrder = (act) => async (pick) =>
    act(await loadOrder(store, among((await masterData()).orders, pick).id), pick);
  const billing = (quantity, price) =>
    onNote(async (_, pick, { supplierId, number, currency }) => {
      const { name } = (await masterData()).suppliers.find(({ id }) => id === supplierId);
      await bill(name, `I${++serial}`, date(pick), number, quantity, price, currency);
    });
  const merging = (parties, merged, merge, undo) => async (pick) => {
    const data = await masterData();
    if (data[merged][0] && pick % 2) await undo(store, CLERK, { id: data[merged][0].id });
    else
      await merge(store, CLERK, {
        id: among(data[parties], pick).id,
        intoId: among(data[parties], pick + 1).id,
      });
  };
  return {
    post: onOrder(async (order, pick) => {
      await post(order.number, `L${++serial}`, date(pick), [1, "7"], WAITING_TIME);
      await settleHolds(store, {});
    }),
    bill: billing(5, "20.00"),
    overbill: billing(12, "21.00"),
    credit: billing(-2, "20.00"),
    accept: onHold(acceptHold),
    dismiss: onHold(dismissHold),
    book: onHold(markBooked),
    withdraw: async (pick) =>
      withdrawInvoice(store, CLERK, { invoiceId: among(await listInvoices(store), pick).id, reason }),
    giveBack: onNote((note) =>
      recordReturn(store, CLERK, { ...note, date: `${openMonth()}-26`, lines: [{ line: 1, quantity: "1" }] }),
    ),
    correct: onNote((note, pick) =>
      correctQuantities(store, CLERK, { ...note, lines: [{ line: 1, quantity: `${3 + (pick % 9)}` }] }),
    ),
    value: onNote((note) => valueNoteLine(store, CLERK, { ...note, line: 2, unitPrice: "35" })),
    move: onNote(async (note, pick) =>
      moveNote(store, CLERK, {
        ...note,
        job: among((await masterData()).sites, pick >> 1).id,
        costCode: `C${++serial}`,
      }),
    ),
    budget: async (pick) =>
      saveBudget(store, CLERK, {
        siteId: among((await masterData()).sites, pick).id,
        lines: [{ currency: "GBP", amount: `${1000 + ++serial}` }],
      }),
    reverse: onNote((note) => reverseNote(store, CLERK, note)),
    writeOff: onNote(({ noteId }) =>
      clearReceipts(store, CLERK, {
        as: "written_off",
        noteIds: [noteId],
        date: `${openMonth()}-27`,
        reason,
      }),
    ),
    reinstate: async () =>
      reinstateReceipts(store, CLERK, { noteIds: (await listNotes(store)).map(({ id }) => id), reason }),
    reprice: onOrder(({ id }, pick) =>
      repriceReceipts(store, CLERK, { orderId: id, orderLine: 1, unitPrice: `${18 + (pick % 5)}`, reason }),
    ),
    recode: onOrder(({ id, lines }) =>
      amendOrder(store, CLERK, { ...lines[0], part: "line", orderId: id, account: `${6000 + ++serial}` }),
    ),
    renameSupplier: async (pick) =>
      saveSupplier(store, CLERK, {
        ...among((await masterData()).suppliers, pick),
        name: `Firm ${++serial}`,
        account: `${7000 + serial}`,
      }),
    renameSite: async (pick) =>
      saveSite(store, CLERK, {
        ...among((await masterData()).sites, pick),
        code: `J${++serial}`,
        department: `${serial}`,
      }),
    settings: () =>
      saveSettings(store, CLERK, {
        costAccount: `${5000 + ++serial}`,
        accrualAccount: `${2000 + serial}`,
        xeroTaxRate: `Rate ${serial}`,
        pricePercent: `${serial % 9}`,
      }),
    rate: (pick) =>
      saveRates(store, CLERK, {
        month: among(["2025-01", "2025-02", openMonth()], pick),
        rates: { [among(["USD", "EUR"], pick >> 2)]: "0.8" },
      }),
    mergeSuppliers: merging("suppliers", "mergedSuppliers", mergeSuppliers, undoSupplierMerge),
    mergeSites: merging("sites", "mergedSites", mergeSites, undoSiteMerge),
  };
}

const KINDS = Object.keys(actionsOn({}, null));
/** Every kind of action once, in any order. */
const everyAction = fc.noBias(
  fc.tuple(
    fc.shuffledSubarray(KINDS, { minLength: KINDS.length }),
    fc.array(fc.nat(999), { minLength: KINDS.length, maxLength: KINDS.length }),
  ),
);

async function expectClosedMonthsToStand(series) {
  const firm = await startFirm();
  const { store } = firm;
  await loadFirm(store, { sites: "code,department\nS1,1\nS2,2\nS3,3" });
  await saveSettings(store, CLERK, { costAccount: "5000", accrualAccount: "2109" });
  for (const [at, po] of ["P1", "P2", "P3", "P4", "P1", "P2"].entries())
    await firm.post(po, `N${at}`, `2025-0${1 + (at % 2)}-0${at + 1}`, [1, "10"], WAITING_TIME);
  await loadFirm(store, { orders: `${ORDERS_HEADER}\nH1,Harlow,S1,1,,Dumper,52,week,215,GBP` });
  const hire = { orderId: (await orderNumbered(store, "H1")).id, orderLine: 1, number: "OH1", items: "1" };
  await putOnHire(store, CLERK, { ...hire, from: "2025-02-10", reason });
  await firm.bill("Harlow", "A1", "2025-01-20", "N0", 12, "20.00");
  await firm.bill("Harlow", "A2", "2025-02-20", "N1", 10, "20.00");
  await firm.bill("Rhein", "A3", "2025-02-21", "N3", 10, "22.00", "EUR");
  await firm.bill("Rhein", "A4", "2025-02-22", "N2", 10, "23.00", "EUR");
  await acceptHold(store, CLERK, { ...(await exceptionRows(store)).at(-1), reason });
  await saveRates(store, CLERK, { month: "2025-01", rates: { EUR: "0.85" } });

  const reportsAsOf = (query) => Promise.all(REPORT_NAMES.map((name) => runReport(store, name, query)));
  async function recordOf(month) {
    const { cannotClose, ...view } = await viewMonth(store, month);
    return {
      view,
      reports: await reportsAsOf({ asOf: lastDayOf(month) }),
      midMonth: await reportsAsOf({ from: `${month}-02`, asOf: `${month}-20` }),
      journals: [await firm.journal(month), await firm.journal(month, "sage")],
      pack: view.closed && (await firm.pack(month)),
    };
  }

  // The first close freezes January too.
  const records = new Map();
  let open = 2;
  const actions = actionsOn(firm, () => `2025-0${open}`);
  let done = 0;
  for (const [kinds, picks] of series) {
    const month = `2025-0${open++}`;
    await saveRates(store, CLERK, { month, rates: { EUR: "0.87" } });
    const beforeClose = await reportsAsOf({ asOf: lastDayOf(month) });
    await closeMonth(store, CLERK, { month }, noneWaiting);
    for (const frozen of records.size ? [month] : ["2025-01", month])
      records.set(frozen, await recordOf(frozen));
    expect(records.get(month).reports).toEqual(beforeClose);

    for (const [at, kind] of kinds.entries())
      await actions[kind](picks[at]).then(
        () => done++,
        (error) => expect(isGoodsinError(error) && error.status < 500, `${kind}: ${error.stack}`).toBe(true),
      );
  }
  for (const [month, record] of records) expect(await recordOf(month), month).toEqual(record);
  expect(await checkLedger(store)).toEqual([]);
  // An action may be refused, but not so many that nothing was tried.
  expect(done).toBeGreaterThan(series.length * KINDS.length * 0.75);
  expect(records.get("2025-02").reports.map(({ rows }) => rows.length)).not.toContain(0);
  await firm.stop();
}

test(
  "no series of later actions changes a report, a journal or a pack of a closed month",
  { timeout: RUNS * 120_000 },
  () =>
    fc.assert(fc.asyncProperty(fc.tuple(everyAction, everyAction), expectClosedMonthsToStand), {
      seed: 31,
      numRuns: RUNS,
      endOnFailure: true,
    }),
);
