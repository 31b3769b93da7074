import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { beforeAll, expect, test } from "vitest";
import { packagePath } from "@/lib/folders";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { createCode, revokeCode } from "@/lib/people/phones";
import { startSharedApp } from "../../support/app";
import { openPage, PHONE, visit } from "../../support/browser";
import { expectAccessible, expectFitsScreen } from "../../support/page-checks";
import { notesPdf } from "../../support/paper";
import { button, pick, scan, startMast } from "../../support/phone";
import { CLERK, startFirm } from "../../support/firm";

const NEAR_MILL_LANE = { latitude: 51.5009, longitude: -0.1 };
const AT_SEA = { latitude: 55, longitude: 3 };

let firm, app, mast, sharpPhoto, siteIds;
beforeAll(async () => {
  firm = await startFirm();
  await firm.load(
    "sites",
    "code,name,address,latitude,longitude\nS2,Mill Lane,,51.5,-0.1\nS3,Mill Lane East,,51.5,-0.09\n",
  );
  siteIds = Object.fromEntries((await loadMasterData(firm.store)).sites.map(({ name, id }) => [name, id]));
  app = await startSharedApp({ server: firm });
  mast = await startMast(app.url);
  sharpPhoto = await readFile(packagePath("samples", "paper", "thackray-photo.jpg"));
});

async function joinedPhone(name, geolocation?) {
  const code = await createCode(firm.store, CLERK, { name: "Wharf Road", site: siteIds["Wharf Road"] });
  const position = geolocation && { geolocation, permissions: ["geolocation"] };
  const page = await openPage(mast.url, { viewport: PHONE, hasTouch: true, ...position });
  await scan(page, code, name);
  return { page, code, batches: () => firm.rows("dn_batches", "senderName = {:name}", { name }) };
}

const chosenSite = (page) => page.getByLabel("Delivered to").inputValue();

test("a blurred photo is challenged, and can be taken again or used anyway", async () => {
  const { page, batches } = await joinedPhone("Blake");
  await expectFitsScreen(page, "phone-empty");
  const blurred = await sharp(sharpPhoto).blur(4).toBuffer();
  await pick(page, "Choose from photos", blurred);
  await button(page, "Discard it").tap();
  await page.getByText("Nothing sent yet").waitFor();
  await pick(page, "Photograph a note", blurred);
  await page.getByText("It is blurred.").waitFor();
  expect(await button(page, /^Send/).count()).toBe(0);
  await expectFitsScreen(page, "phone-challenge");

  await pick(page, "Take it again", sharpPhoto);
  await button(page, "Send 1 page").waitFor();
  const dark = await sharp(sharpPhoto).linear(0.15, 0).toBuffer();
  await pick(page, "Add a page", dark);
  await page.getByText("It is too dark.").waitFor();
  await button(page, "Use it anyway").tap();
  // No browser but Safari opens a TIFF, so the server judges it.
  await pick(page, "Add a page", await sharp(blurred).tiff().toBuffer(), "image/tiff");
  await page.getByText("It is blurred.").waitFor();
  await button(page, "Use it anyway").tap();
  await button(page, "Remove page 3").tap();

  const { y } = await button(page, "Send 2 pages").boundingBox();
  expect(y, "the button is under the thumb").toBeGreaterThan(PHONE.height * 0.75);
  await button(page, "Send 2 pages").tap();
  await page.getByText("The office has it.").waitFor();
  const [batch] = await batches();
  expect(batch).toMatchObject({ channel: "phone", site: siteIds["Wharf Road"] });
  const files = await firm.rows("dn_files", "batch = {:id}", batch);
  expect(files.map(({ sizeBytes }) => sizeBytes)).toEqual([sharpPhoto.length, dark.length]);
});

test("the nearest site is proposed, by the photo's position before the phone's, and none that is far away", async () => {
  const { page } = await joinedPhone("Noor", NEAR_MILL_LANE);
  await pick(page, "Photograph a note", sharpPhoto);
  await page.getByText("About 100 m from you").waitFor();
  expect(await chosenSite(page)).toBe(siteIds["Mill Lane"]);

  const IFD3 = {
    GPSLatitudeRef: "N",
    GPSLatitude: "51/1 30/1 0/1",
    GPSLongitudeRef: "W",
    GPSLongitude: "0/1 5/1 24/1",
  };
  await pick(page, "Add a page", await sharp(sharpPhoto).withExif({ IFD3 }).toBuffer());
  await page.getByText("from where the photo was taken").waitFor();
  expect(await chosenSite(page)).toBe(siteIds["Mill Lane East"]);

  // A photo from the gallery may be from anywhere.
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Discard").tap();
  await page.evaluate(
    () => (navigator.geolocation.getCurrentPosition = () => (window.wasLocated = true)) && null,
  );
  await pick(page, "Choose from photos", sharpPhoto);
  await button(page, "Send 1 page").waitFor();
  expect([await chosenSite(page), await page.evaluate(() => window.wasLocated)]).toEqual([
    siteIds["Wharf Road"],
    undefined,
  ]);

  const far = await joinedPhone("Farley", AT_SEA);
  await pick(far.page, "Photograph a note", sharpPhoto);
  await button(far.page, "Send 1 page").waitFor();
  expect(await chosenSite(far.page), "the QR code's own site").toBe(siteIds["Wharf Road"]);
});

test("another site or a damage report sends a note to review, and the sender sees what became of each", async () => {
  const { page, batches } = await joinedPhone("Dana", NEAR_MILL_LANE);
  const notes = [await firm.newNote(), await firm.newNote(), await firm.newNote()];
  async function send(note, site, more = async () => {}) {
    await pick(page, "Choose from photos", await notesPdf(note), "application/pdf");
    await page.getByLabel("Delivered to").selectOption(siteIds[site]);
    await expect.poll(() => chosenSite(page)).toBe(siteIds[site]);
    await more();
    await button(page, "Send 1 page").tap();
  }
  await send(notes[0], "Wharf Road");
  await send(notes[1], "Mill Lane");
  await send(notes[2], "Wharf Road", async () => {
    await page.getByRole("switch", { name: "Short or damaged" }).tap();
    await page.getByLabel("What is wrong?").fill("3 bags split");
    const goods = sharp({ create: { width: 300, height: 400, channels: 3, background: "#a8a29e" } });
    await pick(page, "Photograph the goods", await goods.jpeg().toBuffer());
    await page.getByRole("img", { name: "Goods 1" }).waitFor();
    await expectAccessible(page, "phone-draft");
  });
  await expect.poll(async () => (await batches()).length).toBe(3);
  const sent = await batches();
  await firm.settle({ batchIds: sent.map(({ id }) => id) });

  const outcomes = ["Booked in", "Delivered to another site", "Reported short or damaged"];
  for (const [at, { number }] of notes.entries())
    await page.getByRole("listitem").filter({ hasText: number }).getByText(outcomes[at]).waitFor();
  await expectFitsScreen(page, "phone-sent");
  const { origin, candidates, files } = await firm.batch(sent[2].id);
  expect([origin, candidates.length, files[1].pages[0].setAside]).toEqual([
    { damageRemark: "3 bags split" },
    1,
    "goods",
  ]);
  expect(JSON.stringify(sent), "the position").not.toContain("51.5");
});

test("a photo taken with no signal is judged, survives closing the page, and arrives once", async ({
  onTestFinished,
}) => {
  const { page: first, batches } = await joinedPhone("Owen");
  await first.evaluate(async () => void (await navigator.serviceWorker.ready));
  const context = first.context();
  async function reopen(page) {
    const fresh = await context.newPage();
    await page.close();
    await visit(fresh, "/phone");
    return fresh;
  }
  mast.hasSignal = false;
  onTestFinished(() => void (mast.hasSignal = true));

  let page = await reopen(first);
  await page.getByText("No signal").waitFor();
  await pick(page, "Photograph a note", await sharp(sharpPhoto).blur(4).toBuffer());
  await pick(page, "Take it again", sharpPhoto);
  await button(page, "Send 1 page").waitFor();
  page = await reopen(page);
  await button(page, "Send 1 page").tap();
  await page.getByText("Waiting to send").waitFor();
  page = await reopen(page);
  await page.getByText("Waiting to send").waitFor();
  await expectFitsScreen(page, "phone-waiting");
  expect(await batches()).toEqual([]);

  Object.assign(mast, { hasSignal: true, repliesToLose: 1, sendings: 0 });
  await page.getByText("The office has it.").waitFor();
  await expect.poll(() => page.getByRole("listitem").count()).toBe(1);
  expect(mast.sendings, "it was sent again after the lost reply").toBe(2);
  expect(await batches()).toHaveLength(1);
});

test("a photo that waits is sent with the page closed, when the browser says that the signal is back", async ({
  onTestFinished,
}) => {
  const { page, batches } = await joinedPhone("Sasha");
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  mast.hasSignal = false;
  onTestFinished(() => void (mast.hasSignal = true));
  await pick(page, "Photograph a note", sharpPhoto);
  await button(page, "Send 1 page").tap();
  await page.getByText("Waiting to send").waitFor();
  const devTools = await page.context().newCDPSession(await page.context().newPage());
  await page.close();

  const registered = new Promise((found) =>
    devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [one] }) => one && found(one)),
  );
  await devTools.send("ServiceWorker.enable");
  const { registrationId } = await registered;
  mast.hasSignal = true;
  await devTools.send("ServiceWorker.dispatchSyncEvent", {
    origin: mast.url,
    registrationId,
    tag: "outbox",
    lastChance: false,
  });
  await expect.poll(batches).toHaveLength(1);
});

test("photos on a phone whose code is revoked are kept, and go once it has joined again", async () => {
  const { page, code, batches } = await joinedPhone("Robin");
  await pick(page, "Photograph a note", sharpPhoto);
  await revokeCode(firm.store, CLERK, code.id);
  await button(page, "Send 1 page").tap();
  await page.getByText("Waiting to send").waitFor();
  await page.getByText("QR code was withdrawn").waitFor();
  await visit(page, "/phone");
  await page.getByRole("heading", { name: "This phone could not join" }).waitFor();
  await expectFitsScreen(page, "phone-revoked");
  await visit(page, code.path);
  await page.getByRole("heading", { name: "This phone could not join" }).waitFor();
  expect(await batches()).toEqual([]);

  const fresh = await createCode(firm.store, CLERK, { name: "Wharf Road", site: "" });
  await visit(page, fresh.path);
  await expectAccessible(page, "phone-join");
  await scan(page, fresh, "Robin");
  await page.getByText("The office has it.").waitFor();
  expect(await batches()).toHaveLength(1);
});

test("the page can be installed to the home screen", async () => {
  const { page } = await joinedPhone("Ira");
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect([errors, manifest.start_url, manifest.display]).toEqual([[], "/phone", "standalone"]);
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = await sharp(await (await app.request(null, src)).arrayBuffer()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});
