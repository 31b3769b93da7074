import { beforeAll, expect, test } from "vitest";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { saveSettings } from "@/lib/ledger/master-data/edit";
import { settleHolds } from "@/lib/ledger/invoices/holds";
import { invoiceId } from "@/lib/ledger/invoices/invoice";
import { getNote, listNotes } from "@/lib/ledger/receipts/load-notes";
import { fillIn, hasRow, lastMonth, openDialog, press, shows, submit } from "../../support/books";
import { startSharedApp } from "../../support/app";
import { visit } from "../../support/browser";
import { expectAccessible, expectFitsScreen } from "../../support/page-checks";
import { INVOICES_HEADER, orderNumbered, postNote } from "../../support/ledger";
import { BLOCKS, CEMENT } from "../../support/paper";
import { CLERK, MARLOW, QUARRY, startFirm } from "../../support/firm";

const PRINTED_DATE = lastMonth(14, "d MMM yyyy");

let firm, app;
beforeAll(async () => {
  firm = await startFirm();
  app = await startSharedApp({ server: firm });
});

/** 60 blocks at 1.50 on a new order, read from a PDF. */
async function postedNote(changes = {}) {
  const paper = await firm.newNote({ date: PRINTED_DATE, ...changes });
  await firm.take(paper);
  const [{ id, supplierId }] = await listNotes(firm.store, { search: paper.number });
  return { id, supplierId, paper, number: paper.number };
}

const send = (who, route, json) => app.request(who, `/api/ledger/${route}`, { json });

test("an export's changes are shown before they are made, and kept in the order's history", async () => {
  const [po, heldPo] = [await firm.newOrder(), (await postedNote()).paper.po];
  const rows = [
    "po_number,supplier,item_code,description,quantity,unit,unit_price",
    `${po},${MARLOW},${CEMENT.code},${CEMENT.description},55,bag,6.25`,
    `${heldPo},${MARLOW},${BLOCKS.code},${BLOCKS.description},10,m2,15.00`,
  ];
  const page = await app.pageAs("clerk");
  await visit(page, "/orders/import");
  await page
    .getByLabel("File to import")
    .setInputFiles({ name: "week.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\n")) });
  await hasRow(page, po, "100mm: closed", "quantity changed from 40 to 55");
  await hasRow(page, heldPo, "has deliveries in each");
  await expectAccessible(page, "import with changes");
  await press(page, "Import");
  await page.getByText("0 orders added, 1 updated").waitFor();
  await hasRow(page, heldPo, "has deliveries in each");

  await visit(page, `/orders/${(await orderNumbered(firm.store, po)).id}`);
  await hasRow(page, "Imported orders from week.csv", "quantity changed from 40 to 55");
  await submit(await openDialog(page, "More for line 2", "Correct the opening balance"), {
    "Delivered up to the opening day": "12",
    Reason: "Counted on site",
  });
  await hasRow(page, CEMENT.description, "12 bag before goodsin");
});

test("an order is added, repriced and closed by hand, and its receipts follow a mended price", async () => {
  const page = await app.pageAs("clerk");
  await visit(page, "/sites");
  await submit(await openDialog(page, "Add a site"), { Name: "Mill Lane", Code: "S2" });
  await hasRow(page, "Mill Lane");
  await expectAccessible(page);

  await visit(page, "/orders/new");
  await fillIn(page, { "Order number": "PO-HAND", Supplier: QUARRY, Site: "Mill Lane (S2)" });
  await fillIn(page, { Description: "Type 1 sub-base", Quantity: "lots", Unit: "t", "Unit price": "21.00" });
  await press(page, "Add the order");
  await page.getByText("Enter a number, such as 19.42.").waitFor();
  await expectAccessible(page);
  await fillIn(page, { Quantity: "100", "Unit price": "€21,00" });
  await press(page, "Add the order");
  await page.getByText("“€21” is not in GBP.").waitFor();
  await fillIn(page, { "Unit price": "£21" });
  await press(page, "Add the order");
  await shows(page, "Ordered", "£2,100.00");

  await postNote(firm.store, { po: "PO-HAND", number: "T-1", date: lastMonth(3), lines: [[1, "20"]] });
  await submit(await openDialog(page, "More for line 1", "Correct a wrong price"), {
    "Correct unit price": "12.00",
    Reason: "Digits swapped",
  });
  await hasRow(page, "T-1", "£240.00");
  await submit(await openDialog(page, "More for line 1", "Set a new price"), { "New unit price": "13.00" });
  const editing = await openDialog(page, "More for line 1", "Edit");
  await press(editing, "Add another unit that notes use");
  await submit(editing, { "Unit on the note": "load", "One of those is": "20" });
  await submit(await openDialog(page, "Add a line"), { Description: "Sharp sand", "Unit price": "18.00" });
  await hasRow(page, "2. Sharp sand", "Call-off");
  await submit(await openDialog(page, "More for line 1", "Close line 1"));
  await hasRow(page, "1 load is 20", "Closed", "£12.00 at first", "£13.00 from");
  await hasRow(page, "T-1", "£240.00");
  await expectAccessible(page, "order");
});

test("a page keeps its title while it is refreshed, and while the next one loads", async () => {
  const page = await app.pageAs("clerk");
  await visit(page, "/sites");
  await page.evaluate(() => {
    window.titles = new Set([document.title]);
    new MutationObserver(() => titles.add(document.title)).observe(document, {
      childList: true,
      subtree: true,
    });
  });
  await submit(await openDialog(page, "Add a site"), { Name: "Kiln Yard", Code: "S9" });
  await hasRow(page, "Kiln Yard");
  await page.getByRole("link", { name: "Suppliers" }).click();
  await hasRow(page, MARLOW);
  await page.getByRole("link", { name: "Sites", exact: true }).click();
  await hasRow(page, "Kiln Yard");
  expect(await page.evaluate(() => [...titles])).toEqual(["Sites · goodsin", "Suppliers · goodsin"]);
});

test("a second copy and a returns note open filled in, are recorded once, and leave the queue", async () => {
  const note = await postedNote();
  const [copy] = await firm.take({ ...note.paper, lines: [{ ...BLOCKS, quantity: 52 }] });
  const page = await app.pageAs("clerk");
  await visit(page, `/receipts/${note.id}?from=${copy.id}`);
  expect(await page.getByLabel("Actually accepted").inputValue()).toBe("52");
  await expectFitsScreen(page, "second copy");
  await press(page, "Record the correction");
  await shows(page, "Value", "£78.00");
  await page.getByRole("img", { name: "Second copy, page 1" }).waitFor();
  expect(await firm.candidate(copy.id)).toMatchObject({ stage: "rejected", copyOf: note.id });

  const returned = {
    ...note.paper,
    title: "RETURNS NOTE",
    number: "RN-7731",
    lines: [{ ...BLOCKS, quantity: 10 }],
  };
  const [slip] = await firm.take(returned);
  await visit(page, `/receipts/${note.id}?from=${slip.id}`);
  // The first reply is lost, so the clerk sends it again.
  await page.route("**/receipts/return", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, "Record the return");
  await page.getByText("goodsin cannot be reached").waitFor();
  await press(page, "Record the return");
  await press(page, "Show the latest");
  await page.getByText("That document has been dealt with").waitFor();
  await shows(page, "Value", "£63.00");
  expect((await firm.candidate(slip.id)).stage).toBe("rejected");
});

test("an invoice that prices no line is entered from the desk, with the notes that it names ticked", async () => {
  const [named, other] = [await postedNote(), await postedNote()];
  const lines = [{ ...BLOCKS, description: `Blocks on note ${named.number}`, quantity: 60 }];
  const [document] = await firm.take({ title: "INVOICE", number: "SI-55120", date: PRINTED_DATE, lines });
  const page = await app.pageAs("clerk");
  await visit(page, `/review/${document.id}`);
  await page.getByRole("button", { name: "Tick its notes instead" }).first().click();
  expect(await page.getByLabel(`Tick ${named.number}`).isChecked()).toBe(true);
  expect(await page.getByLabel(`Tick ${other.number}`).isChecked()).toBe(false);
  await fillIn(page, {
    "Invoice number": "SI-55120",
    "Invoice date": lastMonth(14),
    "Total without VAT": "90",
    "VAT rate": "20",
    "VAT amount": "18",
  });
  await expectAccessible(page, "ticking");
  await press(page, "Enter it");
  await shows(page, "Status", "Passed for payment");
  await shows(page, "Total with VAT", "£108.00");
  await page.getByRole("region", { name: "The original" }).getByRole("img", { name: "Page 1" }).waitFor();
  expect((await firm.candidate(document.id)).stage).toBe("rejected");
});

test("each held line is queried and settled, and only an administrator is offered acceptance", async () => {
  const [dear, short, misquoted] = [await postedNote(), await postedNote(), await postedNote()];
  const po = await firm.newOrder({ lines: [{ ...BLOCKS, quantity: 10, price: "2.00" }] });
  await postNote(firm.store, { po, number: "W-1", date: lastMonth(2), lines: [[1, "10"]] });
  const billed = (number, po, quantity, price) =>
    [
      MARLOW,
      "SI-900",
      lastMonth(28),
      number,
      po,
      BLOCKS.code,
      BLOCKS.description,
      quantity,
      price,
      "GBP",
    ].join();
  const lines = [
    billed(dear.number, "", 60, "1.60"),
    billed(short.number, "", 70, "1.50"),
    billed(misquoted.number.replace("DN", "TK"), misquoted.paper.po, 60, "1.50"),
    billed("DN-NEVER", "", 10, "1.50"),
    [MARLOW, "SI-900", lastMonth(28), "W-1", "", "X9", "Masonry units", 10, "2.00", "GBP"].join(),
  ];
  await firm.load("invoices", [INVOICES_HEADER, ...lines].join("\n"));

  const page = await app.pageAs("clerk");
  await visit(page, "/invoices/holds");
  await shows(page, "On hold", "£326.00");
  await expectAccessible(page);
  await submit(await openDialog(page, "More for line 3 of SI-900", "Choose its notes"));
  await shows(page, "On hold", "£236.00");
  await press(page, "More for line 5 of SI-900");
  expect(await page.getByRole("menu").innerText()).not.toMatch(/Accept|Dismiss/);
  await page.getByRole("menuitem", { name: "Choose the line of its note" }).click();
  await submit(page.getByRole("dialog"));
  await shows(page, "On hold", "£216.00");

  await page.getByRole("link", { name: "Do not pay" }).click();
  await hasRow(page, "SI-900", "£216.00", "£110.00");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Query for the supplier" }).click();
  await page.getByRole("img", { name: `Note ${dear.number}` }).evaluate((image) => image.decode());
  await expectAccessible(page, "query");
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("body").innerText()).toBe(await page.getByRole("article").innerText());
  await page.emulateMedia({ media: null });

  await page.getByRole("link", { name: "Invoice SI-900" }).click();
  const crediting = await openDialog(page, "Enter a credit note");
  await fillIn(crediting.getByRole("group", { name: "Line 2" }), { "Quantity credited": "10" });
  await fillIn(crediting, { "VAT rate": "20" });
  await crediting.getByText("Total £15.00, or £18.00 with VAT").waitFor();
  await expectFitsScreen(page, "credit note");
  await submit(crediting, { "Credit note number": "CN-1", "Its date": lastMonth(28) });
  await shows(page, "On hold", "£111.00");
  await shows(page, "Credited", "£15.00");
  await shows(page, "Net of credits", "£311.00");
  await hasRow(page, "CN-1", "What is to be paid", "£15.00");
  await expectAccessible(page, "invoice");

  const administrator = await app.pageAs("administrator");
  await visit(administrator, `/invoices/${invoiceId(dear.supplierId, "SI-900")}`);
  await submit(await openDialog(administrator, "More for line 1 of SI-900", "Accept"), {
    Reason: "Agreed by phone",
  });
  await submit(await openDialog(administrator, "More for line 4 of SI-900", "Dismiss"), {
    Reason: "Never came",
  });
  await shows(administrator, "To pay", "£296.00");
  await shows(administrator, "Variance", "£6.00");
  await visit(administrator, "/invoices/variances");
  await hasRow(administrator, dear.number, "Agreed by phone", "£6.00");
  await expectAccessible(administrator);
});

test("an unmatched line is matched later, and a reversed note goes back to the desk", async () => {
  const stray = { description: "OPC bagged", printedQuantity: "8" };
  const id = await postNote(firm.store, {
    po: await firm.newOrder(),
    number: "U-1",
    date: lastMonth(5),
    lines: [[1, "10"], stray],
  });
  const page = await app.pageAs("clerk");
  await visit(page, `/receipts/${id}`);
  await submit(await openDialog(page, "Match: line 2"), {
    "Order line": `2. ${CEMENT.description}`,
    Reason: "It is cement",
  });
  await shows(page, "Value", "£65.00");

  const note = await postedNote();
  await visit(page, `/receipts/${note.id}`);
  await submit(await openDialog(page, "More", "Reverse the note"), { Reason: "Wrong order" });
  await shows(page, "Value", "£0.00");
  await submit(await openDialog(page, "Post it again"), { Reason: "On the right order" });
  await page.waitForURL("**/review/*");
  await firm.settle();
  expect(await firm.candidate(page.url().split("/").at(-1))).toMatchObject({
    stage: "needs_review",
    number: note.number,
  });
});

test("clearing old receipts takes only the notes that are ticked and in sight", async () => {
  const post = async (number, supplier) =>
    postNote(firm.store, {
      po: await firm.newOrder({ supplier }),
      number,
      date: "2020-03-02",
      lines: [[1, "10"]],
    });
  const ids = [await post("OLD-1", MARLOW), await post("OLD-2", QUARRY)];
  const page = await app.pageAs("administrator");
  await visit(page, "/month-end/clearing");
  await press(page, "Tick all");
  await shows(page, "2 notes ticked", "£30.00");
  await expectAccessible(page);
  await fillIn(page, { Supplier: QUARRY, "Clear them as": "Written off", Reason: "Supplier wound up" });
  await shows(page, "1 note ticked", "£15.00");
  await press(page, "Take them out of the accrual");
  await page.getByText("Cleared 1 note.").waitFor();
  const notes = await Promise.all(ids.map((id) => getNote(firm.store, id)));
  expect(notes.map(({ entries }) => entries.at(-1).kind)).toEqual(["receipt", "written_off"]);

  // A clerk cannot write off by way of the route that they may use.
  await send("clerk", "receipts/invoiced-elsewhere", {
    as: "written_off",
    noteIds: [ids[0]],
    reason: "Paid",
  });
  expect((await getNote(firm.store, ids[0])).entries.at(-1).kind).toBe("invoiced_elsewhere");
});

test("a return, an invoice or an order line that is sent twice at once is recorded once", async () => {
  const { id: noteId, supplierId, paper } = await postedNote();
  const orderId = (await orderNumbered(firm.store, paper.po)).id;
  const date = lastMonth(20);
  const bodies = {
    "receipts/return": { noteId, version: 1, date, reason: "Cracked", lines: [{ line: 1, quantity: "10" }] },
    invoices: { supplierId, number: "SI-TWICE", date, currency: "GBP", total: "75.00", noteIds: [noteId] },
    "orders/amendment": { part: "new_line", orderId, line: 3, description: "Lintel" },
  };
  for (const [route, body] of Object.entries(bodies)) {
    const replies = await Promise.all([send("clerk", route, body), send("clerk", route, body)]);
    expect(replies.map(({ status }) => status).sort(), route).toEqual([200, 409]);
  }
  expect((await getNote(firm.store, noteId)).entries.map(({ kind }) => kind)).toEqual([
    "receipt",
    "return",
    "invoice",
  ]);
  expect((await orderNumbered(firm.store, paper.po)).lines).toHaveLength(3);
});

test("site staff get their own sites' receipts, with no price in anything that is sent to them", async () => {
  const po = await firm.newOrder({ lines: [{ ...BLOCKS, quantity: 100, price: "731.37" }] });
  const noteId = await postNote(firm.store, {
    po,
    number: "SECRET-1",
    date: lastMonth(9),
    lines: [[1, "3"]],
  });
  const lines = [{ line: 1, quantity: "1" }];
  await send("clerk", "receipts/return", {
    noteId,
    version: 1,
    date: lastMonth(10),
    reason: "Worth 731.37",
    lines,
  });
  const [site] = (await loadMasterData(firm.store)).sites;
  const [own, other] = [await app.addUser("site", { siteIds: [site.id] }), await app.addUser("site")];
  const figures = /731\.37|2,?194\.11|1,?462\.74|£/;

  for (const path of ["/receipts", `/receipts/${noteId}`]) {
    const textFor = async (who) => (await app.request(who, path)).text();
    for (const who of ["clerk", own]) expect((await app.request(who, path)).status, path).toBe(200);
    expect(await textFor("clerk"), path).toMatch(figures);
    expect(await textFor(own), path).toContain("SECRET-1");
    expect(await textFor(own), path).not.toMatch(figures);
    expect(await textFor(other), path).not.toContain("SECRET-1");
  }
  expect((await app.request(other, `/receipts/${noteId}`)).status).toBe(404);
});

test("a long list of notes is ticked from the keyboard, and Enter there does not send the invoice", async () => {
  const po = await firm.newOrder({ supplier: QUARRY });
  for (let n = 1; n <= 10; n++)
    await postNote(firm.store, { po, number: `WB/${n}`, date: lastMonth(n), lines: [[1, "2"]] });
  const page = await app.pageAs("clerk");
  await visit(page, `/invoices/new?supplierId=${(await orderNumbered(firm.store, po)).supplierId}`);
  await fillIn(page, {
    "Invoice number": "Q-77",
    "Invoice date": lastMonth(28),
    "Total without VAT": "3.00",
  });
  for (const number of ["wb1", "WB/7"]) {
    await page.getByLabel("Tick by number").fill(number);
    await page.keyboard.press("Enter");
  }
  await shows(page, "2 notes ticked", "£6.00");
  await fillIn(page, { "Total without VAT": "9.00" });
  await page.getByLabel("Hold the difference").check();
  await press(page, "Enter it");
  await shows(page, "On hold", "£3.00");
  await hasRow(page, "WB/7", "Matched");
  await submit(await openDialog(page, "Withdraw"), { Reason: "A note was missed" });
  await shows(page, "Status", "Withdrawn");
});

test("an invoice bills part of a note, an awaited number is mended, and a lump sum credits the rest", async () => {
  const po = await firm.newOrder({ supplier: QUARRY });
  const { supplierId } = await orderNumbered(firm.store, po);
  const noteId = await postNote(firm.store, { po, number: "PART-1", date: lastMonth(5), lines: [[1, "10"]] });
  const page = await app.pageAs("clerk");
  await visit(page, `/invoices/new?supplierId=${supplierId}`);
  await page.getByLabel("Tick PART-1").check();
  await page.getByLabel("It bills only part of a note").selectOption({ label: "PART-1" });
  await fillIn(page, {
    "Invoice number": "Q-PART",
    "Invoice date": lastMonth(28),
    "Total without VAT": "12.00",
    "Quantity billed": "6",
  });
  await page.getByPlaceholder("Type a note's number").fill("TYPO-1");
  await page.keyboard.press("Enter");
  await shows(page, "1 note ticked", "£9.00");
  await expectAccessible(page, "part of a note");
  await press(page, "Enter it");
  await hasRow(page, "TYPO-1", "Not received");
  expect((await getNote(firm.store, noteId)).openAmount).toBe("6.00");

  const mending = await openDialog(page, "More for line 2 of Q-PART", "Correct its note numbers");
  await mending.getByPlaceholder("Type a note's number").press("Backspace");
  await mending.getByPlaceholder("Type a note's number").fill("RIGHT-1");
  await page.keyboard.press("Enter");
  await submit(mending);
  await hasRow(page, "Note RIGHT-1 has not been received.");

  await submit(await openDialog(page, "Enter a credit note"), {
    "Credit note number": "QC-PART",
    "Its date": lastMonth(28),
    "Amount credited": "3",
  });
  await hasRow(page, "Goods on notes not yet received", "Credited in full");
  await shows(page, "To pay", "£9.00");
  await expectFitsScreen(page, "credited invoice");
});

test("a correction far past the order waits until its figures are confirmed", async () => {
  const id = await postNote(firm.store, {
    po: await firm.newOrder(),
    number: "BIG-1",
    date: lastMonth(5),
    lines: [[1, "10"]],
  });
  const page = await app.pageAs("clerk");
  await visit(page, `/receipts/${id}`);
  const dialog = await openDialog(page, "Correct quantities");
  await fillIn(dialog, { Reason: "Recounted", "Actually accepted": "7,000" });
  await press(dialog, "Record the correction");
  await dialog.getByText("Type 7000 or 7.000").waitFor();
  await fillIn(dialog, { "Actually accepted": "7000,50" });
  await page.keyboard.press("Enter");
  await dialog.getByText("this makes 7000.5 received").waitFor();
  await expectFitsScreen(page, "excess");
  await dialog.getByLabel("They are right").check();
  await submit(dialog);
  await shows(page, "Value", "£10,500.75");
});

test("an invoice ahead of its notes survives a reload, and a difference is queried and credited", async () => {
  const po = await firm.newOrder({ supplier: QUARRY });
  const { supplierId } = await orderNumbered(firm.store, po);
  const post = (number) => postNote(firm.store, { po, number, date: lastMonth(5), lines: [[1, "10"]] });
  const noteId = await post("EARLY-1");
  const page = await app.pageAs("clerk");
  await visit(page, `/invoices/new?supplierId=${supplierId}`);
  await fillIn(page, {
    "Invoice number": "Q-EARLY",
    "Invoice date": lastMonth(28),
    "Total without VAT": "20.00",
  });
  await press(page, "Enter it");
  await page.getByText("Tick the notes that it bills, or type").waitFor();
  await page.getByPlaceholder("Type a note's number").fill("LATE-1");
  await page.keyboard.press("Enter");
  await page.reload();
  await shows(page, "Held until its notes arrive", "£20.00");
  await expectFitsScreen(page, "awaiting");
  await press(page, "Enter it");
  await hasRow(page, "LATE-1", "Not received");

  await post("LATE-1");
  await settleHolds(firm.store, {});
  await visit(page, `/invoices/${invoiceId(supplierId, "Q-EARLY")}`);
  await shows(page, "On hold", "£5.00");
  const crediting = await openDialog(page, "Enter a credit note");
  await expectFitsScreen(page, "crediting a difference");
  await submit(crediting, {
    "Credit note number": "QC-1",
    "Its date": lastMonth(28),
    "Amount credited": "5",
  });
  await shows(page, "Status", "Passed for payment");

  const under = { supplierId, number: "Q-LESS", date: lastMonth(28), currency: "GBP", total: "11.00" };
  await send("clerk", "invoices", { ...under, noteIds: [noteId], holdDifference: true });
  await visit(page, `/invoices/${invoiceId(supplierId, "Q-LESS")}/query`);
  const letter = await page.getByRole("article").innerText();
  expect(letter).toContain("It bills £4.00 less than");
  expect(letter).not.toContain("credit note");
  await expectFitsScreen(page, "under-billing");
  await visit(page, `/invoices/holds?supplierId=${supplierId}`);
  await shows(page, "Under-billed or credited, to be checked", "£4.00");
  await expectFitsScreen(page, "holds apart");
});

test("a journal waits for a missing rate, which is entered on the spot", async () => {
  const header = "po_number,supplier,site,description,quantity,unit,unit_price,currency,account";
  await firm.load("orders", `${header}\nPO-EURO,${QUARRY},S1,Granite setts,10,t,100.00,EUR,5050`);
  await postNote(firm.store, { po: "PO-EURO", number: "EU-1", date: "2019-06-12", lines: [[1, "3"]] });
  await saveSettings(firm.store, CLERK, { accrualAccount: "2109" });
  const page = await app.pageAs("clerk");
  await visit(page, "/month-end?month=2019-06");
  expect((await app.request("clerk", "/api/ledger/months/journal?month=2019-06&layout=xero")).status).toBe(
    409,
  );
  await submit(await openDialog(page, "Enter the rate: EUR"), { "1 EUR is worth": "0.8725" });
  await hasRow(page, "5050", "£261.75");

  const administrator = await app.pageAs("administrator");
  await visit(administrator, "/month-end?month=2019-06");
  const closing = await openDialog(administrator, "Close June 2019");
  await shows(closing, "The journal, before estimates", "£261.75");
  await shows(closing, "Accrued in EUR", "€300.00 at 0.8725 is £261.75");
  await expectFitsScreen(administrator, "closing with a rate");

  await page.getByRole("link", { name: "€300.00" }).click();
  await hasRow(page, "EU-1", "€300.00");
  await press(page, "Export");
  const csv = await page.getByRole("menuitem", { name: "CSV" }).getAttribute("href");
  expect((await (await app.request("clerk", csv)).text()).trim().split("\n")).toEqual([
    expect.any(String),
    expect.stringContaining("EU-1"),
  ]);
});

test.each(["/orders", "/suppliers", "/receipts", "/invoices", "/month-end", "/month-end/audit"])(
  "%s is accessible",
  async (path) => {
    const page = await app.pageAs("clerk");
    await visit(page, path);
    await expectAccessible(page);
  },
);

test("a filter is kept in the address, and a list that matches nothing says so", async () => {
  const page = await app.pageAs("clerk");
  await visit(page, "/suppliers");
  await page.getByLabel("Name or reference").pressSequentially("eskdale quarry");
  await page.waitForURL("**/suppliers?search=eskdale+quarry");
  await page.getByRole("row").filter({ hasText: MARLOW }).waitFor({ state: "detached" });
  await hasRow(page, QUARRY);
  await fillIn(page, { "Name or reference": "nobody" });
  await page.getByText("Nothing matches").waitFor();
});

test("two spellings of a supplier are merged, their shared note is shown, and the merge is undone", async () => {
  const [kept, merged] = ["Harlow Aggregates", "Harlow Aggs"];
  for (const supplier of [kept, merged]) {
    const po = await firm.newOrder({ supplier });
    await postNote(firm.store, { po, number: "H-77", date: lastMonth(3), lines: [[1, "20"]] });
  }
  const page = await app.pageAs("clerk");
  await visit(page, "/suppliers");
  await submit(await openDialog(page, "Merge two suppliers"), {
    "The supplier that goes": merged,
    "The supplier that stays": kept,
  });
  await hasRow(page, "Note H-77", kept, "Copy 2");
  await hasRow(page, `Also ${merged}`);
  await expectAccessible(page);

  await submit(await openDialog(page, `Undo: the merge of ${merged}`));
  await page.getByRole("heading", { name: "On file twice" }).waitFor({ state: "detached" });
  await page.getByRole("button", { name: `Edit: ${merged}` }).waitFor();
});

test("Settings that were opened earlier keep a newer save, and a dated price is moved", async () => {
  const page = await app.pageAs("administrator");
  const settings = async () => (await loadMasterData(firm.store)).settings;
  async function save(values) {
    await fillIn(page, values);
    await Promise.all([page.waitForResponse("**/api/ledger/settings"), press(page, "Save the settings")]);
  }
  await visit(page, "/settings");
  await saveSettings(firm.store, CLERK, { xeroTrackingName: "Job" });
  await save({ "Xero's tax rate": "Exempt" });
  expect(await settings()).toMatchObject({ xeroTrackingName: "Job", xeroTaxRate: "Exempt" });
  await page.locator('input[value="Job"]').waitFor();
  await saveSettings(firm.store, CLERK, { xeroTaxRate: "No VAT" });
  await save({ "Xero's tax rate": "Zero" });
  await page.getByRole("button", { name: "Show the latest" }).waitFor();
  expect((await settings()).xeroTaxRate).toBe("No VAT");

  const po = await firm.newOrder();
  await visit(page, `/orders/${(await orderNumbered(firm.store, po)).id}`);
  await submit(await openDialog(page, "More for line 1", "Set a new price"), { "New unit price": "1.60" });
  await hasRow(page, "at first");
  const prices = await openDialog(page, "More for line 1", "Move or remove a dated price");
  await fillIn(prices, { "For deliveries from": lastMonth(9) });
  await submit(prices);
  expect((await orderNumbered(firm.store, po)).lines[0].prices).toEqual([
    { from: null, unitPrice: "1.50" },
    { from: lastMonth(9), unitPrice: "1.60" },
  ]);
});
