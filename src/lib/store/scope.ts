import { z } from "zod";
import { LEDGER_ID } from "../../../migrations/rules";
import { defineCollection, type Collection } from "./collection";

/** What a lease is a lease on. Its record counts the transactions made under its leases. */
export interface Scope {
  id: string;
  collection: Collection<{ id: string; sequence: number }>;
}

export const LEASES = defineCollection("dn_pipeline_locks", { scope: z.string(), holder: z.string() });

/** One record. Raise `edition` with whatever a posting's checks rely on; a posting expects it. */
export const LEDGER = defineCollection("dn_ledger", { sequence: z.number(), edition: z.number() });

export const LEDGER_SCOPE: Scope = { id: LEDGER_ID, collection: LEDGER };

const BATCH_SEQUENCES = defineCollection("dn_batches", { sequence: z.number() });

export function batchScope(batchId: string): Scope {
  return { id: batchId, collection: BATCH_SEQUENCES };
}
