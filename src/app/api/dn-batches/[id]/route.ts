import { route } from "@/app/http/handler";
import { batchFor } from "@/lib/dn-pipeline/entitlement";
import { served } from "@/lib/served";

export const GET = route("everyone", ({ person, params }) => batchFor(served().store, person, params.id));
