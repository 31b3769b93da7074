import { readJson, route } from "@/app/http/handler";
import { userSchema } from "@/lib/people/inputs";
import { updateUser } from "@/lib/people/users";
import { served } from "@/lib/served";

export const PUT = route("administrator", async ({ request, person, params }) =>
  updateUser(served().store, person, params.id, await readJson(request, userSchema)),
);
