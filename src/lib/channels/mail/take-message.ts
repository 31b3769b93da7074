import type { ImapFlow } from "imapflow";
import { createBatch, receiveFile, refusedFile } from "@/lib/dn-pipeline/intake/intake";
import { derivedId } from "@/lib/store/collection";
import type { Store } from "@/lib/store/store";
import { readHeading, type Heading } from "./heading";
import type { MailboxSettings } from "./settings";

const PIECE_BYTES = 2 << 20;

/** Null where the message is no longer in the folder. */
async function fetchPiece(
  client: ImapFlow,
  uid: number,
  start: number,
): Promise<{ bytes: Buffer; sizeBytes: number } | null> {
  const query = { size: true, source: { start, maxLength: PIECE_BYTES } };
  const reply = await client.fetchOne(String(uid), query, { uid: true });
  return reply ? { bytes: reply.source ?? Buffer.alloc(0), sizeBytes: reply.size ?? 0 } : null;
}

/** Exchange only estimates a message's size, so its end is told by a short piece. */
async function* piecesFrom(client: ImapFlow, uid: number, first: Buffer): AsyncGenerator<Buffer> {
  yield first;
  for (let last = first, start = first.length; last.length === PIECE_BYTES; start += last.length) {
    const piece = await fetchPiece(client, uid, start);
    if (!piece) throw new Error("The message went while it was being fetched.");
    yield (last = piece.bytes);
  }
}

/**
 * Stores a message whole, as one batch. Its key is its content: UIDs do not outlive a change of UIDVALIDITY,
 * and a Message-ID is whatever the sender chose. Null where the message has gone.
 */
export async function takeMessage(
  store: Store,
  client: ImapFlow,
  settings: MailboxSettings,
  uid: number,
): Promise<Heading | null> {
  const first = await fetchPiece(client, uid, 0);
  if (!first) return null;
  if (first.bytes.length === 0 && first.sizeBytes > 0)
    throw new Error("The server gave none of the message.");

  const heading = await readHeading(first.bytes, settings.stampedBy);
  const bytes = (): AsyncIterable<Buffer> => piecesFrom(client, uid, first.bytes);
  const file = await receiveFile(store, `${heading.subject}.eml`, bytes, first.sizeBytes);
  await createBatch(store, [file], {
    channel: "mailbox",
    key: file.original || derivedId(first.bytes.toString("latin1")),
    sender: { id: "", name: heading.sender.address },
    origin: { detail: `to ${settings.user}`, mail: heading.sender },
  });
  return heading;
}

/** The outcome of a message that the server will not give. `place` tells it from every other. */
export async function reportUnfetched(
  store: Store,
  { user, folder }: MailboxSettings,
  uid: number,
  place: string,
): Promise<void> {
  const cause = `the mail server would not give it. It is still in ${folder}, and goodsin keeps trying.`;
  await createBatch(store, [refusedFile(`Message ${uid}`, "cannot_fetch", cause)], {
    channel: "mailbox",
    key: `${place} ${uid}`,
    origin: { detail: `to ${user}` },
  });
}
