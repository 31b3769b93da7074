import { where } from "@/lib/store/filter";
import { Transaction } from "@/lib/store/transaction";
import { recordEvent } from "../events";
import { BATCHES, CANDIDATES, FILES, PAGES } from "../records";
import { moveTo } from "../states";
import type { Turn } from "./turn";

/** Marks the batch ready, and announces that once, if nothing in it is pending. */
export async function settleBatch({ store, lease, batchId }: Turn): Promise<boolean> {
  const pending = where`batch = ${batchId} && stage = "pending"`;
  const [batch, ...left] = await Promise.all([
    store.get(BATCHES, batchId, "batch"),
    store.count(FILES, pending),
    store.count(PAGES, where`batch = ${batchId} && (stage = "pending" || (candidate = "" && setAside = ""))`),
    store.count(CANDIDATES, pending),
  ]);
  if (left.some(Boolean)) return false;
  if (batch.stage === "ready") return true;

  const tx = new Transaction();
  tx.update(BATCHES, batchId, { ...moveTo("batch", batch.stage, "ready"), error: "" });
  recordEvent(tx, { batch: batchId }, "batch_ready");
  await lease.commit(tx);
  return true;
}
