import { keepSession } from "@/app/http/authenticate";
import { openRoute, readJson } from "@/app/http/handler";
import { joinSchema } from "@/lib/people/inputs";
import { join } from "@/lib/people/links";
import { served } from "@/lib/served";

export const POST = openRoute(async ({ request }) => {
  await keepSession(await join(served().store, await readJson(request, joinSchema)));
});
