/** The site's phone: who may use it, what it reports, and what site staff are shown. */
import { expect, test } from "vitest";
import { receivePhotos } from "@/lib/channels/phone/receive";
import { listChannels } from "@/lib/channels/status";
import { HealthReporter, reportUnwatchedFolders } from "@/lib/channels/health";
import { keyNote } from "@/lib/dn-pipeline/review/key-note";
import { attachAsCopy, rejectCandidate } from "@/lib/dn-pipeline/review/reject";
import { createToken, personOfToken, revokeToken } from "@/lib/people/api-tokens";
import { linkPhoneToSession } from "@/lib/people/phone-accounts";
import { CODES, createCode, joinPhone, phoneOf, revokeCode, revokePhone } from "@/lib/people/phones";
import { changePeople, USERS } from "@/lib/people/records";
import { hashToken, newToken } from "@/lib/people/secrets";
import { endSession, personOfSession, startSession } from "@/lib/people/sessions";
import { setDisabled } from "@/lib/people/users";
import { listPhoneUploads } from "@/lib/queries/batches/phone-uploads";
import { loadNoteView } from "@/lib/queries/desk/note-view";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { moveNote } from "@/lib/ledger/jobs/move-note";
import { postedFrom } from "@/lib/ledger/receipts/posted";
import { LISTED_NOTES } from "@/lib/queries/search/listed-notes";
import { findNotes, searchSchema } from "@/lib/queries/search/search";
import { seen } from "../ledger/books";
import { maySeeDocument } from "@/lib/queries/documents/access";
import { loadReceiptView } from "@/lib/queries/receipts/receipt-view";
import { newId } from "@/lib/store/collection";
import { CLERK, startFirm } from "../../support/firm";
import { notesPdf } from "../../support/paper";

const firm = await startFirm();
const { store } = firm;
const clerk = { ...CLERK, role: "clerk", siteIds: [] };

async function newCode() {
  const { id, path } = await createCode(store, CLERK, { name: "Cabin", site: "" });
  return { id, secret: path.split("/").at(-1) };
}

/** The two secrets of one browser, not yet seen together. */
async function phoneWithAccount() {
  const id = newId();
  const user = { id, name: "Sam", role: "site", siteIds: [], email: `${id}@example.com`, epoch: 0 };
  await changePeople(store, async (tx) => tx.create(USERS, user));
  const code = await newCode();
  const phone = await joinPhone(store, { code: code.secret, name: "Sam" });
  const session = (await startSession(store, user)).token;
  return { user, code, phone, session, link: () => linkPhoneToSession(store, phone, session) };
}

test("disabling someone puts out the phone on which they signed in, for good, and no other", async () => {
  const [{ user, phone, session, link }, other] = [await phoneWithAccount(), await phoneWithAccount()];
  await link();
  await other.link();
  await endSession(store, session);
  await setDisabled(store, CLERK, user.id, true);
  await setDisabled(store, CLERK, user.id, false);
  expect(await phoneOf(store, phone)).toBeNull();
  expect(await phoneOf(store, other.phone)).not.toBeNull();
});

test("someone who was disabled before the upgrade loses their phone at its next request", async () => {
  const { user, phone, link } = await phoneWithAccount();
  await setDisabled(store, CLERK, user.id, true);
  await link();
  expect(await phoneOf(store, phone)).toBeNull();
});

test("a removed phone is signed out of its account, and the person's other browsers are not", async () => {
  const { user, phone, session, link } = await phoneWithAccount();
  const elsewhere = await startSession(store, user);
  await link();
  expect(await personOfSession(store, session)).not.toBeNull();
  await revokePhone(store, CLERK, (await phoneOf(store, phone)).id);
  expect(await personOfSession(store, session)).toBeNull();
  expect(await personOfSession(store, elsewhere.token)).not.toBeNull();
});

test("a new code does not revive the sign-in that ended with the old one", async () => {
  const { code, phone, session, link } = await phoneWithAccount();
  await link();
  await revokeCode(store, CLERK, code.id);
  expect(await personOfSession(store, session)).toBeNull();
  expect(await joinPhone(store, { code: (await newCode()).secret, name: "Sam" }, phone)).toBe(phone);
  expect(await personOfSession(store, session)).toBeNull();
});

test("a code can be typed loosely or pasted as a link, and a long one from before still works", async () => {
  const [{ secret }, old] = [await newCode(), newToken()];
  await store.unfenced.create(CODES, { id: newId(), name: "Old", tokenHash: hashToken(old) });
  const joins = (code) =>
    joinPhone(store, { code, name: "Pat" }).then(
      () => true,
      (error) => error.code,
    );
  const loose = secret.toLowerCase().replaceAll("-", " ").replaceAll("0", "o").replaceAll("1", "l");
  for (const code of [loose, `https://example.com/phone/join/${secret} `, old])
    expect(await joins(code)).toBe(true);
  for (const code of [secret.slice(1), ""]) expect(await joins(code)).toBe("code_revoked");
});

const senderNamed = (name, id = newId()) => ({ id, name, key: name, hasAccount: false });
/** A PDF stands in for a photo of the goods, since it is quicker to read. */
const goods = await notesPdf({});

/** Sends each note, or file, as a page of one sending. */
async function send(sender, pages, fields = {}, headers = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ key: hashToken(newId()).slice(0, 32), ...fields }))
    body.set(name, value);
  for (const page of pages)
    body.append("page", new File([page.number ? await notesPdf(page) : page], "note.pdf"));
  if (fields.damage) body.append("goods", new File([goods], "goods.pdf"));
  const id = await receivePhotos(
    store,
    sender,
    new Request("http://localhost/", { method: "POST", body, headers }),
  );
  await firm.settle();
  return firm.candidatesOf(id);
}

test("a note that one person took is not accepted under the next person's name", async () => {
  const [ann, note] = [senderNamed("Ann"), await firm.newNote()];
  const bob = senderNamed("Bob", ann.id);
  const takenByAnn = { "x-goodsin-sender": ann.key };
  const outcome = await send(bob, [note], {}, takenByAnn).catch((error) => error.code);
  expect(outcome).toBe("other_sender");
  await send(ann, [note], {}, takenByAnn);
  expect(await listPhoneUploads(store, ann)).toMatchObject([{ notes: [{ status: "posted" }] }]);
  expect(await listPhoneUploads(store, bob)).toEqual([]);
});

test("the sender is told why a note was turned down, without a figure that could be a price", async () => {
  const sender = senderNamed("Cas");
  const [{ id, revision, number }] = await send(sender, [await firm.newNote({ date: null })]);
  await rejectCandidate(store, CLERK, id, { revision, reason: `${number}: we agreed £1.37, not 2.` });
  const [{ notes }] = await listPhoneUploads(store, sender);
  expect(notes[0].rejection).toBe(`${number}: we agreed …, not ….`);
});

const reportsOn = async ({ id }) => (await loadNoteView(store, id)).siteReports;

test("a remark holds only the note that the sender marked, or all where that is not known", async () => {
  const sendTwo = async (fields, ...more) =>
    send(senderNamed("Dee"), [await firm.newNote(), await firm.newNote(), ...more], {
      damage: "Split",
      ...fields,
    });
  const [sound, damaged] = await sendTwo({ damaged: "1" });
  expect([sound.stage, damaged.reasons]).toEqual(["posted", ["damage_reported"]]);
  expect([await reportsOn(sound), await reportsOn(damaged)]).toMatchObject([[], [{ isShared: false }]]);

  // The marked file is refused, and may have been a page of either.
  for (const note of await sendTwo({ damaged: "2" }, Buffer.from("no note"))) {
    expect(note.reasons).toEqual(["damage_reported"]);
    expect(await reportsOn(note)).toMatchObject([{ remark: "Split", isShared: true }]);
  }
});

test("a report on a note that has posted shows on the copy, on the receipt, and on a note keyed afresh", async () => {
  const note = await firm.newNote();
  const [original] = await firm.take(note);
  const [copy] = await send(senderNamed("Eli"), [note], { damage: "Six broken" });
  const shown = [{ remark: "Six broken", senderName: "Eli", photoIds: [expect.any(String)] }];
  expect(await reportsOn(copy)).toMatchObject(shown);

  const [{ id }] = await firm.rows("delivery_notes", "batch_note = {:id}", original);
  const onReceipt = async (person) => (await loadReceiptView(store, person, id)).siteReports;
  expect(await onReceipt(clerk), "while the copy waits").toMatchObject(shown);
  await attachAsCopy(store, CLERK, copy.id, copy);
  expect(await onReceipt(clerk)).toMatchObject(shown);
  expect(await onReceipt({ id: newId(), role: "site", siteIds: [original.site] })).toEqual([]);
  const again = await keyNote(store, CLERK, { reason: "Afresh", fromCandidateId: copy.id });
  expect(await reportsOn({ id: again })).toMatchObject(shown);
});

test("site staff see another sender's page only where it is known to have no price", async () => {
  const [plain, priced] = await firm.take(await firm.newNote(), await firm.newNote({ foot: "P.U. HT 1,50" }));
  expect([plain.stage, priced.stage]).toEqual(["posted", "posted"]);
  const foreman = { id: newId(), role: "site", siteIds: [plain.site] };
  expect(await maySeeDocument(store, foreman, plain.id)).toBe(true);
  expect(await maySeeDocument(store, foreman, priced.id)).toBe(false);
});

test("a note that is moved to another job is found and seen by that site's staff, and no longer by its first", async () => {
  const paper = await firm.newNote();
  const [note] = await firm.take(paper);
  const [copy] = await firm.take(paper);
  await attachAsCopy(store, CLERK, copy.id, copy);
  await firm.load("sites", "code\nMOVED");
  const other = (await loadMasterData(store)).sites.find(({ code }) => code === "MOVED").id;
  const noteId = (await postedFrom(store, note.id)).id;
  async function hasIt(siteId) {
    const foreman = { id: newId(), role: "site", siteIds: [siteId] };
    const { hits } = await findNotes(store, foreman, searchSchema.parse({ q: note.number }));
    return [hits.some(({ id }) => id === note.id), await maySeeDocument(store, foreman, note.id)];
  }
  for (const [from, job] of [
    [note.site, other],
    [other, note.site],
  ]) {
    await moveNote(store, CLERK, { ...(await seen(store, noteId)), job });
    expect([...(await hasIt(from)), ...(await hasIt(job))]).toEqual([false, false, true, true]);
    expect(await store.find(LISTED_NOTES, copy.id)).toMatchObject({ copyOf: noteId, job });
  }
});

const channel = async (kind) => (await listChannels(store)).find((row) => row.kind === kind);

test("Channels shows no refused batch as a success, and no revoked token as in use", async () => {
  const { id, token } = await createToken(store, CLERK, { name: "Scanner", scopes: ["send"] });
  expect((await channel("api")).state).toBe("unused");
  const sender = await personOfToken(store, token, ["send"]);
  const upload = async (bytes) => {
    const batchId = await firm.sendFiles({ "note.pdf": bytes }, { channel: "api", sender });
    return firm.settle().then(() => batchId);
  };
  const taken = await upload(await notesPdf(await firm.newNote()));
  expect(await channel("api")).toMatchObject({ state: "in_use", lastBatch: { id: taken } });
  const refused = await upload(Buffer.from("no note"));
  expect(await channel("api")).toMatchObject({
    state: "refusing",
    lastBatch: { id: taken },
    lastError: { batchId: refused },
  });
  await revokeToken(store, CLERK, id);
  expect((await channel("api")).state).toBe("closed");
});

test("a folder that goodsin was started without is down at once", async () => {
  await new HealthReporter(store, "folder", "/mnt/scanner").worked();
  await reportUnwatchedFolders(store, ["/mnt/scanner"]);
  expect((await channel("folder")).state).toBe("working");
  await reportUnwatchedFolders(store, []);
  expect(await channel("folder")).toMatchObject({
    state: "down",
    health: { trouble: expect.stringMatching(/no longer watched/) },
  });
});
