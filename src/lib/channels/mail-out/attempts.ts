/** The record of each attempt to send a message. */
import { z } from "zod";
import { defineCollection, where, writeLedger, type RowOf, type Store } from "@/lib/store";
import { SEND_LIMIT_MS } from "./smtp";

const SHOWN = 50;
/** An attempt with no outcome by now has lost its sender. */
const ABANDONED_AFTER_MS = 2.5 * SEND_LIMIT_MS;

export const MAIL_ATTEMPTS = defineCollection("dn_mail_attempts", {
  kind: z.enum(["test", "digest", "invoice_query", "copy_request"]),
  /** The id of the person, the invoice or the statement. */
  about: z.string(),
  /** From 1, among those of its kind about the same thing. */
  attempt: z.number(),
  day: z.string(),
  to: z.string(),
  subject: z.string(),
  /** Empty where goodsin sent it by itself. */
  sentBy: z.string(),
  state: z.enum(["sending", "sent", "failed", "unknown"]),
  error: z.string(),
  /** It is not known to have gone, and has been neither tried again nor dismissed. */
  isOpen: z.boolean(),
  created: z.string(),
});

export type MailAttempt = RowOf<typeof MAIL_ATTEMPTS>;
export type MailTopic = Pick<MailAttempt, "kind" | "about">;

export const TEST_TOPIC: MailTopic = { kind: "test", about: "" };

function asItStands(attempt: MailAttempt): MailAttempt {
  const ageMs = Math.abs(Date.now() - Date.parse(attempt.created));
  return attempt.state === "sending" && ageMs > ABANDONED_AFTER_MS
    ? { ...attempt, state: "unknown", error: "goodsin was interrupted while it was sending this." }
    : attempt;
}

/** Newest first. */
export async function listAttempts(
  store: Store,
  { kind, about }: MailTopic,
  limit = SHOWN,
): Promise<MailAttempt[]> {
  const filter = where`kind = ${kind} && about = ${about}`;
  return (await store.list(MAIL_ATTEMPTS, { filter, sort: "-attempt", limit })).map(asItStands);
}

export async function latestAttempt(store: Store, topic: MailTopic): Promise<MailAttempt | null> {
  return (await listAttempts(store, topic, 1))[0] ?? null;
}

export async function listRecentMail(store: Store): Promise<MailAttempt[]> {
  return (await store.list(MAIL_ATTEMPTS, { sort: "-created", limit: SHOWN })).map(asItStands);
}

/** What failed or may have, and waits for a person. */
export async function listFailedMail(store: Store): Promise<MailAttempt[]> {
  const open = await store.list(MAIL_ATTEMPTS, { filter: where`isOpen = true`, sort: "-created" });
  return open.map(asItStands).filter(({ state }) => state !== "sending");
}

export function dismissFailedMail(store: Store, id: string): Promise<void> {
  return writeLedger(store, async (tx) => {
    const { state, isOpen } = asItStands(await store.get(MAIL_ATTEMPTS, id, "message"));
    if (isOpen && state !== "sending") tx.update(MAIL_ATTEMPTS, id, { isOpen: false });
  });
}
