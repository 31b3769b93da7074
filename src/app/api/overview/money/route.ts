import { route } from "@/app/http/handler";
import { loadHomeMoney } from "@/lib/queries";
import { served } from "@/lib/served";

export const GET = route("office", () => loadHomeMoney(served().store));
