import { z } from "zod";
import { defineCollection, derivedId, stored, withAllFields, type RowOf } from "@/lib/store";
import { balanceOf, type Statement } from "./statement";

/** A filed statement has its candidate's id. `supplierId` stays as it was filed, through any merge. */
export const STATEMENTS = withAllFields(
  defineCollection("dn_statements", {
    batch: z.string(),
    supplierId: z.string(),
    date: z.string(),
    /** `figuresKey` of the statement. */
    figuresKey: z.string(),
    body: stored<Statement>(),
    /** Empty while it stands. */
    removedBy: z.string(),
    removedReason: z.string(),
  }),
);

export type FiledStatement = RowOf<typeof STATEMENTS>;

/** Equal for two copies of a statement. It leaves out numbers, which no arithmetic proves on a scan. */
export function figuresKey({ date, currency, balance, entries }: Omit<Statement, "supplierId">): string {
  return derivedId("statement", date, currency, balance ?? "", ...entries.map(({ amount }) => amount).sort());
}

/** Of one supplier's statements. One that does not add up may be a misread copy, so its balance is enough. */
export function isCopyOf(statement: Statement, filed: Statement): boolean {
  const { date, currency, balance } = statement;
  const isMisread = balance !== null && !balanceOf(statement).eq(balance);
  return figuresKey(isMisread ? { ...filed, date, currency, balance } : statement) === figuresKey(filed);
}
