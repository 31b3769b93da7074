import { route } from "@/app/http/handler";
import { wordsOnPage } from "@/lib/dn-pipeline/review/sheets";
import { served } from "@/lib/served";

export const GET = route("office", ({ params }) => wordsOnPage(served().store, params.id));
