import type { ReadableStream as NodeStream } from "node:stream/web";
import type { NextRequest } from "next/server";
import { ZodError, type z } from "zod";
import { GoodsinError, isGoodsinError, messageOf } from "@/lib/errors";
import { PLAIN_MESSAGES } from "@/lib/input-messages";
import { log } from "@/lib/log";
import { hasAccess, notForRole, type Access, type Person } from "@/lib/people/pure";
import { authenticate } from "./authenticate";

const MAX_JSON_BYTES = 2 << 20;

export interface RouteCall<Params> {
  request: NextRequest;
  params: Params;
}

export type RouteHandler = (request: NextRequest, context: { params: Promise<unknown> }) => Promise<Response>;

export const signedOut = (): GoodsinError =>
  new GoodsinError("signed_out", "You are not signed in. Sign in, and try again.", { status: 401 });

/**
 * The CSRF check. A browser sends `Sec-Fetch-Site` or `Origin`, which a page cannot forge. Other clients send
 * neither.
 */
function isCrossSite({ headers }: Request): boolean {
  const site = headers.get("sec-fetch-site");
  if (site) return site !== "same-origin" && site !== "none";
  const origin = headers.get("origin");
  return origin !== null && URL.parse(origin)?.host !== headers.get("x-forwarded-host");
}

function toGoodsinError(error: unknown): GoodsinError {
  if (isGoodsinError(error)) return error;
  if (!(error instanceof ZodError))
    return new GoodsinError(
      "unexpected",
      "Something went wrong in goodsin. Try again, and if it keeps happening, ask an administrator to look in goodsin's log.",
      {
        status: 500,
      },
    );
  const issues = error.issues.slice(0, 100).map(({ path, message }) => [path.join("."), message] as const);
  const message = issues.slice(0, 3).map((issue) => issue.filter(Boolean).join(": "));
  const fields = Object.fromEntries(issues.toReversed());
  return new GoodsinError("invalid_input", message.join(" "), { details: { fields } });
}

function errorResponse(request: Request, error: unknown): Response {
  const { code, message, status, retryable, details = null } = toGoodsinError(error);
  if (status >= 500 && !request.signal.aborted)
    log.error({ code, stack: retryable ? undefined : (error as Error).stack }, messageOf(error));
  return Response.json({ error: { code, message, retryable, details } }, { status });
}

/** A route that checks a credential of its own, or needs none. What `handle` returns is sent as JSON. */
export function publicRoute<Params = { id: string }>(
  handle: (call: RouteCall<Params>) => Promise<unknown>,
): RouteHandler {
  return async (request, context) => {
    try {
      if (!["GET", "HEAD"].includes(request.method) && isCrossSite(request))
        throw new GoodsinError("cross_site", "This request came from another site.", { status: 403 });
      const result = await handle({ request, params: (await context.params) as Params });
      const response = result instanceof Response ? result : Response.json(result ?? {});
      if (!response.headers.has("cache-control")) response.headers.set("cache-control", "no-store");
      return response;
    } catch (error) {
      // Drain the body: a half-read request stalls its connection, and the client would never get the error.
      request.body?.pipeTo(new WritableStream()).catch(() => undefined);
      return errorResponse(request, error);
    }
  };
}

/** A route for signed-in people with this `access`: 401 with no session, and 403 for another role. */
export function route<Params = { id: string }>(
  access: Access,
  handle: (call: RouteCall<Params> & { person: Person }) => Promise<unknown>,
): RouteHandler {
  return publicRoute<Params>(async (call) => {
    const person = await authenticate();
    if (!person) throw signedOut();
    if (!hasAccess(person, access)) throw notForRole();
    return handle({ ...call, person });
  });
}

export async function readBytes(request: Request, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let sizeBytes = 0;
  for await (const chunk of (request.body as NodeStream | null)?.values({ preventCancel: true }) ?? []) {
    if ((sizeBytes += chunk.length) > maxBytes)
      throw new GoodsinError("too_large", `The request is over ${maxBytes >> 20} MB.`, { status: 413 });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readJson<Schema extends z.ZodType>(
  request: Request,
  schema: Schema,
): Promise<z.output<Schema>> {
  const bytes = await readBytes(request, MAX_JSON_BYTES);
  const body: unknown = await new Response(bytes).json().catch((cause: unknown) => {
    throw new GoodsinError("bad_json", "The request's body is not JSON.", { cause });
  });
  return schema.parse(body, PLAIN_MESSAGES);
}

export function readQuery<Schema extends z.ZodType>(request: NextRequest, schema: Schema): z.output<Schema> {
  return schema.parse(Object.fromEntries(request.nextUrl.searchParams), PLAIN_MESSAGES);
}
