import { readQuery, route } from "@/app/http/handler";
import { batchQuerySchema, listBatches } from "@/lib/queries";
import { served } from "@/lib/served";

export const GET = route("staff", ({ request, person }) =>
  listBatches(served().store, person, readQuery(request, batchQuerySchema)),
);
