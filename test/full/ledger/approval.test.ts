/** Approval through the life of an invoice, on one firm. Each test has jobs and a supplier of its own. */
import { afterEach, expect, test } from "vitest";
import { approvalSheet } from "@/lib/ledger/approval/approval-sheet";
import { correctQuantities } from "@/lib/ledger/corrections/quantities";
import { exportInvoices, takeBackExport } from "@/lib/ledger/exports/export-invoices";
import { markInvoice } from "@/lib/ledger/exports/mark-invoices";
import { withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import { acceptHold, settleHolds } from "@/lib/ledger/invoices/holds";
import { summariseInvoice } from "@/lib/ledger/invoices/invoice-summary";
import { getInvoice } from "@/lib/ledger/invoices/load-invoices";
import { passCharges } from "@/lib/ledger/invoices/pass-charges";
import { moveNote } from "@/lib/ledger/jobs/move-note";
import { mergeSites, undoSiteMerge } from "@/lib/ledger/master-data/merging/merge-sites";
import { closeMonth } from "@/lib/ledger/month-end/close-month";
import { doNotPayRows } from "@/lib/ledger/reports/invoices";
import { dueRows } from "@/lib/ledger/reports/money-totals";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { waitingNotes } from "@/lib/queries/receipts/waiting-notes";
import { codedSupplier, seen, vatOn } from "../../store/ledger/books";
import { ADA, approvalDesk, QUINN, RAJ } from "../../support/approval";
import { setToday } from "../../support/calendar";
import { CLERK, importCsv, loadFirm, ORDERS_HEADER, postNote } from "../../support/ledger";
import { startStore } from "../../support/store";

setToday("2025-12-20");
const { store } = await startStore();
await loadFirm(store, { sites: "code\nS1" });
afterEach(async () => expect(await checkLedger(store)).toEqual([]));

const { appoint, act, sharesOf, siteIdOf } = approvalDesk(store);
const reason = "A test";
const eventsOf = async (id) => (await getInvoice(store, id)).approval.events.map(({ kind }) => kind);

/** A supplier with an order of sand at 20.00 for each of two jobs. */
async function twoJobs() {
  const supplier = await codedSupplier(store);
  const [a, b] = ["A", "B"].map((letter) => `${letter}${supplier.po}`);
  await loadFirm(store, { sites: `code\n${a}\n${b}` });
  const rows = [a, b].map(
    (job) => `O${job},${supplier.name},${job},1,SAND,Sharp sand,500,t,20.00,GBP,2019-12-02`,
  );
  await importCsv(store, "orders", [`${ORDERS_HEADER},order_date`, ...rows].join("\n"));
  return {
    ...{ ...supplier, a, b },
    post: (job, number) => postNote(store, { po: `O${job}`, number, date: "2025-11-03", lines: [[1, "10"]] }),
    sand: (job, noteNumber, net = "200.00") => ({
      ...{ noteNumber, orderNumber: `O${job}`, description: "Sharp sand", quantity: "10", net },
    }),
  };
}

test("each job approves its own share, and until both have the invoice is not to be paid, though it no longer accrues", async () => {
  const { a, b, post, sand, add, accrued, supplierId } = await twoJobs();
  await Promise.all([post(a, "N1"), post(b, "N2")]);
  const id = await add("I1", [sand(a, "N1"), sand(b, "N2")], vatOn(400));
  expect((await getInvoice(store, id)).approval).toBeUndefined();
  await appoint(a, QUINN);
  await appoint(b, RAJ);
  const standing = async () => [
    summariseInvoice(await getInvoice(store, id)).toPay,
    (await dueRows(store)).some(({ invoiceId }) => invoiceId === id),
    (await doNotPayRows(store, { supplierId })).map(({ doNotPay }) => doNotPay),
  ];
  await act(QUINN, "approve", id, a);
  await expect(act(QUINN, "approve", id, b)).rejects.toMatchObject({ code: "not_found" });
  await expect(act(ADA, "approve", id, b)).rejects.toMatchObject({ code: "not_approver" });
  expect(await standing()).toEqual(["0.00", false, ["400.00"]]);
  expect(await accrued()).toEqual([]);
  await act(RAJ, "approve", id, b);
  expect(await standing()).toEqual(["400.00", true, []]);

  const { made } = await exportInvoices(store, CLERK, { program: "sage" });
  await expect(act(RAJ, "take_back", id, b)).rejects.toThrow("gone to the accounts");
  await takeBackExport(store, CLERK, { number: made.number, reason });
  await act(RAJ, "take_back", id, b);
  expect(await sharesOf(id)).toEqual([`${a} 200.00 Quinn`, `${b} 200.00 waits`]);
});

test("a note's arrival keeps an approval, and a decision or a coding voids that job's alone", async () => {
  const { a, b, post, sand, add } = await twoJobs();
  await appoint(a, QUINN, ADA);
  await appoint(b, RAJ);
  await post(b, "N2");
  const carriage = { description: "Carriage", net: "30.00", orderNumber: `O${a}` };
  const id = await add("I1", [sand(a, "N1"), sand(b, "N2", "210.00"), carriage], vatOn(440));
  await act(QUINN, "approve", id, a);
  await act(RAJ, "approve", id, b);
  await post(a, "N1");
  await settleHolds(store, {});
  expect((await getInvoice(store, id)).lines[0].status).toBe("cleared");
  expect(await sharesOf(id)).toEqual([`${a} 230.00 Quinn`, `${b} 210.00 Raj`]);

  await acceptHold(store, ADA, { invoiceId: id, line: 2, reason });
  expect(await sharesOf(id)).toEqual([`${a} 230.00 Quinn`, `${b} 210.00 waits`]);
  await passCharges(store, ADA, { lines: [{ invoiceId: id, line: 3 }], job: "overhead" });
  expect(await sharesOf(id)).toEqual([`${a} 200.00 waits`, `${b} 210.00 waits`]);
  await expect(act(ADA, "approve", id, a)).rejects.toThrow("You entered or changed this invoice");
  expect(await eventsOf(id)).toEqual(["approved", "approved", "voided", "voided"]);
});

test("moving a ticket to another cost code or job voids the approval, and whoever moved it cannot give it", async () => {
  const { a, b, post, sand, add } = await twoJobs();
  await appoint(a, QUINN);
  await appoint(b, RAJ, ADA);
  const noteId = await post(a, "N1");
  const id = await add("I1", [sand(a, "N1")], vatOn(200));
  await act(QUINN, "approve", id, a);
  await moveNote(store, CLERK, { ...(await seen(store, noteId)), costCode: "DRAIN" });
  expect(await sharesOf(id)).toEqual([`${a} 200.00 waits`]);
  await act(QUINN, "approve", id, a);
  await moveNote(store, ADA, { ...(await seen(store, noteId)), job: await siteIdOf(b) });
  expect(await sharesOf(id)).toEqual([`${b} 200.00 waits`]);
  await expect(act(ADA, "approve", id, b)).rejects.toThrow("You entered or changed this invoice");
});

test("a ticket that is moved to overheads still needs a second person, and keeps its query", async () => {
  const { a, post, sand, add } = await twoJobs();
  await appoint(a, QUINN);
  const noteId = await post(a, "N1");
  const id = await add("I1", [sand(a, "N1")], vatOn(200));
  await act(QUINN, "query", id, a, { comment: "It was cracked" });
  for (const job of ["overhead", await siteIdOf(a)]) {
    await moveNote(store, CLERK, { ...(await seen(store, noteId)), job });
    const invoice = await getInvoice(store, id);
    expect(invoice.approval.shares).toMatchObject([{ approved: null, query: { comment: "It was cracked" } }]);
    expect(summariseInvoice(invoice).toPay).toBe("0.00");
  }
});

test("a correction by hand that releases a hold voids the approval", async () => {
  const { a, post, sand, add } = await twoJobs();
  await appoint(a, QUINN);
  const noteId = await post(a, "N1");
  const id = await add("I1", [{ ...sand(a, "N1", "240.00"), quantity: "12" }], vatOn(240));
  await act(QUINN, "approve", id, a);
  await correctQuantities(store, CLERK, {
    ...(await seen(store, noteId)),
    lines: [{ line: 1, quantity: "12" }],
  });
  expect((await getInvoice(store, id)).lines[0].status).toBe("cleared");
  expect(await sharesOf(id)).toEqual([`${a} 240.00 waits`]);
});

test("an invoice that is withdrawn and entered again needs a new approval, and keeps its history", async () => {
  const { a, post, sand, add } = await twoJobs();
  await appoint(a, QUINN);
  await post(a, "N1");
  const invoiceId = await add("I1", [sand(a, "N1")], vatOn(200));
  await act(QUINN, "approve", invoiceId, a);
  await withdrawInvoice(store, CLERK, { invoiceId, reason });
  expect(await sharesOf(invoiceId)).toEqual([]);
  expect(await add("I1", [sand(a, "N1")], vatOn(200))).toBe(invoiceId);
  expect(await sharesOf(invoiceId)).toEqual([`${a} 200.00 waits`]);
  expect(await eventsOf(invoiceId)).toEqual(["approved", "voided"]);

  await markInvoice(store, CLERK, { invoiceId, mark: "in_accounts" });
  expect(await sharesOf(invoiceId)).toEqual([`${a} 200.00 waits`]);
  const credit = await add("C1", [sand(a, "N1")], { ...vatOn(200), type: "credit_note" });
  expect(await sharesOf(credit)).toEqual([]);
});

test("a purchase with no order needs approval only above its limit, by someone else in the office", async () => {
  const { a, add } = await twoJobs();
  const billed = async (number, net) => {
    const goods = {
      description: `Spray ${number}`,
      kind: "unordered",
      printedQuantity: "1",
      receivedQuantity: "1",
    };
    await postNote(store, { po: `O${a}`, number, date: "2025-11-03", lines: [goods], hasOrder: false });
    return add(
      number,
      [{ noteNumber: number, description: goods.description, quantity: "1", net: `${net}` }],
      vatOn(net),
    );
  };
  expect(await sharesOf(await billed("P1", 100))).toEqual([]);
  const id = await billed("P2", 101);
  await expect(act(CLERK, "approve", id, a)).rejects.toThrow("You entered or changed this invoice");
  await act(ADA, "approve", id, a);
  expect(await sharesOf(id)).toEqual([`${a} 101.00 Ada`]);
});

test("approvers and approvals follow a merge of sites, and its undoing", async () => {
  const { a, b, post, sand, add } = await twoJobs();
  await appoint(a, QUINN);
  await Promise.all([post(a, "N1"), post(b, "N2")]);
  const ids = [await add("I1", [sand(a, "N1")], vatOn(200)), await add("I2", [sand(b, "N2")], vatOn(200))];
  await act(QUINN, "approve", ids[0], a);
  const id = await siteIdOf(a);
  await mergeSites(store, ADA, { id, intoId: await siteIdOf(b) });
  expect(await Promise.all(ids.map(sharesOf))).toEqual([[`${b} 200.00 Quinn`], [`${b} 200.00 waits`]]);
  await undoSiteMerge(store, ADA, { id });
  expect(await Promise.all(ids.map(sharesOf))).toEqual([[`${a} 200.00 waits`], []]);
});

test("a month closes with an invoice unapproved, and its pack's evidence never changes afterwards", async () => {
  const { a, post, sand, add, name } = await twoJobs();
  await appoint(a, QUINN);
  await post(a, "N1");
  const id = await add("I1", [sand(a, "N1")], vatOn(200));
  await act(QUINN, "query", id, a, { comment: "Whose sand?" });
  await closeMonth(store, ADA, { month: "2025-11" }, waitingNotes);
  const sheet = await approvalSheet(store, "2025-11");
  expect(sheet.rows.filter(({ supplier }) => supplier === name)).toMatchObject([
    { invoice: "I1", site: a, what: "Queried", by: "Quinn", comment: "Whose sand?", enteredBy: "Clerk" },
    { what: "Still waiting at the close", amount: "200.00" },
  ]);
  await act(QUINN, "approve", id, a);
  expect(await approvalSheet(store, "2025-11")).toEqual(sheet);
});
