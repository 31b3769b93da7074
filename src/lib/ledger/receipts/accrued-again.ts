/** Goods that a credit note has put back in the accrual. Only a person knows whether they went back or await a new bill. */
import { groupBy, money, sumBy, upTo } from "../model/amounts";
import type { Day, Decimal } from "../model/types";
import { balancesOf, entriesOn, lineAt, movedBy, receivedUnit, type NoteHistory } from "./note-history";

export interface AccruedAgain {
  noteId: string;
  number: string;
  description: string;
  quantity: Decimal;
  unit: string | null;
  amount: Decimal;
  currency: string;
  /** The latest of the credit notes. */
  creditNote: { id: string; number: string; date: Day };
}

/** What was credited of a line, and has been neither returned nor billed since, now or at the end of a day. */
export function accruedAgainOn(note: NoteHistory, line: number, asOf?: Day): AccruedAgain | null {
  const terms = lineAt(note, line);
  const entries = entriesOn(note, line).filter(({ ledgerDate }) => !asOf || ledgerDate <= asOf);
  const billing = entries.filter(({ kind }) => kind === "invoice");
  const documents = [...groupBy(billing, ({ invoice }) => invoice!.id).values()]
    .map((own) => ({
      ...own[0].invoice!,
      date: own[0].date,
      net: movedBy(note, line, (one) => own.includes(one)),
    }))
    .sort((a, b) => a.date.localeCompare(b.date));
  const credits = documents.filter(({ net }) => net.gt(0));
  if (terms.hire || !credits[0]) return null;

  const billedSince = documents.filter(({ net, date }) => net.lt(0) && date > credits[0]!.date);
  const returned = movedBy(note, line, (entry) => entry.kind === "return" && entries.includes(entry));
  const { open, amount } = balancesOf(note, asOf).get(line)!;
  const quantity = upTo(sumBy([...credits, ...billedSince], ({ net }) => net).plus(returned), open);
  if (quantity.lte(0)) return null;
  const { id, number, date } = credits.at(-1)!;
  return {
    noteId: note.id,
    number: note.number,
    description: terms.description,
    quantity: quantity.toFixed(),
    unit: receivedUnit(terms),
    amount: money(amount.times(quantity).div(open)),
    currency: note.currency,
    creditNote: { id, number, date },
  };
}
