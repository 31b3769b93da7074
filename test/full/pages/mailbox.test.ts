import { expect, test } from "vitest";
import { message, SUPPLIER } from "../../support/mail";
import { startOwnApp } from "../../support/app";
import { visit } from "../../support/browser";
import { expectFitsScreen } from "../../support/page-checks";
import { startDovecot } from "../../support/dovecot";
import { notesPdf } from "../../support/paper";
import { startFirm } from "../../support/firm";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const itemOf = (page, list, hasText) =>
  page.getByRole("list", { name: list }).getByRole("listitem").filter({ hasText });

test("an administrator connects a mailbox with no settings file, and a supplier's mail does not hide a quiet site", async () => {
  const firm = await startFirm();
  await firm.load("sites", "code,name,address,latitude,longitude\nS2,Mill Lane,,51.5,-0.1\n");
  const app = await startOwnApp({ server: firm, args: ["--no-worker"] });
  const mailbox = (await startDovecot()).newMailbox();
  const { host, port, user, secret, certificate, stampedBy } = mailbox.settings;
  const page = await app.pageAs("administrator");
  await visit(page, "/channels");
  await button(page, "Connect a mailbox").click();
  await page.getByLabel("Directory (tenant) ID").waitFor();
  await expectFitsScreen(page, "mailbox-microsoft");
  await page.getByText("Another", { exact: true }).click();
  const typed = {
    "IMAP server": host,
    Port: `${port}`,
    "Address or user name": user,
    Password: "wrong",
    "Receiving server": stampedBy,
    "The server's certificate": certificate,
  };
  for (const [label, value] of Object.entries(typed))
    await page.getByLabel(label, { exact: true }).fill(value);
  await button(page, "Sign in and save").click();
  await page.getByText(`did not let ${user} sign in`).waitFor();
  await expectFitsScreen(page, "mailbox-other");
  await page.getByLabel("Password", { exact: true }).fill(secret);
  await button(page, "Sign in and save").click();
  await page.getByRole("row", { name: user }).getByText("Working").waitFor();

  await button(page, "Accept a sender").click();
  await page.getByLabel("E-mail address").fill(SUPPLIER);
  await page.getByLabel("Whose notes it may send").selectOption({ label: "Marlow Building Supplies Ltd" });
  await button(page, "Accept").click();
  await itemOf(page, "Accepted senders", SUPPLIER).waitFor();
  await mailbox.deliver(message({ subject: "Our note", attachment: await notesPdf(await firm.newNote()) }));
  await mailbox.deliver(message({ subject: "Thanks" }));
  await expect.poll(async () => (await firm.rows("dn_batches")).length).toBe(2);
  await firm.settle();
  expect(await firm.rows("delivery_notes")).toHaveLength(1);

  await visit(page, "/channels");
  await page.getByRole("row", { name: user }).getByText("Thanks.eml holds no document").waitFor();
  await itemOf(page, "Sites", "Wharf Road").getByText("Quiet").waitFor();
  await firm.take(await firm.newNote());
  await visit(page, "/channels");
  await itemOf(page, "Sites", "Wharf Road").getByText("Sending").waitFor();
  await itemOf(page, "Sites", "Mill Lane").getByText("Quiet").waitFor();
});
