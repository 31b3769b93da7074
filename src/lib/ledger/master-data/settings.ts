import { z } from "zod";
import { ACCOUNTS_PROGRAMS } from "../exports/programs";
import { currency, day, decimal, moneyLimit, name, orNone, text } from "../model/inputs";

/** Entries such as "20=T1": a rate of VAT, with "RC" in front for the reverse charge, and its code. */
function taxCodes(code: string, example: string): z.ZodType<string[], string[]> {
  const entry = new RegExp(`^(RC)?(0|[1-9]\\d?)(\\.\\d*[1-9])?=${code}$`, "u");
  const rateOf = (text: string): string => text.split("=")[0]!;
  return z
    .array(text.overwrite((typed) => typed.replace(/\s*%?\s*=\s*/, "=")))
    .max(50)
    .refine(
      (all) => all.every((each) => entry.test(each)),
      `Write each as a rate and its code, such as ${example}.`,
    )
    .refine((all) => new Set(all.map(rateOf)).size === all.length, "A rate has two codes.");
}

export const settingsSchema = z.object({
  /** The buyer's own names, which are never a supplier's. */
  firmNames: z.array(name).max(50),
  baseCurrency: currency,
  /** The last day that opening balances count. Later deliveries come in as notes. */
  openingDay: orNone(day),
  overDeliveryPercent: decimal,
  overDeliveryCap: orNone(moneyLimit),
  alwaysReviewAbove: orNone(moneyLimit),
  /** How far an invoice line's price may be from the receipt's, and the most that this may be worth. */
  pricePercent: decimal,
  priceCap: orNone(moneyLimit),
  /** How far an invoice line's quantity may be above the receipt's, and the most that this may be worth. */
  quantityPercent: decimal,
  quantityCap: orNone(moneyLimit),
  /** The most that a note with no order may be billed for without approval. */
  unorderedLimit: moneyLimit,
  /** How far the price of goods with no order may be above the last one paid. */
  unorderedPricePercent: decimal,
  /** The package that exports are offered for. */
  accountsProgram: orNone(z.string().pipe(z.enum(ACCOUNTS_PROGRAMS))),
  /** Debited where neither the order line nor the supplier names an account. */
  costAccount: orNone(text),
  /** Credited with the accrual. */
  accrualAccount: orNone(text),
  xeroTaxRate: name,
  xeroTrackingName: name,
  sageTaxCodes: taxCodes("T\\d{1,2}", "20=T1"),
  xeroTaxTypes: taxCodes("[\\p{L}\\d].*", "0=Zero Rated Expenses"),
});

export type FirmSettings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS: FirmSettings = {
  firmNames: [],
  baseCurrency: "GBP",
  openingDay: null,
  overDeliveryPercent: "10",
  overDeliveryCap: null,
  alwaysReviewAbove: null,
  pricePercent: "0",
  priceCap: null,
  quantityPercent: "0",
  quantityCap: null,
  unorderedLimit: "100",
  unorderedPricePercent: "10",
  accountsProgram: null,
  costAccount: null,
  accrualAccount: null,
  xeroTaxRate: "No VAT",
  xeroTrackingName: "Site",
  sageTaxCodes: ["20=T1", "5=T5", "0=T0", "RC20=T21", "RC5=T26"],
  xeroTaxTypes: [
    "20=20% (VAT on Expenses)",
    "5=5% (VAT on Expenses)",
    "0=Zero Rated Expenses",
    "RC20=Domestic Reverse Charge @ 20% (VAT on Expenses)",
    "RC5=Domestic Reverse Charge @ 5% (VAT on Expenses)",
  ],
};
