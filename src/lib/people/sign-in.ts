import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import type { z } from "zod";
import { GoodsinError } from "../errors";
import { where, type Store } from "@/lib/store";
import { fieldError } from "./field-error";
import type { credentialsSchema, passwordChangeSchema } from "./inputs";
import { NO_LINK } from "./links";
import { changePeople, USERS, type User } from "./records";
import { hashPassword, isRightPassword } from "./secrets";
import { startSession, type Session } from "./sessions";
import { recordAccess } from "./access-log";

const WINDOW_SECONDS = 15 * 60;

const limiter = (points: number): RateLimiterMemory =>
  new RateLimiterMemory({ points, duration: WINDOW_SECONDS });

/** The tight limit is for one account from one address, so that one stranger cannot lock its owner out. */
const WRONG_TRIES = { pair: limiter(10), address: limiter(100), account: limiter(100) };

/** A try is counted before it is judged, since a burst would otherwise pass whole. A right one is given back. */
async function tryPassword(
  { email, password }: z.output<typeof credentialsSchema>,
  address: string,
  user: User | null,
): Promise<boolean> {
  const counters = [
    [WRONG_TRIES.pair, `${address} ${email}`],
    [WRONG_TRIES.address, address],
    [WRONG_TRIES.account, email],
  ] as const;
  try {
    for (const [tries, key] of counters) await tries.consume(key);
  } catch (refusal) {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    const minutes = Math.ceil(refusal.msBeforeNext / 60_000);
    const message = `Too many wrong passwords. Try again in ${minutes} min, or ask an administrator for a link.`;
    throw new GoodsinError("too_many_tries", message, { status: 429, retryable: true });
  }
  if (!(await isRightPassword(password, user?.passwordHash)) || user?.disabled) return false;
  for (const [tries, key] of counters) await tries.reward(key);
  return true;
}

export async function signIn(
  store: Store,
  credentials: z.output<typeof credentialsSchema>,
  address: string,
): Promise<Session> {
  const user = await store.first(USERS, { filter: where`email = ${credentials.email}` });
  if (!(await tryPassword(credentials, address, user)) || !user)
    throw new GoodsinError("wrong_password", "That e-mail address and password do not match.", {
      status: 401,
    });
  if (!user.unconfirmed) return startSession(store, user);
  const message =
    "goodsin was restored from a backup, and an administrator has yet to confirm who has access.";
  throw new GoodsinError("access_unconfirmed", message, { status: 403 });
}

/** Also ends the user's other sessions. */
export async function changePassword(
  store: Store,
  userId: string,
  { current, password }: z.output<typeof passwordChangeSchema>,
  address: string,
): Promise<Session> {
  const wrong = fieldError("current", "wrong_password", "That is not your current password.");
  const user = await store.get(USERS, userId, "person");
  if (!(await tryPassword({ email: user.email, password: current }, address, user))) throw wrong;

  const passwordHash = await hashPassword(password);
  const epoch = user.epoch + 1;
  await changePeople(store, async (tx) => {
    if ((await store.get(USERS, userId, "person")).epoch !== user.epoch) throw wrong;
    tx.update(USERS, userId, { passwordHash, epoch, ...NO_LINK });
    recordAccess(tx, user, "Changed their password");
  });
  return startSession(store, { id: userId, epoch });
}
