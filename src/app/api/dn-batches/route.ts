import { tokenRoute } from "@/app/http/channel-routes";
import { toApiBatch, uploadHeadersSchema } from "@/app/http/openapi/schemas";
import { createBatch, receiveUpload } from "@/lib/dn-pipeline";
import { getVisibleBatch } from "@/lib/queries";
import { served } from "@/lib/served";

export const POST = tokenRoute("staff", ["send"], async ({ request, person, isProgram }) => {
  const { store, runner } = served();
  const { "Idempotency-Key": key } = uploadHeadersSchema.parse({
    "Idempotency-Key": request.headers.get("idempotency-key") ?? undefined,
  });
  const files = (await receiveUpload(store, request, person.id)).files.map(({ file }) => file);
  const id = await createBatch(store, files, {
    channel: isProgram ? "api" : "upload",
    sender: person,
    // Idempotency keys are scoped to the sender, so two programs that both count from 1 do not collide.
    key: key && `${person.id} ${key}`,
  });
  runner.wake();
  const batch = await getVisibleBatch(store, person, id);
  const headers = { location: `/api/dn-batches/${id}` };
  return Response.json(isProgram ? toApiBatch(batch) : batch, { status: 202, headers });
});
