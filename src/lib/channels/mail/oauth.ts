import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { GoodsinError } from "@/lib/errors";
import { fetchFromInternet, rootCause } from "@/lib/internet";
import type { MailboxSettings, MailSecrets } from "./settings";

const TIME_LIMIT_MS = 30_000;

const grantSchema = z.object({ access_token: z.string().min(1), refresh_token: z.string().optional() });
/** Only a standard error code is shown to users. A server's free text might quote the secret. */
const refusalSchema = z.object({
  error: z.enum([
    "invalid_request",
    "invalid_client",
    "invalid_grant",
    "unauthorized_client",
    "unsupported_grant_type",
    "invalid_scope",
  ]),
});

/**
 * Gets an access token with the refresh token if there is one, and otherwise with client credentials (RFC
 * 6749, 6 and 4.4).
 */
export async function fetchAccessToken(
  { tokenUrl, clientId, scope }: NonNullable<MailboxSettings["oauth"]>,
  { secret, refreshToken }: MailSecrets,
): Promise<z.output<typeof grantSchema>> {
  const form = {
    grant_type: refreshToken ? "refresh_token" : "client_credentials",
    client_id: clientId,
    client_secret: secret,
    refresh_token: refreshToken,
    scope,
  };
  const { host } = new URL(tokenUrl);
  const response = await fetchFromInternet(tokenUrl, {
    method: "POST",
    body: new URLSearchParams(Object.entries(form).filter(([, value]) => value)),
    // A redirect would carry the secret to another address.
    redirect: "error",
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  }).catch((error: unknown) => {
    throw new GoodsinError(
      "mail_unreachable",
      `${host} could not be reached to sign in (${rootCause(error)}). An administrator must check the connection, and any proxy.`,
    );
  });
  const reply: unknown = await json(Readable.from(response.body)).catch(() => null);
  const grant = grantSchema.safeParse(reply);
  if (response.ok && grant.success) return grant.data;
  const cause = refusalSchema.safeParse(reply).data?.error ?? `status ${response.status}`;
  throw new GoodsinError(
    "mail_sign_in",
    `${host} gave no token (${cause}). Check the application's id and secret. A secret may have expired.`,
  );
}
