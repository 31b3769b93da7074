import { z } from "zod";
import {
  defineCollection,
  newId,
  stored,
  where,
  type Actor,
  type RowOf,
  type Store,
  type Transaction,
} from "@/lib/store";

export type EventKind =
  | "needs_review"
  | "edited"
  | "posted"
  | "promotion_failed"
  | "rejected"
  | "attached_as_copy"
  | "reopened"
  | "removed"
  | "keyed"
  | "kind_changed"
  | "regrouped"
  | "reread"
  | "file_retried"
  | "superseded"
  | "batch_ready";

/** `actorName` is empty where goodsin itself acted. */
export const EVENTS = defineCollection("dn_review_events", {
  batch: z.string(),
  candidate: z.string(),
  kind: stored<EventKind>(),
  actorId: z.string(),
  actorName: z.string(),
  reason: z.string(),
  details: stored<Record<string, unknown> | null>(),
  created: z.string(),
});

export type ReviewEvent = RowOf<typeof EVENTS>;

export interface EventFacts {
  actor?: Actor | null;
  reason?: string;
  details?: Record<string, unknown>;
}

/** Commits with the change that it tells of. A subject with no `id` is the batch itself. */
export function recordEvent(
  tx: Transaction,
  subject: { batch: string; id?: string },
  kind: EventKind,
  { actor, reason, details }: EventFacts = {},
): void {
  tx.create(EVENTS, {
    id: newId(),
    batch: subject.batch,
    candidate: subject.id,
    kind,
    actorId: actor?.id,
    actorName: actor?.name,
    reason: reason?.slice(0, 2000),
    details,
  });
}

/** Oldest first. */
export async function historyOf(store: Store, candidateId: string): Promise<ReviewEvent[]> {
  const latest = await store.list(EVENTS, { filter: where`candidate = ${candidateId}`, sort: "-@rowid" });
  return latest.reverse();
}
