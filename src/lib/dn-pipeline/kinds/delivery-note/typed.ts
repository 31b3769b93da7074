import { z } from "zod";

export const MAX_NOTE_LINES = 500;

const text = z.string().trim().max(500);
const decimal = z.string().regex(/^\d{1,12}(\.\d{1,6})?$/, "Enter a number, such as 19.42.");

/** A clerk's line. Whatever is absent follows the line that was read. */
const typedLineSchema = z.object({
  /** Where the line that it overrides was read, so that regrouping keeps the two together. */
  source: z.string().max(100).nullable(),
  /** Names a line that was added, so that two clerks' changes to it can be merged. */
  addedId: z.string().max(100).optional(),
  removed: z.boolean().optional(),
  code: text.nullable().optional(),
  description: text.optional(),
  quantity: decimal.optional(),
  /** Of `quantity`, what the site turned away. */
  rejected: decimal.optional(),
  unit: text.nullable().optional(),
  /** Null accepts the line as on no order line. */
  orderLine: z.number().int().nullable().optional(),
  /** The order that `orderLine` was picked from. The pick lapses when the note moves to another. */
  orderId: z.string().optional(),
  /**
   * How many of `orderLine`'s unit one of the note's is, or "load" where the whole figure is one of them. It lapses
   * with `orderLine`.
   */
  countsAs: z
    .union([decimal.refine((value) => Number(value) > 0, "Enter a number above 0."), z.literal("load")])
    .optional(),
  /** The line is hire, and its order line, which does not say so, is priced for this. */
  hirePer: z.enum(["week", "day", "month"]).optional(),
  /** Prices an extra, or a line whose order line has no price. */
  unitPrice: decimal.optional(),
});

/** What a clerk typed, kept apart from what was read. Whatever is absent follows the reading. */
export const typedNoteSchema = z.object({
  supplierId: z.string().optional(),
  number: text.min(1).optional(),
  date: z.iso.date("Enter a date, such as 2026-11-03.").optional(),
  /** Null accepts the note as having no order. */
  orderId: z.string().nullable().optional(),
  /** For a note with no order. */
  siteId: z.string().optional(),
  /** For a note on an order, the job that it went to instead of the order's. */
  jobId: z.string().optional(),
  currency: z.string().length(3).optional(),
  /** The opening balances do not count this note, although it is dated before them. */
  notYetCounted: z.boolean().optional(),
  /** The returns and corrections of the reversed note that this one replaces are not carried over. */
  startsAfresh: z.boolean().optional(),
  /** It ends hire, whatever it calls itself. */
  hireKind: z.literal("off_hire").optional(),
  /** The buckets, keys and the like that it lists under a machine are in that machine's rate. */
  accessoriesInRate: z.boolean().optional(),
  /** Changes to lines that were read, and lines that were added (`source` is null). */
  lines: z.array(typedLineSchema).max(MAX_NOTE_LINES).optional(),
  /** Findings that the clerk looked at and accepted, by their `key`, with the reason given. */
  accepted: z.record(z.string().max(200), text).optional(),
});

export type TypedLine = z.infer<typeof typedLineSchema>;
export type TypedNote = z.infer<typeof typedNoteSchema>;
