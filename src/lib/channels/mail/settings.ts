/** What an administrator says about the mailbox. Pure, so that the form may use it too. */
import { z } from "zod";

/** Microsoft 365 leaves its name out of the header, so a header with no name counts as this one. */
export const MICROSOFT_STAMP = "mx.microsoft.com";
export const STARTTLS_PORT = 143;

const line = (missing?: string): z.ZodString => {
  const text = z.string().trim().max(500, "Use at most 500 characters.");
  return missing ? text.min(1, missing) : text;
};

const oauthSchema = z.object({
  tokenUrl: z.url({ protocol: /^https$/, error: "Enter an address that begins with https://." }).max(500),
  clientId: line("Enter the application's id."),
  scope: line().default(""),
});

const mailboxSettingsSchema = z.object({
  host: line("Enter the server's name.")
    .toLowerCase()
    .regex(/^[\w.:-]*$/, "Enter only the name, such as imap.example.com."),
  port: z.coerce
    .number("Enter a number.")
    .int()
    .min(1, "Enter a port, usually 993.")
    .max(65_535)
    .default(993),
  user: line("Enter the mailbox's user name."),
  folder: line("Enter a folder, usually INBOX.").default("INBOX"),
  /** Mail that was there already is taken from this day on. */
  since: z.iso.date("Enter a date."),
  /** The name under which the receiving server writes Authentication-Results. Empty believes no header. */
  stampedBy: line().toLowerCase().default(""),
  /** For a server whose certificate no public authority signed. */
  certificate: z
    .string()
    .trim()
    .max(20_000)
    .regex(/^$|^-----BEGIN CERTIFICATE-----/, "Paste a certificate, from its BEGIN line on.")
    .default(""),
  oauth: oauthSchema.nullable().default(null),
});

export type MailboxSettings = z.output<typeof mailboxSettingsSchema>;

/** Left empty, each stays as it was. */
export const mailSecretsSchema = z.object({
  /** The password, or with OAuth 2 the client's secret. */
  secret: z.string().max(2000).default(""),
  refreshToken: z.string().trim().max(10_000).default(""),
});

export type MailSecrets = z.output<typeof mailSecretsSchema>;

export const mailboxFormSchema = mailboxSettingsSchema.extend(mailSecretsSchema.shape);
