import { route } from "@/app/http/handler";
import { revokePhone } from "@/lib/people/phones";
import { served } from "@/lib/served";

export const DELETE = route("administrator", ({ params }) => revokePhone(served().store, params.id));
