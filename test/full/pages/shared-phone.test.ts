/** A phone that changes hands, or outlasts its user's account, and the site's report on its way to the clerk. */
import sharp from "sharp";
import { beforeAll, expect, test } from "vitest";
import { rejectCandidate } from "@/lib/dn-pipeline/review/reject";
import { packagePath } from "@/lib/folders";
import { createCode, listCodes, revokeCode, revokePhone } from "@/lib/people/phones";
import { setDisabled } from "@/lib/people/users";
import { PASSWORD, startSharedApp } from "../../support/app";
import { openPage, PHONE, visit } from "../../support/browser";
import { CLERK, startFirm } from "../../support/firm";
import { expectFitsScreen } from "../../support/page-checks";
import { notesPdf } from "../../support/paper";
import { button, pick, scan, startMast } from "../../support/phone";

let firm, app, mast;
beforeAll(async () => {
  firm = await startFirm();
  app = await startSharedApp({ server: firm });
  mast = await startMast(app.url);
});

async function joinedPhone(name) {
  mast.hasSignal = true;
  const code = await createCode(firm.store, CLERK, { name: "Cabin", site: "" });
  const page = await openPage(mast.url, { viewport: PHONE, hasTouch: true });
  await scan(page, code, name);
  return { page, code };
}

async function signIn(page, { email }) {
  await visit(page, "/sign-in?next=/phone");
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Sign in").tap();
  await page.getByRole("link", { name: "Home" }).waitFor();
}

async function typeCode(page, code, name) {
  await page.getByLabel("The code").fill(code.path.split("/").at(-1).toLowerCase());
  await page.getByLabel("Your name").fill(name);
  await button(page, "Start").tap();
  await page.getByRole("link", { name: `Not ${name}?` }).waitFor();
}

const pickNote = async (page, from, note) => pick(page, from, await notesPdf(note), "application/pdf");

async function send(page, note) {
  await pickNote(page, "Choose from photos", note);
  await button(page, "Send 1 page").tap();
}

const offlinePage = (page) => page.evaluate(async () => (await (await caches.match("/phone"))?.text()) ?? "");
const batchesOf = (name) => firm.rows("dn_batches", "senderName = {:name}", { name });
const statusOf = (page, path) => page.evaluate(async (path) => (await fetch(path)).status, path);

test("a disabled person does not fall back to their phone, which the next person can join by a typed code", async () => {
  const { page, code } = await joinedPhone("Sam");
  const user = await app.addUser("site", { name: "Sam Site" });
  await signIn(page, user);
  await setDisabled(firm.store, CLERK, user.id, true);
  expect(await statusOf(page, "/api/phone/notes")).toBe(401);
  await visit(page, "/phone");
  await typeCode(page, code, "Next");
  expect(await statusOf(page, "/api/phone/notes")).toBe(200);
});

test("a removed phone is signed out of its account, until the password is given again", async () => {
  const { page, code } = await joinedPhone("Lee");
  const user = await app.addUser("clerk");
  await signIn(page, user);
  const { phones } = (await listCodes(firm.store)).find(({ id }) => id === code.id);
  await revokePhone(firm.store, CLERK, phones[0].id);
  expect(await statusOf(page, "/api/batch-list")).toBe(401);
  await signIn(page, user);
  expect(await statusOf(page, "/api/batch-list")).toBe(200);
});

test("with no signal a phone shows its own user's notes, and one person's waiting note is not sent as the next's", async () => {
  const { page, code } = await joinedPhone("Ann");
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  await expect.poll(() => offlinePage(page)).toContain("Ann");
  const booked = await firm.newNote();
  await send(page, booked);
  await page.getByText("The office has it.").waitFor();
  await firm.settle();
  await page.getByText("Booked in").waitFor();
  mast.hasSignal = false;
  await visit(page, "/phone");
  await page.getByText("when you last had a signal").waitFor();
  await page.getByText(booked.number).waitFor();
  await expectFitsScreen(page, "phone-offline");

  // With the code revoked, the note still waits when the signal is back.
  await revokeCode(firm.store, CLERK, code.id);
  await send(page, await firm.newNote());
  await page.getByText("Waiting to send").waitFor();
  mast.hasSignal = true;
  const fresh = await createCode(firm.store, CLERK, { name: "Cabin", site: "" });
  await visit(page, "/phone/join");
  await expectFitsScreen(page, "phone-type-code");
  await typeCode(page, fresh, "Bob");
  await send(page, await firm.newNote());
  await page.getByText("The office has it.").waitFor();
  await expect.poll(() => offlinePage(page)).toContain("Bob");
  mast.hasSignal = false;
  await visit(page, "/phone");
  await page.getByText("Left by Ann").waitFor();
  await page.getByText("The office has it.").waitFor();
  expect(await page.content()).not.toContain(booked.number);
  await expectFitsScreen(page, "phone-shared");
  expect([await batchesOf("Ann"), await batchesOf("Bob")]).toMatchObject([{ length: 1 }, { length: 1 }]);

  mast.hasSignal = true;
  await visit(page, "/phone/join");
  await typeCode(page, fresh, "Ann");
  await expect.poll(() => batchesOf("Ann")).toHaveLength(2);
});

test("signing out leaves no offline page", async () => {
  const { page } = await joinedPhone("Kit");
  await signIn(page, await app.addUser("site", { name: "Kit Site" }));
  await expect.poll(() => offlinePage(page)).toContain("Kit Site");
  await visit(page, "/");
  await button(page, "Account of Kit Site").tap();
  await page.getByRole("menuitem", { name: "Sign out" }).tap();
  await page.waitForURL("**/sign-in");
  expect(await offlinePage(page)).toBe("");
});

test("a note that the first release queued is sent", async () => {
  const { page } = await joinedPhone("Olly");
  await page.getByText("Nothing sent yet").waitFor();
  const photos = [{ id: "photo", kind: "page", name: "note.pdf", type: "application/pdf", faults: [] }];
  const takenAt = new Date().toISOString();
  const note = {
    key: "a".repeat(32),
    stage: "waiting",
    takenAt,
    photos,
    siteId: "",
    isDamaged: true,
    remark: "Wet",
  };
  const bytes = [...(await notesPdf(await firm.newNote()))];
  await page.evaluate(
    async ([note, bytes]) => {
      const opening = indexedDB.open("goodsin-phone", 1);
      await new Promise((opened) => (opening.onsuccess = opened));
      const tx = opening.result.transaction(["notes", "photos"], "readwrite");
      tx.objectStore("notes").put(note);
      tx.objectStore("photos").put(new Uint8Array(bytes).buffer, "photo");
      await new Promise((stored) => (tx.oncomplete = stored));
    },
    [note, bytes],
  );
  await visit(page, "/phone");
  await page.getByText("The office has it.").waitFor();
  expect(await batchesOf("Olly")).toMatchObject([{ origin: { damageRemark: "Wet" } }]);
});

const plainPhoto = () =>
  sharp({ create: { width: 300, height: 400, channels: 3, background: "#a8a29e" } })
    .jpeg()
    .toBuffer();

async function expectReport(path, remark, name) {
  const page = await app.pageAs("clerk");
  await visit(page, path);
  const report = page.getByRole("note").filter({ hasText: remark });
  const photo = report.getByRole("img", { name: "Photo 1 of the goods" });
  await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expectFitsScreen(page, name);
}

test("a report on one of two notes reaches the desk and the receipt, and the sender hears why it was turned down", async () => {
  const [sound, repeat] = [await firm.newNote(), await firm.newNote()];
  const [original] = await firm.take(repeat);
  const { page } = await joinedPhone("Dana");
  await pickNote(page, "Choose from photos", sound);
  await pickNote(page, "Add a page", repeat);
  await button(page, "Send 2 pages").waitFor();
  await page.getByRole("switch", { name: "Short or damaged" }).tap();
  await page.getByLabel("What is wrong?").fill("3 bags split");
  await page.getByRole("checkbox", { name: "Page 2" }).check();
  await pick(page, "Photograph the goods", await plainPhoto());
  await page.getByRole("img", { name: "Goods 1" }).waitFor();
  await expectFitsScreen(page, "phone-which-note");
  await button(page, "Send 2 pages").tap();
  await page.getByText("The office has it.").waitFor();
  await firm.settle();

  const [first, copy] = await firm.candidatesOf((await batchesOf("Dana"))[0].id);
  expect(first.stage).toBe("posted");
  await expectReport(`/review/${copy.id}`, "3 bags split", "desk-report");
  const [receipt] = await firm.rows("delivery_notes", "batch_note = {:id}", original);
  await expectReport(`/receipts/${receipt.id}`, "3 bags split", "receipt-report");

  await rejectCandidate(firm.store, CLERK, copy.id, { revision: copy.revision, reason: "Not our delivery" });
  await visit(page, "/phone");
  await page.getByText("The office says: Not our delivery").waitFor();
  await expectFitsScreen(page, "phone-turned-down");
});

test("a report shows where the note's photo is refused, or cannot be read", async () => {
  async function sendWith(photo) {
    const body = new FormData();
    body.set("key", String(photo.length).padStart(32, "0"));
    body.set("damage", "Pallet missing");
    body.append("page", new File([photo], "note.jpg"));
    body.append("goods", new File([await plainPhoto()], "goods.jpg"));
    const { id } = await (await app.request("site", "/api/phone/notes", { method: "POST", body })).json();
    await firm.settle();
    return id;
  }
  await expectReport(`/batches/${await sendWith(Buffer.from("no photo"))}`, "Pallet missing", "batch-report");
  const blurred = await sharp(packagePath("samples", "paper", "thackray-photo.jpg"))
    .resize(600)
    .blur(8)
    .toBuffer();
  const [note] = await firm.candidatesOf(await sendWith(blurred));
  expect(note.reasons).toContain("unreadable");
  await expectReport(`/review/${note.id}`, "Pallet missing", "desk-unreadable-report");
});
