import { route } from "@/app/http/handler";
import { listStandingRules } from "@/lib/ledger";
import { served } from "@/lib/served";

export const GET = route("office", () => listStandingRules(served().store));
