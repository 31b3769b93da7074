import { PDFDocument } from "@cantoo/pdf-lib";
import { expect, test } from "vitest";
import { addInvoice } from "@/lib/ledger/invoices/add-invoice";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { changeLedger } from "@/lib/ledger/storage/change";
import { invoicePdf } from "@/lib/queries/approvals/invoice-pdf";
import { waitingByApprover } from "@/lib/queries/approvals/waiting-approvals";
import { startSharedApp } from "../../support/app";
import { hasRow, openDialog, shows, submit } from "../../support/books";
import { PHONE, visit } from "../../support/browser";
import { MARLOW, startFirm } from "../../support/firm";
import { invoiceDesk } from "../../support/invoices";
import { ORDERS_HEADER } from "../../support/ledger";
import { expectAccessible } from "../../support/page-checks";
import { BLOCKS } from "../../support/paper";

test("an approver queries and approves on a phone, and sees nothing of another job", async () => {
  const firm = await startFirm();
  const app = await startSharedApp({ server: firm });
  const [approver, clerk] = [await app.userOf("approver"), await app.userOf("clerk")];
  await firm.load("sites", "code,name\nS2,Mill Lane");
  const order = `PO-9001,${MARLOW},S2,1,${BLOCKS.code},${BLOCKS.description},500,each,1.75,GBP,2025-03-01`;
  await firm.load("orders", `${ORDERS_HEADER},order_date\n${order}`);
  const notes = [await firm.newNote(), await firm.newNote(), { number: firm.newNumber(), po: "PO-9001" }];
  const [own, , others] = await firm.take(...notes);
  const desk = invoiceDesk(firm);
  const printed = desk.newInvoice({
    po: notes[0].po,
    lines: [{ ticket: notes[0].number, quantity: 60, price: "1.50" }],
  });
  const [document] = await desk.take(printed);
  const [whole] = await desk.stored(printed);
  const { suppliers, sites } = await loadMasterData(firm.store);
  const line = ({ number }, net) => ({
    ...{
      noteNumber: number,
      orderNumber: null,
      code: null,
      description: BLOCKS.description,
      quantity: "60",
      net,
    },
  });
  const shared = await changeLedger(firm.store, clerk, (change) =>
    addInvoice(change, {
      ...{ supplierId: suppliers.find(({ name }) => name === MARLOW).id, type: "invoice", number: "BOTH-1" },
      ...{ date: whole.date, currency: "GBP", vat: null, source: "keyed", candidateId: null },
      lines: [line(notes[1], "90.00"), line(notes[2], "105.00")],
    }),
  );
  const statusOf = async (path) => (await app.request(approver, path)).status;
  const pictureOf = ({ pageIds }) => `/api/pages/${pageIds[0]}/picture`;
  const paths = [
    `/approvals/${whole.id}`,
    pictureOf(document),
    pictureOf(own),
    pictureOf(others),
    `/api/notes/${others.id}/document`,
  ];
  expect(await Promise.all(paths.map(statusOf))).toEqual([404, 404, 404, 404, 404]);

  const office = await app.pageAs("administrator");
  await visit(office, "/sites");
  await submit(await openDialog(office, "Approvers: Wharf Road"), {
    Approver: "Quinn Surveyor",
    Limit: "500",
  });
  await hasRow(office, "Wharf Road", "Quinn Surveyor, up to £500.00");
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 200, 404, 404]);
  const jobPaths = sites.flatMap(({ id }) => [`/jobs/${id}/costs`, `/api/ledger/jobs/workbook?job=${id}`]);
  expect(await Promise.all(jobPaths.map(statusOf))).toEqual([200, 200, 404, 404]);
  expect((await waitingByApprover(firm.store)).get(approver.id)).toHaveLength(2);
  const seen = await (await app.request(approver, `/approvals/${shared.id}`)).text();
  expect(seen).toContain(notes[1].number);
  for (const secret of [notes[2].number, "Mill Lane", "£105.00", "£195.00", "£1.75"])
    expect(seen).not.toContain(secret);

  const phone = await app.pageAs(approver, { viewport: PHONE });
  await visit(phone, "/");
  await hasRow(phone, "BOTH-1", "£90.00");
  await expectAccessible(phone);
  await phone.getByRole("link", { name: printed.number }).click();
  await shows(phone, "Without VAT", "£90.00");
  await phone.getByText(`Show delivery note ${notes[0].number}`).click();
  await phone.getByRole("img", { name: `Page 1 of delivery note ${notes[0].number}` }).waitFor();
  await submit(await openDialog(phone, "Query"), { Comment: "Were these for plot 4?" });
  await phone.getByText("Queried", { exact: true }).waitFor();

  await visit(office, "/");
  await office.getByText("Queried by an approver, for the office to answer: 1 invoice").waitFor();
  await visit(office, `/invoices/${whole.id}`);
  await submit(await openDialog(office, "Answer"), { Comment: "Yes, plot 4." });

  await visit(phone, `/approvals/${whole.id}`);
  await phone.getByText("Yes, plot 4.").waitFor();
  await submit(await openDialog(phone, "Approve"));
  await phone.getByText("Approved by Quinn Surveyor.").waitFor();
  await expectAccessible(phone);

  const pagesOf = async (bytes) => (await PDFDocument.load(bytes)).getPageCount();
  const pdf = await app.request(clerk, `/api/ledger/invoices/pdf?id=${whole.id}`);
  expect(await pagesOf(await pdf.arrayBuffer())).toBe(3);
  expect(await pagesOf((await invoicePdf(firm.pipeline, clerk, whole.id, 1)).body)).toBe(2);

  await app.request("administrator", `/api/people/${approver.id}/disabled`, {
    method: "PUT",
    json: { disabled: true },
  });
  await visit(office, "/");
  await office.getByText("so an administrator must: 1 invoice").waitFor();
  await visit(office, `/approvals/${shared.id}`);
  await submit(await openDialog(office, "Approve"));
  await office.getByText("Approved by Ada Administrator.").waitFor();
});
