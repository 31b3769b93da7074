/** One firm's November, with every figure worked by hand from its papers. The tests run in order. */
import readWorkbook from "read-excel-file/node";
import { expect, test } from "vitest";
import { waitingNotes } from "@/lib/queries/receipts/waiting-notes";
import { correctQuantities, recordReturn } from "@/lib/ledger/corrections/quantities";
import { saveSettings } from "@/lib/ledger/master-data/edit";
import { acceptHold, markBooked, settleHolds } from "@/lib/ledger/invoices/holds";
import { closeMonth, viewMonth } from "@/lib/ledger/month-end/close-month";
import { exportJournal } from "@/lib/ledger/month-end/journal-files";
import { exportPack } from "@/lib/ledger/month-end/pack";
import { saveOrder } from "@/lib/ledger/orders/edit-order";
import { saveRates } from "@/lib/ledger/month-end/rates";
import { accrualRows, accrualTotals } from "@/lib/ledger/reports/accruals";
import { doNotPayRows, exceptionRows, varianceRows } from "@/lib/ledger/reports/invoices";
import { receiptRows } from "@/lib/ledger/reports/receipts";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { CLERK, importCsv, INVOICES_HEADER, loadFirm, orderNumbered, postNote } from "../../support/ledger";
import { setToday } from "../../support/calendar";
import { startStore } from "../../support/store";
import { seen } from "./books";

setToday("2026-03-31");
const { store } = await startStore();
const ADMIN = { id: "admin0000000000", name: "Administrator" };
const NOVEMBER = { asOf: "2025-11-30" };

const post = (po, number, date, ...lines) => postNote(store, { po, number, date, lines });
const accrued = async (query) =>
  (await accrualRows(store, query)).map((row) => [row.number, row.quantity, row.amount]);
const held = async (reason) => (await exceptionRows(store)).find((row) => row.reason === reason);
const journal = async (layout) =>
  Buffer.from((await exportJournal(store, "2025-11", layout)).bytes).toString();

test("going live mid-order keeps what was delivered, and accrues what is not yet billed", async () => {
  await loadFirm(store, {
    suppliers: "name,account\nHarlow Aggregates Ltd,\nRhein Baustoffe GmbH,5020",
    sites: "code,name,department\nS1,Wharf Road,11\nS2,Mill Lane,12",
  });
  const orders = `po_number,supplier,site,line,item_code,description,quantity,unit,unit_price,currency,delivered,account
    PO-1,Harlow Aggregates Ltd,S1,1,MOT1,Type 1 sub-base,200,t,21.45,GBP,40,
    PO-1,Harlow Aggregates Ltd,S1,2,CEM,Cement 25kg,400,bag,6.35,GBP,0,
    PO-2,Harlow Aggregates Ltd,S2,1,C35,Concrete C35,,m3,98.50,GBP,,5010
    PO-3,Rhein Baustoffe GmbH,S2,1,EPS,Insulation board,500,m2,12.345,EUR,,`;
  await importCsv(store, "orders", orders, { openingDay: "2025-10-31" });
  await importCsv(
    store,
    "receipts",
    "supplier,note_number,date,po_number,item_code,quantity\nHarlow Aggregates,H-099,2025-10-28,PO-1,MOT1,15",
  );

  expect((await orderNumbered(store, "PO-1")).lines[0].received).toBe("40");
  expect(await accrued({ asOf: "2025-10-31" })).toEqual([["H-099", "15", "321.75"]]); // 15 × 21.45
});

test("receipts take the price of their day, in the order's unit", async () => {
  const order = await orderNumbered(store, "PO-1");
  const [stone, cement] = order.lines;
  const lines = [
    { ...stone, unitPrice: "22.10", priceFrom: "2025-11-15" },
    { ...cement, unitPrice: "6.35", conversions: [{ unit: "pallet", factor: "56" }] },
  ];
  await saveOrder(store, CLERK, { ...order, lines });

  await post("PO-1", "H-101", "2025-11-03", [1, "19.42"]);
  const mixed = await post("PO-1", "H-102", "2025-11-10", [1, "18500", "kg"], [2, "2", "pallets"]);
  await post("PO-3", "B-1", "2025-11-12", [1, "120.5"]);
  await post("PO-1", "H-103", "2025-11-17", [1, "20.05"]);
  const concrete = await post("PO-2", "H-104", "2025-11-20", [1, "7.5"]);
  await post("PO-3", "B-2", "2025-11-26", [1, "80"]);
  await recordReturn(store, CLERK, {
    ...(await seen(store, mixed, "Split bags")),
    date: "2025-11-21",
    lines: [{ line: 2, quantity: "12" }],
  });
  await correctQuantities(store, CLERK, {
    ...(await seen(store, concrete, "Misread")),
    lines: [{ line: 1, quantity: "6.5" }],
  });

  const rows = await receiptRows(store, { from: "2025-11-01" });
  expect(rows.map((row) => [row.number, row.site, row.kind, row.quantity, row.amount, row.currency])).toEqual(
    [
      ["H-101", "S1", "receipt", "19.42", "416.56", "GBP"], // × 21.45 = 416.559
      ["H-102", "S1", "receipt", "18.5", "396.83", "GBP"], // × 21.45 = 396.825
      ["H-102", "S1", "receipt", "112", "711.20", "GBP"], // 2 × 56 × 6.35
      ["B-1", "S2", "receipt", "120.5", "1487.57", "EUR"], // × 12.345 = 1487.5725
      ["H-103", "S1", "receipt", "20.05", "443.11", "GBP"], // × 22.10 = 443.105
      ["H-104", "S2", "receipt", "7.5", "738.75", "GBP"], // × 98.50
      ["H-104", "S2", "correction", "-1", "-98.50", "GBP"],
      ["H-102", "S1", "return", "-12", "-76.20", "GBP"],
      ["B-2", "S2", "receipt", "80", "987.60", "EUR"],
    ],
  );
  // 40 + 19.42 + 18.5 + 20.05, and 112 - 12
  expect((await orderNumbered(store, "PO-1")).lines.map((line) => line.received)).toEqual(["97.97", "100"]);
});

test("invoices clear what was received, and each kind of fault is held", async () => {
  const invoices = `${INVOICES_HEADER}
    Harlow Aggregates Ltd,HI-1,2025-11-28,H099,PO-1,MOT1,Type 1,15,21.45,GBP
    Harlow Aggregates Ltd,HI-1,2025-11-28,H101,PO-1,MOT1,Type 1,19.42,21.45,GBP
    Harlow Aggregates Ltd,HI-1,2025-11-28,H101,PO-1,MOT1,Type 1,19.42,21.45,GBP
    Harlow Aggregates Ltd,HI-1,2025-11-28,H102,PO-1,MOT1,Type 1,18.5,22.10,GBP
    Harlow Aggregates Ltd,HI-1,2025-11-28,H102,PO-1,CEM,Cement,112,6.35,GBP
    Harlow Aggregates Ltd,HI-1,2025-11-28,H105,PO-1,MOT1,Type 1,10,22.10,GBP
    Rhein Baustoffe GmbH,R-1,2025-11-29,B-1,PO-3,EPS,Dämmplatte,100,12.345,EUR`;
  await importCsv(store, "invoices", invoices);
  expect(await importCsv(store, "invoices", invoices)).toMatchObject({ added: 0, updated: 0, unchanged: 2 });

  expect((await exceptionRows(store)).map((row) => [row.number, row.reason])).toEqual([
    ["H101", "billed_twice"],
    ["H102", "price"],
    ["H102", "quantity"],
    ["H105", "not_received"],
  ]);
  // Held: 416.56 + 408.85 + 711.20 + 221.00. Payable: 321.75 + 416.56.
  expect(await doNotPayRows(store)).toMatchObject([
    { invoice: "HI-1", doNotPay: "1757.61", payable: "738.31" },
  ]);
  expect(await accrued(NOVEMBER)).toEqual([
    ["H-102", "18.5", "396.83"],
    ["H-102", "100", "635.00"],
    ["B-1", "20.5", "253.07"], // × 12.345 = 253.0725
    ["H-103", "20.05", "443.11"],
    ["H-104", "6.5", "640.25"],
    ["B-2", "80", "987.60"],
  ]);
  expect(await accrued({ asOf: "2025-11-03" })).toEqual([
    ["H-099", "15", "321.75"],
    ["H-101", "19.42", "416.56"],
  ]);
  expect(
    accrualTotals(await accrualRows(store, NOVEMBER), "site").map((row) => [
      row.label,
      row.currency,
      row.amount,
    ]),
  ).toEqual([
    ["S2", "EUR", "1240.67"],
    ["S1", "GBP", "1474.94"],
    ["S2", "GBP", "640.25"],
  ]);
});

test("the close keeps the movement, and the journal waits for its rate and codes", async () => {
  await markBooked(store, ADMIN, { ...(await held("price")), booked: true });
  const siteId = (await orderNumbered(store, "PO-1")).siteId;
  const estimates = [{ description: "Tickets still on site", amount: "250", currency: "GBP", siteId }];
  await closeMonth(store, ADMIN, { month: "2025-11", estimates }, waitingNotes);

  expect((await viewMonth(store, "2025-11")).movement).toMatchObject([
    { currency: "EUR", opening: "0.00", received: "2475.17", invoiced: "-1234.50", closing: "1240.67" },
    {
      currency: "GBP",
      opening: "321.75",
      received: "2706.45",
      returned: "-76.20",
      corrected: "-98.50",
      invoiced: "-738.31",
      closing: "2115.19",
      booked: "396.83",
    },
  ]);
  const { message } = await journal("xero").catch((error) => error);
  for (const gap of ["EUR has no exchange rate", "no nominal account for Harlow", "no accrual account"])
    expect(message).toContain(gap);

  await saveSettings(store, ADMIN, { costAccount: "5000", accrualAccount: "2109" });
  await saveRates(store, ADMIN, { month: "2025-11", rates: { EUR: "0.8725" } });
  await expect(saveRates(store, ADMIN, { month: "2025-11", rates: { EUR: "0.9" } })).rejects.toThrow(
    "closed",
  );
});

// S1 is 635.00 + 443.11, without the booked 396.83. The euros are 1240.67 × 0.8725 = 1082.4846.
const XERO = `*Narration,*Date,Description,*AccountCode,*TaxRate,*Amount,TrackingName1,TrackingOption1
Goods received not invoiced 2025-11,30/11/2025,"Estimate: Tickets still on site, S1",5000,No VAT,250.00,Site,11
Goods received not invoiced 2025-11,30/11/2025,"Not invoiced, S1",5000,No VAT,1078.11,Site,11
Goods received not invoiced 2025-11,30/11/2025,"Not invoiced, S2",5010,No VAT,640.25,Site,12
Goods received not invoiced 2025-11,30/11/2025,"Not invoiced, S2, EUR 1240.67 at 0.8725",5020,No VAT,1082.48,Site,12
Goods received not invoiced 2025-11,30/11/2025,Goods received not invoiced,2109,No VAT,-3050.84,,
Reversal: Goods received not invoiced 2025-11,01/12/2025,"Estimate: Tickets still on site, S1",5000,No VAT,-250.00,Site,11
Reversal: Goods received not invoiced 2025-11,01/12/2025,"Not invoiced, S1",5000,No VAT,-1078.11,Site,11
Reversal: Goods received not invoiced 2025-11,01/12/2025,"Not invoiced, S2",5010,No VAT,-640.25,Site,12
Reversal: Goods received not invoiced 2025-11,01/12/2025,"Not invoiced, S2, EUR 1240.67 at 0.8725",5020,No VAT,-1082.48,Site,12
Reversal: Goods received not invoiced 2025-11,01/12/2025,Goods received not invoiced,2109,No VAT,3050.84,,
`.replaceAll("\n", "\r\n");

test("the journal and its reversal are right to the penny in both layouts", async () => {
  expect(await journal("xero")).toBe(XERO);
  const sage = (await journal("sage")).split("\r\n");
  expect([0, 2, 5, 7, 10].map((row) => sage[row])).toEqual([
    "Type,Account Reference,Nominal A/C Ref,Department Code,Date,Reference,Details,Net Amount,Tax Code,Tax Amount",
    'JD,,5000,11,30/11/2025,GRNI 2025-11,"Not invoiced, S1",1078.11,T9,0.00',
    "JC,,2109,0,30/11/2025,GRNI 2025-11,Goods received not invoiced,3050.84,T9,0.00",
    'JC,,5000,11,01/12/2025,GRNI 2025-11 reversal,"Not invoiced, S1",1078.11,T9,0.00',
    "JD,,2109,0,01/12/2025,GRNI 2025-11 reversal,Goods received not invoiced,3050.84,T9,0.00",
  ]);
});

test("what comes after the close lands in December, and November does not change", async () => {
  const november = [await accrualRows(store, NOVEMBER), await receiptRows(store, NOVEMBER)];
  await post("PO-1", "H-105", "2025-11-27", [1, "10"]);
  await settleHolds(store, {});
  await importCsv(
    store,
    "invoices",
    `${INVOICES_HEADER}\nHarlow Aggregates Ltd,HC-1,2025-12-05,H102,PO-1,CEM,Cement,-12,6.35,GBP`,
  );
  await acceptHold(store, ADMIN, { ...(await held("price")), reason: "Rise agreed by phone" });
  await loadFirm(store, {
    suppliers: "name,account\nRhein Baustoffe GmbH,5999",
    sites: "code,department\nS1,99",
  });

  expect((await exceptionRows(store)).map((row) => row.reason)).toEqual(["billed_twice"]);
  expect(await receiptRows(store, { from: "2025-12-01" })).toMatchObject([
    { number: "H-105", date: "2025-11-27", ledgerDate: "2025-12-01", late: true, amount: "221.00" },
  ]);
  // 18.5 × 22.10 = 408.85, less the 396.83 that was accrued.
  expect((await varianceRows(store)).filter((row) => row.acceptedBy)).toMatchObject([{ variance: "12.02" }]);
  const december = await viewMonth(store, "2025-12");
  // Invoiced: 221.00 + 635.00 + 396.83. Left: 443.11 + 640.25.
  expect(december.movement[1]).toMatchObject({
    opening: "2115.19",
    received: "221.00",
    late: "221.00",
    invoiced: "-1252.83",
    closing: "1083.36",
    booked: "0.00",
  });
  expect(december.overrides).toMatchObject([{ by: "Administrator", why: "Rise agreed by phone" }]);

  expect([await accrualRows(store, NOVEMBER), await receiptRows(store, NOVEMBER)]).toEqual(november);
  expect(await journal("xero")).toBe(XERO);
  expect(await checkLedger(store)).toEqual([]);
});

test("the auditor's pack has the movement, and every override with who and why", async () => {
  const sheets = await readWorkbook(Buffer.from((await exportPack(store, "2025-11")).bytes));
  const rows = (name) => sheets.find(({ sheet }) => sheet === name).data.slice(1);

  expect(rows("Movement")[1].slice(0, 9)).toEqual([
    "GBP",
    321.75,
    2706.45,
    -76.2,
    -98.5,
    -738.31,
    0,
    0,
    2115.19,
  ]);
  expect(sheets.find(({ sheet }) => sheet === "Accruals").data[0]).toEqual(
    expect.arrayContaining(["Order", "Unit price", "Age in days"]),
  );
  expect(rows("Accruals")).toHaveLength(6);
  expect(rows("Lines on hold")).toHaveLength(4);
  expect(rows("Overrides").map(([, by, , why]) => [by, why])).toEqual([
    ["Clerk", "Split bags"],
    ["Clerk", "Misread"],
    ["Administrator", null],
  ]);
});
