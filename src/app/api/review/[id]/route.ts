import { z } from "zod";
import { readJson, readQuery, route } from "@/app/http/handler";
import { editCandidate, typedNoteSchema } from "@/lib/dn-pipeline";
import { hasStamp, loadDeskView, loadNoteView, viewAfterEdit } from "@/lib/queries";
import { served } from "@/lib/served";

const edit = z.object({ revision: z.number().int(), typed: typedNoteSchema });

const query = z.object({ unless: z.string().max(1000).optional() });

/** `unless` is the stamp of an invoice's view that the desk has already. */
export const GET = route("office", async ({ request, params }) => {
  const { store } = served();
  const { unless } = readQuery(request, query);
  return unless && (await hasStamp(store, params.id, unless))
    ? { isUnchanged: true }
    : loadDeskView(store, params.id);
});

export const PUT = route("office", async ({ request, person, params }) => {
  const { store } = served();
  const evaluation = await editCandidate(store, person, params.id, await readJson(request, edit));
  return evaluation ? viewAfterEdit(store, evaluation, person) : loadNoteView(store, params.id);
});
