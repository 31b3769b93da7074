/**
 * Sends a message at most once. Its attempt is stored, under the ledger's lease, before the server hears of it, and
 * only the caller who saw that transaction commit goes on. So a crash or a lost reply can lose a message, which then
 * shows as unknown, and can never repeat one.
 */
import type { z } from "zod";
import { GoodsinError, messageOf } from "@/lib/errors";
import { loadMasterData, today } from "@/lib/ledger";
import { derivedId, writeLedger, type Actor, type Store } from "@/lib/store";
import { oneLine, shorten } from "@/lib/text";
import { latestAttempt, MAIL_ATTEMPTS, TEST_TOPIC, type MailAttempt, type MailTopic } from "./attempts";
import type { sendingSchema } from "./settings";
import { loadSmtpAccount, type MailContext } from "./setup";
import { checkServer, deliver, type Draft, type Outcome } from "./smtp";

export interface Sending {
  topic: MailTopic;
  draft: Draft;
  /** Runs once the attempt is stored. If it throws, nothing is sent. */
  beforeSending?(): Promise<void>;
}

type IsDue = (latest: MailAttempt | null) => boolean | Promise<boolean>;

/** Returns the new attempt's id, or null where none is due. */
function claim(
  store: Store,
  actor: Actor | null,
  { topic, draft }: Sending,
  isDue: IsDue,
): Promise<string | null> {
  return writeLedger(store, async (tx) => {
    const latest = await latestAttempt(store, topic);
    if (latest?.state === "sending" || !(await isDue(latest))) return null;
    const attempt = (latest?.attempt ?? 0) + 1;
    const id = derivedId("mail", topic.kind, topic.about, attempt);
    if (latest?.isOpen) tx.update(MAIL_ATTEMPTS, latest.id, { isOpen: false });
    tx.create(MAIL_ATTEMPTS, {
      ...{ ...topic, id, attempt, day: today(), created: new Date().toISOString(), sentBy: actor?.name },
      ...{ to: draft.to, subject: shorten(oneLine(draft.subject), 500) },
      state: "sending",
      isOpen: true,
    });
    return id;
  });
}

/** Null where it was not due. `isDue` is asked under the lease. */
export async function sendIfDue(
  context: MailContext,
  actor: Actor | null,
  sending: Sending,
  isDue: IsDue,
): Promise<Outcome | null> {
  const { store } = context;
  const account = await loadSmtpAccount(context);
  const [senderName = "goodsin"] = (await loadMasterData(store)).firmNames;
  const id = await claim(store, actor, sending, isDue);
  if (!id) return null;

  // Checking the server first tells one that is down, which is a failure, from one that is lost in mid-message.
  const outcome = await Promise.all([sending.beforeSending?.(), checkServer(account)]).then(
    () => deliver(account, senderName, sending.draft),
    (error: unknown): Outcome => ({ state: "failed", error: messageOf(error) }),
  );
  await writeLedger(store, async (tx) =>
    tx.update(MAIL_ATTEMPTS, id, { ...outcome, ...(outcome.state === "sent" && { isOpen: false }) }),
  );
  return outcome;
}

/** A person's click. `after` is the latest attempt that they saw, so a second click or an old tab sends nothing. */
export async function sendAsPerson(
  context: MailContext,
  actor: Actor,
  sending: Sending,
  after: number,
): Promise<Outcome> {
  const outcome = await sendIfDue(context, actor, sending, (latest) => (latest?.attempt ?? 0) === after);
  if (outcome) return outcome;
  const message =
    "This has been tried since you opened the page, so it was not sent again. Look at how it went.";
  throw new GoodsinError("already_sent", message, { status: 409 });
}

export function sendTestMessage(
  context: MailContext,
  actor: Actor,
  { to, after }: z.output<typeof sendingSchema>,
): Promise<Outcome> {
  const text = `${actor.name} sent this to check that goodsin can send mail. It can.`;
  const draft = { to, subject: "A test from goodsin", text };
  return sendAsPerson(context, actor, { topic: TEST_TOPIC, draft }, after);
}
