import { z } from "zod";
import { readJson, route } from "@/app/http/handler";
import { CANDIDATE_SUMMARIES, postCandidate } from "@/lib/dn-pipeline";
import { getInvoice, summariseInvoice } from "@/lib/ledger";
import { lessonsTaughtBy } from "@/lib/queries";
import { served } from "@/lib/served";

const input = z.object({ etag: z.string().max(100) });

export const POST = route("office", async ({ request, person, params }) => {
  const { store, runner } = served();
  const { etag } = await readJson(request, input);
  const id = await postCandidate(store, person, params.id, etag);
  runner.wake();
  const [{ kind }, lessons] = await Promise.all([
    store.get(CANDIDATE_SUMMARIES, params.id, "note"),
    lessonsTaughtBy(store, params.id),
  ]);
  if (kind !== "invoice") return { deliveryNoteId: id, lessons };
  return { invoiceId: id, heldLines: summariseInvoice(await getInvoice(store, id)).heldLines, lessons };
});
