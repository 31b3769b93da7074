import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { packagePath } from "@/lib/folders";
import { PASSWORD, serve } from "../../support/app";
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

  const importing = page.getByRole("link", { name: "Import orders" });
  expect(await importing.getAttribute("href")).toBe("/orders/import");
  await expectFitsScreen(page, "first steps");
  await goodsin("import", "orders", packagePath("samples", "orders.csv"), "--data", data);
  await page.getByRole("link", { name: "Upload a note" }).click();
  await page.getByText("Nothing has been sent yet").waitFor();
  await expectFitsScreen(page, "no batches");
  await page
    .getByLabel("Files to upload")
    .setInputFiles(packagePath("samples", "digital", "aldwick-drainage.pdf"));
  await page.getByText("Finished: 1 note posted.").waitFor();
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByText("1 of 1 note in the last").waitFor();
  await expectFitsScreen(page, "first receipt");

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

test("the sample firm opens through a link that works once, and never touches the real store", async () => {
  const real = await startStore();
  const { url, link } = await serve({ args: ["--demo"], env: real.env });
  const page = await openPage(url);
  await visit(page, link);
  await page.getByText("Sample firm", { exact: true }).waitFor();

  const overview = async () => (await page.request.get("/api/overview")).json();
  await expect.poll(async () => (await overview()).waiting.count).toBe(3);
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
