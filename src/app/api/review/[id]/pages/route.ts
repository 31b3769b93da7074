import { route } from "@/app/http/handler";
import { neighbourhoodOf } from "@/lib/dn-pipeline/review/sheets";
import { served } from "@/lib/served";

export const GET = route("office", ({ params }) => neighbourhoodOf(served().store, params.id));
