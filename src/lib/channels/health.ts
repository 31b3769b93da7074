/**
 * The health of the watched folders and the mailbox. It is kept in the store, so that a channel that has
 * stopped reporting shows too.
 */
import { z } from "zod";
import { log } from "../log";
import { defineCollection, derivedId, type RowOf, type Store } from "@/lib/store";
import { upsertChannelRecord } from "./upsert";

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
  /** Why the channel is down, or null while it works. */
  trouble: string | null;
}

/** The id of the mailbox's health record. It is fixed, since there is only one mailbox. */
export const MAILBOX_CHANNEL = derivedId("channel", "mailbox");

const SILENCE_MESSAGES = {
  folder: `It has not been looked at for over ${SILENT_MINUTES} minutes. Ask an administrator to check that the folder can be reached, and that goodsin is still set to watch it.`,
  mailbox: `It has not been looked at for over ${SILENT_MINUTES} minutes. Ask an administrator to start goodsin again.`,
};

export async function listChannelHealth(store: Store, nowMs = Date.now()): Promise<ChannelHealth[]> {
  return (await store.list(CHANNELS, { sort: "kind,name" })).map((channel) => {
    const isSilent = nowMs - Date.parse(channel.heard) > SILENT_MINUTES * 60_000;
    return {
      ...channel,
      trouble: isSilent ? SILENCE_MESSAGES[channel.kind] : channel.failing ? channel.lastError : null,
    };
  });
}

export async function listOutages(store: Store): Promise<{ outages: ChannelHealth[] }> {
  return { outages: (await listChannelHealth(store)).filter(({ trouble }) => trouble !== null) };
}

/**
 * Deletes the health record of a channel that is no longer used. A channel that still runs writes its record
 * again.
 */
export async function deleteChannelHealth(store: Store, id: string): Promise<void> {
  if (await store.find(CHANNELS, id)) await store.unfenced.delete(CHANNELS, id);
}

/** Marks as down each folder that was once watched and is not among these. */
export async function reportUnwatchedFolders(store: Store, watched: string[]): Promise<void> {
  for (const { kind, name } of await store.list(CHANNELS))
    if (kind === "folder" && !watched.includes(name))
      await new HealthReporter(store, kind, name).failed(
        "It is no longer watched: goodsin was started without this folder. Ask an administrator.",
      );
}

/** Records a channel's health: at once when its state changes, and otherwise once a minute. It never throws. */
export class HealthReporter {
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
    // If the store is unreachable, the next heartbeat tries again.
    await upsertChannelRecord(store, CHANNELS, id, { kind, name, heard, ...fieldsAt(heard) }).catch(
      () => undefined,
    );
  }
}
