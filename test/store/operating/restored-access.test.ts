import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { readAccessLog } from "@/lib/people/access-log";
import { createToken, personOfToken, revokeToken } from "@/lib/people/api-tokens";
import { redeemPasswordLink } from "@/lib/people/links";
import { createCode, joinPhone, listCodes, phoneOf, revokePhone } from "@/lib/people/phones";
import {
  carryAccessOver,
  confirmAccess,
  hasUnconfirmed,
  listUnconfirmed,
} from "@/lib/people/restored-access";
import { changePassword, signIn } from "@/lib/people/sign-in";
import { admitAdministrator, inviteUser, listUsers, setDisabled, updateUser } from "@/lib/people/users";
import { makeBackup } from "@/lib/store/backup/backup";
import { restoreBackup } from "@/lib/store/backup/restore";
import { newDataFolder } from "../../support/data-folder";
import { scratchFolder } from "../../support/store";

const ADMIN = { id: "admin0000000001", name: "Ada" };
const [OLD, NEW] = ["the password that leaked", "the password of today"];
const secretOf = (path) => path.split("/").at(-1);
const emailOf = (name) => `${name}@example.com`;

const firm = await newDataFolder();
const store = firm.open();

async function member(name, role) {
  const details = { name, email: emailOf(name), role, siteIds: [] };
  const { id, path } = await inviteUser(store, ADMIN, details);
  await redeemPasswordLink(store, { token: secretOf(path), password: OLD });
  return { id, details };
}
const [, leaver, demoted] = [
  await member("owner", "administrator"),
  await member("leaver", "clerk"),
  await member("demoted", "administrator"),
];
const newToken = (name) => createToken(store, ADMIN, { name, scopes: ["read"] });
const [kept, leaked] = [await newToken("kept"), await newToken("leaked")];
const code = await createCode(store, ADMIN, { name: "Gate", site: "" });
const phone = await joinPhone(store, { code: secretOf(code.path), name: "Lost phone" });

const archive = join(await scratchFolder(), "firm.tar");
await makeBackup({ program: inject("pocketBaseProgram"), folder: firm.folder, target: archive });

await setDisabled(store, ADMIN, leaver.id, true);
await updateUser(store, ADMIN, demoted.id, { ...demoted.details, role: "clerk" });
await changePassword(store, demoted.id, { current: OLD, password: NEW }, "here");
await revokeToken(store, ADMIN, leaked.id);
await revokePhone(store, ADMIN, (await listCodes(store))[0].phones[0].id);

async function waysIn(to) {
  const tries = {
    owner: () => signIn(to, { email: emailOf("owner"), password: OLD }, "here"),
    leaver: () => signIn(to, { email: emailOf("leaver"), password: OLD }, "here"),
    "old password": () => signIn(to, { email: emailOf("demoted"), password: OLD }, "here"),
    "new password": () => signIn(to, { email: emailOf("demoted"), password: NEW }, "here"),
    "kept token": () => personOfToken(to, kept.token, ["read"]),
    "leaked token": () => personOfToken(to, leaked.token, ["read"]),
    phone: () => phoneOf(to, phone),
  };
  const open = [];
  for (const [name, attempt] of Object.entries(tries)) if (await attempt().catch(() => null)) open.push(name);
  return open;
}

test("guarantee 35: a restore elsewhere lets nobody in until an administrator confirms them", async () => {
  const elsewhere = await newDataFolder({ isEmpty: true });
  await restoreBackup(archive, elsewhere.folder);
  const restored = elsewhere.open();
  expect(await waysIn(restored)).toEqual([]);

  const path = await admitAdministrator(restored, ADMIN, { email: emailOf("owner"), name: "" }, "password");
  await redeemPasswordLink(restored, { token: secretOf(path), password: NEW });
  const confirmation = { admittedIds: [demoted.id, kept.id], keepsPasswords: false };
  expect(await hasUnconfirmed(restored)).toBe(true);
  const phoneId = (await listUnconfirmed(restored)).find(({ label }) => label.includes("Lost phone")).id;
  await expect(confirmAccess(restored, ADMIN, { admittedIds: [phoneId] })).rejects.toThrow("Tick both");
  await confirmAccess(restored, ADMIN, confirmation);
  expect(await waysIn(restored)).toEqual(["kept token"]);
  expect((await listUsers(restored)).map(({ name, status }) => `${name} ${status}`)).toEqual([
    "demoted invitation_expired",
    "owner active",
    "leaver disabled",
  ]);
  await expect(confirmAccess(restored, ADMIN, confirmation)).rejects.toMatchObject({ code: "edit_conflict" });
  // The firm's own store has not seen what was done here, so it is no later state of this one.
  expect(await carryAccessOver(restored, store)).toBe(false);
  await elsewhere.kill();
});

test("guarantee 35: a later state of the store confirms only those whom it still lets in", async () => {
  const copy = await newDataFolder({ isEmpty: true });
  await restoreBackup(archive, copy.folder);
  const restored = copy.open();
  expect(await carryAccessOver(restored, store)).toBe(true);
  expect(await waysIn(restored)).toEqual(["owner", "new password", "kept token"]);
  await copy.kill();
});

test("guarantee 35: a restore in place keeps later revocations, roles and passwords", async () => {
  await firm.kill();
  expect(await firm.goodsin("restore", archive, "--replace")).toMatchObject({ status: 0, stderr: "" });
  const restored = firm.open();
  expect(await waysIn(restored)).toEqual(["owner", "new password", "kept token"]);
  expect(await listUnconfirmed(restored)).toEqual([]);
  expect(await hasUnconfirmed(restored)).toBe(false);
  expect((await readAccessLog(restored)).events).toContainEqual(
    expect.objectContaining({ actorName: ADMIN.name, summary: expect.stringMatching(/^Disabled leaver/) }),
  );
  expect(await listUsers(restored)).toContainEqual(
    expect.objectContaining({ id: demoted.id, role: "clerk" }),
  );
});
