/** What the phone keeps so that its page opens with no signal. All of it belongs to one sender. */
import { SENDER_HEADER } from "@/lib/channels/pure";

export const CACHE = "goodsin-phone";
export const NOTES_PATH = "/api/phone/notes";
export const SITE_PATH = "/api/phone/site";

const TIME_LIMIT_MS = 30_000;

/** Call whenever this browser's user changes. Notes that wait are in the outbox, and stay. */
export async function forgetOfflineCopy(): Promise<void> {
  // There are no caches over plain HTTP, and a private window may refuse them.
  await globalThis.caches?.delete(CACHE).catch(() => undefined);
}

/** Null where the phone keeps no offline copy. */
export const openCache = async (): Promise<Cache | null> =>
  (await globalThis.caches?.open(CACHE).catch(() => null)) ?? null;

export const saveAnswer = (cache: Cache | null, path: string, answer: object): Promise<void> | undefined =>
  cache?.put(path, new Response(JSON.stringify(answer))).catch(() => undefined);

export async function loadSavedAnswer<Answer>(path: string): Promise<Answer | null> {
  return (await (await (await openCache())?.match(path))?.json()) ?? null;
}

/**
 * Fetches one of the sender's lists, and saves it under `field`. Returns null where nobody may send from this
 * phone, and throws where goodsin does not answer.
 */
export async function fetchAndSave<Answer extends { senderKey: string }>(
  path: string,
  field: keyof Answer,
): Promise<Answer | null> {
  // Opened first, so that an answer which comes after a sign-out goes into the cache that was deleted.
  const cache = await openCache();
  const response = await fetch(path, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
  const reply = await response.json();
  if (reply.error?.code === "signed_out") return forgetOfflineCopy().then(() => null);
  const senderKey = response.headers.get(SENDER_HEADER);
  if (!senderKey) throw new Error("goodsin gave no list.");
  const answer = { senderKey, [field]: reply } as Answer;
  await saveAnswer(cache, path, answer);
  return answer;
}
