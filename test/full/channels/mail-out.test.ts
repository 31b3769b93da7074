/** Mail out, against a real mail server and the store. */
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { dismissFailedMail, latestAttempt, listFailedMail } from "@/lib/channels/mail-out/attempts";
import { sendDigestAgain, sendDigests, sendDueDigests } from "@/lib/channels/mail-out/digests";
import { sendAsPerson } from "@/lib/channels/mail-out/send";
import { smtpFormSchema } from "@/lib/channels/mail-out/settings";
import { loadSmtpServer, removeSmtpServer, saveSmtpServer } from "@/lib/channels/mail-out/setup";
import { changePeople, USERS } from "@/lib/people/records";
import { setDisabled } from "@/lib/people/users";
import { waitingApprovals } from "@/lib/queries/approvals/waiting-approvals";
import { draftDigests } from "@/lib/queries/letters/digests";
import { newId } from "@/lib/store/collection";
import { approvalDesk } from "../../support/approval";
import { CLERK, importCsv, INVOICES_HEADER, loadFirm, ORDERS_HEADER, postNote } from "../../support/ledger";
import { loseReply, startProxy, transactionWith } from "../../support/proxy";
import { makeCertificate } from "../../support/servers";
import { SMTP_PASSWORD, startSmtp } from "../../support/smtp";
import { connect, scratchFolder, startStore } from "../../support/store";

const { store, superuser, url } = await startStore();
const smtp = await startSmtp();
const inFolder = async () => ({
  store,
  settings: { dataFolder: await scratchFolder(), demo: false },
  draftDigests,
});
const context = await inFolder();
const save = (changes = {}, into = context) =>
  saveSmtpServer(into, CLERK, smtpFormSchema.parse({ ...smtp.settings, ...changes }));

let dayNumber = 0;
/** Sets the clock to an hour of a day that no test has used. */
const nextDay = (hour = 8) => vi.setSystemTime(new Date(2025, 11, ++dayNumber, hour));
afterAll(() => vi.useRealTimers());

async function addUser(name, role, siteIds = [], more = {}) {
  const user = { id: newId(), name, role, siteIds, email: `${name}@firm.example`, ...more };
  await changePeople(store, async (tx) => tx.create(USERS, user));
  return user;
}

let sam, wharf;
beforeAll(async () => {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  nextDay();
  const { sites } = await loadFirm(store, {
    sites: "code,name\nS1,Wharf Road\nS2,Mill Lane",
    orders: `${ORDERS_HEADER},order_date\nP1,Marlow,S1,1,SAND,Sharp sand,500,t,20.37,GBP,2025-10-01`,
  });
  await postNote(store, { po: "P1", number: "N1", date: "2025-11-03", lines: [[1, "10"]] });
  const bill = (number, note) => `Marlow,${number},2025-11-05,${note},P1,SAND,Sharp sand,10,20.37,GBP`;
  await importCsv(store, "invoices", [INVOICES_HEADER, bill("I1", "N1"), bill("I2", "N2")].join("\n"));
  const [first, second] = ["S1", "S2"].map((code) => sites.find((site) => site.code === code).id);
  sam = await addUser("sam", "site", [(wharf = first)]);
  await addUser("quiet", "site", [second]);
  await addUser("left", "site", [wharf], { disabled: true });
  await addUser("restored", "site", [wharf], { unconfirmed: true });
  await addUser("invited", "site", [wharf], { linkExpires: "2099-01-01" });
});
beforeEach(async () => {
  nextDay();
  await removeSmtpServer(context, CLERK);
  await save();
  for (const { id } of await listFailedMail(store)) await dismissFailedMail(store, id);
  smtp.received.length = 0;
});

const recipients = () => smtp.received.flatMap((message) => message.recipients).sort();

function newLetter(draft = {}) {
  const topic = { kind: "invoice_query", about: newId() };
  const sending = {
    topic,
    draft: { to: "sales@marlow.example", subject: "A query", text: "Why?", ...draft },
  };
  return {
    send: (after = 0, through = context) => sendAsPerson(through, CLERK, sending, after),
    state: async () => (await latestAttempt(store, topic))?.state,
  };
}

test("with no server, and from the sample firm, nothing is sent", async () => {
  const sample = { ...context, settings: { ...context.settings, demo: true } };
  await expect(save({}, sample)).rejects.toMatchObject({ code: "sample_firm" });
  await expect(newLetter().send(0, sample)).rejects.toMatchObject({ code: "sample_firm" });
  await removeSmtpServer(context, CLERK);
  await expect(newLetter().send()).rejects.toMatchObject({ code: "no_smtp" });
  nextDay();
  await sendDueDigests(context);
  expect(smtp.received).toEqual([]);
});

test("the password is in one private file, and goes to no other user or server", async () => {
  const refusal = await save({ password: "a wrong secret" }).catch(({ message }) => message);
  expect(refusal).toBe("127.0.0.1 did not let goodsin sign in. Check the user name and the password.");
  await save({ password: "", digestHour: 9 });
  await expect(save({ password: "", user: "other" })).rejects.toMatchObject({ code: "secret_needed" });
  await expect(save({ seen: { revision: "older" } })).rejects.toMatchObject({ code: "edit_conflict" });
  const path = join(context.settings.dataFolder, "secrets", "smtp.json");
  expect(await readFile(path, "utf8")).toContain(SMTP_PASSWORD);
  expect((await stat(path)).mode & 0o077).toBe(0);
  for (const name of ["dn_smtp_servers", "dn_changes"])
    expect(JSON.stringify(await superuser.collection(name).getFullList())).not.toContain(SMTP_PASSWORD);
});

test("where TLS is required, a server without it or with another certificate is refused", async () => {
  const [own, other] = [
    await makeCertificate(await scratchFolder()),
    await makeCertificate(await scratchFolder()),
  ];
  const secure = await startSmtp({ certificate: own });
  await expect(save({ certificate: own.cert })).rejects.toThrow("No secure connection");
  await expect(save({ ...secure.settings, certificate: other.cert })).rejects.toThrow("No secure connection");
  await save({ ...secure.settings, certificate: own.cert });
  await newLetter().send();
  expect(secure.received).toMatchObject([{ secure: true }]);
});

test("clicks at once send one message, and only a person who has seen it sends another", async () => {
  const letter = newLetter();
  const clicks = await Promise.allSettled([letter.send(), letter.send(), letter.send()]);
  expect(clicks.map(({ value, reason }) => value?.state ?? reason.code).sort()).toEqual([
    "already_sent",
    "already_sent",
    "sent",
  ]);
  await expect(letter.send()).rejects.toMatchObject({ code: "already_sent" });
  expect(smtp.received).toHaveLength(1);
  await letter.send(1);
  expect(smtp.received).toHaveLength(2);
});

test("a refusal and a server that is down are failures, and a lost answer is unknown, until one is sent", async () => {
  const letter = newLetter();
  const failed = async () => (await listFailedMail(store)).map(({ state, error }) => `${state}: ${error}`);
  smtp.isDown = true;
  await letter.send(0).finally(() => (smtp.isDown = false));
  expect(await failed()).toEqual([
    expect.stringMatching(/^failed: 127.0.0.1 could not be reached on port \d+\. Check/),
  ]);
  smtp.nextMessage = "refuse";
  await letter.send(1);
  expect(await failed()).toEqual([expect.stringMatching(/^failed: .* refused it: 552 .*Mailbox full/)]);
  smtp.nextMessage = "hang up";
  await letter.send(2);
  expect(await failed()).toEqual(["unknown: 127.0.0.1 did not say whether it took the message."]);
  expect(smtp.received).toHaveLength(1);
  await letter.send(3);
  expect(await failed()).toEqual([]);
});

test("a sender that loses the store before or after sending leaves an unknown, which no worker sends again", async () => {
  const proxy = await startProxy(url);
  const cutOff = { ...context, store: connect(proxy.url) };
  const letter = newLetter();
  proxy.intercept(transactionWith("dn_mail_attempts", '"sending"'), loseReply);
  await expect(letter.send(0, cutOff)).rejects.toMatchObject({ code: "outcome_unknown" });
  await expect(letter.send(1)).rejects.toMatchObject({ code: "already_sent" });
  expect([await letter.state(), recipients()]).toEqual(["sending", []]);

  nextDay();
  proxy.intercept(transactionWith("dn_mail_attempts", '"sent"'), async () => undefined);
  await expect(sendDueDigests(cutOff)).rejects.toMatchObject({ code: "outcome_unknown" });
  vi.setSystemTime(Date.now() + 600_000);
  await sendDueDigests(context);
  expect(recipients()).toEqual([sam.email]);
  expect((await listFailedMail(store)).map(({ state }) => state)).toEqual(["unknown", "unknown"]);
});

test("a document's text stays text in the subject and the body", async () => {
  const text = "<b>Sand</b>\n.\nMAIL FROM:<eve@elsewhere.example>\n";
  const subject = "Query on Nº 7 =?utf-8?q?paid?=\r\nBcc: eve@elsewhere.example";
  await newLetter({ subject, text }).send();
  expect(smtp.received).toMatchObject([
    { subject: subject.replace("\r\n", " "), text, recipients: ["sales@marlow.example"] },
  ]);
  expect([smtp.received[0].html, smtp.received[0].bcc]).toEqual([undefined, undefined]);
});

test("several workers send one digest a day, from its hour, to those who can sign in and have something to hear", async () => {
  const others = [await inFolder(), await inFolder()];
  for (const other of others) await save({}, other);
  const round = () => Promise.all([context, ...others].map((worker) => sendDueDigests(worker)));
  await round();
  nextDay(6);
  await round();
  expect(recipients()).toEqual([]);
  vi.setSystemTime(Date.now() + 3_600_000);
  await round();
  await round();
  expect(await sendDigests(others[0], CLERK)).toEqual([]);
  expect(smtp.received).toMatchObject([
    { recipients: [sam.email], subject: "goodsin: 1 delivery note wanted" },
  ]);
  expect(smtp.received[0].text).toContain(
    "- Wharf Road: note N2 from Marlow. Sharp sand, 10\n\nhttps://goodsin.example/phone",
  );
  expect(smtp.received[0].text).not.toMatch(/20\.37|203/);
  nextDay();
  await round();
  expect(smtp.received).toHaveLength(2);
});

test("digests wait for a server that is down, and one that it refuses waits for a person", async () => {
  nextDay();
  smtp.isDown = true;
  await expect(sendDueDigests(context).finally(() => (smtp.isDown = false))).rejects.toThrow();
  expect((await loadSmtpServer(store)).trouble).toContain("could not be reached");
  smtp.nextMessage = "refuse";
  await sendDueDigests(context);
  await sendDigests(context, CLERK);
  expect([(await loadSmtpServer(store)).trouble, recipients()]).toEqual(["", []]);

  const [{ id }] = await listFailedMail(store);
  await setDisabled(store, CLERK, sam.id, true);
  await expect(sendDigestAgain(context, CLERK, id)).rejects.toThrow("no longer sign in");
  await setDisabled(store, CLERK, sam.id, false);
  await sendDigestAgain(context, CLERK, id);
  await expect(sendDigestAgain(context, CLERK, id)).rejects.toMatchObject({ code: "already_sent" });
  expect(recipients()).toEqual([sam.email]);
});

test("a store that is put back to before today's digests does not send them again, here or in another folder", async () => {
  const [servers, attempts] = ["dn_smtp_servers", "dn_mail_attempts"].map((name) =>
    superuser.collection(name),
  );
  const { id, digestDay } = await loadSmtpServer(store);
  async function putBack() {
    await servers.update(id, { digestDay });
    for (const later of await attempts.getFullList({ filter: `day > "${digestDay}"` }))
      await attempts.delete(later.id);
  }
  nextDay();
  await sendDueDigests(context);
  await putBack();
  await sendDueDigests(context);

  await putBack();
  const elsewhere = await inFolder();
  await expect(sendDueDigests(elsewhere)).rejects.toThrow("another data folder");
  await save({}, elsewhere);
  await sendDueDigests(elsewhere);
  expect(recipients()).toEqual([sam.email]);
});

test("an approver is told what waits for them, and no more once they have approved it", async () => {
  const quinn = await addUser("quinn", "approver");
  const { appoint, act } = approvalDesk(store, [quinn]);
  await appoint("S1", quinn);
  const toQuinn = () => smtp.received.filter(({ recipients: [to] }) => to === quinn.email);
  await sendDigests(context, CLERK);
  expect(toQuinn()).toHaveLength(1);
  expect(toQuinn()[0].text).toContain("- Wharf Road: Marlow, I1 of 5 Nov 2025, £203.70");
  for (const { invoiceId } of await waitingApprovals(store)) await act(quinn, "approve", invoiceId, "S1");
  nextDay();
  await sendDueDigests(context);
  expect(toQuinn()).toHaveLength(1);
});
