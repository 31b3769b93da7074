import { currentParty, loadMasterData } from "@/lib/ledger";
import {
  endSession,
  hasAccess,
  joinPhone,
  linkPhoneToSession,
  notForRole,
  personOfSession,
  phoneOf,
  type Person,
  type Phone,
  type Session,
} from "@/lib/people";
import { withMergedSites } from "@/lib/queries";
import { derivedId } from "@/lib/store";
import { addDays } from "date-fns/addDays";
import { cookies, headers } from "next/headers";
import { served } from "@/lib/served";

const SESSION_COOKIE = "goodsin";
const PHONE_COOKIE = "goodsin-phone";
/** The longest that browsers allow. */
const PHONE_COOKIE_DAYS = 400;

/** Over HTTPS, the `__Host-` prefix keeps a sibling subdomain from setting a session cookie of its own. */
async function cookieNameAndSecurity(name: string): Promise<{ name: string; secure: boolean }> {
  const secure = (await headers()).get("x-forwarded-proto")?.startsWith("https") ?? false;
  return { name: secure ? `__Host-${name}` : name, secure };
}

async function readCookie(name: string): Promise<string | undefined> {
  return (await cookies()).get((await cookieNameAndSecurity(name)).name)?.value;
}

async function setCookie(name: string, { token, expires }: Session): Promise<void> {
  const options = { httpOnly: true, sameSite: "strict", path: "/" } as const;
  (await cookies()).set({ ...(await cookieNameAndSecurity(name)), ...options, value: token, expires });
}

const NO_COOKIE: Session = { token: "", expires: new Date(0) };

const sessionToken = (): Promise<string | undefined> => readCookie(SESSION_COOKIE);
export const phoneToken = (): Promise<string | undefined> => readCookie(PHONE_COOKIE);

export async function setSessionCookie(session: Session): Promise<void> {
  const { store } = served();
  const phone = await phoneToken();
  if (phone && (await phoneOf(store, phone))) await linkPhoneToSession(store, phone, session.token);
  // A phone that is out would end the new session, for which a password has just been given.
  else if (phone) await setCookie(PHONE_COOKIE, NO_COOKIE);
  await setCookie(SESSION_COOKIE, session);
}

export async function signOut(): Promise<void> {
  const token = await sessionToken();
  if (!token) return;
  await linkCookies();
  await endSession(served().store, token);
  await setCookie(SESSION_COOKIE, NO_COOKIE);
}

async function linkCookies(): Promise<void> {
  const [phone, session] = [await phoneToken(), await sessionToken()];
  if (phone && session) await linkPhoneToSession(served().store, phone, session);
}

/** The signed-in person, or null. Phones and API tokens do not count here: channel-routes.ts admits them. */
export async function authenticate(): Promise<Person | null> {
  await linkCookies();
  const token = await sessionToken();
  const person = token ? await personOfSession(served().store, token) : null;
  return person && withMergedSites(served().store, person);
}

/** Joins this browser by a QR code. Under another name than the signed-in person's, it signs that person out. */
export async function joinAsPhone(details: Parameters<typeof joinPhone>[1]): Promise<void> {
  const person = await authenticate();
  const token = await joinPhone(served().store, details, await phoneToken());
  // A session that has ended goes first, or a disabled person's would put the next person's phone out.
  if (!person) await signOut();
  await setCookie(PHONE_COOKIE, { token, expires: addDays(new Date(), PHONE_COOKIE_DAYS) });
  await (person?.name === details.name ? linkCookies() : signOut());
}

export interface Sender extends Phone {
  hasAccount: boolean;
  /** The sites whose wanted tickets and hire it is shown. */
  siteIds: string[];
  /**
   * Tells apart the people who share a phone. With no account it stands for the name that was given, so it outlasts
   * joining again.
   */
  key: string;
}

/** The user of the phone page: a signed-in member of staff, or else a phone that joined by a QR code. */
export async function authenticateSender(): Promise<Sender | null> {
  const person = await authenticate();
  if (person && !hasAccess(person, "staff")) throw notForRole();
  const currentSiteId = async (id: string | null): Promise<string | null> =>
    currentParty((await loadMasterData(served().store)).sites, id)?.id ?? id;
  if (person) {
    const { id, name, siteIds } = person;
    const [siteId = null, another] = new Set(await Promise.all(siteIds.map(currentSiteId)));
    return { id, name, siteId: another ? null : siteId, siteIds, hasAccount: true, key: id };
  }
  const token = await phoneToken();
  const phone = token ? await phoneOf(served().store, token) : null;
  if (!phone) return null;
  const key = derivedId("sender", phone.name);
  const siteId = await currentSiteId(phone.siteId);
  return { ...phone, siteId, siteIds: siteId ? [siteId] : [], hasAccount: false, key };
}
