import type { ImapFlow, ImapFlowError, MailboxObject } from "imapflow";
import { GoodsinError, isGoodsinError } from "@/lib/errors";
import { fetchAccessToken } from "./oauth";
import { STARTTLS_PORT, type MailboxSettings, type MailSecrets } from "./settings";

const TIME_LIMIT_MS = 20_000;
/** Far above the size of any chunk that is fetched. */
const MAX_REPLY_BYTES = 256 << 20;

export interface OpenMailbox {
  client: ImapFlow;
  folder: MailboxObject;
}

/**
 * Maps an IMAP error to goodsin's own message, since the library's and the server's messages may quote a
 * password.
 */
export function toMailError(error: unknown, { host, port, user, folder }: MailboxSettings): GoodsinError {
  if (isGoodsinError(error)) return error;
  const { code = "no answer", authenticationFailed, mailboxMissing, tlsFailed } = error as ImapFlowError;
  if (authenticationFailed)
    return new GoodsinError(
      "mail_sign_in",
      `${host} did not let ${user} sign in. Check the user name and the password or secret.`,
    );
  if (mailboxMissing)
    return new GoodsinError("mail_folder", `${user} has no folder called ${folder}. Name another.`);
  if (tlsFailed || /CERT|SSL|TLS|SIGNATURE/.test(code))
    return new GoodsinError(
      "mail_tls",
      `No secure connection to ${host} could be made (${code}). Check the port, and the server's certificate.`,
    );
  return new GoodsinError(
    "mail_unreachable",
    `${host} could not be reached on port ${port}. Check the name, the port and the connection.`,
  );
}

/**
 * Connects, always over TLS, and opens the folder read-only: nothing is marked, moved or deleted. `onRenewal`
 * gets a new refresh token.
 */
export async function openMailbox(
  settings: MailboxSettings,
  secrets: MailSecrets,
  onRenewal: (secrets: MailSecrets) => unknown,
): Promise<OpenMailbox> {
  const { host, port, user, certificate, oauth } = settings;
  const grant = oauth && (await fetchAccessToken(oauth, secrets));
  if (secrets.refreshToken && grant?.refresh_token)
    await onRenewal({ ...secrets, refreshToken: grant.refresh_token });

  // Loaded here, since it would add a tenth of a second to every command.
  const { ImapFlow } = await import("imapflow");
  const client = new ImapFlow({
    host,
    port,
    ...(port === STARTTLS_PORT ? { secure: false, doSTARTTLS: true } : { secure: true }),
    tls: certificate ? { ca: certificate } : {},
    auth: grant ? { user, accessToken: grant.access_token } : { user, pass: secrets.secret },
    logger: false,
    connectionTimeout: TIME_LIMIT_MS,
    greetingTimeout: TIME_LIMIT_MS,
    autoIdleDelay: 500,
    maxLiteralSize: MAX_REPLY_BYTES,
  });
  // A lost connection also fails the command in hand, or the next one.
  client.on("error", () => undefined);
  try {
    await client.connect();
    return { client, folder: await client.mailboxOpen(settings.folder, { readOnly: true }) };
  } catch (error) {
    client.close();
    throw toMailError(error, settings);
  }
}
