import type { Store } from "@/lib/store/store";
import type { Origin } from "../check/assessment";
import type { Batch } from "../records";

/** `keyed` is a note that a clerk made at the desk. */
export type Channel = "upload" | "command" | "api" | "phone" | "folder" | "mailbox" | "keyed";

/** What a channel knows of where a batch came from. */
export interface BatchOrigin {
  /** For people: a path, a subject, a token's name. */
  detail?: string;
  mail?: { address: string; authenticated: boolean };
  damageRemark?: string;
}

/** What the checks need to know of it. */
export async function loadOrigin(_store: Store, batch: Batch): Promise<Origin> {
  return {
    untrustedSender: batch.origin.mail ?? null,
    siteId: batch.site || null,
    damageRemark: batch.origin.damageRemark ?? null,
  };
}
