import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { saveSupplier } from "@/lib/ledger/master-data/edit";
import { daysAfter, today } from "@/lib/ledger/model/days";
import { unexportedInvoices } from "@/lib/ledger/month-end/unexported";
import { newSupplier, vatOn } from "../../store/ledger/books";
import { readSageInvoices } from "../../support/accounts-programs";
import { startSharedApp } from "../../support/app";
import { hasRow, lastMonth, openDialog, press, shows, submit } from "../../support/books";
import { visit } from "../../support/browser";
import { CLERK } from "../../support/ledger";
import { expectAccessible } from "../../support/page-checks";

test("a clerk goes from Home's money to an export, cures what stops it, saves it and takes it back", async () => {
  const app = await startSharedApp();
  const { supplierId, name, post, add, bill } = await newSupplier(app.store);
  await saveSupplier(app.store, CLERK, { id: supplierId, name, account: "5000" });
  for (const number of ["N1", "N2", "N3"]) await post(number, [[1, "10"]], { date: lastMonth(3) });
  const date = lastMonth(20);
  const dueDate = daysAfter(today(), 10);
  await add("A-1", ["N1,Sharp sand,10,200.00"], { ...vatOn(200), date, dueDate });
  await add("A-2", ["N2,Sharp sand,10,210.00"], { ...vatOn(210), date });
  await bill("OLD-1", ["N3,SAND,4,20"], { date });

  // A-2 is on hold and has cleared nothing, and OLD-1 may be in the accounts.
  const unexported = (day = date) => unexportedInvoices(app.store, day.slice(0, 7));
  expect(await unexported()).toEqual({ count: 2, cleared: [{ currency: "GBP", amount: "200.00" }] });
  expect(await unexportedInvoices(app.store, date.slice(0, 7), true)).toEqual({
    count: 1,
    cleared: [{ currency: "GBP", amount: "80.00" }],
  });
  expect(await unexported(daysAfter(date, -31))).toEqual({ count: 0, cleared: [] });

  const page = await app.pageAs("clerk");
  const tile = (text) => page.getByRole("navigation", { name: "Money" }).getByRole("link", { name: text });
  await visit(page, "/");
  for (const text of ["On hold £210.00", "Accrued £320.00", "Due in 30 days £240.00"])
    await tile(text).waitFor();
  await expectAccessible(page);
  await tile("Due in 30 days").click();
  await hasRow(page, "A-1", "£240.00");
  await expectAccessible(page);
  await visit(page, "/");
  await tile("Ready to export £240.00").click();

  await hasRow(page, "A-1", "needs its Sage account reference");
  await hasRow(page, "OLD-1", "Not entered");
  await expectAccessible(page);
  await submit(await openDialog(page, "Edit the supplier: A-1"), { "Account reference": "SUP001" });
  await page.getByRole("button", { name: "Export 1 invoice" }).waitFor();
  await submit(await openDialog(page, "Export it in full: A-2"));
  await page.getByRole("button", { name: "Export 2 invoices" }).waitFor();
  await submit(await openDialog(page, "Mark them by date"));
  await page.getByRole("heading", { name: "May be in your accounts" }).waitFor({ state: "detached" });

  const otherTab = await app.pageAs("administrator");
  await visit(otherTab, "/invoices/export");
  await press(page, "Export 2 invoices");
  const notSaved = page.getByRole("note").filter({ hasText: "Export 1 is not yet saved" });
  const [download] = await Promise.all([page.waitForEvent("download"), press(notSaved, "Download export 1")]);
  const file = { name: download.suggestedFilename(), bytes: await buffer(await download.createReadStream()) };
  expect(readSageInvoices(file)).toMatchObject([
    { supplier: "SUP001", number: "A-1", net: 20_000, tax: 4000 },
    { supplier: "SUP001", number: "A-2", net: 21_000, tax: 4200 },
  ]);
  await hasRow(page, "1, for Sage 50", "£410.00", "Saved by Clare Clerk");
  expect(await unexported()).toEqual({ count: 0, cleared: [] });

  await press(otherTab, "Export 2 invoices");
  await otherTab.getByText("have gone in export 1 since you opened it").waitFor();
  await submit(await openDialog(page, "More for export 1", "Take it back"), { Reason: "Sage refused it" });
  await hasRow(page, "Taken back", "Clare Clerk", "Sage refused it");
  await page.getByRole("button", { name: "Export 2 invoices" }).waitFor();
  await expectAccessible(page, "an export taken back");

  await add("C-2", ["N2,Sharp sand,10,10.00"], {
    ...vatOn(10),
    type: "credit_note",
    date,
    creditedInvoice: "A-2",
  });
  await visit(page, "/");
  await tile("Saved by holds £10.00").click();
  await hasRow(page, "A-2", "£10.00");
  await page.getByRole("link", { name: "A-2" }).click();
  await page.getByText("It is to be exported in full").waitFor();
});

test("a clerk finds what has fallen due, gives a charge its job, and returns goods that were credited", async () => {
  const app = await startSharedApp();
  const { post, add, bill } = await newSupplier(app.store);
  const date = lastMonth(1);
  await post("N7", [[1, "10"]], { date });
  await add("D-1", ["N7,Sharp sand,10,200.00"], { ...vatOn(200), date, dueDate: daysAfter(today(), -1) });
  const creditId = await bill("CN-7", ["N7,SAND,-4,20"], { date: lastMonth(20) });
  const rentId = await add("R-1", [{ description: "Yard rent", net: "90.00", orderNumber: null }], { date });

  const page = await app.pageAs("administrator");
  await visit(page, "/");
  await page.getByRole("link", { name: "Fell due in the past 30 days" }).click();
  await hasRow(page, "D-1", "£240.00");

  await visit(page, `/invoices/${rentId}`);
  const coding = await openDialog(page, "Code and pass: line 1 of R-1");
  const job = coding.getByLabel("Job", { exact: true });
  expect(await job.locator("option").allTextContents()).not.toContain("The job of its note or order");
  await job.selectOption({ label: "Overheads" });
  await submit(coding);
  await hasRow(page, "Yard rent", "Charge passed");

  await visit(page, "/month-end");
  await hasRow(page, "N7", "CN-7", "£80.00", "Record the return");
  await expectAccessible(page);
  await visit(page, `/invoices/${creditId}`);
  const notice = page.getByRole("note").filter({ hasText: "£80.00 is accrued again" });
  await expectAccessible(page);
  await notice.getByRole("link", { name: "Record the return" }).click();
  const returning = page.getByRole("dialog");
  await returning.getByLabel("Returned", { exact: true }).fill("4");
  await submit(returning, { Reason: "Collected" });
  await shows(page, "Not invoiced", "£0.00");
  await page.getByText("Credited on CN-7").waitFor();
});
