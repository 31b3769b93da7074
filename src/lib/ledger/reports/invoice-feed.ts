/** An invoice in the feed: the whole of it, as each commit that changed it left it. */
import { z } from "zod";
import { awaitsApproval } from "../approval/approval";
import { disputeOf } from "../exports/invoice-blockers";
import { isInAccounts, quotedNumbers, type Invoice } from "../invoices/invoice";
import { summariseInvoice } from "../invoices/invoice-summary";
import type { FullMasterData } from "../master-data/load";
import { dueDateOf } from "../master-data/payment-terms";
import { currentParty } from "../model/merged";

const decimal = z.string().describe("An exact decimal. A credit note's is negative");

export const invoiceEventSchema = z.object({
  id: z.string().describe("Unique to the event"),
  invoiceId: z.string().describe("A later event with this id replaces this one"),
  committedAt: z.iso.datetime(),
  type: z.enum(["invoice", "credit_note"]),
  status: z.enum(["passed", "disputed", "awaiting_approval", "withdrawn"]),
  supplier: z.string(),
  number: z.string(),
  date: z.iso.date(),
  ledgerDate: z.iso.date(),
  dueDate: z.iso.date().nullable(),
  currency: z.string(),
  net: decimal,
  tax: decimal.nullable().describe("Null where it was entered without VAT"),
  gross: decimal.nullable(),
  vat: z.array(z.object({ rate: z.string(), net: decimal, tax: decimal })),
  isReverseCharge: z.boolean(),
  toPay: decimal.describe("Its passed lines less their credits, without VAT"),
  isInAccounts: z.boolean().describe("It was exported, or marked as in the accounts"),
  export: z.number().int().nullable(),
  lines: z.array(
    z.object({
      description: z.string(),
      quantity: decimal,
      unitPrice: decimal,
      amount: decimal,
      notes: z.array(z.string()).describe("The numbers of the notes that it bills"),
      po: z.string().nullable(),
      status: z.enum(["cleared", "held", "accepted", "dismissed"]),
      hold: z.string().nullable().describe("Why it is held"),
    }),
  ),
});

export function invoiceEventOf(
  invoice: Invoice,
  commit: { id: string; created: string },
  { suppliers }: FullMasterData,
): z.infer<typeof invoiceEventSchema> {
  const { id, type, number, date, ledgerDate, currency, vat, total, tax, gross, toPay } =
    summariseInvoice(invoice);
  const { name: supplier, terms } = currentParty(suppliers, invoice.supplierId)!;
  const undisputed = awaitsApproval(invoice) ? "awaiting_approval" : "passed";
  return {
    ...{ id: `${commit.id}-${id}`, invoiceId: id, committedAt: new Date(commit.created).toISOString(), type },
    status: invoice.withdrawn ? "withdrawn" : disputeOf(invoice) ? "disputed" : undisputed,
    ...{
      supplier,
      number,
      date,
      ledgerDate,
      dueDate: dueDateOf(invoice, terms),
      currency,
      net: total,
      tax,
      gross,
    },
    vat: vat?.bands ?? [],
    isReverseCharge: !!vat?.isReverseCharge,
    toPay,
    isInAccounts: isInAccounts(invoice),
    export: invoice.exported?.number ?? null,
    lines: invoice.lines.map((line) => {
      const { description, quantity, unitPrice, amount, orderNumber: po, status } = line;
      const hold = status === "held" ? (line.hold?.reason ?? null) : null;
      return { description, quantity, unitPrice, amount, notes: quotedNumbers(line), po, status, hold };
    }),
  };
}
