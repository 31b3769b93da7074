/**
 * The contract of the documented API. Routes parse their input with these schemas, and the OpenAPI file is
 * made from them.
 */
import { z } from "zod";
import { isNote, stagesOf } from "@/lib/dn-pipeline/pure";
import { MAX_FEED_LIMIT } from "@/lib/ledger";
import type { VisibleBatch } from "@/lib/queries";

export const uploadHeadersSchema = z.object({
  "Idempotency-Key": z
    .string()
    .min(1)
    .max(255)
    .optional()
    .describe(
      "Any text that is unique to this upload. Sent again with the same files, it gives the same batch",
    ),
});

export const feedQuerySchema = z.object({
  cursor: z
    .string()
    .max(100)
    .optional()
    .describe("From the last reply. Leave it out to start at the beginning"),
  invoices: z.stringbool().optional().describe("With true, the page has invoices and credit notes too"),
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .max(MAX_FEED_LIMIT)
    .default(100)
    .describe("The most commits to return"),
});

const faultSchema = z.object({ code: z.string(), message: z.string() });

export const errorSchema = z.object({
  error: faultSchema.extend({
    retryable: z.boolean().describe("Whether the same request may succeed later"),
  }),
});

const noteSchema = z.object({
  id: z.string(),
  status: z.enum(stagesOf("candidate")),
  reasons: z.array(z.string()).describe("Why it waits for a person"),
  receiptId: z.string().nullable().describe("Once posted, its noteId in the feed. Needs the read scope"),
  supplier: z.string().nullable(),
  number: z.string().nullable(),
  date: z.iso.date().nullable(),
  po: z.string().nullable(),
  lines: z.array(
    z.object({
      code: z.string().nullable(),
      description: z.string(),
      quantity: z.string().nullable().describe("As printed, an exact decimal"),
      unit: z.string().nullable(),
      orderLine: z.number().int().nullable(),
    }),
  ),
});

const amount = z.string().nullable();

const invoiceSchema = z.object({
  id: z.string(),
  status: z.enum(["pending", "needs_review", "entered", "rejected", "withdrawn"]),
  reasons: z.array(z.string()).describe("Why it waits for a person"),
  invoiceId: z.string().nullable().describe("The entered invoice that it became, or that it is a copy of"),
  type: z.enum(["invoice", "credit_note"]).nullable(),
  supplier: z.string().nullable(),
  number: z.string().nullable(),
  date: z.iso.date().nullable(),
  currency: z.string().nullable(),
  net: amount.describe("An exact decimal, as tax and gross are. A credit note's figures are positive"),
  tax: amount,
  gross: amount,
  lines: z.array(
    z.object({
      description: z.string(),
      quantity: z.string(),
      net: amount,
      note: z.string().nullable(),
      po: z.string().nullable(),
      hold: z.string().nullable().describe("Why the line of an entered invoice is on hold now"),
    }),
  ),
});

export const batchSchema = z.object({
  id: z.string(),
  status: z.enum(stagesOf("batch")).describe("ready once nothing in it is still being read or checked"),
  progress: z.object({ pages: z.number().int(), pagesDone: z.number().int() }),
  files: z.array(
    z.object({
      name: z.string(),
      sizeBytes: z.number().int(),
      status: z.enum(stagesOf("file")),
      error: faultSchema.nullable().describe("Why it was refused"),
      skipped: z
        .array(z.object({ name: z.string(), code: z.string(), message: z.string() }))
        .describe("Files inside it that could not be opened"),
      setAside: z
        .array(z.object({ name: z.string().optional(), page: z.number().int().optional(), why: z.string() }))
        .describe("What is part of no note: a file inside it by its name, or a page by its number"),
    }),
  ),
  candidates: z.array(noteSchema).describe("The delivery notes that were found"),
  invoices: z
    .array(invoiceSchema)
    .describe("The invoices and credit notes. Their figures need the read scope"),
});

/** Keeps only the documented fields, so that no API client comes to depend on those that the pages use. */
export const toApiBatch = (batch: VisibleBatch): z.output<typeof batchSchema> =>
  batchSchema.parse({ ...batch, candidates: batch.candidates.filter(isNote) });
