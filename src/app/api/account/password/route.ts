import { keepSession } from "@/app/http/authenticate";
import { readJson, route } from "@/app/http/handler";
import { FACTS } from "@/app/http/request-facts";
import { passwordChangeSchema } from "@/lib/people/inputs";
import { changePassword } from "@/lib/people/sign-in";
import { served } from "@/lib/served";

export const POST = route("everyone", async ({ request, person }) => {
  const change = await readJson(request, passwordChangeSchema);
  const address = request.headers.get(FACTS.address) ?? "";
  await keepSession(await changePassword(served().store, person.id, change, address));
});
