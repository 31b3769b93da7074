import { readJson, route } from "@/app/http/handler";
import { userSchema } from "@/lib/people/inputs";
import { updateUser } from "@/lib/people/users";
import { served } from "@/lib/served";

export const PUT = route("administrator", async ({ request, params }) =>
  updateUser(served().store, params.id, await readJson(request, userSchema)),
);
