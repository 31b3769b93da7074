/**
 * The phone's outbox in IndexedDB: the draft, and the notes that wait for a signal. The page and the service
 * worker share it. A note is deleted only once the server has acknowledged it. Property names here are stored
 * data.
 */
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { SENDER_HEADER, type NearestSite } from "@/lib/channels/pure";
import { NOTES_PATH } from "./offline-copy";
import { addToSavedList } from "./sent-list";

export const SYNC_TAG = "outbox";

/** The upload's timeout grows with its size, allowing for a very weak signal. */
const TIME_LIMIT = { baseMs: 30_000, bytesPerMs: 10 };

export interface Photo {
  id: string;
  kind: "page" | "goods";
  name: string;
  type: string;
  /**
   * Messages about the photo's quality. Null until it is checked, and emptied if the sender uses it anyway.
   */
  faults: string[] | null;
  /** Only a photo from the camera is sure to have been taken where the phone is. */
  from?: "camera" | "gallery";
  /** The sender ticked this page as the note that is short or damaged. */
  isDamaged?: boolean;
}

/** Whoever took a note. Only they send it. */
export interface Owner {
  key: string;
  name: string;
}

export interface OutboxNote {
  /** The idempotency key. */
  key: string;
  /** Absent from a note that the first release queued, which anyone may send. */
  owner?: Owner;
  stage: "draft" | "waiting" | "refused";
  takenAt: string;
  photos: Photo[];
  /** Undefined until the sender chooses a site or sends the note. Empty for no site. */
  siteId?: string;
  proposal?: NearestSite & { from: "photo" | "phone" };
  isDamaged: boolean;
  remark: string;
  refusal?: string;
}

export const belongsTo = ({ owner }: OutboxNote, senderKey: string): boolean =>
  !owner || owner.key === senderKey;

interface Schema extends DBSchema {
  notes: { key: string; value: OutboxNote };
  // Stored as bytes, not as `File`s: a camera's file may be gone by tomorrow, and Safari has lost stored
  // blobs.
  photos: { key: string; value: ArrayBuffer };
}

/** Opens the database for each use, since a phone closes the connections of a page in the background. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>("goodsin-phone", 1, {
    upgrade(made) {
      made.createObjectStore("notes", { keyPath: "key" });
      made.createObjectStore("photos");
    },
  });
  return work(database).finally(() => database.close());
}

/** `crypto.randomUUID` is not available over plain HTTP. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

export async function listNotes(): Promise<OutboxNote[]> {
  const notes = await withDatabase((database) => database.getAll("notes"));
  return notes.sort((one, other) => one.takenAt.localeCompare(other.takenAt));
}

export async function loadPhoto({ id, name, type }: Pick<Photo, "id" | "name" | "type">): Promise<File> {
  const bytes = await withDatabase((database) => database.get("photos", id));
  return new File([bytes ?? ""], name, { type });
}

/**
 * Updates the first note that `pick` accepts, in one transaction with its photos' bytes. `change` gets
 * undefined where there is no such note, and returns null to delete the note.
 */
export function changeNote(
  pick: (note: OutboxNote) => boolean,
  change: (note: OutboxNote | undefined) => OutboxNote | null,
  added = new Map<string, ArrayBuffer>(),
): Promise<void> {
  return withDatabase(async (database) => {
    const tx = database.transaction(["notes", "photos"], "readwrite", { durability: "strict" });
    const [notes, photos] = [tx.objectStore("notes"), tx.objectStore("photos")];
    const before = (await notes.getAll()).find(pick);
    const after = change(before);
    const isKept = (id: string): boolean => after?.photos.some((photo) => photo.id === id) ?? false;
    await Promise.all([
      after ? notes.put(after) : before && notes.delete(before.key),
      ...[...added].map(([id, bytes]) => isKept(id) && photos.put(bytes, id)),
      ...(before?.photos ?? []).map(({ id }) => isKept(id) || photos.delete(id)),
      tx.done,
    ]);
  });
}

export function amendNote(key: string, changes: Partial<OutboxNote> | null): Promise<void> {
  return changeNote(
    (note) => note.key === key,
    (note) => (note && changes ? { ...note, ...changes } : null),
  );
}

/** Why notes could not be sent, or null. */
export type SendBlocker = "no_signal" | "signed_out" | null;

async function send(
  { key, photos, siteId, isDamaged, remark }: OutboxNote,
  senderKey: string,
): Promise<SendBlocker> {
  if (!navigator.onLine) return "no_signal";
  const form = new FormData();
  form.set("key", key);
  if (siteId) form.set("site", siteId);
  if (isDamaged) form.set("damage", remark);
  const damaged = photos
    .filter(({ kind }) => kind === "page")
    .flatMap((page, at) => (page.isDamaged ? at : []));
  if (isDamaged && damaged.length > 0) form.set("damaged", damaged.join());
  let sizeBytes = 0;
  for (const photo of photos) {
    const file = await loadPhoto(photo);
    sizeBytes += file.size;
    form.append(photo.kind, file);
  }
  const signal = AbortSignal.timeout(Math.ceil(TIME_LIMIT.baseMs + sizeBytes / TIME_LIMIT.bytesPerMs));
  const headers = { [SENDER_HEADER]: senderKey };
  const response = await fetch(NOTES_PATH, { method: "POST", headers, body: form, signal }).catch(() => null);
  if (!response) return "no_signal";
  // A captive portal also answers 200, so only goodsin's own JSON counts as a reply.
  const reply: { id?: string; error?: { code: string; message: string } } | null = await response
    .json()
    .catch(() => null);
  if (response.status === 202 && reply?.id) {
    await addToSavedList(senderKey, reply.id, photos.length);
    return amendNote(key, null).then(() => null);
  }
  if (["signed_out", "other_sender"].includes(reply?.error?.code ?? "")) return "signed_out";

  const isRefusal = [400, 413, 422].includes(response.status) && reply?.error?.code !== "bad_upload";
  if (!isRefusal) return "no_signal";
  await amendNote(key, {
    stage: "refused",
    refusal: reply?.error?.message ?? "goodsin could not accept it. Try again, or ask the office.",
  });
  return null;
}

async function sendEach(senderKey: string): Promise<SendBlocker> {
  let blocker: SendBlocker = null;
  // Go on after a failure, so that a large note on a weak signal does not hold back smaller ones.
  for (const note of await listNotes())
    if (note.stage === "waiting" && belongsTo(note, senderKey) && blocker !== "signed_out")
      blocker = (await send(note, senderKey)) ?? blocker;
  return blocker;
}

/**
 * Sends this sender's waiting notes. The lock only avoids uploading twice; the idempotency key is what prevents
 * duplicates.
 */
export async function sendWaiting(senderKey: string): Promise<SendBlocker> {
  const sendAll = (): Promise<SendBlocker> => sendEach(senderKey);
  return navigator.locks ? await navigator.locks.request(SYNC_TAG, sendAll) : sendAll();
}
