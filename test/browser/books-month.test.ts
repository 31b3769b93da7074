import { text } from "node:stream/consumers";
import { endOfMonth, format, parseISO, startOfMonth } from "date-fns";
import Papa from "papaparse";
import { beforeAll, expect, test } from "vitest";
import { fillIn, hasRow, lastMonth, openDialog, press, shows, submit } from "../support/books";
import { startSharedApp } from "../support/app";
import { visit } from "../support/browser";
import { expectAccessible, expectFitsScreen } from "../support/page-checks";
import { BLOCKS, CEMENT, notesPdf } from "../support/paper";
import { MARLOW } from "../support/firm";

const ORDERS = `Buying list
PO number;Bought from;Job;Code;Description;How many;Unit;Price
PO-7001;${MARLOW};S1;BLK100;${BLOCKS.description};200;each;1,50
PO-7001;${MARLOW};S1;CEM25;${CEMENT.description};40;bag;6,25
`;

let app;
beforeAll(async () => void (app = await startSharedApp({ worker: true })));

const choose = (page, label, name, bytes) =>
  page
    .getByLabel(label)
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: download.suggestedFilename(), text: await text(await download.createReadStream()) };
}

async function importOrders(page) {
  await visit(page, "/orders");
  await page.getByText("There are no orders yet").waitFor();
  await page.getByRole("link", { name: "Import orders" }).click();
  await choose(page, "File to import", "orders.pdf", await notesPdf(null));
  await page.getByRole("alert").getByText("is a PDF file, not a table").waitFor();

  const columns = { Supplier: `Bought from (${MARLOW})`, Quantity: "How many (200)" };
  await press(page, "Choose another file");
  await choose(page, "File to import", "orders.csv", ORDERS.replace(";40;", ";forty;"));
  await page.getByText("Choose a column below for: Supplier, Quantity").waitFor();
  await fillIn(page, columns);
  await hasRow(page, "Row 4", "How many", "forty");
  expect(await page.getByRole("button", { name: "Import", exact: true }).isDisabled()).toBe(true);
  await expectAccessible(page, "import with a fault");

  await press(page, "Choose another file");
  await choose(page, "File to import", "orders.csv", ORDERS);
  await fillIn(page, columns);
  await shows(page, "New orders", "1");
  await press(page, "Import");
  await page.getByText("1 order added").waitFor();
  await expectFitsScreen(page, "import done");
}

test("a month goes from a file of orders to a journal that is right to the penny", async () => {
  const page = await app.pageAs("administrator");
  await importOrders(page);

  const note = (number, day, ...lines) => ({
    number,
    po: "PO-7001",
    date: lastMonth(day, "d MMM yyyy"),
    lines,
  });
  const stack = await notesPdf(
    note("DN-481516", 13, { ...BLOCKS, quantity: 60 }),
    note("DN-902342", 20, { ...BLOCKS, quantity: 90 }, { ...CEMENT, quantity: 15 }),
  );
  await page.getByRole("link", { name: "Upload delivery notes" }).click();
  await choose(page, "Files to upload", "notes.pdf", stack);
  await hasRow(page, "DN-481516", "Posted");
  await hasRow(page, "DN-902342", "Posted");

  // 90 × 1.50 + 15 × 6.25, and then 4 bags go back.
  await page.getByRole("link", { name: "DN-902342" }).click();
  await shows(page, "Value", "£228.75");
  const returning = await openDialog(page, "Record a return");
  await fillIn(returning.getByRole("group", { name: CEMENT.description }), { Returned: "4" });
  await press(returning, "Record the return");
  await returning.getByText("Say why.").waitFor();
  await expectFitsScreen(page, "return");
  await submit(returning, { "Returned on": lastMonth(22), Reason: "Split bags" });
  await shows(page, "Value", "£203.75");

  await visit(page, "/invoices/new");
  await fillIn(page, { Supplier: MARLOW });
  await fillIn(page, {
    "Invoice number": "INV-1",
    "Invoice date": lastMonth(25),
    "Total without VAT": "90.00",
  });
  await page.getByLabel("Tick DN-902342").check();
  await press(page, "Enter it");
  await page.getByText("its notes come to 203.75").waitFor();
  await page.getByLabel("Tick DN-902342").uncheck();
  await page.getByLabel("Tick DN-481516").check();
  await shows(page, "Difference", "None");
  await press(page, "Enter it");
  await shows(page, "Status", "Passed for payment");

  const monthEnd = `/month-end?month=${lastMonth(1, "yyyy-MM")}`;
  await visit(page, monthEnd);
  await hasRow(page, "Not invoiced", "£203.75");
  const unexported =
    /^1 invoice of this month or earlier is not yet exported\. Passed lines of £90\.00 have left/;
  await page.getByText(unexported).waitFor();
  await page.getByText("The firm has no accrual account.").waitFor();
  await expectFitsScreen(page, "month with gaps");
  await submit(await openDialog(page, `Edit the supplier: ${MARLOW}`), { "Nominal account": "5000" });
  await page.getByRole("link", { name: "Open the settings" }).click();
  await fillIn(page, { "Accrual account": "2109" });
  await expectAccessible(page, "settings");
  await press(page, "Save the settings");
  await page.getByText("The settings are saved.").waitFor();

  await visit(page, monthEnd);
  const closing = await openDialog(page, `Close ${lastMonth(1, "MMMM yyyy")}`);
  await closing.getByText(unexported).waitFor();
  await press(closing, "Add an estimate");
  await fillIn(closing, {
    "What it is for": "Skip hire",
    "Amount without VAT": "1,200.00",
    "Nominal account": "5100",
  });
  await closing.getByLabel("Nominal account").press("Enter");
  await expectFitsScreen(page, "closing");
  await submit(closing);
  await page.getByText("These figures will not change.").waitFor();
  await expectFitsScreen(page, "closed month");

  const [last, first] = [endOfMonth(parseISO(lastMonth())), startOfMonth(new Date())].map((day) =>
    format(day, "dd/MM/yyyy"),
  );
  const journal = await downloaded(page, "Journal for Xero");
  expect(journal.name).toBe(`journal-${lastMonth(1, "yyyy-MM")}-xero.csv`);
  const rows = Papa.parse(journal.text.trim(), { header: true }).data;
  expect(rows.map((row) => [row["*Date"], row["*AccountCode"], row["*Amount"]])).toEqual([
    [last, "5000", "203.75"],
    [last, "5100", "1200.00"],
    [last, "2109", "-1403.75"],
    [first, "5000", "-203.75"],
    [first, "5100", "-1200.00"],
    [first, "2109", "1403.75"],
  ]);
  expect((await downloaded(page, "Journal for Sage 50")).text).toMatch(/^JC,,2109,.*,1403\.75,T9,/m);
  expect((await downloaded(page, "Auditor's pack")).name).toMatch(/\.xlsx$/);

  const tab = page.getByRole("navigation", { name: "Month end" }).getByRole("link", { name: "Not invoiced" });
  expect(await tab.getAttribute("href")).toBe(
    `/month-end/accruals?asOf=${format(endOfMonth(parseISO(lastMonth())), "yyyy-MM-dd")}`,
  );

  // From the closing figure down to the paper.
  await page.getByRole("link", { name: "£203.75" }).click();
  await hasRow(page, "DN-902342", "11 bag", "£68.75");
  await expectAccessible(page, "accruals");
  await page.getByRole("link", { name: "DN-902342" }).first().click();
  const picture = page.getByRole("img", { name: "The original, page 1" });
  expect(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(
    500,
  );
  await expectAccessible(page, "receipt");
}, 600_000);
