/** The schemas of the outgoing mail server's settings, and of what a person sends. */
import { z } from "zod";
import { seenSchema } from "@/lib/edits";
import { field } from "@/lib/ledger/pure";
import { certificateSchema, hostSchema, portSchema } from "../mail/settings";

const smtpSettingsSchema = z.object({
  host: hostSchema("smtp.example.com"),
  port: portSchema(587),
  /** Empty for a relay that asks for no sign-in. */
  user: field.text.default(""),
  from: z.string().trim().pipe(field.email),
  certificate: certificateSchema,
  /** By the clock of goodsin's machine. Null sends no digests. */
  digestHour: z.number().int().min(0).max(23).nullable().default(7),
  /** Where people open goodsin, for the links in a digest. */
  appUrl: z
    .url({ protocol: /^https?$/, error: "Enter an address such as https://goodsin.example.com." })
    .max(500)
    .transform((url) => new URL(url).origin),
});

export type SmtpSettings = z.output<typeof smtpSettingsSchema>;

/** A password that the form leaves empty keeps its saved value. */
export const smtpSecretSchema = z.object({ password: z.string().max(2000).default("") });

export const smtpFormSchema = smtpSettingsSchema.extend({ ...smtpSecretSchema.shape, seen: seenSchema });

export const sendingSchema = z.object({
  to: z.string().trim().pipe(field.email),
  /** The latest attempt at this message that the person saw, or 0. */
  after: z.number().int().min(0),
});
