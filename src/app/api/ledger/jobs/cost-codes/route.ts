import { route } from "@/app/http/handler";
import { listCostCodes } from "@/lib/ledger";
import { served } from "@/lib/served";

export const GET = route("office", () => listCostCodes(served().store));
