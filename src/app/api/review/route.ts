import { readQuery, route } from "@/app/http/handler";
import { loadQueue, queueFilterSchema } from "@/lib/dn-pipeline/review/queue";
import { served } from "@/lib/served";

export const GET = route("office", ({ request, person }) =>
  loadQueue(served().store, person, readQuery(request, queueFilterSchema)),
);
