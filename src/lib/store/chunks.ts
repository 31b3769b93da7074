import type { Lease } from "./lease";
import { Transaction } from "./transaction";

/** Small enough that another writer never waits long behind a chunk. */
const CHUNK_WRITES = 250;
const CHUNK_BYTES = 2 << 20;

/** Adds writes that must commit together. */
export type WriteGroup = (tx: Transaction) => void;

/** Commits all but the final chunk, and returns that one. */
export async function commitLeadingChunks(lease: Lease, groups: Iterable<WriteGroup>): Promise<Transaction> {
  let chunk = new Transaction();
  let bytes = 0;
  for (const addWrites of groups) {
    if (chunk.writes.length >= CHUNK_WRITES || bytes > CHUNK_BYTES) {
      await lease.commit(chunk);
      chunk = new Transaction();
      bytes = 0;
    }
    const start = chunk.writes.length;
    addWrites(chunk);
    for (const { fields = {} } of chunk.writes.slice(start)) bytes += JSON.stringify(fields).length;
  }
  return chunk;
}

/**
 * Commits more writes than one transaction should hold, in order, and never splits a group. The writes of
 * `last` go in the final transaction, so they can mark the work as done. A failure leaves earlier chunks stored.
 */
export async function commitInChunks(
  lease: Lease,
  groups: Iterable<WriteGroup>,
  last = new Transaction(),
): Promise<void> {
  const chunk = await commitLeadingChunks(lease, groups);
  chunk.writes.push(...last.writes);
  if (chunk.writes.length) await lease.commit(chunk);
}
