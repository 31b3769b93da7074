import { z } from "zod";
import { field, money, type Statement, type StatementEntry } from "@/lib/ledger/pure";
import { digest } from "../../check/digest";
import type { ExtractedStatement } from "./fields";

export const MAX_STATEMENT_ENTRIES = 5000;

/** How the key of an entry begins that a clerk added. */
export const ADDED = "added-";

const amount = field.signedMoney.transform(money);

const entrySchema = z
  .object({
    type: z.enum(["invoice", "credit_note", "payment", "adjustment"]),
    number: field.orNone(field.reference),
    date: field.orNone(field.day),
    amount,
    outstanding: field.orNone(amount),
  })
  .refine((entry) => entry.type === "adjustment" || !entry.amount.startsWith("-"), {
    path: ["amount"],
    error: "Leave out the minus. The type says whether it lowers the balance.",
  });

/** What a clerk typed over a statement. A value that is left out stays as it was read. */
export const typedStatementSchema = z.object({
  supplierId: field.id.optional(),
  date: field.day.optional(),
  currency: field.currency.optional(),
  broughtForward: amount.nullable().optional(),
  balance: amount.nullable().optional(),
  /** Each replaces the entry with its key, or is added. Null takes the entry out. */
  entries: z
    .array(z.object({ key: field.id, entry: entrySchema.nullable() }))
    .max(MAX_STATEMENT_ENTRIES)
    .optional(),
  accepted: z.record(z.string().max(100), field.text).optional(),
});

export type TypedStatement = z.output<typeof typedStatementSchema>;

export interface KeyedEntry extends StatementEntry {
  /** Follows from what was read, so a change lapses when the entry is read differently. */
  key: string;
}

/** A statement as it was read and mended, which may still lack its supplier or its date. */
export interface StatementDraft extends Omit<Statement, "supplierId" | "date" | "entries"> {
  supplierId: string | null;
  supplierName: string | null;
  date: Statement["date"] | null;
  entries: KeyedEntry[];
}

export function entriesWithTyping({ entries }: ExtractedStatement, typed: TypedStatement): KeyedEntry[] {
  const changes = new Map(typed.entries?.map(({ key, entry }) => [key, entry]));
  const counts = new Map<string, number>();
  const read = entries.flatMap((entry) => {
    const figures = digest(entry.type, entry.number, entry.date, entry.amount);
    counts.set(figures, (counts.get(figures) ?? 0) + 1);
    const key = `${figures}-${counts.get(figures)}`;
    const current = changes.has(key) ? changes.get(key) : entry;
    return current ? { ...current, key } : [];
  });
  const added = [...changes].flatMap(([key, entry]) =>
    entry && key.startsWith(ADDED) ? { ...entry, key } : [],
  );
  return [...read, ...added];
}
