import { readQuery, route } from "@/app/http/handler";
import { loadBatchPart, partQuerySchema } from "@/lib/queries";
import { served } from "@/lib/served";

export const GET = route("staff", ({ request, person, params }) =>
  loadBatchPart(served().store, person, params.id, readQuery(request, partQuerySchema)),
);
