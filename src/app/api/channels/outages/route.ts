import { route } from "@/app/http/handler";
import { listOutages } from "@/lib/channels/health";
import { served } from "@/lib/served";

export const GET = route("office", () => listOutages(served().store));
