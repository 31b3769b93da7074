import { describe, expect, test } from "vitest";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import { withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import { listInvoices } from "@/lib/ledger/invoices/load-invoices";
import { saveSite, saveSupplier } from "@/lib/ledger/master-data/edit";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { listClashes } from "@/lib/ledger/master-data/merging/clashes";
import { mergeSites, undoSiteMerge } from "@/lib/ledger/master-data/merging/merge-sites";
import { mergeSuppliers, undoSupplierMerge } from "@/lib/ledger/master-data/merging/merge-suppliers";
import { loadOrder } from "@/lib/ledger/orders/load-orders";
import { getNote } from "@/lib/ledger/receipts/load-notes";
import { accrualRows } from "@/lib/ledger/reports/accruals";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { findNotes, searchSchema } from "@/lib/queries/search/search";
import { withMergedSites } from "@/lib/queries/sites/own-sites";
import { MARLOW, startFirm } from "../../support/firm";
import {
  CLERK,
  importCsv,
  orderNumbered,
  ORDERS_HEADER,
  postNote,
  preparePosting,
} from "../../support/ledger";
import { newSupplier, seen } from "./books";

const firm = await startFirm();
const { store } = firm;
const supplierNamed = async (name) =>
  (await loadMasterData(store)).suppliers.find((each) => each.name === name);
const siteCoded = async (code) => (await loadMasterData(store)).sites.find((each) => each.code === code);
const merge = (merged, kept) =>
  mergeSuppliers(store, CLERK, { id: merged.supplierId, intoId: kept.supplierId });
const undo = (merged) => undoSupplierMerge(store, CLERK, { id: merged.supplierId });
const reverse = async (noteId) => reverseNote(store, CLERK, await seen(store, noteId));
const twoSuppliers = async () => [await newSupplier(store), await newSupplier(store)];
const found = async (person, search) =>
  (await findNotes(store, person, searchSchema.parse(search))).hits.map(({ number }) => number);

describe("two suppliers", () => {
  test("a note posts once under the two spellings, and one that posted under both is shown until it is reversed", async () => {
    const other = "Marlow Builders Merchants";
    const [twice, once] = [await firm.newNote(), await firm.newNote({ supplier: other })];
    await firm.newOrder({ supplier: other, po: twice.po });
    const posted = [...(await firm.take(twice)), ...(await firm.take({ ...twice, supplier: other }, once))];
    expect(posted.map(({ stage }) => stage)).toEqual(["posted", "posted", "posted"]);
    expect(await checkLedger(store)).toEqual([
      expect.stringContaining(`is posted under both ${other} and ${MARLOW}`),
    ]);

    const [merged, kept] = [await supplierNamed(other), await supplierNamed(MARLOW)];
    await mergeSuppliers(store, CLERK, { id: merged.id, intoId: kept.id });
    const [clash, ...more] = await listClashes(store);
    expect([clash, more]).toMatchObject([{ kind: "note", supplier: MARLOW, number: twice.number }, []]);
    expect(await checkLedger(store)).toEqual([expect.stringContaining("is posted twice")]);
    expect(await orderNumbered(store, `${twice.po} (${other})`)).toMatchObject({
      lines: [{ closed: true }, { closed: true }],
    });

    const fresh = await firm.newNote({ supplier: other });
    const again = await firm.take({ ...once, supplier: MARLOW }, fresh);
    expect(again).toMatchObject([
      { stage: "needs_review", reasons: ["duplicate"] },
      { stage: "posted", supplier: kept.id },
    ]);
    const clerk = { ...CLERK, role: "clerk", siteIds: [] };
    expect(await found(clerk, { supplier: kept.id, status: "posted" })).toContain(once.number);

    await reverse(clash.records[0].id);
    expect([await listClashes(store), await checkLedger(store)]).toEqual([[], []]);
    expect((await accrualRows(store)).map(({ supplier, amount }) => `${supplier} ${amount}`)).toEqual(
      Array(3).fill(`${MARLOW} 90.00`),
    );
  });

  test("a posting that was checked before the merge does not commit after it", async () => {
    const [merged, kept] = await twoSuppliers();
    await kept.post("N1", [[1, "10"]]);
    const late = await preparePosting(store, {
      po: merged.po,
      number: "N1",
      date: "2025-11-03",
      lines: [[1, "10"]],
    });
    await merge(merged, kept);
    await expect(late.commit()).rejects.toMatchObject({ code: "write_conflict" });
    expect(await kept.accrued()).toEqual(["N1 200.00"]);
  });

  test("an invoice under one name clears a note under the other, and is not entered again under either", async () => {
    const [merged, kept] = await twoSuppliers();
    await kept.post("N1", [[1, "10"]]);
    await merged.bill("I1", ["N1,SAND,10,20"]);
    expect(await merged.holds()).toEqual(["I1 not_received"]);

    await merge(merged, kept);
    for (const spelling of [merged, kept]) await spelling.bill("I1", ["N1,SAND,10,20"]);
    expect([await kept.holds(), await kept.accrued()]).toEqual([[], []]);
    expect(await listInvoices(store, kept)).toHaveLength(1);

    await undo(merged);
    expect([await merged.holds(), await kept.accrued()]).toEqual([["I1 not_received"], ["N1 200.00"]]);
  });

  test("an invoice that both had is shown until one is withdrawn", async () => {
    const [merged, kept] = await twoSuppliers();
    await kept.bill("I1", ["N1,SAND,10,20"]);
    const invoiceId = await merged.bill("i-1", ["N1,SAND,10,20"]);
    await merge(merged, kept);
    expect(await listClashes(store)).toMatchObject([{ kind: "invoice", supplier: kept.name }]);
    await withdrawInvoice(store, CLERK, { invoiceId, reason: "Twice" });
    expect(await listClashes(store)).toEqual([]);
  });

  test("no import brings the merged supplier, or its opening receipt, back", async () => {
    const [merged, kept] = await twoSuppliers();
    const list = `name,account_ref\n${merged.name},OLD1\n${kept.name},NEW1`;
    const receipts = `supplier,note,date,description,quantity,price\n${merged.name},N1,2025-11-03,Sand,1,2`;
    await importCsv(store, "suppliers", list);
    await importCsv(store, "receipts", receipts);
    await merge(merged, kept);
    const { suppliers } = await loadMasterData(store);

    await importCsv(store, "suppliers", list);
    await importCsv(store, "receipts", receipts);
    await importCsv(
      store,
      "orders",
      "po_number,supplier,account_ref,description,quantity,unit_price\nX1,Renamed,OLD1,Sand,1,1",
    );
    await importCsv(
      store,
      "orders",
      `po_number,supplier,description,quantity,unit_price\nX2,${merged.name} Ltd,Sand,1,1`,
    );
    expect((await loadMasterData(store)).suppliers).toEqual(suppliers);
    expect(await kept.accrued()).toEqual(["N1 2.00"]);
    for (const po of ["X1", "X2"]) expect((await orderNumbered(store, po)).supplierId).toBe(kept.supplierId);
  });

  test("undoing a merge gives back details, orders and notes, and a note reversed meanwhile can be posted again", async () => {
    const [merged, kept] = await twoSuppliers();
    await saveSupplier(store, CLERK, {
      ...(await supplierNamed(merged.name)),
      vatNumber: "GB1",
      terms: "30 EOM",
      aliases: ["Trading"],
    });
    await importCsv(store, "orders", `${ORDERS_HEADER}\n${merged.po},${kept.name},S1,1,SAND,Sand,5,t,20,GBP`);
    const [first] = [await merged.post("N1", [[1, "10"]]), await merged.post("N2", [[1, "1"]])];
    const onFile = async () => {
      const { suppliers, orders } = await loadMasterData(store);
      return [suppliers.map(({ merged: _, ...supplier }) => supplier), orders];
    };
    const before = await onFile();

    await merge(merged, kept);
    expect(await supplierNamed(kept.name)).toMatchObject({
      vatNumber: "GB1",
      terms: "30 days from month end",
      aliases: [merged.name, "Trading"],
    });
    await reverse(first);
    const since = await merged.post("N1", [[1, "9"]], { by: CLERK });
    await expect(undo(merged)).rejects.toThrow("notes have been posted on the orders of");
    await reverse(since);
    await undo(merged);

    expect(await onFile()).toEqual(before);
    const checkedOrder = await loadOrder(store, (await getNote(store, first)).orderId);
    await merged.post("N1", [[1, "8"]], { by: CLERK, checkedOrder });
    expect([await merged.accrued(), await kept.accrued()]).toEqual([["N1 160.00", "N2 20.00"], []]);
    await expect(undo(merged)).rejects.toThrow("undone already");
    expect(await checkLedger(store)).toEqual([]);
  });

  test("merges in a chain are undone from the last", async () => {
    const [[first, second], third] = [await twoSuppliers(), await newSupplier(store)];
    await first.post("N1", [[1, "1"]]);
    await merge(first, second);
    await merge(second, third);
    await expect(third.post("N1", [[1, "1"]])).rejects.toMatchObject({ code: "write_conflict" });
    await expect(undo(first)).rejects.toThrow("Undo that first");
    await undo(second);
    await undo(first);
    expect([await first.accrued(), await checkLedger(store)]).toEqual([["N1 20.00"], []]);
  });
});

describe("sites", () => {
  const orderFor = (po, site) =>
    `${ORDERS_HEADER}\n${po},${MARLOW},${site},1,BLK100,Dense concrete block 100mm,500,each,1.50,GBP`;
  const sitesAccruing = async (po) =>
    (await accrualRows(store)).filter((row) => row.po === po).map(({ site }) => site);

  test("a renamed site is found by its old name, and no import makes it again", async () => {
    await importCsv(store, "orders", orderFor("R1", "Mill Lane"));
    const { id } = await siteCoded("Mill Lane");
    await saveSite(store, CLERK, { ...(await siteCoded("Mill Lane")), code: "J77", name: "The Maltings" });
    const { sites } = await loadMasterData(store);

    await importCsv(store, "orders", orderFor("R2", "Mill Lane"));
    await importCsv(store, "sites", "code\nMill Lane");
    expect((await loadMasterData(store)).sites).toEqual(sites);
    expect((await orderNumbered(store, "R2")).siteId).toBe(id);
  });

  test("a merge takes orders, notes and staff, and its undoing gives them back with the notes posted since", async () => {
    await importCsv(store, "orders", orderFor("PO-9100", "WHARF"));
    const [merged, kept] = [await siteCoded("WHARF"), await siteCoded("J77")];
    const [{ number }] = await firm.take({ number: firm.newNumber(), po: "PO-9100" });
    const foreman = { id: "foreman", name: "Foreman", role: "site", siteIds: [kept.id] };
    const seenByForeman = async () => found(await withMergedSites(store, foreman), {});

    await mergeSites(store, CLERK, { id: merged.id, intoId: kept.id });
    await importCsv(store, "orders", orderFor("PO-9100", "WHARF"));
    await postNote(store, { po: "PO-9100", number: "LATER", date: "2026-11-30", lines: [[1, "1"]] });
    expect([await siteCoded("WHARF"), await sitesAccruing("PO-9100"), await seenByForeman()]).toEqual([
      undefined,
      ["J77", "J77"],
      [number],
    ]);

    await undoSiteMerge(store, CLERK, { id: merged.id });
    expect([await sitesAccruing("PO-9100"), await seenByForeman()]).toEqual([["WHARF", "WHARF"], []]);
    expect([await siteCoded("WHARF"), await siteCoded("J77")]).toMatchObject([merged, kept]);
    expect((await orderNumbered(store, "PO-9100")).siteId).toBe(merged.id);
    expect(await checkLedger(store)).toEqual([]);
  });
});
