import { afterAll, expect, test } from "vitest";
import { clearReceipts, reinstateReceipts } from "@/lib/ledger/corrections/clear-receipts";
import { draftCorrection } from "@/lib/ledger/corrections/draft-correction";
import { correctQuantities, recordReturn } from "@/lib/ledger/corrections/quantities";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import { repriceReceipts, valueNoteLine } from "@/lib/ledger/corrections/value-lines";
import { settleHolds } from "@/lib/ledger/invoices/holds";
import { noteIdentity } from "@/lib/ledger/model/identity";
import { saveOrder } from "@/lib/ledger/orders/edit-order";
import { getNote, listChanges, listNotes } from "@/lib/ledger/receipts/load-notes";
import { noteId, findPosted } from "@/lib/ledger/receipts/posted";
import { NOTE_ITEMS } from "@/lib/ledger/storage/tables";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { where } from "@/lib/store/filter";
import { CLERK, importCsv, orderNumbered, ORDERS_HEADER, postNote } from "../../support/ledger";
import { startStore } from "../../support/store";
import { newSupplier, seen } from "./books";

const { store } = await startStore();
afterAll(async () => expect(await checkLedger(store)).toEqual([]));

const reason = "A test";
const balances = async (supplier) => (await supplier.order()).lines.map((line) => line.received);
const giveBack = async (id, quantity, more = {}) =>
  recordReturn(store, CLERK, {
    ...(await seen(store, id)),
    date: "2025-11-10",
    lines: [{ line: 1, quantity }],
    ...more,
  });

test("a correction appends, with who and why, and leaves the posted lines as they were", async () => {
  const supplier = await newSupplier(store);
  const id = await supplier.post("N1", [[1, "10"]]);
  const posted = await store.all(NOTE_ITEMS, where`delivery_note = ${id}`);
  await giveBack(id, "2");
  const added = [{ description: "Cement", quantity: "4", orderLine: 2 }];
  await correctQuantities(store, CLERK, {
    ...(await seen(store, id, "Second page")),
    lines: [{ line: 1, quantity: "9" }],
    added,
  });

  expect([await supplier.accrued(), await balances(supplier)]).toEqual([
    ["N1 140.00", "N1 25.40"],
    ["7", "4", "0"],
  ]);
  expect(await store.all(NOTE_ITEMS, where`delivery_note = ${id}`)).toEqual(posted);
  expect(await listChanges(store, { subject: noteIdentity(supplier.supplierId, "N1") })).toMatchObject([
    { kind: "correction", actorName: "Clerk", reason: "Second page" },
    { kind: "return" },
    { kind: "posting" },
  ]);
});

test("a return cannot be entered twice, without a reason, or for more than came", async () => {
  const supplier = await newSupplier(store);
  const id = await supplier.post("N1", [[1, "10"]]);
  const { version } = await getNote(store, id);
  await giveBack(id, "2", { candidateId: "returnsnote0001" });

  await expect(giveBack(id, "2", { version })).rejects.toMatchObject({ code: "note_changed" });
  await expect(giveBack(id, "2", { candidateId: "returnsnote0001" })).rejects.toThrow(
    "entered on note N1 already",
  );
  await expect(giveBack(id, "2", { reason: " " })).rejects.toThrow("Say why");
  await expect(giveBack(id, "8.01")).rejects.toThrow("only 8 left");
  await expect(giveBack(id, "1", { lines: [{ line: 1, quantity: "1", unit: "bags" }] })).rejects.toThrow(
    "no conversion",
  );
  expect(await supplier.accrued()).toEqual(["N1 160.00"]);
});

test("a reversal frees the order and the number, which only a person can post again", async () => {
  const supplier = await newSupplier(store);
  const identity = noteIdentity(supplier.supplierId, "N1");
  for (const times of [0, 1]) {
    const id = await supplier.post(
      "N1",
      [
        [1, "10"],
        [2, "5"],
      ],
      { by: CLERK },
    );
    expect(id).toBe(noteId(identity, times));
    await giveBack(id, "2");
    await reverseNote(store, CLERK, await seen(store, id));
    await expect(reverseNote(store, CLERK, await seen(store, id))).rejects.toMatchObject({
      code: "note_changed",
    });
  }
  expect([await supplier.accrued(), await balances(supplier)]).toEqual([[], ["0", "0", "0"]]);
  expect(await findPosted(store, identity)).toEqual({ posted: null, reversed: true });
  await expect(supplier.post("N1", [[1, "10"]])).rejects.toMatchObject({ code: "write_conflict" });
});

test("a second copy of a returns note is not deducted again", async () => {
  const supplier = await newSupplier(store);
  const id = await supplier.post("N1", [[1, "10"]]);
  await giveBack(id, "2", { candidateId: "driverscopy0001", returnNumber: "RN-7" });
  await expect(giveBack(id, "2", { candidateId: "emailedcopy0001", returnNumber: "rn 7" })).rejects.toThrow(
    "RN-7 is recorded on note N1 already",
  );
  await giveBack(id, "1", { returnNumber: "RN-8" });
  await giveBack(await supplier.post("N2", [[1, "10"]]), "1", { returnNumber: "RN-7" });
  expect(await supplier.accrued()).toEqual(["N1 140.00", "N2 180.00"]);
});

test.each([
  ["billed", (supplier) => supplier.bill("I1", ["N1,SAND,10,20"], { date: "2025-12-03" }), []],
  ["partly returned", (_, id) => giveBack(id, "2", { date: "2025-12-03" }), ["N1 200.00"]],
  [
    "partly billed and then priced anew",
    async (supplier, id) => {
      await supplier.bill("I1", ["N1,SAND,4,20"], { date: "2025-12-03" });
      await valueNoteLine(store, CLERK, { ...(await seen(store, id)), line: 1, unitPrice: "25" });
    },
    ["N1 120.00"],
  ],
])("a note that is %s in December, reversed and posted again, is in November once", async (_, act, later) => {
  const supplier = await newSupplier(store);
  const id = await supplier.post("N1", [[1, "10"]]);
  await act(supplier, id);
  await reverseNote(store, CLERK, await seen(store, id));
  await supplier.post("N1", [[1, "10"]], { by: CLERK });
  await settleHolds(store, { supplier: supplier.supplierId });

  expect(await supplier.accrued("2025-11-30")).toEqual(["N1 200.00"]);
  expect([await supplier.accrued("2025-12-03"), (await balances(supplier))[0]]).toEqual([later, "10"]);
});

test("goods that were turned away are not owed when their line is matched later", async () => {
  const supplier = await newSupplier(store);
  const line = { description: "Grit", printedQuantity: "10000", rejectedQuantity: "4000", unit: "kg" };
  const id = await supplier.post("N1", [line, line, { ...line, unit: "scoops" }]);
  const valuations = [{ orderLine: 1 }, { unitPrice: "0.01" }, { orderLine: 1, quantity: "3" }];
  for (const [at, valuation] of valuations.entries())
    await valueNoteLine(store, CLERK, { ...(await seen(store, id)), line: at + 1, ...valuation });

  expect((await getNote(store, id)).lines).toMatchObject([
    { receivedQuantity: "6", rejectedQuantity: "4", openAmount: "120.00" },
    { receivedQuantity: "6000", rejectedQuantity: "4000", openAmount: "60.00" },
    { receivedQuantity: "3", rejectedQuantity: "2", openAmount: "60.00" },
  ]);
});

test("matching a line later accrues neither hire nor what the opening balances count", async () => {
  const orders = `${ORDERS_HEADER},delivered
    LIVE-1,Live Ltd,S1,1,SAND,Sharp sand,500,t,20,GBP,100
    LIVE-1,Live Ltd,S1,2,DUMP,Dumper,8,week,90,GBP,0`;
  await importCsv(store, "orders", orders, { openingDay: "2025-10-31" });
  async function matched(number, date, valuation) {
    const lines = [{ description: "Unclear", printedQuantity: "5" }];
    const id = await postNote(store, { po: "LIVE-1", number, date, lines });
    await valueNoteLine(store, CLERK, { ...(await seen(store, id)), line: 1, ...valuation });
    const [{ kind, openAmount }] = (await getNote(store, id)).lines;
    return `${kind} ${openAmount}`;
  }

  expect(await matched("N1", "2025-10-31", { orderLine: 1 })).toBe("already_counted 0.00");
  expect(await matched("N2", "2025-10-31", { orderLine: 1, notYetCounted: true })).toBe("ordered 100.00");
  expect(await matched("N3", "2025-11-01", { orderLine: 1 })).toBe("ordered 100.00");
  expect(await matched("N4", "2025-11-01", { orderLine: 2 })).toBe("hire 0.00");
  expect((await orderNumbered(store, "LIVE-1")).lines.map((line) => line.received)).toEqual(["110", "0"]);
});

test("a line that was posted as unmatched can be matched later, and hire never accrues", async () => {
  const supplier = await newSupplier(store);
  const id = await supplier.post("N1", [
    { description: "Grit sand", printedQuantity: "2500", unit: "kg" },
    { description: "Dumper", printedQuantity: "1", kind: "hire" },
  ]);
  expect(await supplier.accrued()).toEqual([]);
  await valueNoteLine(store, CLERK, { ...(await seen(store, id)), line: 1, orderLine: 1 });

  expect([await supplier.accrued(), (await balances(supplier))[0]]).toEqual([["N1 50.00"], "2.5"]);
  await expect(
    valueNoteLine(store, CLERK, { ...(await seen(store, id)), line: 1, orderLine: 1 }),
  ).rejects.toThrow("matched already");
  await expect(
    valueNoteLine(store, CLERK, { ...(await seen(store, id)), line: 2, unitPrice: "90" }),
  ).rejects.toThrow("do not accrue");
});

test("mending a price reaches the unbilled receipts of its period, and no others", async () => {
  const supplier = await newSupplier(store);
  const order = await supplier.order();
  const lines = order.lines.map((line) => ({ ...line, unitPrice: "30", priceFrom: "2025-11-15" }));
  await saveOrder(store, CLERK, { ...order, lines });
  for (const number of ["BILLED", "HALF", "OPEN"]) await supplier.post(number, [[1, "10"]]);
  await supplier.post("OTHER", [[2, "10"]]);
  await supplier.post("RISEN", [[1, "10"]], { date: "2025-11-15" });
  await supplier.bill("I1", ["BILLED,SAND,10,20", "HALF,SAND,5,20"]);

  const mended = await repriceReceipts(store, CLERK, {
    orderId: order.id,
    orderLine: 1,
    unitPrice: "19",
    reason,
  });
  await supplier.post("NEXT", [[1, "1"]]);
  expect(mended).toEqual({ lines: 2, amount: "-15.00" });
  expect(await supplier.accrued()).toEqual([
    "HALF 95.00",
    "NEXT 19.00",
    "OPEN 190.00",
    "OTHER 63.50",
    "RISEN 300.00",
  ]);
});

test("old receipts are cleared in bulk, cannot then be billed, and can be put back", async () => {
  const supplier = await newSupplier(store);
  const old = await supplier.post("OLD", [[1, "10"]], { date: "2025-03-01" });
  await supplier.post("NEW", [[1, "1"]]);
  const { supplierId } = supplier;
  const cleared = await clearReceipts(store, CLERK, {
    as: "written_off",
    deliveredBy: "2025-06-30",
    supplierId,
    date: "2025-11-20",
    reason,
  });

  expect(cleared).toEqual({ notes: 1, totals: [{ currency: "GBP", amount: "200.00" }] });
  expect(await supplier.accrued("2025-11-19")).toEqual(["OLD 200.00", "NEW 20.00"]);
  expect((await listNotes(store, { supplierId, open: true })).map((note) => note.number)).toEqual(["NEW"]);
  await supplier.bill("I1", ["OLD,SAND,10,20"]);
  expect(await supplier.holds()).toEqual(["I1 billed_twice"]);

  await reinstateReceipts(store, CLERK, { noteIds: [old], reason });
  expect([await supplier.holds(), await supplier.accrued("2025-11-20")]).toEqual([
    [],
    ["OLD 200.00", "NEW 20.00"],
  ]);
});

test("a returns note fills in its return, and shows what it cannot place", async () => {
  const supplier = await newSupplier(store);
  const id = await supplier.post("N1", [
    [1, "10"],
    [2, "40"],
  ]);
  const pallet = { code: null, description: "Pallet", quantity: "1", unit: null };
  const draft = await draftCorrection(store, id, [
    { code: null, description: "CEMENT", quantity: "6", unit: "bags" },
    pallet,
  ]);

  expect(draft).toMatchObject({ lines: [{ line: 2, quantity: "6" }], unplaced: [pallet], unread: [1] });
  await recordReturn(store, CLERK, { ...draft, date: "2025-11-04", reason });
  expect(await balances(supplier)).toEqual(["10", "34", "0"]);
});
