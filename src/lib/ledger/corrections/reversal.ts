import type { z } from "zod";
import type { Actor, Store } from "@/lib/store";
import { cancelBalances, invoiceIdsOn } from "../receipts/note-history";
import { reverseHires } from "../hire/update-hires";
import { parseInput } from "../model/inputs";
import { reopenLine } from "../invoices/clear-lines";
import type { Alongside } from "../storage/change";
import { undoClearReceipts } from "./clear-receipts";
import { correctNote, correctionSchema } from "./correct-note";

/**
 * Takes a whole note back, which frees its order's balance and its number. Invoice lines that billed it
 * go on hold as not received, and clear again if a person posts it anew.
 */
export async function reverseNote(
  store: Store,
  actor: Actor,
  input: z.input<typeof correctionSchema>,
  alongside?: Alongside,
): Promise<void> {
  await correctNote(
    store,
    actor,
    "reversal",
    { ...parseInput(correctionSchema, input), alongside },
    async ({ work, note, heading }) => {
      await reverseHires(work, note);
      for (const invoice of await work.invoices.getAll(invoiceIdsOn(note)))
        for (const line of invoice.lines)
          if (line.cleared.some((share) => share.noteId === note.id)) await reopenLine(work, invoice, line);
      undoClearReceipts(work, note, heading.reason);

      cancelBalances(note, work.change.masterData.closedThrough, (day, isFirst) =>
        work.heading({ ...heading, kind: "reversal", date: isFirst ? note.date : day }, day),
      );
    },
  );
}
