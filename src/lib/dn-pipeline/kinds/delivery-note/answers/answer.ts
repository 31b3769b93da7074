import Big from "big.js";
import { z } from "zod";
import { referenceKey } from "@/lib/ledger/pure";
import { MAX_NOTE_LINES } from "../typed";

const QUANTITY_HELP = "Give a number from 0 up with at most six decimals, such as 19.42.";

const text = z.string().trim().max(500);
const optionalText = text.nullish().transform((value) => value || null);

const answerLineSchema = z.object({
  code: optionalText,
  description: text,
  quantity: z
    .union([z.number(), z.string()], QUANTITY_HELP)
    .transform(String)
    .pipe(z.string().regex(/^\d{1,12}(\.\d{1,6})?$/, QUANTITY_HELP))
    .transform((quantity) => new Big(quantity).toFixed()),
  unit: optionalText,
  /** Null posts the line at no value, so it must be said and not just left out. */
  orderLine: z.number("Give the order line's number, or null.").int().nullable(),
});

/** The right values of a waiting note, keyed elsewhere. It has the fields of `ingest --json`. */
export const answerSchema = z.object({
  id: text.min(1),
  supplier: text.min(1),
  number: text.refine((number) => referenceKey(number) !== "", "Give the note's number."),
  date: z.iso.date("Give a date, such as 2026-11-03."),
  po: text.min(1).nullable(),
  /** A site's code or name. With an order, it is the job that the note went to instead of the order's. */
  job: text.min(1).nullish(),
  lines: z.array(answerLineSchema).min(1, "Give the note's lines.").max(MAX_NOTE_LINES),
});

export type NoteAnswer = z.output<typeof answerSchema>;
export type AnswerLine = NoteAnswer["lines"][number];
