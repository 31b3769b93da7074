import { expect, test } from "vitest";
import { saveSupplier } from "@/lib/ledger/master-data/edit";
import { listInvoices } from "@/lib/ledger/invoices/load-invoices";
import { startSharedApp } from "../../support/app";
import { fillIn, hasRow, lastMonth, openDialog, press, submit } from "../../support/books";
import { visit } from "../../support/browser";
import { CLERK, MARLOW, startFirm } from "../../support/firm";
import { INVOICES_HEADER } from "../../support/ledger";
import { expectAccessible, expectFitsScreen } from "../../support/page-checks";
import { BLOCKS } from "../../support/paper";
import { startSmtp } from "../../support/smtp";
import { statementPdf } from "../../support/statement-pdf";

test("an administrator sets up mail out, and a clerk's query fails, is seen to, and is sent again", async () => {
  const [firm, smtp] = [await startFirm(), await startSmtp()];
  const app = await startSharedApp({ server: firm });
  const note = await firm.newNote();
  await firm.take(note);
  const row = [
    MARLOW,
    "SI-7",
    lastMonth(10),
    note.number,
    note.po,
    BLOCKS.code,
    BLOCKS.description,
    60,
    "1.75",
    "GBP",
  ];
  await firm.load("invoices", `${INVOICES_HEADER}\n${row.join()}`);
  const [{ id }] = await listInvoices(firm.store);
  const letter = `/invoices/${id}/query`;
  expect(await (await app.request("clerk", letter)).text()).not.toContain("e-mailed");

  const page = await app.pageAs("administrator");
  await visit(page, "/channels");
  await page.getByRole("link", { name: "Outgoing e-mail" }).click();
  await page.getByText("Nothing has been sent").waitFor();
  const form = await openDialog(page, "Set up a mail server");
  const { host, port, user, password, from } = smtp.settings;
  await fillIn(form, {
    "SMTP server": host,
    Port: `${port}`,
    "User name": user,
    Password: "wrong",
    "Send from": from,
  });
  await press(form, "Sign in and save");
  await form.getByText(`did not let ${user} sign in`).waitFor();
  await expectFitsScreen(page, "mail-out-form");
  await submit(form, { Password: password });
  await submit(await openDialog(page, "Send a test message"));
  await hasRow(page, "A test from goodsin", from, "Sent");

  await visit(page, letter);
  const dialog = await openDialog(page, "E-mail it to the supplier");
  await dialog.getByText("1 picture of the notes").waitFor();
  await expectFitsScreen(page, "mail-out-letter");
  smtp.nextMessage = "refuse";
  await submit(dialog, { To: "sales@marlow.example" });
  await page.getByText("Mailbox full").waitFor();
  await expectFitsScreen(page, "mail-out-letter-failed");
  await visit(page, "/");
  await page.getByText("1 e-mail was not sent").getByRole("link", { name: "See outgoing e-mail" }).click();
  await page.getByRole("heading", { name: "Not sent, or not known to be" }).waitFor();
  await expectAccessible(page, "mail-out");
  await page.getByRole("link", { name: "Open to send again" }).click();
  await submit(await openDialog(page, "Send again"));
  await page.getByText("Sent", { exact: true }).waitFor();
  expect(await (await app.request("clerk", "/channels")).text()).not.toContain("not sent");
  expect(smtp.received.slice(1)).toMatchObject([
    {
      ...{ recipients: ["sales@marlow.example"], subject: "Query on your invoice SI-7" },
      text: expect.stringMatching(
        /60\seach at £1\.75\s+.*\s+£105\.00 billed, £90\.00 agreed, a difference of £15\.00\./,
      ),
      attachments: [{ mimeType: "image/jpeg" }],
    },
  ]);
  await visit(page, `/invoices/${id}`);
  await hasRow(page, "Query on your invoice SI-7", "sales@marlow.example", "Mailbox full");
  expect(await page.getByRole("row", { name: "Query on your invoice SI-7" }).count()).toBe(2);
  await expectFitsScreen(page, "an invoice that was queried");
  expect(await (await app.request("clerk", `/approvals/${id}`)).text()).toContain("60\u00a0each at £1.75");
  const stale = { kind: "invoice_query", about: id, to: from, after: 2, etag: "an older letter" };
  expect((await app.request("clerk", "/api/mail/letters", { json: stale })).status).toBe(409);

  const supplier = "Tarn Skip Hire Ltd";
  await saveSupplier(firm.store, CLERK, { name: supplier, email: "accounts@tarn.example" });
  const paper = { supplier, entries: [["Invoice", "SI-104", "68.00"]], balance: "£68.00" };
  const batch = await firm.sendFiles({ "statement.pdf": await statementPdf(paper) });
  await firm.settle();
  const [statement] = await firm.rows("dn_batch_notes", "batch = {:batch}", { batch });
  await visit(page, `/invoices/statements/${statement.id}/request`);
  await submit(await openDialog(page, "E-mail it to the supplier"));
  expect(smtp.received.slice(2)).toMatchObject([
    { recipients: ["accounts@tarn.example"], text: expect.stringContaining("Invoice SI-104") },
  ]);
});
