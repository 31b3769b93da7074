import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { startOwnApp } from "../../support/app";
import { visit } from "../../support/browser";
import { expectAccessible, expectFitsScreen } from "../../support/page-checks";
import { scratchFolder } from "../../support/store";
import { startFirm } from "../../support/firm";

let firm, app, share;
beforeAll(async () => {
  firm = await startFirm();
  await firm.load("sites", "code,name,address,latitude,longitude\nS2,Mill Lane,,51.5,-0.1\n");
  share = join(await scratchFolder(), "scanner");
  app = await startOwnApp({ server: firm, args: ["--no-worker", "--watch", share] });
});

const button = (within, name) => within.getByRole("button", { name, exact: true });

test("a channel that is down shows on the home page, until it is back", async () => {
  const page = await app.pageAs("clerk");
  await visit(page, "/");
  await page.getByText(`No notes are arriving from the folder ${share}`).waitFor();
  await expectFitsScreen(page, "home-outage");
  await page.getByRole("link", { name: "See what is wrong" }).click();
  const row = page.getByRole("row", { name: "Watched folder" });
  await row.getByText("Down", { exact: true }).waitFor();
  expect(await button(page, "New token").count(), "a clerk makes no tokens").toBe(0);
  await expectFitsScreen(page, "channels-clerk");

  await mkdir(share);
  await row.getByText("Working").waitFor();
  await row.getByText("The folder is not there.").waitFor();
  await visit(page, "/");
  expect(await page.getByText("No notes are arriving").count()).toBe(0);
});

test("a QR code and a token are shown once, work, and are revoked from the page", async () => {
  const page = await app.pageAs("administrator");
  const dialog = page.getByRole("dialog");
  await visit(page, "/channels");
  await button(page, "New QR code").click();
  await button(page, "Make the QR code").click();
  const link = await dialog.getByText("/phone/join/").textContent();
  await expectFitsScreen(page, "channels-code");
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("body").innerText(), "only the poster is printed").toMatch(
    /^Send delivery notes to the office\s+Mill Lane\s+Point[^\n]+\s+Or type this code into goodsin: \w{4}(-\w{4}){3}\s+http\S+\s*$/,
  );
  await page.emulateMedia({ media: "screen" });
  await button(dialog, "Close").click();
  const join = (name = "Another") =>
    app.request(null, "/api/phone/join", { json: { code: link.split("/").at(-1), name } });
  const cookie = (await join("Pat")).headers.get("set-cookie").split(";")[0];

  await button(page, "New token").click();
  await page.getByLabel("The program's name").fill("Accounts");
  await page.getByLabel("Read deliveries").check();
  await button(page, "Make the token").click();
  const token = await dialog.getByRole("textbox", { name: "Token" }).inputValue();
  const statuses = async () => [
    (await app.request(null, "/api/feed", { headers: { authorization: `Bearer ${token}` } })).status,
    (await app.request(null, "/api/phone/notes", { headers: { cookie } })).status,
    (await join()).status,
  ];
  await visit(page, "/channels");
  await expectAccessible(page, "channels");
  for (const secret of [token, link.split("/").at(-1)]) expect(await page.content()).not.toContain(secret);
  expect(await statuses()).toEqual([200, 200, 200]);

  async function end(name, verb) {
    await button(page, name).click();
    await button(dialog, verb).click();
    await button(page, name).waitFor({ state: "detached" });
  }
  await end("Revoke Accounts", "Revoke");
  await end("Remove the phone of Pat", "Remove");
  expect(await statuses()).toEqual([401, 401, 200]);
  await end("Revoke the code for Mill Lane", "Revoke");
  expect(await statuses()).toEqual([401, 401, 401]);
});
