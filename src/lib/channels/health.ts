/** The health of the channels that run by themselves. It is kept in the store, so that silence shows too. */
import { z } from "zod";
import { log } from "../log";
import { defineCollection, derivedId, type RowOf } from "../store/collection";
import type { Store } from "../store/store";
import { put } from "./put";

const HEARTBEAT_MS = 60_000;
const SILENT_MINUTES = 5;

const CHANNELS = defineCollection("dn_channels", {
  kind: z.enum(["folder", "mailbox"]),
  name: z.string(),
  heard: z.string(),
  lastSuccess: z.string(),
  lastError: z.string(),
  lastErrorAt: z.string(),
  failing: z.boolean(),
});

type ChannelRecord = RowOf<typeof CHANNELS>;

export interface ChannelHealth extends ChannelRecord {
  /** Why it is down, or null while it works. */
  trouble: string | null;
}

/** There is one mailbox, whatever it is called. */
export const MAILBOX_CHANNEL = derivedId("channel", "mailbox");

const SILENCE = {
  folder: `It has not been looked at for over ${SILENT_MINUTES} minutes. Check that the share answers, and that goodsin was started with --watch.`,
  mailbox: `It has not been looked at for over ${SILENT_MINUTES} minutes. Start goodsin again.`,
};

export async function listHealth(store: Store, nowMs = Date.now()): Promise<ChannelHealth[]> {
  return (await store.list(CHANNELS, { sort: "kind,name" })).map((channel) => {
    const isSilent = nowMs - Date.parse(channel.heard) > SILENT_MINUTES * 60_000;
    return {
      ...channel,
      trouble: isSilent ? SILENCE[channel.kind] : channel.failing ? channel.lastError : null,
    };
  });
}

export async function listOutages(store: Store): Promise<{ outages: ChannelHealth[] }> {
  return { outages: (await listHealth(store)).filter(({ trouble }) => trouble !== null) };
}

/** For one that is no longer used. One that still runs comes back by itself. */
export async function forgetChannel(store: Store, id: string): Promise<void> {
  if (await store.find(CHANNELS, id)) await store.unfenced.delete(CHANNELS, id);
}

/** Writes at once when the state changes, and otherwise once a minute. It never throws. */
export class Pulse {
  private written: { state: string; atMs: number } | null = null;

  constructor(
    private readonly store: Store,
    private readonly kind: ChannelRecord["kind"],
    private readonly name: string,
  ) {}

  worked(): Promise<void> {
    return this.write("", (now) => ({ failing: false, lastSuccess: now }));
  }

  /** `message` is shown to the office and logged, so it must hold no secret. */
  failed(message: string): Promise<void> {
    if (message !== this.written?.state) log.warn({ channel: this.kind }, message);
    return this.write(message, (now) => ({
      failing: true,
      lastError: message.slice(0, 2000),
      lastErrorAt: now,
    }));
  }

  private async write(state: string, fieldsAt: (now: string) => Partial<ChannelRecord>): Promise<void> {
    const { store, kind, name, written } = this;
    if (written?.state === state && performance.now() - written.atMs < HEARTBEAT_MS) return;
    this.written = { state, atMs: performance.now() };
    const id = kind === "mailbox" ? MAILBOX_CHANNEL : derivedId("channel", kind, name);
    const heard = new Date().toISOString();
    // Where the store is away, the next heartbeat tries again.
    await put(store, CHANNELS, id, { kind, name, heard, ...fieldsAt(heard) }).catch(() => undefined);
  }
}
