import { route } from "@/app/http/handler";
import { loadMatchPreview } from "@/lib/queries";
import { served } from "@/lib/served";

export const GET = route("office", ({ params }) => loadMatchPreview(served().store, params.id));
