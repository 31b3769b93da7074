/** One-time links. Looking at one never spends it, since chat and mail programs open links to preview them. */
import { addDays } from "date-fns/addDays";
import type { z } from "zod";
import { counted } from "../counted";
import { GoodsinError } from "../errors";
import { newId, where, type Actor, type Store, type Transaction } from "@/lib/store";
import type { joinSchema, setupSchema } from "./inputs";
import { LINK_DAYS } from "./limits";
import { changePeople, PEOPLE, PEOPLE_ID, USERS, type LinkKind, type User } from "./records";
import { hashPassword, hashToken, newToken } from "./secrets";
import { startSession, type Session } from "./sessions";
import { recordAccess } from "./access-log";

type LinkFields = Pick<User, "linkHash" | "linkKind" | "linkExpires" | "linkMadeBy">;

export const NO_LINK: LinkFields = { linkHash: "", linkKind: "", linkExpires: "", linkMadeBy: "" };

/** `path` is the link to hand to the user, and `fields` go into the user's record. */
export function newLink(kind: LinkKind, maker: Actor): { path: string; fields: LinkFields } {
  const token = newToken();
  const linkExpires = addDays(new Date(), LINK_DAYS).toISOString();
  return {
    path: `/${kind === "entry" ? "demo" : "join"}/${token}`,
    fields: { linkHash: hashToken(token), linkKind: kind, linkExpires, linkMadeBy: maker.id },
  };
}

/** Voids the links that an administrator may have kept a copy of, since each one opens someone else's account. */
export async function voidLinksMadeBy(
  store: Store,
  tx: Transaction,
  actor: Actor,
  maker: User,
): Promise<void> {
  const filter = where`linkHash != "" && id != ${maker.id} && linkMadeBy = ${maker.id}`;
  const unsigned = where`linkHash != "" && id != ${maker.id} && linkMadeBy = ""`;
  const holders = await store.all(USERS, filter);
  if (maker.role === "administrator") holders.push(...(await store.all(USERS, unsigned)));
  // An invitation that has lapsed is listed as such, which prompts a new one.
  for (const { id } of holders) tx.update(USERS, id, { linkHash: "", linkExpires: new Date().toISOString() });
  if (holders.length)
    recordAccess(tx, actor, `Cancelled ${counted(holders.length, "link")} that ${maker.name} could use`);
}

const linkSpent = (): GoodsinError =>
  new GoodsinError("link_spent", "This link has been used, replaced or left too long. Ask for a new one.", {
    status: 401,
  });

export function holderOfLink(store: Store, kind: LinkKind, token: string): Promise<User | null> {
  const now = new Date().toISOString();
  const filter = where`linkHash = ${hashToken(token)} && linkKind = ${kind} && linkExpires > ${now} && disabled = false && unconfirmed = false`;
  return store.first(USERS, { filter });
}

async function spendLink(store: Store, kind: LinkKind, token: string, more: Partial<User>): Promise<Session> {
  const user = await changePeople(store, async (tx) => {
    const holder = await holderOfLink(store, kind, token);
    if (!holder) throw linkSpent();
    const epoch = holder.epoch + 1;
    tx.update(USERS, holder.id, { ...more, ...NO_LINK, epoch });
    recordAccess(
      tx,
      holder,
      kind === "password" ? "Chose a password through a link" : "Signed in through a link",
    );
    return { id: holder.id, epoch };
  });
  return startSession(store, user);
}

/** Takes up an invitation or a reset, and ends every earlier session. */
export async function redeemPasswordLink(
  store: Store,
  { token, password }: z.output<typeof joinSchema>,
): Promise<Session> {
  // Hashing is slow on purpose, so a stranger must not be able to ask for it.
  if (!(await holderOfLink(store, "password", token))) throw linkSpent();
  return spendLink(store, "password", token, { passwordHash: await hashPassword(password) });
}

export function redeemEntryLink(store: Store, token: string): Promise<Session> {
  return spendLink(store, "entry", token, {});
}

export async function hasUsers(store: Store): Promise<boolean> {
  return (await store.first(USERS, {})) !== null;
}

/** The path that creates the first administrator, or null once there is anyone. */
export function newSetupLink(store: Store): Promise<string | null> {
  return changePeople(store, async (tx) => {
    if (await hasUsers(store)) return null;
    const token = newToken();
    tx.update(PEOPLE, PEOPLE_ID, { setupHash: hashToken(token) });
    return `/setup/${token}`;
  });
}

export async function isSetupLink(store: Store, token: string): Promise<boolean> {
  const { setupHash } = await store.get(PEOPLE, PEOPLE_ID, "list of people");
  return setupHash === hashToken(token) && !(await hasUsers(store));
}

export async function setUp(
  store: Store,
  { token, name, email, password }: z.output<typeof setupSchema>,
): Promise<Session> {
  if (!(await isSetupLink(store, token))) throw linkSpent();
  const user = { id: newId(), epoch: 0, name, email, passwordHash: await hashPassword(password) };
  await changePeople(store, async (tx) => {
    if (!(await isSetupLink(store, token))) throw linkSpent();
    tx.update(PEOPLE, PEOPLE_ID, { setupHash: "", skippedSteps: [] });
    tx.create(USERS, { ...user, role: "administrator", siteIds: [] });
    recordAccess(tx, user, `Became the first administrator, as ${email}`);
  });
  return startSession(store, user);
}
