import { keepSession, sessionToken } from "@/app/http/authenticate";
import { FACTS } from "@/app/http/request-facts";
import { openRoute, readJson } from "@/app/http/handler";
import { credentialsSchema } from "@/lib/people/inputs";
import { endSession } from "@/lib/people/sessions";
import { signIn } from "@/lib/people/sign-in";
import { served } from "@/lib/served";

export const POST = openRoute(async ({ request }) => {
  const credentials = await readJson(request, credentialsSchema);
  await keepSession(await signIn(served().store, credentials, request.headers.get(FACTS.address) ?? ""));
});

/** Open, so that a sign-in which has already ended can be signed out of too. */
export const DELETE = openRoute(async () => {
  const token = await sessionToken();
  if (token) await endSession(served().store, token);
  await keepSession(null);
});
