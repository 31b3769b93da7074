import { keepSession } from "@/app/http/authenticate";
import { openRoute, readJson } from "@/app/http/handler";
import { setupSchema } from "@/lib/people/inputs";
import { setUp } from "@/lib/people/links";
import { served } from "@/lib/served";

export const POST = openRoute(async ({ request }) => {
  await keepSession(await setUp(served().store, await readJson(request, setupSchema)));
});
