import { createHash } from "node:crypto";
import { z } from "zod";
import { isGoodsinError } from "@/lib/errors";
import { INVOICES } from "@/lib/ledger";
import { allOf, defineCollection, where, type Store } from "@/lib/store";
import { openOriginal, originalIdOf, ORIGINALS } from "../intake/originals";
import { FILES, IS_NOTE } from "../model/records";

const NOTE_NUMBERS = defineCollection("delivery_notes", { number: z.string() });
const CANDIDATE_NUMBERS = defineCollection("dn_batch_notes", { number: z.string() });
const INVOICE_CANDIDATE_IDS = defineCollection(INVOICES.revisions.name, { candidateId: z.string() });

/** What is wrong with an original's stored bytes, if anything. */
async function faultOf(store: Store, originalId: string): Promise<string | null> {
  try {
    const hash = createHash("sha256");
    const { body } = await openOriginal(store, originalId);
    for await (const chunk of body as unknown as AsyncIterable<Uint8Array>) hash.update(chunk);
    return originalIdOf(hash.digest("hex")) === originalId ? null : "has been changed";
  } catch (error) {
    if (isGoodsinError(error, "stored_file_missing")) return "is missing";
    throw error;
  }
}

/** An invoice that was read goes live with its candidate's posted mark, and a candidate is entered once. */
async function checkInvoiceMarks(store: Store): Promise<string[]> {
  const marked = await store.all(CANDIDATE_NUMBERS, where`kind = "invoice" && stage = "posted"`);
  const markedIds = new Set(marked.map(({ id }) => id));
  const enteredIds = new Set<string | null>();
  const breaches: string[] = [];
  for await (const rows of store.pages(INVOICES))
    for (const { number, source, candidateId } of rows.map(({ body }) => body)) {
      if (!candidateId || source !== "read") continue;
      if (!markedIds.has(candidateId))
        breaches.push(`Invoice ${number} is entered, but its candidate is not marked so.`);
      if (enteredIds.has(candidateId)) breaches.push(`Invoice ${number} has the same candidate as another.`);
      enteredIds.add(candidateId);
    }
  // An invoice that is entered again takes the place of the withdrawn one, which only its revisions then show.
  const replaced = marked.filter(({ id }) => !enteredIds.has(id));
  const withdrawn = await store.allAmong(
    INVOICE_CANDIDATE_IDS,
    "candidateId",
    replaced.map(({ id }) => id),
    where`isWithdrawn = true`,
  );
  for (const { id, number } of replaced)
    if (!withdrawn.some(({ candidateId }) => candidateId === id))
      breaches.push(`Candidate ${number} is marked as entered, but has no invoice.`);
  return breaches;
}

/** Where posted marks and the ledger's documents disagree, and which originals are no longer as they came. */
export async function checkPipeline(store: Store): Promise<string[]> {
  const unmarked = await store.all(NOTE_NUMBERS, where`batch_note.stage != "posted"`);
  const noteless = await store.all(
    CANDIDATE_NUMBERS,
    allOf(IS_NOTE, where`stage = "posted" && delivery_notes_via_batch_note.id = ""`),
  );
  const breaches = [
    ...unmarked.map(({ number }) => `Note ${number} is posted, but its candidate is not marked so.`),
    ...noteless.map(({ number }) => `Candidate ${number} is marked as posted, but has no delivery note.`),
    ...(await checkInvoiceMarks(store)),
  ];
  for await (const originals of store.pages(ORIGINALS))
    for (const { id } of originals) {
      const fault = await faultOf(store, id);
      const files = fault ? await store.list(FILES, { filter: where`original = ${id}` }) : [];
      breaches.push(...files.map(({ name }) => `The original of ${name} ${fault}.`));
    }
  return breaches;
}
