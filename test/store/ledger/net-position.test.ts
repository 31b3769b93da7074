/** Guarantee 32, from the import or the form through to the ledger. In each case 100 m came at 4.25. */
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { correctQuantities, recordReturn } from "@/lib/ledger/corrections/quantities";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import { repriceReceipts } from "@/lib/ledger/corrections/value-lines";
import { enterCredit } from "@/lib/ledger/invoices/enter-credit";
import { enterInvoice, withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import {
  acceptHold,
  assignHold,
  dismissHold,
  hasUnsettledHolds,
  reopenHold,
  settleHolds,
} from "@/lib/ledger/invoices/holds";
import { invoiceId } from "@/lib/ledger/invoices/invoice";
import { getInvoice, listInvoices, setOffDocuments } from "@/lib/ledger/invoices/load-invoices";
import { closeMonth } from "@/lib/ledger/month-end/close-month";
import { accrualRows } from "@/lib/ledger/reports/accruals";
import { doNotPayRows, exceptionRows, varianceRows } from "@/lib/ledger/reports/invoices";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { CLERK, importCsv, INVOICES_HEADER } from "../../support/ledger";
import { deliveries, expectAsModelled, pence, pounds, stepsOf, total } from "../../support/net-position";
import { startStore } from "../../support/store";
import { newSupplier, seen } from "./books";

const { store } = await startStore();
afterAll(async () => expect([await checkLedger(store), await hasUnsettledHolds(store)]).toEqual([[], false]));

const reason = "A test";
const OWED = { toPay: 42500, held: 0, heldLines: 0, accrued: 0 };
const duct = (quantity, price = "4.25") => `N1,DUCT,${quantity},${price}`;

async function hundredMetres() {
  const supplier = await newSupplier(store, ["4,DUCT,Duct,,m,4.25"]);
  const { supplierId } = supplier;
  const noteId = await supplier.post("N1", [[4, "100"]]);
  const idOf = (number) => invoiceId(supplierId, number);
  const summaries = () => listInvoices(store, { supplierId });
  const held = (number, line = 1) => ({ invoiceId: idOf(number), line, reason });
  return {
    ...supplier,
    noteId,
    held,
    summary: async (number) => (await summaries()).find((each) => each.number === number),
    credit: (against, number, figures, date = "2025-11-29") =>
      enterCredit(store, CLERK, { invoiceId: idOf(against), number, date, lines: [{ line: 1, ...figures }] }),
    withdraw: (number) => withdrawInvoice(store, CLERK, held(number)),
    giveBack: async (quantity, date) =>
      recordReturn(store, CLERK, { ...(await seen(store, noteId)), date, lines: [{ line: 1, quantity }] }),
    tick: (number, total, more = {}) =>
      enterInvoice(store, CLERK, {
        supplierId,
        number,
        date: "2025-11-28",
        currency: "GBP",
        noteIds: [noteId],
        total,
        ...more,
      }),
    async books() {
      const [all, accruals] = [await summaries(), await accrualRows(store, { supplierId })];
      const sum = (figure) => total(all.map((summary) => pence(summary[figure])));
      return {
        toPay: sum("toPay"),
        held: sum("held") - sum("heldInOurFavour"),
        heldLines: total(all.map(({ heldLines }) => heldLines)),
        accrued: total(accruals.map(({ amount }) => pence(amount))),
      };
    },
  };
}

test("random documents in a random order come to what the model says", async () => {
  const inAnOrder = deliveries.chain((delivery) => fc.tuple(fc.constant(delivery), stepsOf(delivery)));
  const property = fc.asyncProperty(inAnOrder, async ([{ documents, returns }, steps]) => {
    const firm = await hundredMetres();
    for (const { kind, number, date, quantity, price } of steps)
      if (kind === "return") await firm.giveBack(`${quantity}`, date);
      else if (kind === "withdraw") await firm.withdraw(number);
      else await firm.bill(number, [duct(quantity, pounds(price))], { date });
    // A file does not say which bill a credit is for.
    const imported = documents.map((document) => ({ ...document, against: null }));
    expectAsModelled({ documents: imported, returns }, await firm.books());
  });
  await fc.assert(property, {
    seed: 32,
    numRuns: 3 * Number(process.env.LEDGER_RUNS ?? 1),
    endOnFailure: true,
  });
});

describe("credits", () => {
  test.each([
    ["of 4 m and 6 m", duct(110), [duct(-4), duct(-6)]],
    ["for the quantity and for the price", duct(110, "4.50"), [duct(-10, "4.50"), duct(-100, "0.25")]],
    ["as lump sums that name no item", duct(110), ["N1,,-1,40.00", "N1,REBATE,-1,2.50"]],
  ])("%s release their bill together, from the day of the last", async (_, billed, [first, second]) => {
    const firm = await hundredMetres();
    await firm.bill("I1", [billed]);
    await firm.bill("C1", [first]);
    expect(await firm.books()).toMatchObject({ toPay: 0, heldLines: 2, accrued: 42500 });
    await firm.bill("C2", [second], { date: "2025-12-04" });

    expect(await firm.books()).toEqual(OWED);
    expect(await firm.summary("I1")).toMatchObject({ net: "425.00", toPay: "425.00", variance: "0.00" });
    expect(await firm.accrued("2025-12-03")).toEqual(["N1 425.00"]);
    const november = { supplierId: firm.supplierId, asOf: "2025-11-30" };
    expect((await doNotPayRows(store, november)).map((row) => [row.invoice, row.toPay])).toEqual([
      ["C1", "0.00"],
      ["I1", "0.00"],
    ]);
  });

  // 42.50, 6.50 and 35.00 are billed too much. Half of the cement is still to be billed.
  test.each([
    ["one note", "N2", [["N2,,-1,84.00"]], 425],
    ["two notes", "N1", [["N2,,-1,84.00"]], 0],
    ["two notes, in two sums", "N1", [["N2,,-1,50.00"], ["N2,REBATE,-1,34.00"]], 0],
  ])("a lump sum releases all the items that it puts right on %s", async (_, ductNote, credits, unbilled) => {
    const firm = await hundredMetres();
    await firm.post("N2", [[2, "20"], ...(ductNote === "N2" ? [[4, "100"]] : [])]);
    await firm.bill("I1", [`${ductNote},DUCT,110,4.25`, "N2,CEM,10,7.00", "N2,CARRIAGE,1,35"]);
    const held = await firm.books();
    await firm.bill("SHORT", ["N2,,-1,83.99"]);
    expect(await firm.books()).toMatchObject({ toPay: 0, heldLines: 4 });
    await firm.withdraw("SHORT");

    for (const [at, lines] of credits.entries()) await firm.bill(`C${at}`, lines);
    expect(await firm.books()).toEqual({ ...OWED, toPay: 42500 + 6350, accrued: 6350 + unbilled * 100 });
    expect(await firm.summary("I1")).toMatchObject({ credited: "84.00", net: "488.50", variance: "0.00" });
    expect(await varianceRows(store, firm)).toEqual([]);
    for (const at of credits.keys()) await firm.withdraw(`C${at}`);
    expect(await firm.books()).toEqual(held);
  });

  test.each([
    ["42.50", "6.50", "N2 63.50"],
    ["6.50", "42.50", "N2 425.00"],
  ])("lump sums of %s and %s each release their own item, on their own day", async (first, second, left) => {
    const { post, bill, holds, accrued } = await hundredMetres();
    await post("N2", [
      [2, "10"],
      [4, "100"],
    ]);
    await bill("I1", ["N2,DUCT,110,4.25", "N2,CEM,10,7.00"]);
    await bill("C1", [`N2,,-1,${first}`]);
    await bill("C2", [`N2,,-1,${second}`], { date: "2025-12-04" });
    expect([await holds(), await accrued("2025-11-30")]).toEqual([[], ["N1 425.00", left]]);
  });

  test("one credit for two bills releases both", async () => {
    const { bill, books } = await hundredMetres();
    await bill("I1", [duct(60, "4.50")]);
    await bill("I2", [duct(40, "4.50")]);
    await bill("C1", [duct(-100, "0.25")]);
    expect(await books()).toEqual(OWED);
  });

  test("a hold names both faults of a line, and then the one that a credit leaves", async () => {
    const { supplierId, bill, credit, books } = await hundredMetres();
    await bill("I1", [duct(110, "4.50")]);
    expect(await exceptionRows(store, { supplierId })).toMatchObject([
      {
        reason: "quantity",
        secondReason: "price",
        message: "110 m is billed, and 100 m was received. The price is GBP 4.50, and GBP 4.25 was agreed.",
      },
    ]);
    await credit("I1", "C1", { quantity: "10", unitPrice: "4.50" });
    expect((await exceptionRows(store, { supplierId }))[0]).toMatchObject({
      reason: "price",
      message: "Credits of GBP 45.00 leave this: The price is GBP 4.50, and GBP 4.25 was agreed.",
    });
    await credit("I1", "C2", { amount: "25" });
    expect(await books()).toEqual(OWED);
  });

  test.each([
    ["24.50", "GBP 18.00 still billed too much"],
    ["50.00", "GBP 7.50 less than was agreed"],
  ])("a lump sum of %s leaves an amount, not a price that nobody billed", async (amount, left) => {
    const firm = await hundredMetres();
    await firm.bill("I1", [duct(110)]);
    await firm.credit("I1", "C1", { amount });
    const [{ reason, secondReason, message }] = await exceptionRows(store, firm);
    expect([reason, secondReason, message]).toEqual([
      "quantity",
      undefined,
      `Credits of GBP ${amount} leave ${left}. 110 m is billed, and 100 m was received.`,
    ]);
  });

  test.each([
    ["quotes its note", "N1,CARRIAGE,1,35"],
    ["quotes no note", ",CARRIAGE,1,35"],
  ])("a carriage line that %s is credited, in parts", async (_, carriage) => {
    const { bill, credit, withdraw, books } = await hundredMetres();
    await bill("I1", [carriage, duct(100)]);
    await credit("I1", "C1", { amount: "20" });
    expect(await books()).toEqual({ ...OWED, held: 1500, heldLines: 2 });
    await credit("I1", "C2", { amount: "15" });
    expect(await books()).toEqual(OWED);
    await withdraw("C1");
    expect(await books()).toEqual({ ...OWED, held: 2000, heldLines: 2 });
  });

  test.each([
    ["as the ledger has them", "-100", "100"],
    ["as a credit note prints them", "100", "-100"],
  ])(
    "a credit with a rebill on one document keeps its rows apart, signed %s",
    async (_, credited, rebilled) => {
      const { name, po, bill, books, summary } = await hundredMetres();
      await bill("I1", [duct(100, "4.50")]);
      const row = (quantity, price) =>
        `${name},C1,2025-11-29,N1,${po},DUCT,,${quantity},${price},GBP,Credit note`;
      await importCsv(
        store,
        "invoices",
        [`${INVOICES_HEADER},type`, row(credited, "4.50"), row(rebilled, "4.25")].join("\n"),
      );
      expect([await books(), (await summary("C1")).total]).toEqual([OWED, "-25.00"]);
    },
  );

  test("a rebill that is still too dear is not paid, though its credit cancels the first bill", async () => {
    const { bill, books } = await hundredMetres();
    await bill("I1", [duct(100, "4.50")]);
    await bill("C1", [duct(-100, "4.50"), duct(100, "4.30")]);
    expect(await books()).toEqual({ toPay: 0, held: 43000, heldLines: 1, accrued: 42500 });
  });

  test("a credit for goods that were accepted at a higher price, and went back, is taken at that price", async () => {
    const firm = await hundredMetres();
    await firm.bill("I1", [duct(100, "4.50")]);
    await acceptHold(store, CLERK, firm.held("I1"));
    await firm.giveBack("4", "2025-12-02");
    await firm.bill("C1", [duct(-4, "4.50")], { date: "2025-12-04" });
    expect(await firm.books()).toEqual({ ...OWED, toPay: 96 * 450 });
  });

  test("an imported credit answers the difference on a ticked invoice", async () => {
    const { tick, bill, books } = await hundredMetres();
    await tick("T1", "467.50", { holdDifference: true });
    await bill("C1", [duct(-10)]);
    expect(await books()).toEqual(OWED);
  });
});

describe("a second bill", () => {
  async function billedTwice(line = duct(100)) {
    const firm = await hundredMetres();
    await firm.bill("I1", [line]);
    await firm.bill("I2", [line]);
    return firm;
  }

  test("takes the credit that is entered on it, and the other invoice stays held", async () => {
    const { credit, holds, summary } = await billedTwice(duct(100, "4.50"));
    await credit("I1", "C1", { quantity: "100", unitPrice: "4.50" });
    expect([await holds(), (await summary("I1")).net, (await summary("I2")).net]).toEqual([
      ["I2 price"],
      "0.00",
      "450.00",
    ]);
  });

  test.each([
    ["entered on it", (firm) => firm.credit("I2", "C1", { amount: "425" })],
    ["imported", (firm) => firm.bill("C1", [duct(-100)])],
  ])(
    "with a credit %s is nothing to pay, and its withdrawal leaves the first bill alone",
    async (_, credit) => {
      const firm = await billedTwice();
      await credit(firm);
      expect(await firm.books()).toEqual(OWED);
      expect(await firm.summary("I2")).toMatchObject({ credited: "425.00", net: "0.00", toPay: "0.00" });
      expect(await setOffDocuments(store, await getInvoice(store, firm.held("I2").invoiceId))).toMatchObject([
        { number: "C1", amount: "-425.00" },
      ]);

      await firm.withdraw("I2");
      expect(await firm.books()).toEqual({ ...OWED, held: -42500, heldLines: 1 });
      expect((await exceptionRows(store, firm))[0]).toMatchObject({
        message: "It credits I2, which was withdrawn.",
        isForWithdrawnBill: true,
      });
    },
  );

  test("that is dismissed stays on Do not pay until it is credited", async () => {
    const firm = await billedTwice();
    await dismissHold(store, CLERK, firm.held("I2"));
    expect(await doNotPayRows(store, firm)).toMatchObject([
      { invoice: "I2", doNotPay: "425.00", toPay: "0.00" },
    ]);
    await firm.credit("I2", "C1", { amount: "425" });
    expect([await doNotPayRows(store, firm), await firm.books()]).toEqual([[], OWED]);
  });

  test("for other figures is judged by date, so the later is held whichever came first", async () => {
    const { bill, holds } = await hundredMetres();
    await bill("I1", [duct(60)]);
    await bill("I2", [duct(100)], { date: "2025-11-10" });
    expect(await holds()).toEqual(["I1 billed_twice"]);
  });

  test("with an earlier date does not take the place of the one that may have been paid", async () => {
    const { bill, holds } = await hundredMetres();
    await bill("I2", [duct(100)]);
    await bill("I1", [duct(100)], { date: "2025-11-10" });
    expect(await holds()).toEqual(["I1 billed_twice"]);
  });
});

test("a bill that has passed is held again when its note turns out to be for less, and not when a price changes", async () => {
  const firm = await hundredMetres();
  await firm.bill("I1", [duct(60)]);
  await repriceReceipts(store, CLERK, {
    orderId: (await firm.order()).id,
    orderLine: 4,
    unitPrice: "5",
    reason,
  });
  expect(await firm.books()).toEqual({ ...OWED, toPay: 60 * 425, accrued: 40 * 500 });
  await correctQuantities(store, CLERK, {
    ...(await seen(store, firm.noteId)),
    lines: [{ line: 1, quantity: "50" }],
  });
  expect(await firm.holds()).toEqual(["I1 quantity"]);
});

describe("putting a line on hold again", () => {
  test("releases a dismissed line that its credit has put right", async () => {
    const firm = await hundredMetres();
    await firm.bill("I1", [duct(110, "4.50")]);
    await dismissHold(store, CLERK, firm.held("I1"));
    await firm.credit("I1", "C1", { amount: "70" });
    expect(await firm.books()).toMatchObject({ toPay: 0, accrued: 42500 });
    await reopenHold(store, CLERK, firm.held("I1"));
    expect([await firm.books(), await doNotPayRows(store, firm)]).toEqual([OWED, []]);
    await expect(reopenHold(store, CLERK, firm.held("I1"))).rejects.toMatchObject({ code: "not_decided" });
  });

  test("undoes an acceptance, but not that of a ticked invoice's shortfall", async () => {
    const firm = await hundredMetres();
    await firm.bill("I1", [duct(110, "4.50")]);
    const held = await firm.books();
    await acceptHold(store, CLERK, firm.held("I1"));
    await reopenHold(store, CLERK, firm.held("I1"));
    expect([await firm.books(), await varianceRows(store, firm)]).toEqual([held, []]);

    await firm.withdraw("I1");
    await firm.tick("T1", "255.00", { holdDifference: true });
    await acceptHold(store, CLERK, firm.held("T1", 2));
    await expect(reopenHold(store, CLERK, firm.held("T1", 2))).rejects.toMatchObject({ code: "not_decided" });
  });
});

test("a bill whose note is reversed is held, and says so", async () => {
  const firm = await hundredMetres();
  await firm.bill("I1", [duct(100)]);
  await reverseNote(store, CLERK, await seen(store, firm.noteId));
  expect(await exceptionRows(store, firm)).toMatchObject([
    { reason: "not_received", message: "Our entry of note N1 was reversed." },
  ]);
});

describe("ticking", () => {
  test("part of a note leaves the rest for the next invoice", async () => {
    const { noteId, tick, books } = await hundredMetres();
    const part = (quantity) => ({ parts: [{ noteId, line: 1, quantity }] });
    await expect(tick("T1", "467.50", part("110"))).rejects.toThrow("only 100 left to bill");
    await tick("T1", "255.00", part("60"));
    expect(await books()).toEqual({ ...OWED, toPay: 25500, accrued: 17000 });
    await tick("T2", "170.00");
    expect(await books()).toEqual(OWED);
  });

  test("a total that falls short leaves the shortfall in the accrual, unless it is accepted as the price", async () => {
    const firm = await hundredMetres();
    await firm.tick("T1", "255.00", { holdDifference: true });
    expect(await firm.books()).toMatchObject({ toPay: 25500, accrued: 17000 });
    expect((await firm.summary("T1")).variance).toBe("0.00");
    await acceptHold(store, CLERK, firm.held("T1", 2));
    expect([await firm.books(), (await firm.summary("T1")).variance]).toEqual([
      { ...OWED, toPay: 25500 },
      "-170.00",
    ]);
  });

  test("an awaited note's number is mended, and the note may come later", async () => {
    const firm = await hundredMetres();
    await firm.tick("T1", "467.50", { awaitedNotes: ["N22"] });
    await assignHold(store, CLERK, { ...firm.held("T1", 2), noteNumbers: ["N2"] });
    expect((await exceptionRows(store, firm))[0].message).toBe("Note N2 has not been received.");
    await firm.post("N2", [[4, "10"]]);
    await settleHolds(store, firm);
    expect(await firm.books()).toEqual({ ...OWED, toPay: 46750 });
  });
});

test("nothing that is done to an invoice after a close changes a report as of that month", async () => {
  const firm = await hundredMetres();
  const { supplierId } = firm;
  await firm.bill("I1", [duct(110)]);
  await firm.bill("I2", ["N2,DUCT,10,4.25", "N3,DUCT,10,4.25", ",CARRIAGE,1,35"]);
  await firm.bill("I3", [",CARRIAGE,1,20"]);
  const dear = await hundredMetres();
  await dear.bill("I1", [duct(100, "4.50")]);
  await dear.bill("I2", [",CARRIAGE,1,20"]);
  for (const number of ["I1", "I2"]) await acceptHold(store, CLERK, dear.held(number));
  const undone = await hundredMetres();
  await undone.bill("I1", [duct(110, "4.50")]);
  await undone.bill("I2", [",CARRIAGE,1,20"]);
  await dismissHold(store, CLERK, undone.held("I1"));
  await acceptHold(store, CLERK, undone.held("I2"));
  await undone.credit("I1", "C1", { amount: "70" });
  await closeMonth(store, CLERK, { month: "2025-11" }, async () => []);
  const reports = (query) =>
    Promise.all(
      [exceptionRows, doNotPayRows, varianceRows, accrualRows].map((rows) =>
        rows(store, { supplierId, ...query }),
      ),
    );
  const november = await reports({ asOf: "2025-11-30" });
  expect(november.map((rows) => rows.length)).toEqual([5, 3, 0, 1]);

  await firm.credit("I1", "C1", { amount: "42.50" });
  await firm.post("N2", [[4, "10"]]);
  await dismissHold(store, CLERK, firm.held("I2", 2));
  await acceptHold(store, CLERK, firm.held("I2", 3));
  await firm.withdraw("I3");
  expect(await firm.holds()).toEqual([]);
  expect(await reports({ asOf: "2025-11-30" })).toEqual(november);
  expect(await varianceRows(store, { supplierId, from: "2025-12-01" })).toMatchObject([
    { variance: "35.00" },
  ]);

  const closed = { supplierId: undone.supplierId, asOf: "2025-11-30" };
  const asClosed = await reports(closed);
  for (const number of ["I1", "I2"]) await reopenHold(store, CLERK, undone.held(number));
  expect(await undone.books()).toEqual({ ...OWED, held: 2000, heldLines: 1 });
  expect(await reports(closed)).toEqual(asClosed);

  // What undoes a closed month's variance is a row of the open month.
  await dear.bill("C1", [duct(-100, "0.10")], { date: "2025-12-04" });
  await dear.withdraw("I2");
  const variances = async (query) =>
    (await varianceRows(store, { supplierId: dear.supplierId, ...query })).map(
      ({ invoice, variance, varianceBefore }) => [invoice, variance, varianceBefore].join(),
    );
  expect(await variances({ asOf: "2025-11-30" })).toEqual(["I1,25.00,", "I2,20.00,"]);
  expect(await variances({ from: "2025-12-01" })).toEqual(["I1,-10.00,25.00", "I2,-20.00,20.00"]);
  await dear.bill("C2", [duct(-100, "0.15")], { date: "2025-12-05" });
  expect(await variances({ from: "2025-12-01" })).toEqual(["I1,-25.00,25.00", "I2,-20.00,20.00"]);
  expect([await variances({ from: "2025-12-02" }), await variances({})]).toEqual([[], []]);
});
