/** The record of who gave or took away whose way in. */
import { z } from "zod";
import { defineCollection, newId, type RowOf } from "../store/collection";
import type { Store } from "../store/store";
import type { Transaction } from "../store/transaction";
import type { Actor } from "../store/writing";

export const TRAIL_PAGE_ROWS = 25;

const ACCESS_EVENTS = defineCollection("dn_access_events", {
  actorId: z.string(),
  actorName: z.string(),
  summary: z.string(),
  created: z.string(),
});

export type AccessEvent = RowOf<typeof ACCESS_EVENTS>;

/** Call inside `changePeople`, so that the change and its record are one transaction. */
export function recordAccess(tx: Transaction, actor: Actor, summary: string): void {
  tx.create(ACCESS_EVENTS, { id: newId(), actorId: actor.id, actorName: actor.name, summary });
}

/** Latest first. */
export async function readTrail(store: Store, page = 1): Promise<{ events: AccessEvent[]; total: number }> {
  const [events, total] = await Promise.all([
    store.list(ACCESS_EVENTS, { sort: "-@rowid", limit: TRAIL_PAGE_ROWS, page }),
    store.count(ACCESS_EVENTS),
  ]);
  return { events, total };
}
