import { execFile } from "node:child_process";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { packagePath } from "@/lib/folders";
import { PASSWORD, serve, startOwnApp } from "../../support/app";
import { openPage, visit } from "../../support/browser";
import { expectAccessible, expectFitsScreen } from "../../support/page-checks";
import { scratchFolder, startStore } from "../../support/store";

const goodsin = (...args) =>
  promisify(execFile)(process.execPath, [packagePath("scripts", "goodsin.mjs"), ...args]);

test("an empty install leads from its first link to a posted note, and lets a locked-out administrator back", async () => {
  const data = await scratchFolder();
  const { url, link, stop } = await serve({ data });
  const page = await openPage(url);
  await visit(page, "/");
  await page.getByText("goodsin has no administrator yet").waitFor();

  await visit(page, link);
  await page.getByLabel("Your name").fill("Ada Administrator");
  await page.getByLabel("Firm").fill("Marrowby Construction Ltd");
  await page.getByLabel("E-mail address").fill("Ada@Example.com");
  await page.getByLabel("Password", { exact: true }).fill("short");
  await page.keyboard.press("Enter");
  await page.getByText("Use at least 10 characters").waitFor();
  await expectAccessible(page, "setup");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");

  const step = (title) => page.getByRole("heading", { level: 2 }).getByRole("button", { name: title });
  const press = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
  const expectDone = (count) => page.getByText(`${count} of 6 done`).waitFor();
  const expectFocusOn = (title) => step(title).and(page.locator("[aria-expanded=true]:focus")).waitFor();
  async function importFile(file) {
    await page.getByLabel("File to import").setInputFiles(file);
    await page.getByRole("button", { name: /^Import/, disabled: false }).press("Enter");
    await page.getByText("Imported", { exact: true }).waitFor();
  }
  async function importSampleFile() {
    const downloaded = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download a sample file" }).press("Enter");
    const download = await downloaded;
    const buffer = Buffer.from(await text(await download.createReadStream()));
    await importFile({ name: download.suggestedFilename(), mimeType: "text/csv", buffer });
  }

  await page.waitForURL("/start");
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
  await step(/Marrowby Construction Ltd.*Done/).waitFor();
  await expectAccessible(page, "first steps");
  await importSampleFile();
  await step(/2 suppliers, 2 with a VAT number.*Done/).waitFor();
  await press("Continue");
  await expectFocusOn("Jobs");
  await press("Leave for later");
  await expectFocusOn("Open purchase orders");

  // What was left is found again, through Home's reminder.
  await visit(page, "/");
  await page.getByText("You have done 2 of the 6 steps").waitFor();
  expect(await page.getByRole("link", { name: "Import orders" }).getAttribute("href")).toBe("/orders/import");
  await expectFitsScreen(page, "nothing posted");
  await page.getByRole("link", { name: "Continue" }).press("Enter");
  await step(/Jobs.*Later/).press("Enter");
  await press("Add a job");
  await page.getByLabel("Name", { exact: true }).fill("Wharf Road");
  await page.getByLabel("Code", { exact: true }).fill("J900");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await expectDone(3);
  await importSampleFile();
  await step("3 jobs").waitFor();
  await press("Continue");
  await expectFocusOn("Open purchase orders");
  await importSampleFile();
  await step(/2 orders.*Done/).waitFor();
  await goodsin("import", "orders", packagePath("samples", "orders.csv"), "--data", data);
  await press("Continue");
  await expectFocusOn("Your accounts package");
  await expectFitsScreen(page, "accounts step");
  await press("Leave for later");
  await expectFocusOn("Your first delivery note");

  await page.getByRole("link", { name: "Upload", exact: true }).click();
  await page.getByText("Nothing has been sent yet").waitFor();
  await expectFitsScreen(page, "no batches");
  await visit(page, "/start");
  await page
    .getByLabel("Files to upload")
    .setInputFiles(packagePath("samples", "digital", "aldwick-drainage.pdf"));
  await page.getByText("Finished: 1 note posted.").waitFor();
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByText("1 of 1 note in the last").waitFor();
  expect(await page.getByText("Finish setting up").count()).toBe(0);
  await expectFitsScreen(page, "first receipt");

  await page.getByRole("link", { name: "Getting started" }).click();
  await step(/Your accounts package.*Later/).press("Enter");
  await page.getByLabel("Accounts package", { exact: true }).selectOption("Xero");
  await page.getByLabel("Default cost account").fill("310");
  await page.getByLabel("Accrual account").fill("805");
  await page.keyboard.press("Enter");
  await expectDone(6);
  await visit(page, "/invoices/export");
  await page.getByRole("heading", { name: "Ready for Xero" }).waitFor();

  const stranger = await openPage(url);
  await visit(stranger, link);
  await stranger.getByText("This link no longer works").waitFor();

  const recover = (email) => goodsin("recover", email, "--data", data, "--url", url);
  await expect(recover("adda@example.com")).rejects.toThrow("Administrators: ada@example.com");
  await visit(stranger, /http\S+/.exec((await recover("ada@example.com")).stdout)[0]);
  await stranger.getByLabel("Password", { exact: true }).fill("a password to remember");
  await stranger.keyboard.press("Enter");
  await stranger.getByRole("link", { name: "People" }).waitFor();
  await page.close();
  await stranger.close();
  await stop();
});

test("a firm that was running before there were steps is not reminded of them, even after it leaves one", async () => {
  const app = await startOwnApp();
  const home = async () => (await app.request("administrator", "/")).text();
  expect(await home()).toContain("No delivery is posted yet");
  expect(await home()).not.toContain("Finish setting up");
  expect((await app.request("administrator", "/api/start", { json: { later: "jobs" } })).ok).toBe(true);
  expect(await home()).not.toContain("Finish setting up");
  await app.stop();
});

test("the sample firm opens through a link that works once, and never touches the real store", async () => {
  const real = await startStore();
  const { url, link } = await serve({ args: ["--demo"], env: real.env });
  const page = await openPage(url);
  await visit(page, link);
  await page.getByText("Sample firm", { exact: true }).waitFor();

  const overview = async () => (await page.request.get("/api/overview")).json();
  await expect.poll(async () => (await overview()).waiting.count).toBe(4);
  const { trend, work } = await overview();
  expect(trend.untouched).toBe(14);
  expect(work.reasons.length).toBeGreaterThanOrEqual(4);
  await expectFitsScreen(page, "sample firm");
  await visit(page, "/month-end");
  await page.getByRole("button", { name: /^Close / }).waitFor();
  await page.getByRole("row", { name: /2109.*£2,450\.25/ }).waitFor();

  expect((await fetch(link, { redirect: "manual" })).headers.get("set-cookie")).toBeNull();
  for (const name of ["dn_batches", "dn_users", "dn_orders"])
    expect(await real.superuser.collection(name).getFullList()).toEqual([]);
});
