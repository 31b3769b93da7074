/** Talks to the outgoing mail server. */
import { isIPv4 } from "node:net";
import { createTransport, type NodemailerError, type SMTPTransportOptions } from "nodemailer";
import { GoodsinError } from "@/lib/errors";
import { oneLine, shorten } from "@/lib/text";
import type { SmtpSettings } from "./settings";

const IMPLICIT_TLS_PORT = 465;
const CONNECT_LIMIT_MS = 20_000;
export const SEND_LIMIT_MS = 120_000;

export type SmtpAccount = SmtpSettings & { password: string };

/** Plain text only, so that nothing from a document can become markup. */
export interface Draft {
  to: string;
  subject: string;
  text: string;
  attachments?: { filename: string; content: Buffer }[];
}

export interface Outcome {
  state: "sent" | "failed" | "unknown";
  error: string;
}

const isLoopback = (host: string): boolean =>
  host === "localhost" || host === "::1" || (isIPv4(host) && host.startsWith("127."));

/** TLS is required, but for a server on this machine for which no certificate was given. */
export function transportOptions({
  host,
  port,
  user,
  password,
  certificate,
}: SmtpAccount): SMTPTransportOptions {
  const secure = port === IMPLICIT_TLS_PORT;
  const isPlain = !secure && !certificate && isLoopback(host);
  return {
    // The library would ask DNS, which may put "localhost" anywhere.
    host: isPlain && host === "localhost" ? "127.0.0.1" : host,
    ...{ port, secure, requireTLS: !isPlain, ignoreTLS: isPlain },
    tls: certificate ? { ca: certificate } : {},
    auth: user ? { user, pass: password } : undefined,
    connectionTimeout: CONNECT_LIMIT_MS,
    greetingTimeout: CONNECT_LIMIT_MS,
    socketTimeout: SEND_LIMIT_MS / 2,
  };
}

/** In goodsin's own words, since a server's answer to a sign-in may quote the password. */
function whyUnusable({ code, message }: NodemailerError, { host, port, user }: SmtpAccount): string {
  if (code === "EAUTH") return `${host} did not let ${user} sign in. Check the user name and the password.`;
  if (code === "ETLS" || /certificate|SSL|TLS/i.test(message))
    return `No secure connection to ${host} could be made. Check the port, and the server's certificate.`;
  return `${host} could not be reached on port ${port}. Check the name, the port and the connection.`;
}

/** Connects and signs in, and sends nothing. Throws `smtp_unusable`. */
export async function checkServer(account: SmtpAccount): Promise<void> {
  await createTransport(transportOptions(account))
    .verify()
    .catch((error: NodemailerError) => {
      throw new GoodsinError("smtp_unusable", whyUnusable(error, account), { cause: error.code });
    });
}

/** Tries once. Only the server's own refusal is a failure: a connection that breaks may have carried the message. */
export async function deliver(account: SmtpAccount, senderName: string, draft: Draft): Promise<Outcome> {
  const { to, subject, text, attachments } = draft;
  try {
    await createTransport(transportOptions(account)).sendMail({
      from: { name: oneLine(senderName), address: account.from },
      to: { name: "", address: to },
      subject: oneLine(subject),
      ...{ text, attachments },
      signal: AbortSignal.timeout(SEND_LIMIT_MS),
    });
    return { state: "sent", error: "" };
  } catch (caught) {
    const error = caught as NodemailerError;
    if (error.code === "EAUTH") return { state: "failed", error: whyUnusable(error, account) };
    if (error.code === "EENVELOPE" || (error.responseCode ?? 0) >= 400) {
      const answer = shorten(oneLine(error.response ?? error.message), 300);
      return { state: "failed", error: `${account.host} refused it: ${answer}` };
    }
    return { state: "unknown", error: `${account.host} did not say whether it took the message.` };
  }
}
