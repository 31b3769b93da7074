import { beforeAll, expect, test } from "vitest";
import { endSession } from "@/lib/people/sessions";
import { listLessons } from "@/lib/queries/lessons/list-lessons";
import { PASSWORD, startSharedApp } from "../../support/app";
import { PHONE, visit } from "../../support/browser";
import { startFirm } from "../../support/firm";
import { expectAccessible, expectFitsScreen } from "../../support/page-checks";
import { outlookMessage } from "../../support/messages";
import { notesPdf } from "../../support/paper";

let firm, app;
beforeAll(async () => {
  firm = await startFirm();
  app = await startSharedApp({ server: firm });
});

const pdf = (name, bytes) => ({ name, mimeType: "application/pdf", buffer: Buffer.from(bytes) });
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("an upload outlives a lost connection, and its page shows what became of each file as it happens", async () => {
  const [good, undated] = [await firm.newNote(), await firm.newNote({ date: null })];
  const attachments = [
    { name: "notes.pdf", bytes: await notesPdf(good, null, undated) },
    { name: "<b>slot.ics", bytes: Buffer.from("BEGIN:VCALENDAR") },
  ];
  const page = await app.pageAs("clerk");
  await visit(page, "/batches");
  await page.context().setOffline(true);
  await page
    .getByLabel("Files to upload")
    .setInputFiles([
      pdf("<i>stack.pdf", outlookMessage({ attachments })),
      pdf("broken.pdf", "%PDF-1.7 and no more"),
    ]);
  await page.getByText("Could not send 2 files").waitFor();
  await page.context().setOffline(false);
  await button(page, "Try again").click();
  await page.getByText("waiting to be read").waitFor();
  await expectFitsScreen(page, "batch waiting");

  await firm.settle();
  await page.getByText("Finished: 1 note posted, 1 note to review, 1 file refused.").waitFor();
  await page.getByRole("heading", { name: "<i>stack.pdf", exact: true }).waitFor();
  const linkOf = ({ number }) => page.getByRole("link", { name: number }).getAttribute("href");
  expect([await linkOf(good), await linkOf(undated)]).toEqual([
    expect.stringMatching("^/receipts/"),
    expect.stringMatching("^/review/"),
  ]);
  expect(await page.getByRole("group", { name: "Set aside: <i>stack.pdf" }).innerText()).toMatch(
    /Page 2: blank.*<b>slot\.ics: a calendar entry.*Message text/s,
  );
  await expectAccessible(page, "batch");

  await button(page, "Try again: broken.pdf").click();
  await page.getByText("Waiting to be opened").waitFor();
  await button(page, "Make it a note: page 2 of <i>stack.pdf").click();
  await page.getByRole("link", { name: "No number" }).waitFor();
  await firm.settle();

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByText("1 file was refused").waitFor();
  await expectAccessible(page, "home");
  await page.getByRole("link", { name: "See why" }).click();
  await page.getByText("1 refused").waitFor();
  await expectAccessible(page);
});

test("a large upload that meets an expired sign-in goes on once the clerk is back", async () => {
  const user = await app.addUser("clerk");
  const page = await app.pageAs(user);
  await visit(page, "/batches");
  // The menu would notice first.
  await page.route("**/api/{waiting,batch-list}*", (route) => route.abort());
  await endSession(app.store, user.token);
  await page.getByLabel("Files to upload").setInputFiles(pdf("large.pdf", Buffer.alloc(12 << 20)));
  await page.getByLabel("E-mail address").fill(user.email);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");
  await page.getByText("waiting to be read").waitFor();
});

test("a page that could not be read says so, and is read again with one click", async () => {
  const batchId = await firm.send(await firm.newNote());
  await firm
    .newWorker(firm.store, { readPage: () => Promise.reject(new Error("The reader gave up.")) })
    .settle();
  const page = await app.pageAs("clerk");
  await visit(page, `/batches/${batchId}`);
  await page.getByText("Page 1 could not be read").waitFor();
  await expectFitsScreen(page, "failed page");
  await button(page, "Read again").click();
  await page.getByText("Read 0 of 1 page").waitFor();
  await firm.settle();
  await page.getByText("Finished: 1 note posted.").waitFor();
});

test("a word on the page finds its note from anywhere", async () => {
  const lines = [{ description: "Galvanised <b>lintel</b>", unit: "each", quantity: 2 }];
  const [note] = await firm.take({ ...(await firm.newNote()), lines });
  const page = await app.pageAs("clerk");
  await visit(page, "/");
  await page.getByRole("searchbox").fill("LINTEL");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("link", { name: note.number }).getAttribute("href")).toBe(`/review/${note.id}`);
  await page.getByText("galvanised <b>lintel</b>").waitFor();
  await expectAccessible(page);

  await page.getByLabel("Status").selectOption("Posted");
  await page.getByText("No note matches").waitFor();
  expect(new URL(page.url()).search).toBe("?q=LINTEL&status=posted");
  await page.getByRole("link", { name: "Search" }).click();
  await expect.poll(() => page.getByRole("searchbox").inputValue()).toBe("");
});

test("a lesson names its teacher, and can be removed", async () => {
  const lines = [{ description: "Solid grey 7N", quantity: 5, unit: "each" }];
  const [{ id, assessment }] = await firm.take({ ...(await firm.newNote()), lines });
  const { source } = assessment.lines[0];
  await firm.edit(id, { lines: [{ source, orderLine: 1, orderId: assessment.header.orderId }] });
  await firm.post(id);

  const page = await app.pageAs("clerk");
  await visit(page, "/lessons");
  expect(await page.getByRole("row", { name: "Solid grey 7N" }).textContent()).toContain("First clerk");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Remove: “Solid grey 7N”" }).click();
  await button(page, "Remove").click();
  await page.getByRole("row", { name: "Solid grey 7N" }).waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Remove: On its notes the number is labelled “Note No”" }).click();
  await button(page, "Remove").click();
  await page.getByText("No rules yet").waitFor();
  expect(await listLessons(firm.store)).toEqual([]);
});

test("a lesson's price is edited", async () => {
  const lines = [{ description: "Pallet deposit", quantity: 2, unit: "each" }];
  const [{ id, assessment }] = await firm.take({ ...(await firm.newNote()), lines });
  await firm.edit(id, { lines: [{ source: assessment.lines[0].source, orderLine: null, unitPrice: "150" }] });
  await firm.post(id);

  const page = await app.pageAs("clerk");
  await visit(page, "/lessons");
  await page.getByRole("button", { name: "Edit: “Pallet deposit”" }).click();
  await page.getByLabel("Unit price").fill("£15");
  await expectFitsScreen(page, "lesson edited");
  await button(page, "Save").click();
  await page.getByRole("row", { name: "an extra at £15.00 each" }).waitFor();
});

test("on a phone the menu opens, leads on and gets out of the way", async () => {
  const page = await app.pageAs("administrator", { viewport: PHONE });
  await visit(page, "/batches/nosuchrecord000");
  await page.getByText("There is nothing at this address").waitFor();
  await button(page, "Menu").click();
  await expectFitsScreen(page, "menu");
  await page.getByRole("link", { name: "People" }).click();
  await page.getByRole("heading", { name: "People" }).waitFor();
  expect(await page.getByRole("navigation").isVisible()).toBe(false);
  expect((await visit(page, "/nowhere")).status()).toBe(404);
  await expectAccessible(page);
});

test("with the store away, a page says so and does not look empty or signed out", async () => {
  const page = await app.pageAs("clerk", { expectedError: /Server Components render|React error #441/ });
  await visit(page, "/batches");
  await firm.stop();
  await page.getByText("This page may be out of date").waitFor();
  expect((await app.request("clerk", "/api/waiting")).status).toBe(503);

  expect((await app.request(null, "/api/health")).status).toBe(503);

  await page.getByRole("link", { name: "Search" }).click();
  await page.getByText("This page could not be loaded").waitFor();
  await expectAccessible(page, "failed");
  await button(page, "Try again").click();
  await page.getByText("goodsin cannot answer just now").waitFor();
  await expectAccessible(page, "unavailable");
});
