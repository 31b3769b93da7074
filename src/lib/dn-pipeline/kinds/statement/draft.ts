import { currentParty, type MasterData, type Statement } from "@/lib/ledger/pure";
import type { ExtractedStatement } from "./fields";
import { entriesWithTyping, type StatementDraft, type TypedStatement } from "./typed";

/** What a clerk typed prevails over what was read. */
export function draftOf(
  extracted: ExtractedStatement,
  typed: TypedStatement,
  { suppliers, rules }: MasterData,
): StatementDraft {
  const { broughtForward = extracted.broughtForward, balance = extracted.balance } = typed;
  const supplier = currentParty(suppliers, typed.supplierId ?? extracted.supplier?.value.id ?? "");
  return {
    supplierId: supplier?.id ?? null,
    supplierName: supplier?.name ?? extracted.supplier?.value.name ?? null,
    date: typed.date ?? extracted.date,
    from: extracted.from,
    currency: typed.currency ?? extracted.currency ?? rules.baseCurrency,
    broughtForward,
    balance,
    entries: entriesWithTyping(extracted, typed),
  };
}

/** Null until the draft has a supplier on file and a date. */
export function statementOf(draft: StatementDraft): Statement | null {
  const { supplierId, date, from, currency, broughtForward, balance, entries } = draft;
  return supplierId && date ? { supplierId, date, from, currency, broughtForward, balance, entries } : null;
}
