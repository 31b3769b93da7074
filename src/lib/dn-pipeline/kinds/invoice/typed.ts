import { z } from "zod";
import { field, MAX_INVOICE_LINES, vatRate } from "@/lib/ledger";
import { MAX_VAT_BANDS } from "../../model/limits";
import type { Trigger } from "../../model/triggers";

const { text, day, decimal, signedMoney: amount } = field;

/** A clerk's line. Whatever is absent follows the line that was read. */
const typedLineSchema = z.object({
  /** Where the line that it overrides was read. Null for a line that is added. */
  source: z.string().max(100).nullable(),
  /** Names a line that was added, so that two clerks' changes to it can be merged. */
  addedId: z.string().max(100).optional(),
  removed: z.boolean().optional(),
  code: text.nullable().optional(),
  description: text.optional(),
  quantity: decimal.nullable().optional(),
  unit: text.nullable().optional(),
  unitPrice: decimal.nullable().optional(),
  pricePer: field.positive.optional(),
  discountPercent: vatRate.nullable().optional(),
  discountAmount: amount.nullable().optional(),
  duration: decimal.nullable().optional(),
  /** An added line that has none comes to its quantity times its price. */
  net: amount.optional(),
  vatRate: vatRate.nullable().optional(),
  noteNumber: text.nullable().optional(),
  orderNumber: text.nullable().optional(),
  jobReference: text.nullable().optional(),
  period: z
    .object({ from: day, to: day })
    .refine(({ from, to }) => from <= to, "A period cannot end before it starts.")
    .nullable()
    .optional(),
});

const bankPart = text.transform((part) => part.toUpperCase().replace(/[^A-Z0-9]/g, "") || null).nullable();

/** What a clerk typed, kept apart from what was read. A credit note's figures are positive. */
export const typedInvoiceSchema = z.object({
  type: z.enum(["invoice", "credit_note"]).optional(),
  supplierId: field.id.optional(),
  number: field.reference.optional(),
  date: day.optional(),
  /** Null leaves it to the supplier's terms. */
  dueDate: day.nullable().optional(),
  currency: field.currency.optional(),
  creditedInvoice: text.nullable().optional(),
  net: amount.optional(),
  tax: amount.optional(),
  gross: amount.optional(),
  vatBands: z
    .array(z.object({ rate: vatRate, net: amount, tax: amount }))
    .max(MAX_VAT_BANDS)
    .optional(),
  isReverseCharge: z.boolean().optional(),
  bank: z.object({ iban: bankPart, sortCode: bankPart, accountNumber: bankPart }).nullable().optional(),
  lines: z.array(typedLineSchema).max(MAX_INVOICE_LINES).optional(),
  /** Findings that the clerk looked at and accepted, by their `key`, with the reason given. */
  accepted: z.record(z.string().max(200), text).optional(),
});

export type TypedInvoiceLine = z.infer<typeof typedLineSchema>;
export type TypedInvoice = z.infer<typeof typedInvoiceSchema>;

export const INVOICE_EDIT_TRIGGERS: Record<keyof TypedInvoice, Trigger> = {
  type: "number",
  supplierId: "supplier",
  number: "number",
  date: "date",
  dueDate: "date",
  currency: "totals",
  creditedInvoice: "number",
  net: "totals",
  tax: "totals",
  gross: "totals",
  vatBands: "totals",
  isReverseCharge: "totals",
  bank: "bank",
  lines: "lines",
  accepted: "acceptance",
};
