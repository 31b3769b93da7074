/** The hire register from its notes to its invoices and the close, against the store. */
import { PDFDocument } from "@cantoo/pdf-lib";
import { beforeAll, expect, test } from "vitest";
import { loadPdfjs } from "@/lib/dn-pipeline/read/files/pdf";
import { clearReceipts } from "@/lib/ledger/corrections/clear-receipts";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import {
  correctHire,
  offHire,
  putOnHire,
  registerFiledHire,
  saveHireTerms,
} from "@/lib/ledger/hire/commands";
import { requestOffHire } from "@/lib/ledger/hire/off-hire-requests";
import { addInvoice } from "@/lib/ledger/invoices/add-invoice";
import { enterCredit } from "@/lib/ledger/invoices/enter-credit";
import { withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import { acceptHold } from "@/lib/ledger/invoices/holds";
import { getInvoice } from "@/lib/ledger/invoices/load-invoices";
import { matchRows } from "@/lib/ledger/invoices/match-rows";
import { passCharges } from "@/lib/ledger/invoices/pass-charges";
import { loadJobs } from "@/lib/ledger/jobs/load-jobs";
import { closeMonth, viewMonth } from "@/lib/ledger/month-end/close-month";
import { postedFrom } from "@/lib/ledger/receipts/posted";
import { accrualRows } from "@/lib/ledger/reports/accruals";
import { filedHireRows, hireCosts, hireRows, onHireAt } from "@/lib/ledger/reports/hire";
import { exceptionRows } from "@/lib/ledger/reports/invoices";
import { REPORT_NAMES, runReport } from "@/lib/ledger/reports/reports";
import { changeLedger } from "@/lib/ledger/storage/change";
import { NOTE_HISTORIES } from "@/lib/ledger/storage/tables";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { loadApprovalView } from "@/lib/queries/approvals/approval-view";
import { invoicePdf } from "@/lib/queries/approvals/invoice-pdf";
import { pdfSections } from "@/lib/queries/approvals/pdf-sections";
import { addSections } from "@/lib/queries/approvals/pdf-tables";
import { offHireNoteIds } from "@/lib/queries/approvals/tickets";
import { approvalDesk, QUINN } from "../../support/approval";
import { seen } from "../../store/ledger/books";
import { setToday } from "../../support/calendar";
import { CLERK, startFirm } from "../../support/firm";
import { orderNumbered, postNote } from "../../support/ledger";

setToday("2027-01-20");

const DUMPER = { description: "6t dumper hire", unit: "week", quantity: 12, price: "215" };
const reason = "A test";
let firm, store;
beforeAll(async () => ({ store } = firm = await startFirm()));

/** An order of its own for a dumper at 215 a week. */
async function newOrder(line = DUMPER, ...others) {
  const po = await firm.newOrder({ lines: [line, ...others] });
  const order = await orderNumbered(store, po);
  const own = (rows) => rows.filter((row) => row.po === po);
  const hire = async () => own(await hireRows(store))[0];
  return {
    ...{ po, order, hire },
    async paper(title, date, quantity = 1) {
      const lines = [{ description: "6t dumper", quantity }];
      return (await firm.take({ title, date, po, lines, number: firm.newNumber() }))[0];
    },
    onHire: (from, items = "1") =>
      putOnHire(store, CLERK, {
        orderId: order.id,
        orderLine: 1,
        number: firm.newNumber(),
        from,
        items,
        reason,
      }),
    offHire: async (day, items = "1") => offHire(store, CLERK, { ...(await hire()), day, items, reason }),
    accrued: async (asOf) => own(await accrualRows(store, { asOf })).map(({ amount }) => amount),
    holds: async () => own(await exceptionRows(store)).map((row) => `${row.reason}: ${row.message}`),
    /** Its cost and what it has committed, in pounds. */
    async onJob(query = { siteId: order.siteId }) {
      const { costs, commitments } = await loadJobs(store, query);
      const total = (parts, figure) =>
        parts.reduce((sum, each) => sum + (each.orderId === order.id ? each[figure] : 0), 0) / 100;
      return [total(costs, "cost"), total(commitments, "committed")];
    },
    async bill(from, to, net, date = "2026-11-30", more = {}) {
      const line = {
        noteNumber: null,
        orderNumber: po,
        code: null,
        description: "6T DUMPER",
        quantity: null,
      };
      const lines = [net].flat().map((each) => ({ ...line, net: each, period: { from, to }, ...more }));
      const document = {
        ...{ supplierId: order.supplierId, type: "invoice", number: firm.newNumber(), date, currency: "GBP" },
        ...{ vat: null, source: "keyed", candidateId: null, lines },
      };
      return (await changeLedger(store, CLERK, (change) => addInvoice(change, document))).id;
    },
  };
}

test("an off-hire note waits for its on-hire note, and each posts once", async () => {
  const dumper = await newOrder();
  const off = await dumper.paper("OFF-HIRE NOTE", "24 Nov 2026");
  expect(off.reasons).toEqual(["hire"]);
  const on = await dumper.paper("ON-HIRE NOTE", "16 Nov 2026");
  expect([on.stage, (await firm.candidate(off.id)).stage]).toEqual(["posted", "posted"]);
  expect(await dumper.accrued("2026-11-30")).toEqual(["301.00"]);
  expect((await dumper.paper("OFF-HIRE NOTE", "25 Nov 2026")).reasons).toEqual(["hire"]);
  expect((await orderNumbered(store, dumper.po)).lines[0].received).toBe("0");

  const reverse = async ({ id }) =>
    reverseNote(store, CLERK, await seen(store, (await postedFrom(store, id)).id));
  await expect(reverse(on)).rejects.toThrow("has been off-hired");
  await reverse(off);
  expect(await dumper.accrued("2026-11-30")).toEqual(["473.00"]);
  await reverse(on);
  expect(await dumper.accrued("2026-11-30")).toEqual([]);
});

test("a bill that passed is held once its off-hire comes, and passes with its credit", async () => {
  const dumper = await newOrder();
  await dumper.onHire("2026-11-16");
  const invoiceId = await dumper.bill("2026-11-16", "2026-11-30", "473.00");
  expect([await dumper.holds(), await dumper.accrued("2026-11-30")]).toEqual([[], []]);
  expect(await dumper.accrued("2026-12-01")).toEqual(["43.00"]);

  await dumper.paper("OFF-HIRE NOTE", "24 Nov 2026");
  expect(await dumper.holds()).toEqual([
    "quantity: Its hire ended on 2026-11-24, and it is billed to 2026-11-30. That is GBP 172.00 too much.",
  ]);
  expect(await dumper.accrued("2026-11-30")).toEqual(["301.00"]);
  expect(await matchRows(store, await getInvoice(store, invoiceId))).toMatchObject([
    {
      unit: "day",
      received: { quantity: "7" },
      billed: { quantity: "11" },
      agreed: "301.00",
      difference: "172.00",
    },
  ]);

  await enterCredit(store, CLERK, {
    invoiceId,
    number: "CN1",
    date: "2026-11-30",
    lines: [{ line: 1, amount: "172" }],
  });
  expect([await dumper.holds(), await dumper.accrued("2026-11-30")]).toEqual([[], []]);
  expect(await dumper.hire()).toMatchObject({ cost: "301.00", billed: "301.00", offHired: "2026-11-24" });
});

test("accepting a week that is billed twice clears only the other week, and a withdrawal puts its own back", async () => {
  const dumper = await newOrder();
  await dumper.onHire("2026-11-02");
  const first = await dumper.bill("2026-11-02", "2026-11-13", "430.00", "2026-11-13");
  const invoiceId = await dumper.bill("2026-11-09", "2026-11-20", "430.00", "2026-11-20");
  expect((await dumper.holds()).join()).toMatch(
    /^billed_twice: The hire from 2026-11-09 to 2026-11-13 .* 215.00 too much.$/,
  );
  await acceptHold(store, CLERK, { invoiceId, line: 1, reason });
  expect(await dumper.accrued("2026-11-27")).toEqual(["215.00"]);
  await withdrawInvoice(store, CLERK, { invoiceId: first, reason });
  expect(await dumper.accrued("2026-11-27")).toEqual(["645.00"]);
});

test("writing off what a bill left does not put that bill on hold, and the rest cannot then be billed", async () => {
  const dumper = await newOrder();
  const noteId = await dumper.onHire("2026-11-16");
  const writeOff = () =>
    clearReceipts(store, CLERK, { as: "written_off", noteIds: [noteId], date: "2026-11-30", reason });
  expect((await writeOff()).notes).toBe(0);
  await dumper.offHire("2026-11-24");
  await dumper.bill("2026-11-16", "2026-11-20", "215.00");
  await writeOff();
  expect([await dumper.holds(), await dumper.accrued("2026-11-30")]).toEqual([[], []]);
  await dumper.bill("2026-11-23", "2026-11-24", "86.00");
  expect((await dumper.holds()).join()).toMatch(/^quantity: .*86.00 too much/);
});

test("a bill that comes before its on-hire note is matched when that posts", async () => {
  const dumper = await newOrder();
  await dumper.bill("2026-11-16", "2026-11-30", "473.00");
  expect(await dumper.holds()).toEqual(["not_received: We have no record that 6T DUMPER went on hire."]);
  await dumper.paper("ON-HIRE NOTE", "16 Nov 2026");
  expect([await dumper.holds(), await dumper.accrued("2026-11-30")]).toEqual([[], []]);
});

test("a clerk's change names what it saw, and a site's request stops nothing", async () => {
  const panels = await newOrder({ ...DUMPER, description: "Fence panel", price: "1.50", quantity: 2000 });
  await panels.onHire("2026-12-07", "100");
  const before = await panels.hire();
  const { siteId } = panels.order;
  const request = { noteId: before.noteId, line: 1, day: "2026-12-11" };
  await expect(requestOffHire(store, CLERK, request, ["another"])).rejects.toMatchObject({
    code: "not_found",
  });
  await requestOffHire(store, CLERK, request, [siteId]);
  const listed = (await onHireAt(store, [siteId])).find(({ noteId }) => noteId === before.noteId);
  expect(listed).toMatchObject({ onHire: "100", request: { by: CLERK.name, day: "2026-12-11" } });
  expect(JSON.stringify(listed)).not.toContain("1.5");

  await panels.offHire("2026-12-11", "40");
  await expect(
    offHire(store, CLERK, { ...before, day: "2026-12-11", items: "40", reason }),
  ).rejects.toMatchObject({ code: "note_changed" });
  await expect(panels.offHire("2026-12-14", "61")).rejects.toThrow("Only 60 is on hire");
  expect(await panels.accrued("2026-12-18")).toEqual(["240.00"]);
  const costs = (await hireCosts(store, { asOf: "2026-12-18" })).filter(
    ({ orderId }) => orderId === panels.order.id,
  );
  expect(costs).toMatchObject([{ siteId, orderLine: 1, cost: "240.00", committed: "2760.00" }]);

  await correctHire(store, CLERK, { ...(await panels.hire()), from: "2026-11-30", reason });
  expect([await panels.accrued("2026-11-30"), await panels.accrued("2026-12-18")]).toEqual([
    ["30.00"],
    ["390.00"],
  ]);
  await correctHire(store, CLERK, {
    ...(await panels.hire()),
    items: "0",
    returns: [{ day: "2026-12-11", items: "0" }],
    reason,
  });
  expect([await panels.hire(), await panels.accrued("2026-12-18")]).toEqual([undefined, []]);
});

test("hire that was filed at no value accrues nothing until it is added to the register", async () => {
  const dumper = await newOrder();
  const lines = [{ kind: "hire", description: "Dumper", printedQuantity: "1", orderLine: 1 }];
  for (const date of ["2026-11-16", "2026-11-24"])
    await postNote(store, { po: dumper.po, number: firm.newNumber(), date, lines });
  const [on, off] = await filedHireRows(store);
  expect(await dumper.accrued("2026-11-30")).toEqual([]);
  const add = (row, as) => registerFiledHire(store, CLERK, { ...row, as, day: row.date, items: "1", reason });
  await expect(add(off, "off_hire")).rejects.toThrow("Put it on hire first");
  await add(on, "on_hire");
  await add(off, "off_hire");
  expect([await filedHireRows(store), await dumper.accrued("2026-11-30")]).toEqual([[], ["301.00"]]);
});

test("transport that is passed as a charge comes off what its order has committed", async () => {
  const carriage = (description) => ({ description, unit: "each", quantity: 2, price: "150" });
  for (const lines of [[carriage("Transport each way")], [carriage("Delivery"), carriage("Collection")]]) {
    const plant = await newOrder(...lines);
    const ordered = 300 * lines.length;
    async function pass(description, net) {
      const invoiceId = await plant.bill(null, null, net, "2026-11-30", { description, period: null });
      await passCharges(store, CLERK, { lines: [{ invoiceId, line: 1 }], job: "own" });
      return invoiceId;
    }
    await pass("Haulage", "200.00");
    await pass("Damage waiver", "40.00");
    for (const query of [undefined, {}, { asOf: "2026-11-30" }])
      expect(await plant.onJob(query)).toEqual([200, ordered - 200]);
    const invoiceId = await pass("Delivery and collection", "500.00");
    expect(await plant.onJob()).toEqual([700, 0]);
    await withdrawInvoice(store, CLERK, { invoiceId, reason });
    expect(await plant.onJob()).toEqual([200, ordered - 200]);
  }
});

test("hire by the hour is listed at each month end while it is out, though it has been billed", async () => {
  const digger = await newOrder({ ...DUMPER, unit: "hour", quantity: 100, price: "45" });
  const listedIn = async (month) =>
    (await viewMonth(store, month)).unpriced.filter(({ po }) => po === digger.po).length;
  await digger.onHire("2026-11-16");
  expect([await listedIn("2026-10"), await listedIn("2026-11")]).toEqual([0, 1]);
  const invoiceId = await digger.bill("2026-11-16", "2026-11-30", "1800.00");
  expect((await digger.holds()).join()).toMatch(/^price: This hire is by the hour/);
  await acceptHold(store, CLERK, { invoiceId, line: 1, reason });
  expect([await listedIn("2026-12"), await digger.onJob()]).toEqual([1, [1800, 2700]]);

  await digger.offHire("2026-12-04");
  expect(await listedIn("2026-12")).toBe(1);
  const last = await digger.bill("2026-12-01", "2026-12-04", "900.00", "2026-12-04");
  await acceptHold(store, CLERK, { invoiceId: last, line: 1, reason });
  expect([await listedIn("2026-12"), await digger.onJob()]).toEqual([0, [2700, 0]]);
});

test("the approver and the one PDF have a hire's notes once each, and are told what is on hold", async () => {
  const dumper = await newOrder();
  await dumper.paper("ON-HIRE NOTE", "16 Nov 2026", 2);
  await dumper.paper("OFF-HIRE NOTE", "24 Nov 2026", 2);
  await approvalDesk(store).appoint("S1", QUINN);
  const invoiceId = await dumper.bill("2026-11-16", "2026-11-30", ["473.00", "473.00"]);
  const office = { ...CLERK, role: "clerk", siteIds: [] };
  const view = await loadApprovalView(store, { ...QUINN, siteIds: [dumper.order.siteId] }, invoiceId);
  expect(view.tickets).toMatchObject([
    {
      title: "On-hire note",
      lines: ["2 6t dumper, on hire from 16 Nov 2026, 2 off-hired on 24 Nov 2026"],
      pageIds: [expect.any(String)],
    },
    { title: "Off-hire note", date: "2026-11-24", lines: ["2 6t dumper"], pageIds: [expect.any(String)] },
  ]);
  const { body: onHire } = await store.get(NOTE_HISTORIES, view.tickets[0].id, "note");
  const offHiresOf = (line) => offHireNoteIds(onHire, [{ number: onHire.number, line }]);
  expect([offHiresOf(1), offHiresOf(2)]).toEqual([[view.tickets[1].id], []]);
  expect(view.shares[0].doubts).toEqual([expect.stringContaining("£946.00 (2 lines) is on hold")]);
  expect(
    (await PDFDocument.load((await invoicePdf(firm.pipeline, office, invoiceId)).body)).getPageCount(),
  ).toBe(3);

  const whole = await loadApprovalView(store, office, invoiceId);
  const orderIn = (isDated) =>
    pdfSections({ ...whole, orders: [{ ...whole.orders[0], date: "2026-11-02", isDated }] }, () => "")[3];
  expect([orderIn(true).title, orderIn(false).title]).toEqual([
    `Order ${dumper.po}, dated 2 Nov 2026`,
    `Order ${dumper.po}`,
  ]);
  expect(orderIn(true).table.rows).toEqual([["1", "6t dumper hire", "12", "week", "£215.00"]]);
  await approvalDesk(store).appoint("S1");
  await withdrawInvoice(store, CLERK, { invoiceId, reason });
});

test("the PDF's tables keep any text within its column, and repeat their heading on each page", async () => {
  const pdf = await PDFDocument.create();
  const columns = [
    { title: "Item", width: 1 },
    { title: "Amount", width: 1, right: true },
  ];
  const rows = [
    ["W".repeat(3000), "£1.00"],
    ...Array.from({ length: 60 }, (_, at) => [`Łódź\n${at}`, "£22.00"]),
  ];
  await addSections(pdf, [{ title: "Lines", table: { columns, rows } }]);
  const document = await (await loadPdfjs()).getDocument({ data: await pdf.save(), verbosity: 0 }).promise;
  const pages = [];
  for (let at = 1; at <= document.numPages; at++)
    pages.push((await (await document.getPage(at)).getTextContent()).items.filter(({ str }) => str.trim()));
  await document.destroy();
  expect(pages.map((items) => items.filter(({ str }) => str === "Amount").length)).toEqual([1, 1, 1, 1]);
  const rightEdges = (pattern) =>
    pages
      .flat()
      .flatMap(({ str, transform, width }) => (pattern.test(str) ? Math.round(transform[4] + width) : []));
  expect(rightEdges(/^£/)).toEqual(Array(61).fill(551));
  expect(Math.max(...rightEdges(/^W+$/))).toBeLessThan(595 / 2);
  expect(
    pages
      .flat()
      .map(({ str }) => str)
      .join("")
      .match(/W/g),
  ).toHaveLength(3000);
});

test("a late note and changed terms leave a closed month alone, and count in the first open one", async () => {
  const [dumper, late] = [await newOrder(), await newOrder()];
  await dumper.onHire("2026-11-16");
  const reports = () =>
    Promise.all(
      ["2026-11-18", "2026-11-30"].flatMap((asOf) =>
        REPORT_NAMES.map((name) => runReport(store, name, { asOf })),
      ),
    );
  const movementIn = async (month) => (await viewMonth(store, month)).movement[0];
  const open = await movementIn("2026-11");
  await closeMonth(store, CLERK, { month: "2026-11" }, async () => []);
  const closed = await reports();
  expect([await movementIn("2026-11"), await dumper.accrued("2026-11-18")]).toEqual([open, ["129.00"]]);

  await dumper.paper("OFF-HIRE NOTE", "24 Nov 2026");
  await late.paper("ON-HIRE NOTE", "30 Nov 2026");
  expect([await dumper.accrued("2026-12-01"), await late.accrued("2026-12-01")]).toEqual([
    ["301.00"],
    ["86.00"],
  ]);
  const terms = {
    supplierId: dumper.order.supplierId,
    weekdays: [1, 2, 3, 4, 5],
    holidays: ["2026-11-17", "2026-11-30"],
  };
  await saveHireTerms(store, CLERK, terms);
  expect(await dumper.accrued("2026-12-01")).toEqual(["258.00"]);
  const shown = await late.hire();
  await firm.settle();
  // The worker has entered its new cost, which must not make the page that a clerk has open stale.
  await offHire(store, CLERK, { ...shown, day: "2026-12-02", items: "1", reason });
  expect(await reports()).toEqual(closed);

  const december = await movementIn("2026-12");
  expect(december.opening).toBe(open.closing);
  const parts = ["opening", "received", "corrected", "invoiced", "writtenOff"].map((name) =>
    Math.round(december[name] * 100),
  );
  expect(parts.reduce((sum, each) => sum + each)).toBe(Math.round(december.closing * 100));
  await closeMonth(store, CLERK, { month: "2026-12" }, async () => []);
  expect(await checkLedger(store)).toEqual([]);
});
