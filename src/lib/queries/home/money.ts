/** The home page's money. Each figure is the total of the list that it links to. */
import {
  accruedTotals,
  dueRows,
  exceptionRows,
  fallenDueRows,
  isZero,
  readyTotals,
  savedByHolds,
  totalsByCurrency,
  type CurrencyAmount,
} from "@/lib/ledger";
import type { Store } from "@/lib/store";

export type HomeMoney = Record<
  "onHold" | "accrued" | "ready" | "due" | "fallenDue" | "saved",
  CurrencyAmount[]
>;

const totalsOf = (rows: CurrencyAmount[]): CurrencyAmount[] =>
  totalsByCurrency(rows, ({ amount }) => amount).filter(({ amount }) => !isZero(amount));

export async function loadHomeMoney(store: Store): Promise<HomeMoney> {
  const [held, accrued, ready, due, fallenDue, saved] = await Promise.all([
    exceptionRows(store),
    accruedTotals(store),
    readyTotals(store),
    dueRows(store),
    fallenDueRows(store),
    savedByHolds(store),
  ]);
  return {
    onHold: totalsOf(held.filter(({ amount }) => !amount.startsWith("-"))),
    accrued: totalsOf(accrued),
    ready: totalsOf(ready),
    due: totalsOf(due),
    fallenDue: totalsOf(fallenDue),
    saved,
  };
}
