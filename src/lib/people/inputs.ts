import { z } from "zod";
import { MAX_SITES, MIN_PASSWORD_LENGTH } from "./limits";

const name = z.string().trim().min(1, "Enter a name.").max(100, "Use at most 100 characters.");

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, "Use at most 254 characters.")
  .regex(z.regexes.unicodeEmail, "Enter an address such as name@example.com.");

const password = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `Use at least ${MIN_PASSWORD_LENGTH} characters.`)
  .max(500, "Use at most 500 characters.");

export const userSchema = z
  .object({
    name,
    email: emailSchema,
    role: z.enum(["administrator", "clerk", "approver", "site"]),
    siteIds: z.array(z.string().max(15)).max(MAX_SITES, `Choose at most ${MAX_SITES} sites.`).default([]),
  })
  .refine(({ role, siteIds }) => role !== "site" || siteIds.length > 0, {
    path: ["siteIds"],
    message: "Choose at least one site.",
  })
  .transform((user) => (user.role === "site" ? user : { ...user, siteIds: [] }));

export type UserDetails = z.output<typeof userSchema>;

export const credentialsSchema = z.object({
  email: z.string().trim().toLowerCase().min(1, "Enter your e-mail address.").max(254),
  password: z.string().min(1, "Enter your password.").max(500),
});

const token = z.string().max(100);

export const setupSchema = z.object({ token, name, email: emailSchema, password });
export const joinSchema = z.object({ token, password });
export const passwordChangeSchema = z.object({ current: z.string().max(500), password });
