import { z } from "zod";
import { isGoodsinError } from "@/lib/errors";
import { defineCollection, derivedId } from "@/lib/store/collection";
import { where } from "@/lib/store/filter";
import type { Store } from "@/lib/store/store";
import type { Actor } from "@/lib/store/writing";

/** Several of the desk's heartbeats, so that one late beat does not hide a clerk. */
const PRESENT_FOR_MS = 20_000;

const PRESENCE = defineCollection("dn_presence", { name: z.string(), candidate: z.string() });

const presenceId = (actor: Actor): string => derivedId("presence", actor.id);

export async function markPresent(store: Store, actor: Actor, candidateId: string): Promise<void> {
  const id = presenceId(actor);
  const fields = { name: actor.name, candidate: candidateId };
  try {
    if (await store.find(PRESENCE, id)) await store.unfenced.update(PRESENCE, id, fields);
    else await store.unfenced.create(PRESENCE, { id, ...fields });
  } catch (error) {
    // Another of this clerk's tabs made the record first.
    if (!isGoodsinError(error, "write_refused")) throw error;
  }
}

export async function markAbsent(store: Store, actor: Actor, candidateId: string): Promise<void> {
  const id = presenceId(actor);
  if ((await store.find(PRESENCE, id))?.candidate === candidateId)
    await store.unfenced.update(PRESENCE, id, { candidate: "" });
}

/** The names of the other clerks who have each note open, by the note's id. */
export async function othersPresent(store: Store, actor: Actor): Promise<Map<string, string[]>> {
  const since = new Date(Date.now() - PRESENT_FOR_MS);
  const rows = await store.all(PRESENCE, where`seen > ${since} && id != ${presenceId(actor)}`);
  const names = new Map<string, string[]>();
  for (const { candidate, name } of rows) names.set(candidate, [...(names.get(candidate) ?? []), name]);
  return names;
}
