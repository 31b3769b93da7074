/**
 * The only route wrappers that accept an API token or a phone's cookie. Every other route and page needs a
 * session.
 */
import { personOfToken, type Access, type Person, type TokenScope } from "@/lib/people";
import { served } from "@/lib/served";
import { authenticateSender, type Sender } from "./authenticate";
import { publicRoute, route, signedOut, type RouteCall, type RouteHandler } from "./handler";

const bearerOf = ({ headers }: Request): string | undefined =>
  /^Bearer\s+(.*)$/i.exec(headers.get("authorization") ?? "")?.[1];

/** A route for signed-in people with this `access`, and for an API token with any of these scopes. */
export function tokenRoute(
  access: Access,
  scopes: TokenScope[],
  handle: (call: RouteCall<{ id: string }> & { person: Person; isProgram: boolean }) => Promise<unknown>,
): RouteHandler {
  const forPerson = route(access, (call) => handle({ ...call, isProgram: false }));
  const forProgram = publicRoute(async (call) => {
    const person = await personOfToken(served().store, bearerOf(call.request) ?? "", scopes);
    return handle({ ...call, person, isProgram: true });
  });
  return (request, context) => (bearerOf(request) === undefined ? forPerson : forProgram)(request, context);
}

/** A route for signed-in staff, and for a phone that has joined. */
export function phoneRoute(
  handle: (call: { request: Request; sender: Sender }) => Promise<unknown>,
): RouteHandler {
  return publicRoute(async ({ request }) => {
    const sender = await authenticateSender();
    if (!sender) throw signedOut();
    return handle({ request, sender });
  });
}
