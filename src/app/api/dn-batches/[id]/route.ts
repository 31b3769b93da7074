import { tokenRoute } from "@/app/http/channel-routes";
import { toApiBatch } from "@/app/http/openapi/schemas";
import { getVisibleBatch } from "@/lib/queries";
import { served } from "@/lib/served";

export const GET = tokenRoute("staff", ["send", "read"], async ({ person, params, isProgram }) => {
  const batch = await getVisibleBatch(served().store, person, params.id);
  return isProgram ? toApiBatch(batch) : batch;
});
