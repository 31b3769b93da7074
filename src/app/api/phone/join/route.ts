import { keepPhone, phoneToken } from "@/app/http/authenticate";
import { openRoute, readJson } from "@/app/http/handler";
import { joinPhone, phoneSchema } from "@/lib/people/phones";
import { served } from "@/lib/served";

export const POST = openRoute(async ({ request }) => {
  await keepPhone(await joinPhone(served().store, await readJson(request, phoneSchema), await phoneToken()));
});
