import { route } from "@/app/http/handler";
import { batchFor } from "@/lib/dn-pipeline/entitlement";
import { createBatch } from "@/lib/dn-pipeline/intake/intake";
import { receiveUpload } from "@/lib/dn-pipeline/intake/upload";
import { served } from "@/lib/served";

export const POST = route("everyone", async ({ request, person }) => {
  const { store, runner } = served();
  const files = (await receiveUpload(store, request)).files.map(({ file }) => file);
  const id = await createBatch(store, files, { channel: "upload", sender: person });
  runner.wake();
  const headers = { location: `/api/dn-batches/${id}` };
  return Response.json(await batchFor(store, person, id), { status: 202, headers });
});
