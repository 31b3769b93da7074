/** Sends each person's daily digest. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { nullIfAbsent } from "@/lib/disk";
import { GoodsinError, isGoodsinError, messageOf } from "@/lib/errors";
import { today } from "@/lib/ledger/pure";
import { listUsers, type UserSummary } from "@/lib/people";
import type { Actor, Store } from "@/lib/store";
import { log } from "@/lib/log";
import { sleepUnlessAborted } from "../channel";
import { writePrivateFile } from "../private-files";
import { MAIL_ATTEMPTS } from "./attempts";
import { sendAsPerson, sendIfDue, type Sending } from "./send";
import { loadSmtpAccount, loadSmtpServer, recordDigestRound, type MailContext } from "./setup";
import { checkServer, type Draft, type Outcome } from "./smtp";

/** Servers lock an account after too many failed sign-ins. */
const WAIT_MS = { usually: 60_000, afterTrouble: 15 * 60_000 };

interface Digest {
  userId: string;
  draft: Draft;
}

export interface DigestContext extends MailContext {
  /** A digest for each of these people who has something to be told. */
  draftDigests(store: Store, users: UserSummary[], appUrl: string): Promise<Digest[]>;
}

/** Those who can sign in. The address of someone who has yet to take up an invitation may be mistyped. */
const listRecipients = async (store: Store): Promise<UserSummary[]> =>
  (await listUsers(store)).filter(({ status }) => status === "active");

/** Holds the day of a person's last digest. It is outside the store, so that a restore does not take it back. */
const lastDayPath = ({ settings }: MailContext, userId: string): string =>
  join(settings.dataFolder, "digests", userId);

function lastDayOf(context: MailContext, userId: string): Promise<string | null> {
  return readFile(lastDayPath(context, userId), "utf8").catch(nullIfAbsent);
}

const sendingOf = (context: MailContext, { userId, draft }: Digest): Sending => ({
  topic: { kind: "digest", about: userId },
  draft,
  beforeSending: () => writePrivateFile(lastDayPath(context, userId), today()),
});

/** Sends today's digest to each person who has had none, and who has something to be told. */
export async function sendDigests(
  context: DigestContext,
  actor: Actor | null,
  signal?: AbortSignal,
): Promise<Outcome[]> {
  const { store } = context;
  const account = await loadSmtpAccount(context);
  const due: Digest[] = [];
  for (const digest of await context.draftDigests(store, await listRecipients(store), account.appUrl))
    if ((await lastDayOf(context, digest.userId)) !== today()) due.push(digest);
  // Before any is claimed, so that they wait for a server that is down.
  if (due.length > 0) await checkServer(account);

  const outcomes: Outcome[] = [];
  for (const digest of due) {
    signal?.throwIfAborted();
    const outcome = await sendIfDue(context, actor, sendingOf(context, digest), async (latest) => {
      const recipients = await listRecipients(store);
      return latest?.day !== today() && recipients.some(({ id }) => id === digest.userId);
    });
    if (outcome) outcomes.push(outcome);
  }
  return outcomes;
}

/** Sends the digest as things now stand, in place of this attempt. */
export async function sendDigestAgain(
  context: DigestContext,
  actor: Actor,
  attemptId: string,
): Promise<Outcome> {
  const { store } = context;
  const { about, attempt } = await store.get(MAIL_ATTEMPTS, attemptId, "message");
  const users = (await listRecipients(store)).filter(({ id }) => id === about);
  const [digest] = await context.draftDigests(store, users, (await loadSmtpAccount(context)).appUrl);
  if (digest) return sendAsPerson(context, actor, sendingOf(context, digest), attempt);
  const why = users.length > 0 ? "There is nothing to tell them now" : "They can no longer sign in";
  throw new GoodsinError("no_digest", `${why}, so nothing was sent.`, { status: 409 });
}

/** One round a day, once its hour has come. Throws where the round must be tried again. */
export async function sendDueDigests(context: DigestContext, signal?: AbortSignal): Promise<void> {
  const { store } = context;
  const [server, day] = [await loadSmtpServer(store), today()];
  const hour = server?.settings.digestHour ?? Infinity;
  if (!server || server.digestDay === day || new Date().getHours() < hour) return;
  await sendDigests(context, null, signal).catch(async (error: unknown) => {
    const trouble = isGoodsinError(error)
      ? error.message
      : "Something went wrong. Ask an administrator to look in goodsin's log.";
    if (!signal?.aborted) await recordDigestRound(store, server, { trouble });
    throw error;
  });
  await recordDigestRound(store, server, { digestDay: day, trouble: "" });
}

/** Runs until the signal aborts. It never throws. */
export async function sendDigestsDaily(context: DigestContext, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const waitMs = await sendDueDigests(context, signal).then(
      () => WAIT_MS.usually,
      (error: unknown) => {
        if (!signal.aborted) log.warn({ channel: "mail_out" }, messageOf(error));
        return isGoodsinError(error, "smtp_unusable") ? WAIT_MS.afterTrouble : WAIT_MS.usually;
      },
    );
    await sleepUnlessAborted(waitMs, signal);
  }
}
