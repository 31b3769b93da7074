/**
 * Site staff join by a QR code, with no account. A code hangs where drivers see it too, so a phone may only
 * send notes, see what became of its own, and see its site's wanted tickets and hire.
 */
import { z } from "zod";
import { GoodsinError } from "../errors";
import { defineCollection, newId, where, type Actor, type RowOf, type Store } from "@/lib/store";
import {
  CREDENTIAL_FIELDS,
  credentialName,
  findCredential,
  madeBy,
  MAKER_FIELDS,
  NOT_REVOKED,
  recordUse,
  revoke,
} from "./credentials";
import { codeSecretIn, newCodeSecret } from "./code-secrets";
import { changePeople, SESSIONS } from "./records";
import { hashToken, newToken } from "./secrets";
import { recordAccess } from "./access-log";

const MAX_PHONES_PER_CODE = 200;

export const CODES = defineCollection("dn_phone_codes", {
  ...CREDENTIAL_FIELDS,
  site: z.string(),
  ...MAKER_FIELDS,
});
export const PHONES = defineCollection("dn_phones", {
  ...CREDENTIAL_FIELDS,
  code: z.string(),
  lastUsed: z.string(),
  /** Everyone who has been signed in on it. Disabling any of them removes the phone. */
  userIds: z.array(z.string()).nullable(),
});

export const codeSchema = z.object({ name: credentialName, site: z.string().max(15).default("") });
export const phoneSchema = z.object({ code: z.string().max(500), name: credentialName });

export interface PhoneCode extends Omit<RowOf<typeof CODES>, "tokenHash"> {
  phones: Pick<RowOf<typeof PHONES>, "id" | "name" | "created" | "lastUsed">[];
}

export interface Phone extends Actor {
  /** The site of the code that it joined by, if that names one. */
  siteId: string | null;
  /** Absent for someone with an account. */
  codeId?: string;
}

/** `path` is what the QR code holds. It is returned this once. */
export async function createCode(
  store: Store,
  actor: Actor,
  details: z.output<typeof codeSchema>,
): Promise<{ id: string; path: string }> {
  const [id, token] = [newId(), newCodeSecret()];
  await changePeople(store, async (tx) => {
    tx.create(CODES, { ...details, id, tokenHash: hashToken(token), ...madeBy(actor) });
    recordAccess(tx, actor, `Made the QR code "${details.name}"`);
  });
  return { id, path: `/phone/join/${token}` };
}

export async function listCodes(store: Store): Promise<PhoneCode[]> {
  const [codes, phones] = await Promise.all([
    store.list(CODES, { filter: NOT_REVOKED, sort: "name,created" }),
    store.all(PHONES, where`revoked = false && code.revoked = false`),
  ]);
  phones.sort((one, other) => one.name.localeCompare(other.name));
  return codes.map(({ tokenHash, ...code }) => ({
    ...code,
    phones: phones.flatMap(({ id, name, created, lastUsed, code: by }) =>
      by === code.id ? { id, name, created, lastUsed } : [],
    ),
  }));
}

/** Revoking a QR code signs out every phone that joined with it. */
export const revokeCode = (store: Store, actor: Actor, id: string): Promise<void> =>
  revoke(store, actor, CODES, id, "QR code");

export const revokePhone = (store: Store, actor: Actor, id: string): Promise<void> =>
  revoke(store, actor, PHONES, id, "phone");

/** Whether the phone is neither removed nor joined by a code that has been revoked. */
export async function isPhoneIn(store: Store, id: string): Promise<boolean> {
  const filter = where`id = ${id} && revoked = false && code.revoked = false`;
  return (await store.first(PHONES, { filter })) !== null;
}

export async function nameOfCode(store: Store, token: string): Promise<string | null> {
  return (await findCredential(store, CODES, codeSecretIn(token)))?.name ?? null;
}

/** Returns the phone's secret. A phone that has joined before, and sends `heldToken`, keeps its secret. */
export async function joinPhone(
  store: Store,
  { code: codeToken, name }: z.output<typeof phoneSchema>,
  heldToken?: string,
): Promise<string> {
  const code = await findCredential(store, CODES, codeSecretIn(codeToken));
  if (!code)
    throw new GoodsinError(
      "code_revoked",
      "This code does not work. Check it, or ask the office for a new one.",
      {
        status: 401,
      },
    );
  const held = heldToken ? await findCredential(store, PHONES, heldToken) : null;
  if (held && heldToken) {
    // A new code lets the phone in again, but must not revive the sign-ins that ended with the old one.
    if (!(await isPhoneIn(store, held.id)))
      for (const { id } of await store.all(SESSIONS, where`phone = ${held.id}`))
        await store.unfenced.delete(SESSIONS, id);
    await store.unfenced.update(PHONES, held.id, { name, code: code.id });
    return heldToken;
  }
  if ((await store.count(PHONES, where`code = ${code.id}`)) >= MAX_PHONES_PER_CODE)
    throw new GoodsinError(
      "code_full",
      `${MAX_PHONES_PER_CODE} phones have joined by this QR code. Ask the office for a new one.`,
      { status: 409 },
    );
  const token = newToken();
  await store.unfenced.create(PHONES, { id: newId(), name, code: code.id, tokenHash: hashToken(token) });
  return token;
}

export async function phoneOf(store: Store, token: string): Promise<Phone | null> {
  const phone = await findCredential(store, PHONES, token);
  const code = phone && (await store.find(CODES, phone.code));
  if (!code || code.revoked) return null;
  await recordUse(store, PHONES, phone);
  return { id: phone.id, name: phone.name, siteId: code.site || null, codeId: code.id };
}
