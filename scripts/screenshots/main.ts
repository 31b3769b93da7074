/** The manual's pictures. Things are found by route, role and the sample firm's numbers, so wording can change. */
import type { Page } from "playwright-core";
import { launchChromium } from "../../test/support/chromium";
import { PHOTOGRAPHED } from "../command/sample-firm/documents";
import { FIRM, HOUSES } from "../command/sample-firm/firm";
import { open, openRow, shoot, withFirm } from "./camera";

const PHONE = { width: 390, height: 640 };

async function shootSetUp(page: Page): Promise<void> {
  const account = {
    name: "Visitor",
    firmName: FIRM.name,
    email: "visitor@example.com",
    password: crypto.randomUUID(),
  };
  for (const [name, value] of Object.entries(account)) await page.locator(`[name=${name}]`).fill(value);
  await page.keyboard.press("Enter");
  await page.waitForURL("/start");
  await shoot(page, "setup", "with menus");
}

async function shootSampleFirm(page: Page): Promise<void> {
  // The photo is read after the firm opens.
  while ((await (await page.request.get("/api/overview")).json()).batches.working > 0)
    await page.waitForTimeout(500);

  const lists = {
    home: "/",
    upload: "/batches",
    hire: "/hire?status=all",
    "month-end": "/month-end",
    export: "/invoices/export",
  };
  for (const [name, path] of Object.entries(lists)) {
    await open(page, path);
    await shoot(page, name, path === "/" ? "with menus" : "content");
  }
  await openRow(page, "/jobs", "J102");
  await shoot(page, "job", "content");
  await openRow(page, "/approvals", "SI-88097");
  await shoot(page, "approval", "content");
  await openRow(page, "/review", PHOTOGRAPHED.number);
  const photo = await (
    await page.request.get((await page.locator("img[src*='/picture']").first().getAttribute("src"))!)
  ).body();
  await shoot(page, "desk", "window");
  await openRow(page, "/invoices", "IQ-2207");
  await shoot(page, "invoice", "window");

  await page.setViewportSize(PHONE);
  await open(page, "/phone");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /photograph/i }).click();
  await (await chooser).setFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer: photo });
  await page.getByRole("combobox").selectOption({ label: HOUSES.name });
  await page.getByRole("button", { name: /^Send/, disabled: false }).waitFor();
  await shoot(page, "phone", "window");
}

const browser = await launchChromium();
try {
  await withFirm(browser, [], shootSetUp);
  await withFirm(browser, ["--demo"], shootSampleFirm);
} finally {
  await browser.close();
}
