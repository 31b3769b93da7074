import { z } from "zod";
import { IS_NOTE, NOTE_CANDIDATES } from "@/lib/dn-pipeline";
import type { Day, UnpostedNote } from "@/lib/ledger";
import { allOf, defineCollection, where, type Store } from "@/lib/store";

const HEADINGS = defineCollection(NOTE_CANDIDATES.name, {
  supplierName: z.string(),
  number: z.string(),
  date: z.string(),
  orderNumber: z.string(),
});

/** The notes that a month end lacks: not yet posted, and either dated up to its last day or undated. */
export async function waitingNotes(store: Store, last: Day): Promise<UnpostedNote[]> {
  const rows = await store.all(
    HEADINGS,
    allOf(IS_NOTE, where`(stage = "needs_review" || stage = "pending") && date <= ${last}`),
  );
  return rows
    .map(({ id, supplierName, number, date, orderNumber }) => ({
      candidateId: id,
      supplier: supplierName,
      number,
      date,
      po: orderNumber,
    }))
    .sort((a, b) => a.date.localeCompare(b.date));
}
