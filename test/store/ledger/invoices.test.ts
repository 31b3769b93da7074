import { afterAll, describe, expect, test } from "vitest";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import { recordReturn } from "@/lib/ledger/corrections/quantities";
import { repriceReceipts, valueNoteLine } from "@/lib/ledger/corrections/value-lines";
import { loadLedgerState } from "@/lib/ledger/storage/ledger-state";
import { saveSettings } from "@/lib/ledger/master-data/edit";
import { noteIdentity } from "@/lib/ledger/model/identity";
import { enterInvoice, withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import { earlierBankDetails, getInvoice, supplierQuery } from "@/lib/ledger/invoices/load-invoices";
import { keyInvoice } from "@/lib/ledger/invoices/key-invoice";
import { holdChargesAgain, passCharges } from "@/lib/ledger/invoices/pass-charges";
import { listStandingRules, removeStandingRule } from "@/lib/ledger/invoices/standing-rules";
import { setInvoiceVat } from "@/lib/ledger/invoices/typed-vat";
import { enterCredit } from "@/lib/ledger/invoices/enter-credit";
import { savedByHolds } from "@/lib/ledger/reports/hold-savings";
import { matchRows, previewInvoice } from "@/lib/ledger/invoices/match-rows";
import { suggestNotesFor, unbilledNotes } from "@/lib/ledger/invoices/unbilled-notes";
import { summariseInvoice } from "@/lib/ledger/invoices/invoice-summary";
import { acceptHold, assignHold, dismissHold, settleHolds } from "@/lib/ledger/invoices/holds";
import { unpricedRows } from "@/lib/ledger/reports/accruals";
import { doNotPayRows } from "@/lib/ledger/reports/invoices";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { CLERK, importCsv, INVOICES_HEADER } from "../../support/ledger";
import { setToday } from "../../support/calendar";
import { startStore } from "../../support/store";
import { newSupplier, seen } from "./books";

setToday("2026-03-31");
const { store } = await startStore();
afterAll(async () => expect(await checkLedger(store)).toEqual([]));

const reason = "A test";
const summary = async (invoiceId) => summariseInvoice(await getInvoice(store, invoiceId));
async function tenTonnes() {
  const supplier = await newSupplier(store);
  return { ...supplier, noteId: await supplier.post("N1", [[1, "10"]]) };
}

describe("against a note for 10 t at 20.00", () => {
  test.each([
    ["a part", ["N1,SAND,4,20"], [], ["N1 120.00"]],
    ["two parts", ["N1,SAND,4,20", "n 1,sand,6,20.00"], [], []],
    ["a line with no code, known by its figures", ["N1,,10,20"], [], []],
    ["a hundredth too much", ["N1,SAND,10.01,20"], ["I1 quantity"], ["N1 200.00"]],
    ["parts that come to too much", ["N1,SAND,6,20", "N1,SAND,6,20"], ["I1 quantity"], ["N1 80.00"]],
    ["a penny more", ["N1,SAND,1,20.01"], ["I1 price"], ["N1 200.00"]],
    ["a penny less", ["N1,SAND,10,19.99"], ["I1 price"], ["N1 200.00"]],
    ["a price that differs only in rounding", ["N1,SAND,10,20.001"], [], []],
    ["another item at the same price", ["N1,GRIT,10,20"], ["I1 not_received"], ["N1 200.00"]],
    ["a credit for what was never billed", ["N1,SAND,-2,20"], ["I1 quantity"], ["N1 200.00"]],
  ])("%s", async (_, lines, holds, accrued) => {
    const supplier = await tenTonnes();
    await supplier.bill("I1", lines);
    expect([await supplier.holds(), await supplier.accrued()]).toEqual([holds, accrued]);
  });

  test("another currency is never taken for the order's", async () => {
    const supplier = await tenTonnes();
    const invoiceId = await supplier.bill("I1", ["N1,SAND,10,20"], { currency: "EUR" });
    expect(await supplier.holds()).toEqual(["I1 price"]);
    await expect(acceptHold(store, CLERK, { invoiceId, line: 1, reason })).rejects.toThrow("cannot clear");
  });

  test("another supplier's invoice does not clear it", async () => {
    const [supplier, other] = [await tenTonnes(), await newSupplier(store)];
    await other.bill("I1", ["N1,SAND,10,20"]);
    expect([await other.holds(), await supplier.accrued()]).toEqual([["I1 not_received"], ["N1 200.00"]]);
  });

  test("tolerances let a small difference through, up to their cap, as a variance", async () => {
    await saveSettings(store, CLERK, { pricePercent: "2", priceCap: "1.50", quantityPercent: "1" });
    const supplier = await tenTonnes();
    await supplier.post("N2", [[1, "10"]]);
    await supplier.post("N3", [[1, "10"]]);
    const id = await supplier.bill("I1", ["N1,SAND,10,20.15", "N2,SAND,10,20.16", "N3,SAND,10.1,20"]);
    await saveSettings(store, CLERK, { pricePercent: "0", priceCap: null, quantityPercent: "0" });

    expect(await supplier.accrued()).toEqual(["N2 200.00"]);
    expect(await summary(id)).toMatchObject({ heldLines: 1, variance: "3.50" });
  });

  test.each([
    ["its quantity", "N1,SAND,12,20", "N1,SAND,-2,20"],
    ["its price", "N1,SAND,10,21", "N1,SAND,10,-1"],
  ])(
    "a credit that mends %s releases the line, until the credit is withdrawn",
    async (_, billed, credited) => {
      const supplier = await tenTonnes();
      await supplier.bill("I1", [billed]);
      const creditId = await supplier.bill("C1", [credited], { date: "2025-12-04" });
      expect([await supplier.holds(), await supplier.accrued()]).toEqual([[], []]);
      expect(await supplier.accrued("2025-11-30")).toEqual(["N1 200.00"]);

      await withdrawInvoice(store, CLERK, { invoiceId: creditId, reason });
      expect([(await supplier.holds()).length, await supplier.accrued()]).toEqual([1, ["N1 200.00"]]);
    },
  );

  test("a credit for a second bill does not make the note payable again", async () => {
    const supplier = await tenTonnes();
    await supplier.bill("I1", ["N1,SAND,10,20"]);
    await supplier.bill("I2", ["N1,SAND,10,20"]);
    expect(await supplier.holds()).toEqual(["I2 billed_twice"]);
    await supplier.bill("C1", ["N1,SAND,-10,20"]);
    expect([await supplier.holds(), await supplier.accrued()]).toEqual([[], []]);
  });

  async function billedTwice() {
    const supplier = await tenTonnes();
    await supplier.bill("I1", ["N1,SAND,10,20"]);
    return { ...supplier, invoiceId: await supplier.bill("I2", ["N1,SAND,10,20"]) };
  }

  test("a credit for a dismissed second bill is not taken, and its withdrawal leaves that dismissed", async () => {
    const { invoiceId, ...supplier } = await billedTwice();
    await dismissHold(store, CLERK, { invoiceId, line: 1, reason });
    const creditId = await supplier.bill("C1", ["N1,SAND,-10,20"]);
    expect([await supplier.holds(), await supplier.accrued()]).toEqual([[], []]);
    expect([(await summary(invoiceId)).payable, (await summary(creditId)).payable]).toEqual(["0.00", "0.00"]);

    await withdrawInvoice(store, CLERK, { invoiceId: creditId, reason });
    expect((await getInvoice(store, invoiceId)).lines).toMatchObject([{ status: "dismissed", setOffs: [] }]);
  });

  test("a credit for an accepted excess cancels its variance, and the note stays billed", async () => {
    const supplier = await tenTonnes();
    const invoiceId = await supplier.bill("I1", ["N1,SAND,12,20"]);
    await acceptHold(store, CLERK, { invoiceId, line: 1, reason });
    const creditId = await supplier.bill("C1", ["N1,SAND,-2,20"]);
    expect([await supplier.holds(), await supplier.accrued()]).toEqual([[], []]);
    expect([await summary(invoiceId), await summary(creditId)]).toMatchObject([
      { payable: "240.00", variance: "0.00" },
      { payable: "-40.00", variance: "0.00" },
    ]);
  });

  test.each([
    ["held", ["I2 billed_twice"]],
    ["dismissed", []],
  ])("a credit for part of a %s second bill waits, until a return explains it", async (status, holds) => {
    const { invoiceId, ...supplier } = await billedTwice();
    if (status === "dismissed") await dismissHold(store, CLERK, { invoiceId, line: 1, reason });
    await supplier.bill("C1", ["N1,SAND,-4,20"]);
    expect([await supplier.holds(), await supplier.accrued()]).toEqual([["C1 quantity", ...holds], []]);

    const lines = [{ line: 1, quantity: "4" }];
    await recordReturn(store, CLERK, { ...(await seen(store, supplier.noteId)), date: "2025-11-20", lines });
    expect([await supplier.holds(), await supplier.accrued()]).toEqual([holds, []]);
  });

  test("a supplier may credit a bill and bill anew for less", async () => {
    const supplier = await tenTonnes();
    await supplier.bill("I1", ["N1,SAND,10,20"]);
    await supplier.bill("I2", ["N1,SAND,8,20"]);
    await supplier.bill("C1", ["N1,SAND,-10,20"]);
    expect([await supplier.holds(), await supplier.accrued()]).toEqual([[], ["N1 40.00"]]);
  });

  test("a return after the bill is a credit due, until the credit note comes", async () => {
    const supplier = await tenTonnes();
    await supplier.bill("I1", ["N1,SAND,10,20"]);
    const lines = [{ line: 1, quantity: "1500", unit: "kg" }];
    await recordReturn(store, CLERK, { ...(await seen(store, supplier.noteId)), date: "2025-12-02", lines });
    expect([await supplier.accrued("2025-11-30"), await supplier.accrued()]).toEqual([[], ["N1 -30.00"]]);

    await supplier.bill("C1", ["N1,SAND,-1.5,20"], { date: "2025-12-09" });
    expect([await supplier.holds(), await supplier.accrued()]).toEqual([[], []]);
  });

  test("an accepted line clears no more than was received, and a dismissed one nothing", async () => {
    const supplier = await tenTonnes();
    const invoiceId = await supplier.bill("I1", ["N1,SAND,13,20", "N1,SAND,12,20"]);
    expect((await supplierQuery(store, invoiceId)).notes.map((note) => note.id)).toEqual([supplier.noteId]);
    await dismissHold(store, CLERK, { invoiceId, line: 1, reason });
    expect(await supplier.accrued()).toEqual(["N1 200.00"]);
    await acceptHold(store, CLERK, { invoiceId, line: 2, reason });

    expect(await supplier.accrued()).toEqual([]);
    expect(await summary(invoiceId)).toMatchObject({ total: "500.00", payable: "240.00", variance: "40.00" });
    await expect(acceptHold(store, CLERK, { invoiceId, line: 2, reason })).rejects.toMatchObject({
      code: "not_held",
    });
  });

  test("mending the order's price releases the hold", async () => {
    const supplier = await tenTonnes();
    await supplier.bill("I1", ["N1,SAND,10,21"]);
    await repriceReceipts(store, CLERK, {
      orderId: (await supplier.order()).id,
      orderLine: 1,
      unitPrice: "21",
      reason,
    });
    expect([await supplier.holds(), await supplier.accrued("2025-11-27")]).toEqual([[], ["N1 210.00"]]);
  });

  test("reversing a billed note holds its invoice, and posting it anew releases that", async () => {
    const supplier = await tenTonnes();
    await supplier.bill("I1", ["N1,SAND,10,20"]);
    await reverseNote(store, CLERK, await seen(store, supplier.noteId));
    expect([await supplier.holds(), await supplier.accrued()]).toEqual([["I1 not_received"], []]);

    await supplier.post("N1", [[1, "10"]], { by: CLERK });
    await settleHolds(store, { identity: noteIdentity(supplier.supplierId, "N1") });
    expect([await supplier.holds(), await supplier.accrued()]).toEqual([[], []]);
  });
});

test("a note that is billed in parts ends at zero, whatever the rounding", async () => {
  const supplier = await newSupplier(store);
  await supplier.post("N1", [[3, "3"]]);
  await supplier.bill("I1", ["N1,TIE,1,0.425"]);
  expect(await supplier.accrued()).toEqual(["N1 0.85"]);
  await supplier.bill("I2", ["N1,TIE,1,0.425", "N1,TIE,1,0.425"]);
  expect([await supplier.holds(), await supplier.accrued()]).toEqual([[], []]);
});

test("a ticket in kilograms can be billed in kilograms or in tonnes", async () => {
  const supplier = await newSupplier(store);
  for (const number of ["N1", "N2"]) await supplier.post(number, [[1, "8250", "kg"]]);
  await supplier.bill("I1", ["N1,SAND,8250,0.02", "N2,SAND,8.25,20"]);
  expect([await supplier.holds(), await supplier.accrued()]).toEqual([[], []]);
});

test("an invoice counts from its ledger date, and never before its note", async () => {
  const supplier = await tenTonnes();
  await supplier.post("N2", [[1, "1"]], { date: "2025-12-10" });
  const row = (number, note, quantity, ledgerDate) =>
    `${supplier.name},${number},2025-11-28,${note},,SAND,,${quantity},20,GBP,${ledgerDate}`;
  await importCsv(
    store,
    "invoices",
    [`${INVOICES_HEADER},ledger_date`, row("I1", "N1", 10, "2025-12-02"), row("I2", "N2", 1, "")].join("\n"),
  );

  expect(await supplier.accrued("2025-12-01")).toEqual(["N1 200.00"]);
  expect([await supplier.accrued("2025-12-02"), await supplier.accrued("2025-12-10")]).toEqual([[], []]);
});

test("an invoice that comes again with other lines is refused, and not added to", async () => {
  const supplier = await tenTonnes();
  const invoiceId = await supplier.bill("I1", ["N1,SAND,4,20"]);
  await expect(supplier.bill("i-1", ["N1,SAND,6,20"])).rejects.toThrow("entered already");
  await withdrawInvoice(store, CLERK, { invoiceId, reason });
  await supplier.bill("I1", ["N1,SAND,6,20"]);
  expect(await supplier.accrued()).toEqual(["N1 80.00"]);
});

describe("a late note", () => {
  test("releases its hold, and any other posting writes nothing", async () => {
    const supplier = await newSupplier(store);
    await supplier.bill("I1", ["N1,SAND,10,20"]);
    await supplier.post("N1", [[1, "10"]]);
    const postingOf = (number) => ({ identity: noteIdentity(supplier.supplierId, number) });
    const before = await loadLedgerState(store);
    await settleHolds(store, postingOf("N11"));
    expect(await loadLedgerState(store)).toEqual(before);

    await Promise.all([settleHolds(store, postingOf("N1")), settleHolds(store, postingOf("N1"))]);
    expect([await supplier.holds(), await supplier.accrued()]).toEqual([[], []]);
    expect((await loadLedgerState(store)).revision).toBe(before.revision + 1);
  });

  test("that has still not come leaves its invoice untouched, however often it is looked for", async () => {
    const supplier = await newSupplier(store);
    await supplier.bill("I1", ["N1,SAND,10,20"]);
    const before = await loadLedgerState(store);
    await settleHolds(store, { supplier: supplier.supplierId });
    expect(await loadLedgerState(store)).toEqual(before);
  });

  test("does not accrue where its line was accepted without it", async () => {
    const supplier = await newSupplier(store);
    const invoiceId = await supplier.bill("I1", ["N1,SAND,10,20"]);
    await acceptHold(store, CLERK, { invoiceId, line: 1, reason });
    await supplier.post("N1", [[1, "10"]]);
    await settleHolds(store, {});
    expect([await supplier.accrued(), (await summary(invoiceId)).variance]).toEqual([[], "0.00"]);
  });
});

test("a line that quotes neither note nor order is offered the oldest unbilled receipts", async () => {
  const supplier = await newSupplier(store);
  for (const [number, day] of [
    ["C", "07"],
    ["A", "05"],
    ["B", "06"],
  ])
    await supplier.post(number, [[1, "10"]], { date: `2025-11-${day}` });
  await supplier.post("CEMENT", [[2, "10"]]);
  const sand = { orderNumber: null, code: "SAND", description: "", quantity: "15", net: "300" };
  const invoiceId = await supplier.add("I1", [sand]);

  const offers = await suggestNotesFor(store, invoiceId, 1);
  expect(offers.map(({ number, ticked }) => [number, ticked])).toEqual([
    ["A", true],
    ["B", true],
    ["C", false],
  ]);
  await assignHold(store, CLERK, {
    invoiceId,
    line: 1,
    noteIds: offers.filter((offer) => offer.ticked).map(({ id }) => id),
  });
  expect([await supplier.holds(), await supplier.accrued()]).toEqual([
    [],
    ["CEMENT 63.50", "B 100.00", "C 200.00"],
  ]);
});

test("an extra that was filed at no value is listed until it is priced, which releases its bill", async () => {
  const supplier = await newSupplier(store);
  const noteId = await supplier.post("N1", [
    [1, "10"],
    { code: "WAIT", description: "Waiting time", printedQuantity: "2" },
  ]);
  await supplier.bill("I1", ["N1,SAND,10,20", "N1,WAIT,2,35"]);
  expect([await supplier.holds(), (await unpricedRows(store, supplier)).length]).toEqual([["I1 charge"], 1]);

  await valueNoteLine(store, CLERK, { ...(await seen(store, noteId)), line: 2, unitPrice: "35" });
  expect([await supplier.holds(), await unpricedRows(store, supplier)]).toEqual([[], []]);
  expect(await supplier.accrued("2025-11-27")).toEqual(["N1 200.00", "N1 70.00"]);
});

describe("ticking notes", () => {
  const heading = { number: "T1", date: "2025-11-28", currency: "GBP" };

  test("an invoice's own text ticks the notes that it quotes", async () => {
    const supplier = await newSupplier(store);
    for (const number of ["DN-204518", "DN-204519", "DN-204520", "DN-20452", "DN-204521"])
      await supplier.post(number, [[1, "1"]]);
    const notes = await unbilledNotes(store, supplier.supplierId, "Tickets DN 204518, 204520. Total 2045.21");
    expect(notes.filter((note) => note.ticked).map((note) => note.number)).toEqual([
      "DN-204518",
      "DN-204520",
    ]);
  });

  test("clears them once, and the same invoice in a file then changes nothing", async () => {
    const supplier = await tenTonnes();
    const hire = { description: "Skip hire", printedQuantity: "1", kind: "hire" };
    const noteIds = [supplier.noteId, await supplier.post("N2", [[2, "10"], hire])];
    const invoice = { ...heading, supplierId: supplier.supplierId, noteIds, total: "263.50" };
    await enterInvoice(store, CLERK, invoice);
    expect(await unbilledNotes(store, supplier.supplierId)).toEqual([]);

    await expect(enterInvoice(store, CLERK, invoice)).rejects.toMatchObject({ code: "invoice_exists" });
    await expect(enterInvoice(store, CLERK, { ...invoice, number: "T2" })).rejects.toThrow(
      "nothing left to bill",
    );
    await supplier.bill("T1", ["N1,SAND,10,20", "N2,CEM,10,6.35"]);
    expect(await supplier.holds()).toEqual([]);
  });

  test("that come to more than the invoice never makes more than the invoice payable", async () => {
    const { supplierId, noteId } = await tenTonnes();
    const invoice = { ...heading, supplierId, noteIds: [noteId], total: "180", holdDifference: true };
    const invoiceId = await enterInvoice(store, CLERK, invoice);
    expect(await doNotPayRows(store, { supplierId })).toMatchObject([
      { payable: "180.00", doNotPay: "0.00" },
    ]);
    await dismissHold(store, CLERK, { invoiceId, line: 2, reason });
    expect((await summary(invoiceId)).payable).toBe("180.00");
  });

  test("against another total is refused, unless the difference is held", async () => {
    const supplier = await tenTonnes();
    const invoice = { ...heading, supplierId: supplier.supplierId, noteIds: [supplier.noteId], total: "240" };
    await expect(enterInvoice(store, CLERK, invoice)).rejects.toMatchObject({ code: "total_differs" });
    expect(await supplier.accrued()).toEqual(["N1 200.00"]);

    const id = await enterInvoice(store, CLERK, { ...invoice, holdDifference: true });
    expect([await supplier.holds(), (await summary(id)).held]).toEqual([["T1 price"], "40.00"]);
  });
});

describe("an invoice with its own lines", () => {
  const vatOf = (net, tax) => ({ bands: [{ rate: "20", net, tax }], isReverseCharge: false });

  test("keeps its printed net, VAT and bank details, and is matched as its preview said", async () => {
    const supplier = await tenTonnes();
    await supplier.post("N2", [[3, "333"]]);
    const bank = { iban: null, sortCode: "112233", accountNumber: "12345678" };
    const given = [
      "I1",
      ["N1,Sharp sand,12,240.00", "N2,Wall tie,333,141.53"],
      { vat: vatOf("381.53", "76.30"), bank },
    ];
    const { rows } = await previewInvoice(store, supplier.document(...given));
    expect(rows).toMatchObject([
      {
        hold: { reason: "quantity" },
        ordered: { quantity: "500" },
        received: { quantity: "10" },
        difference: "40.00",
      },
      { hold: null, billed: { unitPrice: "0.425", amount: "141.53" }, difference: "0.00" },
    ]);
    expect(await supplier.accrued()).toEqual(["N1 200.00", "N2 141.53"]);

    const id = await supplier.add(...given);
    expect(await matchRows(store, await getInvoice(store, id))).toEqual(rows);
    expect(await summary(id)).toMatchObject({
      total: "381.53",
      tax: "76.30",
      gross: "457.83",
      enteredBy: CLERK,
    });
    expect(await earlierBankDetails(store, supplier.supplierId)).toMatchObject([{ number: "I1", bank }]);
  });

  test("is entered once, and a credit note may have its number", async () => {
    const supplier = await tenTonnes();
    const credit = [
      "7",
      [",Sharp sand,2,40"],
      { type: "credit_note", creditedInvoice: "7", vat: vatOf("40", "8") },
    ];
    await supplier.bill("7", ["N1,,12,20"]);
    await expect(supplier.add("7", ["N1,Sharp sand,1,20"])).rejects.toMatchObject({ code: "invoice_exists" });
    expect(await summary(await supplier.add(...credit))).toMatchObject({ total: "-40.00", gross: "-48.00" });
    await expect(supplier.add(...credit)).rejects.toMatchObject({ code: "invoice_exists" });
    await expect(supplier.bill("7", ["N1,SAND,-3,20"])).rejects.toThrow("entered already");
  });

  test("may share its number with a credit note of the same file", async () => {
    const supplier = await tenTonnes();
    const row = (quantity, type) => `${supplier.name},7,2025-11-28,N1,,SAND,,${quantity},20,GBP,${type}`;
    const file = [`${INVOICES_HEADER},type`, row(2, "credit"), row(12, "invoice")].join("\n");
    expect(await importCsv(store, "invoices", file)).toMatchObject({ added: 2 });
    expect(await importCsv(store, "invoices", file)).toMatchObject({ added: 0, unchanged: 2 });
    expect([await supplier.holds(), await supplier.accrued()]).toEqual([[], []]);
  });
});

test("a note's number is found with a prefix or zeros, unless two notes could be meant", async () => {
  const supplier = await newSupplier(store);
  for (const number of ["A-5002", "B-5002", "C-5003"]) await supplier.post(number, [[1, "1"]]);
  const id = await supplier.add(
    "I1",
    ["005001", "5002", "D-5003"].map((note) => `${note},Sharp sand,1,20`),
  );
  await supplier.post("DN5001", [[1, "1"]]);
  await settleHolds(store, { identity: noteIdentity(supplier.supplierId, "DN5001") });
  expect((await getInvoice(store, id)).lines.map(({ status }) => status)).toEqual([
    "cleared",
    "held",
    "held",
  ]);
});

test("a line that quotes only an order takes its delivery when that posts, and gives way to one that names it", async () => {
  const supplier = await newSupplier(store);
  const posted = async (number) => {
    await supplier.post(number, [[1, "10"]]);
    const order = (await supplier.order()).id;
    await settleHolds(store, { identity: noteIdentity(supplier.supplierId, number), order });
    return [await supplier.holds(), await supplier.accrued()];
  };
  await supplier.add("I1", [",Sharp sand,10,200"]);
  expect(await posted("N1")).toEqual([[], []]);
  await supplier.add("I2", ["N1,Sharp sand,10,200"]);
  expect(await supplier.holds()).toEqual(["I2 billed_twice"]);
  expect(await posted("N2")).toEqual([[], []]);
});

test("a wording that a person has matched once is that item on later invoices", async () => {
  const supplier = await tenTonnes();
  await supplier.post("N2", [[1, "5"]]);
  const invoiceId = await supplier.add("I1", ["N1,Building sand,10,200"]);
  expect(await supplier.holds()).toEqual(["I1 not_received"]);
  await assignHold(store, CLERK, { invoiceId, line: 1, noteIds: [supplier.noteId], noteLine: 1 });
  await supplier.add("I2", ["N2,Building sand,5,105"]);
  expect(await supplier.holds()).toEqual(["I2 price"]);
});

test("charges are coded and passed together, their rule passes later ones, and both can be undone", async () => {
  const { supplierId, ...supplier } = await tenTonnes();
  const invoiceId = await supplier.add("I1", ["N1,Sharp sand,10,200", ",Carriage,1,25", ",Discount,,-5"]);
  const pass = (...places) =>
    passCharges(store, CLERK, {
      lines: places.map((line) => ({ invoiceId, line })),
      account: "5100",
      job: "own",
      rule: {},
    });
  await expect(pass(2, 1)).rejects.toMatchObject({ code: "not_held" });
  await pass(2, 3);
  expect(await summary(invoiceId)).toMatchObject({ toPay: "220.00", charges: "20.00", variance: "0.00" });

  const later = await supplier.add("I2", [",Carriage,1,25", ",Carriage,1,26"]);
  const { siteId } = await supplier.order();
  expect((await getInvoice(store, later)).lines).toMatchObject([
    { coding: { account: "5100", siteId } },
    { status: "held" },
  ]);
  await holdChargesAgain(store, CLERK, { lines: [{ invoiceId: later, line: 1 }] });
  const [rule] = await listStandingRules(store, { id: supplierId });
  await removeStandingRule(store, CLERK, { ruleId: rule.id });
  await supplier.add("I3", [",Carriage,1,25"]);
  expect(await supplier.holds()).toEqual(["I2 charge", "I2 charge", "I3 charge"]);
});

test("an invoice with no ticket is keyed, and a credit note that came first cancels it", async () => {
  const { supplierId, holds } = await newSupplier(store);
  const lines = [{ description: "Line rental", quantity: "3", unitPrice: "19.44" }];
  const vat = { bands: [{ rate: "20", tax: "11.66" }] };
  const typed = { supplierId, number: "K1", date: "2026-03-02", currency: "GBP", total: "58.32", lines, vat };
  const key = (more) => keyInvoice(store, CLERK, { ...typed, ...more });
  await expect(key({ total: "58.23" })).rejects.toMatchObject({ code: "total_differs" });
  await expect(key({ vat: { bands: [{ rate: "20", tax: "1.66" }] } })).rejects.toMatchObject({
    code: "needs_confirming",
  });
  await key({ type: "credit_note" });
  expect(await holds()).toEqual(["K1 charge"]);
  expect(await summary(await key({ dueDate: "2026-04-01" }))).toMatchObject({
    gross: "69.98",
    net: "0.00",
    dueDate: "2026-04-01",
  });
  expect(await holds()).toEqual([]);
});

test("VAT is given to an invoice that has none, by a person or a file, and a stale form does not replace it", async () => {
  const supplier = await tenTonnes();
  const invoiceId = await supplier.bill("I1", ["N1,SAND,4,20"]);
  const give = (rate, tax, more) =>
    setInvoiceVat(store, CLERK, { invoiceId, vat: { bands: [{ rate, tax }] }, ...more });
  await give("5", "4");
  await expect(give("20", "16")).rejects.toMatchObject({ code: "vat_exists" });
  await give("20", "16", { replacesTax: "4.00" });
  expect(await summary(invoiceId)).toMatchObject({ total: "80.00", gross: "96.00", changedBy: [CLERK] });

  const filed = await supplier.bill("I2", ["N1,SAND,6,20"]);
  const load = (tax) =>
    importCsv(
      store,
      "invoices",
      `${INVOICES_HEADER},vat_rate,vat_amount,due_date\n${supplier.name},I2,2025-11-28,N1,,SAND,,6,20,GBP,20,${tax},2025-12-31`,
    );
  await expect(load("12.00")).rejects.toThrow("20% of 120.00 is 24.00");
  expect(await load("23.99")).toMatchObject({ updated: 1 });
  expect(await summary(filed)).toMatchObject({ gross: "143.99", dueDate: "2025-12-31" });
});

test("the query gives each line's difference in money, and its credit counts as saved", async () => {
  const supplier = await tenTonnes();
  const invoiceId = await supplier.add("I1", ["N1,Sharp sand,10,215", "N2,Cement,2,12.70"], {
    date: "2026-03-20",
  });
  expect(await supplierQuery(store, invoiceId)).toMatchObject({
    difference: "27.70",
    lines: [
      {
        tickets: ["N1"],
        billed: { unitPrice: "21.50" },
        received: { unitPrice: "20.00" },
        difference: "15.00",
      },
      { tickets: ["N2"], received: null, difference: "12.70" },
    ],
  });
  const vat = { bands: [{ rate: "20", tax: "3" }] };
  const credit = { invoiceId, number: "C1", date: "2026-03-25", lines: [{ line: 1, amount: "15" }], vat };
  expect((await summary(await enterCredit(store, CLERK, credit))).gross).toBe("-18.00");
  await dismissHold(store, CLERK, { invoiceId, line: 2, reason });
  expect(await savedByHolds(store, "2026-03-20")).toEqual([{ currency: "GBP", amount: "27.70" }]);
});
