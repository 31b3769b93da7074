/** Field schemas that the ledger's input schemas share. */
import Big from "big.js";
import { z } from "zod";
import { GoodsinError } from "@/lib/errors";
import { PLAIN_MESSAGES } from "@/lib/input-messages";
import { priceText } from "./amounts";
import { withoutCurrencySign, wrongSignIn } from "./currency-signs";
import { referenceKey } from "./identity";

const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));

export const isCurrency = (code: string): boolean => CURRENCIES.has(code);

/** The error for a badly typed number. One with a comma gets advice on the comma. */
const numberError = (otherwise: string): { error(issue: { input?: unknown }): string } => ({
  error({ input }: { input?: unknown }): string {
    const typed = String(input);
    if (/^-?[1-9]\d{0,2},\d{3}$/.test(typed))
      return `“${typed}” can be read in two ways. Type ${typed.replace(",", "")} or ${typed.replace(",", ".")}.`;
    return typed.includes(",") ? "Leave out the commas, and use a point for decimals." : otherwise;
  },
});

const unsigned = z
  .string()
  .trim()
  .regex(/^\d{1,12}(\.\d{1,8})?$/, numberError("Enter a number, such as 19.42."));

export const decimal = unsigned.transform((value) => new Big(value).toFixed());
export const positive = decimal.refine((value) => value !== "0", "Enter more than zero.");
/** Money has at most two decimals, so in "30,000" the comma can only part the thousands. */
const plainMoney = (typed: string): string => {
  const bare = withoutCurrencySign(typed);
  return /^-?[1-9]\d{0,2}(,\d{3})+(\.\d{1,2})?$/.test(bare) ? bare.replaceAll(",", "") : bare;
};

/** These three drop a currency's sign, so their input also goes to `refuseOtherSigns`. */
export const price = z.string().overwrite(withoutCurrencySign).pipe(unsigned).transform(priceText);
export const moneyLimit = z.string().overwrite(plainMoney).pipe(decimal);
export const signedMoney = z
  .string()
  .overwrite(plainMoney)
  .trim()
  .regex(/^-?\d{1,12}(\.\d{1,2})?$/, numberError("Enter an amount, such as 1250.00."));

export const day = z.iso.date({
  // A form's date field sends nothing until it is whole, and is not typed in this form.
  error: ({ input }) =>
    input === "" ? "Enter the day, month and year." : "Enter a date, such as 2026-11-03.",
});
/** The message of a `needs_confirming` error, where the person stands by what it questions. */
export const confirmed = z.string().optional();
export const month = z.string().regex(/^[12]\d{3}-(0[1-9]|1[0-2])$/, "Enter a month, such as 2026-11.");
export const id = z.string().min(1).max(50);
export const text = z.string().trim().max(500);
export const name = text.min(1, "Fill this in.");
export const reference = name.refine((value) => referenceKey(value), "It needs a letter or a digit.");
export const reason = z.string().trim().min(1, "Say why.").max(2000);
export const email = z.email("Enter one e-mail address, such as accounts@example.com.").max(255);
export const currency = z
  .string()
  .trim()
  .toUpperCase()
  .refine(isCurrency, "Enter a currency's three letters, such as GBP.");

/** Left out, empty and null all mean none. */
export function orNone<T>(schema: z.ZodType<T, string>): z.ZodDefault<z.ZodType<T | null, string | null>> {
  return z
    .string()
    .nullable()
    .transform((value) => value?.trim() || null)
    .pipe(schema.nullable())
    .default(null);
}

export function invalid(field: string, message: string): GoodsinError {
  return new GoodsinError("invalid_input", message, { details: { field } });
}

/**
 * Throws `needs_confirming` for a warning, unless `confirmed` is that error's own message. So confirming one
 * date or figure never vouches for another.
 */
export function requireConfirmed(
  warning: string | null,
  confirmed: string | undefined,
  details?: object,
): void {
  if (warning && warning !== confirmed)
    throw new GoodsinError("needs_confirming", warning, { status: 409, details });
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input, PLAIN_MESSAGES);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw invalid(path.join("."), `${path.join(".")}: ${message}`);
}

const MONEY_FIELDS = [
  "unorderedLimit",
  "unitPrice",
  "firstPrice",
  "amount",
  "total",
  "net",
  "tax",
  "overDeliveryCap",
  "alwaysReviewAbove",
  "priceCap",
  "quantityCap",
];

/** Throws where a price or an amount, at any depth of an input as it was typed, has another currency's sign. */
export function refuseOtherSigns(input: object, currency: string, path: string[] = []): void {
  for (const [key, value] of Object.entries(input)) {
    if (value && typeof value === "object") refuseOtherSigns(value, currency, [...path, key]);
    const problem = typeof value === "string" && MONEY_FIELDS.includes(key) && wrongSignIn(value, currency);
    if (problem) throw invalid([...path, key].join("."), problem);
  }
}
