import { applyEdit, type Seen } from "../edits";
import { GoodsinError } from "../errors";
import { newId, where, type Actor, type Store } from "@/lib/store";
import { fieldError } from "./field-error";
import type { UserDetails } from "./inputs";
import { newLink, NO_LINK, voidLinksMadeBy } from "./links";
import { loadMadeCredentials, revokeMadeCredentials, type MadeCredential } from "./made-credentials";
import { revokePhonesOf } from "./phone-accounts";
import { changePeople, USERS, type LinkKind, type User } from "./records";
import { ROLES } from "./roles";
import { recordAccess } from "./access-log";

/** A user as an administrator sees them: no hashes. */
export interface UserSummary extends UserDetails {
  id: string;
  status: "active" | "invited" | "invitation_expired" | "disabled" | "unconfirmed";
  /** What disabling them would revoke. */
  credentials: MadeCredential[];
}

function statusOf({ disabled, unconfirmed, passwordHash, linkExpires }: User): UserSummary["status"] {
  if (disabled) return "disabled";
  if (unconfirmed) return "unconfirmed";
  if (passwordHash || !linkExpires) return "active";
  return linkExpires > new Date().toISOString() ? "invited" : "invitation_expired";
}

/** By name, with the disabled last. */
export async function listUsers(store: Store): Promise<UserSummary[]> {
  const [users, credentialsOf] = await Promise.all([store.all(USERS), loadMadeCredentials(store)]);
  users.sort((one, other) => +one.disabled - +other.disabled || one.name.localeCompare(other.name));
  return users.map((user) => {
    const { id, name, email, role, siteIds } = user;
    return { id, name, email, role, siteIds, status: statusOf(user), credentials: credentialsOf(user) };
  });
}

/** Those who can sign in, or can still take up their invitation, by name. */
export async function listActiveUsers(store: Store): Promise<Pick<User, "id" | "name" | "email" | "role">[]> {
  return (await store.all(USERS))
    .filter((user) => ["active", "invited"].includes(statusOf(user)))
    .map(({ id, name, email, role }) => ({ id, name, email, role }))
    .sort((one, other) => one.name.localeCompare(other.name));
}

async function expectFreeEmail(store: Store, email: string, ownerId: string): Promise<void> {
  const other = await store.first(USERS, { filter: where`email = ${email} && id != ${ownerId}` });
  if (other) throw fieldError("email", "email_taken", `${other.name} already has this address.`, 409);
}

/** An administrator who has yet to take up an invitation does not count: their link may be lost. */
async function expectAnotherAdministrator(store: Store, user: User): Promise<void> {
  if (user.role !== "administrator" || user.disabled) return;
  const filter = where`role = "administrator" && disabled = false && unconfirmed = false && passwordHash != "" && id != ${user.id}`;
  if (await store.first(USERS, { filter })) return;
  const message = `${user.name} is the only administrator who can sign in. Make someone else one first.`;
  throw new GoodsinError("last_administrator", message, { status: 409 });
}

function describe({ name, email, role, siteIds }: UserDetails): string {
  const sites = role === "site" ? ` at ${siteIds.length} ${siteIds.length === 1 ? "site" : "sites"}` : "";
  return `${name} (${email}, ${ROLES[role].toLowerCase()}${sites})`;
}

/** `path` is the link to hand over. It cannot be shown again. */
export function inviteUser(
  store: Store,
  actor: Actor,
  details: UserDetails,
): Promise<{ id: string; path: string }> {
  const id = newId();
  return changePeople(store, async (tx) => {
    await expectFreeEmail(store, details.email, id);
    const { path, fields } = newLink("password", actor);
    tx.create(USERS, { ...details, ...fields, id });
    recordAccess(tx, actor, `Invited ${describe(details)}`);
    return { id, path };
  });
}

export function updateUser(
  store: Store,
  actor: Actor,
  id: string,
  typed: UserDetails,
  seen?: Seen,
): Promise<void> {
  return changePeople(store, async (tx) => {
    const user = await store.get(USERS, id, "person");
    const { name, email, role, siteIds } = user;
    const details = applyEdit(name, { name, email, role, siteIds }, seen, typed);
    await expectFreeEmail(store, details.email, id);
    if (details.role !== "administrator") {
      await expectAnotherAdministrator(store, user);
      await voidLinksMadeBy(store, tx, actor, user);
    }
    tx.update(USERS, id, details);
    const [before, after] = [describe(user), describe(details)];
    if (before !== after) recordAccess(tx, actor, `Changed ${before} to ${after}`);
    else if (user.siteIds.join() !== details.siteIds.join())
      recordAccess(tx, actor, `Changed the sites of ${after}`);
  });
}

/**
 * Disabling ends their sessions, their phones and every link, token and QR code that they hold or made, except the
 * tokens and codes in `keptIds`. Enabling them again revives none.
 */
export function setDisabled(
  store: Store,
  actor: Actor,
  id: string,
  disabled: boolean,
  keptIds: string[] = [],
): Promise<void> {
  return changePeople(store, async (tx) => {
    const user = await store.get(USERS, id, "person");
    if (user.disabled === disabled) return;
    if (disabled) {
      await expectAnotherAdministrator(store, user);
      await voidLinksMadeBy(store, tx, actor, user);
      await revokeMadeCredentials(store, tx, actor, user, keptIds);
      await revokePhonesOf(store, tx, actor, user);
    }
    tx.update(USERS, id, { disabled, linkHash: NO_LINK.linkHash, epoch: user.epoch + 1 });
    recordAccess(tx, actor, `${disabled ? "Disabled" : "Enabled"} ${describe(user)}`);
  });
}

/** For a lost invitation or a forgotten password. The old password holds until the link is used. */
export function newPasswordLink(store: Store, actor: Actor, id: string): Promise<string> {
  return changePeople(store, async (tx) => {
    const user = await store.get(USERS, id, "person");
    if (user.disabled)
      throw new GoodsinError("user_disabled", `${user.name} is disabled. Enable them first.`, {
        status: 409,
      });
    const { path, fields } = newLink("password", actor);
    tx.update(USERS, id, fields);
    recordAccess(tx, actor, `Made a password link for ${describe(user)}`);
    return path;
  });
}

/** For whoever runs goodsin's own machine: a link that admits this address as an administrator, new or not. */
export function admitAdministrator(
  store: Store,
  actor: Actor,
  { email, name }: Pick<User, "email" | "name">,
  kind: LinkKind,
): Promise<string> {
  return changePeople(store, async (tx) => {
    const user = await store.first(USERS, { filter: where`email = ${email}` });
    const { path, fields } = newLink(kind, actor);
    const admitted: Partial<User> = {
      ...fields,
      role: "administrator",
      siteIds: [],
      disabled: false,
      unconfirmed: false,
    };
    // A password from before a disabling or a restore must not come back with the account.
    const wasOut = user?.disabled || user?.unconfirmed;
    if (user) tx.update(USERS, user.id, { ...admitted, ...(wasOut && { passwordHash: "" }) });
    else tx.create(USERS, { ...admitted, id: newId(), email, name });
    recordAccess(tx, actor, `Admitted ${email} as an administrator`);
    return path;
  });
}
