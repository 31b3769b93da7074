/**
 * A backup knows nothing of who was shut out after it was made. So every way in that it holds is suspended until
 * the store that it replaced, or an administrator, confirms it.
 */
import { z } from "zod";
import { GoodsinError } from "../errors";
import { where, type Actor, type Collection, type Store, type WriteGroup } from "@/lib/store";
import { accessEventsSince, copyAccessEvent, recordAccess } from "./access-log";
import { TOKENS } from "./api-tokens";
import { CODES, PHONES } from "./phones";
import { changePeople, USERS, type User } from "./records";
import { ROLES } from "./roles";

const WRITES_AT_ONCE = 250;
const RESTORE: Actor = { id: "", name: "A restore" };
const UNCONFIRMED = where`unconfirmed = true`;
const UNCONFIRMED_CREDENTIAL = where`unconfirmed = true && revoked = false`;

type Credential = {
  id: string;
  name: string;
  revoked: boolean;
  unconfirmed: boolean;
  createdBy?: string;
  code?: string;
};

const CREDENTIALS: Record<"token" | "QR code" | "phone", Collection<Credential>> = {
  token: TOKENS,
  "QR code": CODES,
  phone: PHONES,
};

export interface UnconfirmedAccess {
  id: string;
  /** Such as `Ann Lee (ann@example.com, clerk)`. */
  label: string;
}

export const confirmationSchema = z.object({
  admittedIds: z.array(z.string()),
  /** Whether the people who are admitted keep the passwords that they had when the backup was made. */
  keepsPasswords: z.boolean().default(false),
});

/** Each write stands alone, so they need not share a transaction. */
async function commitEach(store: Store, writes: WriteGroup[]): Promise<void> {
  for (let at = 0; at < writes.length; at += WRITES_AT_ONCE)
    await changePeople(store, async (tx) => writes.slice(at, at + WRITES_AT_ONCE).forEach((add) => add(tx)));
}

/** Call it on a restored store before anyone can reach it. It is safe to repeat. */
export async function suspendAccess(store: Store, backupMade: string): Promise<void> {
  const writes: WriteGroup[] = [];
  for (const { id } of await store.all(USERS, where`disabled = false`))
    writes.push((tx) => tx.update(USERS, id, { unconfirmed: true }));
  for (const collection of Object.values(CREDENTIALS))
    for (const { id } of await store.all(collection, where`revoked = false`))
      writes.push((tx) => tx.update(collection, id, { unconfirmed: true }));
  if (writes.length)
    writes.push((tx) =>
      recordAccess(tx, RESTORE, `Suspended everyone's access, as it stood on ${backupMade}`),
    );
  await commitEach(store, writes);
}

async function loadUnconfirmed(store: Store): Promise<{
  users: User[];
  credentials: (Credential & { kind: string; collection: Collection<Credential> })[];
}> {
  const credentials = [];
  for (const [kind, collection] of Object.entries(CREDENTIALS))
    for (const row of await store.all(collection, UNCONFIRMED_CREDENTIAL))
      credentials.push({ ...row, kind, collection });
  return { users: await store.all(USERS, UNCONFIRMED), credentials };
}

export async function hasUnconfirmed(store: Store): Promise<boolean> {
  const found = await Promise.all([
    store.first(USERS, { filter: UNCONFIRMED }),
    ...Object.values(CREDENTIALS).map((collection) =>
      store.first(collection, { filter: UNCONFIRMED_CREDENTIAL }),
    ),
  ]);
  return found.some(Boolean);
}

export async function listUnconfirmed(store: Store): Promise<UnconfirmedAccess[]> {
  const { users, credentials } = await loadUnconfirmed(store);
  return [
    ...users
      .sort((one, other) => one.name.localeCompare(other.name))
      .map(({ id, name, email, role }) => ({
        id,
        label: `${name} (${email}, ${ROLES[role].toLowerCase()})`,
      })),
    ...credentials.map(({ id, kind, name, createdBy }) => ({
      id,
      label: `The ${kind} “${name}”${createdBy ? `, which ${createdBy} made` : ""}`,
    })),
  ];
}

/**
 * Gives each person, token and phone the access that it has in `replaced`. Returns false, and confirms
 * nobody, where that store is older than the backup or another firm's.
 */
export async function carryAccessOver(store: Store, replaced: Store): Promise<boolean> {
  const events = await accessEventsSince(store, replaced, RESTORE);
  if (!events) return false;
  const { users, credentials } = await loadUnconfirmed(store);
  const writes = events.map(
    (event): WriteGroup =>
      (tx) =>
        copyAccessEvent(tx, event),
  );
  for (const { id } of users) {
    const later = await replaced.find(USERS, id);
    if (!later) continue;
    const { disabled, unconfirmed, passwordHash, role, siteIds } = later;
    writes.push((tx) => tx.update(USERS, id, { disabled, unconfirmed, passwordHash, role, siteIds }));
  }
  for (const { id, collection } of credentials) {
    const later = await replaced.find(collection, id);
    if (!later) continue;
    const { revoked, unconfirmed } = later;
    writes.push((tx) => tx.update(collection, id, { revoked, unconfirmed }));
  }
  writes.push((tx) => recordAccess(tx, RESTORE, "Carried access over from the store that it replaced"));
  await commitEach(store, writes);
  return true;
}

/** Admits those who are named, and shuts the rest out. */
export async function confirmAccess(
  store: Store,
  actor: Actor,
  { admittedIds, keepsPasswords }: z.output<typeof confirmationSchema>,
): Promise<void> {
  const { users, credentials } = await loadUnconfirmed(store);
  if (users.length + credentials.length === 0) {
    const message = "Access was confirmed after you opened this page, so nothing was saved. Reload it.";
    throw new GoodsinError("edit_conflict", message, { status: 409 });
  }
  const isStranded = ({ id, code }: Credential): boolean =>
    admittedIds.includes(id) &&
    credentials.some((other) => other.id === code && !admittedIds.includes(other.id));
  const stranded = credentials.find(isStranded);
  if (stranded) {
    const code = credentials.find(({ id }) => id === stranded.code)!;
    const message = `The phone “${stranded.name}” works only with the QR code “${code.name}”. Tick both, or neither.`;
    throw new GoodsinError("phone_needs_code", message);
  }
  // With no password and a lapsed link, a person is listed as needing a new invitation.
  const noPassword = { passwordHash: "", linkExpires: new Date().toISOString() };
  const outcome = (id: string): string => (admittedIds.includes(id) ? "Admitted" : "Shut out");
  await commitEach(store, [
    ...users.map(({ id, name }): WriteGroup => (tx) => {
      const disabled = !admittedIds.includes(id);
      tx.update(USERS, id, {
        unconfirmed: false,
        disabled,
        ...((disabled || !keepsPasswords) && noPassword),
      });
      recordAccess(tx, actor, `${outcome(id)} ${name} after a restore`);
    }),
    ...credentials.map(({ id, kind, name, collection }): WriteGroup => (tx) => {
      tx.update(collection, id, { unconfirmed: false, revoked: !admittedIds.includes(id) });
      recordAccess(tx, actor, `${outcome(id)} the ${kind} "${name}" after a restore`);
    }),
  ]);
}
