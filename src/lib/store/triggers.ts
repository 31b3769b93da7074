import { z } from "zod";
import { defineCollection, newId, stored } from "./collection";
import type { Transaction } from "./transaction";

export interface ChangedOrder {
  id: string;
  number: string;
  supplierId: string;
  /** It is new, or its number, supplier or site changed. Otherwise only its lines or terms did. */
  isHeadingChanged: boolean;
}

/** Which waiting candidates a change may affect: those that match any key, or all where there is none. */
export interface Affected {
  /** Of one candidate. */
  id?: string;
  supplier?: string;
  order?: string;
  identity?: string;
  /** In place of the keys above, where nothing but these orders changed. */
  orders?: ChangedOrder[];
}

/** Requests to check waiting candidates again. They are records, not SQL triggers. */
export const TRIGGERS = defineCollection("dn_triggers", {
  /** `held` stands for any change that was made while a candidate was being checked. */
  trigger: z.enum(["directory", "lessons", "postings", "origin", "held"]),
  affects: stored<Affected>(),
});

export type OutsideTrigger = z.infer<typeof TRIGGERS.schema>["trigger"];

/** Call in the transaction that makes a change outside a batch. A worker then rechecks what waits. */
export function recordTrigger(tx: Transaction, trigger: OutsideTrigger, affects: Affected = {}): void {
  tx.create(TRIGGERS, { id: newId(), trigger, affects });
}
