import { readJson, route } from "@/app/http/handler";
import { userSchema } from "@/lib/people/inputs";
import { inviteUser } from "@/lib/people/users";
import { served } from "@/lib/served";

export const POST = route("administrator", async ({ request }) =>
  inviteUser(served().store, await readJson(request, userSchema)),
);
