/** A job's budget, its cost and a move, in the browser. */
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { passCharges } from "@/lib/ledger/invoices/pass-charges";
import { saveSupplier } from "@/lib/ledger/master-data/edit";
import { newSupplier } from "../../store/ledger/books";
import { startSharedApp } from "../../support/app";
import { approvalDesk } from "../../support/approval";
import { fillIn, hasRow, lastMonth, openDialog, press, shows, submit } from "../../support/books";
import { visit } from "../../support/browser";
import { CLERK, importCsv } from "../../support/ledger";
import { expectAccessible, expectFitsScreen } from "../../support/page-checks";
import { startStore } from "../../support/store";

test("a clerk budgets a job, follows its cost to a ticket, and moves a line to a job that its approver sees", async () => {
  const server = await startStore();
  const { store } = server;
  await importCsv(store, "sites", "code,name\nS1,Wharf Road\nS2,Mill Lane");
  const supplier = await newSupplier(store);
  await importCsv(store, "suppliers", `name,cost_code\n${supplier.name},MAT`);
  await supplier.post("A1", [[1, "100"]], { date: lastMonth(3) });
  await supplier.post(
    "A2",
    [
      [1, "10"],
      [2, "10"],
    ],
    { date: lastMonth(40) },
  );
  const brush = {
    kind: "unordered",
    description: "Yard brush",
    printedQuantity: "2",
    receivedQuantity: "2",
    unitPrice: null,
  };
  await supplier.post("A3", [brush], { date: lastMonth(3), hasOrder: false });
  await supplier.bill("I1", ["A1,SAND,100,20.00"], { date: lastMonth(20) });
  await importCsv(store, "budgets", "job,cost_code,description,budget\nS1,MAT,Materials,12000");
  const app = await startSharedApp({ server });
  const page = await app.pageAs("clerk");
  const follow = (name) => page.getByRole("link", { name, exact: true }).first().click();

  await visit(page, "/jobs");
  await hasRow(page, "Wharf Road", "£12,000.00", "£10,911.50", "£2,263.50", "£2,000.00", "£1,175.00 over");
  await expectAccessible(page, "jobs");
  await follow("Wharf Road");
  await shows(page, "Cost", "£2,263.50");
  await page.getByText("The cost is short by 1 line with no price yet.").waitFor();
  await hasRow(page, "A3", "Yard brush");
  const budget = await openDialog(page, "Edit the budget");
  await fillIn(budget, { Budget: "£14,000" });
  await press(budget, "Add a cost code");
  await fillIn(budget.getByRole("group", { name: "line 2" }), {
    "Cost code": "plant",
    Description: "Plant",
    Budget: "900",
  });
  await expectFitsScreen(page, "a budget");
  await submit(budget);
  await hasRow(page, "PLANT", "£900.00");
  await shows(page, "Remaining", "£1,725.00");
  await page.locator(".recharts-reference-line").waitFor({ state: "attached" });
  await expectAccessible(page, "a job");

  const address = await page.getByRole("link", { name: "Workbook" }).getAttribute("href");
  const workbook = await page.request.get(new URL(address, page.url()).href);
  const sheets = Object.values(unzipSync(await workbook.body())).map((bytes) =>
    Buffer.from(bytes).toString(),
  );
  for (const text of ["Materials", "Sharp sand", ">2263.5<", ">Unpriced<", ">Delivery<"])
    expect(sheets.join()).toContain(text);

  await follow("MAT");
  await hasRow(page, "A2", "Cement", "£63.50");
  await expectAccessible(page, "a job's costs");
  await follow("A2");
  await page.getByRole("heading", { name: "Note A2" }).waitFor();
  const move = await openDialog(page, "More", "Move to another job or cost code");
  await move.locator('datalist option[value="PLANT"]').waitFor({ state: "attached" });
  await fillIn(move, {
    "What moves": "2. Cement",
    "To job": "Mill Lane (S2)",
    "Cost code": "BRICK",
    Reason: "It went next door",
  });
  await expectFitsScreen(page, "a move");
  await submit(move);
  await page.getByText("Cement: from Wharf Road (S1) to Mill Lane (S2), cost code BRICK").waitFor();
  await expectFitsScreen(page, "a moved note");
  await visit(page, "/jobs");
  await hasRow(page, "Wharf Road", "£2,200.00");
  await hasRow(page, "Mill Lane", "£63.50");

  const approver = await app.userOf("approver");
  const desk = approvalDesk(store, [{ ...approver, role: "approver" }]);
  await desk.appoint("S2", approver);
  const own = await app.pageAs("approver");
  await visit(own, "/jobs");
  await hasRow(own, "Mill Lane", "£63.50");
  expect(await own.content()).not.toContain("Wharf Road");
  const statusesFor = async (id) => {
    const paths = [`/jobs/${id}`, `/jobs/${id}/costs`, `/api/ledger/jobs/workbook?job=${id}`];
    return Promise.all(paths.map(async (path) => (await own.request.get(app.url + path)).status()));
  };
  expect(await statusesFor(await desk.siteIdOf("S2"))).toEqual([200, 200, 200]);
  for (const id of [await desk.siteIdOf("S1"), "overhead"])
    expect(await statusesFor(id)).toEqual([404, 404, 404]);

  // With no code for the supplier, the first note has none. Its invoice is approved.
  await saveSupplier(store, CLERK, { id: supplier.supplierId, name: supplier.name, costCode: null });
  await desk.appoint("S1", approver);
  const invoiceId = await supplier.bill("I2", ["A2,SAND,10,20.00"], { date: lastMonth(41) });
  await desk.act({ ...approver, role: "approver" }, "approve", invoiceId, "S1");
  await visit(page, `/jobs/${await desk.siteIdOf("S1")}`);
  const uncoded = page.getByRole("row").filter({ hasText: "No cost code" });
  expect(await uncoded.innerText()).toMatch(/£2,200\.00(?!.*over)/s);
  await follow("No cost code");
  await page
    .getByRole("row")
    .filter({ hasText: "A2" })
    .getByRole("link", { name: "Give it a cost code" })
    .click();
  const coding = page.getByRole("dialog");
  await coding.getByText("Invoice I2 has been approved.").waitFor();
  await expectFitsScreen(page, "giving a cost code");
  await submit(coding, { "Cost code": "mat" });
  await hasRow(page, "MAT", "£200.00", "£13,800.00");
  expect(await desk.sharesOf(invoiceId)).toEqual(["S1 200.00 waits"]);
  await visit(page, "/month-end/audit");
  await hasRow(page, "Gave line 1 of note A2 the cost code MAT");
  await hasRow(page, "Moved line 2 of note A2 from S1 to S2 (BRICK)");
  await visit(page, `/jobs/${await desk.siteIdOf("S1")}/costs?code=MAT`);
  await follow("A2");
  await page.getByText("Cost code changed").waitFor();
  await page.getByText("Sharp sand: MAT").waitFor();

  // A charge that was passed with no code is coded as its row says.
  const rent = { description: "Office rent", net: "90.00", orderNumber: null };
  const rentId = await supplier.add("R-1", [rent], { date: lastMonth(20) });
  const job = await desk.siteIdOf("S1");
  await passCharges(store, CLERK, { lines: [{ invoiceId: rentId, line: 1 }], job });
  await visit(page, `/jobs/${job}/costs`);
  await hasRow(page, "Office rent", "“Put it on hold again” in the line's menu, then “Code and pass”");
  await follow("Open its invoice");
  await page.getByText("Charge passed").waitFor();
  await submit(await openDialog(page, "More for line 1 of R-1", "Put it on hold again"));
  await submit(await openDialog(page, "Code and pass: line 1 of R-1"), {
    "Cost code": "PLANT",
    Job: "Wharf Road (S1)",
  });
  await hasRow(page, "Office rent", "cost code PLANT");
});
