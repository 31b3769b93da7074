import { route } from "@/app/http/handler";
import { loadOverview } from "@/lib/dn-pipeline/browse/overview";
import { served } from "@/lib/served";

export const GET = route("office", () => loadOverview(served().store));
