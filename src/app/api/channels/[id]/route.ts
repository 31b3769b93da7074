import { route } from "@/app/http/handler";
import { forgetChannel } from "@/lib/channels/health";
import { served } from "@/lib/served";

export const DELETE = route("administrator", ({ params }) => forgetChannel(served().store, params.id));
