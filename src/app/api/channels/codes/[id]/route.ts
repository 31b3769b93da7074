import { route } from "@/app/http/handler";
import { revokeCode } from "@/lib/people/phones";
import { served } from "@/lib/served";

export const DELETE = route("administrator", ({ params }) => revokeCode(served().store, params.id));
