/** The schemas of the mailbox's settings. This file has no server imports, so that the form can use it too. */
import { seenSchema } from "@/lib/edits";
import { z } from "zod";

/** Microsoft 365 leaves its name out of the header, so a header with no name counts as this one. */
export const MICROSOFT_AUTHSERV_ID = "mx.microsoft.com";
export const STARTTLS_PORT = 143;

const line = (missing?: string): z.ZodString => {
  const text = z.string().trim().max(500, "Use at most 500 characters.");
  return missing ? text.min(1, missing) : text;
};

export const hostSchema = (example: string): z.ZodString =>
  line("Enter the server's name.")
    .toLowerCase()
    .regex(/^[\w.:-]*$/, `Enter only the name, such as ${example}.`);

export const portSchema = (usual: number): z.ZodDefault<z.ZodCoercedNumber> =>
  z.coerce
    .number("Enter a number.")
    .int()
    .min(1, `Enter a port, usually ${usual}.`)
    .max(65_535)
    .default(usual);

/** For a server whose certificate no public authority signed. */
export const certificateSchema = z
  .string()
  .trim()
  .max(20_000)
  .regex(/^$|^-----BEGIN CERTIFICATE-----/, "Paste a certificate, from its BEGIN line on.")
  .default("");

const oauthSchema = z.object({
  tokenUrl: z.url({ protocol: /^https$/, error: "Enter an address that begins with https://." }).max(500),
  clientId: line("Enter the application's id."),
  scope: line().default(""),
});

const mailboxSettingsSchema = z.object({
  host: hostSchema("imap.example.com"),
  port: portSchema(993),
  user: line("Enter the mailbox's user name."),
  folder: line("Enter a folder, usually INBOX.").default("INBOX"),
  /** Mail that was already in the folder is taken in only from this day on. */
  since: z.iso.date("Enter a date."),
  /**
   * The receiving server's name in Authentication-Results (its authserv-id). If empty, no such header is
   * trusted.
   */
  stampedBy: line().toLowerCase().default(""),
  certificate: certificateSchema,
  oauth: oauthSchema.nullable().default(null),
});

export type MailboxSettings = z.output<typeof mailboxSettingsSchema>;

/** A secret that the form leaves empty keeps its saved value. */
export const mailSecretsSchema = z.object({
  /** The password, or with OAuth 2 the client's secret. */
  secret: z.string().max(2000).default(""),
  refreshToken: z.string().trim().max(10_000).default(""),
});

export type MailSecrets = z.output<typeof mailSecretsSchema>;

export const mailboxFormSchema = mailboxSettingsSchema.extend({
  ...mailSecretsSchema.shape,
  seen: seenSchema,
});
