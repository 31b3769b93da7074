/** Invoices at the desk, by the keyboard: while they wait, and once they are entered with lines on hold. */
import { readFile } from "node:fs/promises";
import { beforeAll, expect, test } from "vitest";
import { INVOICE_REASONS } from "@/lib/dn-pipeline/model/reasons";
import { hasRow, fillIn, openDialog, press as click, shows, submit } from "../../support/books";
import { visit } from "../../support/browser";
import {
  answer,
  confirm,
  focusIsOn,
  lastMonth,
  press,
  progressIs,
  startDesk,
  tabTo,
} from "../../support/desk";
import { MARLOW, QUARRY } from "../../support/firm";
import { invoicesPdf } from "../../support/invoice-paper";
import { invoiceDesk } from "../../support/invoices";
import { expectAccessible, expectFitsScreen } from "../../support/page-checks";

const date = lastMonth(25).shown;

let firm, app, open, openToCure, becomes, desk;
beforeAll(async () => {
  ({ firm, app, open, openToCure, becomes } = await startDesk());
  desk = invoiceDesk(firm);
});

const newInvoice = (changes?) => desk.newInvoice({ date, ...changes });

async function waiting(changes) {
  const paper = newInvoice(changes);
  return { ...(await desk.take(paper))[0], paper };
}

/** Enters an invoice whose note has not come, which then opens on that line. Returns it as it is stored. */
async function enter(page, { paper }) {
  await progressIs(page, "Ready to enter");
  await confirm(page, "Enter");
  await page.locator("[data-invoice]").waitFor();
  return (await desk.stored(paper))[0];
}

const isOnLine = (page, line) => page.locator(`[data-line="${line}"]:focus`).waitFor();
const dialogCloses = (page) => page.getByRole("dialog").waitFor({ state: "detached" });

test("every reason of an invoice has a test that cures it by keyboard", async () => {
  const openings = (await readFile(new URL(import.meta.url), "utf8")).match(/await openToCure\(.*$/gm).join();
  expect(Object.keys(INVOICE_REASONS).filter((reason) => !openings.includes(`"${reason}"`))).toEqual([]);
});

test("an invoice goes from its upload, through a wrong sum and its holds, to passed", async () => {
  const [dear, right] = [
    await firm.newNote({ date: lastMonth(5).shown }),
    await firm.newNote({ date: lastMonth(6).shown }),
  ];
  await firm.take(dear, right);
  const paper = newInvoice({
    lines: [
      { ticket: right.number, quantity: 60, price: "1.50" },
      { ticket: dear.number, quantity: 60, price: "1.60" },
      { ticket: dear.number, description: "Carriage", quantity: 1, price: "25.00" },
      { ticket: dear.number, description: "Waiting time", quantity: 1, price: "10.00" },
    ],
    gross: "275.20",
  });
  const page = await app.pageAs("administrator");
  await visit(page, "/batches");
  const file = {
    name: "invoice.pdf",
    mimeType: "application/pdf",
    buffer: Buffer.from(await invoicesPdf(paper)),
  };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await expect
    .poll(async () => (await firm.rows("dn_batch_notes", "number = {:number}", paper))[0]?.stage)
    .toBe("needs_review");
  await visit(page, "/review");
  await expectFitsScreen(page, "queue with an invoice");
  await page.getByRole("link", { name: `Invoice ${paper.number}` }).click();

  await page.getByText("Why it needs review: the sums do not add up.").waitFor();
  await page.getByText("3 lines will be on hold, for £131.00.").waitFor();
  await hasRow(page, dear.number, "Price differs", "+£6.00");
  await focusIsOn(page, "Total with VAT");
  await page.locator('[data-kind="focus"]').waitFor();
  await expectAccessible(page, "waiting invoice");
  await answer(page, "Total with VAT", "265.20");
  await enter(page, { paper });

  await isOnLine(page, 2);
  await shows(page, "VAT at 20%", "£44.20");
  await shows(page, "Total with VAT", "£265.20");
  await page.locator('[data-kind="focus"]').waitFor();
  await expectAccessible(page, "entered invoice");
  await press(page, "s");
  await hasRow(page, `Delivery note ${dear.number}`, "£6.00", "£96.00 billed", "£90.00 agreed");
  await hasRow(page, "In all", "£41.00");
  await expectFitsScreen(page, "letter");
  await page.goBack();

  await isOnLine(page, 2);
  await press(page, "a");
  await answer(page, "Reason", "Agreed by phone");
  await dialogCloses(page);
  await isOnLine(page, 3);
  await press(page, "t");
  await focusIsOn(page, "Account");
  await page.keyboard.type("5100");
  await tabTo(page, "Always pass this");
  await press(page, "Space");
  await expectFitsScreen(page, "passing charges");
  await press(page, "Enter");
  await dialogCloses(page);
  await shows(page, "Status", "Passed for payment");

  await isOnLine(page, 3);
  await press(page, "u");
  await confirm(page, "Put it on hold");
  await dialogCloses(page);
  await shows(page, "On hold", "£25.00");
  await isOnLine(page, 3);
  await press(page, "c");
  await answer(page, "Account", "5200");
  await hasRow(page, "Carriage", "Charge passed", "account 5200");

  await visit(page, "/invoices/rules");
  await hasRow(page, "Carriage", MARLOW, "up to £25.00", "account 5100");
  await expectAccessible(page);
  await click(await openDialog(page, "Remove: Carriage"), "Remove");
  await page.getByRole("row").filter({ hasText: "Carriage" }).waitFor({ state: "detached" });
  await hasRow(page, "Waiting time");
});

test("a line's wrong sum is entered only with a reason", async () => {
  const invoice = await waiting({
    lines: [{ ticket: firm.newNumber(), quantity: 60, price: "1.50", amount: "95.00" }],
  });
  const page = await openToCure(invoice, "wrong_sums");
  await confirm(page, "Amount of line 1");
  await expectFitsScreen(page, "line being edited");
  await answer(page, "Why is it entered as it is?", "Minimum charge");
  expect((await enter(page, invoice)).lines).toMatchObject([{ amount: "95.00" }]);
});

test("an added line is given its amount", async () => {
  const invoice = await waiting({ net: "100.00" });
  await desk.edit(invoice.id, { lines: [{ source: null, addedId: "added-1", description: "Pallet" }] });
  const page = await openToCure(invoice, "missing_amount");
  await answer(page, "Amount of line 2", "10");
  expect((await enter(page, invoice)).lines).toMatchObject([
    { amount: "90.00" },
    { description: "Pallet", amount: "10.00" },
  ]);
});

test("a pro forma is rejected, and reopened", async () => {
  const invoice = await waiting({ title: "PRO FORMA INVOICE" });
  const page = await openToCure(invoice, "pro_forma");
  await confirm(page, "Reject it");
  await confirm(page, "Why is it rejected?");
  await becomes(invoice, "rejected");
  await click(await open(invoice), "Reopen");
  await becomes(invoice, "needs_review");
});

test("new bank details are confirmed by name", async () => {
  await waiting({ supplier: QUARRY, account: "41234567" });
  const invoice = await waiting({ supplier: QUARRY, account: "99887766" });
  const page = await openToCure(invoice, "bank_changed");
  await answer(page, "Who confirmed the new details?", "Jo, by phone");
  expect((await enter(page, invoice)).bank).toMatchObject({ accountNumber: "99887766" });
});

test("a reissued invoice is compared with the first, and replaces it", async () => {
  const { paper } = await waiting({});
  const invoice = await waiting({ ...paper, lines: [{ ...paper.lines[0], quantity: 50 }] });
  const comparing = await openToCure(invoice, "duplicate");
  await hasRow(comparing, "Without VAT", "£75.00", "£90.00");
  await focusIsOn(comparing, "Attach it as a copy");
  await expectAccessible(comparing, "repeated invoice");
  await press(comparing, "Tab");
  await answer(comparing, "Why does this one replace it?", "Reissued");
  await expect.poll(async () => (await desk.candidate(invoice.id)).reasons).toEqual(["withdrawn_before"]);

  const page = await openToCure(invoice, "withdrawn_before");
  await confirm(page, "Enter it again");
  expect(await enter(page, invoice)).toMatchObject({ withdrawn: null, lines: [{ amount: "75.00" }] });
});

test("of two clerks who type one invoice's VAT, the second is told and loses nothing", async () => {
  const invoice = await waiting({ date: null });
  const page = await open(invoice);
  await focusIsOn(page, "Date");
  await page.getByLabel("VAT of rate 1").fill("abc");
  await desk.edit(
    invoice.id,
    { vatBands: [{ rate: "20", net: "90.00", tax: "17.00" }] },
    { id: "other0000000001", name: "Olive" },
  );
  await page.getByText("Olive changed this invoice").waitFor();
  await page.getByLabel("VAT of rate 1").fill("18.01");
  await press(page, "Enter");
  await page.getByText("Olive entered 90.00 at 20% 17.00 while you entered 90.00 at 20% 18.01").waitFor();
  await click(page, "Use mine");
  await expect.poll(async () => (await desk.candidate(invoice.id)).typed.vatBands[0].tax).toBe("18.01");
});

test("an invoice that is really a note goes to the note's form, and back", async () => {
  const [document] = await firm.take(await firm.newNote({ title: "INVOICE" }));
  const page = await open(document);
  await openDialog(page, "More", "It is really a note");
  await page.getByLabel("Note number").waitFor();
  await confirm(page, "Enter it as an invoice");
  await page.getByLabel("Total with VAT").waitFor();
  expect((await firm.candidate(document.id)).kind).toBe("invoice");
});

test("an invoice with no ticket is keyed, and given its VAT later", async () => {
  const page = await app.pageAs("clerk");
  await visit(page, "/invoices/key");
  await fillIn(page, { Supplier: MARLOW, Number: "RENT-1", Date: lastMonth(3).stored });
  await fillIn(page, { Description: "Yard rent", Amount: "500", "Total without VAT": "500.00" });
  await shows(page, "Difference", "None");
  await expectAccessible(page);
  await click(page, "Enter it");
  await shows(page, "VAT", "Not entered");
  await hasRow(page, "Yard rent", "Charge to code");
  const giving = await openDialog(page, "Add its VAT");
  await expectFitsScreen(page, "giving VAT");
  await submit(giving, { "VAT rate": "20", "VAT amount": "100.00", "Due date": lastMonth(28).stored });
  await shows(page, "Total with VAT", "£600.00");
  await shows(page, "Due", lastMonth(28).shown);
  await expectFitsScreen(page, "keyed invoice");
});
