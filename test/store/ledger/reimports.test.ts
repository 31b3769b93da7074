import { acceptHold } from "@/lib/ledger/invoices/holds";
import { listInvoices } from "@/lib/ledger/invoices/load-invoices";
import { afterAll, describe, expect, test } from "vitest";
import { keyNote } from "@/lib/dn-pipeline/review/key-note";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import { previewImport } from "@/lib/ledger/imports/import-table";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { amendOrder } from "@/lib/ledger/orders/amend-order";
import { closeOrderLines } from "@/lib/ledger/orders/edit-order";
import { agreedPart, listOrders } from "@/lib/ledger/orders/load-orders";
import { mendOpeningBalance, receivedBeforeGoodsin } from "@/lib/ledger/orders/opening-balances";
import { listOrderChanges } from "@/lib/ledger/orders/order-history";
import { listNotes } from "@/lib/ledger/receipts/load-notes";
import { accrualRows } from "@/lib/ledger/reports/accruals";
import { changeLedger } from "@/lib/ledger/storage/change";
import { ORDERS } from "@/lib/ledger/storage/tables";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { loadReceiptView } from "@/lib/queries/receipts/receipt-view";
import { lastMonth } from "../../support/books";
import { MARLOW, startFirm } from "../../support/firm";
import { CLERK, csvFile, importCsv, orderNumbered, postNote } from "../../support/ledger";
import { BLOCKS, CEMENT, notesPdf } from "../../support/paper";
import { newSupplier, seen } from "./books";

const firm = await startFirm();
const { store } = firm;
afterAll(async () => expect(await checkLedger(store)).toEqual([]));

const OPENING_DAY = "2025-10-31";
const PRINTED_DATE = lastMonth(14, "d MMM yyyy");

/** An export with a row for each "code,description,quantity,unit,price,delivered,site", numbered in turn. */
const exportOf = (orders) =>
  [
    "po_number,supplier,line,item_code,description,quantity,unit,unit_price,delivered,site",
    ...Object.entries(orders).flatMap(([po, rows]) =>
      rows.map((row, at) => `${po},${MARLOW},${at + 1},${row}`),
    ),
  ].join("\n");
const load = (orders, options?) => importCsv(store, "orders", exportOf(orders), options);
const linesOf = async (po) =>
  (await orderNumbered(store, po)).lines.map(
    ({ line, description, ordered, prices, closed }) =>
      `${line} ${description} ${ordered} at ${prices.at(-1).unitPrice}${closed ? " closed" : ""}`,
  );
const received = async (po) => (await orderNumbered(store, po)).lines.map((line) => line.received);
const accruals = async (po) => (await accrualRows(store)).filter((row) => row.po === po);
const accrued = async (po) => (await accruals(po)).map((row) => row.amount);
const post = (po, date, ...lines) => postNote(store, { po, number: firm.newNumber(), date, lines });

const BLOCK = `${BLOCKS.code},${BLOCKS.description},1000,each,1.50`;
const BAGS = `${CEMENT.code},${CEMENT.description},100,bag,6.00`;
const SAND = "SAND,Sharp sand,50,t,30.00";

await load(
  { "LIVE-1": [`${BLOCK},400`, `${BAGS},0`], "LIVE-2": [`${BLOCK},0`] },
  { openingDay: OPENING_DAY },
);

describe("lines are matched by what they are", () => {
  test("a line that is inserted takes no other line's price, and delivered lines may be renumbered", async () => {
    await load({ "PO-4201": [BLOCK, SAND] });
    await load({ "PO-4201": [BAGS, BLOCK, SAND] });
    const lines = [
      { ...BLOCKS, quantity: 40 },
      { ...CEMENT, quantity: 10 },
    ];
    await firm.take({ po: "PO-4201", number: firm.newNumber(), date: PRINTED_DATE, lines });
    expect(await accrued("PO-4201")).toEqual(["60.00", "60.00"]);

    expect(await load({ "PO-4201": [BLOCK, SAND], "PO-4202": [SAND] })).toMatchObject({
      added: 1,
      updated: 1,
    });
    expect(await linesOf("PO-4201")).toEqual([
      "1 Dense concrete block 100mm 1000 at 1.50",
      "2 Sharp sand 50 at 30.00",
      "3 Portland cement 25kg 100 at 6.00 closed",
    ]);
    expect([await received("PO-4201"), await accrued("PO-4201")]).toEqual([
      ["40", "0", "10"],
      ["60.00", "60.00"],
    ]);
  });

  test("each change is shown before it is made, and is kept in the order's history", async () => {
    await load({ H1: [",Joist 47x200,60,,14.25", ",Nails,10,,8", SAND] });
    await post("H1", "2025-11-03", [1, "5"], [3, "5"]);
    const next = { H1: ["SAND2,Sharp sand,50,t,30.00", ",Joist 47x200 C24,80,,14.25", BAGS] };
    const remarks = [
      "Line 1, Joist 47x200 C24: description changed from “Joist 47x200” to “Joist 47x200 C24”; quantity changed from 60 to 80.",
      "Line 2, Nails: closed.",
      "Line 3, Sharp sand: item code changed from SAND to SAND2.",
      "Line 4, Portland cement 25kg: added, 100 bag at £6.00.",
    ];
    const before = await orderNumbered(store, "H1");
    expect((await previewImport(store, "orders", csvFile(exportOf(next)))).changes).toEqual([
      { name: "H1", remarks },
    ]);
    expect(await orderNumbered(store, "H1")).toEqual(before);

    await load(next);
    expect(await listOrderChanges(store, before.id, await loadMasterData(store))).toMatchObject([
      { actorName: "Clerk", summary: ["Imported orders from orders.csv.", ...remarks].join("\n") },
      { summary: "Imported orders from orders.csv.\nAdded the order." },
    ]);
  });

  test("an export's own id tells two lines of one item apart", async () => {
    const erp = (...rows) =>
      importCsv(
        store,
        "orders",
        `ID,Supplier,ID (Items),Item Name (Items),Quantity (Items),Rate (Items)\nE1,${MARLOW},${rows.join("\n,,")}`,
      );
    await erp("aa1,Pipe,10,20", "aa2,Pipe,30,18");
    await erp("aa2,Pipe,10,20");
    expect(await linesOf("E1")).toEqual(["1 Pipe 10 at 20.00 closed", "2 Pipe 10 at 20.00"]);
  });

  test("Sage's second export gives its own lines, where one has gone and the next has moved up", async () => {
    const sage = (...rows) =>
      importCsv(
        store,
        "orders",
        [
          "ORDER_NUMBER,ACCOUNT_REF,NAME,ITEM_NUMBER,STOCK_CODE,DESCRIPTION,QTY_ORDER,UNIT_OF_SALE,UNIT_PRICE",
          ...rows.map((row, at) => `4102,QUE001,Quenby Fixings Ltd,${at + 1},${row}`),
        ].join("\n"),
      );
    await sage(BAGS, BLOCK, SAND);
    await sage(BAGS.replace("100,bag,6.00", "150,bag,6.50"), SAND, "S1,Joist hangers,50,each,1.10");
    expect(await linesOf("4102")).toEqual([
      "1 Portland cement 25kg 150 at 6.50",
      "2 Dense concrete block 100mm 1000 at 1.50 closed",
      "3 Sharp sand 50 at 30.00",
      "4 Joist hangers 50 at 1.10",
    ]);
  });

  test("an order number that a spreadsheet has stripped of its zeros is the same order", async () => {
    await load({ "007311": [SAND] });
    expect(await load({ 7311: [SAND] })).toMatchObject({ added: 0, unchanged: 1 });
  });

  test.each([
    ["is that line", ["1 Timber 47 x 150 200 at 5.00"]],
    ["is a new line", ["1 Timber 47 x 100 100 at 4.00 closed", "2 Timber 47 x 150 200 at 5.00"]],
  ])(
    "an ambiguous order is held and the rest load, until a person says that the row %s",
    async (answer, lines) => {
      const [po, other] = [`AMB-${lines.length}`, `CLEAR-${lines.length}`];
      await load({ [po]: ["TIM,Timber 47 x 100,100,m,4.00"] });
      await post(po, "2025-11-03", [1, "60"]);
      const next = { [po]: ["TIM,Timber 47 x 150,200,m,5.00"], [other]: [SAND] };
      expect(await load(next)).toMatchObject({ added: 1, updated: 0, held: [{ name: po }] });
      expect(await linesOf(po)).toEqual(["1 Timber 47 x 100 100 at 4.00"]);

      const { id: orderId, lines: onFile } = await orderNumbered(store, po);
      if (answer === "is a new line") await closeOrderLines(store, CLERK, { orderId, lines: [1] });
      else
        await amendOrder(store, CLERK, {
          ...onFile[0],
          orderId,
          part: "line",
          description: "Timber 47 x 150",
        });
      expect(await load(next)).toMatchObject({ updated: 1, held: [] });
      expect(await linesOf(po)).toEqual(lines);
    },
  );
});

test("an amendment made in goodsin stays until the export changes the same thing", async () => {
  await load({ M1: [BLOCK, BAGS, SAND] });
  const { id: orderId, lines } = await orderNumbered(store, "M1");
  const amend = (amendment) => amendOrder(store, CLERK, { orderId, ...amendment });
  await amend({ ...lines[0], part: "line", ordered: "1200" });
  await amend({ part: "price", line: 2, unitPrice: "6.50", priceFrom: "2025-11-10" });
  await amend({ part: "removal", line: 3 });
  await amend({ part: "new_line", line: 3, description: "Lime", ordered: "5", unitPrice: "9" });
  const amended = await linesOf("M1");

  expect(await load({ M1: [BLOCK, BAGS, SAND] })).toMatchObject({ unchanged: 1, changes: [] });
  expect(await linesOf("M1")).toEqual(amended);
  await load({ M1: [BLOCK.replace("1000", "1100"), BAGS.replace("100,", "150,"), SAND] });
  expect(await linesOf("M1")).toEqual([
    "1 Dense concrete block 100mm 1100 at 1.50",
    "2 Portland cement 25kg 150 at 6.50",
    "3 Lime 5 at 9.00",
  ]);
});

test("drafts and deleted orders are passed over, and close what is on file", async () => {
  const xero = (...statuses) =>
    importCsv(
      store,
      "orders",
      [
        "PurchaseOrderNumber,Contact,Description,Quantity,UnitAmount,Status",
        ...statuses.map((status, at) => `ST-${at},${at < 2 ? MARLOW : "Never Ltd"},Oak,2,900,${status}`),
      ].join("\n"),
    );
  expect(await xero("AUTHORISED", "BILLED", "DELETED", "DRAFT")).toMatchObject({ added: 2 });
  expect((await loadMasterData(store)).suppliers.map(({ name }) => name)).not.toContain("Never Ltd");
  await xero("DELETED", "DRAFT");
  expect([await linesOf("ST-0"), await linesOf("ST-1")].flat()).toEqual(
    Array(2).fill("1 Oak 2 at 900.00 closed"),
  );
  await xero("DELETED", "AUTHORISED");
  expect(await linesOf("ST-1")).toEqual(["1 Oak 2 at 900.00"]);
});

test("a bill's discount counts, and a voided bill is passed over and withdrawn", async () => {
  const supplier = await newSupplier(store);
  for (const number of ["N1", "N2"]) await supplier.post(number, [[1, "10"]]);
  const bills = (...rows) =>
    importCsv(
      store,
      "invoices",
      [
        "ContactName,InvoiceDate,InventoryItemCode,Quantity,InvoiceNumber,Note Number,UnitAmount,Discount,Status",
        ...rows.map((row) => `${supplier.name},${lastMonth(28)},SAND,10,${row}`),
      ].join("\n"),
    );
  expect(await bills("I1,N1,25.00,20,Awaiting Payment", "I2,N2,20.00,,Voided")).toMatchObject({ added: 1 });
  expect([await supplier.holds(), await supplier.accrued()]).toEqual([[], ["N2 200.00"]]);

  expect(await bills("I1,N1,99.00,,Voided")).toMatchObject({ updated: 0, held: [{ name: "I1" }] });
  expect(await bills("I1,N1,25.00,20,Voided")).toMatchObject({ updated: 1 });
  expect(await supplier.accrued()).toEqual(["N1 200.00", "N2 200.00"]);
});

test("a sum off an order lowers no accrual, and is a variance once its invoice gives it", async () => {
  const supplier = await newSupplier(store, ["4,,Trade discount,1,,-50.00"]);
  await supplier.post("N1", [[1, "10"]]);
  expect(await supplier.accrued()).toEqual(["N1 200.00"]);
  const invoiceId = await supplier.bill("I1", ["N1,SAND,10,20.00", ",DISCOUNT,1,-50.00"]);
  await acceptHold(store, CLERK, { invoiceId, line: 2, reason: "As ordered" });
  expect(await supplier.accrued()).toEqual([]);
  expect(await listInvoices(store, supplier)).toMatchObject([{ toPay: "150.00", variance: "-50.00" }]);
});

describe("the opening day belongs to the firm", () => {
  test("a later export's delivered quantities are left to the notes, whatever day it is given", async () => {
    const later = (more) => ({
      "LIVE-1": [`${BLOCK},${550 + more}`, `${BAGS},0`],
      "LIVE-2": [`${BLOCK},${300 + more}`],
    });
    const { notices } = await load({ ...later(0), "LIVE-3": [`${BLOCK},70`] });
    expect(notices[0]).toContain(`opening day, ${OPENING_DAY}, come in as notes: LIVE-1, LIVE-2, LIVE-3`);
    await load(later(1), { openingDay: OPENING_DAY });
    await load(later(2), { openingDay: "2025-11-30" });
    const lines = [{ ...BLOCKS, quantity: 300 }];
    await firm.take({ po: "LIVE-2", number: firm.newNumber(), date: PRINTED_DATE, lines });

    expect(await Promise.all(["LIVE-1", "LIVE-2", "LIVE-3"].map(received))).toEqual([
      ["400", "0"],
      ["300"],
      ["0"],
    ]);
    expect(await accrued("LIVE-2")).toEqual(["450.00"]);
  });

  test("an opening balance is mended by a lower figure, by replacing it, or by hand", async () => {
    await load({ W1: [`${BLOCK},900`] }, { openingDay: OPENING_DAY });
    expect(await load({ W1: [`${BLOCK},90`] })).toMatchObject({ updated: 1 });
    expect(await received("W1")).toEqual(["90"]);
    await load({ W1: [`${BLOCK},190`] }, { replaceOpening: true });
    expect(await received("W1")).toEqual(["190"]);

    const mend = {
      orderId: (await orderNumbered(store, "W1")).id,
      line: 1,
      opening: "190",
      reason: "Counted",
    };
    await mendOpeningBalance(store, CLERK, { ...mend, delivered: "200" });
    await expect(mendOpeningBalance(store, CLERK, { ...mend, delivered: "1" })).rejects.toThrow(
      "has changed since",
    );
    await load({ W1: [`${BLOCK},190`] });
    expect(await received("W1")).toEqual(["200"]);
  });

  test("an opening balance does not count a posted note a second time", async () => {
    await load({ W2: [BLOCK] });
    await post("W2", "2025-10-20", [1, "100"]);
    await post("W2", "2025-11-05", [1, "30"]);
    await load({ W2: [`${BLOCK},400`] }, { openingDay: OPENING_DAY });
    expect([await received("W2"), await accrued("W2")]).toEqual([["430"], ["150.00", "45.00"]]);
  });

  test("an opening receipt is mended by importing it again, and counts once", async () => {
    await load({ W3: [SAND, `${BLOCK},400`] }, { openingDay: OPENING_DAY });
    await load({ W3: [`${BLOCK},400`, SAND] });
    const receipt = (date, quantity) =>
      importCsv(
        store,
        "receipts",
        `supplier,note,date,po,line,quantity\n${MARLOW},OLD-1,${date},W3,1,${quantity}`,
      );
    const figures = async () => [(await received("W3"))[1], ...(await accrued("W3"))];

    await receipt("2025-10-28", 200);
    expect(await receipt("2025-10-28", 20)).toMatchObject({ updated: 1 });
    expect(await figures()).toEqual(["400", "30.00"]);
    await receipt("2025-11-02", 20);
    await receipt("2025-11-02", 10);
    expect(await receipt("2025-11-02", 10)).toMatchObject({ unchanged: 1 });
    expect(await figures()).toEqual(["410", "15.00"]);

    const [{ id }] = await listNotes(store, { search: "OLD-1", open: true });
    await reverseNote(store, CLERK, await seen(store, id));
    await receipt("2025-11-02", 10);
    expect(await figures()).toEqual(["400"]);
    await receipt("2025-11-02", 12);
    expect(await figures()).toEqual(["412", "18.00"]);
  });

  test("a reversed opening receipt leaves what came before goodsin, and is posted again as it was", async () => {
    await load({ W9: [`${BLOCK},400`] }, { openingDay: OPENING_DAY });
    const row = `${MARLOW},OLD-9,2025-10-28,W9,1,100,1.40`;
    await importCsv(store, "receipts", `supplier,note,date,po,line,quantity,unit_price\n${row}`);
    const before = async () => (await receivedBeforeGoodsin(store, await orderNumbered(store, "W9"))).get(1);
    const [{ id: fromNoteId }] = await listNotes(store, { search: "OLD-9" });
    const again = () => keyNote(store, CLERK, { reason: "It did come", fromNoteId });
    await expect(again()).rejects.toThrow("reversed note");
    expect(await before()).toBe("400");
    await reverseNote(store, CLERK, await seen(store, fromNoteId));
    expect([await before(), await received("W9")]).toEqual(["300", ["300"]]);

    const id = await again();
    await firm.settle();
    const { results } = (await firm.candidate(id)).assessment;
    const findings = Object.values(results).flatMap((one) => one.findings ?? []);
    expect(findings.map(({ message }) => message).join()).toContain("the price of 1.40");
    await firm.edit(id, { accepted: Object.fromEntries(findings.map(({ key }) => [key, "Seen"])) });
    await firm.post(id);
    await firm.settle();
    expect([await received("W9"), await accrued("W9")]).toEqual([["400"], ["150.00"]]);
  });

  test("an opening receipt that is billed is held, not replaced", async () => {
    const supplier = await newSupplier(store);
    const receipt = (quantity) =>
      importCsv(
        store,
        "receipts",
        `supplier,note,date,po,line,qty\n${supplier.name},N1,2025-11-03,${supplier.po},1,${quantity}`,
      );
    await receipt(10);
    await supplier.bill("I1", ["N1,SAND,4,20.00"]);
    expect(await receipt(9)).toMatchObject({ updated: 0, held: [{ name: "N1" }] });
    expect(await supplier.accrued()).toEqual(["N1 120.00"]);
  });
});

test("each line of an order for two sites is received at its own, where that site's staff see it", async () => {
  await load({ "PO-8300": [`${BLOCK},,J17`, `${BAGS},,J30`] });
  const siteId = (await loadMasterData(store)).sites.find(({ code }) => code === "J30").id;
  const note = (...items) => ({
    ...{ po: "PO-8300", number: firm.newNumber(), date: PRINTED_DATE },
    lines: items.map((item) => ({ ...item, quantity: 10 * items.length })),
  });
  const [cement, both] = [note(CEMENT), note(BLOCKS, CEMENT)];
  await firm.sendFiles({ "cement.pdf": await notesPdf(cement) }, { siteId });
  await firm.take(both, note(BLOCKS));

  const bySite = (await accruals("PO-8300")).map(({ site, amount }) => `${site} ${amount}`);
  expect(bySite.sort()).toEqual(["J17 15.00", "J17 30.00", "J30 120.00", "J30 60.00"]);
  const listed = await listNotes(store, { withinSiteIds: [siteId] });
  expect(listed.map(({ number }) => number).sort()).toEqual([cement.number, both.number]);
  expect(listed.find(({ number }) => number === cement.number).siteId).toBe(siteId);
  for (const { id } of listed)
    expect((await loadReceiptView(store, { role: "site", siteIds: [siteId] }, id)).note.id).toBe(id);
  expect(await listOrders(store, { siteId })).toMatchObject([{ number: "PO-8300" }]);
});

test("verify finds a line that a format 11 import doubled, and the latest export mends it", async () => {
  await load({ MODEL: [BAGS, BLOCK, SAND] });
  const { exported, lines, ...heading } = agreedPart(await orderNumbered(store, "MODEL"));
  const [bags, blocks, sand] = lines;
  const save = (kind, number, ...items) =>
    changeLedger(store, CLERK, (change) => {
      const numbered = items.map((item, at) => ({ ...item, line: at + 1 }));
      change.put(ORDERS, { ...heading, id: number.toLowerCase().padEnd(15, "0"), number, lines: numbered });
      change.record({ kind, summary: "As format 11 stored it" });
      change.raiseMasterDataVersion();
    });
  await save("import_orders", "TWICE", sand, sand);
  await save("import_orders", "OLD", bags, blocks, sand);
  const overwritten = { ...sand, prices: [...blocks.prices, { from: "2025-11-10", unitPrice: "30.00" }] };
  await save("import_orders", "OLD", bags, overwritten, sand);
  await save("order", "OLD", { ...bags, ordered: "120" }, overwritten, sand);
  expect(await checkLedger(store)).toEqual([
    expect.stringContaining("Lines 2 and 3 of order OLD look like one line"),
  ]);

  await load({ OLD: [BAGS, SAND] });
  expect(await linesOf("OLD")).toEqual([
    "1 Portland cement 25kg 120 at 6.00",
    "2 Sharp sand 50 at 30.00 closed",
    "3 Sharp sand 50 at 30.00",
  ]);
  expect(await checkLedger(store)).toEqual([]);
});
