import { useWindowEvent } from "@mantine/hooks";
import { useCallback, useEffect, useRef, useState } from "react";
import useSWR from "swr";
import { listNotes, sendWaiting, SYNC_TAG, type Note, type Obstacle } from "./outbox";

const RETRY_MS = 5000;

export interface Outbox {
  /** Absent until the phone's storage has answered. */
  notes: Note[] | undefined;
  obstacle: Obstacle;
  fault: { message: string } | null;
  /** Runs a change to what the phone holds, and shows it. */
  apply(change: Promise<unknown>): Promise<void>;
}

/** Asks to be woken when the signal returns, and for the photos not to be cleared away to make room. */
async function askForHelp(): Promise<void> {
  await navigator.storage?.persist();
  const registration = await navigator.serviceWorker?.ready;
  await (registration as { sync?: { register(tag: string): Promise<void> } } | undefined)?.sync?.register(
    SYNC_TAG,
  );
}

function explain(error: unknown): { message: string } {
  if (error instanceof RangeError) return error;
  return {
    message: "This phone could not save that. Free some space, or leave private browsing, and try again.",
  };
}

/** Sends whatever waits, for as long as the page is open. `onSent` must not change between renders. */
export function useOutbox(onSent: () => Promise<unknown>): Outbox {
  const { data: notes, error, mutate } = useSWR("outbox", listNotes, { focusThrottleInterval: 0 });
  const [obstacle, setObstacle] = useState<Obstacle>(null);
  const [fault, setFault] = useState<Outbox["fault"]>(null);
  const isSending = useRef(false);
  const waitingKeys = (notes ?? []).flatMap(({ stage, key }) => (stage === "waiting" ? key : [])).join();

  const send = useCallback(async () => {
    if (isSending.current) return;
    isSending.current = true;
    const found = await sendWaiting().catch((): Obstacle => "no_signal");
    isSending.current = false;
    setObstacle(found);
    // The server's list is fetched first, so that a note is never in neither list.
    if (found === null) await onSent();
    await mutate();
  }, [mutate, onSent]);

  useEffect(() => {
    if (!waitingKeys) return;
    askForHelp().catch(() => undefined);
    const timers = [setTimeout(send), setInterval(send, RETRY_MS)];
    return () => timers.forEach(clearTimeout);
  }, [waitingKeys, send]);
  useWindowEvent("online", send);

  const apply = useCallback(
    async (change: Promise<unknown>) => {
      setFault(await change.then(() => null, explain));
      await mutate();
    },
    [mutate],
  );
  return { notes, obstacle, fault: fault ?? (error ? explain(error) : null), apply };
}
