import Big from "big.js";
import { money, sumBy, type Decimal } from "@/lib/ledger/pure";
import { toField } from "../../../../extract/field";
import { boxOf, textOf } from "../../../../layout/tokens";
import type { ExtractedInvoiceLine } from "../../fields";
import { isAbove, type PrintedAmount } from "./amounts";
import { adjustmentOf, type Totals } from "./totals";

export interface Adjustment {
  amount: PrintedAmount;
  /** What it adds to the net. */
  net: Big;
  /** Whether it and its fellows lead from the lines to the net. */
  isProven: boolean;
}

/** Every subset of them is tried. */
const MAX_ADJUSTMENTS = 8;

/** The charges and discounts among the totals: those that lead from the lines, or from a subtotal, to the net. */
export function findAdjustments(
  amounts: PrintedAmount[],
  totals: Totals,
  lineAmounts: Decimal[],
): Adjustment[] {
  const { net, tax, gross, isNegative } = totals;
  const taken = new Set([net.parts[0], ...tax.parts, ...gross.parts]);
  const candidates = amounts
    .filter(
      (amount) =>
        ([null, "charge", "discount", "paid", "withheld"].includes(amount.role) ||
          amount.words.has("discount")) &&
        amount.caption.length > 0 &&
        amount.size.gt(0) &&
        !taken.has(amount) &&
        isAbove(amount, gross.parts[0]!),
    )
    .slice(-MAX_ADJUSTMENTS)
    .map((amount) => ({ amount, net: adjustmentOf(amount, isNegative), isProven: true }));
  const subsets = candidates
    .reduce<Adjustment[][]>((sets, next) => [...sets, ...sets.map((set) => [...set, next])], [[]])
    .sort((a, b) => cost(a) - cost(b));

  const subtotals = amounts.filter(({ role }) => role === "net" || role === "total").map(({ size }) => size);
  const starts = lineAmounts.length ? [sumBy(lineAmounts, (amount) => amount).abs()] : subtotals.slice(0, 1);
  // Where the lines' prices include VAT, they lead to the gross.
  for (const end of [net, gross])
    for (const start of starts) {
      const bridge = subsets.find((set) => start.plus(sumBy(set, (each) => each.net)).eq(end.value));
      if (bridge) return bridge;
    }
  return candidates
    .filter(
      ({ amount }) =>
        net.parts.includes(amount) ||
        // With no pence and no sum to prove it, "Delivery note 4471" is a reference.
        (amount.form === "money" && (amount.role === "charge" || amount.role === "discount")),
    )
    .map((adjustment) => ({ ...adjustment, isProven: false }));
}

/** A figure whose caption says that it is a charge is likelier to be one. */
const cost = (set: Adjustment[]): number =>
  set.length + set.filter(({ amount }) => amount.role === null).length / 2;

export function lineOf({ amount, net, isProven }: Adjustment): ExtractedInvoiceLine {
  const { layout, tokens, caption, second, value } = amount;
  return {
    code: null,
    description: textOf(caption).replace(/[\s:£€$-]+$/, ""),
    quantity: null,
    unit: null,
    unitPrice: null,
    pricePer: "1",
    discountPercent: null,
    net: toField({
      ...{ value: money(net), layout, tokens, label: caption },
      agreed: second === value,
      support: isProven ? ["arithmetic"] : [],
    }),
    vatRate: null,
    noteNumber: null,
    order: null,
    jobReference: null,
    period: null,
    isAmongTotals: true,
    page: layout.page,
    box: boxOf([...caption, ...tokens]),
  };
}
