import { readJson, route } from "@/app/http/handler";
import { userSchema } from "@/lib/people/inputs";
import { inviteUser } from "@/lib/people/users";
import { served } from "@/lib/served";

export const POST = route("administrator", async ({ request, person }) =>
  inviteUser(served().store, person, await readJson(request, userSchema)),
);
