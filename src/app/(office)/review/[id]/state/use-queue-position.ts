import { useEffect, useEffectEvent, useState } from "react";
import { api, SIGNED_IN } from "@/app/http/api";
import type { QueuePosition } from "@/lib/queries";
import { noteApi } from "../../paths";
import type { DeskSession } from "./desk-session";
import { decisionTracker } from "./decision-tracker";

const HEARTBEAT_MS = 4000;
const WHILE_PENDING_MS = 400;

export interface NoteNavigation {
  /** The queue's filter, as a query string. */
  query: string;
  /** Loads a note into the prefetch cache. */
  prefetch(id: string): void;
  /** Opens a note, or the queue for null. `isFinished` means that the note being left was decided. */
  go(id: string | null, from?: { isFinished?: boolean }): void;
}

export const fetchQueuePosition = (id: string, query: string): Promise<QueuePosition> =>
  api<QueuePosition>(`${noteApi(id, "presence")}?${query}`, { method: "POST" });

/**
 * A heartbeat that marks the note as open by this clerk, returns its position in the queue, and prefetches
 * the next note.
 */
export function useQueuePosition(id: string, navigation?: NoteNavigation): QueuePosition | undefined {
  const [queuePosition, setQueuePosition] = useState<QueuePosition>();
  const heartbeat = useEffectEvent(() => {
    // Ignore errors here: the note's own refresh reports a lost connection.
    if (!document.hidden)
      fetchQueuePosition(id, navigation?.query ?? "").then(setQueuePosition, () => undefined);
  });
  useEffect(() => {
    let isLeft = false;
    // Wait for the last decision's reply, or that note would still be counted and could be offered as the
    // next.
    const heartbeatAfterDecision = (): void =>
      void decisionTracker.answered.then(() => isLeft || heartbeat());
    heartbeatAfterDecision();
    const timer = setInterval(heartbeatAfterDecision, HEARTBEAT_MS);
    const leave = (): void => {
      const stillAtDesk = location.pathname.startsWith("/review/") && !location.pathname.endsWith(id);
      if (!stillAtDesk)
        api(noteApi(id, "presence"), { method: "DELETE", keepalive: true }).catch(() => undefined);
    };
    addEventListener("pagehide", leave);
    return () => {
      isLeft = true;
      clearInterval(timer);
      removeEventListener("pagehide", leave);
      leave();
    };
  }, [id]);

  const nextId = queuePosition?.nextId;
  const prefetch = useEffectEvent((next: string) => navigation?.prefetch(next));
  useEffect(() => void (nextId && prefetch(nextId)), [nextId]);
  return queuePosition;
}

/**
 * Polls for other people's changes to the note, and retries saving after reconnecting or signing in again.
 */
export function useNoteSync(session: DeskSession, isPending: boolean): void {
  useEffect(() => {
    let isSyncing = false;
    const sync = (): void => {
      if (isSyncing || (document.hidden && session.read().unsaved.length === 0)) return;
      isSyncing = true;
      void session.sync({ isPoll: true }).finally(() => (isSyncing = false));
    };
    sync();
    const timer = setInterval(sync, isPending ? WHILE_PENDING_MS : HEARTBEAT_MS);
    const listening = new AbortController();
    for (const event of ["online", "focus", SIGNED_IN]) addEventListener(event, sync, listening);
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [session, isPending]);
}
