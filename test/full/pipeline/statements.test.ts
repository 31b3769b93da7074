import { beforeAll, expect, test } from "vitest";
import { checkPipeline } from "@/lib/dn-pipeline/verify/check-pipeline";
import { addInvoice } from "@/lib/ledger/invoices/add-invoice";
import { saveSupplier } from "@/lib/ledger/master-data/edit";
import { mergeSuppliers } from "@/lib/ledger/master-data/merging/merge-suppliers";
import { changeLedger } from "@/lib/ledger/storage/change";
import { loadStatementView } from "@/lib/queries/statements/statement-view";
import { startSharedApp } from "../../support/app";
import { hasRow, lastMonth, openDialog, press, shows, submit } from "../../support/books";
import { visit } from "../../support/browser";
import { CLERK, startFirm } from "../../support/firm";
import { expectAccessible } from "../../support/page-checks";
import { statementPdf } from "../../support/statement-pdf";

let firm, app;
beforeAll(async () => {
  firm = await startFirm();
  app = await startSharedApp({ server: firm });
});

const addSupplier = (name, more = {}) => saveSupplier(firm.store, CLERK, { name, ...more });

/** An invoice of 100.00, with 20.00 of VAT unless that is not known. */
const enter = (supplierId, number, hasVat = true) =>
  changeLedger(firm.store, CLERK, (change) =>
    addInvoice(change, {
      ...{ supplierId, number, type: "invoice", date: lastMonth(10), currency: "GBP" },
      ...{ source: "keyed", candidateId: null },
      vat: hasVat ? { isReverseCharge: false, bands: [{ rate: "20", net: "100.00", tax: "20.00" }] } : null,
      lines: [
        {
          noteNumber: null,
          orderNumber: null,
          code: null,
          description: "Skip",
          quantity: "1",
          net: "100.00",
        },
      ],
    }),
  );

async function take(...statements) {
  const batchIds = [];
  for (const each of statements)
    batchIds.push(await firm.sendFiles({ "statement.pdf": await statementPdf(each) }));
  await firm.settle();
  return Promise.all(
    batchIds.map(async (batch) => (await firm.rows("dn_batch_notes", "batch = {:batch}", { batch }))[0]),
  );
}

test("a clerk mends a waiting statement, files it, sees it ticked, asks for copies and removes it", async () => {
  const supplier = "Tarn Skip Hire Ltd";
  const supplierId = await addSupplier(supplier, { email: "accounts@tarn.example" });
  for (const number of ["SI-101", "SI-102", "SI-109"]) await enter(supplierId, number);
  await enter(supplierId, "SI-103", false);
  const paper = {
    supplier: "Fellside Waste Group",
    entries: [
      ["Invoice", "SI-101", "120.00"],
      ["Invoice", "SI-102", "132.50"],
      ["Invoice", "SI-103", "120.00"],
      ["Invoice", "SI-104", "68.00"],
      ["Payment", "BACS", "-50.00"],
    ],
    balance: "£372.50",
  };
  const [{ id, reasons }] = await take(paper);
  expect(reasons).toEqual(["unknown_supplier", "wrong_sums"]);

  const page = await app.pageAs("clerk");
  await visit(page, "/review");
  await page.getByRole("link", { name: /Fellside|Unknown supplier/ }).click();
  await page.getByText("a difference of 18.00").waitFor();
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
  await submit(await openDialog(page, "Choose the supplier"), { Supplier: supplier });
  await hasRow(page, "SI-101", "Agreed");
  await submit(await openDialog(page, "More for entry SI-104", "Change"), { "Amount with VAT": "60" });
  await page.getByText("a difference of 10.00").waitFor();
  await page.getByRole("button", { name: "File it as it is" }).waitFor();
  await expectAccessible(page, "a waiting statement");
  await submit(await openDialog(page, "Add an entry"), {
    Number: "CN-7",
    Type: "Credit note",
    "Amount with VAT": "10",
  });
  await press(page, "File it");
  await page.getByText(/^Filed by /).waitFor();

  await hasRow(page, "SI-102", "Differs", "£12.50 more than our £120.00");
  await hasRow(page, "SI-103", "cannot be ticked to the penny");
  await hasRow(page, "SI-104", "Not entered");
  await page
    .getByRole("table", { name: "Not on the statement" })
    .getByRole("link", { name: "SI-109" })
    .waitFor();
  await page.getByRole("link", { name: "Ask for missing copies" }).click();
  const mailto = new URL(
    await page.getByRole("link", { name: "Open in your mail program" }).getAttribute("href"),
  );
  expect(mailto.pathname).toBe("accounts@tarn.example");
  expect(mailto.searchParams.get("body").split("\r\n\r\n")[2].split("\r\n")).toEqual([
    `Invoice SI-104 of ${lastMonth(10, "d MMM yyyy")}, for £60.00`,
    "Credit note CN-7, for £10.00",
  ]);
  await expectAccessible(page, "the request for copies");

  await enter(supplierId, "SI-104");
  await visit(page, "/invoices/statements");
  await hasRow(
    page,
    supplier,
    "1 agreed",
    "2 differing",
    "1 not entered",
    "1 not on the statement",
    "£372.50",
  );
  await expectAccessible(page, "statements");
  await visit(page, `/invoices/statements/${id}`);
  await submit(await openDialog(page, "Remove"), { Reason: "Another account" });
  await page.getByText(/^Removed by .*: Another account/).waitFor();
  await shows(page, "Balance", "£372.50");
  await visit(page, "/invoices/statements");
  await page.getByText("There are no statements yet").waitFor();
});

test("one that adds up is filed once with no person, through a merge, and after its removal a copy waits", async () => {
  const [merged, kept] = [await addSupplier("Ellerby Fixings Ltd"), await addSupplier("Norton Tools Ltd")];
  await enter(merged, "A-100");
  const paper = {
    supplier: "Ellerby Fixings Ltd",
    entries: [["Invoice", "A-100", "120.00"]],
    balance: "120.00",
  };
  const both = await take(paper, paper);
  const filed = both.find(({ stage }) => stage === "posted");
  expect(filed.decidedBy).toBe("");
  expect(both.filter(({ copyOf }) => copyOf === filed.id)).toHaveLength(1);
  expect(await firm.rows("delivery_notes")).toEqual([]);

  await mergeSuppliers(firm.store, CLERK, { id: merged, intoId: kept });
  expect(await take(paper)).toMatchObject([{ stage: "rejected", copyOf: filed.id }]);
  expect(await loadStatementView(firm.store, filed.id)).toMatchObject({
    supplierId: kept,
    entries: [{ tick: { match: "agreed" } }],
  });

  const removal = await app.request("clerk", "/api/ledger/statements/removal", {
    json: { id: filed.id, reason: "Misread" },
  });
  expect(removal.status).toBe(200);
  expect(await take(paper)).toMatchObject([{ stage: "needs_review", reasons: ["rejected_before"] }]);
  expect((await app.request("site", `/api/notes/${filed.id}/document`)).status).toBe(404);
  expect(await checkPipeline(firm.store)).toEqual([]);
});
